#pragma once

#include "decoder/export/TextBuffer.h"
#include "decoder/values/Value.h"

#include <string>
#include <string_view>

namespace unspool {

/// `text` is valid UTF-8.
void appendJsonString(TextBuffer& out, std::string_view text);
void appendJsonString(std::string& out, std::string_view text);

void appendJsonHex(TextBuffer& out, std::string_view bytes);

/// Floats have the shortest digits that read back to the same value. Those that JSON lacks are strings.
void appendJsonValue(TextBuffer& out, const Value& value);
void appendJsonValue(std::string& out, const Value& value);

} // namespace unspool

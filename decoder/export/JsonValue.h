#pragma once

#include "decoder/values/Engineering.h"

#include <string>
#include <string_view>

namespace unspool {

// These append JSON to `out`, whatever the locale.

/// `text` is valid UTF-8.
void appendJsonString(std::string& out, std::string_view text);
void appendJsonHex(std::string& out, std::string_view bytes);
void appendJsonValue(std::string& out, const Value& value);

} // namespace unspool

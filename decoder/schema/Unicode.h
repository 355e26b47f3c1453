#pragma once

#include "decoder/schema/Schema.h"

#include <string>
#include <string_view>

namespace unspool {

/// Valid UTF-8. Each maximal ill-formed part becomes one U+FFFD, as the Unicode standard recommends.
/// In UTF-16 and UTF-32, a leading byte order mark is obeyed and dropped.
std::string toUtf8(std::string_view bytes, Charset charset);

/// The bytes that toUtf8() turns into a valid text: none if the charset lacks one of its characters, and several where
/// a byte order mark may lead.
std::vector<std::string> spellingsOf(std::string_view text, Charset charset);

} // namespace unspool

#pragma once

#include "decoder/schema/Schema.h"

#include <string>
#include <string_view>

namespace unspool {

/// Valid UTF-8. Each maximal ill-formed part becomes one U+FFFD, as the Unicode standard recommends.
/// In UTF-16 and UTF-32, a leading byte order mark is obeyed and dropped.
std::string toUtf8(std::string_view bytes, Charset charset);

} // namespace unspool

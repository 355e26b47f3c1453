#pragma once

#include "decoder/schema/Schema.h"

#include <string>
#include <string_view>

namespace unspool {

/// Valid UTF-8. Each maximal ill-formed part becomes one U+FFFD, as the Unicode standard recommends.
std::string toUtf8(std::string_view bytes, Charset charset);

} // namespace unspool

#pragma once

#include "decoder/base/Units.h"

#include <string>
#include <variant>

namespace unspool {

/// Holds every signed and unsigned 64-bit value, and any sum of them.
__extension__ using i128 = __int128;

/// An exact value of a term. A float stands for an element of 16 or 32 bits.
using Quantity = std::variant<i128, float, double>;

double toDouble(const Quantity& quantity);

/// As JSON Lines and filters spell it: all digits of an integer, the shortest that read back for a float, and NaN,
/// Infinity or -Infinity. It does not depend on the locale.
std::string toText(const Quantity& quantity);

} // namespace unspool

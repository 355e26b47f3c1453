#pragma once

#include "decoder/base/Units.h"

#include <string>
#include <variant>

namespace unspool {

/// An exact number: the value of a term, or of an element. A float stands for an element of 16 or 32 bits.
using Quantity = std::variant<i128, float, double>;

double toDouble(const Quantity& quantity);

/// The double that has the same shortest digits: 0.1 for the float 0.1, which is 0.10000000149.
double withSameDigits(float single);

/// As JSON Lines and filters spell it: all digits of an integer, the shortest that read back for a float, and NaN,
/// Infinity or -Infinity. It does not depend on the locale.
std::string toText(const Quantity& quantity);

} // namespace unspool

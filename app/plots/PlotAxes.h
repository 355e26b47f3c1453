#pragma once

#include "decoder/query/Answers.h"

namespace unspool {

/// A cell for each pixel; but for each integer, where those are fewer.
Axis axisFor(const Extent& range, u32 pixels, bool isInteger);
/// One cell, wide enough not to lose a value at its edge to rounding.
Axis cellOf(const Extent& edges);

} // namespace unspool

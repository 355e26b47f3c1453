#include "app/plots/PlotAxes.h"

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

/// Below this a double holds every half of an integer.
constexpr double kLargestHalf = 0x1p51;

} // namespace

Axis axisFor(const Extent& range, u32 pixels, bool isInteger)
{
    const double begin = std::floor(range.low + 0.5) - 0.5;
    const double end = std::ceil(range.high - 0.5) + 0.5;
    if (isInteger && end - begin <= pixels && std::abs(end) < kLargestHalf)
        return {begin, end, static_cast<u32>(end - begin)};
    return {range.low, range.high, std::max(pixels, 1U)};
}

Axis cellOf(const Extent& edges)
{
    const double slack = (edges.high - edges.low) * 1e-6;
    return {std::nextafter(edges.low - slack, -HUGE_VAL), std::nextafter(edges.high + slack, HUGE_VAL), 1};
}

} // namespace unspool

#pragma once

// How many significant digits of a query's real numbers are worth showing.

#include "decoder/query/Answers.h"

#include <algorithm>
#include <cmath>

namespace unspool {

/// 15 leave out the rounding noise of a product such as 4787 × 0.01, but seconds since an epoch need one more for their
/// microseconds.
inline int digitsFor(double value)
{
    return std::abs(value) < 1e9 ? 15 : 16;
}

/// For the mean and the edges of bins: `least`, or more where the values are large and close together.
inline int digitsWithin(const Statistics& statistics, int least)
{
    if (statistics.histogram.empty())
        return least;
    const double low = toDouble(statistics.histogram.front().low);
    const double high = toDouble(statistics.histogram.back().high);
    if (low == high && std::holds_alternative<float>(statistics.histogram.front().low))
        return least;
    const double size = std::max(std::abs(low), std::abs(high));
    const double wanted = size == 0 ? 0 : std::ceil(std::log10(size / (high - low))) + 4;
    return static_cast<int>(std::clamp<double>(std::isnan(wanted) ? 0 : wanted, least, digitsFor(size)));
}

} // namespace unspool

#include "decoder/query/ShownStatistics.h"

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

/// Edges divide the range evenly, so one that should be 0 has the noise of the range's ends.
void cleanEdges(std::vector<Statistics::Bin>& bins, const Precision& precision)
{
    const double low = precision.clean(toDouble(bins.front().low));
    const double high = precision.clean(toDouble(bins.back().high));
    const Precision ofEdges{.summand = std::max(std::abs(low), std::abs(high))};
    const auto count = static_cast<long double>(bins.size());
    bins.front().low = low;
    bins.back().high = high;
    for (std::size_t i = 1; i < bins.size(); ++i)
        bins[i - 1].high = bins[i].low =
            ofEdges.clean(static_cast<double>((low * (count - i) + high * (0.0L + i)) / count));
}

} // namespace

Statistics withoutNoise(Statistics statistics, const Format& format)
{
    if (!statistics.min || !statistics.max || std::holds_alternative<i128>(statistics.min->value))
        return statistics;
    statistics.min->value = format.clean(statistics.min->value);
    statistics.max->value = format.clean(statistics.max->value);
    if (statistics.min->value == statistics.max->value && std::isfinite(statistics.deviation))
        statistics.deviation = 0;
    if (!statistics.histogram.empty() && std::holds_alternative<double>(statistics.histogram.front().low))
        cleanEdges(statistics.histogram, format.precision);

    // Values of both signs may cancel, and leave only their noise.
    const double least = toDouble(statistics.min->value);
    const double greatest = toDouble(statistics.max->value);
    const Precision ofSum{format.precision.decimals, std::max({format.precision.summand, -least, greatest})};
    const double sum = ofSum.clean(toDouble(statistics.sum));
    statistics.sum = sum;
    if (std::abs(sum) < ofSum.summand)
        statistics.mean = sum / static_cast<double>(statistics.count);
    statistics.mean = std::clamp(statistics.mean, least, greatest);
    return statistics;
}

int digitsWithin(const Statistics& statistics, int least)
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

std::array<std::string, 5> shownFigures(Statistics statistics, const Term& term, int digits)
{
    const Format& format = term.format;
    statistics = withoutNoise(std::move(statistics), format);
    if (!statistics.min || !statistics.max)
        return {};
    const Quantity& min = statistics.min->value;
    const Quantity& max = statistics.max->value;
    statistics.histogram = {{min, max}};
    const auto shown = [&](const Quantity& value, const std::string& number) {
        const std::optional<Time> time = format.timeOf(toDouble(value));
        return time ? isoText(*time) : number;
    };
    return {shown(min, format.labelOf(min).value_or(format.number(min))),
            shown(max, format.labelOf(max).value_or(format.number(max))),
            shown(statistics.mean, roundedText(statistics.mean, digitsWithin(statistics, digits))),
            roundedText(statistics.deviation, digits), format.epoch ? "" : roundedText(statistics.sum, 12)};
}

} // namespace unspool

#include "app/plots/PlotQuestion.h"

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

/// Keeps the first and the last value clear of the frame.
constexpr double kMargin = 0.004;
/// Below this a double holds every half of an integer.
constexpr double kLargestHalf = 0x1p51;
constexpr double kMostSearchedCells = 1 << 18;

/// A cell for each pixel; but for each integer, where those are fewer.
Axis axisFor(const Extent& range, u32 pixels, bool isInteger)
{
    const double begin = std::floor(range.low + 0.5) - 0.5;
    const double end = std::ceil(range.high - 0.5) + 0.5;
    if (isInteger && end - begin <= pixels && std::abs(end) < kLargestHalf)
        return {begin, end, static_cast<u32>(end - begin)};
    return {range.low, range.high, std::max(pixels, 1U)};
}

Extent counting(u64 count)
{
    return {0, static_cast<double>(std::max<u64>(count, 2) - 1)};
}

/// From the first packet under the filter to the last.
Extent packetRange(const QueryScope& scope)
{
    if (!scope.packets || scope.packets->count() == 0)
        return counting(scope.index->packets);
    return {static_cast<double>(valueOf(scope.packets->at(0))),
            static_cast<double>(valueOf(scope.packets->at(scope.packets->count() - 1)))};
}

/// One cell, wide enough not to lose a value at its edge to rounding.
Axis cellOf(const Extent& edges)
{
    const double slack = (edges.high - edges.low) * 1e-6;
    return {std::nextafter(edges.low - slack, -HUGE_VAL), std::nextafter(edges.high + slack, HUGE_VAL), 1};
}

/// A waveform is of its packet whatever the filter says.
QueryScope onlyPacket(QueryScope scope, PacketNumber packet)
{
    std::vector<u32> words((scope.index->packets + 31) / 32);
    words.at(valueOf(packet) / 32) = 1U << valueOf(packet) % 32;
    scope.packets = std::make_shared<PacketSet>(scope.index->packets, std::move(words));
    return scope;
}

u64 countUntimed(QueryEngine& engine, QueryScope scope, const std::vector<std::optional<Term>>& series)
{
    scope.packets = engine.filter(scope, compileFilter(*scope.index, "not has(@time)"));
    std::string anyValue = "0";
    for (const std::optional<Term>& term : series)
        anyValue += term ? " or has(" + term->text + ')' : "";
    return scope.packets->count() == 0 ? 0 : engine.filter(scope, compileFilter(*scope.index, anyValue))->count();
}

PlotRequest waveformOf(const Term& term, PacketNumber packet, const Axis& items)
{
    const auto number = static_cast<double>(valueOf(packet));
    return {term, {}, {number - 0.5, number + 0.5, 1}, items};
}

} // namespace

PlotData PlotQuestion::answer(QueryEngine& engine, QueryScope scope) const
{
    if (packet)
        scope = onlyPacket(scope, *packet);
    const auto itemRange = [&] {
        u64 most = 0;
        for (const std::optional<Term>& term : series)
            most = std::max(most, term ? engine.mostItems(scope, *term) : 0);
        return counting(most);
    };
    PlotData data;
    if (earlier) {
        data.whole = earlier->whole;
        data.wholeItems = earlier->wholeItems;
        data.untimed = earlier->untimed;
    } else {
        const Extent reach = x ? engine.extent(scope, *x) : packet ? itemRange() : packetRange(scope);
        data.whole = xScale.around(reach, kMargin);
        data.untimed = x && x->clock ? countUntimed(engine, scope, series) : 0;
        if (plot.isWaterfall())
            data.wholeItems = Scale{.isInteger = true}.around(itemRange(), 0);
    }
    data.x = axisFor(sight.x.value_or(data.whole), sight.columns, xScale.isInteger);
    if (plot.isWaterfall())
        data.items = axisFor(sight.items.value_or(data.wholeItems), sight.rows, true);
    const auto items = plot.isWaterfall() ? std::optional(data.items) : std::nullopt;
    for (const std::optional<Term>& term : series) {
        data.cells.emplace_back();
        if (term)
            data.cells.back() = engine.plot(scope, packet && !x ? waveformOf(*term, *packet, data.x)
                                                                : PlotRequest{*term, x, data.x, items});
    }
    return data;
}

std::optional<PacketNumber> PlotQuestion::packetAt(QueryEngine& engine, const QueryScope& scope,
                                                   const PlotSpot& spot) const
{
    const auto items = spot.items ? std::optional(cellOf(*spot.items)) : std::nullopt;
    const auto found = engine.nearest(scope, {*series.at(spot.series), x, cellOf(spot.x), items}, spot.y);
    return found ? std::optional(found->packet) : std::nullopt;
}

std::optional<u32> PlotQuestion::itemAt(QueryEngine& engine, const QueryScope& scope, const PlotSpot& spot) const
{
    const Term& term = *series.at(spot.series);
    const QueryScope own = onlyPacket(scope, *packet);
    double first = x ? 0 : std::max(0.0, std::ceil(spot.x.low));
    double count = x ? static_cast<double>(engine.mostItems(own, term)) : std::max(1.0, std::ceil(spot.x.high) - first);
    // Many items are narrowed down in rounds, to the cell whose values come nearest.
    for (double each = 0; each != 1; count = each) {
        each = std::max(1.0, std::ceil(count / kMostSearchedCells));
        const double cellCount = std::ceil(count / each);
        const Axis items{first - 0.5, first + cellCount * each - 0.5, static_cast<u32>(cellCount)};
        const std::vector<Extent> cells =
            engine.plot(own, x ? PlotRequest{term, x, cellOf(spot.x), items} : waveformOf(term, *packet, items));
        const auto distance = [&](u32 i) {
            const double nearest = std::clamp(spot.y, cells[i].low, cells[i].high);
            return nearest == spot.y ? 0 : std::abs(nearest - spot.y);
        };
        std::optional<u32> best;
        for (u32 i = 0; i < cells.size(); ++i) {
            if (!cells[i].empty() && (!best || distance(i) < distance(*best)))
                best = i;
        }
        if (!best)
            return std::nullopt;
        first += *best * each;
    }
    return static_cast<u32>(first);
}

std::optional<double> keptValueIn(QueryEngine& engine, const QueryScope& scope, const Term& term, PacketNumber packet)
{
    const Extent extent = engine.extent(onlyPacket(scope, packet), term);
    return extent.empty() ? std::nullopt : std::optional(extent.low);
}

} // namespace unspool

#include "app/plots/ScatterAnswers.h"

#include "app/plots/PlotAxes.h"
#include "decoder/query/Scatter.h"

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

/// Keeps the outermost dots clear of the frame.
constexpr double kMargin = 0.04;
/// Leaves room for the azimuths.
constexpr double kPolarMargin = 0.1;

} // namespace

void answerScatter(const PlotQuestion& question, QueryEngine& engine, const QueryScope& scope, PlotData& data)
{
    const Term& y = *question.series.front();
    if (!question.earlier && question.range) {
        const Extent ranges = engine.extent(scope, *question.range);
        const double reach = ranges.empty() ? 1 : std::max(-ranges.low, ranges.high);
        data.whole = data.wholeItems = question.scales.x.around({-reach, reach}, kPolarMargin);
    } else if (!question.earlier) {
        data.whole = question.scales.x.around(question.reachOfX(engine, scope), kMargin);
        data.wholeItems = question.scales.rows.around(engine.extent(scope, y), kMargin);
    }
    const PlotSight& sight = question.sight;
    Extent across = sight.x.value_or(data.whole);
    Extent up = sight.items.value_or(data.wholeItems);
    if (question.plot.hasEqualAxes())
        equalize(across, up, std::max(sight.columns, 1U), std::max(sight.rows, 1U));
    data.x = axisFor(across, sight.columns, false);
    data.items = axisFor(up, sight.rows, false);

    const ScatterGrid grid = scatterOf(engine, scope, {question.x, y, question.shade, data.x, data.items});
    std::vector<Extent>& cells = data.cells.emplace_back(grid.counts.size());
    for (size_t i = 0; i < cells.size(); ++i) {
        const double value = question.shade ? grid.shades[i] : static_cast<double>(grid.counts[i]);
        if (grid.counts[i] != 0)
            cells[i] = {value, value};
    }
}

std::optional<PacketNumber> packetInScatter(const PlotQuestion& question, QueryEngine& engine, const QueryScope& scope,
                                            const PlotSpot& spot)
{
    return topmostOf(engine, scope,
                     {question.x, *question.series.front(), question.shade, cellOf(spot.x), cellOf(*spot.items)});
}

} // namespace unspool

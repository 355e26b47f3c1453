#include "widgets/plots/PlotData.h"

#include <algorithm>
#include <cmath>

namespace unspool {

bool PlotSight::operator==(const PlotSight& other) const
{
    const auto same = [](const std::optional<Extent>& a, const std::optional<Extent>& b) {
        return a && b ? a->low == b->low && a->high == b->high : !a && !b;
    };
    return same(x, other.x) && same(items, other.items) && columns == other.columns && rows == other.rows;
}

Extent PlotData::finiteExtent() const
{
    Extent extent;
    for (const std::vector<Extent>& series : cells) {
        for (const Extent& cell : series) {
            for (const double value : {cell.low, cell.high}) {
                if (std::isfinite(value))
                    extent = {std::min(extent.low, value), std::max(extent.high, value)};
            }
        }
    }
    return extent;
}

bool PlotData::hasValues() const
{
    return std::any_of(cells.begin(), cells.end(), [](const std::vector<Extent>& series) {
        return std::any_of(series.begin(), series.end(), [](const Extent& cell) { return !cell.empty(); });
    });
}

Extent edgesOf(const Axis& axis, u32 cell)
{
    const double width = (axis.end - axis.begin) / axis.cells;
    return {axis.begin + cell * width, axis.begin + (cell + 1) * width};
}

double middleOf(const Axis& axis, u32 cell)
{
    return axis.begin + (cell + 0.5) * ((axis.end - axis.begin) / axis.cells);
}

} // namespace unspool

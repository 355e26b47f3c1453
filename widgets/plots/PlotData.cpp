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
    const auto widen = [&extent](const std::vector<Extent>& series) {
        for (const Extent& cell : series) {
            if (cell.low > cell.high)
                continue;
            for (const double value : {cell.low, cell.high}) {
                if (std::isfinite(value))
                    extent = {std::min(extent.low, value), std::max(extent.high, value)};
            }
        }
    };
    std::for_each(cells.begin(), cells.end(), widen);
    std::for_each(referenceCells.begin(), referenceCells.end(), widen);
    return extent;
}

bool PlotData::hasValues() const
{
    const auto hasAny = [](const std::vector<Extent>& series) {
        return std::any_of(series.begin(), series.end(), [](const Extent& cell) { return !cell.empty(); });
    };
    return std::any_of(cells.begin(), cells.end(), hasAny) ||
           std::any_of(referenceCells.begin(), referenceCells.end(), hasAny);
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

u32 cellAt(const Axis& axis, double value)
{
    return static_cast<u32>(
        std::clamp((value - axis.begin) * (axis.cells / (axis.end - axis.begin)), 0.0, axis.cells - 1.0));
}

u32 usualStepOf(std::span<const Extent> cells)
{
    std::vector<u32> steps;
    std::optional<u32> last;
    for (u32 i = 0; i < cells.size(); ++i) {
        if (!cells[i].empty() && last)
            steps.push_back(i - *last);
        if (!cells[i].empty())
            last = i;
    }
    if (steps.size() < 2)
        return 0;
    const auto median = steps.begin() + (std::ssize(steps) - 1) / 2;
    std::nth_element(steps.begin(), median, steps.end());
    return *median;
}

void equalize(Extent& x, Extent& y, double width, double height)
{
    const double perPixel = std::max((x.high - x.low) / width, (y.high - y.low) / height);
    const auto widen = [](Extent& range, double span) {
        const double middle = (range.low + range.high) / 2;
        range = {middle - span / 2, middle + span / 2};
    };
    widen(x, perPixel * width);
    widen(y, perPixel * height);
}

} // namespace unspool

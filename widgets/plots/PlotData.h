#pragma once

#include "widgets/plots/Scale.h"

namespace unspool {

/// What part of its data a plot shows, and on how many device pixels.
struct PlotSight {
    std::optional<Extent> x;     ///< Without it, all.
    std::optional<Extent> items; ///< The same up a waterfall.
    u32 columns = 0;
    u32 rows = 0; ///< Of a waterfall.

    bool operator==(const PlotSight& other) const;
};

/// The values of a plot, summed up for one sight.
struct PlotData {
    Extent whole;      ///< The range that shows all of x.
    Extent wholeItems; ///< The same up a waterfall.
    u64 untimed = 0;   ///< Against the time: packets that have a value, and no time.
    Axis x;
    Axis items;
    /// For each series, as QueryEngine::plot() gives them. One that could not be asked has none.
    std::vector<std::vector<Extent>> cells;

    /// Of the finite ends of all cells.
    Extent finiteExtent() const;
    bool hasValues() const;
};

/// A place in a plot where there are values.
struct PlotSpot {
    size_t series = 0;
    Extent x;                    ///< Its cell's edges.
    std::optional<Extent> items; ///< The same up a waterfall.
    double y = 0;
};

Extent edgesOf(const Axis& axis, u32 cell);
double middleOf(const Axis& axis, u32 cell);

} // namespace unspool

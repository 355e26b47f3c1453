#pragma once

#include "widgets/plots/Scale.h"

#include <QStringList>

#include <span>

namespace unspool {

/// What part of its data a plot shows, and on how many device pixels.
struct PlotSight {
    std::optional<Extent> x;     ///< Without it, all.
    std::optional<Extent> items; ///< The same up a grid.
    u32 columns = 0;
    u32 rows = 0; ///< Of a grid.

    bool operator==(const PlotSight& other) const;
};

/// What the user has zoomed to. Without a range, an axis shows all.
struct PlotZoom {
    std::optional<Extent> x;
    std::optional<Extent> y;
    std::optional<Extent> colors;
};

/// The values of a key that a plot tells apart: the most frequent, in ascending order.
struct PlotKeys {
    std::vector<double> values;
    QStringList names;
    u64 others = 0;
};

struct Spectrum;

/// The values of a plot, summed up for one sight.
struct PlotData {
    Extent whole;             ///< The range that shows all of x.
    Extent wholeItems;        ///< The same up a grid.
    u64 untimed = 0;          ///< Against the time: packets that have a value, and no time.
    bool hasDropouts = false; ///< Whether a long step along x means that values are missing.
    PlotKeys keys;
    std::shared_ptr<const Spectrum> spectrum; ///< For a spectrogram, only its sampling.
    Axis x;
    Axis items;
    /// For each series, as QueryEngine::plot() gives them. One that could not be asked has none. A trace with keys has
    /// one for each. A scatter's hold their count, shade or key, or else NaN.
    std::vector<std::vector<Extent>> cells;
    std::vector<std::optional<PacketNumber>> packets; ///< Of a spectrogram's columns.
    /// The same series of a trace in another recording, if there is one.
    std::vector<std::vector<Extent>> referenceCells;
    QString referenceName;

    /// Of the finite ends of all cells.
    Extent finiteExtent() const;
    bool hasValues() const;
};

/// A place in a plot where there are values.
struct PlotSpot {
    size_t series = 0;
    Extent x;                    ///< Its cell's edges.
    std::optional<Extent> items; ///< The same up a grid.
    double y = 0;
};

Extent edgesOf(const Axis& axis, u32 cell);
double middleOf(const Axis& axis, u32 cell);
/// The cell that a value is in, or the nearest.
u32 cellAt(const Axis& axis, double value);
/// The median distance in cells from one that has values to the next; 0 where fewer than three have.
u32 usualStepOf(std::span<const Extent> cells);
/// Widens one of two ranges, so that a unit is as long across an area as upwards.
void equalize(Extent& x, Extent& y, double width, double height);

} // namespace unspool

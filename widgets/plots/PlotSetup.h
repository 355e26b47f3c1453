#pragma once

#include "decoder/base/Units.h"

#include <QStringList>

#include <vector>

namespace unspool {

/// Which plots the user wants. Terms are kept as text, so that they outlast a schema edit.
struct PlotSetup {
    enum class Style : u8 {
        Trace,
        Waveform,     ///< The items of the selected packet.
        Waterfall,    ///< The items of all packets, each cell coloured by its greatest value.
        LowWaterfall, ///< The same by its least value.
    };

    struct Plot {
        QStringList terms; ///< At least one, and for a waterfall just one.
        Style style = Style::Trace;

        bool isWaterfall() const { return style == Style::Waterfall || style == Style::LowWaterfall; }
        /// Whether it has the horizontal axis that plots share.
        bool isLinked() const { return style != Style::Waveform; }
        bool operator==(const Plot&) const = default;
    };

    std::vector<Plot> plots;
    QString x; ///< Empty for the default: the packet's time, or else its number.
    bool raw = false;
    bool joined = true;

    bool operator==(const PlotSetup&) const = default;
};

} // namespace unspool

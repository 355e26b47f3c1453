#pragma once

#include "decoder/query/SpectrumMethod.h"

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
        Scatter,
        Polar, ///< A scatter of ranges against azimuths, seen from above.
        Spectrum,
        Spectrogram,
    };

    /// A setting that its style has no use for is kept for the next style.
    struct Plot {
        QStringList terms; ///< At least one.
        Style style = Style::Trace;
        QString key;   ///< A trace has a line for each of its values, and a scatter a colour.
        QString x;     ///< Of a scatter. Empty for the one that plots share.
        QString shade; ///< Of a scatter without a key. Empty for the density.
        bool equalAxes = false;
        QString quadrature; ///< Of spectra, like all that follows.
        SpectrumMethod method;
        double rate = 0; ///< Or 0 for that of the packets' times.
        bool decibels = true;

        bool isWaterfall() const { return style == Style::Waterfall || style == Style::LowWaterfall; }
        bool isScatter() const { return style == Style::Scatter || style == Style::Polar; }
        bool isSpectral() const { return style == Style::Spectrum || style == Style::Spectrogram; }
        /// Whether it has cells upwards too, and shows their values as colours.
        bool isGrid() const { return isWaterfall() || isScatter() || style == Style::Spectrogram; }
        bool isKeyed() const { return !key.isEmpty() && (style == Style::Trace || isScatter()); }
        bool hasEqualAxes() const { return style == Style::Polar || (style == Style::Scatter && equalAxes); }
        bool takesOneTerm() const { return isGrid() || isSpectral() || isKeyed(); }
        /// Whether it has the horizontal axis that plots share.
        bool isLinked() const { return style == Style::Trace || isWaterfall(); }
        /// Otherwise it shows the packets under the filter.
        bool isOfSelection() const { return style == Style::Waveform; }
        bool operator==(const Plot&) const = default;
    };

    std::vector<Plot> plots;
    QString x; ///< Empty for the default: the packet's time, or else its number.
    bool raw = false;
    bool joined = true;

    bool operator==(const PlotSetup&) const = default;
};

} // namespace unspool

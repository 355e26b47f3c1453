#include "app/plots/SpectralAnswers.h"

#include "app/plots/PlotAxes.h"
#include "decoder/query/Spectrum.h"

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

/// Bins or segments, and where each lies along the axis that the user sees.
struct Steps {
    double first = 0;
    double step = 1;
    u64 count = 1;

    Extent whole() const { return {first - step / 2, first + (static_cast<double>(count) - 0.5) * step}; }

    /// Of the steps' numbers.
    Axis cellsFor(const std::optional<Extent>& sight, u32 pixels) const
    {
        return axisFor(sight ? Extent{(sight->low - first) / step, (sight->high - first) / step}
                             : Extent{-0.5, static_cast<double>(count) - 0.5},
                       pixels, true);
    }

    Axis shown(const Axis& cells) const { return {first + cells.begin * step, first + cells.end * step, cells.cells}; }
};

/// Empty for NaN, and for no power at all in decibels.
Extent shownPower(double power, bool decibels)
{
    const double value = decibels ? 10 * std::log10(power) : power;
    return std::isfinite(value) ? Extent{value, value} : Extent();
}

std::vector<Extent> cellsOfSpectrum(const std::vector<double>& powers, const Axis& bins, bool decibels)
{
    std::vector<Extent> cells(bins.cells);
    for (u32 bin = 0; bin < powers.size(); ++bin) {
        if (bin < bins.begin || bin >= bins.end)
            continue;
        const Extent value = shownPower(powers[bin], decibels);
        Extent& cell = cells[cellAt(bins, bin)];
        cell = {std::min(cell.low, value.low), std::max(cell.high, value.high)};
    }
    return cells;
}

} // namespace

std::optional<double> rateOf(const PlotSetup::Plot& plot, const PlotData& data)
{
    return plot.rate > 0 ? plot.rate : data.spectrum->sampling.rate;
}

void answerSpectral(const PlotQuestion& question, QueryEngine& engine, const QueryScope& scope, PlotData& data)
{
    const PlotSetup::Plot& plot = question.plot;
    const PlotSight& sight = question.sight;
    Signal signal{*question.series.front(), question.quadrature, question.time, plot.method};
    signal.method.isInterleaved = signal.method.isInterleaved && !signal.quadrature;
    if (!data.spectrum) {
        data.spectrum = std::make_shared<Spectrum>(plot.isGrid() ? Spectrum{samplingOf(engine, scope, signal)}
                                                                 : spectrumOf(engine, scope, signal));
    }
    const double rate = rateOf(plot, data).value_or(1);
    const u32 length = plot.method.length;
    const Steps bins{signal.frequencyOf(0) * rate, rate / length, signal.bins()};
    if (!plot.isGrid()) {
        const Axis cells = bins.cellsFor(sight.x, sight.columns);
        data.whole = bins.whole();
        data.x = bins.shown(cells);
        data.cells = {cellsOfSpectrum(data.spectrum->powers, cells, plot.decibels)};
        return;
    }

    // A segment is drawn at its middle.
    const u64 samples = data.spectrum->sampling.samples;
    const double hop = static_cast<double>(std::clamp<u64>(samples, 2, length)) / 2 / rate;
    const Steps segments{hop, hop, std::max<u64>(segmentsIn(samples, length), 1)};
    const SpectrogramAxes axes{segments.cellsFor(sight.x, sight.columns), bins.cellsFor(sight.items, sight.rows)};
    Spectrogram spectrogram = spectrogramOf(engine, scope, signal, axes);
    data.whole = segments.whole();
    data.wholeItems = bins.whole();
    data.x = segments.shown(axes.segments);
    data.items = bins.shown(axes.bins);
    data.packets = std::move(spectrogram.packets);
    std::transform(spectrogram.powers.begin(), spectrogram.powers.end(), std::back_inserter(data.cells.emplace_back()),
                   [&](double power) { return shownPower(power, plot.decibels); });
}

} // namespace unspool

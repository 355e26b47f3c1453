#pragma once

#include "app/plots/PlotQuestion.h"

namespace unspool {

/// Fills in all of a spectrum or a spectrogram.
void answerSpectral(const PlotQuestion& question, QueryEngine& engine, const QueryScope& scope, PlotData& data);
/// In samples a second, where it is known.
std::optional<double> rateOf(const PlotSetup::Plot& plot, const PlotData& data);

} // namespace unspool

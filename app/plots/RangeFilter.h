#pragma once

#include "app/plots/PlotQuestion.h"
#include "widgets/plots/CellPainter.h"

namespace unspool {

/// The filter for what lies in a plot's sight along x, and in a scatter along y too, with the digits that a pixel
/// tells.
QString filterForSight(const PlotQuestion& question, const Projection& sight, bool raw);

} // namespace unspool

#pragma once

#include "app/plots/PlotQuestion.h"
#include "widgets/plots/CellPainter.h"

namespace unspool {

/// The filter for what lies in a plot's sight along x, and along y too in a scatter and in a trace that is zoomed
/// upwards. It has the digits that a pixel tells.
QString filterForSight(const PlotQuestion& question, const Projection& sight, bool isZoomedUp, bool raw);

} // namespace unspool

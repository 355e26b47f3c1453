#pragma once

#include "widgets/plots/PlotData.h"
#include "widgets/plots/PlotSetup.h"

#include <QColor>

class QCPColorGradient;

namespace unspool {

QColor seriesColor(size_t series);
/// For a plot's colour scale.
QCPColorGradient gradientOf(const PlotSetup::Plot& plot);

/// Whether the colours are by the decimal logarithm of a count.
bool showsDensity(const PlotSetup::Plot& plot);
/// Counts, at their logarithms.
QMap<double, QString> densityTicks(const Extent& logarithms, int most);

} // namespace unspool

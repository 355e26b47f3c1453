#pragma once

#include "widgets/plots/PlotData.h"

#include <QColor>
#include <QRectF>

#include <span>

class QPainter;

namespace unspool {

/// Where values lie in a widget.
struct Projection {
    QRectF area;
    Extent x{0, 1};
    Extent y{0, 1};

    /// These keep within reach of a painter's arithmetic, even for an infinity.
    double pixelOfX(double value) const;
    double pixelOfY(double value) const;
    double xAt(double pixel) const { return x.low + (pixel - area.left()) / area.width() * (x.high - x.low); }
    double yAt(double pixel) const { return y.low + (area.bottom() - pixel) / area.height() * (y.high - y.low); }
};

QColor seriesColor(size_t series);

/// Draws each cell from its least to its greatest value, as a point where it stands alone, and marks infinities at the
/// edge. With `joined`, lighter lines lead from cell to cell.
void paintTrace(QPainter& painter, const Projection& projection, const Axis& axis, std::span<const Extent> cells,
                const QColor& color, bool joined);

} // namespace unspool

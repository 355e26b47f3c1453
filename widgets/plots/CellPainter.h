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

constexpr double kDotRadius = 2.2;

struct TracePen {
    QColor color;
    bool joins = true;
    double longestJoin = HUGE_VAL; ///< Along x.
};

/// Draws each cell from its least to its greatest value, and marks infinities at the edge. Lighter lines may join the
/// cells. All are dots where the usual step leaves room for that; otherwise only one that nothing touches is.
void paintTrace(QPainter& painter, const Projection& projection, const Axis& axis, std::span<const Extent> cells,
                const TracePen& pen);

/// Dashed lines, each with its value.
void paintLimits(QPainter& painter, const Projection& projection, const Scale& scale);

/// Names after their colours, in one line: as many as fit, and then how many more there are.
void paintLegend(QPainter& painter, QRect place, const std::vector<std::pair<QColor, QString>>& entries, u64 others);

} // namespace unspool

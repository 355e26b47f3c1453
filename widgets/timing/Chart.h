#pragma once

#include "decoder/job/Timing.h"

#include <qcustomplot.h>

namespace unspool {

/// A plot in the palette's colours, with its legend underneath. It is a picture: the mouse passes through it.
class Chart : public QCustomPlot {
public:
    /// The plotting area is `lines` lines of text high.
    Chart(const QString& name, double lines);

    static QColor phaseColor(Phase phase);

    /// Shows the legend, filled row by row.
    void showLegend(int columns);
    /// Names the rows of the vertical axis, from the top.
    void setRows(const QStringList& names);
    /// Text that begins just after a point.
    QCPItemText* addLabel(const QString& text, double x, double y);

    /// Draws a widget that holds charts, and those as lines and text rather than as pixels.
    static void renderAsVectors(QWidget& widget, QPaintDevice& device);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void applyPalette(QCPAxis* axis);

    bool m_paints = true;
};

} // namespace unspool

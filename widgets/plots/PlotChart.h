#pragma once

#include "widgets/plots/PlotCanvas.h"

namespace unspool {

/// A plot under the user's mouse and keys: zooming, panning, pointing and clicking.
class PlotChart : public PlotCanvas {
    Q_OBJECT

public:
    explicit PlotChart(PlotSetup::Plot plot);

    void setZoom(const PlotZoom& zoom);
    void resetZoom() { setZoom({}); }
    /// The values nearest to a point of the widget.
    std::optional<PlotSpot> spotAt(const QPointF& point) const;
    /// What each series has in the column of a spot.
    QString describe(const PlotSpot& spot) const;

signals:
    /// The user has changed a range.
    void moved();
    void resized();
    /// `x` is empty once the mouse has left.
    void pointed(std::optional<double> x, const QString& text);
    void picked(const unspool::PlotSpot& spot);
    void menuRequested(const QPoint& globalPoint);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Drag {
        QPointF start;
        Projection projection;
        bool isBox = false;
        bool moved = false;
    };

    std::optional<PlotSpot> traceSpotAt(const QPointF& point) const;
    std::optional<PlotSpot> gridSpotAt(const QPointF& point) const;
    std::optional<PlotSpot> scatterSpotAt(const QPointF& point) const;
    /// A scatter zooms both of its axes.
    void zoomAt(const QPointF& point, double factor);
    void showX(const Extent& range);
    void showY(const Extent& range);
    void zoomColors(double pixel, double factor);
    void zoomToBox(const QRectF& box);

    std::optional<Drag> m_drag;
};

} // namespace unspool

#pragma once

#include "widgets/plots/GridPicture.h"
#include "widgets/plots/PlotSetup.h"

#include <QWidget>

#include <map>
#include <memory>

class QCPColorScale;
class QCustomPlot;

namespace unspool {

/// Draws one plot with QCustomPlot: its axes, its cells, and what lies over them. It takes no input.
class PlotCanvas : public QWidget {
public:
    /// The selected packet's place.
    struct Mark {
        std::optional<double> x;
        std::vector<std::optional<double>> y; ///< By series.
        std::vector<QPointF> points;          ///< In their place, for a scatter of items.
    };

    explicit PlotCanvas(PlotSetup::Plot plot);

    const PlotSetup::Plot& plot() const { return m_plot; }
    /// `series` has one for each list of cells. `rows` is up a grid.
    void setScales(Scale x, std::vector<Scale> series, Scale rows = {});
    const Scale& xScale() const { return m_xScale; }
    const std::vector<Scale>& seriesScales() const { return m_series; }
    /// What all the series have in common; for a grid, its rows.
    Scale yScale() const;

    /// Null shows nothing.
    void setData(std::shared_ptr<const PlotData> data);
    const std::shared_ptr<const PlotData>& data() const { return m_data; }
    /// Of a list of cells, or of a key by its place in the data. A key keeps the colour that it first had.
    QColor colorOf(size_t series) const;
    /// Pales the data, which are no longer the answer, until the next come.
    void fade();
    bool isFaded() const { return m_faded; }

    /// Without a range an axis shows all that there is.
    void setXRange(const std::optional<Extent>& range);
    void setYRange(const std::optional<Extent>& range);
    void setColorRange(const std::optional<Extent>& range);
    PlotZoom zoom() const { return {m_xRange, m_yRange, m_colorRange}; }
    bool isZoomed() const { return m_xRange || m_yRange || m_colorRange; }
    const std::optional<Extent>& xRange() const { return m_xRange; }
    const std::optional<Extent>& yRange() const { return m_yRange; }
    /// The range that shows all of x, also while there are no data.
    void setWhole(const Extent& whole);
    const Extent& whole() const { return m_whole; }
    Projection projection() const;
    PlotSight sight() const;

    /// One that is out of sight, as at first, is not laid out or drawn until it must be.
    void setInSight(bool inSight);
    bool isInSight() const { return m_inSight; }

    void setJoined(bool joined);
    void setShowsXLabels(bool shows);
    /// The room beside the plotting area, which linked plots share so that their areas line up.
    QMargins insets() const;
    void setLeastInsets(const QMargins& insets);

    void setMark(Mark mark);
    const Mark& mark() const { return m_mark; }
    void setCursorX(const std::optional<double>& x);
    /// Said in the middle of the plot, in place of "no values".
    void setNote(const QString& note);
    QString note() const;

    /// Calls `draw` with a painter that charts can be drawn on, as lines and text where the device keeps those.
    static void paintOn(QPaintDevice& device, bool vectors, const std::function<void(QPainter&)>& draw);
    /// Draws the plot without the cursor. The painter must come from paintOn().
    void draw(QPainter& painter);

protected:
    /// Its y is along the colour scale, if it has one.
    Projection colorProjection() const;
    bool hasColorScale() const { return m_colorScale != nullptr; }
    void setBox(const QRectF& box);
    /// What a grid shows of a cell.
    double valueShown(const Extent& cell) const;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    Scale valueScale() const;
    void applyPalette();
    void layOut();
    void layOutIfStale() const;
    void redraw(bool onlyOverlay);
    void updateTicks() const;
    std::pair<Extent, Extent> ranges() const;
    std::vector<std::pair<QColor, QString>> legend() const;
    void colorGrid();
    void paintTraces(QPainter& painter) const;
    void paintData(QPainter& painter) const;
    void paintOverlay(QPainter& painter) const;

    PlotSetup::Plot m_plot;
    QCustomPlot* m_chart;
    QCPColorScale* m_colorScale = nullptr;
    Scale m_xScale;
    std::vector<Scale> m_series;
    Scale m_rowScale;
    std::shared_ptr<const PlotData> m_data;
    Extent m_values; ///< The finite ones of m_data.
    bool m_hasValues = false;
    std::map<double, size_t> m_keyColors;
    GridPicture m_grid;
    /// Along x, by series and then for the references. Where too few values are in sight to tell, the last one stays.
    std::vector<double> m_usualSteps;
    bool m_inSight = false;
    mutable bool m_isStale = true; ///< Its axes are.
    bool m_faded = false;
    bool m_joined = true;
    Extent m_whole{0, 1};
    std::optional<Extent> m_xRange;
    std::optional<Extent> m_yRange;
    std::optional<Extent> m_colorRange;
    QMargins m_leastInsets;
    Mark m_mark;
    std::optional<double> m_cursor;
    QRectF m_box;
    QString m_note;
};

} // namespace unspool

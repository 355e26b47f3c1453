#pragma once

#include "widgets/plots/PlotFrame.h"

class QCheckBox;
class QLabel;
class QScrollArea;
class QToolButton;

namespace unspool {

class NoticeBar;
class TaskLine;

/// Plots one above the other, with one horizontal axis. It holds which there are; their data are handed to the charts.
class PlotPanel : public QWidget {
    Q_OBJECT

public:
    PlotPanel();

    const PlotSetup& setup() const { return m_setup; }
    /// Plots that stay the same keep their pictures and their zoom.
    void setSetup(PlotSetup setup);
    /// One for each plot of the setup.
    const std::vector<PlotFrame*>& frames() const { return m_frames; }
    PlotChart& chart(size_t plot) const { return m_frames.at(plot)->chart(); }
    /// Shows a plot's data, and lines the linked plots up with it.
    void setData(size_t plot, std::shared_ptr<const PlotData> data);
    void resetZoom();
    /// Nothing is asked for plots that nobody sees.
    void setInSight(bool inSight);
    bool isInSight() const { return m_inSight; }

    TermEdit& entry() const { return *m_entry; }
    TermEdit& xEntry() const { return *m_xEntry; }
    TaskLine& taskLine() const { return *m_taskLine; }
    /// Why what the user last asked for was not done.
    void setError(const QString& text);
    QString error() const;
    void setCanSave(bool canSave);

    /// Both have `caption` under the plots, unless it is empty.
    QImage picture(const QString& caption);
    void writePdf(QIODevice& device, const QString& caption);

signals:
    void setupChanged();
    /// A chart shows another range, or has another size.
    void sightChanged();
    /// Without a plot, to a new one.
    void addRequested(const QString& term, std::optional<size_t> plot);
    void xRequested(const QString& term);
    void picked(size_t plot, const unspool::PlotSpot& spot);
    void statisticsRequested(const QString& term);
    void rangeRequested(size_t plot, bool exports);
    void saveRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeControls();
    PlotFrame* makeFrame(const PlotSetup::Plot& plot);
    size_t positionOf(const PlotFrame* frame) const;
    void edit(const std::function<void(PlotSetup&)>& change);
    void moveSeries(size_t plot, int series, int direction);
    void follow(const PlotChart& leader);
    /// Tells the charts whether they are in sight, and gives all the insets that those need; with `all`, that any does.
    void lineUp(bool all = false);
    void updateControls();
    QSize pictureSize(const QString& caption) const;
    void draw(QPainter& painter, const QString& caption);

    PlotSetup m_setup;
    std::vector<PlotFrame*> m_frames;
    std::optional<Extent> m_xRange;
    /// They only grow until a plot goes: a new width is asked for again, and its answer may have other labels.
    QMargins m_insets;
    bool m_inSight = false;

    TermEdit* m_entry;
    TermEdit* m_xEntry;
    QCheckBox* m_raw;
    QAction* m_joined = nullptr;
    QAction* m_removeAll = nullptr;
    QToolButton* m_reset;
    QToolButton* m_save;
    NoticeBar* m_notices;
    QScrollArea* m_scroll;
    QLabel* m_invitation;
    TaskLine* m_taskLine;
};

} // namespace unspool

#pragma once

#include "widgets/plots/PlotChart.h"

class QMenu;
class QToolButton;

namespace unspool {

struct StreamIndex;

class ElidedLabel;
class ErrorLine;
class PlotOptions;
class TermEdit;

/// A chart under a heading that names its series and changes them.
class PlotFrame : public QWidget {
    Q_OBJECT

public:
    explicit PlotFrame(const PlotSetup::Plot& plot);

    PlotChart& chart() const { return *m_chart; }
    /// Where a further series is typed.
    TermEdit& entry() const { return *m_entry; }
    /// Whose names its entries complete.
    void setNames(const std::shared_ptr<const StreamIndex>& index);
    /// A plot of an array has a wider choice of styles.
    void setOfArray(bool ofArray);
    /// Said beside the names of the series.
    void setRemark(const QString& text);
    QString remark() const;
    void setError(const QString& text);
    QString error() const;

    int headingHeight() const;
    /// The names of the series and the chart, for a saved picture.
    void draw(QPainter& painter);

signals:
    void addRequested(const QString& term);
    void removeRequested(int series);
    /// By -1 into the plot above, by 1 into the one below, by 0 into one of its own.
    void moveRequested(int series, int direction);
    void statisticsRequested(const QString& term);
    void changed(const unspool::PlotSetup::Plot& plot);
    /// To filter by the range in sight, and perhaps to export that.
    void rangeRequested(bool exports);
    void closeRequested();

private:
    QWidget* makeSeriesButton(int series);
    QToolButton* makeStyleButton();
    QMenu* makeContextMenu();

    PlotChart* m_chart;
    TermEdit* m_entry;
    PlotOptions* m_options;
    QList<QAction*> m_styles; ///< In the order of PlotSetup::Style.
    QToolButton* m_style;
    ElidedLabel* m_remark;
    ErrorLine* m_error;
};

} // namespace unspool

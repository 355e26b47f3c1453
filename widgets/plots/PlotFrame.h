#pragma once

#include "widgets/plots/PlotChart.h"

namespace unspool {

class ElidedLabel;
class ErrorLine;
class TermEdit;

/// A chart under a heading that names its series and changes them.
class PlotFrame : public QWidget {
    Q_OBJECT

public:
    explicit PlotFrame(const PlotSetup::Plot& plot);

    PlotChart& chart() const { return *m_chart; }
    /// Where a further series is typed.
    TermEdit& entry() const { return *m_entry; }
    /// A plot of an array has a choice of styles.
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
    void styleChosen(unspool::PlotSetup::Style style);
    void closeRequested();

private:
    QWidget* makeSeriesButton(int series);
    QWidget* makeStyleButton();

    PlotChart* m_chart;
    TermEdit* m_entry;
    QWidget* m_style;
    ElidedLabel* m_remark;
    ErrorLine* m_error;
};

} // namespace unspool

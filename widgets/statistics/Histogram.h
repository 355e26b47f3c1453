#pragma once

#include "widgets/statistics/StatisticsReport.h"

#include <QWidget>

namespace unspool {

/// The bins of a report as bars, which the mouse and the arrow keys choose among.
class Histogram : public QWidget {
    Q_OBJECT

public:
    Histogram();

    void setReport(std::shared_ptr<const StatisticsReport> report);
    void setLogarithmic(bool logarithmic);
    /// The whole height that belongs to a bin.
    QRectF columnOf(int bin) const;

signals:
    /// Empty where no bin is pointed at.
    void pointed(const QString& text);
    void chosen(const QString& condition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int binCount() const;
    QRectF area() const;
    void pointAt(int bin);
    void choose();
    void paintAxis(QPainter& painter) const;

    std::shared_ptr<const StatisticsReport> m_report;
    bool m_logarithmic = false;
    int m_pointed = -1;
};

} // namespace unspool

#include "widgets/statistics/Histogram.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace unspool {
namespace {

constexpr int kMargin = 10;
/// So that one value among millions shows.
constexpr double kLeastBar = 2;

} // namespace

Histogram::Histogram()
{
    setAccessibleName(tr("Histogram"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMinimumSize(8 * fontMetrics().height(), 4 * fontMetrics().height());
}

void Histogram::setReport(std::shared_ptr<const StatisticsReport> report)
{
    m_report = std::move(report);
    pointAt(-1);
}

void Histogram::setLogarithmic(bool logarithmic)
{
    m_logarithmic = logarithmic;
    update();
}

int Histogram::binCount() const
{
    return m_report ? static_cast<int>(m_report->statistics().histogram.size()) : 0;
}

QRectF Histogram::area() const
{
    const int text = fontMetrics().height() + 8;
    return rect().adjusted(kMargin, text, -kMargin, -text);
}

QRectF Histogram::columnOf(int bin) const
{
    const QRectF all = area();
    const double width = all.width() / std::max(binCount(), 1);
    return {all.left() + bin * width, all.top(), width, all.height()};
}

void Histogram::paintEvent(QPaintEvent* /*event*/)
{
    if (binCount() == 0)
        return;
    const std::vector<Statistics::Bin>& bins = m_report->statistics().histogram;
    u64 most = 1;
    for (const Statistics::Bin& bin : bins)
        most = std::max(most, bin.count);
    const auto scaled = [this](u64 count) {
        return m_logarithmic ? std::log1p(static_cast<double>(count)) : static_cast<double>(count);
    };

    QPainter painter(this);
    painter.setPen(colors().line);
    painter.drawLine(area().topLeft(), area().topRight());
    painter.setPen(colors().dim);
    painter.drawText(area().topLeft() - QPointF(0, 4), countText(most));
    for (int i = 0; i < binCount(); ++i) {
        QRectF bar = columnOf(i);
        if (i == m_pointed)
            painter.fillRect(bar, tint(colors().accent, 0.12F));
        if (bins[i].count == 0)
            continue;
        const double gap = bar.width() > 40 ? bar.width() / 8 : bar.width() > 3 ? 0.5 : 0;
        bar.adjust(gap, 0, -gap, 0);
        bar.setTop(bar.bottom() - std::max(kLeastBar, bar.height() * scaled(bins[i].count) / scaled(most)));
        painter.fillRect(bar, tint(colors().accent, i == m_pointed ? 1 : 0.7F));
    }
    paintAxis(painter);
}

/// The ends come first, and then what fits between them, halving the distances.
void Histogram::paintAxis(QPainter& painter) const
{
    const std::vector<Statistics::Bin>& bins = m_report->shown().histogram;
    const bool single = bins.front().low == bins.front().high;
    const int last = binCount() - (single ? 1 : 0);
    const double base = area().bottom();
    painter.setPen(colors().dim);
    painter.drawLine(area().bottomLeft(), area().bottomRight());
    painter.setPen(palette().text().color());
    QRegion taken;
    const auto label = [&](int edge) {
        const Quantity& value = edge < binCount() ? bins[edge].low : bins.back().high;
        const QString name = single ? m_report->labelOf(value) : QString();
        const QString text = name.isEmpty() ? m_report->shortText(value) : name;
        const double x = single ? columnOf(edge).center().x() : columnOf(edge).left();
        const int length = fontMetrics().horizontalAdvance(text) + 2;
        const QRect place(std::max(2, std::min(qRound(x) - length / 2, width() - length - 2)), qRound(base) + 4, length,
                          fontMetrics().height());
        if (taken.intersects(place))
            return;
        taken += place.adjusted(-kMargin, 0, kMargin, 0);
        painter.drawLine(QLineF(x, base, x, base + 3));
        painter.drawText(place, Qt::AlignCenter, text);
    };
    label(0);
    label(last);
    for (int step = 128; step > 0 && (single || step * columnOf(0).width() > 4 * fontMetrics().height()); step /= 2) {
        for (int edge = step; edge < last; edge += step)
            label(edge);
    }
}

void Histogram::pointAt(int bin)
{
    m_pointed = bin >= 0 && bin < binCount() ? bin : -1;
    update();
    const StatisticsReport::Row row = m_pointed < 0 ? StatisticsReport::Row{} : m_report->bin(m_pointed);
    setCursor(row.condition.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    emit pointed(m_pointed < 0 ? QString() : QString("%1:  %2  (%3)").arg(row.name, row.value, row.note));
}

void Histogram::choose()
{
    if (const QString condition = m_pointed < 0 ? QString() : m_report->bin(m_pointed).condition; !condition.isEmpty())
        emit chosen(condition);
}

void Histogram::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(static_cast<int>(std::floor((event->position().x() - area().left()) / columnOf(0).width())));
}

void Histogram::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
        choose();
}

void Histogram::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left)
        pointAt(std::max(m_pointed - 1, 0));
    else if (event->key() == Qt::Key_Right)
        pointAt(std::min(m_pointed + 1, binCount() - 1));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose();
    else
        event->ignore();
}

void Histogram::leaveEvent(QEvent* /*event*/)
{
    pointAt(-1);
}

} // namespace unspool

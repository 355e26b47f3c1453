#include "widgets/common/LongScrollArea.h"

#include "widgets/common/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>

namespace unspool {

LongScrollArea::LongScrollArea(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    horizontalScrollBar()->setSingleStep(24);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, &LongScrollArea::stepExactly);
}

void LongScrollArea::setTopLine(u64 line)
{
    m_top = std::min(line, lastTop());
    m_settingBar = true;
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, barValueOf(lastTop()));
    bar->setPageStep(std::max(1, barValueOf(pageLines())));
    bar->setValue(barValueOf(m_top));
    m_settingBar = false;
    viewport()->update();
    emit scrolled();
}

u64 LongScrollArea::pageLines() const
{
    return static_cast<u64>(std::max(1, viewport()->height() / m_lineHeight));
}

void LongScrollArea::setLines(u64 count, u64 top)
{
    m_lineCount = count;
    setTopLine(top);
}

void LongScrollArea::setLineHeight(int height)
{
    m_lineHeight = std::max(1, height);
}

void LongScrollArea::reveal(u64 line, bool withSurroundings)
{
    const u64 page = pageLines();
    if (line >= m_top && line < m_top + page)
        return;
    const u64 above = withSurroundings ? page / 3 : line < m_top ? 0 : page - 1;
    setTopLine(line - std::min(line, above));
}

u64 LongScrollArea::moved(u64 line, i64 distance) const
{
    if (distance < 0)
        return line - std::min(line, static_cast<u64>(-distance));
    return std::min(line + static_cast<u64>(distance), std::max<u64>(m_lineCount, 1) - 1);
}

u64 LongScrollArea::lineAt(int y) const
{
    return y < 0 ? moved(m_top, -1) : m_top + static_cast<u64>(y / m_lineHeight);
}

void LongScrollArea::paintPlaceholder(const QString& text)
{
    QPainter painter(viewport());
    painter.setFont(QApplication::font());
    painter.setPen(colors().dim);
    painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void LongScrollArea::resizeEvent(QResizeEvent* /*event*/)
{
    setTopLine(m_top);
}

void LongScrollArea::wheelEvent(QWheelEvent* event)
{
    const QPoint angle = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(angle.x()) > std::abs(angle.y())) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - angle.x() - angle.y());
        return;
    }
    m_wheelRest -= angle.y() * QApplication::wheelScrollLines();
    setTopLine(moved(m_top, m_wheelRest / QWheelEvent::DefaultDeltasPerStep));
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
}

void LongScrollArea::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    const int value = verticalScrollBar()->value();
    if (!m_settingBar && value != barValueOf(m_top))
        setTopLine(static_cast<u64>(value) * linesPerBarStep());
    viewport()->update();
}

u64 LongScrollArea::lastTop() const
{
    return m_lineCount - std::min(m_lineCount, pageLines());
}

u64 LongScrollArea::linesPerBarStep() const
{
    return (lastTop() >> 30) + 1;
}

int LongScrollArea::barValueOf(u64 line) const
{
    const u64 step = linesPerBarStep();
    return static_cast<int>((line + step - 1) / step);
}

// A scroll bar counts in ints, so one of its steps may be many lines. Its arrows and pages still move by exact lines.
void LongScrollArea::stepExactly(int action)
{
    const auto page = static_cast<i64>(pageLines());
    if (action == QScrollBar::SliderSingleStepAdd || action == QScrollBar::SliderSingleStepSub)
        setTopLine(moved(m_top, action == QScrollBar::SliderSingleStepAdd ? 1 : -1));
    else if (action == QScrollBar::SliderPageStepAdd || action == QScrollBar::SliderPageStepSub)
        setTopLine(moved(m_top, action == QScrollBar::SliderPageStepAdd ? page : -page));
}

} // namespace unspool

#include "widgets/plots/CellPainter.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

constexpr double kFarShare = 1000;
constexpr double kDotRoom = 5;
constexpr double kLeastHeight = 1.5;
constexpr double kArrow = 5;

struct Column {
    double x;
    double top;
    double bottom;
    const Extent* values;
    bool isJoined; ///< To the one before.
};

double shareOf(const Extent& range, double value)
{
    return std::clamp((value - range.low) / (range.high - range.low), -kFarShare, kFarShare);
}

void paintJoins(QPainter& painter, const std::vector<Column>& columns, const QColor& color)
{
    QList<QLineF> joins;
    for (size_t i = 1; i < columns.size(); ++i) {
        const Column& a = columns[i - 1];
        const Column& b = columns[i];
        const double from = std::clamp((b.top + b.bottom) / 2, a.top, a.bottom);
        const double to = std::clamp(from, b.top, b.bottom);
        if (b.isJoined && (from != to || b.x - a.x > 1.5))
            joins.append({a.x, from, b.x, to});
    }
    painter.setPen(QPen(tint(color, 0.65F), 1));
    painter.drawLines(joins);
}

/// What both neighbours cover too is paler, so that a band shows its outline, and the series under it.
void paintColumn(QPainter& painter, const std::vector<Column>& columns, size_t i, double width, const QColor& color)
{
    const Column& column = columns[i];
    const auto fill = [&](double top, double bottom, const QColor& shade) {
        painter.fillRect(QRectF(column.x - width / 2, top, width, bottom - top), shade);
    };
    const double grown = std::max(0.0, kLeastHeight - (column.bottom - column.top)) / 2;
    if (i > 0 && i + 1 < columns.size() && columns[i + 1].x - columns[i - 1].x < 2.5 * width) {
        const double top = std::max({columns[i - 1].top, column.top, columns[i + 1].top}) + kLeastHeight;
        const double bottom = std::min({columns[i - 1].bottom, column.bottom, columns[i + 1].bottom}) - kLeastHeight;
        if (top < bottom) {
            fill(column.top, top, color);
            fill(top, bottom, tint(color, 0.4F));
            fill(bottom, column.bottom, color);
            return;
        }
    }
    fill(column.top - grown, column.bottom + grown, color);
}

void paintArrow(QPainter& painter, double x, double edge, double inwards)
{
    const double base = edge + 1.6 * inwards;
    painter.drawPolygon(QPolygonF({{x, edge}, {x - kArrow, base}, {x + kArrow, base}}));
}

} // namespace

double Projection::pixelOfX(double value) const
{
    return area.left() + shareOf(x, value) * area.width();
}

double Projection::pixelOfY(double value) const
{
    return area.bottom() - shareOf(y, value) * area.height();
}

void paintTrace(QPainter& painter, const Projection& projection, const Axis& axis, std::span<const Extent> cells,
                const TracePen& pen)
{
    const QColor& color = pen.color;
    const QRectF& area = projection.area;
    const auto pixelOf = [&](double value) {
        return std::isinf(value) ? (value > 0 ? area.top() : area.bottom()) : projection.pixelOfY(value);
    };
    std::vector<Column> columns;
    double lastX = 0;
    for (u32 i = 0; i < cells.size(); ++i) {
        if (cells[i].empty())
            continue;
        const double x = middleOf(axis, i);
        const bool isJoined = pen.joins && !columns.empty() && x - lastX <= pen.longestJoin;
        columns.push_back({projection.pixelOfX(x), pixelOf(cells[i].high), pixelOf(cells[i].low), &cells[i], isJoined});
        lastX = x;
    }
    const Extent first = edgesOf(axis, 0);
    const double devicePixel = 1 / painter.device()->devicePixelRatio();
    // Cells of an earlier sight are stretched, or squeezed, but never to less than a pixel.
    const double width =
        std::max(devicePixel, (first.high - first.low) / (projection.x.high - projection.x.low) * area.width());

    const u32 usualStep = usualStepOf(cells);
    const bool hasRoom = usualStep == 0 || usualStep * width >= kDotRoom;
    const auto touchesLast = [&](size_t i) {
        return i != 0 && i != columns.size() && (columns[i].isJoined || columns[i].x - columns[i - 1].x < kDotRoom);
    };

    painter.setRenderHint(QPainter::Antialiasing);
    paintJoins(painter, columns, color);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (size_t i = 0; i < columns.size(); ++i) {
        const Column& column = columns[i];
        const bool alone = hasRoom || (!touchesLast(i) && !touchesLast(i + 1));
        painter.setRenderHint(QPainter::Antialiasing, false);
        paintColumn(painter, columns, i, alone ? 1 : width, color);
        painter.setRenderHint(QPainter::Antialiasing);
        if (alone) {
            painter.drawEllipse({column.x, column.top}, kDotRadius, kDotRadius);
            if (column.bottom != column.top)
                painter.drawEllipse({column.x, column.bottom}, kDotRadius, kDotRadius);
        }
        if (column.values->high == HUGE_VAL)
            paintArrow(painter, column.x, area.top(), kArrow);
        if (column.values->low == -HUGE_VAL)
            paintArrow(painter, column.x, area.bottom(), -kArrow);
    }
}

void paintLimits(QPainter& painter, const Projection& projection, const Scale& scale)
{
    const QRectF& area = projection.area;
    const int line = painter.fontMetrics().height();
    painter.setRenderHint(QPainter::Antialiasing, false);
    std::vector<double> labelled;
    for (const TermLimit& limit : scale.limits) {
        const double y = projection.pixelOfY(limit.value);
        if (y < area.top() || y > area.bottom())
            continue;
        painter.setPen(QPen(limit.isWarning ? colors().warning : colors().problem, 1, Qt::DashLine));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        const double top = std::max(area.top(), std::min(limit.isUpper ? y - line : y, area.bottom() - line));
        if (std::any_of(labelled.begin(), labelled.end(), [&](double other) { return std::abs(other - top) < line; }))
            continue;
        labelled.push_back(top);
        painter.drawText(QRectF(area.left(), top, area.width() - 4, line), Qt::AlignRight,
                         (limit.isUpper ? "> " : "< ") + scale.text({limit.value, limit.value}));
    }
}

void paintLegend(QPainter& painter, QRect place, const std::vector<std::pair<QColor, QString>>& entries, u64 others)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height();
    others += entries.size();
    const int restWidth = metrics.horizontalAdvance('+' + countText(others));
    for (const auto& [color, name] : entries) {
        const QString text = metrics.elidedText(name, Qt::ElideMiddle, 16 * line);
        const int width = line + metrics.horizontalAdvance(text) + line * 2 / 3;
        if (width + (others > 1 ? restWidth : 0) > place.width())
            break;
        painter.fillRect(place.left(), place.center().y() - line / 4, line * 2 / 3, line * 2 / 3, color);
        painter.drawText(place.adjusted(line, 0, 0, 0), Qt::AlignVCenter, text);
        place.setLeft(place.left() + width);
        --others;
    }
    if (others != 0)
        painter.drawText(place, Qt::AlignVCenter, '+' + countText(others));
}

} // namespace unspool

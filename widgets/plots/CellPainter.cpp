#include "widgets/plots/CellPainter.h"

#include "widgets/common/Theme.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace unspool {
namespace {

constexpr double kFarShare = 1000;
/// Up to kMostPoints cells that have so many pixels to themselves are drawn as points.
constexpr double kPointRoom = 5;
constexpr size_t kMostPoints = 4;
constexpr double kPointRadius = 2.2;
constexpr double kLeastHeight = 1.5;
constexpr double kArrow = 5;

struct Column {
    double x;
    double top;
    double bottom;
    const Extent* values;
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
        if (from != to || b.x - a.x > 1.5)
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

bool standsApart(const std::vector<Column>& columns, size_t i)
{
    const auto touchesNext = [&](size_t k) { return columns[k + 1].x - columns[k].x < kPointRoom; };
    size_t group = 1;
    for (size_t k = i; k > 0 && group <= kMostPoints && touchesNext(k - 1); --k)
        ++group;
    for (size_t k = i; k + 1 < columns.size() && group <= kMostPoints && touchesNext(k); ++k)
        ++group;
    return group <= kMostPoints;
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

QColor seriesColor(size_t series)
{
    // After Okabe and Ito, whose colours stay apart for colour-blind readers, on light and dark alike.
    constexpr std::array<QRgb, 7> kColors{0x2F81E0, 0xE08A00, 0x009E73, 0xCC6FA7, 0x45B5D8, 0xD5501E, 0x8F8F3C};
    return kColors.at(series % kColors.size());
}

void paintTrace(QPainter& painter, const Projection& projection, const Axis& axis, std::span<const Extent> cells,
                const QColor& color, bool joined)
{
    const QRectF& area = projection.area;
    const auto pixelOf = [&](double value) {
        return std::isinf(value) ? (value > 0 ? area.top() : area.bottom()) : projection.pixelOfY(value);
    };
    std::vector<Column> columns;
    for (u32 i = 0; i < cells.size(); ++i) {
        if (!cells[i].empty())
            columns.push_back(
                {projection.pixelOfX(middleOf(axis, i)), pixelOf(cells[i].high), pixelOf(cells[i].low), &cells[i]});
    }
    const Extent first = edgesOf(axis, 0);
    const double devicePixel = 1 / painter.device()->devicePixelRatio();
    // Cells of an earlier sight are stretched, or squeezed, but never to less than a pixel.
    const double width =
        std::max(devicePixel, (first.high - first.low) / (projection.x.high - projection.x.low) * area.width());

    painter.setRenderHint(QPainter::Antialiasing);
    if (joined)
        paintJoins(painter, columns, color);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (size_t i = 0; i < columns.size(); ++i) {
        const Column& column = columns[i];
        const bool alone = standsApart(columns, i);
        painter.setRenderHint(QPainter::Antialiasing, false);
        paintColumn(painter, columns, i, alone ? 1 : width, color);
        painter.setRenderHint(QPainter::Antialiasing);
        if (alone) {
            painter.drawEllipse({column.x, column.top}, kPointRadius, kPointRadius);
            if (column.bottom != column.top)
                painter.drawEllipse({column.x, column.bottom}, kPointRadius, kPointRadius);
        }
        if (column.values->high == HUGE_VAL)
            paintArrow(painter, column.x, area.top(), kArrow);
        if (column.values->low == -HUGE_VAL)
            paintArrow(painter, column.x, area.bottom(), -kArrow);
    }
}

} // namespace unspool

#include "widgets/plots/GridPicture.h"

#include "widgets/common/Theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

/// A column reaches at most so many cells towards the next.
constexpr u32 kWidestColumn = 16;
/// More would be slow to draw, and hide one another.
constexpr size_t kMostDots = 5000;
/// A painter cannot draw rings that are far larger than a screen.
constexpr double kMostRingPixels = 1e5;

} // namespace

GridPicture::GridPicture(const PlotData& data, Shape shape, const std::function<QRgb(const Extent&)>& colorOf)
    : m_x(data.x), m_y(data.items),
      m_image(static_cast<int>(m_x.cells), static_cast<int>(m_y.cells), QImage::Format_ARGB32)
{
    const u32 rows = m_y.cells;
    const std::span<const Extent> cells = data.cells.front();
    std::vector<u32> filled;
    for (u32 x = 0; x < m_x.cells; ++x) {
        const auto column = cells.subspan(size_t{x} * rows, rows);
        if (std::any_of(column.begin(), column.end(), [](const Extent& cell) { return !cell.empty(); }))
            filled.push_back(x);
    }
    u32 width = shape == Shape::Columns ? kWidestColumn : 1;
    for (size_t i = 1; i < filled.size(); ++i)
        width = std::min(width, filled[i] - filled[i - 1]);

    m_image.fill(Qt::transparent);
    for (u32 row = 0; row < rows; ++row) {
        const auto y = static_cast<int>(rows - 1 - row);
        auto* line = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        for (const u32 x : filled) {
            const Extent& cell = cells[size_t{x} * rows + row];
            if (cell.empty())
                continue;
            std::fill(line + x - std::min(x, width / 2), line + std::min(x + (width + 1) / 2, m_x.cells),
                      colorOf(cell));
            if (shape == Shape::Points && m_dots.size() <= kMostDots)
                m_dots.emplace_back(x, y);
        }
    }
    const auto roomy = std::count_if(m_dots.begin(), m_dots.end(), [this](QPoint cell) { return hasRoom(cell); });
    if (m_dots.size() > kMostDots || 2 * roomy < std::ssize(m_dots))
        m_dots.clear();
}

bool GridPicture::hasRoom(QPoint cell) const
{
    const QRect around = QRect(cell - QPoint(1, 1), QSize(3, 3)) & m_image.rect();
    int lit = 0;
    for (int y = around.top(); y <= around.bottom(); ++y) {
        for (int x = around.left(); x <= around.right(); ++x)
            lit += qAlpha(m_image.pixel(x, y)) != 0 ? 1 : 0;
    }
    return lit == 1;
}

void GridPicture::paint(QPainter& painter, const Projection& projection) const
{
    if (m_dots.empty()) {
        painter.drawImage(QRectF(QPointF(projection.pixelOfX(m_x.begin), projection.pixelOfY(m_y.end) + 1),
                                 QPointF(projection.pixelOfX(m_x.end), projection.pixelOfY(m_y.begin) + 1)),
                          m_image);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const QPoint cell : m_dots) {
        painter.setBrush(m_image.pixelColor(cell));
        painter.drawEllipse({projection.pixelOfX(middleOf(m_x, cell.x())),
                             projection.pixelOfY(middleOf(m_y, m_y.cells - 1 - cell.y()))},
                            kDotRadius, kDotRadius);
    }
}

void paintCompass(QPainter& painter, const Projection& projection, double ringStep)
{
    const QRectF& area = projection.area;
    const QPointF centre(projection.pixelOfX(0), projection.pixelOfY(0));
    const double step = ringStep / (projection.y.high - projection.y.low) * area.height();
    const double reach = std::hypot(std::abs(centre.x() - area.center().x()) + area.width() / 2,
                                    std::abs(centre.y() - area.center().y()) + area.height() / 2);
    if (!(step >= 1) || reach > kMostRingPixels)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(tint(colors().line, 0.6F));
    painter.setBrush(Qt::NoBrush);
    const auto rings = static_cast<int>(reach / step);
    for (int ring = std::max(1, rings - static_cast<int>((area.width() + area.height()) / step)); ring <= rings; ++ring)
        painter.drawEllipse(centre, ring * step, ring * step);
    const int line = painter.fontMetrics().height();
    const double labelled = std::min(area.width(), area.height()) / 2 - line / 2.0;
    for (int azimuth = 0; azimuth < 360; azimuth += 30) {
        const QLineF way = QLineF::fromPolar(1, 90 - azimuth).translated(centre);
        painter.setPen(tint(colors().line, 0.6F));
        painter.drawLine(centre, way.pointAt(reach));
        painter.setPen(colors().dim);
        if (azimuth % 90 == 0) {
            painter.drawText(QRectF(way.pointAt(labelled), QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                             QString::number(azimuth) + u'°');
        }
    }
}

} // namespace unspool

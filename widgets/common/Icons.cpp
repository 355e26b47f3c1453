#include "widgets/common/Icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

#include <functional>
#include <utility>

namespace unspool {
namespace {

/// Icons are drawn on a square of this many units.
constexpr double kGrid = 16;

class DrawnIcon : public QIconEngine {
public:
    using Drawing = std::function<void(QPainter&, QIcon::Mode)>;
    explicit DrawnIcon(Drawing drawing) : m_drawing(std::move(drawing)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_drawing); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const double scale = std::min(box.width(), box.height()) / kGrid;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(box).center());
        painter->scale(scale, scale);
        painter->translate(-kGrid / 2, -kGrid / 2);
        m_drawing(*painter, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Drawing m_drawing;
};

QPainterPath lines(std::initializer_list<std::initializer_list<QPointF>> strokes)
{
    QPainterPath path;
    for (const auto& points : strokes)
        path.addPolygon(QPolygonF(QList<QPointF>(points)));
    return path;
}

QPainterPath outlineOf(Icon which)
{
    switch (which) {
    case Icon::Open:
        return lines({{{2, 13}, {2, 3}, {6, 3}, {7.5, 5}, {13, 5}, {13, 7.5}},
                      {{2, 13}, {4.5, 7.5}, {15, 7.5}, {12.5, 13}, {2, 13}}});
    case Icon::Save:
        return lines({{{2.5, 2.5}, {11, 2.5}, {13.5, 5}, {13.5, 13.5}, {2.5, 13.5}, {2.5, 2.5}},
                      {{5, 13.5}, {5, 9}, {11, 9}, {11, 13.5}},
                      {{5, 5.5}, {9, 5.5}}});
    case Icon::Export:
        return lines({{{8, 2.5}, {2.5, 2.5}, {2.5, 13.5}, {8, 13.5}}, {{6, 8}, {14, 8}}, {{11, 5}, {14, 8}, {11, 11}}});
    case Icon::Schema:
        return lines(
            {{{4.5, 4.5}, {1.5, 8}, {4.5, 11.5}}, {{11.5, 4.5}, {14.5, 8}, {11.5, 11.5}}, {{9.3, 3}, {6.7, 13}}});
    case Icon::Reload: {
        QPainterPath path = lines({{{13, 2}, {13, 5.5}, {9.5, 5.5}}});
        path.arcMoveTo(2.5, 2.8, 10.8, 10.8, 32);
        path.arcTo(2.5, 2.8, 10.8, 10.8, 32, 305);
        return path;
    }
    case Icon::Follow:
        return lines({{{8, 2}, {8, 10.5}}, {{4.5, 7}, {8, 10.5}, {11.5, 7}}, {{3, 13.5}, {13, 13.5}}});
    case Icon::Back:
        return lines({{{13.5, 8}, {2.5, 8}}, {{7, 3.5}, {2.5, 8}, {7, 12.5}}});
    case Icon::Forward:
        return lines({{{2.5, 8}, {13.5, 8}}, {{9, 3.5}, {13.5, 8}, {9, 12.5}}});
    case Icon::Up:
        return lines({{{3.5, 10.5}, {8, 5.5}, {12.5, 10.5}}});
    case Icon::Down:
        return lines({{{3.5, 5.5}, {8, 10.5}, {12.5, 5.5}}});
    case Icon::GoTo:
        return lines({{{6.5, 2.5}, {5, 13.5}}, {{11, 2.5}, {9.5, 13.5}}, {{3, 6}, {13.5, 6}}, {{2.5, 10}, {13, 10}}});
    case Icon::Problem:
        return lines({{{8, 2}, {14.5, 13.5}, {1.5, 13.5}, {8, 2}}, {{8, 6.5}, {8, 9.2}}, {{8, 11.3}, {8, 11.4}}});
    case Icon::Bookmark:
        return lines({{{4, 2}, {12, 2}, {12, 14}, {8, 10.5}, {4, 14}, {4, 2}}});
    case Icon::Pin:
        return lines(
            {{{5, 2}, {11, 2}}, {{6, 2}, {6, 7}, {3.5, 10}, {12.5, 10}, {10, 7}, {10, 2}}, {{8, 10}, {8, 14.5}}});
    case Icon::Column:
        return lines({{{2, 3}, {14, 3}, {14, 13}, {2, 13}, {2, 3}}, {{6, 3}, {6, 13}}, {{10, 3}, {10, 13}}});
    case Icon::Filter:
        return lines({{{2, 3}, {14, 3}, {9.5, 8.5}, {9.5, 13.5}, {6.5, 12}, {6.5, 8.5}, {2, 3}}});
    case Icon::Timing:
        return lines({{{2.5, 2}, {2.5, 14}}, {{5, 4}, {14, 4}}, {{5, 8}, {10, 8}}, {{5, 12}, {7, 12}}});
    case Icon::Close:
        return lines({{{4.5, 4.5}, {11.5, 11.5}}, {{11.5, 4.5}, {4.5, 11.5}}});
    case Icon::Float:
        return lines({{{5, 11}, {11, 5}}, {{6.5, 4.5}, {11.5, 4.5}, {11.5, 9.5}}});
    }
    return {};
}

} // namespace

QIcon icon(Icon which)
{
    return QIcon(new DrawnIcon([outline = outlineOf(which)](QPainter& painter, QIcon::Mode mode) {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor color = QApplication::palette().color(group, QPalette::WindowText);
        painter.strokePath(outline, QPen(color, 1.25, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }));
}

QIcon swatch(const QColor& color)
{
    return QIcon(new DrawnIcon([color](QPainter& painter, QIcon::Mode /*mode*/) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(3, 3, 10, 10), 2.5, 2.5);
    }));
}

} // namespace unspool

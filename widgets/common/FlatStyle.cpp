#include "widgets/common/FlatStyle.h"

#include "widgets/common/Icons.h"
#include "widgets/common/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace unspool {
namespace {

void drawBottomLine(QPainter& painter, const QRect& box)
{
    painter.fillRect(box.left(), box.bottom(), box.width(), 1, colors().line);
}

void drawOutline(QPainter& painter, const QRect& box, const QColor& color)
{
    painter.save();
    painter.setPen(color);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(box).adjusted(0.5, 0.5, -1, -1));
    painter.restore();
}

/// On the edge of Fusion's radio button.
void drawRing(QPainter& painter, const QRect& box, const QColor& color)
{
    const double radius = (box.width() + (box.width() + 1) % 2) / 2.0 - 1;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(color);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(box.center() + QPoint(1, 1)), radius, radius);
    painter.restore();
}

void drawHeader(QPainter& painter, const QStyleOptionHeader& header)
{
    const QRect& box = header.rect;
    painter.save();
    painter.fillRect(box, header.palette.window());
    drawBottomLine(painter, box);
    painter.fillRect(box.right(), box.top() + 4, 1, box.height() - 8, colors().line);
    const QRect label = box.adjusted(5, 0, -6, 0);
    painter.setPen(header.palette.color(QPalette::WindowText));
    painter.drawText(label, header.textAlignment.toInt(),
                     header.fontMetrics.elidedText(header.text, Qt::ElideMiddle, label.width()));
    if (header.sortIndicator != QStyleOptionHeader::None) {
        // Qt calls the ascending order SortDown.
        const double rise = header.sortIndicator == QStyleOptionHeader::SortDown ? -1.5 : 1.5;
        const QPointF centre(box.center().x(), box.top() + 2.5);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(colors().dim);
        painter.drawPolyline(
            QPolygonF({centre + QPointF(-3, -rise), centre + QPointF(0, rise), centre + QPointF(3, -rise)}));
    }
    painter.restore();
}

void drawTab(QPainter& painter, const QStyleOptionTab& tab)
{
    const bool selected = tab.state.testFlag(QStyle::State_Selected);
    if (selected || tab.state.testFlag(QStyle::State_MouseOver))
        painter.fillRect(tab.rect, tint(tab.palette.color(QPalette::Base), selected ? 1.0F : 0.5F));
    if (selected)
        painter.fillRect(tab.rect.left(), tab.rect.bottom() - 1, tab.rect.width(), 2, colors().accent);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        break;
    case PE_PanelStatusBar:
        painter->fillRect(option->rect.left(), option->rect.top(), option->rect.width(), 1, colors().line);
        break;
    case PE_IndicatorDockWidgetResizeHandle: {
        const QRect& box = option->rect;
        painter->fillRect(box.width() > box.height() ? QRect(box.left(), box.center().y(), box.width(), 1)
                                                     : QRect(box.center().x(), box.top(), 1, box.height()),
                          option->state.testFlag(State_MouseOver) ? colors().accent : colors().line);
        break;
    }
    case PE_PanelMenu:
        painter->fillRect(option->rect, option->palette.base());
        drawOutline(*painter, option->rect, tint(colors().dim, 0.6F));
        break;
    case PE_PanelScrollAreaCorner:
        painter->fillRect(option->rect, option->palette.base());
        break;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange))
            drawOutline(*painter, option->rect, tint(colors().accent, 0.7F));
        break;
    case PE_IndicatorCheckBox:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        drawOutline(*painter, option->rect, tint(colors().dim, 0.7F));
        break;
    case PE_IndicatorRadioButton:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (option->state.testFlag(State_Enabled))
            drawRing(*painter, option->rect, tint(colors().dim, 0.9F));
        break;
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children))
            drawChevron(*painter, option->rect, option->state.testFlag(State_Open));
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QRect& box = option->rect;
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    if (element == CE_TabBarTabShape && tab != nullptr) {
        drawTab(*painter, *tab);
    } else if (element == CE_Header && header != nullptr) {
        drawHeader(*painter, *header);
    } else if (element == CE_HeaderEmptyArea || element == CE_ToolBar) {
        painter->fillRect(box, option->palette.window());
        drawBottomLine(*painter, box);

    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(bar->rect, bar->palette.base());
    if (bar->minimum == bar->maximum)
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(tint(colors().dim, bar->state.testFlag(State_MouseOver) ? 0.8F : 0.45F));
    painter->drawRoundedRect(subControlRect(control, bar, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), 3, 3);
    for (const SubControl end : {SC_ScrollBarSubLine, SC_ScrollBarAddLine}) {
        const QPointF centre = QRectF(subControlRect(control, bar, end, widget)).center();
        const double sign = end == SC_ScrollBarAddLine ? 1 : -1;
        const QPointF along = bar->orientation == Qt::Vertical ? QPointF(0, 2 * sign) : QPointF(2 * sign, 0);
        const QPointF across = along.transposed() * 1.6;
        painter->drawPolygon(QPolygonF({centre + along, centre - along + across, centre - along - across}));
    }
    painter->restore();
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    QSize result = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option); header && type == CT_HeaderSection)
        result.setHeight(header->fontMetrics.height() + 8);
    if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option); item && type == CT_ItemViewItem)
        result.setHeight(std::max(result.height(), rowHeight(item->font)));
    return result;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 13;
    case PM_DockWidgetSeparatorExtent:
        return 5;
    case PM_FocusFrameHMargin:
        return 4;
    case PM_ToolBarIconSize:
        return 18;
    case PM_TreeViewIndentation:
        return 16;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    if (which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton)
        return icon(Icon::Close);
    if (which == SP_TitleBarNormalButton)
        return icon(Icon::Float);
    return QProxyStyle::standardIcon(which, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_DockWidget_ButtonsHaveFrame ||
        hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

void drawChevron(QPainter& painter, const QRect& box, bool open)
{
    const QPointF centre = QRectF(box).center();
    const QPointF along = open ? QPointF(0, 1.8) : QPointF(1.8, 0);
    const QPointF across = along.transposed() * 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors().dim, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({centre - along + across, centre + along, centre - along - across}));
    painter.restore();
}

} // namespace unspool

#include "widgets/bytes/BitDiagram.h"

#include "widgets/common/Theme.h"
#include "widgets/model/ElementText.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace unspool {
namespace {

constexpr u64 kRowBits = 32;
constexpr int kMargin = 8;

/// An element if it is a structure or a page of one, else the innermost of those around it.
Element structureAround(const PacketOutline& packet, const Element& element)
{
    Element structure;
    Element above;
    for (const u32 position : packet.route(element)) {
        above = packet.child(above, position);
        if (packet.isStructure(above) || (above.isPage() && !packet.isArray(above)))
            structure = above;
    }
    return structure;
}

} // namespace

BitDiagram::BitDiagram(Inspection& inspection, QWidget* parent) : LongScrollArea(parent), m_inspection(inspection)
{
    setAccessibleName(tr("Bit diagram of the selected structure"));
    setLineHeight(2 * fontMetrics().height() + 8);
    connect(&inspection.selection, &Selection::changed, this, &BitDiagram::followSelection);
    connect(&inspection.presentation, &Presentation::encodingsChanged, this, [this] { viewport()->update(); });
}

std::vector<QRect> BitDiagram::rectsOf(const Element& element) const
{
    const auto box =
        std::find_if(m_boxes.begin(), m_boxes.end(), [&](const Box& each) { return each.element == element; });
    return box == m_boxes.end() ? std::vector<QRect>{} : rectsOf(*box);
}

void BitDiagram::followSelection(Selection::Move move)
{
    const OutlinePointer& packet = m_inspection.selection.packet();
    const Element structure = packet ? structureAround(*packet, m_inspection.selection.element()) : Element{};
    // A click in the diagram must not change what it shows.
    const bool stays = packet == m_packet && (structure == m_structure || hasFocus());
    if (!stays) {
        const u64 top = structure == m_structure ? topLine() : 0;
        m_packet = packet;
        m_structure = structure;
        m_boxes.clear();
        m_rows.clear();
        if (packet) {
            m_origin = packet->bits(structure).firstByte() * 8;
            addBoxes(structure);
        }
        std::sort(m_rows.begin(), m_rows.end());
        m_rows.erase(std::unique(m_rows.begin(), m_rows.end()), m_rows.end());
        setLines(m_rows.empty() ? 0 : m_rows.size() + 1, top);
    }
    const auto selected =
        std::find_if(m_boxes.begin(), m_boxes.end(), [this](const Box& box) { return isSelected(box); });
    if (selected != m_boxes.end() && move != Selection::Move::Refresh)
        reveal(lineOfRow(selected->first / kRowBits), false);
    viewport()->update();
}

void BitDiagram::addBoxes(const Element& structure)
{
    const u32 group = m_boxes.empty() ? 0 : m_boxes.back().group + 1;
    for (u32 i = 0; i < m_packet->childCount(structure); ++i) {
        const Element element = m_packet->child(structure, i);
        if (m_packet->startsOpen(element, structure)) {
            addBoxes(element);
            continue;
        }
        const BitRange bits = m_packet->bits(element);
        if (bits.count == 0 || bits.first < m_origin)
            continue;
        m_boxes.push_back({element, bits.first - m_origin, bits.first + bits.count - m_origin, group});
        const u64 first = m_boxes.back().first / kRowBits;
        const u64 last = (m_boxes.back().end - 1) / kRowBits;
        m_rows.insert(m_rows.end(), {first, std::min(first + 1, last), last});
    }
}

/// The first line is the ruler's.
u64 BitDiagram::lineOfRow(u64 row) const
{
    return static_cast<u64>(std::lower_bound(m_rows.begin(), m_rows.end(), row) - m_rows.begin()) + 1;
}

int BitDiagram::xOf(u64 bit) const
{
    const int left = kMargin + 5 * fontMetrics().horizontalAdvance('0');
    return left + static_cast<int>(bit) * (viewport()->width() - left - kMargin) / static_cast<int>(kRowBits);
}

std::vector<QRect> BitDiagram::rectsOf(const Box& box) const
{
    std::vector<QRect> rects;
    const u64 last = std::min(lineOfRow((box.end - 1) / kRowBits), topLine() + pageLines());
    for (u64 line = std::max(lineOfRow(box.first / kRowBits), topLine()); line <= last; ++line) {
        const u64 start = m_rows[line - 1] * kRowBits;
        const int left = xOf(std::max(box.first, start) - start);
        const int right = xOf(std::min(box.end, start + kRowBits) - start);
        rects.emplace_back(left, static_cast<int>(line - topLine()) * lineHeight(), right - left, lineHeight());
    }
    return rects;
}

const BitDiagram::Box* BitDiagram::boxAt(const QPoint& position) const
{
    for (auto box = m_boxes.rbegin(); box != m_boxes.rend(); ++box) {
        for (const QRect& rect : rectsOf(*box)) {
            if (rect.contains(position))
                return &*box;
        }
    }
    return nullptr;
}

bool BitDiagram::isSelected(const Box& box) const
{
    const Element& selected = m_inspection.selection.element();
    if (selected.isPacket() || box.element.isPage())
        return selected == box.element;
    return selected.entry == box.element.entry || m_packet->tree().parent(selected.entry) == box.element.entry;
}

void BitDiagram::mousePressEvent(QMouseEvent* event)
{
    setFocus(Qt::MouseFocusReason);
    if (const Box* box = boxAt(event->pos()))
        m_inspection.selection.selectElement(m_packet->row(), box->element, Selection::Move::Step);
    else
        event->ignore();
}

void BitDiagram::keyPressEvent(QKeyEvent* event)
{
    if (m_boxes.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        LongScrollArea::keyPressEvent(event);
        return;
    }
    const auto count = std::ssize(m_boxes);
    const auto current =
        std::find_if(m_boxes.begin(), m_boxes.end(), [this](const Box& box) { return isSelected(box); }) -
        m_boxes.begin();
    const auto next = current == count ? 0 : current + (event->key() == Qt::Key_Left ? -1 : 1);
    if (next >= 0 && next < count)
        m_inspection.selection.selectElement(m_packet->row(), m_boxes[next].element, Selection::Move::Step);
}

bool BitDiagram::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return LongScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Box* box = boxAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       box != nullptr ? ElementText(*m_packet, box->element, m_inspection.presentation).toolTip() : "",
                       this);
    return true;
}

void BitDiagram::paintEvent(QPaintEvent* /*event*/)
{
    if (m_boxes.empty()) {
        paintPlaceholder(tr("Select a packet or a structure to see its bits."));
        return;
    }
    QPainter painter(viewport());
    paintRuler(painter);
    for (const Box& box : m_boxes)
        paintBox(painter, box);
}

void BitDiagram::paintRuler(QPainter& painter) const
{
    const int textHeight = fontMetrics().height();
    if (topLine() == 0) {
        const QString type = ElementText(*m_packet, m_structure, m_inspection.presentation).type();
        painter.drawText(QRect(kMargin, 2, viewport()->width(), textHeight), Qt::AlignLeft,
                         m_structure.isPacket() || m_structure.isPage()
                             ? m_packet->name(m_structure)
                             : tr("%1: %2").arg(m_packet->path(m_structure), type));
        painter.setPen(colors().dim);
        if (std::all_of(m_boxes.begin(), m_boxes.end(),
                        [this](const Box& box) { return m_packet->node(box.element).member->format.lsbFirst; })) {
            painter.drawText(QRect(0, 2, viewport()->width() - kMargin, textHeight), Qt::AlignRight,
                             tr("least significant bit first"));
        }
        for (u64 bit = 0; bit <= kRowBits; ++bit) {
            const int length = bit % 8 == 0 ? textHeight : 4;
            painter.fillRect(xOf(bit), lineHeight() - length, 1, length, colors().line);
            if (bit % 8 == 0 && bit < kRowBits)
                painter.drawText(xOf(bit) + 4, lineHeight() - 6, QString::number(bit));
        }
    }
    painter.setPen(colors().dim);
    const u64 firstByte = m_origin / 8 - valueOf(m_packet->row().offset);
    for (u64 line = std::max<u64>(topLine(), 1); line < std::min(lineCount(), topLine() + pageLines() + 1); ++line) {
        const QRect label(0, static_cast<int>(line - topLine()) * lineHeight(), xOf(0) - 6, lineHeight());
        painter.drawText(label, Qt::AlignRight | Qt::AlignVCenter, QString::number(firstByte + m_rows[line - 1] * 4));
        if (line > 1 && m_rows[line - 1] > m_rows[line - 2] + 1)
            painter.drawText(label.translated(0, -lineHeight() / 2), Qt::AlignRight | Qt::AlignVCenter, "⋮");
    }
}

void BitDiagram::paintBox(QPainter& painter, const Box& box) const
{
    const std::vector<QRect> rects = rectsOf(box);
    if (rects.empty())
        return;
    const QColor color = kindColor(box.group + 1);
    for (const QRect& rect : rects) {
        painter.setPen(tint(color, 0.8F));
        painter.setBrush(isSelected(box) ? palette().color(QPalette::Highlight) : tint(color, 0.14F));
        painter.drawRect(rect.adjusted(1, 1, -2, -2));
    }
    const ElementText text(*m_packet, box.element, m_inspection.presentation);
    const auto widest = std::max_element(rects.begin(), rects.end(),
                                         [](const QRect& a, const QRect& b) { return a.width() < b.width(); });
    const auto draw = [&](const QRect& rect, const QString& words, Qt::Alignment edge, const QColor& pen) {
        const QRect inside = rect.adjusted(3, 3, -3, -4);
        painter.setPen(pen);
        painter.drawText(
            inside, Qt::AlignHCenter | edge,
            fontMetrics().elidedText(words, edge == Qt::AlignTop ? Qt::ElideMiddle : Qt::ElideRight, inside.width()));
    };
    for (const QRect& rect : rects)
        draw(rect, m_packet->name(box.element), Qt::AlignTop, colors().dim);
    const bool isFlag = box.end - box.first == 1 && fontMetrics().horizontalAdvance(text.value()) > widest->width() - 6;
    draw(*widest, isFlag ? text.raw() : text.value(), Qt::AlignBottom,
         text.alertColor().isValid() ? text.alertColor() : palette().color(QPalette::Text));
}

} // namespace unspool

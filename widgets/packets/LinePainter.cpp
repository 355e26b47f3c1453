#include "widgets/packets/LinePainter.h"

#include "widgets/common/FlatStyle.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Theme.h"
#include "widgets/model/KindColors.h"

#include <QHeaderView>

#include <algorithm>

namespace unspool {

LinePainter::LinePainter(QWidget& viewport, const Source& source)
    : m_viewport(viewport), m_source(source), m_painter(&viewport)
{
    if (const auto& index = source.inspection.store.index())
        m_kindColors = kindColors(*index);
}

void LinePainter::paint(u64 number, const QRect& box, bool selected)
{
    const PacketLines::Line line = m_source.lines.at(number);
    const QPalette& palette = m_viewport.palette();
    const SelectedRows& rows = m_source.inspection.selectedRows;
    const bool several = rows.count() > 0;
    if (several ? rows.contains(m_source.lines.positionOf(line)) : selected)
        m_painter.fillRect(box, tint(palette.color(QPalette::Highlight), m_viewport.hasFocus() ? 1.0F : 0.7F));
    else if (line.depth == 0 && (line.row.isGap || line.row.problems != 0))
        m_painter.fillRect(box, tint(line.row.isGap ? colors().gap : colors().problem, 0.13F));
    else if (line.depth == 0 && (line.open || number % 2 == 1))
        m_painter.fillRect(box, line.open ? palette.window() : palette.alternateBase());

    const QHeaderView& header = m_source.header;
    for (int column = std::max(0, header.logicalIndexAt(0)); column < header.count(); ++column) {
        if (header.isSectionHidden(column))
            continue;
        const QRect cell(header.sectionViewportPosition(column), box.top(), header.sectionSize(column), box.height());
        if (cell.left() > box.right())
            return;
        const QRect room = paintDecoration(line, column, cell);
        ListColumns::Cell content = m_source.columns.cell(line, column);
        // A channel's name ends with what says most: its destination, or its innermost carrier's part.
        if (column == ListColumns::ChannelColumn)
            content.text = m_painter.fontMetrics().elidedText(content.text, Qt::ElideLeft, room.width());
        paintText(room, ListColumns::alignment(column), content);
    }
    const QRect rest = box.adjusted(header.length() - header.offset() + kCellMargin, 0, -kCellMargin, 0);
    if (!m_source.isTable && rest.width() > 4 * kIndent)
        paintText(rest, Qt::AlignVCenter, {m_source.columns.preview(line), colors().dim});
}

QRect LinePainter::chevronRect(const QRect& cell, int depth)
{
    return {cell.left() + depth * kIndent, cell.top(), kIndent + kCellMargin, cell.height()};
}

/// Returns what is left of a cell for its text.
QRect LinePainter::paintDecoration(const PacketLines::Line& line, int column, QRect box)
{
    const QRect chevron = chevronRect(box, line.depth);
    box.adjust(kCellMargin, 0, -kCellMargin, 0);
    const auto takeRight = [&box] {
        box.setRight(box.right() - kIndent);
        return QRect(box.right() + 3, box.top(), kIndent - 2, box.height());
    };
    if (column == ListColumns::NumberColumn) {
        if (m_source.lines.canOpen(line) && chevron.right() < box.right())
            drawChevron(m_painter, chevron, line.open);
        if (!m_source.isTable)
            box.setLeft(chevron.right());
        const OutlinePointer& pinned = m_source.inspection.selection.pinned();
        if (line.depth == 0 && m_source.inspection.bookmarks.find(line.row.offset, line.row.length))
            icon(Icon::Bookmark).paint(&m_painter, takeRight());
        if (line.depth == 0 && pinned && pinned->row().offset == line.row.offset)
            icon(Icon::Pin).paint(&m_painter, takeRight());
    } else if (column == ListColumns::KindColumn && line.depth == 0) {
        swatch(line.row.isGap ? colors().gap : m_kindColors.at(line.row.kind))
            .paint(&m_painter, {box.left() - 3, box.top(), kIndent, box.height()});
        box.setLeft(box.left() + kIndent);
    }
    return box;
}

void LinePainter::paintText(const QRect& box, Qt::Alignment alignment, const ListColumns::Cell& cell)
{
    if (cell.text.isEmpty())
        return;
    m_painter.setPen(cell.color.isValid() ? cell.color : m_viewport.palette().color(QPalette::Text));
    // Laying out text is most of the cost of a jump, so what cannot fit is cut off before it is measured.
    const QFontMetrics metrics = m_painter.fontMetrics();
    const QString text = cell.text.left(box.width() / std::max(1, metrics.horizontalAdvance(' ')) + 8);
    const bool surelyFits = text.size() * metrics.height() <= box.width();
    m_painter.drawText(box, alignment.toInt() | Qt::TextSingleLine,
                       surelyFits ? text : metrics.elidedText(text, Qt::ElideRight, box.width()));
}

} // namespace unspool

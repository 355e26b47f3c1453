#include "widgets/packets/PacketView.h"

#include "decoder/platform/Stream.h"
#include "widgets/common/Theme.h"
#include "widgets/model/OccurrenceRows.h"
#include "widgets/model/RowNumbers.h"
#include "widgets/packets/LinePainter.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

using Move = Selection::Move;

/// Above and below those in sight, so that their terms are there after a turn of the wheel.
constexpr i64 kPreparedLines = 9;

} // namespace

PacketView::PacketView(Inspection& inspection, QWidget* parent)
    : LongScrollArea(parent), m_inspection(inspection), m_lines(inspection.store), m_columns(inspection, m_lines),
      m_header(new ListHeader(*this, inspection, m_lines, m_columns))
{
    setAccessibleName(tr("Packets"));
    setLineHeight(rowHeight(font()));
    setViewportMargins(0, m_header->sizeHint().height(), 0, 0);

    const auto repaint = [this] { viewport()->update(); };
    connect(&inspection.store, &PacketStore::changed, this, &PacketView::followStore);
    connect(&inspection.store, &PacketStore::packetRead, this, [this] {
        if (m_lines.takeReadPackets())
            updateLines();
        viewport()->update();
    });
    connect(&inspection.termValues, &TermValues::arrived, this, repaint);
    connect(&inspection.selection, &Selection::changed, this, &PacketView::followSelection);
    connect(&inspection.selection, &Selection::pinChanged, this, repaint);
    connect(&inspection.bookmarks, &BookmarkModel::edited, this, repaint);
    connect(&inspection.listing, &Listing::changed, this, &PacketView::followListing);
    connect(&inspection.selectedRows, &SelectedRows::changed, this, repaint);
    connect(&inspection.presentation, &Presentation::columnsChanged, this, [this] {
        m_pointedColumn.reset();
        m_header->updateColumns();
        m_header->dropSortWithoutColumn();
    });
    connect(&inspection.presentation, &Presentation::rowsChanged, this, [this] {
        if (!m_inspection.presentation.choices().rows.isEmpty())
            showKind({});
        horizontalScrollBar()->setValue(0);
        emit kindChanged();
    });
    connect(m_header, &ListHeader::widthChanged, this, &PacketView::updateWidth);
    connect(this, &LongScrollArea::scrolled, this, &PacketView::rememberTop);
    connect(this, &LongScrollArea::scrolled, m_header, &ListHeader::growForElements);
}

void PacketView::showKind(const QString& name)
{
    if (name == kindName())
        return;
    m_pointedColumn.reset();
    if (!name.isEmpty())
        m_inspection.presentation.setRows({});
    m_inspection.listing.setKindName(name);
    horizontalScrollBar()->setValue(0);
    m_header->updateColumns();
    m_header->dropSortWithoutColumn();
    emit kindChanged();
}

void PacketView::showAllPackets()
{
    showKind({});
    m_inspection.presentation.setRows({});
}

void PacketView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void PacketView::expandSelected()
{
    if (const auto current = currentLine())
        setOpen(m_lines.at(*current), true);
}

void PacketView::collapseAll()
{
    m_lines.collapseAll();
    updateLines();
}

QRect PacketView::cellRect(u64 line, int column) const
{
    return {m_header->sectionViewportPosition(column), static_cast<int>(line - topLine()) * lineHeight(),
            m_header->sectionSize(column), lineHeight()};
}

std::pair<ByteOffset, ByteOffset> PacketView::visibleBytes() const
{
    if (lineCount() == 0)
        return {};
    const u64 lines = m_inspection.listing.isSorted() ? 0 : pageLines();
    const StreamRow last = m_lines.at(moved(topLine(), static_cast<i64>(lines))).row;
    return {m_topOffset, ByteOffset{valueOf(last.offset) + last.length}};
}

bool PacketView::pointAt(const QPoint& position)
{
    const u64 number = lineAt(position.y());
    if (number >= lineCount())
        return false;
    const Line line = m_lines.at(number);
    const int column = m_header->logicalIndexAt(position.x());
    takeOccurrence(number);
    m_inspection.selection.selectElement(line.row, m_columns.elementAt(line, column).value_or(line.element),
                                         Move::Jump);
    m_pointedColumn = column < 0 ? std::nullopt : std::optional(column);
    emit pointed();
    return true;
}

void PacketView::updateWidth()
{
    const QRect box = viewport()->geometry();
    const int height = m_header->sizeHint().height();
    m_header->setGeometry(box.left(), box.top() - height, box.width(), height);
    horizontalScrollBar()->setRange(0, std::max(0, m_header->length() - box.width()));
    horizontalScrollBar()->setPageStep(box.width());
    viewport()->update();
}

void PacketView::followStore(PacketStore::Change change)
{
    const auto& stream = m_inspection.store.stream();
    const u64 earlierSize = std::exchange(m_streamSize, stream ? stream->size() : 0);
    const bool followsEnd =
        m_streamSize > earlierSize && lineCount() > 0 && isAtEnd() && !m_inspection.listing.isSorted();
    if (change == PacketStore::Change::Replaced) {
        m_lines.collapseAll();
        m_topOffset = {};
        m_topBranch = 0;
        m_missedOffset.reset();
    }
    if (!m_inspection.listing.isPending())
        m_shown = m_inspection.listing.shown();
    if (change == PacketStore::Change::Grown)
        updateLines();
    else
        updateRows();
    if (followsEnd)
        setTopLine(lineCount());
    if (change != PacketStore::Change::Grown || !m_header->isFitted() || m_inspection.store.index()->complete)
        m_header->updateColumns();
    emit kindChanged();
}

void PacketView::followSelection(Move move)
{
    viewport()->update();
    const OutlinePointer& packet = m_inspection.selection.packet();
    findOccurrence();
    if (move == Move::Refresh || !packet)
        return;
    m_pointedColumn.reset();
    if (std::exchange(m_selectedOffset, packet->row().offset) != packet->row().offset) {
        m_missedOffset.reset();
        if (!m_extending)
            m_inspection.selectedRows.clear();
    }
    if (const auto kind = m_inspection.listing.kind(); kind && (packet->row().isGap || packet->row().kind != *kind))
        showKind({});
    const std::optional<u64> current = currentLine();
    if (!current) {
        if (lineCount() > 0 && !m_inspection.listing.isSorted())
            reveal(moved(m_lines.lineOf(packet->row()), 0), true);
        return;
    }
    reveal(*current, move == Move::Jump);

    const Line line = m_lines.at(*current);
    QStringList spoken;
    for (int column = 0; column < ListColumns::FixedCount; ++column)
        spoken << m_columns.cell(line, column).text;
    setAccessibleDescription(spoken.join(' '));
}

void PacketView::followListing()
{
    const Listing& listing = m_inspection.listing;
    if (listing.isPending()) {
        updateRows();
        return;
    }
    const bool wasAtEnd = topLine() > 0 && isAtEnd();
    const auto before = currentLine();
    const bool wasInSight = before && *before >= topLine() && *before < topLine() + pageLines();
    const auto lineInSight = wasInSight ? std::optional(*before - topLine()) : std::nullopt;
    const Listing::Question earlier = std::exchange(m_shown, listing.shown());
    updateRows();
    if (m_shown == earlier) {
        if (wasAtEnd && !listing.isSorted())
            setTopLine(lineCount());
    } else if (m_shown.kind != earlier.kind || (m_shown.structure != earlier.structure && !m_each)) {
        if (const auto current = currentLine())
            reveal(*current, true);
        else if (lineCount() > 0 && !m_shown.kind.isEmpty())
            selectLine(topLine(), Move::Jump);
    } else {
        keepSelectionListed(lineInSight);
        if (listing.isSorted())
            setTopLine(0);
    }
    if (!m_header->isFitted())
        m_header->updateColumns();
    emit kindChanged();
}

/// Where the filter hides the selected packet, the next listed one stands in until a later filter lets it through.
void PacketView::keepSelectionListed(std::optional<u64> lineInSight)
{
    const OutlinePointer selected = m_inspection.selection.packet();
    if (!selected || lineCount() == 0)
        return;
    if (const OccurrenceRows* occurrences = m_lines.rows().asOccurrences()) {
        const u64 near = m_occurrence ? occurrences->positionOfNumber(*m_occurrence) : m_lines.lineOf(selected->row());
        selectLine(std::min(near, lineCount() - 1), Move::Step);
        return;
    }
    const StreamRow wanted =
        m_inspection.store.rowAt(m_missedOffset.value_or(selected->row().offset)).value_or(selected->row());
    const RowList& rows = m_lines.rows();
    const StreamRow row = rows.holds(wanted) ? wanted : rows.at(std::min(rows.positionOf(wanted), rows.count() - 1));
    if (row.offset != selected->row().offset)
        m_inspection.selection.selectRow(row, Move::Step);
    m_missedOffset = row.offset == wanted.offset ? std::nullopt : std::optional(wanted.offset);
    const u64 line = currentLine().value_or(0);
    if (lineInSight)
        setTopLine(line - std::min(line, *lineInSight));
    else
        reveal(line, true);
}

void PacketView::updateRows()
{
    m_lines.setRows(m_inspection.listing.rows(), !isTable());
    const std::shared_ptr<const StructureRows> before = std::exchange(m_each, m_inspection.listing.occurrences());
    const bool isSameTable = m_each && before ? m_each->isSameAs(*before) : m_each == before;
    m_inspection.termValues.setOccurrences(m_each);
    if (!isSameTable) {
        m_occurrence.reset();
        m_pointedColumn.reset();
        m_topBranch = 0;
    }
    findOccurrence();
    updateLines();
    if (!isSameTable)
        m_header->updateColumns();
}

void PacketView::updateLines()
{
    const auto row = m_inspection.store.rowAt(m_topOffset);
    const u64 top = row ? m_lines.lineOf(*row) + (m_lines.isExpanded(*row) || m_each ? m_topBranch : 0) : topLine();
    m_header->followLines();
    setLines(m_lines.count(), top);
    m_header->growForElements();
}

void PacketView::rememberTop()
{
    if (lineCount() == 0)
        return;
    const Line top = m_lines.at(topLine());
    m_topOffset = top.row.offset;
    m_topBranch = m_each ? topLine() - std::min(topLine(), m_lines.lineOf(top.row)) : topLine() - top.rowLine;
}

bool PacketView::isTable() const
{
    return !kindName().isEmpty() || m_inspection.listing.occurrences();
}

void PacketView::findOccurrence()
{
    const Selection& selection = m_inspection.selection;
    const bool stays = m_each && m_occurrence && *m_occurrence < m_each->count() &&
                       m_each->placeOf(*m_occurrence).packet == selection.packetNumber() &&
                       !occurrenceAround(*selection.packet(), *m_each, selection.element());
    if (!stays)
        m_occurrence = m_each && m_inspection.filter.occurrences() ? selectedRowNumber(m_inspection) : std::nullopt;
}

void PacketView::takeOccurrence(u64 line)
{
    if (const OccurrenceRows* rows = m_lines.rows().asOccurrences())
        m_occurrence = rows->numberAt(line);
}

std::optional<u64> PacketView::currentLine() const
{
    if (const OccurrenceRows* rows = m_lines.rows().asOccurrences()) {
        const bool isListed = m_occurrence && rows->holdsNumber(*m_occurrence);
        return isListed ? std::optional(rows->positionOfNumber(*m_occurrence)) : std::nullopt;
    }
    const OutlinePointer& packet = m_inspection.selection.packet();
    if (!packet || !m_lines.rows().holds(packet->row()))
        return std::nullopt;
    return m_lines.lineOf(packet->row(), m_inspection.selection.element());
}

void PacketView::selectLine(u64 number, Move move)
{
    const Line line = m_lines.at(number);
    takeOccurrence(number);
    if (m_each)
        selectRowNumber(m_inspection, m_occurrence.value_or(0), move);
    else if (m_lines.isExpanded(line.row))
        m_inspection.selection.selectElement(line.row, line.element, move);
    else
        m_inspection.selection.selectRow(line.row, move);
}

/// Shift selects all rows up to the line, and Ctrl adds the line's row or takes it out.
void PacketView::moveTo(u64 line, Move move, Qt::KeyboardModifiers modifiers)
{
    const std::optional<u64> before = currentLine();
    const auto current = before ? std::optional(m_lines.positionOf(m_lines.at(*before))) : std::nullopt;
    const u64 position = m_lines.positionOf(m_lines.at(line));
    if (modifiers.testFlag(Qt::ShiftModifier))
        m_inspection.selectedRows.extend(current.value_or(position), position, modifiers.testFlag(Qt::ControlModifier));
    else if (modifiers.testFlag(Qt::ControlModifier))
        m_inspection.selectedRows.toggle(current, position);
    else
        m_inspection.selectedRows.clear();
    const QScopedValueRollback guard(m_extending, true);
    selectLine(line, move);
}

void PacketView::setOpen(const Line& line, bool open)
{
    m_lines.setOpen(line, open);
    updateLines();
    m_inspection.selection.selectElement(line.row, line.element, Move::Step);
}

void PacketView::stepSideways(u64 current, bool right)
{
    const Line line = m_lines.at(current);
    if (isTable()) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + (right ? 1 : -1) * viewport()->width() / 4);
    } else if (m_lines.canOpen(line) && line.open != right) {
        setOpen(line, right);
    } else if (right && line.open) {
        selectLine(moved(current, 1), Move::Step);
    } else if (!right && line.depth > 0) {
        while (m_lines.at(current).depth >= line.depth)
            --current;
        selectLine(current, Move::Step);
    }
}

QString PacketView::placeholder() const
{
    const Listing& listing = m_inspection.listing;
    if (m_inspection.store.rowCount() == 0)
        return m_placeholder;
    if (!listing.question().structure.isEmpty()) {
        return listing.isPending()        ? tr("Finding the rows…")
               : m_shown.filter.isEmpty() ? tr("No packet holds this structure.")
                                          : tr("No row matches the filter.");
    }
    if (listing.isPending())
        return listing.question().filter.isEmpty() ? tr("Sorting…") : tr("Filtering…");
    if (!m_shown.filter.isEmpty())
        return kindName().isEmpty() ? tr("No packet matches the filter.")
                                    : tr("No packet of this kind matches the filter.");
    return kindName().isEmpty() ? m_placeholder : tr("The stream has no packets of this kind.");
}

void PacketView::resizeEvent(QResizeEvent* event)
{
    const std::optional<u64> current =
        event->size().height() < event->oldSize().height() ? currentLine() : std::nullopt;
    const bool wasInSight = current && *current >= topLine() && *current < lineAt(event->oldSize().height());
    LongScrollArea::resizeEvent(event);
    if (wasInSight)
        reveal(*current, false);
    updateWidth();
    m_header->fitColumnsInSight();
}

void PacketView::scrollContentsBy(int dx, int dy)
{
    m_header->setOffset(horizontalScrollBar()->value());
    LongScrollArea::scrollContentsBy(dx, dy);
    if (dx != 0)
        m_header->fitColumnsInSight();
}

void PacketView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape && isTable()) {
        showAllPackets();
        return;
    }
    if (lineCount() == 0) {
        event->ignore();
        return;
    }
    // A packet that the filter hides lies between two lines.
    const OutlinePointer& selected = m_inspection.selection.packet();
    const bool hidden = selected && !currentLine();
    const u64 place = hidden ? m_lines.lineOf(selected->row()) : currentLine().value_or(topLine());
    const u64 current = moved(place, 0);
    const auto page = static_cast<i64>(pageLines());
    const Qt::KeyboardModifiers shift = event->modifiers() & Qt::ShiftModifier;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveTo(moved(place, key == Qt::Key_Up ? -1 : hidden ? 0 : 1), Move::Step, shift);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        setTopLine(moved(topLine(), key == Qt::Key_PageUp ? -page : page));
        moveTo(moved(current, key == Qt::Key_PageUp ? -page : page), Move::Step, shift);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        moveTo(key == Qt::Key_Home ? 0 : lineCount() - 1, Move::Jump, shift);
    } else if (event->matches(QKeySequence::SelectAll)) {
        m_inspection.selectedRows.clear();
        m_inspection.selectedRows.extend(0, m_lines.rows().count() - 1, false);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        stepSideways(current, key == Qt::Key_Right);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        const Line line = m_lines.at(current);
        setOpen(line, !line.open);
    } else {
        event->ignore();
    }
}

void PacketView::mousePressEvent(QMouseEvent* event)
{
    const u64 number = lineAt(event->pos().y());
    if (number >= lineCount() || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)) {
        event->ignore();
        return;
    }
    const Line line = m_lines.at(number);
    const QRect chevron = LinePainter::chevronRect(cellRect(number, ListColumns::NumberColumn), line.depth);
    if (event->button() == Qt::LeftButton && m_lines.canOpen(line) && chevron.contains(event->pos())) {
        setOpen(line, !line.open);
        return;
    }
    const QPoint position = event->pos();
    const int column = m_header->logicalIndexAt(position.x());
    if (event->button() == Qt::RightButton) {
        const QScopedValueRollback guard(m_extending, m_inspection.selectedRows.contains(m_lines.positionOf(line)));
        pointAt(position);
        return;
    }
    reveal(number, false);
    const auto element = line.open ? std::nullopt : m_columns.elementAt(line, column);
    if (event->modifiers() == Qt::NoModifier && element && *element != line.element) {
        m_inspection.selectedRows.clear();
        takeOccurrence(number);
        m_inspection.selection.selectElement(line.row, *element, Move::Jump);
    } else {
        moveTo(number, Move::Jump, event->modifiers());
    }
    m_pointedColumn = column < 0 ? std::nullopt : std::optional(column);
    emit pointed();
}

void PacketView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const u64 number = lineAt(event->pos().y());
    if (number >= lineCount() || event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    if (const Line line = m_lines.at(number); m_lines.canOpen(line))
        setOpen(line, !line.open);
}

bool PacketView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return LongScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const u64 number = lineAt(help->pos().y());
    const int column = m_header->logicalIndexAt(help->pos().x());
    QToolTip::showText(help->globalPos(), number < lineCount() ? m_columns.toolTip(m_lines.at(number), column) : "",
                       this);
    return true;
}

void PacketView::paintEvent(QPaintEvent* /*event*/)
{
    if (lineCount() == 0) {
        paintPlaceholder(placeholder());
        return;
    }
    LinePainter painter(*viewport(), {m_inspection, m_lines, m_columns, *m_header, isTable()});
    if (!m_inspection.presentation.choices().terms.isEmpty() || m_inspection.store.clock() != nullptr) {
        const u64 last = moved(topLine() + pageLines(), kPreparedLines);
        for (u64 line = moved(topLine(), -kPreparedLines); line <= last; ++line)
            m_columns.prepare(m_lines.at(line));
    }
    const auto current = currentLine();
    for (u64 line = topLine(); line < std::min(lineCount(), topLine() + pageLines() + 1); ++line)
        painter.paint(line, {0, cellRect(line, 0).top(), viewport()->width(), lineHeight()}, line == current);
}

} // namespace unspool

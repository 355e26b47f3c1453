#include "widgets/packets/PacketView.h"

#include "decoder/platform/Stream.h"
#include "widgets/common/FlatStyle.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace unspool {
namespace {

using Move = Selection::Move;

constexpr int kIndent = 16;
constexpr int kCellMargin = 6;
constexpr int kWidestDigits = 36;
/// Only so many columns are fitted to their values, since each costs a look at the visible packets.
constexpr int kFittedColumns = 48;

} // namespace

PacketView::PacketView(Inspection& inspection, QWidget* parent)
    : LongScrollArea(parent), m_inspection(inspection), m_lines(inspection.store), m_columns(inspection),
      m_header(new QHeaderView(Qt::Horizontal, this))
{
    setAccessibleName(tr("Packets"));
    setLineHeight(rowHeight(font()));
    setUpHeader();

    const auto repaint = [this] { viewport()->update(); };
    connect(&inspection.store, &PacketStore::changed, this, &PacketView::followStore);
    connect(&inspection.selection, &Selection::changed, this, &PacketView::followSelection);
    connect(&inspection.selection, &Selection::pinChanged, this, repaint);
    connect(&inspection.bookmarks, &BookmarkModel::edited, this, repaint);
    connect(&inspection.presentation, &Presentation::encodingsChanged, this, repaint);
    connect(&inspection.presentation, &Presentation::columnsChanged, this, &PacketView::updateColumns);
    connect(this, &LongScrollArea::scrolled, this, &PacketView::rememberTop);
}

void PacketView::showKind(const QString& name)
{
    if (name == m_kindName)
        return;
    m_kindName = name;
    updateRows();
    const OutlinePointer& selected = m_inspection.selection.packet();
    if (selected && m_lines.rows().holds(selected->row()))
        reveal(m_lines.lineOf(selected->row()), true);
    else if (lineCount() > 0)
        selectLine(topLine(), Move::Jump);
    horizontalScrollBar()->setValue(0);
    updateColumns();
    emit kindChanged();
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
    const StreamRow last = m_lines.at(moved(topLine(), static_cast<i64>(pageLines()))).row;
    return {m_topOffset, ByteOffset{valueOf(last.offset) + last.length}};
}

void PacketView::setUpHeader()
{
    m_header->setModel(&m_columns);
    m_header->setAccessibleName(tr("Columns"));
    m_header->setTextElideMode(Qt::ElideLeft);
    m_header->setContextMenuPolicy(Qt::CustomContextMenu);
    const int digit = fontMetrics().horizontalAdvance('0');
    int column = 0;
    for (const int digits : {18, 21, 13, 12, 13})
        m_header->resizeSection(column++, digits * digit + 2 * kCellMargin);
    setViewportMargins(0, m_header->sizeHint().height(), 0, 0);
    connect(m_header, &QHeaderView::sectionResized, this, &PacketView::updateWidth);
    connect(m_header, &QHeaderView::sectionHandleDoubleClicked, this, &PacketView::fitColumn);
    connect(m_header, &QWidget::customContextMenuRequested, this, &PacketView::showHeaderMenu);
}

void PacketView::showHeaderMenu(const QPoint& position)
{
    const int column = m_header->logicalIndexAt(position);
    if (column < 0)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Fit to Contents"), this, [this, column] { fitColumn(column); });
    if (const ElementColumn* element = m_columns.element(column); element != nullptr && m_kindName.isEmpty()) {
        menu->addAction(tr("&Remove Column"), this,
                        [this, path = element->path] { m_inspection.presentation.toggleColumn(path); });
    }
    menu->popup(m_header->mapToGlobal(position));
}

void PacketView::updateColumns()
{
    const auto shownKind = kind();
    const auto& index = m_inspection.store.index();
    std::vector<ElementColumn> elements;
    if (shownKind) {
        elements = columnsOfKind(*index->layout, *shownKind);
    } else {
        for (const QString& path : m_inspection.presentation.choices().columns)
            elements.push_back({path, path.section('.', -1)});
    }
    int firstNew = ListColumns::FixedCount;
    while (m_columnsFitted && m_columns.element(firstNew) != nullptr &&
           firstNew - ListColumns::FixedCount < std::ssize(elements) &&
           *m_columns.element(firstNew) == elements[firstNew - ListColumns::FixedCount])
        ++firstNew;
    m_columns.setElements(std::move(elements));
    m_header->setSectionHidden(ListColumns::KindColumn, shownKind.has_value());
    m_header->setSectionHidden(ListColumns::ProblemsColumn, shownKind && index->marked == 0);
    {
        const QSignalBlocker blocker(m_header);
        for (int column = firstNew; column < m_columns.columnCount(); ++column)
            fitColumn(column);
    }
    m_columnsFitted = lineCount() > 0;
    updateWidth();
}

void PacketView::fitColumn(int column)
{
    if (column >= m_columns.columnCount())
        return;
    const QFontMetrics metrics = fontMetrics();
    const int digit = metrics.horizontalAdvance('0');
    int width = metrics.horizontalAdvance(m_columns.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    const bool measured = column < kFittedColumns || !m_header->signalsBlocked();
    for (u64 i = topLine(); measured && i < std::min(lineCount(), topLine() + pageLines()); ++i) {
        const Line line = m_lines.at(i);
        const int decoration = column <= ListColumns::KindColumn ? (line.depth + 1) * kIndent : 0;
        const int text = metrics.horizontalAdvance(m_columns.cell(line, column).text);
        width = std::max(width, std::min(text, kWidestDigits * digit) + decoration);
    }
    m_header->resizeSection(column, std::max(width, measured ? 0 : 12 * digit) + digit + 2 * kCellMargin);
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
    const bool followsEnd = m_streamSize > earlierSize && lineCount() > 0 && isAtEnd();
    if (change == PacketStore::Change::Replaced) {
        m_lines.collapseAll();
        m_topOffset = {};
        m_topBranch = 0;
    }
    if (!kind())
        m_kindName.clear();
    if (change == PacketStore::Change::Grown)
        updateLines();
    else
        updateRows();
    if (followsEnd)
        setTopLine(lineCount());
    if (change != PacketStore::Change::Grown || !m_columnsFitted || m_inspection.store.index()->complete)
        updateColumns();
    emit kindChanged();
}

void PacketView::followSelection(Move move)
{
    viewport()->update();
    const OutlinePointer& packet = m_inspection.selection.packet();
    if (move == Move::Refresh || !packet)
        return;
    if (!m_lines.rows().holds(packet->row()))
        showKind({});
    const u64 current = m_lines.lineOf(packet->row(), m_inspection.selection.element());
    reveal(current, move == Move::Jump);

    const Line line = m_lines.at(current);
    QStringList spoken;
    for (int column = 0; column < ListColumns::FixedCount; ++column)
        spoken << m_columns.cell(line, column).text;
    setAccessibleDescription(spoken.join(' '));
}

std::optional<u32> PacketView::kind() const
{
    if (m_kindName.isEmpty() || !m_inspection.store.index())
        return std::nullopt;
    const auto& kinds = m_inspection.store.index()->layout->kinds;
    const auto found = std::find(kinds.begin(), kinds.end(), m_kindName.toStdString());
    return found == kinds.end() ? std::nullopt : std::optional(static_cast<u32>(found - kinds.begin()));
}

void PacketView::updateRows()
{
    if (const auto shown = kind())
        m_lines.setRows(std::make_unique<KindRows>(m_inspection.store, *shown), false);
    else
        m_lines.setRows(std::make_unique<AllRows>(m_inspection.store), true);
    updateLines();
}

void PacketView::updateLines()
{
    const auto row = m_inspection.store.rowAt(m_topOffset);
    const u64 top = row ? m_lines.lineOf(*row) + (m_lines.isExpanded(*row) ? m_topBranch : 0) : topLine();
    m_columns.setDescribesElements(m_lines.hasExpanded());
    setLines(m_lines.count(), top);
}

void PacketView::rememberTop()
{
    if (lineCount() == 0)
        return;
    const Line top = m_lines.at(topLine());
    m_topOffset = top.row.offset;
    m_topBranch = topLine() - top.rowLine;
}

std::optional<u64> PacketView::currentLine() const
{
    const OutlinePointer& packet = m_inspection.selection.packet();
    if (!packet || !m_lines.rows().holds(packet->row()))
        return std::nullopt;
    return m_lines.lineOf(packet->row(), m_inspection.selection.element());
}

void PacketView::selectLine(u64 number, Move move)
{
    const Line line = m_lines.at(number);
    if (m_lines.isExpanded(line.row))
        m_inspection.selection.selectElement(line.row, line.element, move);
    else
        m_inspection.selection.selectRow(line.row, move);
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
    if (!m_kindName.isEmpty()) {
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

void PacketView::resizeEvent(QResizeEvent* event)
{
    LongScrollArea::resizeEvent(event);
    updateWidth();
}

void PacketView::scrollContentsBy(int dx, int dy)
{
    m_header->setOffset(horizontalScrollBar()->value());
    LongScrollArea::scrollContentsBy(dx, dy);
}

void PacketView::keyPressEvent(QKeyEvent* event)
{
    if (lineCount() == 0) {
        event->ignore();
        return;
    }
    const u64 current = currentLine().value_or(topLine());
    const auto page = static_cast<i64>(pageLines());
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        selectLine(moved(current, key == Qt::Key_Up ? -1 : 1), Move::Step);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        setTopLine(moved(topLine(), key == Qt::Key_PageUp ? -page : page));
        selectLine(moved(current, key == Qt::Key_PageUp ? -page : page), Move::Step);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        selectLine(key == Qt::Key_Home ? 0 : lineCount() - 1, Move::Jump);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        stepSideways(current, key == Qt::Key_Right);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        const Line line = m_lines.at(current);
        setOpen(line, !line.open);
    } else if (key == Qt::Key_Escape && !m_kindName.isEmpty()) {
        showKind({});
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
    const QRect chevron = chevronRect(cellRect(number, ListColumns::NumberColumn), line.depth);
    if (event->button() == Qt::LeftButton && m_lines.canOpen(line) && chevron.contains(event->pos())) {
        setOpen(line, !line.open);
        return;
    }
    reveal(number, false);
    const ElementColumn* column = m_columns.element(m_header->logicalIndexAt(event->pos().x()));
    const bool onValue = column != nullptr && line.element.isPacket() && !line.row.isGap && !line.open;
    if (const auto element = onValue ? m_inspection.store.outline(line.row)->find(column->path) : std::nullopt)
        m_inspection.selection.selectElement(line.row, *element, Move::Jump);
    else if (event->button() == Qt::RightButton)
        m_inspection.selection.selectElement(line.row, line.element, Move::Jump);
    else
        selectLine(number, Move::Jump);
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
        paintPlaceholder(m_kindName.isEmpty() ? m_placeholder : tr("The stream has no packets of this kind."));
        return;
    }
    QPainter painter(viewport());
    const auto current = currentLine();
    for (u64 line = topLine(); line < std::min(lineCount(), topLine() + pageLines() + 1); ++line)
        paintLine(painter, line, line == current);
}

QRect PacketView::chevronRect(const QRect& cell, int depth) const
{
    return {cell.left() + depth * kIndent, cell.top(), kIndent + kCellMargin, cell.height()};
}

void PacketView::paintLine(QPainter& painter, u64 number, bool selected) const
{
    const Line line = m_lines.at(number);
    const QRect whole(0, cellRect(number, 0).top(), viewport()->width(), lineHeight());
    if (selected)
        painter.fillRect(whole, tint(palette().color(QPalette::Highlight), hasFocus() ? 1.0F : 0.7F));
    else if (line.depth == 0 && (line.row.isGap || line.row.problems != 0))
        painter.fillRect(whole, tint(line.row.isGap ? colors().gap : colors().problem, 0.13F));
    else if (line.depth == 0 && (line.open || number % 2 == 1))
        painter.fillRect(whole, line.open ? palette().window() : palette().alternateBase());

    for (int column = std::max(0, m_header->logicalIndexAt(0)); column < m_header->count(); ++column) {
        const QRect box = cellRect(number, column);
        if (m_header->isSectionHidden(column))
            continue;
        if (box.left() > whole.right())
            break;
        const ListColumns::Cell cell = m_columns.cell(line, column);
        const QRect rest = paintDecoration(painter, line, column, box);
        painter.setPen(cell.color.isValid() ? cell.color : palette().color(QPalette::Text));
        painter.drawText(rest, ListColumns::alignment(column) | Qt::TextSingleLine,
                         fontMetrics().elidedText(cell.text, Qt::ElideRight, rest.width()));
    }

    const QRect rest = whole.adjusted(m_header->length() - m_header->offset() + kCellMargin, 0, -kCellMargin, 0);
    if (m_kindName.isEmpty() && rest.width() > 4 * kIndent) {
        painter.setPen(colors().dim);
        painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(m_columns.preview(line), Qt::ElideRight, rest.width()));
    }
}

/// Returns what is left of a cell for its text.
QRect PacketView::paintDecoration(QPainter& painter, const Line& line, int column, QRect box) const
{
    const QRect chevron = chevronRect(box, line.depth);
    box.adjust(kCellMargin, 0, -kCellMargin, 0);
    const auto takeRight = [&box] {
        box.setRight(box.right() - kIndent);
        return QRect(box.right() + 3, box.top(), kIndent - 2, box.height());
    };
    if (column == ListColumns::NumberColumn) {
        if (m_lines.canOpen(line) && chevron.right() < box.right())
            drawChevron(painter, chevron, line.open);
        if (m_kindName.isEmpty())
            box.setLeft(chevron.right());
        const OutlinePointer& pinned = m_inspection.selection.pinned();
        if (line.depth == 0 && m_inspection.bookmarks.find(line.row.offset, line.row.length))
            icon(Icon::Bookmark).paint(&painter, takeRight());
        if (line.depth == 0 && pinned && pinned->row().offset == line.row.offset)
            icon(Icon::Pin).paint(&painter, takeRight());
    } else if (column == ListColumns::KindColumn && line.depth == 0) {
        swatch(line.row.isGap ? colors().gap : kindColor(line.row.kind))
            .paint(&painter, {box.left() - 3, box.top(), kIndent, box.height()});
        box.setLeft(box.left() + kIndent);
    }
    return box;
}

} // namespace unspool

#include "widgets/packets/PacketView.h"

#include "decoder/platform/Stream.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/packets/LinePainter.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <array>

namespace unspool {
namespace {

using Move = Selection::Move;

constexpr int kIndent = LinePainter::kIndent;
constexpr int kCellMargin = LinePainter::kCellMargin;
constexpr int kWidestDigits = 36;
/// Only so many columns are fitted to their values, since each costs a look at the visible packets.
constexpr int kFittedColumns = 48;

int widthOf(const ListColumns::Cell& cell, const QFontMetrics& metrics)
{
    return std::min(metrics.horizontalAdvance(cell.text),
                    std::max(cell.widestDigits, kWidestDigits) * metrics.horizontalAdvance('0'));
}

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
    connect(&inspection.presentation, &Presentation::encodingsChanged, this, &PacketView::followEncodings);
    connect(&inspection.presentation, &Presentation::columnsChanged, this, &PacketView::updateColumns);
    connect(this, &LongScrollArea::scrolled, this, &PacketView::rememberTop);
    connect(this, &LongScrollArea::scrolled, this, &PacketView::growForElements);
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

    m_header->setContextMenuPolicy(Qt::CustomContextMenu);

    setViewportMargins(0, m_header->sizeHint().height(), 0, 0);
    connect(m_header, &QHeaderView::sectionResized, this, [this](int column) {
        if (m_sizing)
            return;
        m_sizedByUser.insert(column);
        updateWidth();
    });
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
    const QScopedValueRollback guard(m_sizing, true);
    m_columns.setElements(std::move(elements));
    m_header->setSectionHidden(ListColumns::KindColumn, shownKind.has_value());
    m_header->setSectionHidden(ListColumns::ProblemsColumn, shownKind && index->marked == 0);
    for (int column = firstNew; column < m_columns.columnCount(); ++column) {
        m_sizedByUser.remove(column);
        fitColumn(column);
    }
    m_columnsFitted = lineCount() > 0;
    sizeFixedColumns();
}

/// For the longest text that the stream can put there, so that they hold still while it scrolls.
void PacketView::sizeFixedColumns()
{
    const auto& index = m_inspection.store.index();
    if (!index)
        return;
    const QFontMetrics metrics = fontMetrics();
    const int digit = metrics.horizontalAdvance('0');
    const auto& kinds = index->layout->kinds;
    const std::string& longestKind = *std::max_element(
        kinds.begin(), kinds.end(), [](const std::string& a, const std::string& b) { return a.size() < b.size(); });
    const bool expanded = m_lines.greatestDepth() > 0;
    const u64 expectedPackets = index->packets * (index->stream->size() / std::max<u64>(index->bytesDone, 1));
    const std::array<int, ListColumns::FixedCount> widths{
        std::max(metrics.horizontalAdvance(countText(expectedPackets)) + (m_kindName.isEmpty() ? 3 : 2) * kIndent,
                 expanded ? 18 * digit + (m_lines.greatestDepth() + 1) * kIndent : 0),
        std::clamp(metrics.horizontalAdvance(QString::fromStdString(longestKind)) + kIndent, expanded ? 24 * digit : 0,
                   kWidestDigits * digit),
        metrics.horizontalAdvance(countText(index->stream->size())), 7 * digit, (expanded ? 18 : 9) * digit};
    const QScopedValueRollback guard(m_sizing, true);
    for (int column = 0; column < ListColumns::FixedCount; ++column) {
        const int title =
            metrics.horizontalAdvance(m_columns.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        if (!m_sizedByUser.contains(column))
            m_header->resizeSection(column, std::max({widths.at(column), m_elementWidths.at(column), title}) + digit +
                                                2 * kCellMargin);
    }
    updateWidth();
}

void PacketView::fitColumn(int column)
{
    if (column >= m_columns.columnCount())
        return;
    const QFontMetrics metrics = fontMetrics();
    const int digit = metrics.horizontalAdvance('0');
    int width = metrics.horizontalAdvance(m_columns.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    const bool measured = column < kFittedColumns || !m_sizing;
    for (u64 i = topLine(); measured && i < std::min(lineCount(), topLine() + pageLines()); ++i) {
        const Line line = m_lines.at(i);
        const int decoration = column <= ListColumns::KindColumn ? (line.depth + 1) * kIndent : 0;
        width = std::max(width, widthOf(m_columns.cell(line, column), metrics) + decoration);
    }
    m_header->resizeSection(column, std::max(width, measured ? 0 : 12 * digit) + digit + 2 * kCellMargin);
}

void PacketView::growForElements()
{
    if (m_lines.greatestDepth() == 0)
        return;
    const auto before = m_elementWidths;
    for (u64 i = topLine(); i < std::min({lineCount(), m_lines.count(), topLine() + pageLines() + 1}); ++i) {
        const Line line = m_lines.at(i);
        if (line.depth == 0)
            continue;
        for (const int column : {ListColumns::KindColumn, ListColumns::OffsetColumn, ListColumns::LengthColumn}) {
            int& width = m_elementWidths.at(column);
            width = std::max(width, widthOf(m_columns.cell(line, column), fontMetrics()));
        }
    }
    if (m_elementWidths != before)
        sizeFixedColumns();
}

void PacketView::followEncodings()
{
    const QScopedValueRollback guard(m_sizing, true);
    for (int column = ListColumns::FixedCount; column < m_columns.columnCount(); ++column) {
        if (!m_sizedByUser.contains(column))
            fitColumn(column);
    }
    m_elementWidths = {};
    growForElements();
    sizeFixedColumns();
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
    m_columns.setDescribesElements(m_lines.greatestDepth() > 0);
    if (m_lines.greatestDepth() == 0)
        m_elementWidths = {};
    sizeFixedColumns();
    setLines(m_lines.count(), top);
    growForElements();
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
    const QRect chevron = LinePainter::chevronRect(cellRect(number, ListColumns::NumberColumn), line.depth);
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
    LinePainter painter(*viewport(), {m_inspection, m_lines, m_columns, *m_header, !m_kindName.isEmpty()});
    const auto current = currentLine();
    for (u64 line = topLine(); line < std::min(lineCount(), topLine() + pageLines() + 1); ++line)
        painter.paint(line, {0, cellRect(line, 0).top(), viewport()->width(), lineHeight()}, line == current);
}

} // namespace unspool

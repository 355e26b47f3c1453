#include "widgets/packets/ListHeader.h"

#include "decoder/platform/Stream.h"
#include "widgets/common/LongScrollArea.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermDialog.h"
#include "widgets/packets/LinePainter.h"
#include "widgets/packets/TimeCells.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QScopedValueRollback>

#include <algorithm>

namespace unspool {
namespace {

constexpr int kIndent = LinePainter::kIndent;
constexpr int kCellMargin = LinePainter::kCellMargin;
constexpr int kWidestDigits = 36;
constexpr int kWidestChannelDigits = 44;
constexpr int kNarrowChannelDigits = 19;
/// What the channel leaves, if it can, for a packet's values after the fixed columns.
constexpr int kValueDigits = 30;
/// Later columns are fitted to their values only as they come into sight, since each costs a look at the packets.
constexpr int kFittedColumns = 48;
constexpr int kRestMs = 150;

int widthOf(const ListColumns::Cell& cell, const QFontMetrics& metrics)
{
    return std::min(metrics.horizontalAdvance(cell.text),
                    std::max(cell.widestDigits, kWidestDigits) * metrics.horizontalAdvance('0'));
}

/// The first channels tell well enough how long the names are.
int channelWidth(const Stream& stream, const QFontMetrics& metrics)
{
    constexpr std::size_t kMeasured = 256;
    const Provenance* provenance = stream.provenance();
    std::string longest;
    for (std::size_t i = 0; provenance != nullptr && i < std::min(provenance->channels.size(), kMeasured); ++i) {
        if (provenance->channels[i].name.size() > longest.size())
            longest = provenance->channels[i].name;
    }
    return std::min(metrics.horizontalAdvance(QString::fromStdString(longest)),
                    kWidestChannelDigits * metrics.horizontalAdvance('0'));
}

} // namespace

ListHeader::ListHeader(LongScrollArea& view, Inspection& inspection, const PacketLines& lines, ListColumns& columns)
    : QHeaderView(Qt::Horizontal, &view), m_view(view), m_inspection(inspection), m_lines(lines), m_columns(columns)
{
    setModel(&columns);
    setAccessibleName(tr("Columns"));
    setSectionsClickable(true);
    setSortIndicatorShown(true);
    setDefaultSectionSize(13 * view.fontMetrics().horizontalAdvance('0') + 2 * kCellMargin);
    setSectionHidden(ListColumns::TimeColumn, true);
    setSectionHidden(ListColumns::ChannelColumn, true);
    showSort();

    connect(this, &QHeaderView::sectionResized, this, [this](int column) {
        if (m_sizing)
            return;
        m_sizedByUser.insert(column);
        emit widthChanged();
    });
    connect(this, &QHeaderView::sectionHandleDoubleClicked, this, &ListHeader::fitColumn);
    connect(this, &QHeaderView::sectionClicked, this, &ListHeader::cycleSort);
    connect(&inspection.presentation, &Presentation::sortChanged, this, &ListHeader::showSort);
    connect(&inspection.presentation, &Presentation::encodingsChanged, this, &ListHeader::followEncodings);
    connect(&inspection.store, &PacketStore::packetRead, this, &ListHeader::fitColumnsInSight);
    connect(&inspection.termValues, &TermValues::arrived, this, &ListHeader::fitColumnsInSight);
    connect(&inspection.termValues, &TermValues::arrived, this, [this] {
        if (const int before = m_timeWidth; timeWidth() != before)
            sizeFixedColumns();
    });
    m_rest.setSingleShot(true);
    m_rest.setInterval(kRestMs);
    connect(&m_rest, &QTimer::timeout, this, &ListHeader::widenColumnsInSight);
    connect(&view, &LongScrollArea::scrolled, &m_rest, qOverload<>(&QTimer::start));
}

/// QHeaderView would measure up to 2,000 titles.
QSize ListHeader::sizeHint() const
{
    return sectionSizeFromContents(0);
}

void ListHeader::followLines()
{
    m_columns.setDescribesElements(m_lines.greatestDepth() > 0);
    if (m_lines.greatestDepth() == 0)
        m_elementWidths = {};
    sizeFixedColumns();
    m_rest.start();
}

void ListHeader::dropSortWithoutColumn()
{
    const bool awaitsColumns =
        !m_inspection.presentation.choices().rows.isEmpty() && !m_inspection.listing.occurrences();
    if (m_inspection.store.index() && !awaitsColumns && sortedColumn() < 0)
        m_inspection.presentation.setSort({});
}

void ListHeader::contextMenuEvent(QContextMenuEvent* event)
{
    const int column = logicalIndexAt(event->pos());
    Presentation* presentation = &m_inspection.presentation;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& text, bool enabled, const std::function<void()>& act) {
        menu->addAction(text, this, act)->setEnabled(enabled);
    };
    if (column >= 0) {
        const QString term = m_columns.term(column);
        const QString narrow = m_columns.term(column, true);
        const bool sortable = whyUnfit(term, false).isEmpty();
        const bool numeric = whyUnfit(narrow, true).isEmpty();
        add(tr("Sort &Ascending"), sortable, [=] { presentation->setSort({term, false}); });
        add(tr("Sort &Descending"), sortable, [=] { presentation->setSort({term, true}); });
        add(tr("Stream &Order"), !presentation->choices().sort.term.isEmpty(), [=] { presentation->setSort({}); });
        menu->addSeparator();
        add(tr("&Plot"), numeric, [this, narrow] { emit m_inspection.terms.plotRequested(narrow); });
        add(tr("&Statistics"), numeric, [this, narrow] { emit m_inspection.terms.statisticsRequested(narrow); });
        add(tr("&Group By"), !narrow.isEmpty(), [this, narrow] { emit m_inspection.terms.groupingRequested(narrow); });
        if (column >= ListColumns::FixedCount)
            add(tr("&Use as Time…"), sortable, [this, term] { emit m_inspection.terms.timeRequested(term); });
        menu->addSeparator();
        add(tr("&Fit to Contents"), true, [this, column] { fitColumn(column); });
    }
    if (const ElementColumn* own = m_columns.element(column); own != nullptr && own->node == kNone) {
        add(tr("&Remove Column"), true, [presentation, own = *own] {
            if (own.isTerm)
                presentation->setTermShown(own.path, false);
            else
                presentation->toggleColumn(own.path);
        });
    }
    add(tr("Add a &Column…"), m_inspection.store.index() != nullptr,
        [this] { (new TermDialog(m_inspection, this))->open(); });
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void ListHeader::mouseDoubleClickEvent(QMouseEvent* event)
{
    // Two quick clicks on a title are two steps of the sort.
    if (cursor().shape() == Qt::SplitHCursor)
        QHeaderView::mouseDoubleClickEvent(event);
    else
        mousePressEvent(event);
}

void ListHeader::resizeEvent(QResizeEvent* event)
{
    QHeaderView::resizeEvent(event);
    if (!m_sizing && !isSectionHidden(ListColumns::ChannelColumn))
        sizeFixedColumns();
}

QString ListHeader::whyUnfit(const QString& term, bool mayBeList) const
{
    if (term.isEmpty())
        return tr("The filter language has no name for this column.");
    try {
        if (compileTerm(m_inspection.filter.source(), term.toStdString()).isList && !mayBeList)
            return tr("A packet has several values of %1. Add a column such as max(%1) and sort by that.").arg(term);
        return {};
    } catch (const Error& error) {
        return translated(error.message());
    }
}

void ListHeader::cycleSort(int column)
{
    const QString term = m_columns.term(column);
    const Presentation::Sort sort = m_inspection.presentation.choices().sort;
    if (!term.isEmpty() && term == sort.term)
        m_inspection.presentation.setSort(sort.descending ? Presentation::Sort{} : Presentation::Sort{term, true});
    else if (const QString reason = whyUnfit(term, false); reason.isEmpty())
        m_inspection.presentation.setSort({term, false});
    else
        emit refused(tr("This column cannot be sorted. %1").arg(reason));
    showSort();
}

int ListHeader::sortedColumn() const
{
    return m_columns.columnOf(m_inspection.presentation.choices().sort.term);
}

void ListHeader::showSort()
{
    const bool descending = m_inspection.presentation.choices().sort.descending;
    setSortIndicator(sortedColumn(), descending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void ListHeader::updateColumns()
{
    const bool ofStructure = m_inspection.listing.occurrences() != nullptr;
    const bool isTable = ofStructure || m_inspection.listing.kind();
    const auto& index = m_inspection.store.index();
    const QScopedValueRollback guard(m_sizing, true);
    const int firstChanged = m_columns.update();
    const int firstNew = m_columnsFitted ? firstChanged : ListColumns::FixedCount;
    setSectionHidden(ListColumns::KindColumn, isTable);
    setSectionHidden(ListColumns::OffsetColumn, ofStructure);
    setSectionHidden(ListColumns::LengthColumn, ofStructure);
    setSectionHidden(ListColumns::TimeColumn, !TimeCells(m_inspection).isShown());
    m_timeWidth = 0;
    setSectionHidden(ListColumns::ChannelColumn, !m_inspection.store.hasChannels());
    setSectionHidden(ListColumns::ProblemsColumn, isTable && index->marked == 0);
    for (QSet<int>* columns : {&m_sizedByUser, &m_fitted})
        columns->removeIf([firstNew](int column) { return column >= firstNew; });
    fitColumnsInSight();
    // Rows that are only waiting for an answer will be much as they were.
    m_columnsFitted = m_view.lineCount() > 0 || (m_columnsFitted && index && m_inspection.listing.isPending() &&
                                                 firstNew == m_columns.columnCount());
    showSort();
    sizeFixedColumns();
}

/// For the longest text that the stream can put there, so that they hold still while it scrolls.
void ListHeader::sizeFixedColumns()
{
    const auto& index = m_inspection.store.index();
    if (!index)
        return;
    const QFontMetrics metrics = m_view.fontMetrics();
    const int digit = metrics.horizontalAdvance('0');
    const auto& kinds = index->layout->kinds;
    const std::string& longestKind = *std::max_element(
        kinds.begin(), kinds.end(), [](const std::string& a, const std::string& b) { return a.size() < b.size(); });
    const bool expanded = m_lines.greatestDepth() > 0;
    const u64 expectedPackets = index->packets * (index->stream->size() / std::max<u64>(index->bytesDone, 1));
    const std::array<int, ListColumns::FixedCount> widths{
        std::max(metrics.horizontalAdvance(countText(expectedPackets)) +
                     (m_inspection.listing.kindName().isEmpty() ? 3 : 2) * kIndent,
                 expanded ? 18 * digit + (m_lines.greatestDepth() + 1) * kIndent : 0),
        std::clamp(metrics.horizontalAdvance(QString::fromStdString(longestKind)) + kIndent, expanded ? 24 * digit : 0,
                   kWidestDigits * digit),
        timeWidth(),
        channelWidth(*index->stream, metrics),
        metrics.horizontalAdvance(countText(m_inspection.store.file()->size())),
        7 * digit,
        (expanded ? 18 : 9) * digit};
    const QScopedValueRollback guard(m_sizing, true);
    for (int column = 0; column < ListColumns::FixedCount; ++column) {
        const int title =
            metrics.horizontalAdvance(m_columns.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        if (!m_sizedByUser.contains(column))
            resizeSection(column,
                          std::max({widths.at(column), m_elementWidths.at(column), title}) + digit + 2 * kCellMargin);
    }
    if (constexpr int channel = ListColumns::ChannelColumn;
        !isSectionHidden(channel) && !m_sizedByUser.contains(channel)) {
        int room = width() - kValueDigits * digit;
        for (int column = 0; column < ListColumns::FixedCount; ++column)
            room -= column == channel ? 0 : sectionSize(column);
        resizeSection(channel,
                      std::min(sectionSize(channel), std::max(room, kNarrowChannelDigits * digit + 2 * kCellMargin)));
    }
    emit widthChanged();
}

/// It only grows, as longer times come into sight.
int ListHeader::timeWidth()
{
    const TimeCells times(m_inspection);
    const QFontMetrics metrics = m_view.fontMetrics();
    m_timeWidth = std::max(m_timeWidth, metrics.horizontalAdvance(times.usualText()));
    const u64 end = std::min({m_view.lineCount(), m_lines.count(), m_view.topLine() + m_view.pageLines() + 1});
    for (u64 i = m_view.topLine(); i < end && times.isShown(); ++i)
        m_timeWidth = std::max(m_timeWidth, widthOf(m_columns.cell(m_lines.at(i), ListColumns::TimeColumn), metrics));
    return m_timeWidth;
}

void ListHeader::fitColumnsInSight()
{
    const QScopedValueRollback guard(m_sizing, true);
    const int lengthBefore = length();
    const auto fit = [this](int column) {
        if (!m_fitted.contains(column) && !m_sizedByUser.contains(column) && fitColumn(column))
            m_fitted.insert(column);
    };
    for (int column = ListColumns::FixedCount; column < std::min(count(), kFittedColumns); ++column)
        fit(column);
    for (int column = std::max(logicalIndexAt(0), kFittedColumns);
         column < count() && sectionViewportPosition(column) < width(); ++column)
        fit(column);
    if (length() != lengthBefore)
        emit widthChanged();
    m_rest.start();
}

void ListHeader::widenColumnsInSight()
{
    const QScopedValueRollback guard(m_sizing, true);
    const int lengthBefore = length();
    for (int column = std::max<int>(logicalIndexAt(0), ListColumns::FixedCount);
         column < count() && sectionViewportPosition(column) < width(); ++column) {
        if (!m_sizedByUser.contains(column))
            resizeSection(column, std::max(sectionSize(column), neededWidth(column).first));
    }
    if (length() != lengthBefore)
        emit widthChanged();
}

bool ListHeader::fitColumn(int column)
{
    if (column >= m_columns.columnCount())
        return true;
    const auto [width, isWhole] = neededWidth(column);
    resizeSection(column, width);
    return isWhole;
}

std::pair<int, bool> ListHeader::neededWidth(int column) const
{
    const QFontMetrics metrics = m_view.fontMetrics();
    const int digit = metrics.horizontalAdvance('0');
    int width = metrics.horizontalAdvance(m_columns.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    bool isWhole = true;
    for (u64 i = m_view.topLine();
         i < std::min({m_view.lineCount(), m_lines.count(), m_view.topLine() + m_view.pageLines()}); ++i) {
        const PacketLines::Line line = m_lines.at(i);
        const int decoration = column <= ListColumns::KindColumn ? (line.depth + 1) * kIndent : 0;
        const ListColumns::Cell cell = m_columns.cell(line, column);
        width = std::max(width, widthOf(cell, metrics) + decoration);
        isWhole = isWhole && !cell.isPending;
    }
    return {width + digit + 2 * kCellMargin, isWhole};
}

void ListHeader::growForElements()
{
    if (m_lines.greatestDepth() == 0)
        return;
    const auto before = m_elementWidths;
    for (u64 i = m_view.topLine();
         i < std::min({m_view.lineCount(), m_lines.count(), m_view.topLine() + m_view.pageLines() + 1}); ++i) {
        const PacketLines::Line line = m_lines.at(i);
        if (line.depth == 0)
            continue;
        for (const int column : {ListColumns::KindColumn, ListColumns::OffsetColumn, ListColumns::LengthColumn}) {
            int& width = m_elementWidths.at(column);
            width = std::max(width, widthOf(m_columns.cell(line, column), m_view.fontMetrics()));
        }
    }
    if (m_elementWidths != before)
        sizeFixedColumns();
}

void ListHeader::followEncodings()
{
    m_fitted.clear();
    fitColumnsInSight();
    m_elementWidths = {};
    growForElements();
    sizeFixedColumns();
}

} // namespace unspool

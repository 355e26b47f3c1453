#include "widgets/elements/ElementPanel.h"

#include "decoder/schema/NameSearch.h"
#include "widgets/common/Icons.h"
#include "widgets/common/ListView.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/elements/ElementSearchBar.h"
#include "widgets/elements/ParameterView.h"
#include "widgets/model/ElementText.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QTimer>

#include <algorithm>
#include <array>
#include <utility>

namespace unspool {
namespace {

/// The button that makes an element a column. It shows on the row under the mouse, and wherever it is on.
class ListedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const bool listed = index.data(ElementModel::kListedRole).toBool();
        if (listed)
            painter->fillRect(option.rect.adjusted(2, 1, -2, -1), tint(colors().accent, 0.25F));
        if (listed || option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Selected))
            icon(Icon::Column).paint(painter, option.rect.adjusted(0, 3, 0, -3));
    }
};

QString placeholderFor(const OutlinePointer& packet)
{
    if (!packet)
        return ElementPanel::tr("Select a packet to see its elements.");
    if (packet->isPending())
        return ElementPanel::tr("Reading the packet…");
    return packet->failure().isEmpty() ? ElementPanel::tr("No element could be read here.") : packet->failure();
}

} // namespace

ElementPanel::ElementPanel(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_model(inspection.presentation), m_note(new QLabel),
      m_view(new ListView(tr("Elements of the selected packet"))), m_searchBar(new ElementSearchBar),
      m_parameters(new ParameterView(inspection)), m_taskLine(new TaskLine)
{
    m_note->setWordWrap(true);
    m_note->setMargin(5);
    m_note->setTextFormat(Qt::PlainText);
    m_note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_note->hide();
    m_view->setModel(&m_model);
    m_view->setRootIsDecorated(true);
    m_view->setColumnDigits({16, 1, 17, 17, 10, 7, 5, 4, 5, 9});
    m_view->setColumnHidden(ElementModel::PinnedColumn, true);
    m_view->setItemDelegateForColumn(ElementModel::ListedColumn, new ListedDelegate(this));
    m_view->viewport()->setAttribute(Qt::WA_Hover);
    m_view->setPlaceholder(placeholderFor(nullptr));
    stackWidgets(this, {m_searchBar, m_note, m_view, m_parameters, m_taskLine});
    m_parameters->hide();
    m_taskLine->hide();
    setFocusProxy(m_view);
    new QShortcut(
        QKeySequence::Find, this, this, [this] { openSearch(m_searchBar->wantsAllParameters()); },
        Qt::WidgetWithChildrenShortcut);
    connect(m_searchBar, &ElementSearchBar::changed, this, &ElementPanel::followSearch);
    connect(m_searchBar, &ElementSearchBar::finished, this, [this] { focusProxy()->setFocus(); });
    connect(m_parameters->model(), &QAbstractItemModel::modelReset, this, &ElementPanel::updateOutcome);

    const auto repaint = [this] { m_view->viewport()->update(); };
    connect(&inspection.selection, &Selection::changed, this, &ElementPanel::followSelection);
    connect(&inspection.selection, &Selection::pinChanged, this, [this] {
        showPacket();
        followSelection(Selection::Move::Refresh);
    });
    connect(&inspection.presentation, &Presentation::encodingsChanged, this, [this] {
        fitColumns(true);
        m_view->viewport()->update();
    });
    const auto grow = [this] { fitColumns(false); };
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this, grow, Qt::QueuedConnection);
    connect(m_view->verticalScrollBar(), &QScrollBar::rangeChanged, this, grow, Qt::QueuedConnection);
    connect(&inspection.presentation, &Presentation::columnsChanged, this, repaint);
    connect(m_view, &QTreeView::expanded, this, [this](const QModelIndex& index) { rememberBranch(index, true); });
    connect(m_view, &QTreeView::collapsed, this, [this](const QModelIndex& index) { rememberBranch(index, false); });
    connect(m_view, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == ElementModel::ListedColumn)
            m_inspection.presentation.toggleColumn(m_model.packet()->path(m_model.elementAt(index)));
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (m_following || now.isEmpty())
            return;
        const QScopedValueRollback guard(m_following, true);
        m_inspection.selection.selectElement(m_model.packet()->row(), m_model.elementAt(now.front().topLeft()),
                                             Selection::Move::Step);
    });
}

void ElementPanel::openSearch(bool allParameters)
{
    m_searchBar->open(allParameters);
}

void ElementPanel::followSearch()
{
    const bool all = m_searchBar->wantsAllParameters();
    if (all)
        m_parameters->setSearch(m_searchBar->text());
    m_view->setVisible(!all);
    m_parameters->setVisible(all);
    m_taskLine->setVisible(all);
    setFocusProxy(all ? m_parameters : m_view);
    m_searched.reset();
    showPacket();
    followSelection(Selection::Move::Refresh);
}

void ElementPanel::updateOutcome()
{
    const ParameterModel& model = m_parameters->parameters();
    if (!m_searchBar->wantsAllParameters()) {
        const bool findsNone = !m_found.empty() && !m_view->indexAt({0, 0}).isValid();
        m_searchBar->setOutcome(findsNone ? tr("None in this packet") : QString());
    } else if (const auto& parameters = model.content().parameters) {
        m_searchBar->setOutcome(tr("%1 of %2").arg(countText(model.foundCount()), countText(parameters->all().size())));
    } else {
        m_searchBar->setOutcome({});
    }
    m_parameters->setPlaceholder(model.content().parameters ? tr("No parameter was found.") : QString());
}

bool ElementPanel::isFound(const Element& element) const
{
    const PacketOutline& packet = *m_model.packet();
    if (!element.isPage() || packet.isArray(element))
        return m_found[packet.nodeId(element)];
    for (u32 position = 0; position < packet.itemCount(element); ++position) {
        if (m_found[packet.nodeId(packet.item(element, position))])
            return true;
    }
    return false;
}

void ElementPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        updateNote();
}

void ElementPanel::followSelection(Selection::Move move)
{
    if (m_following)
        return;
    const QScopedValueRollback guard(m_following, true);
    if (m_inspection.selection.packet() != m_model.packet())
        showPacket();
    const QModelIndex index = m_model.indexOf(m_inspection.selection.element());
    if (!index.isValid()) {
        m_view->selectionModel()->clear();
        return;
    }
    const int sideways = m_view->horizontalScrollBar()->value();
    m_view->setAutoScroll(false);
    m_view->setCurrentIndex(index);
    m_view->setAutoScroll(true);
    if (move != Selection::Move::Refresh)
        m_view->scrollTo(index);
    m_view->horizontalScrollBar()->setValue(sideways);
}

void ElementPanel::showPacket()
{
    const QScopedValueRollback guard(m_following, true);
    const int scrolled = m_view->verticalScrollBar()->value();
    const OutlinePointer& next = m_inspection.selection.packet();
    const OutlinePointer& last = m_model.packet();
    const bool alike = next && last && &next->layout() == &last->layout() && next->row().kind == last->row().kind;
    m_model.setPackets(m_inspection.selection.packet(), m_inspection.selection.pinned());
    m_view->setColumnHidden(ElementModel::PinnedColumn, !m_inspection.selection.pinned());
    m_view->setPlaceholder(placeholderFor(m_model.packet()));
    const NameSearch search(m_searchBar->wantsAllParameters() ? std::string() : m_searchBar->text().toStdString());
    const auto searched = next && !search.isEmpty() ? next->index().layout : nullptr;
    if (std::exchange(m_searched, searched) != searched || !searched)
        m_found = searched ? search.findIn(*searched) : std::vector<bool>();
    restoreBranches({});
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(scrolled);
    fitColumns(!alike);
    updateOutcome();
    updateNote();
}

/// For the rows in sight. Columns shrink only when asked to, so that they hold still from one packet to the next.
void ElementPanel::fitColumns(bool mayShrink)
{
    constexpr std::array<std::pair<int, int>, 5> kLeastDigits{{{ElementModel::ValueColumn, 17},
                                                               {ElementModel::PinnedColumn, 17},
                                                               {ElementModel::RawColumn, 10},
                                                               {ElementModel::BitColumn, 4},
                                                               {ElementModel::WidthColumn, 5}}};
    m_view->growToContents(ElementModel::NameColumn, 32);
    m_view->growToContents(ElementModel::TypeColumn, 10);
    const QFontMetrics metrics = m_view->fontMetrics();
    const int digit = metrics.horizontalAdvance('0');
    for (const auto& [column, least] : kLeastDigits) {
        const QString title = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        int width = std::max(least * digit, metrics.horizontalAdvance(title));
        QModelIndex row = m_view->indexAt({0, 0}).siblingAtColumn(0);
        for (; row.isValid() && m_view->visualRect(row).top() < m_view->height(); row = m_view->indexBelow(row)) {
            const ElementText about(*m_model.packet(), m_model.elementAt(row), m_inspection.presentation);
            const int text = metrics.horizontalAdvance(row.siblingAtColumn(column).data().toString());
            width = std::max(width, std::min(text, about.widestDigits() * digit));
        }
        m_view->fitColumn(column, width, mayShrink);
    }
}

void ElementPanel::restoreBranches(const QModelIndex& parent)
{
    for (int row = 0; row < m_model.rowCount(parent); ++row) {
        const QModelIndex index = m_model.index(row, 0, parent);
        const bool isHidden = !m_found.empty() && !isFound(m_model.elementAt(index));
        if (isHidden)
            m_view->setRowHidden(row, parent, true);
        if (isHidden || m_model.rowCount(index) == 0)
            continue;
        const PacketOutline& packet = *m_model.packet();
        const Element element = m_model.elementAt(index);
        const bool usually = packet.startsOpen(element, m_model.elementAt(parent));
        // A search opens the way to what it finds: in an array, through the first item.
        const bool leadsToFound = !m_found.empty() && packet.node(element).shape == Node::Shape::Structure &&
                                  (row == 0 || !parent.isValid() || !packet.isArray(m_model.elementAt(parent)));
        if (leadsToFound || (m_branches.isEmpty() ? usually : m_branches.value(packet.path(element), usually))) {
            m_view->expand(index);
            restoreBranches(index);
        }
    }
}

void ElementPanel::rememberBranch(const QModelIndex& index, bool open)
{
    if (m_following)
        return;
    m_branches.insert(m_model.packet()->path(m_model.elementAt(index)), open);
    const QScopedValueRollback guard(m_following, true);
    if (open)
        restoreBranches(index);
    QTimer::singleShot(0, this, [this] { fitColumns(false); });
}

void ElementPanel::updateNote()
{
    constexpr size_t kMostReasons = 3;
    const OutlinePointer& packet = m_model.packet();
    const OutlinePointer& pinned = m_inspection.selection.pinned();
    QStringList lines;
    QColor color = colors().changed;
    if (packet && !packet->reasons().empty()) {
        const auto& reasons = packet->reasons();
        for (size_t i = 0; i < std::min(reasons.size(), kMostReasons); ++i)
            lines << translated(reasons[i].message);
        if (reasons.size() > kMostReasons)
            lines << tr("Further problems: %1").arg(countText(reasons.size() - kMostReasons));
        if (packet->row().isGap)
            lines.front() = tr("No packet starts here: %1").arg(lines.front());
        color = packet->row().isGap ? colors().gap : colors().problem;
    }
    if (const QStringList extra = packet && pinned ? membersOnlyIn(*pinned, {}, *packet) : QStringList();
        !extra.isEmpty())
        lines << tr("Only in the pinned packet: %1").arg(extra.join(", "));
    QPalette notePalette;
    notePalette.setColor(QPalette::WindowText, color);
    m_note->setPalette(notePalette);
    m_note->setText(lines.join('\n'));
    m_note->setVisible(!lines.isEmpty() && !m_searchBar->wantsAllParameters());
}

} // namespace unspool

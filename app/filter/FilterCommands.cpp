#include "app/filter/FilterCommands.h"

#include "app/document/Failure.h"
#include "app/filter/RowsMenu.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/StructureRows.h"
#include "decoder/query/ValueFilter.h"
#include "widgets/common/Icons.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/FilterBar.h"
#include "widgets/filter/TermDialog.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/model/Inspection.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/packets/PacketView.h"

#include <QMenu>
#include <QMouseEvent>
#include <QStatusBar>

namespace unspool {
namespace {

using Join = ViewFilter::Join;

constexpr int kMessageMs = 5000;

bool liesInArray(const Layout& layout, NodeId node)
{
    while (node != kNone && !layout.nodes[node].isArray())
        node = layout.nodes[node].parent;
    return node != kNone;
}

} // namespace

FilterCommands::FilterCommands(Inspection& inspection, PacketPanel& packets, ListView& elements,
                               const QList<QWidget*>& others, QMenu& menu, QStatusBar& status, QObject* parent)
    : QObject(parent), m_inspection(inspection), m_list(packets.view()), m_elements(elements), m_status(status)
{
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    const QList<QAction*> actions = addActions(menu, packets.filterBar().edit()) << separator;
    for (QWidget* view : others + QList<QWidget*>{&m_list, &elements})
        view->insertActions(view->actions().value(0), actions);
    m_list.viewport()->installEventFilter(this);
    elements.viewport()->installEventFilter(this);
    updateActions();

    // The selection hears of a new snapshot while the list's columns still have the last layout's nodes.
    connect(&m_inspection.selection, &Selection::changed, this, [this](Selection::Move move) {
        if (move != Selection::Move::Refresh)
            updateActions();
    });
    connect(&m_inspection.store, &PacketStore::changed, this, &FilterCommands::updateActions);
    connect(&m_list, &PacketView::pointed, this, &FilterCommands::updateActions);
}

/// A click with the middle button, or with Alt, filters by what is under it.
bool FilterCommands::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress)
        return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    const Qt::KeyboardModifiers keys = click->modifiers();
    if (click->button() != Qt::MiddleButton && (click->button() != Qt::LeftButton || !keys.testFlag(Qt::AltModifier)))
        return false;
    if (watched == m_list.viewport()) {
        if (!m_list.pointAt(click->pos()))
            return false;
    } else {
        const QModelIndex index = m_elements.indexAt(click->pos());
        if (!index.isValid())
            return false;
        m_elements.selectionModel()->setCurrentIndex(index,
                                                     QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    filter(ViewFilter::joinFor(keys));
    return true;
}

/// Returns those that belong in context menus.
QList<QAction*> FilterCommands::addActions(QMenu& menu, TermEdit& edit)
{
    menu.addSeparator();
    menu.addAction(icon(Icon::Filter), tr("&Filter…"), tr("Ctrl+/"), this, [&edit] {
        edit.setFocus(Qt::ShortcutFocusReason);
        edit.selectAll();
    });
    QAction* only = menu.addAction(tr("Filter b&y This"), tr("Ctrl+="), this, [this] { filter(Join::Replace); });
    QMenu* joins = menu.addMenu(tr("A&dd This to the Filter"));
    QAction* preview = joins->addAction(QString());
    preview->setEnabled(false);
    joins->addSeparator();
    joins->addAction(tr("With &And"), this, [this] { filter(Join::And); });
    joins->addAction(tr("With &Or"), this, [this] { filter(Join::Or); });
    joins->addAction(tr("With And &Not"), tr("Ctrl+-"), this, [this] { filter(Join::AndNot); });
    connect(joins, &QMenu::aboutToShow, this, [this, joins, preview] {
        const QFontMetrics metrics = joins->fontMetrics();
        const QString text = isQuick() ? QString::fromStdString(condition()()) : term();
        preview->setText(metrics.elidedText(text, Qt::ElideMiddle, 60 * metrics.averageCharWidth()).replace("&", "&&"));
    });
    m_needPacket = {only, joins->menuAction()};

    TermRequests* terms = &m_inspection.terms;
    m_needNumber = {
        menu.addAction(tr("Pl&ot This"), this, [this, terms] { emit terms->plotRequested(term()); }),
        menu.addAction(tr("S&tatistics of This"), this, [this, terms] { emit terms->statisticsRequested(term()); }),
        menu.addAction(tr("Use as Time…"), this, [this, terms] { emit terms->timeRequested(term(false)); })};

    m_group = new QAction(tr("&Group by This"), this);
    connect(m_group, &QAction::triggered, this, [this, terms] { emit terms->groupingRequested(term(false)); });
    menu.insertAction(m_needNumber.back(), m_group);
    QList<QAction*> ofValues = m_needNumber;
    ofValues.insert(ofValues.size() - 1, m_group);

    QMenu* columns = menu.addMenu(tr("Add a Col&umn"));
    const auto addColumn = [this, columns](const QString& title, const QString& function) {
        return columns->addAction(title, this, [this, function] {
            m_inspection.presentation.setTermShown(function + '(' + term() + ')', true);
        });
    };
    m_count = addColumn(tr("&Count of the Items"), "count");
    m_needNumbers = {addColumn(tr("M&inimum"), "min"), addColumn(tr("M&aximum"), "max"), addColumn(tr("&Sum"), "sum")};
    columns->addSeparator();
    m_typed = columns->addAction(tr("Any &Term…"), this, [this] { (new TermDialog(m_inspection, &m_list))->open(); });
    QAction* rows = menu.addMenu(new RowsMenu(m_inspection, &menu));
    return m_needPacket + ofValues << columns->menuAction() << rows;
}

void FilterCommands::updateActions()
{
    const OutlinePointer& packet = m_inspection.selection.packet();
    const Element element = m_inspection.selection.element();
    const bool isPacket = packet && !packet->row().isGap;
    const bool isElement = isPacket && !element.isPacket() && !pointedColumn();
    const bool isNumber = isElement && packet->node(element).shape == Node::Shape::Number;
    const bool isList = isElement && liesInArray(packet->layout(), packet->nodeId(element));
    for (QAction* action : m_needPacket)
        action->setEnabled(isPacket);
    for (QAction* action : m_needNumber)
        action->setEnabled(isNumber || (isPacket && !isElement && !term().isEmpty()));
    for (QAction* action : m_needNumbers)
        action->setEnabled(isNumber && isList);
    m_group->setEnabled(isElement ? packet->node(element).shape != Node::Shape::Structure
                                  : isPacket && !term().isEmpty());
    m_count->setEnabled(isList);
    m_typed->setEnabled(m_inspection.store.index() != nullptr);
}

std::optional<int> FilterCommands::pointedColumn() const
{
    const OutlinePointer& packet = m_inspection.selection.packet();
    return packet && m_inspection.selection.element().isPacket() ? m_list.pointedColumn() : std::nullopt;
}

QString FilterCommands::term(bool inCase) const
{
    const OutlinePointer& packet = m_inspection.selection.packet();
    const Element element = m_inspection.selection.element();
    if (!packet || element.isPacket())
        return m_list.columns().term(pointedColumn().value_or(ListColumns::KindColumn), inCase);
    const NodeId node = packet->nodeId(element);
    if (const auto& each = m_inspection.filter.occurrences(); each && each->siteAround(node) != kNone)
        return QString::fromStdString(spellPathFrom(packet->layout(), each->sites()[each->siteAround(node)], node));
    return QString::fromStdString(inCase ? spellPathInCase(packet->layout(), node) : spellPath(packet->layout(), node));
}

bool FilterCommands::isQuick() const
{
    const OutlinePointer& packet = m_inspection.selection.packet();
    return !packet || packet->row().length < kLongPacketBytes;
}

std::function<std::string()> FilterCommands::condition() const
{
    const auto known = [](const std::string& text) { return [text] { return text; }; };
    const OutlinePointer& packet = m_inspection.selection.packet();
    if (!packet || packet->row().isGap)
        return known({});
    const StreamRow& row = packet->row();
    const Element& element = m_inspection.selection.element();
    const std::optional<u64> occurrence = m_list.currentOccurrence();
    const ValueFilter values(m_inspection.store.index(), occurrence ? PacketNumber{*occurrence} : row.packet,
                             occurrence ? m_inspection.listing.occurrences() : nullptr);
    if (!element.isPacket())
        return [values, entry = packet->entry(element)] { return values.ofField(entry); };
    const int column = pointedColumn().value_or(ListColumns::KindColumn);
    if (column == ListColumns::KindColumn)
        return known("kind == " + spellText(packet->layout().kinds[row.kind]));
    if (column == ListColumns::ChannelColumn)
        return known("@channel == " + spellText(m_inspection.store.channelName(row).toStdString()));
    if (column == ListColumns::ProblemsColumn)
        return known(row.problems != 0 ? "marked" : "not marked");
    // An element's column is pointed at only where the packet lacks it.
    const ElementColumn* own = m_list.columns().element(column);
    return [values, isAbsent = own != nullptr && !own->isTerm, text = term().toStdString()] {
        return isAbsent ? values.ofAbsence(text) : values.ofTerm(text);
    };
}

void FilterCommands::filter(Join join)
{
    m_worker.runUnlessQuick(isQuick(), [this, join, write = condition()] {
        std::string text;
        const Message failure = failureOf([&] { text = write(); });
        return [this, join, text, failure] {
            if (text.empty())
                m_status.showMessage(failure.empty() ? tr("No filter can be made of this.") : translated(failure),
                                     kMessageMs);
            else
                m_inspection.filter.request(QString::fromStdString(text), join);
        };
    });
}

} // namespace unspool

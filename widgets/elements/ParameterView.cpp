#include "widgets/elements/ParameterView.h"

#include "decoder/query/FieldNames.h"
#include "decoder/query/StructureRows.h"
#include "widgets/common/Icons.h"
#include "widgets/model/Inspection.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QScrollBar>

#include <algorithm>

namespace unspool {

ParameterView::ParameterView(Inspection& inspection)
    : ListView(tr("All parameters")), m_inspection(inspection), m_model(inspection)
{
    setModel(&m_model);
    setRootIsDecorated(true);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setColumnDigits({22, 12, 10, 7, 14, 9});
    addCommands();

    const auto repaint = [this] { viewport()->update(); };
    const auto remember = [this](const QModelIndex& index) {
        if (!m_isSearching && isExpanded(index))
            m_opened.insert(index.data().toString());
        else if (!m_isSearching)
            m_opened.remove(index.data().toString());
    };
    connect(&inspection.store, &PacketStore::packetRead, this, repaint);
    connect(&inspection.presentation, &Presentation::encodingsChanged, this, repaint);
    connect(&m_model, &ParameterModel::modelReset, this, &ParameterView::openBranches);
    connect(this, &QTreeView::expanded, this, remember);
    connect(this, &QTreeView::collapsed, this, remember);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ParameterView::fitColumns, Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &ParameterView::fitColumns, Qt::QueuedConnection);
}

void ParameterView::addCommands()
{
    auto* menu = new QMenu(this);
    TermRequests* terms = &m_inspection.terms;
    const auto current = [this] { return QString::fromStdString(selectedParameters().front()->name); };
    QAction* plot = menu->addAction(tr("&Plot"), this, [this, terms] {
        for (const Parameter* parameter : selectedParameters())
            emit terms->plotRequested(QString::fromStdString(parameter->name));
    });
    QAction* statistics =
        menu->addAction(tr("&Statistics"), this, [terms, current] { emit terms->statisticsRequested(current()); });
    menu->addAction(icon(Icon::Column), tr("Show as a Co&lumn"), this, [this] {
        for (const Parameter* parameter : selectedParameters())
            showAsColumn(QString::fromStdString(parameter->name));
    });
    QAction* go = menu->addAction(icon(Icon::GoTo), tr("&Go to the Packet of This Value"), this, [this] {
        const LatestValue* latest = m_model.latestAt(currentIndex());
        if (const auto row = latest != nullptr ? m_inspection.store.rowAt(latest->sighting.offset) : std::nullopt) {
            const auto choose = [value = *latest](const PacketOutline& packet) {
                return ParameterModel::elementOf(value, packet);
            };
            m_inspection.selection.selectWithin(*row, choose, Selection::Move::Jump);
        }
    });
    menu->addAction(tr("Copy the &Name"), this, [current] { QApplication::clipboard()->setText(current()); });
    connect(&m_model, &ParameterModel::modelAboutToBeReset, menu, &QMenu::close);

    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, [=, this](const QPoint& position) {
        const std::vector<const Parameter*> selected = selectedParameters();
        if (selected.empty())
            return;
        plot->setEnabled(std::all_of(selected.begin(), selected.end(), std::mem_fn(&Parameter::isNumber)));
        statistics->setEnabled(plot->isEnabled() && selected.size() == 1);
        go->setEnabled(m_model.latestAt(currentIndex()) != nullptr);
        menu->popup(viewport()->mapToGlobal(position));
    });
    connect(this, &QTreeView::activated, this, [this, terms](const QModelIndex& index) {
        if (const Parameter* parameter = m_model.parameterAt(index); parameter != nullptr && parameter->isNumber)
            emit terms->plotRequested(QString::fromStdString(parameter->name));
    });
}

std::vector<const Parameter*> ParameterView::selectedParameters() const
{
    std::vector<const Parameter*> selected;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        if (const Parameter* parameter = m_model.parameterAt(index))
            selected.push_back(parameter);
    }
    return selected;
}

void ParameterView::setContent(ParameterModel::Content content)
{
    m_model.setContent(std::move(content));
    fitColumns();
    viewport()->update();
}

void ParameterView::setSearch(const QString& typed)
{
    m_isSearching = !typed.trimmed().isEmpty();
    m_model.setSearch(typed);
    fitColumns();
}

void ParameterView::showAsColumn(const QString& name)
{
    Presentation& presentation = m_inspection.presentation;
    const auto& parameters = m_model.content().parameters;
    const Parameter* parameter = nullptr;
    for (u32 i = 0; parameters && i < parameters->all().size() && parameter == nullptr; ++i)
        parameter = name == parameters->all()[i].name.c_str() ? &parameters->all()[i] : nullptr;
    if (parameter == nullptr) {
        presentation.setTermShown(name, true);
        return;
    }
    // An element's column goes by its path, which several kinds may share, and which leads into no array's items.
    const Layout& layout = *parameters->layout();
    const NodeId node = parameter->nodes.front();
    const bool isInItems = parameter->isList && !layout.nodes[node].isArray();
    const bool isShared = !parameter->isList && parameter->name != spellPath(layout, node);
    const QString path = QString::fromStdString(layout.path(node));
    const auto& rows = m_inspection.filter.occurrences();
    if (rows && rows->siteAround(node) != kNone && parameter->isNumber && !layout.nodes[node].isArray())
        presentation.setTermShown(name, true);
    else if (isInItems)
        presentation.setTermShown((parameter->isNumber ? "max(" : "count(") + name + ')', true);
    else if (isShared && parameter->isNumber)
        presentation.setTermShown(name, true);
    else if (!presentation.choices().columns.contains(path))
        presentation.toggleColumn(path);
}

void ParameterView::openBranches()
{
    if (m_isSearching || m_model.rowCount() == 1) {
        const QSignalBlocker notTheUser(this);
        expandAll();
        return;
    }
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (const QModelIndex branch = m_model.index(row, 0); m_opened.contains(branch.data().toString()))
            expand(branch);
    }
}

void ParameterView::fitColumns()
{
    growToContents(ParameterModel::NameColumn, 36);
    growToContents(ParameterModel::ValueColumn, 26);
    growToContents(ParameterModel::AgeColumn, 20);
    growToContents(ParameterModel::CountColumn, 20);
    growToContents(ParameterModel::KindsColumn, 24);
}

void ParameterView::showEvent(QShowEvent* event)
{
    ListView::showEvent(event);
    emit visibilityChanged();
}

void ParameterView::hideEvent(QHideEvent* event)
{
    ListView::hideEvent(event);
    emit visibilityChanged();
}

} // namespace unspool

#include "widgets/export/TickModel.h"

#include "decoder/query/FieldNames.h"
#include "decoder/tables/Names.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

namespace unspool {
namespace {

/// Without its type, the path of a case that is no structure would mean all the cases of its switch.
QString fieldPath(const Node& node, const std::string& path)
{
    const std::string type = plainCaseType(node);
    return QString::fromStdString(type.empty() ? path : type + '.' + path);
}

} // namespace

void TickModel::setLayout(std::shared_ptr<const Layout> layout)
{
    if (layout == m_layout)
        return;
    beginResetModel();
    m_layout = std::move(layout);
    m_items.assign(1, {});
    m_counts.clear();
    if (m_layout)
        addItems(m_layout->packet, 0, false);
    updateStates();
    endResetModel();
}

void TickModel::addItems(NodeId id, u32 parent, bool isRepeated)
{
    const Node& node = m_layout->nodes[id];
    const Member* member = node.member;
    if (node.shape >= Node::Shape::Nothing || (member != nullptr && member->hidden))
        return;
    isRepeated = isRepeated || node.isArray();
    const bool isCase = node.choice != nullptr && node.structure != nullptr;
    const bool isWrapper = member == nullptr || member->inlined || member->bareItems;
    const bool isListed = isCase || (node.shape != Node::Shape::Switch && !isWrapper);
    const auto own = static_cast<u32>(m_items.size());
    if (isListed) {
        const std::string& name = isCase ? node.structure->name : member->name;
        const std::string type = plainCaseType(node);
        const std::string title = name + (node.isArray() ? "[]" : "") + (type.empty() ? "" : " (" + type + ')');
        m_items.push_back({id, parent, 0, static_cast<int>(m_items[parent].children.size()), node.structure != nullptr,
                           isRepeated, QString::fromStdString(title),
                           fieldPath(node, isCase ? name : spellPathInCase(*m_layout, id))});
        m_items[parent].children.push_back(own);
    }
    for (const NodeId child : node.children)
        addItems(child, isListed ? own : parent, isRepeated);
    if (isListed)
        m_items[own].end = static_cast<u32>(m_items.size());
}

void TickModel::setCounts(Counts counts)
{
    m_counts = std::move(counts);
    announce();
}

void TickModel::clearTicks()
{
    m_structures.clear();
    m_fields.clear();
    updateStates();
    announce();
    emit ticksChanged();
}

QStringList TickModel::singleElements() const
{
    QStringList paths;
    for (const Item& item : m_items) {
        if (item.node != kNone && !item.isStructure && !item.isRepeated)
            paths << fieldPath(m_layout->nodes[item.node], spellPath(*m_layout, item.node));
    }
    paths.removeDuplicates();
    return paths;
}

bool TickModel::isTicked(const Item& item) const
{
    return item.node != kNone && (item.isStructure ? m_structures : m_fields).contains(item.path);
}

void TickModel::untick(u32 item)
{
    const Item& leaving = m_items[item];
    for (u32 around = leaving.parent; around != 0 && !leaving.isStructure; around = m_items[around].parent) {
        if (!m_structures.remove(m_items[around].path))
            continue;
        for (u32 inner = around; inner < m_items[around].end; ++inner) {
            if (!m_items[inner].isStructure)
                m_fields.insert(m_items[inner].path);
        }
    }
    for (u32 inner = item; inner < leaving.end; ++inner)
        (m_items[inner].isStructure ? m_structures : m_fields).remove(m_items[inner].path);
}

void TickModel::updateStates()
{
    u32 coveredEnd = 0;
    for (u32 i = 1; i < m_items.size(); ++i) {
        Item& item = m_items[i];
        const bool isChecked = isTicked(item) || (i < coveredEnd && !item.isStructure);
        item.state = isChecked ? Qt::Checked : Qt::Unchecked;
        if (!isChecked)
            continue;
        coveredEnd = std::max(coveredEnd, item.end);
        for (u32 around = item.parent; around != 0 && m_items[around].state == Qt::Unchecked;) {
            m_items[around].state = Qt::PartiallyChecked;
            around = m_items[around].parent;
        }
    }
}

/// A view repaints all of itself for any range of cells, so one signal serves the rows below too.
void TickModel::announce()
{
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

std::vector<std::string> TickModel::tickedPaths(bool ofStructures) const
{
    QSet<QString> seen;
    std::vector<std::string> paths;
    for (const Item& item : m_items) {
        if (item.isStructure == ofStructures && isTicked(item) && !seen.contains(item.path)) {
            seen.insert(item.path);
            paths.push_back(item.path.toStdString());
        }
    }
    return paths;
}

QModelIndex TickModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, m_items[parent.internalId()].children[row]);
}

QModelIndex TickModel::parent(const QModelIndex& index) const
{
    const u32 parent = m_items[index.internalId()].parent;
    return parent == 0 ? QModelIndex() : createIndex(m_items[parent].row, 0, parent);
}

int TickModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(m_items[parent.internalId()].children.size());
}

QVariant TickModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Item& item = m_items[index.internalId()];
    const std::optional<u64> count = item.node < m_counts.size() ? m_counts[item.node] : std::nullopt;
    const bool isName = index.column() == NameColumn;
    switch (role) {
    case Qt::DisplayRole:
        return isName ? item.name : count ? countText(*count) : QString();
    case Qt::CheckStateRole:
        return isName ? QVariant(item.state) : QVariant();
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    case Qt::ForegroundRole:
        return count == 0U ? QVariant(colors().dim) : QVariant();
    case Qt::ToolTipRole:
        return "<qt>" + item.path.toHtmlEscaped();
    case kPathRole:
        return item.path;
    default:
        return {};
    }
}

bool TickModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    const Item& item = m_items[index.internalId()];
    if (value.toInt() == Qt::Checked)
        (item.isStructure ? m_structures : m_fields).insert(item.path);
    else
        untick(static_cast<u32>(index.internalId()));
    updateStates();
    announce();
    emit ticksChanged();
    return true;
}

QVariant TickModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section == NameColumn ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    if (role != Qt::DisplayRole)
        return {};
    return section == NameColumn ? tr("Structure or element") : tr("Count");
}

Qt::ItemFlags TickModel::flags(const QModelIndex& index) const
{
    return QAbstractItemModel::flags(index) |
           (index.column() == NameColumn ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

} // namespace unspool

#include "widgets/export/TickModel.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

namespace unspool {

void TickModel::setTree(std::shared_ptr<const TickTree> tree)
{
    beginResetModel();
    m_tree = std::move(tree);
    m_counts.clear();
    updateStates();
    endResetModel();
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

bool TickModel::isTicked(const Item& item) const
{
    return item.node != kNone && (item.isStructure ? m_structures : m_fields).contains(item.path);
}

void TickModel::untick(u32 item)
{
    const Item& leaving = m_tree->items[item];
    for (u32 around = leaving.parent; around != 0 && !leaving.isStructure; around = m_tree->items[around].parent) {
        if (!m_structures.remove(m_tree->items[around].path))
            continue;
        for (u32 inner = around; inner < m_tree->items[around].end; ++inner) {
            if (!m_tree->items[inner].isStructure)
                m_fields.insert(m_tree->items[inner].path);
        }
    }
    for (u32 inner = item; inner < leaving.end; ++inner)
        (m_tree->items[inner].isStructure ? m_structures : m_fields).remove(m_tree->items[inner].path);
}

void TickModel::updateStates()
{
    const std::vector<Item>& items = m_tree->items;
    m_states.assign(items.size(), Qt::Unchecked);
    u32 coveredEnd = 0;
    for (u32 i = 1; i < items.size(); ++i) {
        if (!isTicked(items[i]) && (i >= coveredEnd || items[i].isStructure))
            continue;
        m_states[i] = Qt::Checked;
        coveredEnd = std::max(coveredEnd, items[i].end);
        for (u32 around = items[i].parent; around != 0 && m_states[around] == Qt::Unchecked;
             around = items[around].parent)
            m_states[around] = Qt::PartiallyChecked;
    }
}

/// A view goes through every row of a range, in sight or not. So this names the first alone, and the dialog repaints.
void TickModel::announce()
{
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(0, ColumnCount - 1));
}

std::vector<std::string> TickModel::tickedPaths(bool ofStructures) const
{
    QSet<QString> seen;
    std::vector<std::string> paths;
    for (const Item& item : m_tree->items) {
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
    return createIndex(row, column, m_tree->items[parent.internalId()].children[row]);
}

QModelIndex TickModel::parent(const QModelIndex& index) const
{
    const u32 parent = m_tree->items[index.internalId()].parent;
    return parent == 0 ? QModelIndex() : createIndex(m_tree->items[parent].row, 0, parent);
}

int TickModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(m_tree->items[parent.internalId()].children.size());
}

QVariant TickModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Item& item = m_tree->items[index.internalId()];
    const std::optional<u64> count = item.node < m_counts.size() ? m_counts[item.node] : std::nullopt;
    const bool isName = index.column() == NameColumn;
    switch (role) {
    case Qt::DisplayRole:
        return isName ? item.name : count ? countText(*count) : QString();
    case Qt::CheckStateRole:
        return isName ? QVariant(m_states[index.internalId()]) : QVariant();
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    case Qt::ForegroundRole:
        return count == 0U ? QVariant(colors().dim) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(item.path);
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
    const Item& item = m_tree->items[index.internalId()];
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

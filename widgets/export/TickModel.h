#pragma once

#include "widgets/export/TickTree.h"

#include <QAbstractItemModel>
#include <QSet>

#include <optional>

namespace unspool {

/// A schema's structures and elements, each with a tick and how often it occurs.
///
/// A ticked structure is a table, and its elements show as ticked. Taking one of those away leaves the others as
/// elements that are ticked on their own.
class TickModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, CountColumn, ColumnCount };
    /// How the command line names the row.
    static constexpr int kPathRole = Qt::UserRole;

    using Counts = std::vector<std::optional<u64>>; ///< By node.

    /// Ticks stay on what the new tree still has, and come back with what it has again.
    void setTree(std::shared_ptr<const TickTree> tree);
    const TickTree& tree() const { return *m_tree; }
    NodeId nodeAt(const QModelIndex& index) const { return m_tree->items[index.internalId()].node; }
    void setCounts(Counts counts);
    void clearTicks();

    /// As ExportRequest takes them, in reading order.
    std::vector<std::string> structures() const { return tickedPaths(true); }
    std::vector<std::string> fields() const { return tickedPaths(false); }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void ticksChanged();

private:
    using Item = TickTree::Item;

    bool isTicked(const Item& item) const;
    void untick(u32 item);
    void updateStates();
    void announce();
    std::vector<std::string> tickedPaths(bool ofStructures) const;

    std::shared_ptr<const TickTree> m_tree = std::make_shared<TickTree>();
    std::vector<Qt::CheckState> m_states; ///< Beside the tree's items.
    Counts m_counts;
    QSet<QString> m_structures;
    QSet<QString> m_fields;
};

} // namespace unspool

#pragma once

#include "decoder/schema/Layout.h"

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

    /// Ticks stay on what the new layout still has, and come back with what it has again. It may be null.
    void setLayout(std::shared_ptr<const Layout> layout);
    void setCounts(Counts counts);
    void clearTicks();

    /// As ExportRequest takes them, in reading order.
    std::vector<std::string> structures() const { return tickedPaths(true); }
    std::vector<std::string> fields() const { return tickedPaths(false); }
    /// The paths of the elements that have one number or text in a packet, at most.
    QStringList singleElements() const;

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
    /// Items are in reading order, after one for the root.
    struct Item {
        NodeId node = kNone;
        u32 parent = 0;
        u32 end = 0; ///< One past its last descendant.
        int row = 0;
        bool isStructure = false;
        bool isRepeated = false;
        QString name;
        QString path;
        std::vector<u32> children;
        Qt::CheckState state = Qt::Unchecked;
    };

    void addItems(NodeId id, u32 parent, bool isRepeated);
    bool isTicked(const Item& item) const;
    void untick(u32 item);
    void updateStates();
    void announce();
    std::vector<std::string> tickedPaths(bool ofStructures) const;

    std::shared_ptr<const Layout> m_layout;
    std::vector<Item> m_items = std::vector<Item>(1);
    Counts m_counts;
    QSet<QString> m_structures;
    QSet<QString> m_fields;
};

} // namespace unspool

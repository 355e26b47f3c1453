#pragma once

#include "widgets/model/PacketOutline.h"
#include "widgets/model/Presentation.h"

#include <QAbstractItemModel>
#include <QCoreApplication>

namespace unspool {

/// One packet's elements as a tree, beside those of the pinned packet.
class ElementModel : public QAbstractItemModel {
    Q_DECLARE_TR_FUNCTIONS(unspool::ElementModel)

public:
    enum Column : u8 {
        NameColumn,
        ListedColumn, ///< Whether the element is a column of the packet list.
        ValueColumn,
        PinnedColumn,
        RawColumn,
        TypeColumn,
        OrderColumn,
        BitColumn,
        WidthColumn,
        DescriptionColumn,
        ColumnCount,
    };
    /// A bool.
    static constexpr int kListedRole = Qt::UserRole;

    explicit ElementModel(const Presentation& presentation) : m_presentation(presentation) {}

    void setPackets(OutlinePointer packet, OutlinePointer pinned);
    const OutlinePointer& packet() const { return m_packet; }
    Element elementAt(const QModelIndex& index) const { return m_entries[entryOf(index)].element; }
    QModelIndex indexOf(const Element& element) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Made when a view first asks for it, together with its siblings.
    struct Entry {
        Element element;
        u32 parent = kNone;
        u32 firstChild = kNone;
        std::optional<bool> differs;
    };

    static u32 entryOf(const QModelIndex& index) { return index.isValid() ? static_cast<u32>(index.internalId()) : 0; }
    QString text(const QModelIndex& index) const;
    bool differs(const QModelIndex& index) const;
    QString pinnedText(const QModelIndex& index) const;

    const Presentation& m_presentation;
    OutlinePointer m_packet;
    OutlinePointer m_pinned;
    mutable std::vector<Entry> m_entries{Entry{}}; ///< The first is the packet.
};

/// The members of a structure of `other` that `packet` lacks at that place, by name.
QStringList membersOnlyIn(const PacketOutline& other, const Element& structure, const PacketOutline& packet);

} // namespace unspool

#pragma once

#include "widgets/model/OccurrencePaths.h"
#include "widgets/model/RowList.h"

namespace unspool {

/// A structure's occurrences: all, the members of a set, or those of an order. As a RowList it gives each one's packet,
/// and finds a packet at the first of its occurrences that is listed.
class OccurrenceRows : public SomeRows {
public:
    OccurrenceRows(const PacketStore& store, std::shared_ptr<const StructureRows> each,
                   std::shared_ptr<const PacketSet> members, std::shared_ptr<const PacketOrder> order);

    u64 count() const override;
    bool holds(const StreamRow& row) const override { return firstIn(row).has_value(); }
    u64 positionOf(const StreamRow& row) const override;
    void mark(u64 first, u64 last, std::vector<u32>& words) const override;
    const OccurrenceRows* asOccurrences() const override { return this; }

    const StructureRows& each() const { return *m_each; }
    /// Of the row, as queries count.
    u64 numberAt(u64 position) const;
    bool holdsNumber(u64 number) const;
    /// Where it is, or would be. In an order, one that is not listed would be the first.
    u64 positionOfNumber(u64 number) const;
    /// Nothing until the packet has been read.
    std::optional<QString> pathAt(u64 position, const PacketOutline& packet) const;

private:
    std::optional<StreamRow> find(u64 position) const override;
    std::optional<u64> firstIn(const StreamRow& row) const;

    std::shared_ptr<const StructureRows> m_each;
    std::shared_ptr<const PacketSet> m_members;               ///< Null for all.
    std::shared_ptr<const PacketOrder> m_order;               ///< Null for the stream's. It has the same members.
    mutable std::unordered_map<u64, OccurrencePaths> m_paths; ///< By packet.
};

} // namespace unspool

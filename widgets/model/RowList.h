#pragma once

#include "widgets/model/PacketStore.h"

#include <unordered_map>

namespace unspool {

class OccurrenceRows;
class PacketOrder;
class PacketSet;

/// The rows that the packet view lists, as of the store's current snapshot.
class RowList {
public:
    virtual ~RowList() = default;

    virtual u64 count() const = 0;
    virtual StreamRow at(u64 position) const = 0;
    virtual bool holds(const StreamRow& row) const = 0;
    /// Where a row of the stream is in this list, or would be.
    virtual u64 positionOf(const StreamRow& row) const = 0;
    /// Sets the bits of the packets from one position to another, in words as PacketSet has them.
    virtual void mark(u64 first, u64 last, std::vector<u32>& words) const = 0;
    /// Null unless its rows are a structure's occurrences.
    virtual const OccurrenceRows* asOccurrences() const { return nullptr; }
};

/// Every packet and gap.
class AllRows : public RowList {
public:
    explicit AllRows(const PacketStore& store) : m_store(store) {}

    u64 count() const override { return m_store.rowCount(); }
    StreamRow at(u64 position) const override { return m_store.browser().row(position); }
    bool holds(const StreamRow& /*row*/) const override { return true; }
    u64 positionOf(const StreamRow& row) const override { return row.row; }
    void mark(u64 first, u64 last, std::vector<u32>& words) const override;

private:
    const PacketStore& m_store;
};

/// Packets from all over the stream. Each takes framing to find, so those in sight are remembered.
class SomeRows : public RowList {
public:
    explicit SomeRows(const PacketStore& store) : m_store(store) {}

    StreamRow at(u64 position) const override;

protected:
    virtual std::optional<StreamRow> find(u64 position) const = 0;

    const PacketStore& m_store;

private:
    mutable std::unordered_map<u64, StreamRow> m_seen;
};

/// The packets of one kind.
class KindRows : public SomeRows {
public:
    KindRows(const PacketStore& store, u32 kind) : SomeRows(store), m_kind(kind) {}

    u64 count() const override { return m_store.index()->kinds[m_kind].packets; }
    bool holds(const StreamRow& row) const override { return !row.isGap && row.kind == m_kind; }
    u64 positionOf(const StreamRow& row) const override
    {
        return m_store.browser().countOfKindBefore(m_kind, row.packet);
    }
    void mark(u64 first, u64 last, std::vector<u32>& words) const override;

private:
    std::optional<StreamRow> find(u64 position) const override
    {
        return m_store.browser().packetOfKind(m_kind, position);
    }

    u32 m_kind;
};

/// The members of a set.
class FilteredRows : public SomeRows {
public:
    FilteredRows(const PacketStore& store, std::shared_ptr<const PacketSet> packets)
        : SomeRows(store), m_packets(std::move(packets))
    {
    }

    u64 count() const override;
    bool holds(const StreamRow& row) const override;
    u64 positionOf(const StreamRow& row) const override;
    void mark(u64 first, u64 last, std::vector<u32>& words) const override;

private:
    std::optional<StreamRow> find(u64 position) const override;

    std::shared_ptr<const PacketSet> m_packets;
};

/// Packets in the order of a term. A row that is not among them would be the first.
class SortedRows : public SomeRows {
public:
    SortedRows(const PacketStore& store, std::shared_ptr<const PacketOrder> order)
        : SomeRows(store), m_order(std::move(order))
    {
    }

    u64 count() const override;
    bool holds(const StreamRow& row) const override { return lookUp(row).has_value(); }
    u64 positionOf(const StreamRow& row) const override { return lookUp(row).value_or(0); }
    void mark(u64 first, u64 last, std::vector<u32>& words) const override;

private:
    std::optional<StreamRow> find(u64 position) const override;
    std::optional<u64> lookUp(const StreamRow& row) const;

    std::shared_ptr<const PacketOrder> m_order;
    mutable std::unordered_map<u64, std::optional<u64>> m_positions; ///< By packet.
};

} // namespace unspool

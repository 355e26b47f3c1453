#pragma once

#include "widgets/model/PacketStore.h"

#include <unordered_map>

namespace unspool {

/// The rows that the packet view lists, as of the store's current snapshot.
class RowList {
public:
    virtual ~RowList() = default;

    virtual u64 count() const = 0;
    virtual StreamRow at(u64 position) const = 0;
    virtual bool holds(const StreamRow& row) const = 0;
    /// Where a row of the stream is in this list, or would be.
    virtual u64 positionOf(const StreamRow& row) const = 0;
};

/// Every packet and gap.
class AllRows : public RowList {
public:
    explicit AllRows(const PacketStore& store) : m_store(store) {}

    u64 count() const override { return m_store.rowCount(); }
    StreamRow at(u64 position) const override { return m_store.browser().row(position); }
    bool holds(const StreamRow& /*row*/) const override { return true; }
    u64 positionOf(const StreamRow& row) const override { return row.row; }

private:
    const PacketStore& m_store;
};

/// The packets of one kind.
class KindRows : public RowList {
public:
    KindRows(const PacketStore& store, u32 kind) : m_store(store), m_kind(kind) {}

    u64 count() const override { return m_store.index()->kinds[m_kind].packets; }
    bool holds(const StreamRow& row) const override { return !row.isGap && row.kind == m_kind; }
    u64 positionOf(const StreamRow& row) const override
    {
        return m_store.browser().countOfKindBefore(m_kind, row.packet);
    }

    StreamRow at(u64 position) const override
    {
        if (const auto found = m_seen.find(position); found != m_seen.end())
            return found->second;
        if (m_seen.size() == kRemembered)
            m_seen.clear();
        return m_seen[position] = m_store.browser().packetOfKind(m_kind, position).value_or(StreamRow{.isGap = true});
    }

private:
    static constexpr size_t kRemembered = 1024;

    const PacketStore& m_store;
    u32 m_kind;
    mutable std::unordered_map<u64, StreamRow> m_seen;
};

} // namespace unspool

#include "decoder/tables/ChunkMaker.h"

#include "decoder/tables/ColumnFiller.h"

namespace unspool {
namespace {

/// More rows at once gain nothing, and finding them takes memory too.
constexpr u64 kMostChunkBytes = 64 * kMiB;

class ChunkMaker {
public:
    ChunkMaker(const TablePlans& plans, const Batch& batch, std::span<const u32> packets, u64 chunkBytes,
               const NextChunk& next, const std::function<void(const TableChunk&)>& take)
        : m_plans(plans), m_batch(batch), m_chunkBytes(std::min(chunkBytes, kMostChunkBytes)), m_next(next),
          m_take(take), m_walker(batch), m_contexts(batch, plans.contextNodes, packets)
    {
    }

    void make(u32 table, std::span<const u32> packets)
    {
        m_table = table;
        const TablePlan& plan = m_plans.tables[table];
        m_rows.stride = plan.depth + 1;
        const bool rowsArePackets = plan.sites.size() == 1 && plan.sites[0].node == m_batch.plan->layout->packet &&
                                    !m_plans.rows.each && !m_plans.keys.packetOfRow;
        if (rowsArePackets)
            return takeAsRows(packets, kCellBytes * plan.columns.size());
        m_owners.assign(m_rows.stride, 0);
        m_indices.assign(m_rows.stride, kNone);
        for (const u32 packet : packets) {
            m_owners[0] = packet;
            m_rowBytes =
                kCellBytes * plan.columns.size() + (plan.repeatsLists ? kGrowth * m_batch.packets.lengths[packet] : 0);
            m_number = m_plans.rows.firstOf(m_batch.packets.firstPacket + packet);
            m_termRow = m_plans.keys.firstTermRow(m_batch, packet);
            findRows(plan.sites, 0);
        }
        flush();
    }

    u64 lostTimes() const { return m_lostTimes; }

private:
    void takeAsRows(std::span<const u32> packets, u64 rowBytes)
    {
        const u64 mostRows = m_chunkBytes / (rowBytes + 1) + 1;
        while (!packets.empty()) {
            const std::span<const u32> some = packets.first(lesser<u64>(packets.size(), mostRows));
            packets = packets.subspan(some.size());
            m_rows.owners.assign(some.begin(), some.end());
            m_rows.indices.assign(some.size(), kNone);
            m_rows.sites.assign(some.size(), 0);
            flush();
        }
    }

    void findRows(const Routes& routes, u32 level)
    {
        for (const Route& route : routes) {
            if (!route.isArray) {
                if (route.node == m_batch.plan->layout->packet || m_walker.rowOf(route.node, m_owners[level]) != kNone)
                    addRow(route.tag);
            } else if (const std::optional<RouteWalker::Items> items = m_walker.itemsOf(route.node, m_owners[level])) {
                for (u32 item = items->begin; item < items->end; ++item) {
                    m_owners[level + 1] = item;
                    m_indices[level + 1] = item - items->begin;
                    findRows(route.inner, level + 1);
                }
                m_indices[level + 1] = kNone;
            }
        }
    }

    void addRow(u32 site)
    {
        const u64 termRow = m_termRow++;
        if (!m_plans.rows.contains(m_number++))
            return;
        if (m_plans.keys.packetOfRow)
            m_rows.termRows.push_back(termRow);
        for (u32 level = 0; level < m_rows.stride; ++level) {
            m_rows.owners.push_back(m_owners[level]);
            m_rows.indices.push_back(m_indices[level]);
        }
        m_rows.sites.push_back(site);
        m_bytes += m_rowBytes;
        if (m_bytes >= m_chunkBytes)
            flush();
    }

    void flush()
    {
        if (m_rows.count() == 0)
            return;
        const TablePlan& plan = m_plans.tables[m_table];
        TableChunk& chunk = m_next();
        chunk.table = m_table;
        chunk.rows = m_rows.count();
        chunk.columns.resize(plan.columns.size());
        ColumnFiller filler(m_batch, m_walker, m_contexts, m_plans.options.raw, plan, m_rows);
        for (u32 column = 0; column < chunk.columns.size(); ++column)
            filler.fill(column, chunk.columns[column]);
        m_lostTimes += filler.lostTimes();
        m_rows.owners.clear();
        m_rows.indices.clear();
        m_rows.sites.clear();
        m_rows.termRows.clear();
        m_bytes = 0;
        m_take(chunk);
    }

    const TablePlans& m_plans;
    const Batch& m_batch;
    const u64 m_chunkBytes;
    const NextChunk& m_next;
    const std::function<void(const TableChunk&)>& m_take;
    RouteWalker m_walker;
    const ContextValues m_contexts;
    u32 m_table = 0;
    TableRows m_rows;
    std::vector<u32> m_owners; ///< Of the row in hand, like the next.
    std::vector<u32> m_indices;
    u64 m_number = 0; ///< Of the next row, as the RowChoice counts.
    u64 m_termRow = 0;
    u64 m_rowBytes = 0;
    u64 m_bytes = 0;
    u64 m_lostTimes = 0;
};

} // namespace

u64 makeChunks(const TablePlans& plans, const Batch& batch, std::span<const u32> packets, u64 chunkBytes,
               const NextChunk& next, const std::function<void(const TableChunk&)>& take)
{
    ChunkMaker maker(plans, batch, packets, chunkBytes, next, take);
    std::vector<std::vector<u32>> packetsOfKind(plans.isByKind ? plans.tables.size() : 0);
    if (plans.isByKind) {
        for (const u32 packet : packets)
            packetsOfKind[kindOf(batch.packets.statuses[packet])].push_back(packet);
    }
    for (u32 table = 0; table < plans.tables.size(); ++table) {
        if (!plans.isByKind || !packetsOfKind[table].empty())
            maker.make(table, plans.isByKind ? packetsOfKind[table] : packets);
    }
    return maker.lostTimes();
}

} // namespace unspool

#include "decoder/query/Census.h"

#include "decoder/index/StreamBrowser.h"
#include "decoder/platform/OrderedPipeline.h"
#include "decoder/platform/Stream.h"
#include "decoder/query/QueryEngine.h"

#include <algorithm>
#include <bit>

namespace unspool {
namespace {

constexpr u64 kShortestBlock = 4096;
constexpr u64 kLongestBlock = 1 << 18;

/// Of the rows that end with one member, in some packets.
struct Finds {
    u32 member = 0;
    u64 count = 0;
    Sighting last;
};

/// Walks packets of one block at a time.
class BlockWalker {
public:
    explicit BlockWalker(const std::shared_ptr<const StreamIndex>& index)
        : m_index(*index), m_browser(index), m_tables(m_index.plan->hostTables(m_index.preambleValues)),
          m_view(viewOf(*m_index.stream)), m_registers(m_tables.decode.registers),
          m_placeOf(m_index.plan->memberNodes.size(), kNone)
    {
    }

    /// `first` starts a checkpoint.
    std::vector<Finds> walk(u64 first, u64 end, const std::stop_token& stop)
    {
        u64 offset = 0;
        u64 row = 0;
        const Checkpoint* checkpoint = nullptr;
        for (u64 packet = first; packet < end; ++packet) {
            if (stop.stop_requested())
                throw QueryStopped();
            if (packet % kCheckpointPackets == 0) {
                checkpoint = &m_index.checkpoints[packet / kCheckpointPackets];
                offset = valueOf(checkpoint->offset);
                row = packet + checkpoint->gapsBefore;
            }
            if (checkpoint->gaps != 0) {
                const StreamRow next = m_browser.row(row++);
                offset = valueOf(next.isGap && row < m_browser.rowCount() ? m_browser.row(row++).offset : next.offset);
            }
            Sink sink{{}, this, {PacketNumber{packet}, ByteOffset{offset}}};
            i64 work = 0;
            offset +=
                Walk<Sink>(m_tables, {m_registers.data()}, m_view.data + offset, m_view.roomAt(offset), sink, work)
                    .run(m_tables.decode, 0)
                    .length;
        }
        for (const Finds& finds : m_finds)
            m_placeOf[finds.member] = kNone;
        return std::exchange(m_finds, {});
    }

private:
    struct Sink : NullSink {
        static constexpr bool kWantsRows = true;

        void row(u32 run, const Row& row) const
        {
            if (row.present != 0)
                owner->note(owner->m_tables.runs[run].firstMember + row.present - 1, packet);
        }
        BlockWalker* owner;
        Sighting packet;
    };

    void note(u32 member, const Sighting& packet)
    {
        u32& place = m_placeOf[member];
        if (place == kNone) {
            place = static_cast<u32>(m_finds.size());
            m_finds.push_back({member});
        }
        ++m_finds[place].count;
        m_finds[place].last = packet;
    }

    const StreamIndex& m_index;
    StreamBrowser m_browser;
    const Tables m_tables;
    const StreamView m_view;
    std::vector<i64> m_registers;
    std::vector<u32> m_placeOf; ///< By member: its place in m_finds.
    std::vector<Finds> m_finds;
};

u32 blockPacketsFor(const Plan& plan)
{
    return static_cast<u32>(
        std::clamp(std::bit_ceil(u64{4} * sizeof(Sighting) * plan.runs.size()), kShortestBlock, kLongestBlock));
}

/// A row has all the members before its last. So this calls `carry(member + 1, member)` backwards through each run.
template <class Carry>
void carryBackwards(const Plan& plan, Carry carry)
{
    for (const Run& run : plan.runs) {
        for (u32 ordinal = run.memberCount; ordinal > 1; --ordinal)
            carry(run.firstMember + ordinal - 1, run.firstMember + ordinal - 2);
    }
}

/// kNone for what can never occur.
u32 memberOf(const Plan& plan, NodeId node)
{
    const RunMember& place = plan.places[node].value;
    return place.run == kNone ? kNone : plan.runs[place.run].firstMember + place.ordinal;
}

} // namespace

Census::Census(const QueryScope& scope, const Census* earlier, u32 blockPackets)
    : m_index(scope.index), m_blockPackets(blockPackets != 0 ? blockPackets : blockPacketsFor(*m_index->plan)),
      m_rows(m_index->plan->memberNodes.size())
{
    const StreamIndex& index = *m_index;
    u64 first = 0;
    if (earlier != nullptr && earlier->m_index->plan == index.plan && earlier->m_blockPackets == m_blockPackets &&
        earlier->m_index->packets <= index.packets) {
        first = earlier->m_index->packets / m_blockPackets * m_blockPackets;
        m_rows = earlier->m_rows;
        for (Rows& rows : m_rows) {
            if (rows.inLastBlock != 0)
                rows.lasts.pop_back();
            rows.count -= std::exchange(rows.inLastBlock, 0);
        }
    }

    const u64 blocks = divideUp(index.packets - first, u64{m_blockPackets});
    const u32 threads = scope.options.threadCount();
    const bool mayStayMapped = index.stream->size() <= scope.options.memoryLimit() / 4;
    const auto startOf = [&](u64 block) { return lesser(first + block * m_blockPackets, index.packets); };
    const auto offsetOf = [&](u64 packet) {
        return packet < index.packets ? valueOf(index.checkpoints[packet / kCheckpointPackets].offset)
                                      : index.packetsEnd;
    };
    std::vector<std::optional<BlockWalker>> walkers(threads);
    std::vector<std::vector<Finds>> found(u64{4} * threads);
    const auto walk = [&](u64 block, u32 worker) {
        if (!walkers[worker])
            walkers[worker].emplace(m_index);
        const u64 begin = offsetOf(startOf(block));
        const u64 bytes = offsetOf(startOf(block + 1)) - begin;
        found[block % found.size()] = walkers[worker]->walk(startOf(block), startOf(block + 1), scope.options.stop);
        if (!mayStayMapped)
            index.stream->release(begin, bytes);
    };
    runInOrder(blocks, threads, found.size(), walk, [&](u64 block) {
        const bool isFull = startOf(block + 1) - startOf(block) == m_blockPackets;
        for (const Finds& finds : found[block % found.size()]) {
            Rows& rows = m_rows[finds.member];
            rows.count += finds.count;
            rows.inLastBlock = isFull ? 0 : finds.count;
            rows.lasts.push_back(finds.last);
        }
        if (scope.onProgress)
            scope.onProgress(static_cast<double>(block + 1) / static_cast<double>(blocks));
        return true;
    });
    index.stream->verify();

    for (const Rows& rows : m_rows)
        m_counts.push_back(rows.count);
    carryBackwards(*index.plan, [this](u32 from, u32 to) { m_counts[to] += m_counts[from]; });
}

u64 Census::count(NodeId node) const
{
    if (node == m_index->layout->packet)
        return m_index->packets;
    const u32 member = memberOf(*m_index->plan, node);
    return member == kNone ? 0 : m_counts[member];
}

std::vector<std::optional<Sighting>> Census::latest(PacketNumber packet, const std::stop_token& stop) const
{
    const Plan& plan = *m_index->plan;
    const u64 end = valueOf(packet) < m_index->packets ? valueOf(packet) + 1 : m_index->packets;
    const u64 first = end / m_blockPackets * m_blockPackets;
    std::vector<std::optional<Sighting>> byMember(m_rows.size());
    for (std::size_t member = 0; member < m_rows.size(); ++member) {
        const std::vector<Sighting>& lasts = m_rows[member].lasts;
        const auto after = std::partition_point(lasts.begin(), lasts.end(),
                                                [&](const Sighting& last) { return valueOf(last.packet) < first; });
        if (after != lasts.begin())
            byMember[member] = after[-1];
    }
    for (const Finds& finds : BlockWalker(m_index).walk(first, end, stop))
        byMember[finds.member] = finds.last;
    carryBackwards(plan, [&](u32 from, u32 to) {
        if (byMember[from] && (!byMember[to] || byMember[to]->packet < byMember[from]->packet))
            byMember[to] = byMember[from];
    });

    std::vector<std::optional<Sighting>> byNode(plan.places.size());
    for (NodeId node = 0; node < byNode.size(); ++node) {
        if (const u32 member = memberOf(plan, node); member != kNone)
            byNode[node] = byMember[member];
    }
    return byNode;
}

} // namespace unspool

#include "decoder/index/StreamBrowser.h"

#include "decoder/core/Columns.h"
#include "decoder/index/HostFramer.h"
#include "decoder/index/Reasons.h"
#include "decoder/plan/Plan.h"
#include "decoder/platform/Stream.h"

#include <algorithm>
#include <map>

namespace unspool {
namespace {

/// Makes a walk find the packet's kind.
struct KindSink : NullSink {
    static constexpr bool kWantsRows = true;
};

} // namespace

struct StreamBrowser::State {
    explicit State(const StreamIndex& streamIndex)
        : index(streamIndex), tables(index.plan->hostTables(index.preambleValues)), view(viewOf(*index.stream)),
          registers(greater(tables.frame.registers, tables.decode.registers))
    {
    }

    template <class Sink>
    Walked walk(u64 offset, Sink& sink, u32 options)
    {
        i64 work = 0;
        return Walk<Sink>(tables, {registers.data()}, view.data + offset, view.roomAt(offset), sink, work)
            .run(tables.decode, options);
    }

    u64 firstRowOf(u64 checkpoint) const
    {
        return checkpoint * kCheckpointPackets + index.checkpoints[checkpoint].gapsBefore;
    }

    /// Where the next packet starts, given that one ends at `offset`.
    u64 nextPacket(u64 offset, u64 end)
    {
        const u64 known =
            index.longGaps.partitionPoint([&](const Gap& gap, u64) { return valueOf(gap.offset) < offset; });
        if (known < index.longGaps.size() && valueOf(index.longGaps[known].offset) == offset)
            return offset + index.longGaps[known].length;
        std::optional<u64> found;
        end = lesser(end, offset + kLongGapBytes);
        HostFramer framer(tables, view);
        for (FramingState state(offset, true); !found && state.offset() < end;) {
            state = framer.run(state, end, [&](u64 at, u32) {
                found = at;
                return false;
            });
        }
        return found.value_or(offset);
    }

    /// The packet that starts at an offset, without its numbers.
    StreamRow packetAt(u64 offset, bool mayBeMarked)
    {
        const PagedArray<LongPacket>& stored = index.longPackets;
        const u64 at = stored.partitionPoint([&](const LongPacket& p, u64) { return valueOf(p.offset) < offset; });
        if (at < stored.size() && valueOf(stored[at].offset) == offset) {
            const LongPacket& packet = stored[at];
            return {0, false, {}, packet.offset, packet.length, kindOf(packet.status), problemsOf(packet.status)};
        }
        KindSink sink;
        const Walked walked = walk(offset, sink, mayBeMarked ? u32{VerifyChecksums} : 0);
        return {0, false, {}, ByteOffset{offset}, walked.length, walked.kind, walked.problems};
    }

    /// A checkpoint's packets and the gap before each. Should the file have changed, they are still as many as the
    /// index says, and inside the stream.
    const std::vector<StreamRow>& rowsOf(u64 number)
    {
        if (const auto cached = cache.find(number); cached != cache.end())
            return cached->second;
        if (cache.size() >= 64)
            cache.clear();
        const Checkpoint& checkpoint = index.checkpoints[number];
        const u64 firstPacket = number * kCheckpointPackets;
        const u64 endPacket = lesser(index.packets, firstPacket + kCheckpointPackets);
        std::vector<StreamRow> rows;
        u64 offset = valueOf(checkpoint.offset);
        u64 gapBytes = checkpoint.gapBytes;
        for (u64 packet = firstPacket; packet < endPacket; ++packet) {
            const u64 start = packet == firstPacket || gapBytes == 0 ? offset : nextPacket(offset, view.size);
            if (start != offset)
                rows.push_back({0, true, PacketNumber{packet}, ByteOffset{offset}, start - offset});
            gapBytes -= lesser(gapBytes, start - offset);
            rows.emplace_back(packetAt(start, checkpoint.marked != 0)).packet = PacketNumber{packet};
            offset = start + rows.back().length;
        }
        // What is left of the gap bytes lies before the first packet.
        if (gapBytes != 0) {
            const u64 start = valueOf(checkpoint.offset) - lesser(gapBytes, valueOf(checkpoint.offset));
            rows.insert(rows.begin(), {0, true, PacketNumber{firstPacket}, ByteOffset{start}, gapBytes});
        }
        rows.resize(endPacket - firstPacket + checkpoint.gaps, rows.back());
        for (std::size_t i = 0; i < rows.size(); ++i)
            rows[i].row = firstRowOf(number) + i;
        return cache[number] = std::move(rows);
    }

    std::optional<StreamRow> lastGap() const
    {
        if (!index.complete || index.packetsEnd == view.size)
            return std::nullopt;
        return StreamRow{index.packets + index.gaps - 1, true, PacketNumber{index.packets},
                         ByteOffset{index.packetsEnd}, view.size - index.packetsEnd};
    }

    /// The checkpoint that holds a row; the last one for the gap at the end.
    u64 checkpointOfRow(u64 row) const
    {
        const u64 after =
            index.checkpoints.partitionPoint([&](const Checkpoint&, u64 i) { return firstRowOf(i) <= row; });
        return after == 0 ? 0 : after - 1;
    }

    bool isClean(u64 checkpoint) const
    {
        return index.checkpoints[checkpoint].gaps + index.checkpoints[checkpoint].marked == 0;
    }

    /// For each block, and once more for the end, the packets of a kind before it.
    const std::vector<u64>& countsBefore(u32 kind)
    {
        if (countedKind != kind) {
            counts.assign(1, 0);
            for (u64 at = kind; at < index.blockKinds.size(); at += index.kinds.size())
                counts.push_back(counts.back() + index.blockKinds[at].packets);
            countedKind = kind;
        }
        return counts;
    }

    /// The numbers of a block's packets of a kind.
    const std::vector<u64>& packetsIn(u64 block, u32 kind)
    {
        if (listedBlock != std::pair(block, kind)) {
            listed.clear();
            const u64 perBlock = index.blockPackets / kCheckpointPackets;
            for (u64 i = block * perBlock; i < lesser((block + 1) * perBlock, index.checkpoints.size()); ++i) {
                for (const StreamRow& row : rowsOf(i)) {
                    if (!row.isGap && row.kind == kind)
                        listed.push_back(valueOf(row.packet));
                }
            }
            listedBlock = {block, kind};
        }
        return listed;
    }

    const StreamIndex& index;
    const Tables tables;
    const StreamView view;
    std::vector<i64> registers;
    std::map<u64, std::vector<StreamRow>> cache;
    u32 countedKind = kNone;
    std::vector<u64> counts;
    std::pair<u64, u32> listedBlock{0, kNone};
    std::vector<u64> listed;
};

StreamBrowser::StreamBrowser(std::shared_ptr<const StreamIndex> index)
    : m_index(std::move(index)), m_state(std::make_unique<State>(*m_index))
{
}

StreamBrowser::~StreamBrowser() = default;

StreamRow StreamBrowser::row(u64 row)
{
    if (const std::optional<StreamRow> gap = m_state->lastGap(); gap && gap->row == row)
        return *gap;
    const u64 checkpoint = m_state->checkpointOfRow(row);
    return m_state->rowsOf(checkpoint)[row - m_state->firstRowOf(checkpoint)];
}

std::optional<StreamRow> StreamBrowser::rowOfPacket(PacketNumber packet)
{
    if (valueOf(packet) >= m_index->packets)
        return std::nullopt;
    for (const StreamRow& row : m_state->rowsOf(valueOf(packet) / kCheckpointPackets)) {
        if (!row.isGap && row.packet == packet)
            return row;
    }
    return std::nullopt;
}

std::optional<StreamRow> StreamBrowser::rowAt(ByteOffset offset)
{
    if (valueOf(offset) >= m_index->packetsEnd)
        return valueOf(offset) < m_index->stream->size() ? m_state->lastGap() : std::nullopt;
    // The offset lies in the last checkpoint that starts before it, or in the gap that opens the next.
    const u64 after = m_index->checkpoints.partitionPoint([&](const Checkpoint& c, u64) { return c.offset <= offset; });
    for (u64 i = after == 0 ? 0 : after - 1; i < lesser(after + 1, m_index->checkpoints.size()); ++i) {
        for (const StreamRow& row : m_state->rowsOf(i)) {
            if (row.offset <= offset && valueOf(offset) < valueOf(row.offset) + row.length)
                return row;
        }
    }
    return std::nullopt;
}

std::optional<StreamRow> StreamBrowser::packetOfKind(u32 kind, u64 ordinal)
{
    const std::vector<u64>& before = m_state->countsBefore(kind);
    if (ordinal >= before.back())
        return std::nullopt;
    const auto block = static_cast<u64>(std::upper_bound(before.begin(), before.end(), ordinal) - before.begin() - 1);
    const std::vector<u64>& packets = m_state->packetsIn(block, kind);
    const u64 at = ordinal - before[block];
    return at < packets.size() ? rowOfPacket(PacketNumber{packets[at]}) : std::nullopt;
}

u64 StreamBrowser::countOfKindBefore(u32 kind, PacketNumber packet)
{
    if (valueOf(packet) >= m_index->packets)
        return m_index->kinds[kind].packets;
    const u64 block = valueOf(packet) / m_index->blockPackets;
    const std::vector<u64>& packets = m_state->packetsIn(block, kind);
    return m_state->countsBefore(kind)[block] +
           static_cast<u64>(std::lower_bound(packets.begin(), packets.end(), valueOf(packet)) - packets.begin());
}

std::optional<StreamRow> StreamBrowser::nextTrouble(u64 row, bool backwards)
{
    const std::optional<StreamRow> gap = m_state->lastGap();
    if (backwards && gap && gap->row < row)
        return gap;
    for (u64 i = m_state->checkpointOfRow(row); i < m_index->checkpoints.size(); backwards ? --i : ++i) {
        if (m_state->isClean(i))
            continue;
        std::optional<StreamRow> nearest;
        for (const StreamRow& other : m_state->rowsOf(i)) {
            if ((other.isGap || other.problems != 0) && (backwards ? other.row < row : other.row > row && !nearest))
                nearest = other;
        }
        if (nearest)
            return nearest;
    }
    return !backwards && gap && gap->row > row ? gap : std::nullopt;
}

void StreamBrowser::forEachTrouble(const std::function<bool(const StreamRow&)>& visit, const std::stop_token& stop)
{
    for (u64 i = 0; i < m_index->checkpoints.size(); ++i) {
        if (stop.stop_requested())
            return;
        if (m_state->isClean(i))
            continue;
        // A copy, since `visit` may use this browser and so empty its cache.
        for (const StreamRow& row : std::vector<StreamRow>(m_state->rowsOf(i))) {
            if ((row.isGap || row.problems != 0) && !visit(row))
                return;
        }
    }
    if (const std::optional<StreamRow> gap = m_state->lastGap())
        visit(*gap);
}

PacketTree StreamBrowser::tree(const StreamRow& row, u64 mostWork, const std::stop_token& stop)
{
    const u64 offset = valueOf(row.offset);
    const StreamView& view = m_state->view;
    return {{{m_index, m_index->plan.get()}, m_state->tables, view.data + offset, view.roomAt(offset)}, mostWork, stop};
}

std::vector<Reason> StreamBrowser::reasons(const StreamRow& row)
{
    if (row.isGap)
        return {explainGap(*m_index, valueOf(row.offset), row.length)};
    return explainPacket(*m_index, valueOf(row.offset)).reasons;
}

} // namespace unspool

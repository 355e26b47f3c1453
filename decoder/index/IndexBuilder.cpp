#include "decoder/index/IndexBuilder.h"

#include "decoder/core/SpacePackets.h"
#include "decoder/index/Preamble.h"
#include "decoder/index/Reasons.h"
#include "decoder/plan/Plan.h"
#include "decoder/platform/Provenance.h"
#include "decoder/platform/Stream.h"

#include <bit>
#include <limits>

namespace unspool {

BatchSummary summarize(const PacketColumns& packets, u64 previousEnd, u32 kinds, u32 blockPackets)
{
    BatchSummary summary;
    summary.packets = packets.count;
    summary.checkpoints.resize(stretchesTouched(packets, kCheckpointPackets));
    summary.blockKinds.resize(u64{stretchesTouched(packets, blockPackets)} * kinds);
    u32 index = 0;
    for (Checkpoint& checkpoint : summary.checkpoints) {
        const u64 number = packets.firstPacket + index;
        const u32 end =
            lesser(packets.count, index + kCheckpointPackets - static_cast<u32>(number % kCheckpointPackets));
        Tally* tallies = &summary.blockKinds[(number / blockPackets - packets.firstPacket / blockPackets) * kinds];
        checkpoint.offset = ByteOffset{packets.origin + packets.offsets[index]};
        for (; index < end; ++index) {
            const u64 offset = packets.origin + packets.offsets[index];
            const u32 status = packets.statuses[index];
            if (offset != previousEnd) {
                ++checkpoint.gaps;
                checkpoint.gapBytes += offset - previousEnd;
                if (offset - previousEnd >= kLongGapBytes)
                    summary.longGaps.push_back({ByteOffset{previousEnd}, offset - previousEnd});
            }
            if (problemsOf(status) != 0) {
                ++checkpoint.marked;
                for (u32 problem = 0; problem < kProblemCount; ++problem)
                    checkpoint.problems[problem] += status >> problem & 1;
            }
            if (packets.lengths[index] >= kLongPacketBytes)
                summary.longPackets.push_back({ByteOffset{offset}, packets.lengths[index], status});
            ++tallies[kindOf(status)].packets;
            tallies[kindOf(status)].bytes += packets.lengths[index];
            previousEnd = offset + packets.lengths[index];
        }
    }
    summary.packetsEnd = previousEnd;
    return summary;
}

bool needsLongPackets(const BatchSummary& summary)
{
    u64 end = summary.packetsEnd;
    for (auto checkpoint = summary.checkpoints.rbegin(); checkpoint != summary.checkpoints.rend(); ++checkpoint) {
        if (end - valueOf(checkpoint->offset) >= u64{kCheckpointPackets} * kLongPacketBytes)
            return true;
        end = valueOf(checkpoint->offset);
    }
    return summary.packetsEnd - end >= u64{greater(summary.packets, 1U)} * kLongPacketBytes;
}

IndexBuilder::IndexBuilder(std::shared_ptr<const Plan> plan, std::shared_ptr<const Stream> stream)
{
    const Provenance* const provenance = stream->provenance();
    if (provenance == nullptr || provenance->file == nullptr)
        refuseWithoutUnits(*plan->layout);
    m_index.layout = plan->layout;
    m_index.kinds.resize(plan->layout->kinds.size());
    // Large enough that the tallies take at most an eighth of a byte a packet.
    m_index.blockPackets = std::bit_ceil(greater(4096U, static_cast<u32>(m_index.kinds.size() * sizeof(Tally) * 8)));

    i64 work = std::numeric_limits<i64>::max();
    std::optional<Preamble> preamble = readPreamble(*plan, viewOf(*stream), work);
    if (plan->layout->preamble != kNone)
        stream->verify();
    if (!preamble) {
        throw Error(Message(UNSPOOL_TEXT("Decoder", "%1 does not start with the schema's preamble: %2"), stream->path(),
                            explainPreamble(*plan, *stream)));
    }
    m_index.preambleBytes = m_index.packetsEnd = m_index.bytesDone = preamble->bytes;
    m_index.preambleValues = std::move(preamble->values);
    m_index.plan = std::move(plan);
    m_index.stream = std::move(stream);
}

void IndexBuilder::adopt(const StreamIndex& earlier)
{
    const u64 size = earlier.stream->size();
    if (earlier.plan != m_index.plan || size > m_index.stream->size() ||
        earlier.preambleValues != m_index.preambleValues)
        return;
    // The framing rule looks this far ahead, so what it decided before there did not depend on where the stream ended.
    const Schema& schema = *m_index.layout->schema;
    const u64 reach = u64{greater(schema.confirm, kLengthTestReach)} * schema.maxLength + 1;
    const u64 settled = earlier.checkpoints.partitionPoint(
        [&](const Checkpoint& checkpoint, u64) { return valueOf(checkpoint.offset) + reach <= size; });
    const u64 perBlock = m_index.blockPackets / kCheckpointPackets;
    const u64 blocks = settled == 0 ? 0 : (settled - 1) / perBlock;
    if (blocks == 0)
        return;

    m_index.packets = blocks * m_index.blockPackets;
    m_index.checkpoints = earlier.checkpoints;
    m_index.checkpoints.truncate(blocks * perBlock);
    for (u64 i = 0; i < m_index.checkpoints.size(); ++i)
        addToTotals(m_index.checkpoints[i]);
    m_index.blockKinds = earlier.blockKinds;
    m_index.blockKinds.truncate(blocks * m_index.kinds.size());
    m_index.packetsEnd += m_index.gapBytes;
    for (u64 i = 0; i < m_index.blockKinds.size(); ++i) {
        Tally& total = m_index.kinds[i % m_index.kinds.size()];
        total.packets += m_index.blockKinds[i].packets;
        total.bytes += m_index.blockKinds[i].bytes;
        m_index.packetsEnd += m_index.blockKinds[i].bytes;
    }
    m_index.bytesDone = m_index.packetsEnd;
    m_index.longGaps = earlier.longGaps;
    m_index.longGaps.truncate(
        earlier.longGaps.partitionPoint([&](const Gap& gap, u64) { return valueOf(gap.offset) < m_index.packetsEnd; }));
    m_index.longPackets = earlier.longPackets;
    m_index.longPackets.truncate(earlier.longPackets.partitionPoint(
        [&](const LongPacket& packet, u64) { return valueOf(packet.offset) < m_index.packetsEnd; }));
}

void IndexBuilder::addToTotals(const Checkpoint& checkpoint)
{
    m_index.gaps += checkpoint.gaps;
    m_index.gapBytes += checkpoint.gapBytes;
    m_index.marked += checkpoint.marked;
    for (u32 problem = 0; problem < kProblemCount && checkpoint.marked != 0; ++problem)
        m_index.problems[problem] += checkpoint.problems[problem];
}

void IndexBuilder::add(const BatchSummary& summary)
{
    if (summary.packets == 0)
        return;
    u64 at = m_index.packets / kCheckpointPackets;
    for (const Checkpoint& share : summary.checkpoints) {
        if (at == m_index.checkpoints.size()) {
            m_index.checkpoints.seal(at); // So that the open part stays small, however large the batch.
            m_index.checkpoints.append({share.offset, m_index.gaps});
        }
        Checkpoint& checkpoint = m_index.checkpoints.change(at++);
        checkpoint.gaps += share.gaps;
        checkpoint.gapBytes += share.gapBytes;
        checkpoint.marked += share.marked;
        for (u32 problem = 0; problem < kProblemCount; ++problem)
            checkpoint.problems[problem] += share.problems[problem];
        addToTotals(share);
    }

    const std::size_t kinds = m_index.kinds.size();
    at = m_index.packets / m_index.blockPackets * kinds;
    for (std::size_t first = 0; first < summary.blockKinds.size(); first += kinds) {
        for (std::size_t kind = 0; kind < kinds; ++kind, ++at) {
            if (at == m_index.blockKinds.size())
                m_index.blockKinds.append({});
            for (Tally* tally : {&m_index.blockKinds.change(at), &m_index.kinds[kind]}) {
                tally->packets += summary.blockKinds[first + kind].packets;
                tally->bytes += summary.blockKinds[first + kind].bytes;
            }
        }
    }
    for (const Gap& gap : summary.longGaps)
        m_index.longGaps.append(gap);
    for (const LongPacket& packet : summary.longPackets)
        m_index.longPackets.append(packet);

    m_index.packets += summary.packets;
    m_index.packetsEnd = summary.packetsEnd;
    m_index.checkpoints.seal(m_index.packets / kCheckpointPackets);
    m_index.blockKinds.seal(m_index.packets / m_index.blockPackets * kinds);
    m_index.longGaps.seal(m_index.longGaps.size());
    m_index.longPackets.seal(m_index.longPackets.size());
}

void IndexBuilder::complete()
{
    m_index.complete = true;
    m_index.bytesDone = m_index.stream->size();
    if (m_index.packetsEnd < m_index.bytesDone) {
        ++m_index.gaps;
        m_index.gapBytes += m_index.bytesDone - m_index.packetsEnd;
    }
}

} // namespace unspool

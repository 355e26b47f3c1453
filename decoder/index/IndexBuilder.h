#pragma once

#include "decoder/core/Columns.h"
#include "decoder/core/Framer.h"
#include "decoder/index/StreamIndex.h"

namespace unspool {

/// A batch's share of the index. Its first and last checkpoint and block may be shared with other batches.
struct BatchSummary {
    u32 packets = 0;
    u64 packetsEnd = 0;
    std::vector<Checkpoint> checkpoints; ///< Without `gapsBefore`.
    std::vector<Tally> blockKinds;
    std::vector<Gap> longGaps;
    std::vector<LongPacket> longPackets;
};

/// How many stretches of `size` packets a batch touches.
constexpr u32 stretchesTouched(const PacketColumns& packets, u32 size)
{
    return packets.count == 0 ? 0 : static_cast<u32>(divideUp(packets.firstPacket % size + packets.count, size));
}

/// `previousEnd` is where the packet before the batch ends.
BatchSummary summarize(const PacketColumns& packets, u64 previousEnd, u32 kinds, u32 blockPackets);

/// Whether a summary's checkpoints leave room for one that takes long to walk without its long packets.
bool needsLongPackets(const BatchSummary& summary);

/// Grows an index, batch by batch in stream order.
class IndexBuilder {
public:
    /// Decodes the preamble. Throws Error if that does not frame.
    IndexBuilder(std::shared_ptr<const Plan> plan, std::shared_ptr<const Stream> stream);

    /// Takes over what cannot have changed from the index of a shorter stream.
    void adopt(const StreamIndex& earlier);

    void add(const BatchSummary& summary);
    void reach(u64 offset) { m_index.bytesDone = offset; }
    /// Counts the gap at the end of the stream.
    void complete();

    const StreamIndex& index() const { return m_index; }

private:
    void addToTotals(const Checkpoint& checkpoint);

    StreamIndex m_index;
};

} // namespace unspool

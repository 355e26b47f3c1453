#pragma once

#include "decoder/core/Problem.h"
#include "decoder/index/PagedArray.h"

#include <array>
#include <memory>
#include <vector>

namespace unspool {

class Clock;
class Stream;
struct Layout;
struct Plan;

struct Tally {
    u64 packets = 0;
    u64 bytes = 0;
};

/// A stretch of kCheckpointPackets packets and the gap before each of them.
struct Checkpoint {
    ByteOffset offset{}; ///< Of its first packet.
    u64 gapsBefore = 0;  ///< Gaps of earlier checkpoints.
    u64 gapBytes = 0;
    u16 gaps = 0;
    u16 marked = 0;
    std::array<u16, kProblemCount> problems{}; ///< Packets with each problem.
};

struct Gap {
    ByteOffset offset{};
    u64 length = 0;
};

struct LongPacket {
    ByteOffset offset{};
    u32 length = 0;
    u32 status = 0; ///< See packetStatus().
};

constexpr u32 kCheckpointPackets = 256;
/// Gaps from this length on are stored, since searching through them again would be slow.
constexpr u32 kLongGapBytes = 4096;
/// Packets from this length on are stored, since walking a checkpoint full of them again would be slow.
constexpr u32 kLongPacketBytes = 16384;

/// What lasts of a decode: exact counts, and enough to find any packet or gap again. An immutable snapshot.
struct StreamIndex {
    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const Layout> layout;
    std::shared_ptr<const Stream> stream;
    /// Whoever queries the index may set it. Where it is null, each query takes the schema's or the carrier's.
    std::shared_ptr<const Clock> clock;
    std::vector<i64> preambleValues; ///< What the packet's expressions name in the preamble.
    u64 preambleBytes = 0;

    bool complete = false;
    u64 bytesDone = 0;  ///< How far the decode has come.
    u64 packetsEnd = 0; ///< Where the last packet ends, or the preamble.

    u64 packets = 0;
    u64 marked = 0;
    u64 gaps = 0; ///< A gap at the end of the stream counts once the index is complete.
    u64 gapBytes = 0;
    std::array<u64, kProblemCount> problems{}; ///< Packets with each problem.
    std::vector<Tally> kinds;                  ///< As in Layout::kinds.

    PagedArray<Checkpoint> checkpoints;
    PagedArray<Gap> longGaps; ///< In stream order.
    /// In stream order. A backend may leave out those of a checkpoint that is short all the same.
    PagedArray<LongPacket> longPackets;

    /// Packets in a block: a multiple of kCheckpointPackets that grows with the number of kinds.
    u32 blockPackets = 0;
    PagedArray<Tally> blockKinds; ///< At block × kinds.size() + kind.

    u64 memoryBytes() const
    {
        return checkpoints.bytes() + longGaps.bytes() + longPackets.bytes() + blockKinds.bytes();
    }
};

} // namespace unspool

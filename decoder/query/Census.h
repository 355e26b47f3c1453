#pragma once

#include "decoder/index/StreamIndex.h"
#include "decoder/schema/Layout.h"

#include <optional>
#include <stop_token>

namespace unspool {

struct QueryScope;

/// A packet in which an element occurs.
struct Sighting {
    PacketNumber packet{};
    ByteOffset offset{};
};

/// How often each element occurs in a stream, and where it last did in each block of packets. So the latest
/// occurrences of all elements before any packet take a walk through one block, however rare they are.
///
/// It takes a walk through the stream on the CPU that reads no values, and at most about a quarter of a byte a packet.
/// Immutable, so any thread may ask it.
class Census {
public:
    /// Of all packets of the scope's index. It keeps what it can of `earlier`, whose packets must be the first of
    /// these. `blockPackets` is a multiple of kCheckpointPackets, or 0 to suit the plan. Throws QueryStopped and Error.
    explicit Census(const QueryScope& scope, const Census* earlier = nullptr, u32 blockPackets = 0);

    const std::shared_ptr<const StreamIndex>& index() const { return m_index; }
    /// Of a number, a text or a structure. An array of numbers at equal distances is one occurrence.
    u64 count(NodeId node) const;
    /// By node: the last packet up to and including `packet` that has the number or text. Throws QueryStopped.
    std::vector<std::optional<Sighting>> latest(PacketNumber packet, const std::stop_token& stop = {}) const;

private:
    /// Of the rows that end with one member of a run: all of them, unless some are cut short.
    struct Rows {
        u64 count = 0;
        u64 inLastBlock = 0;         ///< If that is not full.
        std::vector<Sighting> lasts; ///< One for each block that has any.
    };

    std::shared_ptr<const StreamIndex> m_index;
    u32 m_blockPackets;
    std::vector<Rows> m_rows;  ///< As in Plan::memberNodes, like the next.
    std::vector<u64> m_counts; ///< Of the rows that have the member.
};

} // namespace unspool

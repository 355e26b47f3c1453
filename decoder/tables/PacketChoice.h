#pragma once

#include "decoder/tables/Route.h"

#include <memory>
#include <vector>

namespace unspool {

class PacketSet;

/// Consecutive packets by their numbers, both ends included.
struct PacketSpan {
    PacketNumber first{};
    PacketNumber last{~u64{0}};

    bool operator==(const PacketSpan&) const = default;
};

/// The packets that are wanted. Immutable, so any thread may read it.
class PacketChoice {
public:
    /// A packet must be in `set`, unless that is null; in one of `spans`, and hold one of `required`, if there are any.
    PacketChoice(std::shared_ptr<const PacketSet> set, std::vector<PacketSpan> spans, Routes required = {});

    /// The wanted ones among a batch's packets from `begin` up to `end`.
    std::vector<u32> among(const Batch& batch, u32 begin, u32 end) const;

    // These go by the packets' numbers alone, whatever they hold.

    bool isAll() const { return m_isAll; }
    bool contains(u64 packet) const;
    u64 countBefore(u64 packet) const;
    /// The one that has `position` others before it, among the first `packets` of the stream.
    u64 at(u64 position, u64 packets) const;

private:
    struct Span {
        u64 begin;
        u64 end;
        u64 countBefore;
    };

    u64 membersBefore(u64 packet) const;
    /// The last that begins at a packet or before it; else null.
    const Span* spanAt(u64 packet) const;

    std::shared_ptr<const PacketSet> m_set;
    std::vector<Span> m_spans; ///< Sorted and apart.
    Routes m_required;
    bool m_isAll;
};

} // namespace unspool

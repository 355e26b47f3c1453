#pragma once

#include "decoder/query/StructureRows.h"

namespace unspool {

/// The occurrences of a structure that are wanted, in the packets that are.
struct RowChoice {
    std::shared_ptr<const StructureRows> each; ///< Counted, unless `members` is null.
    std::shared_ptr<const PacketSet> members;  ///< Null for all.

    /// The row of a packet's first occurrence, as contains() counts.
    u64 firstOf(u64 packet) const { return members ? each->before(PacketNumber{packet}) : 0; }
    bool contains(u64 row) const { return !members || members->contains(PacketNumber{row}); }
};

} // namespace unspool

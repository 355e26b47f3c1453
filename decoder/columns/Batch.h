#pragma once

#include "decoder/columns/ValueVisitor.h"

#include <optional>
#include <vector>

namespace unspool {

struct Plan;

/// What an export says of a packet where a carrier or a clock has a say.
struct PacketFacts {
    u64 offset = 0; ///< In the file.
    u32 length = 0;
    u32 channel = 0;
    std::optional<i64> ticks; ///< Of the Clock.
};

/// The columns of consecutive packets. It borrows their memory.
class Batch {
public:
    const Plan* plan = nullptr;
    PacketColumns packets;
    std::vector<RunColumns> runs;
    const PacketFacts* facts = nullptr; ///< For each packet, or null. No backend sets them.

    /// All of an element's values in stream order: one for each row of its run, or all the items of a tail.
    ValueSpan valuesOf(NodeId element) const;

    /// Sets a run's sizes. Its tail's items are `leastBits` to `mostBits` wide.
    void size(u32 run, u32 rows, u32 items, u32 leastBits, u32 mostBits);

    /// Points the columns of every run at `memory` and returns the bytes that they take. With null it only measures.
    u64 placeColumns(u8* memory);

    /// The bytes of values and array offsets, without padding or the lists that link rows.
    u64 columnBytes() const;
};

/// Vector code may write this far past the end of a column.
constexpr u32 kColumnSlack = 128;

u64 digestOf(const Batch& batch, const Tables& tables);

} // namespace unspool

#pragma once

#include "decoder/tables/TablePlan.h"

namespace unspool {

/// Gives the chunk that a table's next rows go into. It may be one that was used before.
using NextChunk = std::function<TableChunk&()>;

/// Makes the rows that some packets of a batch give, table by table, and calls `take` after each chunk is filled. A
/// chunk ends where its cells pass about `chunkBytes`. Returns how many times had no date, and were left absent.
u64 makeChunks(const TablePlans& plans, const Batch& batch, std::span<const u32> packets, u64 chunkBytes,
               const NextChunk& next, const std::function<void(const TableChunk&)>& take);

/// What a byte of a packet usually grows to, at most, as columns or as text.
constexpr u64 kGrowth = 16;
constexpr u64 kCellBytes = 8;

} // namespace unspool

#pragma once

#include "decoder/columns/Batch.h"
#include "decoder/job/DecodeOptions.h"

#include <vector>

namespace unspool {

struct TablePlans;

/// How the memory is shared out among the threads that turn slices of batches into tables or text.
class SliceBudget {
public:
    /// `tables` is null where none are made. `batchBytes` of the stream should fit one slice, memory allowing.
    SliceBudget(const DecodeOptions& options, const TablePlans* tables, u32 batchBytes);

    /// About the most memory that a packet takes on its way out.
    u64 weigh(const PacketColumns& packets, u32 index) const;

    u32 threads;
    u64 memory;
    u64 sliceBytes;   ///< By weigh().
    u64 threadBytes;  ///< What a thread may make of one slice before it has to wait for its turn.
    u64 waitingBytes; ///< What all the slices may hold that are ready before their turn.

private:
    u64 m_rowBytes;                  ///< What any packet's cells take,
    std::vector<u64> m_kindRowBytes; ///< and those of its kind's table, if it has one.
};

} // namespace unspool

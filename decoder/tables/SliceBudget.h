#pragma once

#include "decoder/columns/Batch.h"
#include "decoder/job/DecodeOptions.h"

#include <vector>

namespace unspool {

struct TablePlans;

/// What the shape of the tables costs in memory, however few rows they have.
struct FixedMemory {
    u64 shared = 0;
    u64 eachThread = 0;
};

/// How the memory is shared out among the threads that turn slices of batches into tables or text.
class SliceBudget {
public:
    /// `tables` is null where none are made. `batchBytes` of the stream should fit one slice, memory allowing.
    /// `writer` is what the taker of the chunks adds. Wide tables may leave room for fewer threads than the options
    /// ask for; where their memory limit is too low even for one, this throws Error and names the least that would do.
    SliceBudget(const DecodeOptions& options, const TablePlans* tables, u32 batchBytes, FixedMemory writer = {});

    /// About the most memory that a packet takes on its way out.
    u64 weigh(const PacketColumns& packets, u32 index) const;

    u32 threads;
    u64 memory;       ///< For rows: the limit less what is fixed.
    u64 sliceBytes;   ///< By weigh().
    u64 threadBytes;  ///< What a thread may make of one slice before it has to wait for its turn.
    u64 waitingBytes; ///< What all the slices may hold that are ready before their turn.

private:
    u64 m_rowBytes;                  ///< What any packet's cells take,
    std::vector<u64> m_kindRowBytes; ///< and those of its kind's table, if it has one.
};

} // namespace unspool

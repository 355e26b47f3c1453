#include "decoder/tables/SliceBudget.h"

#include "decoder/tables/ChunkMaker.h"

#include <algorithm>

namespace unspool {

SliceBudget::SliceBudget(const DecodeOptions& options, const TablePlans* tables, u32 batchBytes)
    : threads(options.threadCount()), memory(options.memoryLimit()), m_rowBytes(16 * kCellBytes)
{
    for (std::size_t i = 0; tables != nullptr && i < tables->tables.size(); ++i)
        (tables->isByKind ? m_kindRowBytes.emplace_back() : m_rowBytes) +=
            kCellBytes * tables->tables[i].columns.size();

    // A thread has one slice in hand, one being written and two idle buffers, and a slice is columns as well as text.
    threadBytes = std::clamp(memory / threads / 16, 64 * kKiB, 256 * kMiB);
    sliceBytes = std::min(threadBytes, std::max(16 * kMiB, 32 * u64{batchBytes}));
    waitingBytes = std::clamp(memory / 16, 256 * kKiB, 4 * u64{threads} * kMiB + 2 * u64{threads} * batchBytes);
}

u64 SliceBudget::weigh(const PacketColumns& packets, u32 index) const
{
    return kGrowth * packets.lengths[index] + m_rowBytes +
           (m_kindRowBytes.empty() ? 0 : m_kindRowBytes[kindOf(packets.statuses[index])]);
}

} // namespace unspool

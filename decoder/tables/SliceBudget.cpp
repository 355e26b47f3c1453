#include "decoder/tables/SliceBudget.h"

#include "decoder/base/Message.h"
#include "decoder/tables/ChunkMaker.h"

#include <algorithm>

namespace unspool {

namespace {

/// What the plan holds for a column.
constexpr u64 kPlanBytes = 400;
/// For each column: a slice must have some dozens of rows, or making its columns takes longer than filling them.
constexpr u64 kLeastSliceBytes = 512;
/// A limit is not refused over less than the program itself takes.
constexpr u64 kToleratedBytes = 32 * kMiB;

} // namespace

SliceBudget::SliceBudget(const DecodeOptions& options, const TablePlans* tables, u32 batchBytes, FixedMemory writer)
    : threads(options.threadCount()), memory(options.memoryLimit()), m_rowBytes(16 * kCellBytes)
{
    for (std::size_t i = 0; tables != nullptr && i < tables->tables.size(); ++i)
        (tables->isByKind ? m_kindRowBytes.emplace_back() : m_rowBytes) +=
            kCellBytes * tables->tables[i].columns.size();

    const u64 widest = tables != nullptr ? tables->mostColumns() : 0;
    const u64 shared = writer.shared + (tables != nullptr ? kPlanBytes * tables->allColumns() : 0);
    const u64 eachThread = writer.eachThread + (kLeastSliceBytes + 2 * TableChunk::kColumnBytes) * widest + 1;
    const u64 room = std::max(memory, kToleratedBytes);
    if (options.memory != 0 && shared + eachThread > room) {
        throw Error(Message(UNSPOOL_TEXT("Export", "These %1 columns need a memory limit of at least %2M. Raise the "
                                                   "limit, or choose fewer structures or fields."),
                            tables->allColumns(), divideUp(shared + eachThread, kMiB)));
    }
    threads = static_cast<u32>(std::clamp<u64>((room - std::min(room, shared)) / eachThread, 1, threads));
    memory -= std::min(shared + threads * eachThread, memory - memory / 8);

    // A thread has one slice in hand, one being written and two idle buffers, and a slice is columns as well as text.
    threadBytes = std::max(std::clamp(memory / threads / 16, 64 * kKiB, 256 * kMiB), kLeastSliceBytes * widest);
    sliceBytes = std::min(threadBytes, std::max({16 * kMiB, 32 * u64{batchBytes}, kLeastSliceBytes * widest}));
    waitingBytes = std::clamp(memory / 16, 256 * kKiB, 4 * u64{threads} * kMiB + 2 * u64{threads} * batchBytes);
}

u64 SliceBudget::weigh(const PacketColumns& packets, u32 index) const
{
    return kGrowth * packets.lengths[index] + m_rowBytes +
           (m_kindRowBytes.empty() ? 0 : m_kindRowBytes[kindOf(packets.statuses[index])]);
}

} // namespace unspool

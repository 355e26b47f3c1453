// Sorts a batch's packets out by structure: gives every occurrence of a run its row, without a sort.
//
// A thread walks one packet and counts its rows and tail items for each run. A warp goes through a *tile* of packets,
// and turns each count into the packet's place within the tile; a scan along the tiles then gives its first row.
// Outside arrays a packet has at most one row of a run, which the walk noted, and which now only moves to its place.
// Packets with rows in arrays are walked again to write those. Neighbouring threads write neighbouring rows, so the
// stores coalesce, and nothing depends on how long a packet is or how many rows it has.
//
// A counter for every run and packet would be too much for hundreds of kinds. But a packet takes one case of a switch,
// so the cases share *slots*, and a tag says whose count a slot holds.

#include "decoder/cuda/RowWalks.cuh"

#include <cub/block/block_scan.cuh>

namespace unspool {
namespace {

template <bool kKnowsAll>
__global__ void __launch_bounds__(kWalkThreads, kWalkBlocksPerMultiprocessor)
    countKernel(const __grid_constant__ RowsJob job)
{
    countRowsOfPackets<kKnowsAll>(job);
}

__device__ __forceinline__ void moveRow(const PacketSlots& slots, const Slot& slot, const RunColumns* __restrict__ runs)
{
    const u32 counter = slots.counterOf(slot);
    const Run run = inDeviceMemory(slots.job.memory.tables.runs)[counter / 2];
    if (counter % 2 != 0 || run.inArray)
        return;
    Row row{__ldg(&slots.word(slot, WordPosition))};
    if (run.masked) {
        row.stored = __ldg(&slots.word(slot, WordStored));
        row.present = __ldg(&slots.word(slot, WordPresent));
    }
    if (run.computes)
        row.items = __ldg(&slots.word(slot, WordItems));
    if (run.computes || (run.hasTail && run.tailBits == 0))
        row.itemBits = __ldg(&slots.word(slot, WordItemBits));
    writeRow(slots.job, run, runs[counter / 2], slot.total ? slots.packet : slots.first(slot, counter), slots.packet,
             run.hasTail ? slots.first(slots.slot(run.itemSlot), counter + 1) : 0, row);
}

__global__ void __launch_bounds__(kWalkThreads)
    moveKernel(const __grid_constant__ RowsJob job, const RunColumns* __restrict__ runs)
{
    const PacketSlots slots{job, threadInGrid()};
    slots.forEachUsed(slots.packet < job.packets.count, job.totalSlots, [&](const Slot& slot, bool isUser) {
        if (isUser && slot.words != kNone)
            moveRow(slots, slot, runs);
    });
}

template <bool kKnowsAll>
__global__ void __launch_bounds__(kWalkThreads, kWalkBlocksPerMultiprocessor)
    arraysKernel(const __grid_constant__ RowsJob job, const RunColumns* runs, u32 packets)
{
    placeRowsOfArrays<kKnowsAll>(job, runs, packets);
}

__global__ void wholeRowsKernel(const Run* runs, const RunColumns* allColumns, u32 count)
{
    for (u32 index = blockIdx.y; index < count; index += gridDim.y) {
        const Run run = runs[index];
        const RunColumns columns = allColumns[index];
        for (u32 row = threadInGrid(); row < columns.rows && run.inArray; row += gridDim.x * blockDim.x) {
            if (run.masked && !run.hasTail)
                columns.stored[row] = run.bits;
            if (run.sized)
                columns.present[row] = run.memberCount;
        }
    }
}

__global__ void fetchKernel(u64* to, const u64* from, u32 words)
{
    if (threadInGrid() < words)
        to[threadInGrid()] = from[threadInGrid()];
}

constexpr u32 kScanThreads = 512;

/// A block for each counter turns its tiles' sums into what lies before each tile.
__global__ void __launch_bounds__(kScanThreads) scanTilesKernel(const __grid_constant__ RowsJob job)
{
    constexpr u32 kEach = 4;
    using Scan = cub::BlockScan<u64, kScanThreads, cub::BLOCK_SCAN_WARP_SCANS>;
    __shared__ Scan::TempStorage storage;
    u64* const sums = job.tileSums + u64{blockIdx.x} * job.tiles;
    u64 before = 0;
    for (u32 start = 0; start < job.tiles; start += kScanThreads * kEach) {
        const u32 first = start + threadIdx.x * kEach;
        u64 values[kEach];
        for (u32 i = 0; i < kEach; ++i)
            values[i] = first + i < job.tiles ? sums[first + i] : 0;
        u64 total = 0;
        Scan(storage).ExclusiveSum(values, values, total);
        for (u32 i = 0; i < kEach; ++i) {
            if (first + i < job.tiles)
                sums[first + i] = before + values[i];
        }
        before += total;
        __syncthreads();
    }
    if (threadIdx.x == 0)
        job.totals[blockIdx.x] = before;
}

bool needsAll(const RowsJob& job)
{
    return job.memory.meetsCoded || job.units.count != 0;
}

} // namespace

void countRows(const RowsJob& job, cudaStream_t queue)
{
    launchWalk(needsAll(job) ? countKernel<true> : countKernel<false>, WalkKernel::Count, job.tiles * kWarp, job.memory,
               queue, job);
    scanTilesKernel<<<job.counters, kScanThreads, 0, queue>>>(job);
}

void placeRows(const RowsJob& job, const RunColumns* runs, u32 packetsWithArrays, u32 threads, cudaStream_t queue)
{
    moveKernel<<<divideUp(job.packets.count, kWalkThreads), kWalkThreads, 0, queue>>>(job, runs);
    if (packetsWithArrays == 0)
        return;
    const u32 count = job.counters / 2;
    const dim3 grid(lesser(divideUp(packetsWithArrays, 1024), 256U), lesser(count, 1024U));
    wholeRowsKernel<<<grid, 512, 0, queue>>>(job.memory.tables.runs, runs, count);
    launchWalk(needsAll(job) ? arraysKernel<true> : arraysKernel<false>, WalkKernel::Arrays,
               lesser(packetsWithArrays, threads), job.memory, queue, job, runs, packetsWithArrays);
}

void fetchFromHost(void* to, const void* from, u64 bytes, cudaStream_t queue)
{
    const auto words = static_cast<u32>(divideUp(bytes, sizeof(u64)));
    fetchKernel<<<divideUp(words, 256), 256, 0, queue>>>(static_cast<u64*>(to), static_cast<const u64*>(from), words);
}

} // namespace unspool

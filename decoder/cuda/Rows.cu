// Sorts a batch's packets out by structure: gives every occurrence of a run its row, without a sort.
//
// A thread walks one packet and counts its rows and tail items for each run. A scan along the packets turns each count
// into that packet's first row. Outside arrays a packet has at most one row of a run, which the walk noted, and which
// now only moves to its place. Packets with rows in arrays are walked again to write those. Neighbouring threads write
// neighbouring rows, so the stores coalesce, and nothing depends on how long a packet is or how many rows it has.
//
// A counter for every run and packet would be too much for hundreds of kinds. But a packet takes one case of a switch,
// so the cases share *slots*, and a tag says whose count a slot holds.

#include "decoder/cuda/RowWalks.cuh"

#include <cub/block/block_scan.cuh>

namespace unspool {
namespace {

constexpr u32 kRankWarps = 4;

__global__ void __launch_bounds__(kWalkThreads, kWalkBlocksPerMultiprocessor)
    countKernel(const __grid_constant__ RowsJob job)
{
    countRowsOfPackets(job);
}

__global__ void __launch_bounds__(kWalkThreads)
    moveKernel(const __grid_constant__ RowsJob job, const RunColumns* __restrict__ runs)
{
    const PacketSlots slots{job, threadInGrid()};
    for (u32 index = 0; index < job.slotCount && slots.packet < job.packets.count; ++index) {
        const Slot slot = slots.slot(index);
        if (slot.wordRow == kNone)
            continue;
        Row row{__ldg(&slots.word(slot, WordPosition))};
        const u32 counter = slot.total ? slot.counter : __ldg(&slots.tag(slot));
        const u32 to = slot.total ? slots.packet : __ldg(&slots.count(index));
        if (counter % 2 != 0) // Items, or kNone.
            continue;
        const Run run = job.memory.tables.runs[counter / 2];
        if (run.inArray)
            continue;
        if (run.masked) {
            row.stored = __ldg(&slots.word(slot, WordStored));
            row.present = __ldg(&slots.word(slot, WordPresent));
        }
        if (run.computes)
            row.items = __ldg(&slots.word(slot, WordItems));
        if (run.computes || (run.hasTail && run.tailBits == 0))
            row.itemBits = __ldg(&slots.word(slot, WordItemBits));
        writeRow(job, run, runs[counter / 2], to, slots.packet, run.hasTail ? __ldg(&slots.count(run.itemSlot)) : 0,
                 row);
    }
}

__global__ void __launch_bounds__(kWalkThreads, kWalkBlocksPerMultiprocessor)
    arraysKernel(const __grid_constant__ RowsJob job, const RunColumns* runs, u32 packets)
{
    placeRowsOfArrays(job, runs, packets);
}

__global__ void fetchKernel(u64* to, const u64* from, u32 words)
{
    if (threadInGrid() < words)
        to[threadInGrid()] = from[threadInGrid()];
}

/// A tile of a slot that has one counter. With `Ranks` the counts become first rows; otherwise they are added up.
template <bool Ranks>
__device__ void scanOwnSlot(u32* counts, u32 packets, u64* tileSum)
{
    constexpr u32 kRounds = kRankTile / kWarp / 4;
    uint4 values[kRounds];
    for (u32 round = 0; round < kRounds; ++round) {
        const u32 first = (round * kWarp + laneIndex()) * 4;
        const uint4 v = first < packets ? *reinterpret_cast<const uint4*>(counts + first) : uint4{};
        values[round] = {v.x, first + 1 < packets ? v.y : 0, first + 2 < packets ? v.z : 0,
                         first + 3 < packets ? v.w : 0};
    }
    if constexpr (Ranks) {
        auto before = static_cast<u32>(*tileSum);
        for (u32 round = 0; round < kRounds; ++round) {
            const uint4 v = values[round];
            const u32 own = v.x + v.y + v.z + v.w;
            const u32 end = before + warpInclusiveSum(own);
            const u32 first = end - own;
            reinterpret_cast<uint4*>(counts)[round * kWarp + laneIndex()] = {first, first + v.x, first + v.x + v.y,
                                                                             end - v.w};
            before = __shfl_sync(kAllLanes, end, kWarp - 1);
        }
    } else {
        u64 sum = 0;
        for (const uint4& v : values)
            sum += u64{v.x} + v.y + v.z + v.w;
        sum = warpSum(sum);
        if (laneIndex() == 0)
            *tileSum = sum;
    }
}

/// The same for a shared slot: the lanes with one tag form a group, whose first lane moves that counter's sum on.
template <bool Ranks>
__device__ void scanSharedSlot(u32* counts, const u32* tags, u32 packets, u64* tileSums, u32 tiles)
{
    constexpr u32 kRounds = kRankTile / kWarp;
    u32 allTags[kRounds];
    u32 allCounts[kRounds];
#pragma unroll
    for (u32 round = 0; round < kRounds; ++round) {
        const u32 packet = round * kWarp + laneIndex();
        allTags[round] = packet < packets ? tags[packet] : kNone;
        allCounts[round] = packet < packets ? counts[packet] : 0;
    }
#pragma unroll
    for (u32 round = 0; round < kRounds; ++round) {
        const u32 tag = allTags[round];
        const u32 count = allCounts[round];
        const u32 group = __match_any_sync(kAllLanes, tag);
        u32 before = __popc(group & ((1U << laneIndex()) - 1));
        u64 sum = __popc(group);
        if (__any_sync(kAllLanes, tag != kNone && count != 1)) {
            before = sum = 0;
#pragma unroll 4
            for (u32 lane = 0; lane < kWarp; ++lane) {
                const u32 other = __shfl_sync(kAllLanes, count, lane) * (group >> lane & 1);
                before += lane < laneIndex() ? other : 0;
                sum += other;
            }
        }
        const u32 leader = __ffs(static_cast<int>(group)) - 1;
        u32 first = 0;
        if (laneIndex() == leader && tag != kNone)
            first = static_cast<u32>(addAtomically(tileSums + u64{tag} * tiles, sum));
        if constexpr (Ranks) {
            first = __shfl_sync(kAllLanes, first, leader);
            counts[round * kWarp + laneIndex()] = first + before;
        }
    }
}

template <bool Ranks>
__global__ void __launch_bounds__(kRankWarps* kWarp) scanSlotsKernel(const __grid_constant__ RowsJob job)
{
    const u32 tile = threadInGrid() / kWarp;
    if (tile >= job.tiles)
        return;
    const u32 packets = job.packets.count - tile * kRankTile;
    const auto tileOf = [&](u32* rows, u32 row) { return rows + (u64{row} * job.tiles + tile) * kRankTile; };
    for (u32 index = blockIdx.y; index < job.slotCount; index += gridDim.y) {
        const Slot slot = job.slots[index];
        if (slot.total)
            continue;
        if (!slot.shared)
            scanOwnSlot<Ranks>(tileOf(job.counts, index), packets, job.tileSums + u64{slot.counter} * job.tiles + tile);
        else
            scanSharedSlot<Ranks>(tileOf(job.counts, index), tileOf(job.tags, slot.tagRow), packets,
                                  job.tileSums + tile, job.tiles);
    }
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

dim3 slotGrid(const RowsJob& job)
{
    return {divideUp(job.tiles, kRankWarps), lesser(job.slotCount, 65535U)};
}

} // namespace

void countRows(const RowsJob& job, cudaStream_t queue)
{
    launchWalk(countKernel, WalkKernel::Count, job.packets.count, job.memory, queue, job);
    scanSlotsKernel<false><<<slotGrid(job), kRankWarps * kWarp, 0, queue>>>(job);
    scanTilesKernel<<<job.counters, kScanThreads, 0, queue>>>(job);
}

void rankRows(const RowsJob& job, cudaStream_t queue)
{
    scanSlotsKernel<true><<<slotGrid(job), kRankWarps * kWarp, 0, queue>>>(job);
}

void placeRows(const RowsJob& job, const RunColumns* runs, u32 packetsWithArrays, cudaStream_t queue)
{
    moveKernel<<<divideUp(job.packets.count, kWalkThreads), kWalkThreads, 0, queue>>>(job, runs);
    if (packetsWithArrays != 0)
        launchWalk(arraysKernel, WalkKernel::Arrays, packetsWithArrays, job.memory, queue, job, runs,
                   packetsWithArrays);
}

void fetchFromHost(void* to, const void* from, u64 bytes, cudaStream_t queue)
{
    const auto words = static_cast<u32>(divideUp(bytes, sizeof(u64)));
    fetchKernel<<<divideUp(words, 256), 256, 0, queue>>>(static_cast<u64*>(to), static_cast<const u64*>(from), words);
}

} // namespace unspool

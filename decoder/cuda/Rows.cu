// Sorts a batch's packets out by structure: gives every occurrence of a run its row, without a sort.
//
// A thread walks one packet and counts its rows and tail items for each run. A scan along the packets turns each count
// into that packet's first row. A second walk then writes every row where it belongs; neighbouring threads write
// neighbouring rows, so the stores coalesce. Nothing here depends on how long a packet is or how many rows it has.
//
// A counter for every run and packet would be too much for hundreds of kinds. But a packet takes one case of a switch,
// so the cases share *slots*, and a tag says whose count a slot holds. A run that every packet has once needs no slot.

#include "decoder/cuda/Warp.cuh"

#include <cub/block/block_scan.cuh>

namespace unspool {
namespace {

constexpr u32 kRankWarps = 4;

struct SlotSink : NullSink {
    static constexpr bool kWantsRows = true;

    __device__ SlotSink(const RowsJob& rowsJob, u32 index) : job(rowsJob), packet(index) {}
    __device__ u64 at(u32 row) const { return u64{row} * (job.tiles * kRankTile) + packet; }
    __device__ u32& count(u32 slot) const { return job.counts[at(slot)]; }

    template <class Sink>
    __device__ __forceinline__ Walked walk(Sink& sink, u32 offset, u32 options) const
    {
        i64 work = 0;
        return Walk<Sink>(job.tables, registersOf(job.registers), job.data + offset, job.available - offset, sink, work)
            .run(job.tables.decode, options);
    }

    const RowsJob& job;
    u32 packet;
};

struct CountingSink : SlotSink {
    using SlotSink::SlotSink;

    __device__ __forceinline__ void add(u32 slot, u32 counter, u32 amount, bool inArray) const
    {
        // A sum that overflows stays at the most, which makes the host refuse the packet.
        count(slot) = inArray ? amount + lesser(count(slot), ~amount) : amount;
        if (const u32 tagRow = __ldg(&job.slots[slot].tagRow); tagRow != kNone)
            job.tags[at(tagRow)] = counter;
    }

    __device__ __forceinline__ void row(u32 index, const Row& row) const
    {
        const Run run = job.tables.runs[index];
        if (!run.total)
            add(run.rowSlot, 2 * index, 1, run.inArray);
        if (!run.hasTail)
            return;
        add(run.itemSlot, 2 * index + 1, row.items, run.inArray);
        if (run.tailBits == 0 && row.items != 0) {
            u32* const widths = job.widths + 2 * index;
            if (widths[0] < row.itemBits)
                atomicMax(widths, row.itemBits);
            if (widths[1] < 64 - row.itemBits)
                atomicMax(widths + 1, 64 - row.itemBits);
        }
    }
};

struct PlacingSink : SlotSink {
    __device__ PlacingSink(const RowsJob& rowsJob, u32 index, const RunColumns* columns, u32 offset)
        : SlotSink(rowsJob, index), runs(columns), packetBit(offset * 8)
    {
    }

    __device__ __forceinline__ u32 take(u32 slot, u32 amount, bool inArray) const
    {
        const u32 first = count(slot);
        if (inArray)
            count(slot) = first + amount;
        return first;
    }

    __device__ __forceinline__ void row(u32 index, const Row& row) const
    {
        const Run run = job.tables.runs[index];
        const RunColumns& columns = runs[index];
        u32 to = packet;
        if (!run.total) {
            to = take(run.rowSlot, 1, run.inArray);
            columns.owners[to] = run.owner == 0 ? packet : count(job.tables.runs[run.owner].rowSlot) - 1;
        }
        columns.positions[to] = packetBit + row.position;
        if (run.masked)
            columns.stored[to] = row.stored;
        if (run.sized)
            columns.present[to] = row.present;
        if (!run.hasTail)
            return;
        columns.itemOffsets[to + 1] = take(run.itemSlot, row.items, run.inArray) + row.items;
        if (to == 0)
            columns.itemOffsets[0] = 0;
        if (run.tailBits == 0)
            columns.itemBits[to] = row.itemBits;
    }

    const RunColumns* runs;
    u32 packetBit;
};

__global__ void __launch_bounds__(kWalkThreads, 8) countKernel(const __grid_constant__ RowsJob job)
{
    for (u32 packet = threadInGrid(); packet < job.packets.count; packet += gridDim.x * blockDim.x) {
        const u32 offset = job.packets.offsets[packet];
        CountingSink sink(job, packet);
        for (u32 slot = 0; slot < job.slotCount; ++slot) {
            sink.count(slot) = 0;
            if (const u32 tagRow = __ldg(&job.slots[slot].tagRow); tagRow != kNone)
                job.tags[sink.at(tagRow)] = kNone;
        }
        const Walked walked = sink.walk(sink, offset, VerifyChecksums);
        job.packets.lengths[packet] = walked.length;
        job.packets.statuses[packet] = packetStatus(walked.kind, walked.problems);
        if (walked.length == 0)
            *job.lost = 1;
    }
}

__global__ void __launch_bounds__(kWalkThreads, 8)
    placeKernel(const __grid_constant__ RowsJob job, const RunColumns* runs)
{
    for (u32 packet = threadInGrid(); packet < job.packets.count; packet += gridDim.x * blockDim.x) {
        const u32 offset = job.packets.offsets[packet];
        PlacingSink sink(job, packet, runs, offset);
        sink.walk(sink, offset, 0);
    }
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
        if (slot.tagRow == kNone)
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
    launchWalk(countKernel, job.packets.count, job.registers, queue, job);
    if (job.slotCount == 0)
        return;
    scanSlotsKernel<false><<<slotGrid(job), kRankWarps * kWarp, 0, queue>>>(job);
    scanTilesKernel<<<job.counters, kScanThreads, 0, queue>>>(job);
}

void rankRows(const RowsJob& job, cudaStream_t queue)
{
    if (job.slotCount != 0)
        scanSlotsKernel<true><<<slotGrid(job), kRankWarps * kWarp, 0, queue>>>(job);
}

void placeRows(const RowsJob& job, const RunColumns* runs, cudaStream_t queue)
{
    launchWalk(placeKernel, job.packets.count, job.registers, queue, job, runs);
}

} // namespace unspool

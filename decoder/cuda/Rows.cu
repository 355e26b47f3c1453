// Sorts a batch's packets out by structure: gives every occurrence of a run its row, without a sort.
//
// A thread walks one packet, and notes its rows: where each lies, or in an array how many there are. A warp goes
// through a *tile* of packets, and adds up each run's rows and tail items. A scan along the tiles then gives each its
// first rows, and a warp goes through the tile again and deals them out to its packets. Outside arrays a packet has at
// most one row of a run, which now only moves to its place. Packets with rows in arrays are walked again to write
// those.
//
// Notes for every run and packet would be too much for hundreds of kinds. But a packet takes one case of a switch, so
// the cases share *slots*, and a tag says whose note a slot holds.

#include "decoder/cuda/RowDealer.cuh"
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

constexpr u32 kDealThreads = 128;
constexpr u32 kDealBlocksPerMultiprocessor = 6;

__global__ void __launch_bounds__(kDealThreads, kDealBlocksPerMultiprocessor)
    dealKernel(const __grid_constant__ RowsJob job, const RunColumns* __restrict__ runs)
{
    for (u32 run = threadInGrid(); run < job.counters / 2; run += gridDim.x * blockDim.x) {
        if (runs[run].itemOffsets != nullptr)
            runs[run].itemOffsets[runs[run].rows] = runs[run].items;
    }
    const u32 tile = threadInGrid() / kWarp;
    if (tile >= job.tiles)
        return;
    const u32 end = endOfTile(job, tile);
    for (u32 first = tile * job.tilePackets; first < end; first += kWindowPackets)
        RowDealer(job, runs, tile, first, lesser(first + kWindowPackets, end)).deal();
}

template <bool kKnowsAll>
__global__ void __launch_bounds__(kWalkThreads, kWalkBlocksPerMultiprocessor)
    arraysKernel(const __grid_constant__ RowsJob job, const RunColumns* runs, u32 packets)
{
    placeRowsOfArrays<kKnowsAll>(job, runs, packets);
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
    dealKernel<<<divideUp(job.tiles, kDealThreads / kWarp), kDealThreads, 0, queue>>>(job, runs);
    if (packetsWithArrays != 0) {
        launchWalk(needsAll(job) ? arraysKernel<true> : arraysKernel<false>, WalkKernel::Arrays,
                   lesser(packetsWithArrays, threads), job.memory, queue, job, runs, packetsWithArrays);
    }
}

void fetchFromHost(void* to, const void* from, u64 bytes, cudaStream_t queue)
{
    const auto words = static_cast<u32>(divideUp(bytes, sizeof(u64)));
    fetchKernel<<<divideUp(words, 256), 256, 0, queue>>>(static_cast<u64*>(to), static_cast<const u64*>(from), words);
}

} // namespace unspool

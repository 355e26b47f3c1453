// The tasks of query/rules on the device.
//
// A thread takes consecutive packets, so that what depends on their order (a counter's steps, the first packet of an
// extreme, a plot's current cell) stays in its registers. Its loads are then not coalesced, but each fetches a sector
// that its next ones find in the L1 cache. A block joins its threads' results in order, and the host joins the blocks'.
//
// A filter is the exception: a thread takes one packet, and a ballot packs a warp's 32 answers into a word of the mask.

#include "decoder/query/cuda/QueryKernels.h"

namespace unspool::query {
namespace {

constexpr u32 kThreads = Deal::kThreads;
constexpr u32 kSharedBins = 4096;

struct Share {
    u64 first;
    u64 end;
};

__device__ Share shareOf(const Deal& deal)
{
    const u64 first = lesser((u64{blockIdx.x} * kThreads + threadIdx.x) * deal.perThread, deal.count);
    return {first, lesser(first + deal.perThread, deal.count)};
}

template <class Result>
__device__ void joinBlock(Result result, Result* results)
{
    __shared__ alignas(Result) u8 room[kThreads / 2 * sizeof(Result)];
    Result* const shared = reinterpret_cast<Result*>(room);
    for (u32 step = 1; step < kThreads; step *= 2) {
        const u32 place = threadIdx.x / (2 * step);
        if (threadIdx.x % (2 * step) == step)
            shared[place] = result;
        __syncthreads();
        if (threadIdx.x % (2 * step) == 0)
            result.append(shared[place]);
        __syncthreads();
    }
    if (threadIdx.x == 0)
        results[blockIdx.x] = result;
}

template <class Work>
__global__ void __launch_bounds__(kThreads)
    taskKernel(const __grid_constant__ Work work, const Deal deal, typename Work::Result* results)
{
    const Share share = shareOf(deal);
    if constexpr (!std::is_same_v<typename Work::Result, NoResult>)
        joinBlock(work.run(share.first, share.end), results);
    else if (share.first < share.end)
        work.run(share.first, share.end);
}

/// With `sharedBins` a block counts in shared memory, and adds to the device's bins once.
template <class T>
__global__ void __launch_bounds__(kThreads)
    distributeKernel(const __grid_constant__ Distribute<T> work, const Deal deal, u32 sharedBins, Spread* results)
{
    extern __shared__ u32 bins[];
    for (u32 bin = threadIdx.x; bin < sharedBins; bin += kThreads)
        bins[bin] = 0;
    __syncthreads();

    auto* const deviceBins = reinterpret_cast<unsigned long long*>(work.bins);
    const Share share = shareOf(deal);
    const Spread spread = work.run(share.first, share.end, [&](u32 bin) {
        if (sharedBins != 0)
            atomicAdd(bins + bin, 1);
        else
            atomicAdd(deviceBins + bin, 1);
    });
    joinBlock(spread, results);
    for (u32 bin = threadIdx.x; bin < sharedBins; bin += kThreads) {
        if (bins[bin] != 0)
            atomicAdd(deviceBins + bin, bins[bin]);
    }
}

/// A stack in local memory costs more than the columns do, since every store to it goes on to the L2 cache.
template <u32 Depth>
__global__ void __launch_bounds__(kThreads) matchKernel(const __grid_constant__ Match work, u64 count)
{
    const u64 start = work.scope.firstPacket;
    const u64 packet = start / 32 * 32 + u64{blockIdx.x} * kThreads + threadIdx.x;
    bool holds = packet - start < count && work.scope.has(packet - start);
    if (holds) {
        Machine<1, true, Depth> machine;
        machine.rows[0][0] = packet - start;
        if constexpr (Depth == kShallowDepth)
            machine.runInRegisters(work.routine);
        else
            machine.run(work.routine, 1);
        holds = machine.template get<i64>(0) != 0;
    }
    const u32 bits = __ballot_sync(~0U, holds);
    // A partition shares its first and last word with its neighbours.
    if (threadIdx.x % 32 == 0 && bits != 0)
        atomicOr(work.words + packet / 32, bits);
}

template <class Work>
void launch(const Work& work, const Deal& deal, void* results, cudaStream_t stream)
{
    taskKernel<<<deal.blocks(), kThreads, 0, stream>>>(work, deal, static_cast<typename Work::Result*>(results));
}

template <class T>
void launch(const Distribute<T>& work, const Deal& deal, void* results, cudaStream_t stream)
{
    const u32 sharedBins = work.binCount <= kSharedBins && deal.rows <= kNone ? work.binCount : 0;
    distributeKernel<<<deal.blocks(), kThreads, sharedBins * sizeof(u32), stream>>>(work, deal, sharedBins,
                                                                                    static_cast<Spread*>(results));
}

void launch(const Match& work, const Deal& deal, void* /*results*/, cudaStream_t stream)
{
    const auto blocks = static_cast<u32>(divideUp(work.scope.firstPacket % 32 + deal.count, kThreads));
    const auto kernel = work.routine.depth <= kShallowDepth ? matchKernel<kShallowDepth> : matchKernel<kStackDepth>;
    kernel<<<blocks, kThreads, 0, stream>>>(work, deal.count);
}

} // namespace

void launchTask(const Task& task, const Deal& deal, void* results, cudaStream_t stream)
{
    std::visit([&](const auto& work) { launch(work, deal, results, stream); }, task);
}

} // namespace unspool::query

// Counts and lists the matches in a window of the stream.
//
// A thread takes 32 neighbouring places. It loads their bytes once, makes each place's key with a funnel shift, and
// sifts: against a probe's one key, or against the bit look-up table in shared memory. That leaves a mask of the few
// places at which the whole rule is worth running. A warp counts a tile of places that way, and writes nothing else, so
// the count is exact and costs no memory however many matches there are.
//
// To list, the host sums the counts into each tile's first slot, and the tiles that have wanted matches are searched
// again. A scan over the warp gives each thread its slots, so the list is in order without a sort.

#include "decoder/cuda/Runtime.h"
#include "decoder/cuda/Warp.cuh"
#include "decoder/search/cuda/SearchKernels.h"

namespace unspool {
namespace {

/// One block fills a multiprocessor, so that the table is there once and may be as large as can be.
constexpr u32 kSearchThreads = 1024;
constexpr u32 kSearchWarps = kSearchThreads / kWarp;
constexpr u32 kPlacesPerThread = 32;

/// Where the tiles' matches go. `list` is null for counting.
struct Output {
    u32 tileCount;
    u64* tileCounts;
    u64* total;
    const TileToList* tiles;
    Match* list;
    u32 slots;
};

/// Places are `Step` bits apart, which is 1 or 8.
template <u32 Step, class Test>
__device__ __forceinline__ u32 siftNeighbours(const u8* at, Test passes)
{
    u32 skew = 0;
    const u32* const from = wordHolding(at, skew);
    u32 words[Step + 2];
#pragma unroll
    for (u32 i = 0; i < Step + 2; ++i)
        words[i] = swapBytes(__ldg(from + i));
#pragma unroll
    for (u32 i = 0; i < Step + 1; ++i)
        words[i] = __funnelshift_l(words[i + 1], words[i], skew);
    u32 passed = 0;
#pragma unroll
    for (u32 i = 0; i < kPlacesPerThread; ++i) {
        if (passes(__funnelshift_l(words[i * Step / 32 + 1], words[i * Step / 32], i * Step % 32)))
            passed |= 1U << i;
    }
    return passed;
}

/// A bit for each of the `count` places from `at` on, which is set where its key passes.
template <class Test>
__device__ __forceinline__ u32 siftPlaces(const u8* at, u64 step, u32 count, Test passes)
{
    const u32 present = ~0U >> (kPlacesPerThread - count);
    if (step == 8)
        return siftNeighbours<8>(at, passes) & present;
    if (step == 1)
        return siftNeighbours<1>(at, passes) & present;
    u32 passed = 0;
#pragma unroll 4
    for (u32 i = 0; i < count; ++i)
        passed |= u32{passes(window32(at + i * (step / 8), 0, 32, false))} << i;
    return passed;
}

/// One thread's places.
struct Sifted {
    u32 passed = 0;
    u64 matches = 0;
};

__device__ __forceinline__ Sifted searchPlaces(const SearchWindow& window, const u32* lookUp, u64 place)
{
    Sifted sifted;
    if (place >= window.endPlace)
        return sifted;
    const auto count = static_cast<u32>(lesser<u64>(window.endPlace - place, kPlacesPerThread));
    const u64 bit = place * window.step;
    for (u32 i = 0; i < window.tables.probeCount; ++i) {
        const Probe probe = inDeviceMemory(window.tables.probes)[i];
        const u8* const at = window.data + bit / 8 + probe.anchor;
        const u32 passed =
            probe.hasOneKey != 0
                ? siftPlaces(at, window.step, count, [&](u32 bits) { return (bits & probe.mask) == probe.key; })
                : siftPlaces(at, window.step, count, [&](u32 bits) {
                      return mayHoldKey(lookUp, window.sharedShift, bits & probe.mask, probe.salt);
                  });
        sifted.passed |= passed;
        sifted.matches += __popc(passed);
    }
    if (window.tables.siftingDecides && bit + kPlacesPerThread * window.step + 32 <= 8 * window.size)
        return sifted;
    sifted.matches = 0;
    for (u32 left = sifted.passed; left != 0; left &= left - 1)
        sifted.matches +=
            matchesAt(window.tables, window.data, window.size, bit + (__ffs(left) - 1) * window.step).count;
    return sifted;
}

/// The whole warp calls it. Returns the slot after its last match.
__device__ __forceinline__ i64 listPlaces(const SearchWindow& window, const Output& output, u64 place, Sifted sifted,
                                          i64 firstSlot)
{
    auto upToHere = static_cast<i64>(sifted.matches);
    for (u32 distance = 1; distance < kWarp; distance *= 2) {
        const i64 earlier = __shfl_up_sync(kAllLanes, upToHere, distance);
        upToHere += laneIndex() >= distance ? earlier : 0;
    }
    const i64 end = lesser<i64>(firstSlot + upToHere, output.slots);
    i64 slot = firstSlot + upToHere - static_cast<i64>(sifted.matches);
    u32 leastPattern = 0;
    for (u32 left = end > 0 ? sifted.passed : 0; left != 0 && slot < end;) {
        const u64 bit = (place + __ffs(left) - 1) * window.step;
        const MatchesAt found = matchesAt(window.tables, window.data, window.size, bit, leastPattern);
        if (found.count != 0 && slot++ >= 0)
            output.list[slot - 1] = {bit, found.first};
        leastPattern = found.count > 1 ? found.first + 1 : 0;
        left &= found.count > 1 ? left : left - 1;
    }
    return firstSlot + __shfl_sync(kAllLanes, upToHere, kWarp - 1);
}

__global__ void __launch_bounds__(kSearchThreads, 1)
    searchKernel(const __grid_constant__ SearchWindow window, const __grid_constant__ Output output)
{
    extern __shared__ uint4 shared[];
    for (u32 i = threadIdx.x; i < window.sharedWords / 4; i += kSearchThreads)
        shared[i] = reinterpret_cast<const uint4*>(window.sharedLookUp)[i];
    __syncthreads();

    const bool lists = output.list != nullptr;
    u64 total = 0;
    for (u32 i = threadIdx.x / kWarp * gridDim.x + blockIdx.x; i < output.tileCount; i += kSearchWarps * gridDim.x) {
        const TileToList tile = lists ? output.tiles[i] : TileToList{0, i};
        u64 place = window.firstPlace + u64{tile.tile} * kPlacesPerTile + laneIndex() * kPlacesPerThread;
        i64 slot = tile.firstSlot;
        u64 matches = 0;
#pragma unroll 1
        for (u32 done = 0; done < kPlacesPerTile; done += kWarp * kPlacesPerThread, place += kWarp * kPlacesPerThread) {
            const Sifted sifted = searchPlaces(window, reinterpret_cast<const u32*>(shared), place);
            matches += sifted.matches;
            if (lists)
                slot = listPlaces(window, output, place, sifted, slot);
        }
        matches = warpSum(matches);
        total += matches;
        if (!lists && laneIndex() == 0)
            output.tileCounts[i] = matches;
    }
    if (!lists && laneIndex() == 0 && total != 0)
        addAtomically(output.total, total);
}

void launch(const SearchWindow& window, const Output& output, cudaStream_t queue)
{
    const u32 blocks = lesser(output.tileCount, window.blocks);
    searchKernel<<<blocks, kSearchThreads, window.sharedWords * sizeof(u32), queue>>>(window, output);
}

} // namespace

void allowSharedLookUp(u32 words)
{
    check(cudaFuncSetAttribute(searchKernel, cudaFuncAttributeMaxDynamicSharedMemorySize, words * sizeof(u32)));
}

void countMatches(const SearchWindow& window, u64* tileCounts, u64* total, cudaStream_t queue)
{
    const auto tiles = static_cast<u32>(divideUp(window.endPlace - window.firstPlace, kPlacesPerTile));
    launch(window, {tiles, tileCounts, total, nullptr, nullptr, 0}, queue);
}

void listMatches(const SearchWindow& window, const TileToList* tiles, u32 tileCount, Match* list, u32 slots,
                 cudaStream_t queue)
{
    launch(window, {tileCount, nullptr, nullptr, tiles, list, slots}, queue);
}

} // namespace unspool

// Counts and lists the matches in a partition of the stream.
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
        passed |= u32{passes(peek32(at + i * (step / 8), 0, 32, false))} << i;
    return passed;
}

/// One thread's places.
struct Sifted {
    u32 passed = 0;
    u64 matches = 0;
};

__device__ __forceinline__ Sifted searchPlaces(const SearchPartition& partition, const u32* lookUp, u64 place,
                                               KnownFill* fill)
{
    Sifted sifted;
    if (place >= partition.endPlace)
        return sifted;
    const auto count = static_cast<u32>(lesser<u64>(partition.endPlace - place, kPlacesPerThread));
    const u64 bit = place * partition.step;
    for (u32 i = 0; i < partition.tables.probeCount; ++i) {
        const Probe probe = inDeviceMemory(partition.tables.probes)[i];
        const u8* const at = partition.data + bit / 8 + probe.anchor;
        const u32 passed =
            probe.hasOneKey != 0
                ? siftPlaces(at, partition.step, count, [&](u32 bits) { return (bits & probe.mask) == probe.key; })
                : siftPlaces(at, partition.step, count, [&](u32 bits) {
                      return mayHoldKey(lookUp, partition.sharedShift, bits & probe.mask, probe.salt);
                  });
        sifted.passed |= passed;
        sifted.matches += __popc(passed);
    }
    if (partition.tables.siftingDecides && bit + kPlacesPerThread * partition.step + 32 <= 8 * partition.size)
        return sifted;
    sifted.matches = 0;
    for (u32 left = sifted.passed; left != 0; left &= left - 1)
        sifted.matches +=
            matchesAt(partition.tables, partition.data, partition.size, bit + (__ffs(left) - 1) * partition.step, fill)
                .count;
    return sifted;
}

/// The whole warp calls it. Returns the slot after its last match.
__device__ __forceinline__ i64 listPlaces(const SearchPartition& partition, const Output& output, u64 place,
                                          Sifted sifted, i64 firstSlot, KnownFill* fill)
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
        const u64 bit = (place + __ffs(left) - 1) * partition.step;
        const MatchesAt found = matchesAt(partition.tables, partition.data, partition.size, bit, fill, leastPattern);
        if (found.count != 0 && slot++ >= 0)
            output.list[slot - 1] = {bit, found.first};
        leastPattern = found.count > 1 ? found.first + 1 : 0;
        left &= found.count > 1 ? left : left - 1;
    }
    return firstSlot + __shfl_sync(kAllLanes, upToHere, kWarp - 1);
}

/// Remembering fill takes registers that the sifting of other patterns should keep.
template <bool HasFill>
__global__ void __launch_bounds__(kSearchThreads, 1)
    searchKernel(const __grid_constant__ SearchPartition partition, const __grid_constant__ Output output)
{
    extern __shared__ uint4 shared[];
    for (u32 i = threadIdx.x; i < partition.sharedWords / 4; i += kSearchThreads)
        shared[i] = reinterpret_cast<const uint4*>(partition.sharedLookUp)[i];
    __syncthreads();

    const bool lists = output.list != nullptr;
    KnownFill knownFill;
    KnownFill* const fill = HasFill ? &knownFill : nullptr;
    u64 total = 0;
    for (u32 i = threadIdx.x / kWarp * gridDim.x + blockIdx.x; i < output.tileCount; i += kSearchWarps * gridDim.x) {
        const TileToList tile = lists ? output.tiles[i] : TileToList{0, i};
        u64 place = partition.firstPlace + u64{tile.tile} * kPlacesPerTile + laneIndex() * kPlacesPerThread;
        i64 slot = tile.firstSlot;
        u64 matches = 0;
#pragma unroll 1
        for (u32 done = 0; done < kPlacesPerTile; done += kWarp * kPlacesPerThread, place += kWarp * kPlacesPerThread) {
            const Sifted sifted = searchPlaces(partition, reinterpret_cast<const u32*>(shared), place, fill);
            matches += sifted.matches;
            if (lists)
                slot = listPlaces(partition, output, place, sifted, slot, fill);
        }
        matches = warpSum(matches);
        total += matches;
        if (!lists && laneIndex() == 0)
            output.tileCounts[i] = matches;
    }
    if (!lists && laneIndex() == 0 && total != 0)
        addAtomically(output.total, total);
}

void launch(const SearchPartition& partition, const Output& output, cudaStream_t queue)
{
    const u32 blocks = lesser(output.tileCount, partition.blocks);
    const auto kernel = partition.tables.hasFill ? searchKernel<true> : searchKernel<false>;
    kernel<<<blocks, kSearchThreads, partition.sharedWords * sizeof(u32), queue>>>(partition, output);
}

} // namespace

void allowSharedLookUp(u32 words)
{
    for (const auto kernel : {searchKernel<false>, searchKernel<true>})
        check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, words * sizeof(u32)));
}

void countMatches(const SearchPartition& partition, u64* tileCounts, u64* total, cudaStream_t queue)
{
    const auto tiles = static_cast<u32>(divideUp(partition.endPlace - partition.firstPlace, kPlacesPerTile));
    launch(partition, {tiles, tileCounts, total, nullptr, nullptr, 0}, queue);
}

void listMatches(const SearchPartition& partition, const TileToList* tiles, u32 tileCount, Match* list, u32 slots,
                 cudaStream_t queue)
{
    launch(partition, {tileCount, nullptr, nullptr, tiles, list, slots}, queue);
}

} // namespace unspool

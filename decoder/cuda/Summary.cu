// What crosses back to the host about a batch: its share of the index, and on request its digest.
//
// A warp takes a checkpoint. A block's checkpoints lie in one block of the index, so it tallies kinds in shared memory
// and adds them to the device's once.

#include "decoder/cuda/Warp.cuh"

namespace unspool {
namespace {

constexpr u32 kSummaryWarps = 16;
constexpr u32 kSummaryPackets = kSummaryWarps * kCheckpointPackets;
constexpr u32 kSharedKinds = 1024;

__global__ void __launch_bounds__(kSummaryWarps* kWarp) summaryKernel(const __grid_constant__ SummaryJob job)
{
    __shared__ u32 kindPackets[kSharedKinds];
    __shared__ u32 kindBytes[kSharedKinds];
    const u32 sharedKinds = lesser(job.kinds, kSharedKinds);
    for (u32 kind = threadIdx.x; kind < sharedKinds; kind += blockDim.x)
        kindPackets[kind] = kindBytes[kind] = 0;
    __syncthreads();

    const PacketColumns& packets = job.packets;
    const u64 blockStart = (packets.firstPacket / kSummaryPackets + blockIdx.x) * kSummaryPackets;
    const u64 start = blockStart + threadIdx.x / kWarp * kCheckpointPackets;
    const u64 first = greater(start, packets.firstPacket);
    const u64 end = lesser(start + kCheckpointPackets, packets.firstPacket + packets.count);
    Tally* const tallies =
        job.blockKinds + (blockStart / job.blockPackets - packets.firstPacket / job.blockPackets) * job.kinds;

    if (first < end) {
        u64 gapBytes = 0;
        u64 counts[2] = {}; // 16 bits each: gaps, marked packets, then packets with each problem
        const auto firstIndex = static_cast<u32>(first - packets.firstPacket);
        const auto endIndex = static_cast<u32>(end - packets.firstPacket);
#pragma unroll 4
        for (u32 i = firstIndex + laneIndex(); i < endIndex; i += kWarp) {
            const u64 offset = packets.origin + __ldg(packets.offsets + i);
            const u32 length = __ldg(packets.lengths + i);
            const u32 status = __ldg(packets.statuses + i);
            const u64 previousEnd =
                i == 0 ? job.previousEnd
                       : packets.origin + __ldg(packets.offsets + i - 1) + __ldg(packets.lengths + i - 1);
            if (offset != previousEnd) {
                gapBytes += offset - previousEnd;
                counts[0] += 1;
                if (offset - previousEnd >= kLongGapBytes)
                    job.longGaps[atomicAdd(job.longGapCount, 1)] = {ByteOffset{previousEnd}, offset - previousEnd};
            }
            if (problemsOf(status) != 0) {
                counts[0] += 1 << 16;
#pragma unroll
                for (u32 problem = 0; problem < kProblemCount; ++problem)
                    counts[(problem + 2) / 4] += u64{status >> problem & 1} << (problem + 2) % 4 * 16;
            }
            if (const u32 kind = kindOf(status); kind < kSharedKinds) {
                atomicAdd(kindPackets + kind, 1);
                atomicAdd(kindBytes + kind, length);
            } else {
                addAtomically(&tallies[kind].packets, 1);
                addAtomically(&tallies[kind].bytes, length);
            }
        }

        Checkpoint& checkpoint = job.checkpoints[start / kCheckpointPackets - packets.firstPacket / kCheckpointPackets];
        if (laneIndex() == 0)
            checkpoint.offset = ByteOffset{packets.origin + packets.offsets[firstIndex]};
        if (__any_sync(kAllLanes, counts[0] != 0)) {
            gapBytes = warpSum(gapBytes);
            counts[0] = warpSum(counts[0]);
            counts[1] = warpSum(counts[1]);
            if (laneIndex() == 0) {
                checkpoint.gapBytes = gapBytes;
                checkpoint.gaps = static_cast<u16>(counts[0]);
                checkpoint.marked = static_cast<u16>(counts[0] >> 16);
#pragma unroll
                for (u32 problem = 0; problem < kProblemCount; ++problem)
                    checkpoint.problems[problem] =
                        static_cast<u16>(counts[(problem + 2) / 4] >> (problem + 2) % 4 * 16);
            }
        }
    }

    __syncthreads();
    for (u32 kind = threadIdx.x; kind < sharedKinds; kind += blockDim.x) {
        if (kindPackets[kind] != 0) {
            addAtomically(&tallies[kind].packets, kindPackets[kind]);
            addAtomically(&tallies[kind].bytes, kindBytes[kind]);
        }
    }
}

constexpr u32 kDigestThreads = 256;

template <class Term>
__device__ u64 sumOver(u32 count, Term term)
{
    u64 sum = 0;
    for (u32 i = threadInGrid(); i < count; i += gridDim.x * blockDim.x)
        sum += term(i);
    return sum;
}

__device__ void addToDigest(u64* digest, u64 sum)
{
    sum = warpSum(sum);
    if (laneIndex() == 0)
        addAtomically(digest, sum);
}

__global__ void packetDigestKernel(const __grid_constant__ PacketColumns packets, u64* digest)
{
    addToDigest(digest, sumOver(packets.count, [&](u32 i) { return digestOfPacket(packets, i); }));
}

__global__ void runDigestKernel(const __grid_constant__ Tables tables, const RunColumns* runs, u32 run, u64* digest)
{
    const RunColumns columns = runs[run];
    addToDigest(digest, sumOver(columns.rows, [&](u32 row) { return digestOfRow(tables, runs, run, row); }) +
                            sumOver(columns.items,
                                    [&](u32 item) { return digestOfItem(tables.runs[run], columns, run, item); }));
}

u32 digestBlocks(u32 count)
{
    return lesser(divideUp(count, kDigestThreads), 1024U);
}

} // namespace

void summarizePackets(const SummaryJob& job, cudaStream_t queue)
{
    const auto blocks =
        static_cast<u32>(divideUp(job.packets.firstPacket % kSummaryPackets + job.packets.count, kSummaryPackets));
    summaryKernel<<<blocks, kSummaryWarps * kWarp, 0, queue>>>(job);
}

void addPacketsToDigest(const PacketColumns& packets, u64* digest, cudaStream_t queue)
{
    packetDigestKernel<<<digestBlocks(packets.count), kDigestThreads, 0, queue>>>(packets, digest);
}

void addRunToDigest(const Tables& tables, const RunColumns* runs, u32 run, u32 rowsOrItems, u64* digest,
                    cudaStream_t queue)
{
    runDigestKernel<<<digestBlocks(rowsOrItems), kDigestThreads, 0, queue>>>(tables, runs, run, digest);
}

} // namespace unspool

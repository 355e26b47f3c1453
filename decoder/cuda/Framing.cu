// Finds where packets start, in parallel and exactly.
//
// Each boundary depends on all the packets before it. So a thread takes a chunk, guesses the cursor at its start by
// framing from a little earlier, and frames the chunk from that guess. A chunk is right if the one before is right and
// its result holds for that one's exit. Chunks that do not hold are framed again from that exit, which mends isolated
// wrong guesses in a round or two. A thread that has worked too long gives up, so no kernel runs for long on any
// input. What is then still wrong is left to the host: see DeviceFramer.

#include "decoder/cuda/FramingWalk.cuh"
#include "decoder/cuda/Runtime.h"

#include <cub/device/device_scan.cuh>

namespace unspool {
namespace {

template <bool kKnowsAll>
__global__ void __launch_bounds__(kWalkThreads, kFramingBlocksPerMultiprocessor)
    frameKernel(const __grid_constant__ FramingJob job, bool repairs)
{
    frameChunksOfGrid<kKnowsAll, kKnowsAll>(job, repairs);
}

void launchFraming(const FramingJob& job, bool repairs, cudaStream_t queue)
{
    const bool hasUnits = job.stream.units.count != 0;
    launchWalk(hasUnits || job.memory.meetsCoded ? frameKernel<true> : frameKernel<false>,
               hasUnits ? WalkKernel::FrameUnits : WalkKernel::Frame, job.chunks * job.spacing, job.memory, queue, job,
               repairs);
}

__global__ void patchKernel(const __grid_constant__ FramingJob job, const ChunkPatch* patches, const u32* starts)
{
    const ChunkPatch patch = patches[blockIdx.x];
    for (u32 i = threadIdx.x; i < patch.count; i += blockDim.x)
        job.starts[u64{patch.chunk} * job.capacity + i] = starts[patch.first + i];
    if (threadIdx.x == 0)
        job.counts[patch.chunk] = patch.count;
}

__global__ void reportKernel(const __grid_constant__ FramingJob job, FramingReport* report, u32* batchPackets)
{
    const u32 chunk = threadInGrid();
    if (chunk >= job.chunks)
        return;
    const FramedChunk framed = job.framed[chunk];
    const FramingState entry = chunk == 0 ? job.entry : job.framed[chunk - 1].exit;
    job.wrong[chunk] = !framed.exit.known() || !entry.known() || !framed.holdsFor(entry);
    if (job.wrong[chunk])
        atomicAdd(&report->wrongChunks, 1);
    if (chunk % job.chunksPerBatch == 0)
        batchPackets[chunk / job.chunksPerBatch] = job.firstPackets[chunk];
    if (chunk + 1 == job.chunks) {
        batchPackets[chunk / job.chunksPerBatch + 1] = job.firstPackets[job.chunks];
        report->exit = framed.exit;
    }
}

__global__ void gatherKernel(const __grid_constant__ FramingJob job, u32* offsets)
{
    const u32 chunk = blockIdx.x * (blockDim.x / kWarp) + threadIdx.x / kWarp;
    if (chunk >= job.chunks)
        return;
    const u32* const from = job.starts + u64{chunk} * job.capacity;
    u32* const to = offsets + job.firstPackets[chunk];
    const u32 count = job.counts[chunk];
#pragma unroll 4
    for (u32 i = laneIndex(); i < count; i += kWarp)
        to[i] = __ldg(from + i);
}

} // namespace

void frameChunks(const FramingJob& job, cudaStream_t queue)
{
    launchFraming(job, false, queue);
}

void repairChunks(const FramingJob& job, cudaStream_t queue)
{
    launchFraming(job, true, queue);
}

void patchChunks(const FramingJob& job, const ChunkPatch* patches, u32 count, const u32* starts, cudaStream_t queue)
{
    patchKernel<<<count, 128, 0, queue>>>(job, patches, starts);
}

u64 numberingScratchBytes(u32 chunks)
{
    std::size_t bytes = 0;
    check(cub::DeviceScan::ExclusiveSum(nullptr, bytes, static_cast<u32*>(nullptr), static_cast<u32*>(nullptr),
                                        chunks + 1));
    return bytes;
}

void numberPackets(const FramingJob& job, void* scratch, FramingReport* report, u32* batchPackets, cudaStream_t queue)
{
    std::size_t bytes = numberingScratchBytes(job.chunks);
    check(cub::DeviceScan::ExclusiveSum(scratch, bytes, job.counts, job.firstPackets, job.chunks + 1, queue));
    reportKernel<<<divideUp(job.chunks, 256), 256, 0, queue>>>(job, report, batchPackets);
}

void gatherOffsets(const FramingJob& job, u32* offsets, cudaStream_t queue)
{
    gatherKernel<<<divideUp(job.chunks, 8), 8 * kWarp, 0, queue>>>(job, offsets);
}

cudaError_t probeKernels()
{
    cudaFuncAttributes attributes;
    return cudaFuncGetAttributes(&attributes, frameKernel<false>);
}

} // namespace unspool

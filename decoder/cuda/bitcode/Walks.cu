// What is generated for a GPU, in the order of WalkKernel: see core/Generating.h.

#include "decoder/cuda/FramingWalk.cuh"
#include "decoder/cuda/RowWalks.cuh"

namespace unspool {
extern "C" {

__global__ void __launch_bounds__(kWalkThreads, kFramingBlocksPerMultiprocessor)
    unspoolFrame(const FramingJob job, bool repairs)
{
    frameChunksOfGrid<false>(job, repairs);
}

__global__ void __launch_bounds__(kWalkThreads, kFramingBlocksPerMultiprocessor)
    unspoolFrameUnits(const FramingJob job, bool repairs)
{
    frameChunksOfGrid<true>(job, repairs);
}

__global__ void __launch_bounds__(kWalkThreads, kWalkBlocksPerMultiprocessor) unspoolCount(const RowsJob job)
{
    countRowsOfPackets(job);
}

__global__ void __launch_bounds__(kWalkThreads, kWalkBlocksPerMultiprocessor)
    unspoolArrays(const RowsJob job, const RunColumns* __restrict__ runs, u32 packets)
{
    if (unspoolConstants.hasArrays)
        placeRowsOfArrays(job, runs, packets);
}
}
} // namespace unspool

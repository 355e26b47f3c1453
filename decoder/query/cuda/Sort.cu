// CUB's radix sort is stable, and takes only the passes that the keys' bits need. It stands alone because it is slow
// to compile.

#include "decoder/query/cuda/QueryKernels.h"

#include <cub/device/device_radix_sort.cuh>

namespace unspool::query {
namespace {

__global__ void countUpKernel(u32* numbers, u32 count)
{
    if (const u64 i = u64{blockIdx.x} * blockDim.x + threadIdx.x; i < count)
        numbers[i] = static_cast<u32>(i);
}

} // namespace

cudaError_t sortIndices(const SortJob& job, void* scratch, std::size_t& scratchBytes, cudaStream_t stream)
{
    constexpr u32 kThreads = 512;
    if (scratch != nullptr)
        countUpKernel<<<static_cast<u32>(divideUp(u64{job.count}, kThreads)), kThreads, 0, stream>>>(job.indices,
                                                                                                     job.count);
    return cub::DeviceRadixSort::SortPairs(scratch, scratchBytes, job.keys, job.sortedKeys, job.indices,
                                           job.sortedIndices, job.count, 0, static_cast<int>(greater(job.bits, 1U)),
                                           stream);
}

} // namespace unspool::query

#pragma once

#include "decoder/cuda/Kernels.h"

namespace unspool {

constexpr u32 kWarp = 32;
constexpr u32 kAllLanes = ~0U;

__device__ __forceinline__ u32 laneIndex()
{
    return threadIdx.x % kWarp;
}

__device__ __forceinline__ u32 threadInGrid()
{
    return blockIdx.x * blockDim.x + threadIdx.x;
}

template <class T>
__device__ __forceinline__ T warpSum(T value)
{
    for (u32 distance = kWarp / 2; distance != 0; distance /= 2)
        value += __shfl_xor_sync(kAllLanes, value, distance);
    return value;
}

__device__ __forceinline__ u32 warpInclusiveSum(u32 value)
{
    for (u32 distance = 1; distance < kWarp; distance *= 2) {
        const u32 earlier = __shfl_up_sync(kAllLanes, value, distance);
        value += laneIndex() >= distance ? earlier : 0;
    }
    return value;
}

__device__ __forceinline__ u64 addAtomically(u64* to, u64 value)
{
    return atomicAdd(reinterpret_cast<unsigned long long*>(to), value);
}

__device__ __forceinline__ Registers registersOf(const RegisterFiles& files)
{
    extern __shared__ i64 sharedFiles[];
    if (files.memory != nullptr)
        return {files.memory + u64{blockIdx.x} * kWalkThreads * files.count + threadIdx.x, kWalkThreads};
    return {sharedFiles + threadIdx.x, kWalkThreads};
}

/// Queues a kernel whose threads walk `items` chunks or packets between them.
template <class... Parameters, class... Arguments>
void launchWalk(void (*kernel)(Parameters...), u32 items, const RegisterFiles& files, cudaStream_t queue,
                const Arguments&... arguments)
{
    const u32 shared = files.memory != nullptr ? 0 : files.count * kWalkThreads * sizeof(i64);
    kernel<<<lesser(divideUp(items, kWalkThreads), files.blocks), kWalkThreads, shared, queue>>>(arguments...);
}

} // namespace unspool

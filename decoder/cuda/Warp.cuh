#pragma once

#include "decoder/cuda/Kernels.h"

namespace unspool {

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
#pragma unroll
    for (u32 distance = 1; distance < kWarp; distance *= 2) {
        const u32 earlier = __shfl_up_sync(kAllLanes, value, distance);
        value += laneIndex() >= distance ? earlier : 0;
    }
    return value;
}

__device__ __forceinline__ u32 warpOr(u32 value)
{
#if __CUDA_ARCH__ >= 800
    return __reduce_or_sync(kAllLanes, value);
#else
#pragma unroll
    for (u32 distance = kWarp / 2; distance != 0; distance /= 2)
        value |= __shfl_sync(kAllLanes, value, static_cast<int>(laneIndex() ^ distance));
    return value;
#endif
}

/// Among `lanes`, which are the first few.
__device__ __forceinline__ u32 warpMin(u32 lanes, u32 value)
{
#if __CUDA_ARCH__ >= 800
    return __reduce_min_sync(lanes, value);
#else
    for (u32 distance = kWarp / 2; distance != 0; distance /= 2) {
        const u32 other = __shfl_down_sync(lanes, value, distance);
        value = (lanes >> laneIndex() >> distance & 1) != 0 ? min(value, other) : value;
    }
    return __shfl_sync(lanes, value, 0);
#endif
}

__device__ __forceinline__ u32 lowestBit(u32 bits)
{
    return __ffs(static_cast<int>(bits)) - 1;
}

/// Those of some lanes that come before this one.
__device__ __forceinline__ u32 countBefore(u32 lanes)
{
    return __popc(lanes & ((1U << laneIndex()) - 1));
}

__device__ __forceinline__ u64 addAtomically(u64* to, u64 value)
{
    return atomicAdd(reinterpret_cast<unsigned long long*>(to), value);
}

/// Lets the compiler use a cheaper kind of load or store.
template <class T>
__device__ __forceinline__ T* inDeviceMemory(T* pointer)
{
    __builtin_assume(__isGlobal(pointer));
    return pointer;
}

__device__ __forceinline__ void prefetch(const u8* at)
{
    asm volatile("prefetch.global.L2 [%0];" ::"l"(at));
}

#ifdef UNSPOOL_BITCODE

/// What a block needs to walk packets. All its threads make one together.
struct WalkContext {
    __device__ __forceinline__ WalkContext(const WalkMemory& memory, const Program& program)
        : tables(unspoolConstants.tables), registers(registersFor(program))
    {
        extern __shared__ u32 shared[];
        tables.preamble = memory.tables.preamble;
        if (unspoolConstants.crcWords == 0 || unspoolConstants.crcWords > kMostSharedCrcWords)
            return;
        for (u32 i = threadIdx.x; i < unspoolConstants.crcWords; i += kWalkThreads)
            shared[i] = tables.crcTables[i];
        __syncthreads();
        tables.crcTables = shared;
    }

    Tables tables;
    Registers registers;
};

#else

/// What a block needs to walk packets. All its threads make one together.
///
/// The stream passes through the L1 cache and would keep pushing the tables out, so they go to shared memory.
struct WalkContext {
    __device__ __forceinline__ WalkContext(const WalkMemory& memory, const Program& /*program*/)
        : tables(sharedTables())
    {
        extern __shared__ uint4 shared[];
        const auto* const first = reinterpret_cast<const u8*>(memory.tables.sieve);
        for (u32 i = threadIdx.x; i < memory.sharedTableBytes / sizeof(uint4); i += blockDim.x)
            shared[i] = reinterpret_cast<const uint4*>(first)[i];
        if (threadIdx.x == 0) {
            Tables& moved = sharedTables() = memory.tables;
            moved.forEachArray([&]<class T>(const T*& array) {
                const auto at = static_cast<u64>(reinterpret_cast<const u8*>(array) - first);
                if (at < memory.sharedTableBytes)
                    array = reinterpret_cast<const T*>(reinterpret_cast<const u8*>(shared) + at);
            });
        }
        __syncthreads();
        i64* const files = memory.registerFiles != nullptr
                               ? memory.registerFiles + u64{blockIdx.x} * kWalkThreads * memory.registers
                               : reinterpret_cast<i64*>(shared + memory.sharedTableBytes / sizeof(uint4));
        registers = {files + threadIdx.x, kWalkThreads};
    }

    __device__ __forceinline__ static Tables& sharedTables()
    {
        alignas(Tables) __shared__ u8 bytes[sizeof(Tables)]; // A __shared__ variable can have no constructor.
        return *reinterpret_cast<Tables*>(bytes);
    }

    const Tables& tables;
    Registers registers;
};

/// Queues a kernel, or its generated form, whose threads walk `items` chunks or packets between them.
template <class... Parameters, class... Arguments>
void launchWalk(void (*kernel)(Parameters...), WalkKernel which, u32 items, const WalkMemory& memory,
                cudaStream_t queue, Arguments... arguments)
{
    static_assert((std::is_same_v<Parameters, Arguments> && ...));
    if (memory.generated != nullptr) {
        void* addresses[] = {&arguments...};
        return launchGenerated(memory.generated[valueOf(which)], items, addresses, queue);
    }
    const u32 shared =
        memory.sharedTableBytes + (memory.registerFiles != nullptr ? 0 : memory.registers * kWalkThreads * sizeof(i64));
    kernel<<<lesser(divideUp(items, kWalkThreads), memory.blocks), kWalkThreads, shared, queue>>>(arguments...);
}

#endif

} // namespace unspool

#pragma once

#include "decoder/base/Units.h"

#include <cstring>

// Everything in core/ is compiled twice, by the C++ compiler and by nvcc, so each rule has one definition.
#ifdef __CUDACC__
#define UNSPOOL_RULE __host__ __device__ __forceinline__
#define UNSPOOL_RARE_RULE __host__ __device__ __noinline__ inline
#else
#define UNSPOOL_RULE inline __attribute__((always_inline))
#define UNSPOOL_RARE_RULE __attribute__((noinline)) inline
#endif

namespace unspool {

template <class T>
UNSPOOL_RULE T lesser(T a, T b)
{
    return b < a ? b : a;
}

template <class T>
UNSPOOL_RULE T greater(T a, T b)
{
    return a < b ? b : a;
}

template <class T>
UNSPOOL_RULE constexpr T divideUp(T a, std::type_identity_t<T> b)
{
    return (a + b - 1) / b;
}

template <class T>
UNSPOOL_RULE constexpr T roundUp(T a, std::type_identity_t<T> b)
{
    return divideUp(a, b) * b;
}

template <class To, class From>
UNSPOOL_RULE To sameBits(From from)
{
    static_assert(sizeof(To) == sizeof(From));
    To to;
    memcpy(static_cast<void*>(&to), &from, sizeof to);
    return to;
}

UNSPOOL_RULE u32 countOnes(u64 x)
{
#ifdef __CUDA_ARCH__
    return __popcll(x);
#else
    return __builtin_popcountll(x);
#endif
}

UNSPOOL_RULE u32 swapBytes(u32 x)
{
#ifdef __CUDA_ARCH__
    return __byte_perm(x, 0, 0x0123);
#else
    return __builtin_bswap32(x);
#endif
}

UNSPOOL_RULE u64 swapBytes(u64 x)
{
    return u64{swapBytes(static_cast<u32>(x))} << 32 | swapBytes(static_cast<u32>(x >> 32));
}

UNSPOOL_RULE u64 reverseBits(u64 x)
{
    x = (x & 0x5555555555555555) << 1 | (x >> 1 & 0x5555555555555555);
    x = (x & 0x3333333333333333) << 2 | (x >> 2 & 0x3333333333333333);
    return swapBytes((x & 0x0F0F0F0F0F0F0F0F) << 4 | (x >> 4 & 0x0F0F0F0F0F0F0F0F));
}

/// The low `bits` bits, 1 to 64.
UNSPOOL_RULE u64 lowMask(u32 bits)
{
    return ~u64{0} >> (64 - bits);
}

} // namespace unspool

#pragma once

// What nvcc gives every kernel, as far as the walks use it, in clang's terms.

#include <cmath>
#include <cstring>
#include <cuda_runtime_api.h>

#include <__clang_cuda_builtin_vars.h>

#define __CUDACC__
#undef __host__
#undef __device__
#undef __global__
#undef __shared__
#undef __forceinline__
#undef __noinline__
#undef __launch_bounds__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __forceinline__ inline __attribute__((always_inline))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define UNSPOOL_INTRINSIC __device__ __forceinline__

UNSPOOL_INTRINSIC void* memcpy(void* to, const void* from, std::size_t bytes)
{
    return __builtin_memcpy(to, from, bytes);
}

// clang-format off
UNSPOOL_INTRINSIC unsigned __ldg(const unsigned* at) { return __nvvm_ldg_ui(at); }
UNSPOOL_INTRINSIC unsigned long __ldg(const unsigned long* at) { return __nvvm_ldg_ul(at); }
[[gnu::const]] UNSPOOL_INTRINSIC bool __isGlobal(const void* at) { return __nvvm_isspacep_global(at); }
UNSPOOL_INTRINSIC int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
UNSPOOL_INTRINSIC unsigned __byte_perm(unsigned a, unsigned b, unsigned order) { return __nvvm_prmt(a, b, order); }
UNSPOOL_INTRINSIC unsigned __ballot_sync(unsigned lanes, bool vote) { return __nvvm_vote_ballot_sync(lanes, vote); }
UNSPOOL_INTRINSIC int __popc(unsigned x) { return __builtin_popcount(x); }
UNSPOOL_INTRINSIC int __clz(int x) { return __builtin_clzg(static_cast<unsigned>(x), 32); }
UNSPOOL_INTRINSIC int __ffs(int x) { return __builtin_ffs(x); }
UNSPOOL_INTRINSIC unsigned __shfl_sync(unsigned lanes, unsigned x, int from) { return __nvvm_shfl_sync_idx_i32(lanes, x, from, 31); }
UNSPOOL_INTRINSIC unsigned __shfl_up_sync(unsigned lanes, unsigned x, unsigned by) { return __nvvm_shfl_sync_up_i32(lanes, x, by, 0); }
UNSPOOL_INTRINSIC void __syncwarp(unsigned lanes) { __nvvm_bar_warp_sync(lanes); }
UNSPOOL_INTRINSIC double fabs(double x) { return __builtin_fabs(x); }
UNSPOOL_INTRINSIC double floor(double x) { return __builtin_floor(x); }
UNSPOOL_INTRINSIC double sqrt(double x) { return __builtin_sqrt(x); }
// clang-format on

UNSPOOL_INTRINSIC unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift)
{
    unsigned x;
    asm("shf.l.wrap.b32 %0, %1, %2, %3;" : "=r"(x) : "r"(low), "r"(high), "r"(shift));
    return x;
}

UNSPOOL_INTRINSIC unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift)
{
    unsigned x;
    asm("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(x) : "r"(low), "r"(high), "r"(shift));
    return x;
}

template <class T>
UNSPOOL_INTRINSIC T atomicAdd(T* to, std::type_identity_t<T> x)
{
    return __atomic_fetch_add(to, x, __ATOMIC_RELAXED);
}

UNSPOOL_INTRINSIC unsigned atomicMax(unsigned* to, unsigned x)
{
    return __atomic_fetch_max(to, x, __ATOMIC_RELAXED);
}

/// For an `x` that is a whole number of up to 64 bits, as in the rules. Only the second product can round.
UNSPOOL_INTRINSIC double ldexp(double x, int exponent)
{
    const auto power = [](int twos) {
        return __builtin_bit_cast(double, static_cast<unsigned long>(twos + 1023) << 52);
    };
    exponent = exponent < -1800 ? -1800 : exponent > 1800 ? 1800 : exponent;
    return x * power(exponent / 2) * power(exponent - exponent / 2);
}

// The walks of the tables use these, and no generated one does.
__device__ unsigned __shfl_down_sync(unsigned, unsigned, unsigned), min(unsigned, unsigned);

// These are in NVIDIA's library, which only nvcc has. A plan that needs one stays with the tables.
#define UNSPOOL_LACKING(name) __device__ double name(double) __asm__("unspoolLacks_" #name);
UNSPOOL_LACKING(log)
UNSPOOL_LACKING(log10)
UNSPOOL_LACKING(exp)
UNSPOOL_LACKING(sin)
UNSPOOL_LACKING(cos)
UNSPOOL_LACKING(tan)
UNSPOOL_LACKING(asin)
UNSPOOL_LACKING(acos)
UNSPOOL_LACKING(atan)
UNSPOOL_LACKING(sinh)
UNSPOOL_LACKING(cosh)
UNSPOOL_LACKING(tanh)
UNSPOOL_LACKING(asinh)
UNSPOOL_LACKING(acosh)
UNSPOOL_LACKING(atanh)
__device__ double fmod(double, double) __asm__("unspoolLacks_fmod");
__device__ double pow(double, double) __asm__("unspoolLacks_pow");
__device__ double atan2(double, double) __asm__("unspoolLacks_atan2");

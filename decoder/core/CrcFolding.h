#pragma once

// A CRC by carry-less multiplication, on processors that have it.
//
// Bytes are a polynomial, and a CRC is its remainder. So 16 bytes may be replaced by their product with the remainder
// of x^128, added to the next 16, until one block is left. Barrett's method then divides that by two more products.
// Every polynomial is moved up to degree 64, so one code serves all widths.

#include "decoder/base/HostDevice.h"

#include <initializer_list>

#if defined(__x86_64__) && !defined(__CUDACC__)
#define UNSPOOL_FOLDS_CRCS
#include <tmmintrin.h>
#include <wmmintrin.h>
#endif

namespace unspool {

/// For a reflected CRC each is mirrored. A product of mirrored numbers is a bit short, so the powers are one less.
struct CrcFolding {
    u64 power192 = 0;
    u64 power128 = 0;
    u64 reciprocal = 0; ///< x^128 over the polynomial, without its highest bit.
    u64 polynomial = 0; ///< 0 where the processor cannot fold.
};

constexpr u32 kFoldedBytes = 16;

/// `polynomial` is at the top of its 64 bits.
inline CrcFolding crcFoldingFor([[maybe_unused]] u64 polynomial, [[maybe_unused]] bool reflected)
{
    CrcFolding folding;
#ifdef UNSPOOL_FOLDS_CRCS
    if (!__builtin_cpu_supports("pclmul") || !__builtin_cpu_supports("ssse3"))
        return folding;
    const u32 less = reflected ? 1 : 0;
    u64 remainder = polynomial;
    for (u32 power = 65; power <= 192 - less; ++power) {
        if (power <= 128)
            folding.reciprocal = folding.reciprocal << 1 | remainder >> 63;
        remainder = remainder << 1 ^ (remainder >> 63 != 0 ? polynomial : 0);
        if (power == 128 - less)
            folding.power128 = remainder;
    }
    folding.power192 = remainder;
    folding.polynomial = polynomial;
    for (u64* each : {&folding.power192, &folding.power128, &folding.reciprocal, &folding.polynomial})
        *each = reflected ? reverseBits(*each) : *each;
#endif
    return folding;
}

#ifdef UNSPOOL_FOLDS_CRCS

/// Adds at least kFoldedBytes to a register as RunningChecksum keeps it. `constants` holds a CrcFolding.
// NOLINTBEGIN(portability-simd-intrinsics)
__attribute__((target("pclmul,ssse3"))) UNSPOOL_RARE_RULE u64 foldCrc(const u32* constants, bool reflected, u64 state,
                                                                      const u8* at, const u8* end)
{
    static constexpr u8 kShifts[32] = {128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128,
                                       0,   1,   2,   3,   4,   5,   6,   7,   8,   9,   10,  11,  12,  13,  14,  15};
    const auto load = [](const u8* from) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(from)); };
    const auto pair = [](u64 low, u64 high) { return _mm_set_epi64x(static_cast<i64>(high), static_cast<i64>(low)); };
    CrcFolding folding;
    memcpy(static_cast<void*>(&folding), constants, sizeof folding);
    const __m128i order =
        reflected ? pair(0x0706050403020100, 0x0F0E0D0C0B0A0908) : pair(0x08090A0B0C0D0E0F, 0x0001020304050607);
    const __m128i powers =
        reflected ? pair(folding.power192, folding.power128) : pair(folding.power128, folding.power192);

    // The odd bytes come first, after zeros, which change nothing. What they leave of the register meets the next.
    const auto odd = static_cast<u32>(end - at) % kFoldedBytes;
    __m128i x = _mm_shuffle_epi8(_mm_shuffle_epi8(load(at) ^ pair(state, 0), load(kShifts + odd)), order);
    at += odd;
    __m128i next = load(at) ^ pair(state >> odd % 8 * 8 & (u64{odd / 8} - 1), 0);
    for (;; next = load(at)) {
        x = _mm_clmulepi64_si128(x, powers, 0x00) ^ _mm_clmulepi64_si128(x, powers, 0x11) ^
            _mm_shuffle_epi8(next, order);
        at += kFoldedBytes;
        if (at == end)
            break;
    }

    const __m128i divisor = pair(folding.reciprocal, folding.polynomial);
    if (!reflected) {
        x = _mm_clmulepi64_si128(x, powers, 0x01) ^ _mm_slli_si128(x, 8);
        const __m128i quotient = x ^ _mm_clmulepi64_si128(x, divisor, 0x01);
        return swapBytes(static_cast<u64>((x ^ _mm_clmulepi64_si128(quotient, divisor, 0x11))[0]));
    }
    x = _mm_clmulepi64_si128(x, powers, 0x10) ^ _mm_srli_si128(x, 8);
    const __m128i quotient = x ^ _mm_slli_epi64(_mm_clmulepi64_si128(x, divisor, 0x00), 1);
    const __m128i product = _mm_clmulepi64_si128(quotient, divisor, 0x10);
    return static_cast<u64>(x[1]) ^ static_cast<u64>(product[1]) << 1 ^ static_cast<u64>(product[0]) >> 63;
}
// NOLINTEND(portability-simd-intrinsics)

#endif

} // namespace unspool

#pragma once

// Reading numbers at any bit. A *peek* is the next 32 or 64 stream bits: the first is its most significant under
// `msb` order and its least under `lsb`. Reads may touch 12 bytes past the bits that they use, and 3 before.

#include "decoder/core/CodedNumber.h"

namespace unspool {

/// 32 bits from `shift` (0 to 31) in two words as they lie in memory.
UNSPOOL_RULE u32 peekOfWords(u32 first, u32 second, u32 shift, bool lsbFirst)
{
#ifdef __CUDA_ARCH__
    return lsbFirst ? __funnelshift_r(first, second, shift)
                    : __funnelshift_l(swapBytes(second), swapBytes(first), shift);
#else
    const u64 both = u64{second} << 32 | first;
    return static_cast<u32>(lsbFirst ? both >> shift : __builtin_bswap64(both) << shift >> 32);
#endif
}

UNSPOOL_RULE u64 joinPeeks(u32 first, u32 second, bool lsbFirst)
{
    return lsbFirst ? u64{second} << 32 | first : u64{first} << 32 | second;
}

#ifdef __CUDACC__
/// The device loads aligned words only. This gives the one that holds `bit`, and the bit's place in it.
__device__ __forceinline__ const u32* wordHolding(const u8* data, u32& bit)
{
    const u32 skew = reinterpret_cast<std::uintptr_t>(data) & 3;
    bit += skew * 8;
    const u32* word = reinterpret_cast<const u32*>(data - skew) + bit / 32;
    bit %= 32;
    return word;
}
#endif

/// A peek of which only the first `bits` bits, at most 32, are right.
UNSPOOL_RULE u32 peek32(const u8* data, u32 bit, [[maybe_unused]] u32 bits, bool lsbFirst)
{
#ifdef __CUDA_ARCH__
    const u32* word = wordHolding(data, bit);
    // A walk's next read is usually close by, so a miss brings the whole line into the L2 cache.
    u32 first;
    asm("ld.global.nc.L2::128B.u32 %0, [%1];" : "=r"(first) : "l"(word));
    return peekOfWords(first, bit + bits > 32 ? __ldg(word + 1) : 0, bit, lsbFirst);
#else
    u64 both = 0;
    memcpy(&both, data + bit / 8, 8);
    return static_cast<u32>(lsbFirst ? both >> bit % 8 : __builtin_bswap64(both) << bit % 8 >> 32);
#endif
}

/// A *simple* number: unsigned, of up to 32 bits, with a byte order that follows its bit order.
UNSPOOL_RULE u32 readSimple(const u8* data, u32 bit, u32 bits, bool lsbFirst)
{
    const u32 peek = peek32(data, bit, bits, lsbFirst);
    return (lsbFirst ? peek << (32 - bits) : peek) >> (32 - bits);
}

UNSPOOL_RULE u64 peek64(const u8* data, u32 bit, bool lsbFirst)
{
#ifdef __CUDA_ARCH__
    const u32* word = wordHolding(data, bit);
    const u32 a = __ldg(word), b = __ldg(word + 1), c = __ldg(word + 2);
    return joinPeeks(peekOfWords(a, b, bit, lsbFirst), peekOfWords(b, c, bit, lsbFirst), lsbFirst);
#else
    return joinPeeks(peek32(data, bit, 32, lsbFirst), peek32(data + 4, bit, 32, lsbFirst), lsbFirst);
#endif
}

/// A peek with all but its first `bits` bits set to 0.
template <class Peek>
UNSPOOL_RULE Peek keepFirst(Peek peek, u32 bits, bool lsbFirst)
{
    if (bits >= sizeof(Peek) * 8)
        return peek;
    return peek & ~(lsbFirst ? ~Peek{0} << bits : ~Peek{0} >> bits);
}

/// The raw value of the number at the start of a peek.
UNSPOOL_RULE i64 numberIn(u64 peek, u32 bits, NumberFormat format)
{
    u64 x = format.lsbFirst ? peek & lowMask(bits) : peek >> (64 - bits);
    if (format.littleEndian != format.lsbFirst && bits > 8) {
        // The groups of 8 change places. The last one may be shorter, and must close up with its neighbour.
        const u32 rest = bits % 8;
        const u32 whole = bits - rest;
        const u64 restMask = (u64{1} << rest) - 1;
        x = format.lsbFirst ? swapBytes(x) >> (64 - whole) << rest | (rest != 0 ? x >> whole : 0)
                            : (swapBytes(peek) & lowMask(whole)) | (rest != 0 ? (x & restMask) << whole : 0);
    }
    if (format.shuffle != 0)
        x = shuffleBytes(x, bits / 8, format.shuffle, false);
    if (format.reversed)
        x = reverseBits(x) >> (64 - bits);
    return rawValue(format.type, x, bits);
}

/// The raw value of any number. Bits from `storedEnd` on count as 0, and are not touched.
UNSPOOL_RULE i64 readNumber(const u8* data, u32 bit, u32 bits, NumberFormat format, u32 storedEnd)
{
    if (__builtin_expect(isCoded(format.type), 0))
        return readCodedNumber({data, bit, storedEnd, format.lsbFirst}, bits / 8, format.type);
    const u64 peek = bit < storedEnd ? peek64(data, bit, format.lsbFirst) : 0;
    return numberIn(keepFirst(peek, storedEnd - bit, format.lsbFirst), bits, format);
}

/// Whether a number's raw value is just its bits, at most with a sign extended and whole bytes swapped.
UNSPOOL_RULE bool isPlain(NumberFormat format, u32 bits)
{
    const bool asItIs = format.type == NumberType::Unsigned || format.type == NumberType::Signed ||
                        (isReal(format.type) && !isCoded(format.type)) ||
                        (format.type == NumberType::Bool && bits == 1);
    const bool swapsWholeBytes = format.littleEndian == format.lsbFirst || bits % 8 == 0 || bits < 8;
    return asItIs && !format.reversed && format.shuffle == 0 && swapsWholeBytes;
}

UNSPOOL_RULE bool swapsBytes(NumberFormat format, u32 bits)
{
    return format.littleEndian != format.lsbFirst && bits > 8;
}

} // namespace unspool

#pragma once

#include "decoder/core/HostDevice.h"

namespace unspool {

enum class ChecksumType : u8 { Crc, Sum, Sum16Le, Sum16Be, Sum32Le, Sum32Be, Xor, Internet, Fletcher8 };

struct ChecksumAlgorithm {
    ChecksumType type = ChecksumType::Sum;
    // For a CRC, in the terms of the usual catalogue:
    u8 width = 0;
    bool reflected = false;
    u64 polynomial = 0;
    u64 initial = 0;
    u64 finalXor = 0;

    bool operator==(const ChecksumAlgorithm&) const = default;
};

/// A CRC takes this many bytes in one step, through a table of 256 words for each.
constexpr u32 kCrcSlices = 4;
constexpr u32 kCrcTableWords = kCrcSlices * 256;

// Both kinds of CRC run on a register whose low byte meets the next stream byte. A reflected CRC's register is like
// that already. A plain one's is moved to the top of 64 bits and its bytes are swapped, so one loop serves both.

UNSPOOL_RULE u64 toCrcRegister(const ChecksumAlgorithm& crc, u64 value)
{
    const u64 top = value << (64 - crc.width);
    return crc.reflected ? reverseBits(top) : swapBytes(top);
}

/// Fills the kCrcTableWords words that checksumOf() needs for a CRC.
inline void fillCrcTable(const ChecksumAlgorithm& crc, u64* table)
{
    const u64 polynomial = crc.polynomial << (64 - crc.width);
    for (u64 byte = 0; byte < 256; ++byte) {
        u64 top = crc.reflected ? reverseBits(byte) : byte << 56;
        for (int bit = 0; bit < 8; ++bit)
            top = top << 1 ^ (top >> 63 != 0 ? polynomial : 0);
        table[byte] = crc.reflected ? reverseBits(top) : swapBytes(top);
    }
    for (u32 i = 256; i < kCrcTableWords; ++i)
        table[i] = table[i - 256] >> 8 ^ table[table[i - 256] & 255];
}

/// A checksum that takes its bytes piece by piece.
class RunningChecksum {
public:
    UNSPOOL_RULE RunningChecksum(const ChecksumAlgorithm& algorithm, const u64* crcTable)
        : m_algorithm(algorithm), m_type(algorithm.type), m_table(crcTable),
          m_state(m_type == ChecksumType::Crc ? toCrcRegister(algorithm, algorithm.initial) : 0)
    {
    }

    UNSPOOL_RULE void add(u32 byte)
    {
        if (m_type == ChecksumType::Crc) {
            m_state = m_state >> 8 ^ m_table[(m_state ^ byte) & 255];
        } else if (m_type == ChecksumType::Xor) {
            m_state ^= byte;
        } else if (m_type == ChecksumType::Fletcher8) {
            m_state += byte;
            m_second += static_cast<u32>(m_state);
        } else {
            m_state += u64{byte} << 8 * significance(m_second++);
        }
    }

    UNSPOOL_RULE void add(const u8* at, const u8* end)
    {
        if (m_type == ChecksumType::Crc) {
            // The device has no unaligned loads.
#ifdef __CUDA_ARCH__
            for (; at < end && reinterpret_cast<std::uintptr_t>(at) % 4 != 0; ++at)
                add(*at);
#endif
            for (; end - at >= 4; at += 4) {
                const u32 x = static_cast<u32>(m_state) ^ wordAt(at);
                m_state = m_state >> 32 ^ m_table[768 + (x & 255)] ^ m_table[512 + (x >> 8 & 255)] ^
                          m_table[256 + (x >> 16 & 255)] ^ m_table[x >> 24];
            }
        }
        for (; at < end; ++at)
            add(*at);
    }

    /// The value for an element of `bits` bits.
    UNSPOOL_RULE u64 result(u32 bits) const
    {
        u64 x = m_state;
        switch (m_type) {
        case ChecksumType::Crc:
            return (m_algorithm.reflected ? x : swapBytes(x) >> (64 - m_algorithm.width)) ^ m_algorithm.finalXor;
        case ChecksumType::Internet:
            while (x >> 16 != 0)
                x = (x & 0xFFFF) + (x >> 16);
            return x ^ 0xFFFF;
        case ChecksumType::Fletcher8:
            return (m_second & 255) << 8 | (x & 255);
        default:
            return x & lowMask(bits);
        }
    }

private:
    UNSPOOL_RULE static u32 wordAt(const u8* at)
    {
#ifdef __CUDA_ARCH__
        return __ldg(reinterpret_cast<const u32*>(at));
#else
        u32 word = 0;
        memcpy(&word, at, 4);
        return word;
#endif
    }

    /// Which byte of its word the byte at `index` is, from the least significant.
    UNSPOOL_RULE u32 significance(u32 index) const
    {
        const bool wide = m_type == ChecksumType::Sum32Le || m_type == ChecksumType::Sum32Be;
        const bool little = m_type == ChecksumType::Sum16Le || m_type == ChecksumType::Sum32Le;
        return (little ? index : ~index) & (wide ? 3U : m_type == ChecksumType::Sum ? 0U : 1U);
    }

    const ChecksumAlgorithm& m_algorithm;
    ChecksumType m_type;
    const u64* m_table;
    u64 m_state;
    u32 m_second = 0; ///< Fletcher's second sum, or the number of bytes added to a sum of words.
};

/// The bytes of a packet that a checksum covers.
struct Coverage {
    u32 from = 0;
    u32 to = 0;
    u32 elementAt = 0; ///< The checksum's own bytes, which count as 0.
    u32 elementBytes = 0;
    i32 append = -1; ///< One more byte, or -1.
};

UNSPOOL_RULE u64 checksumOf(const ChecksumAlgorithm& algorithm, const u64* crcTable, const u8* packet,
                            const Coverage& coverage)
{
    RunningChecksum sum(algorithm, crcTable);
    const u32 holeFrom = lesser(greater(coverage.elementAt, coverage.from), coverage.to);
    const u32 holeTo = lesser(greater(coverage.elementAt + coverage.elementBytes, coverage.from), coverage.to);
    sum.add(packet + coverage.from, packet + holeFrom);
    for (u32 i = holeFrom; i < holeTo; ++i)
        sum.add(0);
    if (holeTo < coverage.to)
        sum.add(packet + holeTo, packet + coverage.to);
    if (coverage.append >= 0)
        sum.add(static_cast<u32>(coverage.append));
    return sum.result(coverage.elementBytes * 8);
}

} // namespace unspool

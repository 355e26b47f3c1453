#pragma once

#include "decoder/core/CrcFolding.h"

namespace unspool {

enum class ChecksumType : u8 {
    Crc,
    Sum,
    Sum16Le,
    Sum16Be,
    Sum32Le,
    Sum32Be,
    Xor,
    Internet,
    Fletcher8,
    Fletcher16,
    Adler32,
    Parity
};

struct ChecksumAlgorithm {
    ChecksumType type = ChecksumType::Sum;
    // For a CRC, in the terms of the usual catalogue. A sum with a `width` is cut to it, Adler-32 has an `initial` of
    // 1, and odd parity has a `finalXor` of 1.
    u8 width = 0;
    bool reflected = false;
    u64 polynomial = 0;
    u64 initial = 0;
    u64 finalXor = 0;
    bool mirrorsResult = false; ///< The catalogue's "reflect out" differs from `reflected`, its "reflect in".
    /// Of the result, in `width` bits. A CRC has none, as its `finalXor` serves.
    enum class Complement : u8 { None, Ones, Twos } complement = Complement::None;

    bool operator==(const ChecksumAlgorithm&) const = default;
};

/// A CRC takes 8 bytes in one step, through 256 words for each. Its CrcFolding follows them. One of over 32 bits has as
/// many words again for the high halves.
constexpr u32 kCrcSliceWords = 8 * 256;
constexpr u32 kCrcTableWords = kCrcSliceWords + sizeof(CrcFolding) / sizeof(u32);

inline u32 crcTableWords(const ChecksumAlgorithm& crc)
{
    return crc.width > 32 ? 2 * kCrcTableWords : kCrcTableWords;
}

// Both kinds of CRC run on a register whose low byte meets the next stream byte. A reflected CRC's register is like
// that already. A plain one's is moved to the top of 64 bits and its bytes are swapped, so one loop serves both.

UNSPOOL_RULE u64 toCrcRegister(const ChecksumAlgorithm& crc, u64 value)
{
    const u64 top = value << (64 - crc.width);
    return crc.reflected ? reverseBits(top) : swapBytes(top);
}

inline void fillCrcTable(const ChecksumAlgorithm& crc, u32* table)
{
    const u64 polynomial = crc.polynomial << (64 - crc.width);
    const CrcFolding folding = crcFoldingFor(polynomial, crc.reflected);
    memcpy(table + kCrcSliceWords, &folding, sizeof folding);
    for (u64 byte = 0; byte < 256; ++byte) {
        u64 top = crc.reflected ? reverseBits(byte) : byte << 56;
        for (u64 at = byte; at < kCrcSliceWords; at += 256) {
            for (int bit = 0; bit < 8; ++bit)
                top = top << 1 ^ (top >> 63 != 0 ? polynomial : 0);
            const u64 entry = crc.reflected ? reverseBits(top) : swapBytes(top);
            table[at] = static_cast<u32>(entry);
            if (crc.width > 32)
                table[kCrcTableWords + at] = static_cast<u32>(entry >> 32);
        }
    }
}

/// A checksum that takes its bytes piece by piece.
class RunningChecksum {
public:
    /// `type` is the algorithm's. Where it is a constant, the code for all other types falls away.
    UNSPOOL_RULE RunningChecksum(ChecksumType type, const ChecksumAlgorithm& algorithm, const u32* crcTable)
        : m_algorithm(algorithm), m_type(type), m_wide(algorithm.width > 32), m_table(crcTable),
          m_state(m_type == ChecksumType::Crc ? toCrcRegister(algorithm, algorithm.initial) : algorithm.initial)
    {
    }

    UNSPOOL_RULE void add(u32 byte)
    {
        if (m_type == ChecksumType::Crc) {
            const u32* const entry = m_table + ((m_state ^ byte) & 255);
            m_state = m_state >> 8 ^ *entry ^ (m_wide ? u64{entry[kCrcTableWords]} << 32 : 0);
        } else {
            addWord(byte, 1);
        }
    }

    /// May read up to 7 bytes on either side.
    UNSPOOL_RULE void add(const u8* at, const u8* end)
    {
#ifdef UNSPOOL_FOLDS_CRCS
        if (m_type == ChecksumType::Crc && end - at >= kFoldedBytes && canFold()) {
            m_state = foldCrc(m_table + kCrcSliceWords, m_algorithm.reflected, m_state, at, end);
            return;
        }
#endif
#ifdef __CUDA_ARCH__
        // The device has no unaligned loads.
        if (const u32 skew = reinterpret_cast<std::uintptr_t>(at) % 8; skew != 0 && at < end) {
            addWord(wordAt(at - skew) >> 8 * skew, lesser(8 - skew, static_cast<u32>(end - at)));
            at += 8 - skew;
        }
#endif
        for (; end - at >= 8; at += 8)
            addWord(wordAt(at), 8);
        if (at < end)
            addWord(wordAt(at), static_cast<u32>(end - at));
    }

    /// The value for an element of `bits` bits.
    UNSPOOL_RULE u64 result(u32 bits) const
    {
        using Complement = ChecksumAlgorithm::Complement;
        const u64 x = plainResult(bits);
        if (m_type == ChecksumType::Crc || m_algorithm.complement == Complement::None)
            return x;
        return (m_algorithm.complement == Complement::Ones ? ~x : 0 - x) & lowMask(m_algorithm.width);
    }

private:
    UNSPOOL_RULE u64 plainResult(u32 bits) const
    {
        u64 x = m_state;
        switch (m_type) {
        case ChecksumType::Crc:
            x = m_algorithm.reflected ? x : swapBytes(x) >> (64 - m_algorithm.width);
            return (m_algorithm.mirrorsResult ? reverseBits(x) >> (64 - m_algorithm.width) : x) ^ m_algorithm.finalXor;
        case ChecksumType::Internet:
            while (x >> 16 != 0)
                x = (x & 0xFFFF) + (x >> 16);
            return x ^ 0xFFFF;
        case ChecksumType::Parity:
            return (static_cast<u64>(countOnes(x)) & 1) ^ m_algorithm.finalXor;
        case ChecksumType::Adler32:
            return u64{m_second} << 16 | x;
        case ChecksumType::Fletcher8:
        case ChecksumType::Fletcher16:
            return (m_second & 255) << 8 | (x & 255);
        default:
            return x & lowMask(m_algorithm.width != 0 ? m_algorithm.width : bits);
        }
    }

    UNSPOOL_RULE static u64 wordAt(const u8* at)
    {
#ifdef __CUDA_ARCH__
        return __ldg(reinterpret_cast<const u64*>(at));
#else
        u64 word = 0;
        memcpy(&word, at, sizeof word);
        return word;
#endif
    }

    UNSPOOL_RULE static u32 lookUp(const u32* table, u64 bytes)
    {
        const auto slice = [&](u32 i) { return table[(7 - i) * 256 + (bytes >> 8 * i & 255)]; };
        return ((slice(0) ^ slice(1)) ^ (slice(2) ^ slice(3))) ^ ((slice(4) ^ slice(5)) ^ (slice(6) ^ slice(7)));
    }

    /// What 8 bytes leave in a register that was 0.
    UNSPOOL_RULE u64 crcOf(u64 bytes) const
    {
        return lookUp(m_table, bytes) | (m_wide ? u64{lookUp(m_table + kCrcTableWords, bytes)} << 32 : 0);
    }

    UNSPOOL_RULE bool canFold() const
    {
        u64 polynomial = 0;
        memcpy(&polynomial, m_table + kCrcTableWords - 2, sizeof polynomial);
        return polynomial != 0;
    }

    /// The sum of a word's even bytes, each times the 16 bits of `weights` that lie at the other end.
    UNSPOOL_RULE static u32 evenSum(u64 bytes, u64 weights = 0x0001000100010001)
    {
        return static_cast<u32>((bytes & 0x00FF00FF00FF00FF) * weights >> 48);
    }

    /// The first 1 to 8 bytes of a word. They are moved to its end, since zeros before them add nothing.
    UNSPOOL_RULE void addWord(u64 bytes, u32 count)
    {
        const u32 spare = 64 - 8 * count;
        if (m_type == ChecksumType::Crc) {
            m_state = m_state >> (63 - spare) >> 1 ^ crcOf((m_state ^ bytes) << spare);
            return;
        }
        bytes <<= spare;
        if (m_type == ChecksumType::Xor || m_type == ChecksumType::Parity) {
            bytes ^= bytes >> 32;
            bytes ^= bytes >> 16;
            m_state ^= (bytes ^ bytes >> 8) & 255;
        } else if (m_type == ChecksumType::Fletcher8 || m_type == ChecksumType::Fletcher16 ||
                   m_type == ChecksumType::Adler32) {
            const auto reduced = [&](u32 x) {
                return m_type == ChecksumType::Fletcher8 ? x : m_type == ChecksumType::Adler32 ? x % 65521 : x % 255;
            };
            // The second sum takes each byte once for itself and once for each later one.
            const auto first = static_cast<u32>(m_state);
            m_second = reduced(m_second + count * first + evenSum(bytes, 0x0008000600040002) +
                               evenSum(bytes >> 8, 0x0007000500030001));
            m_state = reduced(first + evenSum(bytes) + evenSum(bytes >> 8));
        } else if (m_type == ChecksumType::Sum32Le || m_type == ChecksumType::Sum32Be) {
            m_second += count;
            for (u32 i = 0; i < 4; ++i)
                m_state += ((bytes >> 8 * i & 255) + (bytes >> (8 * i + 32) & 255)) << 8 * significance(m_second + i);
        } else {
            m_second += count;
            m_state += (evenSum(bytes) << 8 * significance(m_second)) +
                       (evenSum(bytes >> 8) << 8 * significance(m_second + 1));
        }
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
    bool m_wide;
    const u32* m_table;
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

UNSPOOL_RULE u64 checksumOver(RunningChecksum sum, const u8* packet, const Coverage& coverage)
{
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

/// All but CRCs, out of line so that they do not lengthen the walk. The commonest get loops of their own.
UNSPOOL_RARE_RULE u64 sumOf(const ChecksumAlgorithm* algorithm, const u8* packet, Coverage coverage)
{
    switch (algorithm->type) {
    case ChecksumType::Sum:
        return checksumOver({ChecksumType::Sum, *algorithm, nullptr}, packet, coverage);
    case ChecksumType::Xor:
        return checksumOver({ChecksumType::Xor, *algorithm, nullptr}, packet, coverage);
    case ChecksumType::Fletcher8:
        return checksumOver({ChecksumType::Fletcher8, *algorithm, nullptr}, packet, coverage);
    case ChecksumType::Crc:
        __builtin_unreachable();
    default:
        return checksumOver({algorithm->type, *algorithm, nullptr}, packet, coverage);
    }
}

UNSPOOL_RULE u64 checksumOf(const ChecksumAlgorithm& algorithm, const u32* crcTable, const u8* packet,
                            const Coverage& coverage)
{
    if (algorithm.type != ChecksumType::Crc)
        return sumOf(&algorithm, packet, coverage);
    return checksumOver({ChecksumType::Crc, algorithm, crcTable}, packet, coverage);
}

} // namespace unspool

#pragma once

// Numbers whose own bytes tell how long they are: varints, and numbers spelt as text. The walk measures one, and so
// makes sure that it is well formed. Extraction reads it as a tail of one item, whose width takes in its delimiter.

#include "decoder/core/NearestDouble.h"
#include "decoder/core/Number.h"

namespace unspool {

constexpr u32 kMostVarintBytes = 10;
/// So that a search through a gap reads no further at each offset.
constexpr u32 kMostDelimitedBytes = 4096;

/// The groups of 8 bits from some bit on. Bits from `storedEnd` on count as 0.
struct ByteRun {
    const u8* data;
    u32 bit;
    u32 storedEnd;
    bool lsbFirst;

    UNSPOOL_RULE u32 stored() const { return bit < storedEnd ? (storedEnd - bit) / 8 : 0; }

    UNSPOOL_RULE u32 operator[](u32 index) const
    {
        const u32 at = bit + index * 8;
        if (at >= storedEnd)
            return 0;
        const u32 first = data[at / 8];
        if (at % 8 == 0 && storedEnd - at >= 8)
            return first;
        const u32 second = data[at / 8 + 1];
        const u32 lost = 8 - lesser(storedEnd - at, 8U);
        return lsbFirst ? (second << 8 | first) >> at % 8 & 255U >> lost
                        : (first << 8 | second) >> (8 - at % 8) & 255U << lost & 255U;
    }
};

enum class Reading : u8 { Number, Blank, Malformed };

struct CodedNumber {
    i64 raw = 0;
    u32 bytes = 0; ///< That belong to it.
    Reading reading = Reading::Number;
};

UNSPOOL_RULE CodedNumber readVarint(ByteRun run, NumberType type)
{
    u64 x = 0;
    u32 count = 0;
    u32 last = 0;
    do {
        last = run[count];
        x |= u64{last & 127} << 7 * count++;
    } while (last >= 128 && count < kMostVarintBytes);
    const bool isSignExtended = type == NumberType::SignedLeb128;
    // A tenth byte holds only the 64th bit.
    if (count == kMostVarintBytes && last != 0 && last != (isSignExtended ? 127 : 1))
        return {0, count, Reading::Malformed};
    if (type == NumberType::ZigZag)
        x = x >> 1 ^ (0 - (x & 1));
    return {isSignExtended ? signExtend(x, lesser(7 * count, 64U)) : static_cast<i64>(x), count};
}

/// Reads as much of some bytes as spells a number, with the spaces and zero bytes around it.
class SpeltNumberReader {
public:
    UNSPOOL_RULE SpeltNumberReader(ByteRun run, u32 bytes) : m_run(run), m_end(bytes) {}

    /// Without `wantsValue`, a real number is only checked.
    UNSPOOL_RULE CodedNumber read(NumberType type, bool wantsValue)
    {
        skipBlanks();
        if (m_at == m_end)
            return {0, m_at, Reading::Blank};
        const bool isNegative = (isSigned(type) || isReal(type)) && takeSign();
        const i64 raw = isReal(type) ? real(isNegative, wantsValue) : integer(type, isNegative);
        skipBlanks();
        return {raw, m_at, m_isSound ? Reading::Number : Reading::Malformed};
    }

private:
    static constexpr u32 kPastEnd = 256;

    UNSPOOL_RULE u32 next() const { return m_at < m_end ? m_run[m_at] : kPastEnd; }

    UNSPOOL_RULE bool take(u32 character)
    {
        const bool isThere = next() == character;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    UNSPOOL_RULE void skipBlanks()
    {
        while ((next() | ' ') == ' ')
            ++m_at;
    }

    /// Whether it is a minus.
    UNSPOOL_RULE bool takeSign() { return !take('+') && take('-'); }

    /// 16 for what is no digit.
    UNSPOOL_RULE u32 digit() const
    {
        const u32 c = next();
        return c - '0' < 10 ? c - '0' : (c | 32) - 'a' < 6 ? (c | 32) - 'a' + 10 : 16;
    }

    UNSPOOL_RULE i64 integer(NumberType type, bool isNegative)
    {
        const u32 base = baseOf(type);
        const u64 mostBeforeDigit = base == 16 ? ~u64{0} / 16 : base == 8 ? ~u64{0} / 8 : (u64{1} << 63) / 10;
        u64 x = 0;
        m_isSound = digit() < base;
        for (u32 d = 0; (d = digit()) < base; ++m_at) {
            m_isSound &= x <= mostBeforeDigit;
            x = x * base + d;
        }
        m_isSound &= base != 10 || x <= (u64{1} << 63) - (isNegative ? 0 : 1);
        return static_cast<i64>(isNegative ? 0 - x : x);
    }

    UNSPOOL_RULE i64 real(bool isNegative, bool wantsValue)
    {
        const u32 start = m_at;
        u64 digits = 0;
        const auto takeDigits = [&] {
            const u32 first = m_at;
            for (u32 d = 0; (d = digit()) < 10; ++m_at)
                digits = lesser(digits, u64{1} << 60) * 10 + d;
            return static_cast<i32>(m_at - first);
        };
        const i32 wholes = takeDigits();
        const i32 fractions = take('.') ? takeDigits() : 0;
        const u32 end = m_at;
        m_isSound = wholes + fractions != 0;
        const i32 exponent = takeExponent() - fractions;
        if (!wantsValue)
            return 0;
        const double size = isShortDecimal(digits, exponent) ? shortDecimal(digits, exponent)
                                                             : longDecimal(m_run, start, end, exponent);
        return sameBits<i64>(isNegative ? -size : size);
    }

    UNSPOOL_RULE i32 takeExponent()
    {
        if (!take('e') && !take('E'))
            return 0;
        const bool isNegative = takeSign();
        m_isSound &= digit() < 10;
        u32 exponent = 0;
        for (; digit() < 10; ++m_at)
            exponent = lesser(exponent * 10 + digit(), 9999U);
        return isNegative ? -static_cast<i32>(exponent) : static_cast<i32>(exponent);
    }

    UNSPOOL_RARE_RULE static double longDecimal(ByteRun run, u32 start, u32 end, i32 exponent)
    {
        LongNatural digits;
        for (u32 i = start; i < lesser(end, start + kMostSpeltBytes); ++i) {
            if (run[i] != '.')
                digits.multiplyAndAdd(10, run[i] - '0');
        }
        return digits.timesPowerOfTen(exponent);
    }

    ByteRun m_run;
    u32 m_end;
    u32 m_at = 0;
    bool m_isSound = true;
};

/// The raw value of a number that measureNumber() has found to take `bytes`.
UNSPOOL_RARE_RULE i64 readCodedNumber(ByteRun run, u32 bytes, NumberType type)
{
    return isSpelt(type) ? SpeltNumberReader(run, bytes).read(type, true).raw : readVarint(run, type).raw;
}

/// Where a text ends that has no terminator.
struct alignas(8) TextBounds {
    u8 delimiters[4] = {};     ///< It takes in the first, and leaves the others. Spare ones repeat the first.
    u8 size = 0;               ///< In bytes. 0 where it has delimiters.
    bool endsWithSize = false; ///< The end of the sized element around it ends it too.
    bool fillsZero = false;    ///< That element may be read past its end.
    bool lsbFirst = false;
};
static_assert(sizeof(TextBounds) == sizeof(i64));

/// More than a packet can have, so that passing them fails as too short.
constexpr u32 kUnendingBytes = 1 << 28;

struct DelimitedText {
    u32 letters = 0;
    u32 bytes = 0; ///< With the delimiter, if it takes that in.
};

/// It stops after more than `most` letters.
UNSPOOL_RULE DelimitedText findDelimiter(ByteRun run, TextBounds bounds, u32 most)
{
    const u32 stored = run.stored();
    for (u32 i = 0; i < stored; ++i) {
        if (i > most)
            return {i, kUnendingBytes};
        const u32 c = run[i];
        if (c == bounds.delimiters[0])
            return {i, i + 1};
        if (c == bounds.delimiters[1] || c == bounds.delimiters[2] || c == bounds.delimiters[3])
            return {i, i};
    }
    return {stored, bounds.endsWithSize && stored <= most ? stored : kUnendingBytes};
}

UNSPOOL_RARE_RULE u32 measureText(const u8* packet, u32 bit, u32 end, TextBounds bounds)
{
    return findDelimiter({packet, bit, end, bounds.lsbFirst}, bounds, kMostDelimitedBytes).bytes;
}

/// The least result of measureNumber() with that Reading. The lower half of a result holds the bits that it takes.
UNSPOOL_RULE constexpr i64 leastMeasureOf(Reading reading)
{
    return i64{static_cast<u8>(reading)} << 32;
}

/// A number that the end cuts off counts as well formed: it fails as too short once its bits are passed.
UNSPOOL_RARE_RULE i64 measureNumber(const u8* packet, u32 bit, u32 end, TextBounds bounds, NumberType type)
{
    const ByteRun run{packet, bit, end, bounds.lsbFirst};
    const auto result = [&](u32 bytes, Reading reading) {
        return leastMeasureOf(bytes <= run.stored() || bounds.fillsZero ? reading : Reading::Number) + i64{bytes} * 8;
    };
    if (!isSpelt(type)) {
        const CodedNumber number = readVarint(run, type);
        return result(number.bytes, number.reading);
    }
    const DelimitedText text =
        bounds.size != 0 ? DelimitedText{bounds.size, bounds.size} : findDelimiter(run, bounds, kMostSpeltBytes);
    if (text.letters > kMostSpeltBytes)
        return result(text.letters, Reading::Malformed);
    const CodedNumber number = SpeltNumberReader(run, text.letters).read(type, false);
    return result(text.bytes, number.bytes == text.letters ? number.reading : Reading::Malformed);
}

} // namespace unspool

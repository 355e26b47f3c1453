#pragma once

#include "decoder/base/HostDevice.h"

#include <cmath>

namespace unspool {

enum class NumberType : u8 {
    Unsigned,
    Signed,
    SignMagnitude,
    OnesComplement,
    Bcd,         ///< A decimal digit in each 4 bits.
    UnpackedBcd, ///< A decimal digit in each 8 bits.
    Bool,
    Float,   ///< IEEE 754 of 16, 32 or 64 bits.
    Mil1750, ///< MIL-STD-1750A of 32 or 48 bits.

    // The characters of packed text. Their raw values are ASCII.
    IcaoCharacter,
    OctalDigit,

    // From here on isCoded(). They hold 64 bits, however many they take.
    Leb128,
    SignedLeb128,
    ZigZag,
    // From here on isSpelt().
    DecimalText, ///< Signed.
    HexText,
    OctalText,
    RealText, ///< Its raw value is a double's bits.
};

/// How stream bits become a number.
struct alignas(4) NumberFormat {
    NumberType type = NumberType::Unsigned;
    bool littleEndian : 1 = false;
    bool lsbFirst : 1 = false; ///< Stream bit 0 is the least significant bit of byte 0.
    bool reversed : 1 = false; ///< The assembled bits are mirrored.
    /// For a number of whole bytes that is neither big- nor little-endian: a byteShuffleOf(). The bytes are assembled
    /// as big-endian, and then change places. 0 leaves them.
    u16 shuffle = 0;
};
static_assert(sizeof(NumberFormat) == 4);

/// Numbers the orders of up to 8 bytes, with big-endian as 0. `significances` is a permutation of 0 to `bytes` - 1: for
/// each byte in stream order its place in the value, where 0 is the least significant.
constexpr u16 byteShuffleOf(const u8* significances, u32 bytes)
{
    // A Lehmer code. Each byte's digit counts the later bytes that are more significant.
    u32 code = 0;
    for (u32 i = bytes; i-- > 0;) {
        code *= bytes - i;
        for (u32 later = i + 1; later < bytes; ++later)
            code += significances[later] > significances[i] ? 1 : 0;
    }
    return static_cast<u16>(code);
}

/// Moves the bytes of a big-endian number to the places that `shuffle` gives them, or with `undo` back from there.
UNSPOOL_RARE_RULE u64 shuffleBytes(u64 x, u32 bytes, u32 shuffle, bool undo)
{
    u64 freePlaces = 0x01234567 >> 4 * (8 - bytes); // 4 bits each, from the most significant place down
    u64 result = 0;
    for (u32 left = bytes; left > 0; shuffle /= left--) {
        const u32 digitAt = 4 * (shuffle % left);
        const u32 to = 8 * (freePlaces >> digitAt & 15);
        const u32 from = 8 * (left - 1);
        freePlaces = freePlaces >> (digitAt + 4) << digitAt | (freePlaces & ((u64{1} << digitAt) - 1));
        result |= undo ? (x >> to & 255) << from : (x >> from & 255) << to;
    }
    return result;
}

UNSPOOL_RULE constexpr u32 typeBit(NumberType type)
{
    return 1U << static_cast<u32>(type);
}

UNSPOOL_RULE bool isSigned(NumberType type)
{
    constexpr u32 kSigned = typeBit(NumberType::Signed) | typeBit(NumberType::SignMagnitude) |
                            typeBit(NumberType::OnesComplement) | typeBit(NumberType::SignedLeb128) |
                            typeBit(NumberType::ZigZag) | typeBit(NumberType::DecimalText);
    return (typeBit(type) & kSigned) != 0;
}

UNSPOOL_RULE bool isReal(NumberType type)
{
    constexpr u32 kReal = typeBit(NumberType::Float) | typeBit(NumberType::Mil1750) | typeBit(NumberType::RealText);
    return (typeBit(type) & kReal) != 0;
}

/// Whether it has no width of its own: see CodedNumber.h.
UNSPOOL_RULE bool isCoded(NumberType type)
{
    return type >= NumberType::Leb128;
}

UNSPOOL_RULE bool isSpelt(NumberType type)
{
    return type >= NumberType::DecimalText;
}

/// Of a spelt number's digits.
UNSPOOL_RULE u32 baseOf(NumberType type)
{
    return type == NumberType::HexText ? 16 : type == NumberType::OctalText ? 8 : 10;
}

/// The bits of one character of a string, or of one of some bytes.
UNSPOOL_RULE u32 characterBits(NumberType type)
{
    return type == NumberType::IcaoCharacter ? 6 : type == NumberType::OctalDigit ? 3 : 8;
}

UNSPOOL_RULE i64 signExtend(u64 x, u32 bits)
{
    return static_cast<i64>(x << (64 - bits)) >> (64 - bits);
}

/// The raw value of `bits` assembled bits: an integer's value, 0 or 1 for a bool, a float's own bits.
UNSPOOL_RULE i64 rawValue(NumberType type, u64 x, u32 bits)
{
    const bool negative = (x >> (bits - 1) & 1) != 0;
    switch (type) {
    case NumberType::Signed:
        return signExtend(x, bits);
    case NumberType::SignMagnitude:
        return negative ? -static_cast<i64>(x & lowMask(bits) >> 1) : static_cast<i64>(x);
    case NumberType::OnesComplement:
        return signExtend(x, bits) + (negative ? 1 : 0);
    case NumberType::Bcd:
    case NumberType::UnpackedBcd: {
        const u32 digit = type == NumberType::Bcd ? 4 : 8;
        u64 sum = 0;
        for (u64 weight = 1; x != 0; x >>= digit, weight *= 10)
            sum += (x & lowMask(digit)) * weight;
        return static_cast<i64>(sum);
    }
    case NumberType::Bool:
        return x != 0 ? 1 : 0;
    case NumberType::IcaoCharacter:
        return static_cast<i64>(x == 0 ? ' ' : x < 32 ? x + 64 : x);
    case NumberType::OctalDigit:
        return static_cast<i64>(x + '0');
    default:
        return static_cast<i64>(x);
    }
}

/// A raw value as a double. Exact for every floating-point format.
UNSPOOL_RULE double realValue(NumberType type, i64 raw, u32 bits)
{
    const auto x = static_cast<u64>(raw);
    if (type == NumberType::Mil1750) {
        // 24 bits of mantissa, 8 of exponent and, in the long form, 16 more of mantissa.
        const u32 extra = bits - 32;
        const u64 mantissa = x >> (extra + 8) << extra | (x & ((u64{1} << extra) - 1));
        const auto exponent = static_cast<int>(signExtend(x >> extra, 8));
        return ldexp(static_cast<double>(signExtend(mantissa, 24 + extra)), exponent - 23 - static_cast<int>(extra));
    }
    if (!isReal(type))
        return isSigned(type) ? static_cast<double>(raw) : static_cast<double>(x);
    if (bits == 64 || type == NumberType::RealText)
        return sameBits<double>(x);
    if (bits == 32)
        return sameBits<float>(static_cast<u32>(x));
    const auto exponent = static_cast<int>(x >> 10 & 31);
    const u64 fraction = x & 1023;
    const double size = exponent == 31  ? sameBits<double>(u64{0x7FF} << 52 | fraction << 42)
                        : exponent == 0 ? ldexp(static_cast<double>(fraction), -24)
                                        : ldexp(static_cast<double>(fraction + 1024), exponent - 25);
    return (x & 0x8000) != 0 ? -size : size;
}

} // namespace unspool

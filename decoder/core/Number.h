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
};

/// How stream bits become a number.
struct alignas(4) NumberFormat {
    NumberType type = NumberType::Unsigned;
    bool littleEndian = false;
    bool lsbFirst = false; ///< Stream bit 0 is the least significant bit of byte 0.
    bool reversed = false; ///< The assembled bits are mirrored.
};

UNSPOOL_RULE bool isSigned(NumberType type)
{
    return type == NumberType::Signed || type == NumberType::SignMagnitude || type == NumberType::OnesComplement;
}

UNSPOOL_RULE bool isReal(NumberType type)
{
    return type == NumberType::Float || type == NumberType::Mil1750;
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
    if (type != NumberType::Float)
        return isSigned(type) ? static_cast<double>(raw) : static_cast<double>(x);
    if (bits == 64)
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

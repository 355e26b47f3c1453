#pragma once

// Numbers as exports write them, fast and straight into a buffer.

#include "decoder/base/Units.h"

#include <array>
#include <bit>
#include <cstring>

namespace unspool {

/// The room that writeDigits() and writeReal() need. They may store past the end that they return.
constexpr u32 kNumberRoom = 40;

/// The four digits of each number below 10,000, as the values 0 to 9 in the order of memory.
extern const std::array<u32, 10000> kFourDigits;

/// Of a value below 10^8, one in each byte.
inline u64 eightDigits(u32 value)
{
    static_assert(std::endian::native == std::endian::little);
    return kFourDigits[value / 10000] | u64{kFourDigits[value % 10000]} << 32;
}

/// Leading zeros are shifted out, since a branch on the length would often be mispredicted.
inline char* writeShortDigits(char* out, u64 digits)
{
    const int zeros = std::countr_zero(digits | u64{1} << 56) / 8;
    const u64 letters = (digits + 0x3030303030303030) >> 8 * zeros;
    std::memcpy(out, &letters, sizeof letters);
    return out + (8 - zeros);
}

constexpr u64 kEightDigits = 100'000'000;

/// For a value from kEightDigits on.
char* writeLongDigits(char* out, u64 value);

[[gnu::always_inline]] inline char* writeDigits(char* out, u64 value)
{
    return value < kEightDigits ? writeShortDigits(out, eightDigits(static_cast<u32>(value)))
                                : writeLongDigits(out, value);
}

[[gnu::always_inline]] inline char* writeDigits(char* out, i64 value)
{
    const auto sign = static_cast<u64>(value >> 63);
    *out = '-';
    return writeDigits(out + (sign & 1), (static_cast<u64>(value) ^ sign) - sign);
}

/// The shortest digits that read back to the same value and not as an integer; or NaN, Infinity or -Infinity.
char* writeReal(char* out, float value);
char* writeReal(char* out, double value);

} // namespace unspool

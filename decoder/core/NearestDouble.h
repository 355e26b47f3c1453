#pragma once

// Decimal digits as the nearest double. No library does this on a GPU, and every backend must give the same bits.

#include "decoder/base/HostDevice.h"

#include <cmath>

namespace unspool {

/// The most characters that spell a number.
constexpr u32 kMostSpeltBytes = 64;

/// A natural number with room for kMostSpeltBytes digits, times any power of 5 or 2 that a double can need.
class LongNatural {
public:
    UNSPOOL_RULE void multiplyAndAdd(u32 factor, u32 summand)
    {
        u64 carry = summand;
        for (u32 i = 0; i < m_size; ++i, carry >>= 32) {
            carry += u64{m_words[i]} * factor;
            m_words[i] = static_cast<u32>(carry);
        }
        if (carry != 0)
            m_words[m_size++] = static_cast<u32>(carry);
    }

    /// The double nearest to this times 10^exponent, the even one at a tie. It uses the number up.
    UNSPOOL_RULE double timesPowerOfTen(i32 exponent)
    {
        if (m_size == 0 || exponent < -330 - static_cast<i32>(kMostSpeltBytes))
            return 0;
        if (exponent > 310)
            return HUGE_VAL;
        i32 twos = exponent;
        for (; exponent > 0; --exponent)
            multiplyAndAdd(5, 0);
        // A 5 takes under 7/3 bits, so the quotient keeps more than 64.
        for (i32 room = -exponent * 7 / 3 + 66; room > 0; room -= 16, twos -= 16)
            multiplyAndAdd(1 << 16, 0);
        bool isInexact = false;
        for (; exponent < 0; ++exponent)
            isInexact |= divide(5) != 0;
        for (; m_words[m_size - 1] >> 31 == 0; --twos)
            multiplyAndAdd(2, 0);
        for (u32 i = 0; i + 2 < m_size; ++i)
            isInexact |= m_words[i] != 0;
        const u64 top = u64{m_words[m_size - 1]} << 32 | m_words[m_size - 2];
        return rounded(top | (isInexact ? 1 : 0), twos + 32 * static_cast<i32>(m_size - 2));
    }

private:
    /// Returns the remainder.
    UNSPOOL_RULE u32 divide(u32 divisor)
    {
        u64 rest = 0;
        for (u32 i = m_size; i-- > 0; rest %= divisor) {
            rest = rest << 32 | m_words[i];
            m_words[i] = static_cast<u32>(rest / divisor);
        }
        m_size -= m_words[m_size - 1] == 0 ? 1 : 0;
        return static_cast<u32>(rest);
    }

    /// top × 2^twos, where the highest bit of `top` is set.
    UNSPOOL_RULE static double rounded(u64 top, i32 twos)
    {
        const i32 dropped = greater(11, -1074 - twos); // More than 11 bits for a subnormal number.
        if (dropped > 64)
            return 0;
        const u64 half = u64{1} << (dropped - 1);
        const u64 kept = top >> (dropped - 1) >> 1;
        const bool goesUp = (top & half) != 0 && ((top & (half - 1)) != 0 || kept % 2 != 0);
        return ldexp(static_cast<double>(kept + (goesUp ? 1 : 0)), twos + dropped);
    }

    u32 m_words[40]; ///< The least significant first. The last in use is not 0.
    u32 m_size = 0;
};

/// Whether one rounding gives digits × 10^exponent, as both are doubles themselves. Nearly all real data is so.
UNSPOOL_RULE bool isShortDecimal(u64 digits, i32 exponent)
{
    return digits <= u64{1} << 53 && exponent >= -22 && exponent <= 22;
}

UNSPOOL_RULE double shortDecimal(u64 digits, i32 exponent)
{
    double power = 1;
    for (i32 i = greater(exponent, -exponent); i > 0; --i)
        power *= 10;
    return exponent < 0 ? static_cast<double>(digits) / power : static_cast<double>(digits) * power;
}

} // namespace unspool

#pragma once

// The exact arithmetic of times. A number of seconds is a 128-bit numerator over a denominator that its formula fixes.

#include "decoder/base/Units.h"

#include <optional>

namespace unspool {

constexpr i64 kNanosecondsPerSecond = 1'000'000'000;
/// A real number joins an exact sum as a multiple of 2^-56, so that even a count of days keeps its picoseconds.
constexpr int kFixedPointBits = 56;
constexpr i128 kFixedPointOne = i128{1} << kFixedPointBits;
/// No time lies so many seconds from its epoch.
constexpr i128 kTooManySeconds = i128{1} << 38;

/// digits × 10^-decimals.
struct Decimal {
    i64 digits = 0;
    int decimals = 0;
};

/// The size of a number, if it has few enough digits to be what somebody wrote.
std::optional<Decimal> decimalOf(double value);

/// In lowest terms, over a positive denominator. What would not fit the arithmetic above gives nothing.
struct Fraction {
    i128 numerator = 0;
    i128 denominator = 1;

    static std::optional<Fraction> of(i128 numerator, i128 denominator);
    /// What the author of a constant meant: a short decimal, else one over an integer, else a binary fraction.
    static std::optional<Fraction> asWritten(double constant);

    std::optional<Fraction> times(const Fraction& other) const;
    std::optional<Fraction> inverse() const { return of(denominator, numerator); }
};

/// The least one, unless it is too large to leave room for a time's numerator.
std::optional<i128> commonDenominator(i128 a, i128 b);

/// Turns a numerator of seconds into the nearest nanosecond, a half upwards: (x × factor + bias) / divisor - surplus.
/// The bias keeps what is divided positive.
struct NanosecondRounding {
    explicit NanosecondRounding(i128 denominator);

    i128 limit; ///< Numerators lie below it, and above its opposite.
    i128 factor;
    i128 divisor;
    i128 surplus;
    i128 bias;
};

} // namespace unspool

#include "decoder/base/Fraction.h"

#include <charconv>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

namespace unspool {
namespace {

/// Twice kTooManySeconds of so many parts still fit.
constexpr i128 kMostParts = i128{1} << 87;
constexpr i128 kLargestNumerator = i128{1} << 96;

i128 greatestDivisor(i128 a, i128 b)
{
    while (b != 0)
        a = std::exchange(b, a % b);
    return a < 0 ? -a : a;
}

std::optional<i128> product(i128 a, i128 b)
{
    const auto size = [](i128 x) { return x < 0 ? -x : x; };
    return a == 0 || size(b) <= kLargestNumerator / size(a) ? std::optional(a * b) : std::nullopt;
}

std::optional<Fraction> fractionOf(const Decimal& decimal, bool isNegative)
{
    std::optional<Fraction> result = Fraction{isNegative ? -decimal.digits : decimal.digits};
    for (int i = 0; result && i < std::abs(decimal.decimals); ++i)
        result = result->times(decimal.decimals > 0 ? Fraction{1, 10} : Fraction{10});
    return result;
}

} // namespace

std::optional<Decimal> decimalOf(double value)
{
    if (!std::isfinite(value))
        return std::nullopt;
    char text[32];
    const char* const end = std::to_chars(text, std::end(text), std::abs(value), std::chars_format::scientific).ptr;
    const char* next = text;
    Decimal decimal{0, -1};
    for (; *next != 'e'; ++next) {
        if (*next != '.')
            decimal = {decimal.digits * 10 + (*next - '0'), decimal.decimals + 1};
    }
    if (decimal.decimals >= std::numeric_limits<double>::digits10)
        return std::nullopt;
    int exponent = 0;
    std::from_chars(next + (next[1] == '+' ? 2 : 1), end, exponent);
    return Decimal{decimal.digits, decimal.decimals - exponent};
}

std::optional<Fraction> Fraction::of(i128 numerator, i128 denominator)
{
    if (denominator == 0 || numerator > kLargestNumerator || numerator < -kLargestNumerator)
        return std::nullopt;
    const i128 divisor = greatestDivisor(numerator, denominator) * (denominator < 0 ? -1 : 1);
    const Fraction result{numerator / divisor, denominator / divisor};
    return commonDenominator(result.denominator, 1) ? std::optional(result) : std::nullopt;
}

std::optional<Fraction> Fraction::asWritten(double constant)
{
    if (!(std::abs(constant) < 0x1p64))
        return std::nullopt;
    if (const std::optional<Decimal> decimal = decimalOf(constant))
        return fractionOf(*decimal, constant < 0);
    // Seconds since 1970 with their microseconds have one digit more, which a double holds up to 2106.
    if (const double micro = std::round(constant * 1e6); std::abs(constant) < 0x1p32 && micro / 1e6 == constant)
        return of(static_cast<i128>(micro), 1'000'000);
    if (const double whole = std::round(1 / constant); std::abs(whole) <= 0x1p64 && 1 / whole == constant)
        return of(1, static_cast<i128>(whole));
    const double scaled = std::ldexp(constant, 32);
    return scaled == std::trunc(scaled) ? of(static_cast<i128>(scaled), i128{1} << 32) : std::nullopt;
}

std::optional<Fraction> Fraction::times(const Fraction& other) const
{
    const i128 across = greatestDivisor(numerator, other.denominator);
    const i128 back = greatestDivisor(other.numerator, denominator);
    const std::optional<i128> above = product(numerator / across, other.numerator / back);
    const std::optional<i128> below = product(denominator / back, other.denominator / across);
    return above && below ? of(*above, *below) : std::nullopt;
}

std::optional<i128> commonDenominator(i128 a, i128 b)
{
    const auto multiple = [](i128 x, i128 y) { return product(x / greatestDivisor(x, y), y); };
    const std::optional<i128> common = multiple(a, b);
    const std::optional<i128> parts = common ? multiple(*common, kNanosecondsPerSecond) : std::nullopt;
    return parts && *parts <= kMostParts ? common : std::nullopt;
}

NanosecondRounding::NanosecondRounding(i128 denominator)
    : limit(kTooManySeconds * denominator),
      factor(kNanosecondsPerSecond / greatestDivisor(denominator, kNanosecondsPerSecond)),
      divisor(denominator / greatestDivisor(denominator, kNanosecondsPerSecond)),
      surplus(kTooManySeconds * kNanosecondsPerSecond), bias(surplus * divisor + divisor / 2)
{
}

} // namespace unspool

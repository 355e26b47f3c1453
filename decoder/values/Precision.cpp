#include "decoder/values/Precision.h"

#include "decoder/base/Fraction.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace unspool {
namespace {

/// Every decimal number of so many digits comes back from a double.
constexpr int kSafeDigits = std::numeric_limits<double>::digits10;

double rounded(double value, std::chars_format format, int precision)
{
    char text[700]; // A double has up to 309 digits before its point, and 324 zeros after it.
    const auto [end, error] = std::to_chars(text, std::end(text), value, format, precision);
    if (error == std::errc())
        std::from_chars(text, end, value);
    return value + 0.0; // Noise below 0 must not leave its sign behind.
}

int digitsBeforePoint(double value)
{
    return static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
}

} // namespace

Precision Precision::ofConstant(double value)
{
    const std::optional<Decimal> decimal = decimalOf(value);
    // NaN and the infinities have no digits that could show in a result.
    if (!std::isfinite(value))
        return ofInteger();
    // One of many digits may be the folded result of a calculation.
    return {decimal ? std::optional(std::max(decimal->decimals, 0)) : std::nullopt, 0, decimal.has_value(), value};
}

Precision Precision::after(Op op, const Precision& a, const Precision& b)
{
    const auto sizeOf = [](const Precision& each) { return std::abs(each.constant.value_or(0)); };
    Precision result;
    switch (op) {
    case Op::Min:
    case Op::Max:
        return either(a, b);
    case Op::RealAdd:
    case Op::RealSubtract:
    case Op::RealModulo:
        return {either(a, b).decimals, std::max({a.summand, b.summand, sizeOf(a), sizeOf(b)})};
    case Op::RealMultiply:
        if (a.decimals && b.decimals)
            result.decimals = *a.decimals + *b.decimals;
        result.summand = std::max(a.summand * sizeOf(b), b.summand * sizeOf(a));
        return result;
    case Op::RealDivide:
        return b.constant ? after(Op::RealMultiply, a, ofConstant(1 / *b.constant)) : result;
    default:
        return result;
    }
}

Precision Precision::after(Op op, const Precision& a, i64 detail)
{
    if (op == Op::ToReal)
        return isReal(static_cast<NumberType>(detail >> 8)) ? ofStoredReal() : ofInteger();
    const bool keepsDigits = op == Op::RealFunction && detail == valueOf(MathFunction::Abs);
    return keepsDigits ? Precision{a.decimals, a.summand, a.isExact} : Precision();
}

Precision Precision::either(const Precision& a, const Precision& b)
{
    // The noise of one must not swallow small values of the other, which a plain integer does not have.
    const auto isInteger = [](const Precision& each) { return each.isExact && each.decimals == 0; };
    const double summand = isInteger(a) ? b.summand : isInteger(b) ? a.summand : std::min(a.summand, b.summand);
    return {a.decimals && b.decimals ? std::max(a.decimals, b.decimals) : std::nullopt, summand,
            a.isExact && b.isExact};
}

double Precision::clean(double value) const
{
    if (isExact || !std::isfinite(value) || value == 0)
        return value;
    const int digits = digitsFor(value);
    const bool cancels = summand > std::abs(value) && std::isfinite(summand);
    if (decimals && digitsBeforePoint(cancels ? summand : value) + *decimals <= digits)
        return rounded(value, std::chars_format::fixed, *decimals);
    if (cancels) {
        const int kept = std::max(0, digitsFor(summand) - digitsBeforePoint(summand));
        const double shorter = rounded(value, std::chars_format::fixed, kept);
        if (std::abs(shorter - value) <= 1.5 * std::numeric_limits<double>::epsilon() * summand)
            value = shorter;
    }
    return rounded(value, std::chars_format::general, digits);
}

int digitsFor(double value)
{
    return std::abs(value) >= 1e9 && std::abs(value) < 0x1p32 ? kSafeDigits + 1 : kSafeDigits;
}

long double asWritten(double constant)
{
    constexpr int kMostExactPower = 27; // Of ten, in 64 bits of mantissa.
    const std::optional<Decimal> decimal = decimalOf(constant);
    if (!decimal || decimal->decimals <= 0 || decimal->decimals > kMostExactPower)
        return constant;
    long double power = 1;
    for (int i = 0; i < decimal->decimals; ++i)
        power *= 10;
    return std::copysign(static_cast<long double>(decimal->digits) / power, static_cast<long double>(constant));
}

} // namespace unspool

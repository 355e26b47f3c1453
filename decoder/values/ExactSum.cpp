#include "decoder/values/ExactSum.h"

#include <cmath>

namespace unspool {
namespace {

__extension__ using u128 = unsigned __int128;

std::optional<Fraction> fractionIn(const Expression& part)
{
    return part.isConstant() ? Fraction::asWritten(sameBits<double>(part.value)) : std::nullopt;
}

} // namespace

ExactSum::ExactSum(const Expression& formula, NumberType type) : m_type(type)
{
    if (add(formula, {1}))
        return;
    m_summands = {{&formula}};
    m_constant = 0;
    m_denominator = kFixedPointOne;
}

bool ExactSum::add(const Expression& part, const Fraction& factor)
{
    const std::vector<Expression>& operands = part.operands;
    if (part.op == Op::RealAdd)
        return add(operands[0], factor) && add(operands[1], factor);
    if (part.op == Op::RealSubtract)
        return add(operands[0], factor) && add(operands[1], {-factor.numerator, factor.denominator});
    if (part.op == Op::RealMultiply || part.op == Op::RealDivide) {
        const bool isSwapped = part.op == Op::RealMultiply && !operands[1].isConstant();
        std::optional<Fraction> scale = fractionIn(operands[isSwapped ? 0 : 1]);
        scale = scale && part.op == Op::RealDivide ? scale->inverse() : scale;
        if (const std::optional<Fraction> both = scale ? scale->times(factor) : std::nullopt)
            return add(operands[isSwapped ? 1 : 0], *both);
    }
    if (const std::optional<Fraction> constant = fractionIn(part)) {
        const std::optional<i128> numerator = numeratorOf(constant->times(factor));
        m_constant += numerator.value_or(0);
        return numerator.has_value();
    }
    const bool isInteger = part.op == Op::ToReal && !isReal(part.isRealSelf() ? m_type : sourceOf(part));
    const std::optional<i128> numerator = numeratorOf(factor.times({1, isInteger ? 1 : kFixedPointOne}));
    m_summands.push_back({&part, isInteger, numerator.value_or(0)});
    return numerator.has_value();
}

/// Over the common denominator, which it widens as needed.
std::optional<i128> ExactSum::numeratorOf(const std::optional<Fraction>& fraction)
{
    const std::optional<i128> common =
        fraction ? commonDenominator(m_denominator, fraction->denominator) : std::nullopt;
    if (!common)
        return std::nullopt;
    const auto widen = [&](i128& numerator, i128 denominator) {
        const std::optional<Fraction> widened = Fraction{numerator}.times({*common / denominator});
        numerator = widened ? widened->numerator : 0;
        return widened.has_value();
    };
    i128 numerator = fraction->numerator;
    bool fits = widen(numerator, fraction->denominator) && widen(m_constant, m_denominator);
    for (std::size_t i = 0; *common != m_denominator && i < m_summands.size(); ++i)
        fits = fits && widen(m_summands[i].factor, m_denominator);
    m_denominator = *common;
    return fits ? std::optional(numerator) : std::nullopt;
}

std::optional<Time> ExactSum::timeAfter(const Epoch& epoch, RawNumber raw, const Context& context) const
{
    auto wrapping = static_cast<u128>(m_constant);
    for (const Summand& summand : m_summands) {
        const Expression& part = *summand.expression;
        i128 value = 0;
        if (summand.isInteger) {
            const i64 bits = evaluatePart(part.operands[0], raw, context);
            value = isSigned(part.isRealSelf() ? raw.type : sourceOf(part)) ? i128{bits} : i128{static_cast<u64>(bits)};
        } else if (const auto real = sameBits<double>(evaluatePart(part, raw, context)); std::abs(real) < 0x1p63) {
            value = static_cast<i128>(std::ldexp(real, kFixedPointBits));
        } else {
            return std::nullopt;
        }
        wrapping += static_cast<u128>(value) * static_cast<u128>(summand.factor);
    }
    const auto sum = static_cast<i128>(wrapping);
    const NanosecondRounding rounding(m_denominator);
    if (sum >= rounding.limit || sum <= -rounding.limit)
        return std::nullopt;
    const i128 nanoseconds = (sum * rounding.factor + rounding.bias) / rounding.divisor - rounding.surplus;
    return epoch.after(static_cast<i64>(nanoseconds / kNanosecondsPerSecond),
                       static_cast<i64>(nanoseconds % kNanosecondsPerSecond));
}

} // namespace unspool

#include "decoder/values/Calibration.h"

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

double realIn(const Expression& constant)
{
    return sameBits<double>(constant.value);
}

std::optional<Scaling> scalingOf(const Expression& sum)
{
    const auto isWithConstant = [](const Expression& e, Op op) { return e.op == op && e.operands[1].isConstant(); };
    if (!isWithConstant(sum, Op::RealAdd) || !isWithConstant(sum.operands[0], Op::RealMultiply))
        return std::nullopt;
    const std::vector<Expression>& factors = sum.operands[0].operands;
    return factors[0].isRealSelf() ? std::optional(Scaling{realIn(factors[1]), realIn(sum.operands[1])}) : std::nullopt;
}

Precision precisionOf(const Expression& real, const Precision& self)
{
    const auto operand = [&](std::size_t i) { return precisionOf(real.operands[i], self); };
    if (real.isConstant())
        return Precision::ofConstant(realIn(real));
    if (real.isRealSelf())
        return self;
    if (real.op == Op::Select)
        return Precision::either(operand(1), operand(2));
    if (real.operands.size() == 1)
        return Precision::after(real.op, operand(0), real.value);
    return real.operands.size() == 2 ? Precision::after(real.op, operand(0), operand(1)) : Precision();
}

/// Answers for the leaves of a formula.
struct Leaves {
    const RawNumber& raw;
    const Context& context;

    i64 operator()(const Expression& leaf) const
    {
        if (leaf.isRealSelf())
            return sameBits<i64>(raw.real());
        return leaf.op == Op::Self ? raw.value : context.answer(leaf);
    }
};

/// Unlike a double, it holds every integer.
long double wideValue(NumberType type, i64 integer)
{
    return isSigned(type) ? static_cast<long double>(integer) : static_cast<long double>(static_cast<u64>(integer));
}

} // namespace

i64 evaluatePart(const Expression& part, RawNumber raw, const Context& context)
{
    return evaluate(part, Leaves{raw, context});
}

Calibration::Calibration(const Expression& formula, bool isOfIntegers)
    : m_formula(&formula), m_scaling(scalingOf(formula)),
      m_precision(precisionOf(formula, isOfIntegers ? Precision::ofInteger() : Precision::ofStoredReal()))
{
    m_precision.isExact = false;
    addSummands(formula, 1);
    const auto isRounded = [](long double constant) { return static_cast<double>(constant) != constant; };
    m_isRounded = isRounded(m_constant) || std::any_of(m_summands.begin(), m_summands.end(),
                                                       [&](const Summand& each) { return isRounded(each.factor); });
}

void Calibration::addSummands(const Expression& expression, long double factor)
{
    const std::vector<Expression>& operands = expression.operands;
    if (expression.isConstant()) {
        m_constant += factor * asWritten(realIn(expression));
    } else if (expression.op == Op::RealAdd) {
        addSummands(operands[0], factor);
        addSummands(operands[1], factor);
    } else if (expression.op == Op::RealMultiply && operands[1].isConstant()) {
        addSummands(operands[0], factor * asWritten(realIn(operands[1])));
    } else if (expression.op == Op::RealDivide && operands[1].isConstant()) {
        addSummands(operands[0], factor / asWritten(realIn(operands[1])));
    } else {
        m_summands.push_back({&expression, factor});
    }
}

double Calibration::operator()(RawNumber raw, const Context& context) const
{
    return m_scaling ? (*m_scaling)(raw.real()) : sameBits<double>(evaluate(*m_formula, Leaves{raw, context}));
}

long double Calibration::precisely(RawNumber raw, const Context& context) const
{
    const Leaves leaves{raw, context};
    long double sum = 0;
    for (const Summand& summand : m_summands) {
        const Expression& part = *summand.expression;
        long double value = 0;
        if (part.isRealSelf() && !isReal(raw.type))
            value = wideValue(raw.type, raw.value);
        else if (part.op == Op::ToReal && !part.isRealSelf() && !isReal(sourceOf(part)))
            value = wideValue(sourceOf(part), evaluate(part.operands[0], leaves));
        else
            value = sameBits<double>(evaluate(part, leaves));
        sum += value * summand.factor;
    }
    return plusConstant(sum);
}

long double Calibration::plusConstant(long double sum) const
{
    constexpr long double kFewLastBits = 0x1p-62L;
    return sum + m_constant + (m_isRounded ? (std::abs(sum) + std::abs(m_constant)) * kFewLastBits : 0);
}

} // namespace unspool

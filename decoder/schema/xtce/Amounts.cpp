#include "decoder/schema/xtce/Amounts.h"

#include "decoder/schema/xtce/Conditions.h"

namespace unspool::xtce {
namespace {

constexpr i64 kNoValue = -(i64{1} << 40);

bool isSmallInteger(double x)
{
    return x == std::trunc(x) && std::abs(x) < 0x1p24;
}

Expression plus(Expression value, i64 addend)
{
    if (value.op == Op::Add && value.operands[1].isConstant()) {
        addend = apply(Op::Add, addend, value.operands[1].value);
        value = Expression(std::move(value.operands[0]));
    }
    return addend == 0 ? value : withConstant(Op::Add, std::move(value), addend);
}

Formula dynamicValue(Lowering& lowering, const Element& element)
{
    const Operand operand = operandOf(lowering, element.requiredChild("ParameterInstanceRef"), {});
    const Element* adjustment = element.child("LinearAdjustment");
    const double slope = adjustment != nullptr ? realAttribute(*adjustment, "slope", 1) : 1;
    const double intercept = adjustment != nullptr ? realAttribute(*adjustment, "intercept", 0) : 0;

    Formula formula{{}, std::string(operand.parameter.element->name())};
    // Integers are faster, but a wide one times the slope could wrap round to a plausible size.
    if (operand.form == Operand::Form::Integer && operand.read.presence == Scope::Presence::Always &&
        operand.parameter.type->bits <= 32 && isSmallInteger(slope) && isSmallInteger(intercept)) {
        formula.expression =
            plus(slope == 1 ? operand.value : withConstant(Op::Multiply, operand.value, static_cast<i64>(slope)),
                 static_cast<i64>(intercept));
        return formula;
    }
    const Expression real =
        withReal(Op::RealAdd, withReal(Op::RealMultiply, operand.real(lowering, element), slope), intercept);
    const Expression size = Expression::unary(Op::RealFunction, real, valueOf(MathFunction::Abs));
    formula.expression = Expression::select(withReal(Op::RealLess, size, -kNoValue),
                                            Expression::unary(Op::RealToInteger, real), Expression::constant(kNoValue));
    return formula;
}

Formula lookedUpValue(Lowering& lowering, const Element& list)
{
    std::vector<Choice> choices;
    for (const Element& lookup : list.children) {
        choices.push_back({conditionOf(lowering, lookup).expression,
                           Expression::constant(integerIn(lookup, lookup.requiredAttribute("value")))});
    }
    const std::optional<std::string_view> fallback = list.attribute("defaultValue");
    return {firstMatch(choices, Expression::constant(fallback ? integerIn(list, *fallback) : kNoValue)), list.tag};
}

std::optional<Expression> eighthOf(const Expression& bits)
{
    if (bits.isConstant())
        return bits.value % 8 == 0 ? std::optional(Expression::constant(bits.value / 8)) : std::nullopt;
    if ((bits.op != Op::Add && bits.op != Op::Multiply) || !bits.operands[1].isConstant() ||
        bits.operands[1].value % 8 != 0)
        return std::nullopt;
    const i64 constant = bits.operands[1].value / 8;
    if (bits.op == Op::Multiply)
        return constant == 1 ? bits.operands[0] : withConstant(Op::Multiply, bits.operands[0], constant);
    const std::optional<Expression> rest = eighthOf(bits.operands[0]);
    return rest ? std::optional(plus(*rest, constant)) : std::nullopt;
}

} // namespace

Formula amountIn(Lowering& lowering, const Element& holder)
{
    if (const Element* fixed = holder.child("FixedValue"))
        return constantFormula(integerIn(*fixed, fixed->text));
    const Element* list = holder.child("DiscreteLookupList");
    if (list == nullptr && holder.child("DynamicValue") == nullptr && !holder.text.empty())
        return constantFormula(integerIn(holder, holder.text));
    Formula formula =
        list != nullptr ? lookedUpValue(lowering, *list) : dynamicValue(lowering, holder.requiredChild("DynamicValue"));
    foldConstants(formula.expression);
    if (fixedValueOf(formula) == kNoValue)
        throw Refusal(holder, Message(UNSPOOL_TEXT("Xtce", "<%1> never has a value."), holder.tag));
    return formula;
}

void setSize(Member& member, Formula bits)
{
    std::optional<Expression> bytes = eighthOf(bits.expression);
    member.sizeUnit = bytes ? 8 : 1;
    if (bytes && bytes->isConstant())
        bits = constantFormula(bytes->value);
    else if (bytes)
        bits.expression = std::move(*bytes);
    member.size = std::move(bits);
}

std::vector<Formula> dimensionsIn(Lowering& lowering, const Element& list)
{
    std::vector<Formula> counts;
    for (const Element& dimension : list.children) {
        if (dimension.tag == "Size") {
            counts.push_back(amountIn(lowering, dimension));
            continue;
        }
        const Element* start = dimension.child("StartingIndex");
        const Expression first = start != nullptr ? amountIn(lowering, *start).expression : Expression::constant(0);
        Formula count = amountIn(lowering, dimension.requiredChild("EndingIndex"));
        count.expression = first.isConstant() ? plus(count.expression, apply(Op::Subtract, 1, first.value))
                                              : plus(Expression::binary(Op::Subtract, count.expression, first), 1);
        foldConstants(count.expression);
        counts.push_back(count.expression.isConstant() ? constantFormula(count.expression.value) : count);
    }
    if (counts.empty())
        list.requiredChild("Dimension");
    return counts;
}

FixedBits fixedValueOf(const Formula& formula)
{
    return formula.expression.isConstant() ? FixedBits(formula.expression.value) : std::nullopt;
}

} // namespace unspool::xtce

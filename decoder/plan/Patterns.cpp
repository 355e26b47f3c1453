#include "decoder/plan/Patterns.h"

#include <limits>

namespace unspool {
namespace {

constexpr i64 kLowest = std::numeric_limits<i64>::min();
constexpr i64 kHighest = std::numeric_limits<i64>::max();

/// A variable, or a variable and a mask, as the test that it is not 0.
std::optional<RangeTest> asMasked(const Expression& expression)
{
    if (expression.op == Op::Variable)
        return RangeTest{static_cast<u32>(expression.value)};
    if (expression.op == Op::BitAnd && expression.operands[0].op == Op::Variable && expression.operands[1].isConstant())
        return RangeTest{static_cast<u32>(expression.operands[0].value), expression.operands[1].value};
    return std::nullopt;
}

std::optional<RangeTest> within(RangeTest test, i64 first, i64 last)
{
    if (first > last)
        return std::nullopt;
    test.low = first;
    test.span = static_cast<u64>(last) - static_cast<u64>(first);
    return test;
}

std::optional<RangeTest> outside(const std::optional<RangeTest>& test)
{
    if (!test || test->span == ~u64{0})
        return std::nullopt;
    return RangeTest{test->variable, test->mask, static_cast<i64>(static_cast<u64>(test->low) + test->span + 1),
                     ~test->span - 1};
}

i64 lastOf(const RangeTest& test)
{
    return static_cast<i64>(static_cast<u64>(test.low) + test.span);
}

std::optional<RangeTest> both(const std::optional<RangeTest>& a, const std::optional<RangeTest>& b)
{
    if (!a || !b || a->variable != b->variable || a->mask != b->mask || lastOf(*a) < a->low || lastOf(*b) < b->low)
        return std::nullopt;
    return within(*a, greater(a->low, b->low), lesser(lastOf(*a), lastOf(*b)));
}

} // namespace

std::optional<LinearForm> asLinear(const Expression& expression)
{
    const Op op = expression.op;
    if (op == Op::Constant)
        return LinearForm{kNone, 0, expression.value};
    if (op == Op::Variable)
        return LinearForm{static_cast<u32>(expression.value), 1, 0};
    if (op != Op::Add && op != Op::Subtract && op != Op::Multiply && op != Op::ShiftLeft)
        return std::nullopt;
    const auto a = asLinear(expression.operands[0]);
    const auto b = asLinear(expression.operands[1]);
    if (!a || !b)
        return std::nullopt;
    if (op == Op::Add || op == Op::Subtract) {
        if (a->variable != kNone && b->variable != kNone && a->variable != b->variable)
            return std::nullopt;
        return LinearForm{lesser(a->variable, b->variable), apply(op, a->multiply, b->multiply),
                          apply(op, a->add, b->add)};
    }
    if (b->variable == kNone)
        return LinearForm{a->variable, apply(op, a->multiply, b->add), apply(op, a->add, b->add)};
    if (a->variable == kNone && op == Op::Multiply)
        return LinearForm{b->variable, apply(op, b->multiply, a->add), apply(op, b->add, a->add)};
    return std::nullopt;
}

std::optional<RangeTest> asRangeTest(const Expression& expression)
{
    const std::vector<Expression>& operands = expression.operands;
    if (expression.op == Op::Not)
        return outside(asRangeTest(operands[0]));
    if (expression.op == Op::And)
        return both(asRangeTest(operands[0]), asRangeTest(operands[1]));
    if (!hasTrait(expression.op, Operator::Compares))
        return asMasked(expression);

    const auto test = asMasked(operands[0]);
    if (!test || !operands[1].isConstant())
        return std::nullopt;
    const i64 bound = operands[1].value;
    switch (expression.op) {
    case Op::Equal:
        return within(*test, bound, bound);
    case Op::NotEqual:
        return outside(within(*test, bound, bound));
    case Op::Less:
        return outside(within(*test, bound, kHighest));
    case Op::LessEqual:
        return within(*test, kLowest, bound);
    case Op::Greater:
        return outside(within(*test, kLowest, bound));
    default:
        return within(*test, bound, kHighest);
    }
}

} // namespace unspool

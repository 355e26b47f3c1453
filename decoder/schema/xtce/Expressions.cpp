#include "decoder/schema/xtce/Expressions.h"

#include <algorithm>

namespace unspool::xtce {
namespace {

constexpr std::size_t kLongestChain = 32;

} // namespace

Ranges united(Ranges a, const Ranges& b)
{
    a.insert(a.end(), b.begin(), b.end());
    std::sort(a.begin(), a.end(), [](const ValueRange& x, const ValueRange& y) { return x.first < y.first; });
    Ranges merged;
    for (const ValueRange& range : a) {
        if (range.first > range.last)
            continue;
        if (!merged.empty() && (merged.back().last == INT64_MAX || range.first <= merged.back().last + 1))
            merged.back().last = std::max(merged.back().last, range.last);
        else
            merged.push_back(range);
    }
    return merged;
}

Ranges intersected(const Ranges& a, const Ranges& b)
{
    return complemented(united(complemented(a), complemented(b)));
}

Ranges complemented(const Ranges& ranges)
{
    Ranges rest;
    i64 next = INT64_MIN;
    for (const ValueRange& range : ranges) {
        if (range.first > next)
            rest.push_back({next, range.first - 1});
        if (range.last == INT64_MAX)
            return rest;
        next = range.last + 1;
    }
    rest.push_back({next, INT64_MAX});
    return rest;
}

bool contains(const Ranges& ranges, i64 value)
{
    return std::any_of(ranges.begin(), ranges.end(), [&](auto& r) { return value >= r.first && value <= r.last; });
}

Expression parameterValue(std::string key)
{
    return {Op::Parameter, 0, std::move(key), {}};
}

Expression withConstant(Op op, Expression a, i64 b)
{
    return Expression::binary(op, std::move(a), Expression::constant(b));
}

Expression withReal(Op op, Expression a, double b)
{
    return Expression::binary(op, std::move(a), Expression::real(b));
}

Expression toReal(Expression value, NumberType type, u32 bits)
{
    return Expression::unary(Op::ToReal, std::move(value), realSource(type, bits));
}

Expression isIn(const Expression& value, const Ranges& ranges)
{
    std::vector<Expression> terms;
    for (const ValueRange& range : ranges) {
        terms.push_back(range.first == range.last
                            ? withConstant(Op::Equal, value, range.first)
                            : Expression::binary(Op::And, withConstant(Op::GreaterEqual, value, range.first),
                                                 withConstant(Op::LessEqual, value, range.last)));
    }
    return joined(Op::Or, std::move(terms), 0);
}

Expression joined(Op op, std::vector<Expression> terms, i64 empty)
{
    while (terms.size() > 1) {
        std::vector<Expression> pairs;
        for (std::size_t i = 0; i < terms.size(); i += 2) {
            pairs.push_back(i + 1 == terms.size()
                                ? std::move(terms[i])
                                : Expression::binary(op, std::move(terms[i]), std::move(terms[i + 1])));
        }
        terms = std::move(pairs);
    }
    return terms.empty() ? Expression::constant(empty) : std::move(terms[0]);
}

Expression firstMatch(std::span<const Choice> choices, Expression otherwise)
{
    if (choices.size() > kLongestChain) {
        const std::span<const Choice> front = choices.first(choices.size() / 2);
        std::vector<Expression> tests;
        for (const Choice& choice : front)
            tests.push_back(choice.test);
        return Expression::select(joined(Op::Or, std::move(tests), 0),
                                  firstMatch(front.first(front.size() - 1), front.back().value),
                                  firstMatch(choices.subspan(front.size()), std::move(otherwise)));
    }
    for (auto choice = choices.rbegin(); choice != choices.rend(); ++choice)
        otherwise = Expression::select(choice->test, choice->value, std::move(otherwise));
    return otherwise;
}

std::size_t nodeCount(const Expression& expression)
{
    std::size_t count = 1;
    for (const Expression& operand : expression.operands)
        count += nodeCount(operand);
    return count;
}

std::size_t depthOf(const Expression& expression)
{
    std::size_t deepest = 0;
    for (const Expression& operand : expression.operands)
        deepest = std::max(deepest, depthOf(operand));
    return deepest + 1;
}

} // namespace unspool::xtce

#pragma once

#include "decoder/expression/Operators.h"

#include <cassert>
#include <string>
#include <vector>

namespace unspool {

/// A tree of operations. `min` and `max` of many operands are nested pairs.
struct Expression {
    Op op = Op::Constant;
    i64 value = 0; ///< A Constant's value, a Variable's index, or what the Op says.
    /// The name of a Name, Parameter or Variable; the bytes that TextIs compares with; a Text, or the character in
    /// quotes that a Constant was written as.
    std::string text;
    std::vector<Expression> operands;

    static Expression constant(i64 value) { return {Op::Constant, value, {}, {}}; }
    static Expression real(double value) { return constant(sameBits<i64>(value)); }
    static Expression unary(Op op, Expression a, i64 value = 0);
    static Expression binary(Op op, Expression a, Expression b);
    static Expression select(Expression test, Expression yes, Expression no);

    bool isConstant() const { return op == Op::Constant; }
    bool isLeaf() const { return hasTrait(op, Operator::Leaf); }
    /// Whether it turns Self into a real. That goes by the element's width, which may differ in each packet.
    bool isRealSelf() const { return op == Op::ToReal && operands[0].op == Op::Self; }
};

/// For evaluating a tree of constants.
struct NoLeaves {
    i64 operator()(const Expression&) const
    {
        assert(false);
        return 0;
    }
};

/// Evaluates a tree on the host. `leaf` answers for each part that isLeaf() or isRealSelf(), other than a constant.
template <class Leaf = NoLeaves>
i64 evaluate(const Expression& expression, const Leaf& leaf = {})
{
    if (expression.isConstant())
        return expression.value;
    if (expression.isLeaf() || expression.isRealSelf())
        return leaf(expression);
    const std::vector<Expression>& operands = expression.operands;
    const i64 first = evaluate(operands[0], leaf);
    if (expression.op == Op::Select)
        return evaluate(operands[first != 0 ? 1 : 2], leaf);
    if (expression.op == Op::Pick) {
        for (std::size_t key = 1; key + 1 < operands.size(); key += 2) {
            if (evaluate(operands[key], leaf) == first)
                return evaluate(operands[key + 1], leaf);
        }
        return evaluate(operands.back(), leaf);
    }
    return apply(expression.op, first, operands.size() == 2 ? evaluate(operands[1], leaf) : expression.value);
}

/// Replaces every part that depends on no leaf by its value.
void foldConstants(Expression& expression);

} // namespace unspool

#pragma once

#include "decoder/core/Operation.h"

#include <functional>
#include <string>
#include <vector>

namespace unspool {

/// A tree of operations. `min` and `max` of many operands are nested pairs.
struct Expression {
    Op op = Op::Constant;
    i64 value = 0;    ///< A Constant's value, a Variable's index, or what the Op says.
    std::string text; ///< The name of a Name, Parameter or Variable; the bytes that TextIs compares with.
    std::vector<Expression> operands;

    static Expression constant(i64 value) { return {Op::Constant, value, {}, {}}; }
    static Expression real(double value) { return constant(sameBits<i64>(value)); }
    static Expression unary(Op op, Expression a, i64 value = 0);
    static Expression binary(Op op, Expression a, Expression b);
    static Expression select(Expression test, Expression yes, Expression no);

    bool isConstant() const { return op == Op::Constant; }
};

/// Evaluates a tree on the host. `leaf` answers for Variable, Self, Position, Remaining, WasRead and TextIs.
i64 evaluate(const Expression& expression, const std::function<i64(const Expression&)>& leaf);

/// Replaces every part that depends on no leaf by its value.
void foldConstants(Expression& expression);

} // namespace unspool

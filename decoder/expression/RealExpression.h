#pragma once

// Gives types to what parseRealExpression() gives. An operation on integers stays one on integers, so that a difference
// of two large counts is exact; one with a real operand, and every division, is in doubles.

#include "decoder/expression/Expression.h"

#include <string_view>

namespace unspool {

struct RealFunction {
    std::string_view name;
    Op op = Op::RealFunction;
    MathFunction function = MathFunction::Abs;
    /// Whether IEEE 754 fixes every bit of the result, so that all processors agree.
    bool isExact = false;
};

inline constexpr RealFunction kRealFunctions[] = {
    {"abs", Op::RealFunction, MathFunction::Abs, true},
    {"floor", Op::RealFunction, MathFunction::Floor, true},
    {"sqrt", Op::RealFunction, MathFunction::Sqrt, true},
    {"ln", Op::RealFunction, MathFunction::Ln},
    {"log10", Op::RealFunction, MathFunction::Log10},
    {"exp", Op::RealFunction, MathFunction::Exp},
    {"sin", Op::RealFunction, MathFunction::Sin},
    {"cos", Op::RealFunction, MathFunction::Cos},
    {"tan", Op::RealFunction, MathFunction::Tan},
    {"asin", Op::RealFunction, MathFunction::Asin},
    {"acos", Op::RealFunction, MathFunction::Acos},
    {"atan", Op::RealFunction, MathFunction::Atan},
    {"pow", Op::RealPower},
    {"atan2", Op::RealAtan2},
};

/// The expression as one that gives a double. Each element in it stands in a ToReal, which says its type, or in a
/// Scaled, whose operand gives a double already. Throws Error where a real stands for an integer.
Expression typedAsReal(Expression expression);

/// The name of a function in a tree whose last bits differ between processors; empty if there is none.
std::string_view findInexactFunction(const Expression& expression);

} // namespace unspool

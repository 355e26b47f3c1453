#pragma once

// The binary operators of schema expressions and of filters.

#include "decoder/core/Operation.h"
#include "decoder/schema/Reporter.h"

namespace unspool {

struct BinaryOperator {
    std::string_view spelling;
    Op op;
    int level; ///< The loosest is 0.
};

constexpr int kComparisonLevel = 2;
// clang-format off
inline constexpr BinaryOperator kBinaryOperators[] = {
    {"||", Op::Or, 0}, {"or", Op::Or, 0},
    {"&&", Op::And, 1}, {"and", Op::And, 1},
    {"==", Op::Equal, 2}, {"!=", Op::NotEqual, 2},
    {"<", Op::Less, 2}, {"<=", Op::LessEqual, 2}, {">", Op::Greater, 2}, {">=", Op::GreaterEqual, 2},
    {"|", Op::BitOr, 3},
    {"^", Op::BitXor, 4},
    {"&", Op::BitAnd, 5},
    {"<<", Op::ShiftLeft, 6}, {">>", Op::ShiftRight, 6},
    {"+", Op::Add, 7}, {"-", Op::Subtract, 7},
    {"*", Op::Multiply, 8}, {"/", Op::Divide, 8}, {"%", Op::Modulo, 8},
};
// clang-format on

inline const BinaryOperator* binaryOperator(std::string_view token)
{
    const std::string spelling = lowerCase(token);
    for (const BinaryOperator& candidate : kBinaryOperators) {
        if (candidate.spelling == spelling)
            return &candidate;
    }
    return nullptr;
}

} // namespace unspool

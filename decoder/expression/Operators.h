#pragma once

// What is known about each Op, apart from its result. Nothing else may depend on the order of that enum.

#include "decoder/core/Operation.h"

#include <iterator>
#include <string_view>

namespace unspool {

struct Operator {
    enum class Notation : u8 { None, Prefix, Infix, Function };
    enum Trait : u8 {
        Leaf = 1,         ///< Its value comes from the packet, and not from its operand's value.
        GivesTruth = 2,   ///< It gives 0 or 1.
        Compares = 4,     ///< It is one of the six comparisons of integers.
        Orders = 8,       ///< It is such a comparison, and neither == nor !=.
        Associative = 16, ///< For integers, a chain of it has one value however it is bracketed.
        TakesReals = 32,  ///< Its operands are the bits of doubles.
    };
    /// The arity of Pick.
    static constexpr u8 kVariadic = 255;

    Op op = Op::Constant;
    u8 arity = 0; ///< The operands of its Expression.
    u8 traits = 0;
    Notation notation = Notation::None;
    std::string_view spelling;
    u8 precedence = 0;     ///< Of an infix operator. The loosest is 0.
    std::string_view word; ///< Another spelling of an infix operator.
};

/// `not` and `in` bind as comparisons do.
constexpr u8 kComparisonPrecedence = 2;

namespace operators {

using enum Operator::Notation;
using enum Operator::Trait;

// clang-format off
inline constexpr Operator kAll[] = {
    {Op::Constant,      0, Leaf},
    {Op::Name,          0, Leaf},
    {Op::Text,          0, Leaf},
    {Op::Parameter,     0, Leaf},
    {Op::Variable,      0, Leaf},
    {Op::Self,          0, Leaf},
    {Op::Position,      0, Leaf,                           Function, "position"},
    {Op::Remaining,     0, Leaf,                           Function, "remaining"},
    {Op::UnitId,        0, Leaf},
    {Op::UnitIsExtended, 0, Leaf | GivesTruth},
    {Op::Index,         0, Leaf,                           Function, "index"},
    {Op::RealConstant,  0, Leaf},
    {Op::WasRead,       1, Leaf | GivesTruth,              Function, "present"},
    {Op::TextIs,        1, Leaf | GivesTruth},
    {Op::Item,          1, Leaf},
    {Op::Scaled,        1, Leaf,                           Function, "scaled"},
    {Op::Select,        3},
    {Op::Pick,          Operator::kVariadic, 0,            Function, "pick"},
    {Op::Negate,        1, 0,                              Prefix,   "-"},
    {Op::Invert,        1, 0,                              Prefix,   "~"},
    {Op::Not,           1, GivesTruth,                     Prefix,   "!"},
    {Op::PopCount,      1, 0,                              Function, "popcount"},
    {Op::RealToInteger, 1, TakesReals},
    {Op::RealFunction,  1, TakesReals},
    {Op::ToReal,        1},
    {Op::FromReal,      1, TakesReals},
    {Op::Add,           2, Associative,                    Infix,    "+",  7},
    {Op::Subtract,      2, 0,                              Infix,    "-",  7},
    {Op::Multiply,      2, Associative,                    Infix,    "*",  8},
    {Op::Divide,        2, 0,                              Infix,    "/",  8},
    {Op::Modulo,        2, 0,                              Infix,    "%",  8},
    {Op::ShiftLeft,     2, 0,                              Infix,    "<<", 6},
    {Op::ShiftRight,    2, 0,                              Infix,    ">>", 6},
    {Op::BitAnd,        2, Associative,                    Infix,    "&",  5},
    {Op::BitOr,         2, Associative,                    Infix,    "|",  3},
    {Op::BitXor,        2, Associative,                    Infix,    "^",  4},
    {Op::And,           2, GivesTruth | Associative,       Infix,    "&&", 1, "and"},
    {Op::Or,            2, GivesTruth | Associative,       Infix,    "||", 0, "or"},
    {Op::Equal,         2, GivesTruth | Compares,          Infix,    "==", kComparisonPrecedence},
    {Op::NotEqual,      2, GivesTruth | Compares,          Infix,    "!=", kComparisonPrecedence},
    {Op::Less,          2, GivesTruth | Compares | Orders, Infix,    "<",  kComparisonPrecedence},
    {Op::LessEqual,     2, GivesTruth | Compares | Orders, Infix,    "<=", kComparisonPrecedence},
    {Op::Greater,       2, GivesTruth | Compares | Orders, Infix,    ">",  kComparisonPrecedence},
    {Op::GreaterEqual,  2, GivesTruth | Compares | Orders, Infix,    ">=", kComparisonPrecedence},
    {Op::Min,           2, Associative,                    Function, "min"},
    {Op::Max,           2, Associative,                    Function, "max"},
    {Op::Bounded,       2},
    {Op::RealAdd,       2, TakesReals},
    {Op::RealSubtract,  2, TakesReals},
    {Op::RealMultiply,  2, TakesReals},
    {Op::RealDivide,    2, TakesReals},
    {Op::RealModulo,    2, TakesReals},
    {Op::RealPower,     2, TakesReals},
    {Op::RealAtan2,     2, TakesReals},
    {Op::RealEqual,     2, TakesReals | GivesTruth},
    {Op::RealLess,      2, TakesReals | GivesTruth},
    {Op::RealLessEqual, 2, TakesReals | GivesTruth},
};
// clang-format on

constexpr bool hasARowForEachOp()
{
    for (std::size_t i = 0; i < std::size(kAll); ++i) {
        if (valueOf(kAll[i].op) != i)
            return false;
    }
    return std::end(kAll)[-1].op == Op::RealLessEqual;
}
static_assert(hasARowForEachOp());

} // namespace operators

constexpr const Operator& operatorOf(Op op)
{
    return operators::kAll[valueOf(op)];
}

constexpr bool hasTrait(Op op, Operator::Trait trait)
{
    return (operatorOf(op).traits & trait) != 0;
}

/// The operator with this spelling, in any case; null if there is none.
const Operator* findOperator(Operator::Notation notation, std::string_view spelling);

} // namespace unspool

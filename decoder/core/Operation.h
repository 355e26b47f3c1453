#pragma once

#include "decoder/core/Number.h"

namespace unspool {

/// What an expression node does. Every value is 64 bits: an integer, or for the Real operations a double's bits.
enum class Op : u8 {
    // Leaves.
    Constant,
    /// A dotted path, until the layout turns it into a Variable, an Item or a Constant. It has an operand for each
    /// `[]` in it.
    Name,
    Text,      ///< A text in quotes, until the layout turns its comparison into a TextIs.
    Parameter, ///< The element read last whose Member::parameter is this name, until it becomes a Variable.
    Variable,
    Self, ///< In a calibration, the raw value that is being calibrated.
    Position,
    Remaining,
    UnitId, ///< What the carrier knows of the packet's unit: its channel's id, without kExtendedId.
    UnitIsExtended,
    Index,        ///< Of the current item, until it becomes a Variable.
    RealConstant, ///< A literal, until its expression is given types.

    // Forms of their own.
    WasRead, ///< Whether its one operand, a Parameter or Variable, was read in this packet.
    TextIs,  ///< Whether its one operand, a Parameter or Variable for text or bytes, equals Expression::text.
    Item,    ///< The number that lies its operand's bits after the first of those that a variable holds; else 0.
    Scaled,  ///< The calibrated value of its operand, a Name, until its expression is given types.
    Select,  ///< a ? b : c
    Pick,    ///< x, key, value, ..., default

    // One operand.
    Negate,
    Invert,
    Not,
    PopCount,
    RealToInteger, ///< Truncates; NaN and values out of range give -1.
    RealFunction,  ///< Expression::value is a MathFunction.
    ToReal,        ///< Expression::value is a realSource().
    FromReal,      ///< The bits of a float that is Expression::value wide, 32 or 64. All NaNs give the same.

    // Two operands.
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Min,
    Max,
    Bounded, ///< a if it lies from 0 to below b, else -kFarOutside.
    RealAdd,
    RealSubtract,
    RealMultiply,
    RealDivide,
    RealModulo,
    RealPower,
    RealAtan2,
    RealEqual, ///< Like the next two, gives the integer 0 or 1.
    RealLess,
    RealLessEqual,
};

enum class MathFunction : u8 {
    Abs,
    Ln,
    Log10,
    Exp,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Asinh,
    Acosh,
    Atanh,
    Sqrt,
    Floor,
};

/// More bits than any packet has, twice over.
constexpr i64 kFarOutside = i64{1} << 30;

/// Tells ToReal what its operand's raw value is.
constexpr i64 realSource(NumberType type, u32 bits)
{
    return i64{valueOf(type)} << 8 | bits;
}

UNSPOOL_RULE double applyMath(MathFunction function, double x)
{
    switch (function) {
        // clang-format off
    case MathFunction::Abs: return fabs(x);
    case MathFunction::Ln: return log(x);
    case MathFunction::Log10: return log10(x);
    case MathFunction::Exp: return exp(x);
    case MathFunction::Sin: return sin(x);
    case MathFunction::Cos: return cos(x);
    case MathFunction::Tan: return tan(x);
    case MathFunction::Asin: return asin(x);
    case MathFunction::Acos: return acos(x);
    case MathFunction::Atan: return atan(x);
    case MathFunction::Sinh: return sinh(x);
    case MathFunction::Cosh: return cosh(x);
    case MathFunction::Tanh: return tanh(x);
    case MathFunction::Asinh: return asinh(x);
    case MathFunction::Acosh: return acosh(x);
    case MathFunction::Sqrt: return sqrt(x);
    case MathFunction::Floor: return floor(x);
    default: return atanh(x);
        // clang-format on
    }
}

/// Processors differ in the NaN that an operation makes.
UNSPOOL_RULE i64 floatBits(double x, i64 bits)
{
    const bool isNumber = fabs(x) >= 0;
    if (bits == 32)
        return isNumber ? sameBits<u32>(static_cast<float>(x)) : 0x7FC00000;
    return isNumber ? sameBits<i64>(x) : i64{0x7FF8} << 48;
}

/// The operations on doubles, kept out of line so that they cost the integer ones nothing.
UNSPOOL_RARE_RULE i64 applyReal(Op op, i64 a, i64 b)
{
    const auto x = sameBits<double>(a);
    const auto y = sameBits<double>(b);
    switch (op) {
        // clang-format off
    case Op::RealToInteger: return fabs(x) < 0x1p63 ? static_cast<i64>(x) : -1;
    case Op::RealFunction: return sameBits<i64>(applyMath(static_cast<MathFunction>(b), x));
    case Op::ToReal: return sameBits<i64>(realValue(static_cast<NumberType>(b >> 8), a, b & 255));
    case Op::FromReal: return floatBits(x, b);
    case Op::RealAdd: return sameBits<i64>(x + y);
    case Op::RealSubtract: return sameBits<i64>(x - y);
    case Op::RealMultiply: return sameBits<i64>(x * y);
    case Op::RealDivide: return sameBits<i64>(x / y);
    case Op::RealModulo: return sameBits<i64>(fmod(x, y));
    case Op::RealPower: return sameBits<i64>(pow(x, y));
    case Op::RealAtan2: return sameBits<i64>(atan2(x, y));
    case Op::RealEqual: return x == y;
    case Op::RealLess: return x < y;
    default: return x <= y;
        // clang-format on
    }
}

/// Applies an operation of one or two operands. With one, `b` is the node's Expression::value.
UNSPOOL_RULE i64 apply(Op op, i64 a, i64 b)
{
    const auto x = static_cast<u64>(a);
    const auto y = static_cast<u64>(b);
    switch (op) {
        // clang-format off
    case Op::Negate: return static_cast<i64>(0 - x);
    case Op::Invert: return ~a;
    case Op::Not: return a == 0;
    case Op::PopCount: return countOnes(x);
    case Op::Add: return static_cast<i64>(x + y);
    case Op::Subtract: return static_cast<i64>(x - y);
    case Op::Multiply: return static_cast<i64>(x * y);
    case Op::Divide: return b == 0 ? 0 : b == -1 ? static_cast<i64>(0 - x) : a / b;
    case Op::Modulo: return b == 0 || b == -1 ? 0 : a % b;
    case Op::ShiftLeft: return static_cast<i64>(x << (y & 63));
    case Op::ShiftRight: return a >> (y & 63);
    case Op::BitAnd: return a & b;
    case Op::BitOr: return a | b;
    case Op::BitXor: return a ^ b;
    case Op::And: return a != 0 && b != 0;
    case Op::Or: return (a | b) != 0;
    case Op::Equal: return a == b;
    case Op::NotEqual: return a != b;
    case Op::Less: return a < b;
    case Op::LessEqual: return a <= b;
    case Op::Greater: return a > b;
    case Op::GreaterEqual: return a >= b;
    case Op::Min: return lesser(a, b);
    case Op::Max: return greater(a, b);
    case Op::Bounded: return x < y ? a : -kFarOutside;
        // clang-format on
    default:
        return applyReal(op, a, b);
    }
}

} // namespace unspool

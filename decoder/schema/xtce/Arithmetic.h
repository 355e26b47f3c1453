#pragma once

// The numbers of a math calibrator. A double cannot hold every 64-bit integer, so an integer also keeps its exact bits
// for as long as only sums, products, remainders and operations on bits touch it.

#include "decoder/schema/xtce/Literals.h"

#include <memory>
#include <optional>

namespace unspool::xtce {

struct MathValue {
    /// The value as a double. For an integer it may be off by the rounding of earlier steps; see realOf().
    Expression rough;
    /// For an integer: its low 64 bits. It lies from `low` to `high`.
    std::optional<Expression> bits = {};
    Exact low = 0;
    Exact high = 0;
    /// Where this is 0, the integer does not exist and the value is NaN.
    Expression exists = Expression::constant(1);
    /// For a quotient of integers: its integer part.
    std::shared_ptr<const MathValue> truncated = {};
};

MathValue constantValue(Exact value);
/// The raw value of an integer encoding.
MathValue rawInteger(Expression raw, NumberType type, u32 width);

/// The nearest double.
Expression realOf(const MathValue& value);

/// Op::Add, Subtract, Multiply, Divide, Modulo, Min or Max. Dividing gives a fraction.
MathValue arithmetic(Op op, const MathValue& a, const MathValue& b);
/// Op::BitAnd, BitOr, BitXor, ShiftLeft or ShiftRight, on the operands' integer parts. The result has 64 bits and a
/// sign, unless an operand is an unsigned number that needs them all.
MathValue bitwise(Op op, const MathValue& a, const MathValue& b);
/// Op::Equal to Op::GreaterEqual. Gives the integer 0 or 1.
Expression compared(Op op, const MathValue& a, const MathValue& b);

MathValue absolute(const MathValue& value);
MathValue integerPart(const MathValue& value);

} // namespace unspool::xtce

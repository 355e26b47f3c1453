#include "decoder/schema/xtce/Arithmetic.h"

#include "decoder/schema/xtce/Comparison.h"
#include "decoder/schema/xtce/Expressions.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace unspool::xtce {
namespace {

constexpr Exact kMostSigned = 0x1p63L - 1;
constexpr Exact kMostUnsigned = 0x1p64L - 1;
/// The product of any two 64-bit integers lies within this. Larger integers are left to the doubles.
constexpr Exact kLargestInteger = 0x1p130L;

bool fitsSigned(const MathValue& x)
{
    return x.low >= -0x1p63L && x.high <= kMostSigned;
}

bool fitsUnsigned(const MathValue& x)
{
    return x.low >= 0 && x.high <= kMostUnsigned;
}

/// Whether it is an integer that a double may not hold.
bool isLarge(const MathValue& x)
{
    return x.bits && (x.low < -0x1p53L || x.high > 0x1p53L);
}

Exact magnitudeOf(const MathValue& x)
{
    return std::max(-x.low, x.high);
}

Expression both(const Expression& a, const Expression& b)
{
    if (a.isConstant() && a.value != 0)
        return b;
    return b.isConstant() && b.value != 0 ? a : Expression::binary(Op::And, a, b);
}

Expression sizeOf(Expression real)
{
    return Expression::unary(Op::RealFunction, std::move(real), valueOf(MathFunction::Abs));
}

/// An integer from its bits. Where they alone do not tell its value, `rough` must be near it.
MathValue integer(Expression bits, Exact low, Exact high, Expression exists, Expression rough = {})
{
    MathValue x{std::move(rough), bits, low, high, std::move(exists)};
    if (fitsSigned(x) || fitsUnsigned(x))
        x.rough = toReal(std::move(bits), fitsSigned(x) ? NumberType::Signed : NumberType::Unsigned);
    return x;
}

MathValue wrappedInteger(Expression bits, bool isUnsigned, Expression exists)
{
    return integer(std::move(bits), isUnsigned ? 0 : -0x1p63L, isUnsigned ? kMostUnsigned : kMostSigned,
                   std::move(exists));
}

/// realOf(), whether or not the value exists.
Expression nearestReal(const MathValue& x)
{
    if (!x.bits || fitsSigned(x) || fitsUnsigned(x))
        return x.rough;
    // The rough value tells how to read the bits, except next to where 64 of them end.
    const auto isNear = [](Expression distance) {
        return withReal(Op::RealLess, sizeOf(std::move(distance)), 0x1.fffffp62);
    };
    return Expression::select(isNear(x.rough), toReal(*x.bits),
                              Expression::select(isNear(withReal(Op::RealSubtract, x.rough, 0x1p63)),
                                                 toReal(*x.bits, NumberType::Unsigned), x.rough));
}

Expression isNegative(const MathValue& x)
{
    if (x.low >= 0 || x.high < 0)
        return Expression::constant(x.high < 0 ? 1 : 0);
    return fitsSigned(x) ? withConstant(Op::Less, *x.bits, 0) : withReal(Op::RealLess, nearestReal(x), 0);
}

/// Picks by an integer's sign, without a test where its range tells.
Expression bySign(const MathValue& x, Expression negative, Expression other)
{
    Expression value = Expression::select(isNegative(x), std::move(negative), std::move(other));
    foldConstants(value);
    return value;
}

/// Op::ShiftRight, filling with zeros.
Expression shiftedUnsigned(const Expression& bits, const Expression& count)
{
    const Expression filled =
        withConstant(Op::ShiftLeft, Expression::binary(Op::ShiftRight, Expression::constant(INT64_MIN), count), 1);
    return Expression::binary(Op::BitAnd, Expression::binary(Op::ShiftRight, bits, count),
                              Expression::unary(Op::Invert, filled));
}

/// Op::Divide or Op::Modulo of unsigned bits by a divisor from 1 to 2^62: half of them divide as a signed number does,
/// and one more step of long division takes in the last bit.
Expression dividedUnsigned(Op op, const Expression& bits, const Expression& divisor)
{
    const Expression half = shiftedUnsigned(bits, Expression::constant(1));
    const auto twice = [&](Op part) { return withConstant(Op::ShiftLeft, Expression::binary(part, half, divisor), 1); };
    const Expression rest = Expression::binary(Op::BitOr, twice(Op::Modulo), withConstant(Op::BitAnd, bits, 1));
    const Expression last = Expression::binary(op, rest, divisor);
    return op == Op::Modulo ? last : Expression::binary(Op::Add, twice(Op::Divide), last);
}

/// The truncated quotient or the remainder of two integers, for a divisor that 64-bit division takes. A dividend that
/// turns out to pass 64 bits is left to the doubles.
std::optional<MathValue> divided(Op op, const MathValue& a, const MathValue& b, const Expression& rough)
{
    if (op == Op::Modulo && b.low < 0) // A remainder has its dividend's sign.
        return divided(op, a, absolute(b), rough);
    if (b.low < 0 || b.high > 0x1p62L)
        return std::nullopt;
    Expression exists = both(a.exists, b.exists);
    if (b.low == 0)
        exists = both(exists, withConstant(Op::NotEqual, *b.bits, 0));
    Expression bits = Expression::binary(op, *a.bits, *b.bits);
    if (!fitsSigned(a)) {
        const Expression negated = Expression::unary(Op::Negate, *a.bits);
        bits = bySign(a, Expression::unary(Op::Negate, dividedUnsigned(op, negated, *b.bits)),
                      dividedUnsigned(op, *a.bits, *b.bits));
    }
    Exact most = op == Op::Modulo ? b.high : std::ceil(magnitudeOf(a) / std::max(b.low, Exact{1}));
    if (magnitudeOf(a) > kMostUnsigned) {
        // Around 2^64 the doubles are too coarse to tell, but there the top bit does.
        const Expression isJustBelow =
            Expression::binary(Op::And, withReal(Op::RealLess, a.rough, 0x1.4p64), withConstant(Op::Less, *a.bits, 0));
        const Expression fits = Expression::select(withReal(Op::RealLess, a.rough, 0x1.8p63),
                                                   withReal(Op::RealLess, sizeOf(a.rough), 0x1p64), isJustBelow);
        bits = Expression::select(fits, std::move(bits), Expression::unary(Op::RealToInteger, rough));
        most = most > kMostSigned ? std::max(most, 0x1p65L) : most;
    }
    return integer(std::move(bits), a.low < 0 ? -most : 0, most, std::move(exists), rough);
}

/// The integer part as an integer. It does not exist for NaN, or for a fraction that 64 bits cannot hold.
MathValue asInteger(const MathValue& x)
{
    if (x.bits || x.truncated)
        return x.bits ? x : *x.truncated;
    return wrappedInteger(Expression::unary(Op::RealToInteger, x.rough), false,
                          withReal(Op::RealLess, sizeOf(x.rough), 0x1p63));
}

MathValue shifted(Op op, const MathValue& a, const MathValue& count, Expression exists)
{
    if (count.low < 0 || count.high > 63)
        exists = both(exists, isIn(*count.bits, {{0, 63}}));
    const Expression bits = Expression::binary(op, *a.bits, *count.bits);
    const auto least = static_cast<int>(std::clamp<Exact>(count.low, 0, 63));
    const auto most = static_cast<int>(std::clamp<Exact>(count.high, 0, 63));
    if (op == Op::ShiftLeft) {
        const MathValue wide{
            {}, {}, std::ldexp(std::min<Exact>(a.low, 0), most), std::ldexp(std::max<Exact>(a.high, 0), most)};
        return fitsSigned(wide) ? integer(bits, wide.low, wide.high, std::move(exists))
                                : wrappedInteger(bits, a.low >= 0 && !fitsSigned(a), std::move(exists));
    }
    const Expression rough = Expression::binary(Op::RealDivide, a.rough,
                                                Expression::binary(Op::RealPower, Expression::real(2), count.rough));
    return integer(fitsSigned(a) ? bits : bySign(a, bits, shiftedUnsigned(*a.bits, *count.bits)),
                   std::floor(std::ldexp(std::clamp<Exact>(a.low, -0x1p63L, 0), -least)),
                   std::floor(std::ldexp(std::clamp<Exact>(a.high, 0, kMostUnsigned), -least)), std::move(exists),
                   rough);
}

MathValue leastOrMost(Op op, const MathValue& a, const MathValue& b)
{
    const Expression takesFirst = compared(op == Op::Min ? Op::Less : Op::Greater, a, b);
    if (!a.bits || !b.bits)
        return {Expression::select(takesFirst, realOf(a), realOf(b))};
    return integer(Expression::select(takesFirst, *a.bits, *b.bits), std::min(a.low, b.low), std::max(a.high, b.high),
                   both(a.exists, b.exists), Expression::select(takesFirst, a.rough, b.rough));
}

} // namespace

MathValue constantValue(Exact value)
{
    MathValue x{Expression::real(static_cast<double>(value))};
    if (value == std::trunc(value) && value >= -0x1p63L && value <= kMostUnsigned) {
        x.bits = Expression::constant(wrapped(value));
        x.low = x.high = value;
    }
    return x;
}

MathValue rawInteger(Expression raw, NumberType type, u32 width)
{
    const Exact size = std::ldexp(Exact{1}, static_cast<int>(width) - (isSigned(type) ? 1 : 0));
    return {toReal(raw, type, width), raw, isSigned(type) ? -size : 0, size - 1};
}

Expression realOf(const MathValue& value)
{
    Expression real = Expression::select(value.exists, nearestReal(value), Expression::real(NAN));
    foldConstants(real);
    return real;
}

MathValue arithmetic(Op op, const MathValue& a, const MathValue& b)
{
    if (op == Op::Min || op == Op::Max)
        return leastOrMost(op, a, b);
    const Op realOp = op == Op::Add        ? Op::RealAdd
                      : op == Op::Subtract ? Op::RealSubtract
                      : op == Op::Multiply ? Op::RealMultiply
                      : op == Op::Divide   ? Op::RealDivide
                                           : Op::RealModulo;
    const auto inexact = [&] { return MathValue{Expression::binary(realOp, realOf(a), realOf(b))}; };
    if (!a.bits || !b.bits)
        return inexact();
    const Expression rough = Expression::binary(realOp, a.rough, b.rough);
    if (op == Op::Modulo)
        return divided(op, a, b, rough).value_or(inexact());
    if (op == Op::Divide) {
        MathValue quotient = inexact();
        if (std::optional<MathValue> whole = divided(op, a, b, rough))
            quotient.truncated = std::make_shared<const MathValue>(std::move(*whole));
        return quotient;
    }

    const auto of = [&](Exact x, Exact y) { return op == Op::Add ? x + y : op == Op::Subtract ? x - y : x * y; };
    const auto [low, high] = std::minmax({of(a.low, b.low), of(a.low, b.high), of(a.high, b.low), of(a.high, b.high)});
    if (std::max(-low, high) > kLargestInteger)
        return inexact();
    MathValue result{rough, Expression::binary(op, *a.bits, *b.bits), low, high, both(a.exists, b.exists)};
    // Doubles are exact on small integers, and keep the plain form in which a scaling is recognised.
    return isLarge(a) || isLarge(b) || isLarge(result) ? integer(*result.bits, low, high, result.exists, rough)
                                                       : result;
}

MathValue bitwise(Op op, const MathValue& a, const MathValue& b)
{
    const MathValue x = asInteger(a);
    const MathValue y = asInteger(b);
    Expression exists = both(x.exists, y.exists);
    if (op == Op::ShiftLeft || op == Op::ShiftRight)
        return shifted(op, x, y, std::move(exists));
    Expression bits = Expression::binary(op, *x.bits, *y.bits);
    const auto most = [](const MathValue& v) { return fitsUnsigned(v) ? v.high : kMostUnsigned; };
    if (op == Op::BitAnd && (fitsUnsigned(x) || fitsUnsigned(y)))
        return integer(std::move(bits), 0, std::min(most(x), most(y)), std::move(exists));
    if (fitsUnsigned(x) && fitsUnsigned(y)) {
        const auto width = static_cast<int>(std::bit_width(static_cast<u64>(std::max(x.high, y.high))));
        return integer(std::move(bits), 0, std::ldexp(Exact{1}, width) - 1, std::move(exists));
    }
    // Where an operand's top bit may or may not be a sign, the signs are worked out as a 65th bit.
    const auto needsSignApart = [](const MathValue& v) { return v.low < 0 && !fitsSigned(v); };
    if (needsSignApart(x) || needsSignApart(y)) {
        Expression real = Expression::select(Expression::binary(op, isNegative(x), isNegative(y)), toReal(bits),
                                             toReal(bits, NumberType::Unsigned));
        return integer(std::move(bits), -0x1p63L, kMostUnsigned, std::move(exists), std::move(real));
    }
    const auto needsAllBits = [](const MathValue& v) { return v.low >= 0 && !fitsSigned(v); };
    return wrappedInteger(std::move(bits), needsAllBits(x) || needsAllBits(y), std::move(exists));
}

Expression compared(Op op, const MathValue& a, const MathValue& b)
{
    Expression rough = compareReals(op, realOf(a), realOf(b));
    if (!a.bits || !b.bits || !(isLarge(a) || isLarge(b)))
        return rough;
    // Integers that round to the same double are so close that the difference of their bits is the true one.
    return Expression::select(compareReals(Op::Equal, realOf(a), realOf(b)),
                              withConstant(op, Expression::binary(Op::Subtract, *a.bits, *b.bits), 0),
                              std::move(rough));
}

MathValue absolute(const MathValue& value)
{
    if (!value.bits)
        return {sizeOf(value.rough)};
    return integer(bySign(value, Expression::unary(Op::Negate, *value.bits), *value.bits), 0, magnitudeOf(value),
                   value.exists, sizeOf(value.rough));
}

MathValue integerPart(const MathValue& value)
{
    if (value.bits || value.truncated)
        return asInteger(value);
    return {Expression::binary(Op::RealSubtract, value.rough, withReal(Op::RealModulo, value.rough, 1))};
}

} // namespace unspool::xtce

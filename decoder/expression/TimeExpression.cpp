// The seconds are multiplied out into a sum of integer parts, each times a fraction. The whole nanoseconds of each
// summand and what is left of them are then added apart, so that 64 bits are enough and there is just one rounding.

#include "decoder/expression/TimeExpression.h"

#include "decoder/expression/Calendar.h"
#include "decoder/expression/Parser.h"

#include <cmath>
#include <span>

namespace unspool {
namespace {

using Form = Syntax::Form;

constexpr std::size_t kMostSummands = 64;
/// Of an expression's text. Multiplying out and date() copy its parts.
constexpr std::size_t kMostBytes = 1024;

struct Summand {
    Expression part; ///< 1 for a constant.
    Fraction factor;
};

using Sum = std::vector<Summand>;

void requireRoom(bool fits)
{
    if (!fits)
        throw Error(
            Message(UNSPOOL_TEXT("Expression", "This time is too long, too large or too fine to be kept exact.")));
}

template <class Value>
Value orTooFine(const std::optional<Value>& value)
{
    requireRoom(value.has_value());
    return value.value_or(Value());
}

Expression times(Expression a, Expression b)
{
    if (a.isConstant() && a.value == 1)
        return b;
    return b.isConstant() && b.value == 1 ? a : Expression::binary(Op::Multiply, std::move(a), std::move(b));
}

Sum constantOf(const Fraction& value)
{
    return {{Expression::constant(1), value}};
}

Sum productOf(const Sum& left, const Sum& right)
{
    Sum product;
    for (const Summand& a : left) {
        for (const Summand& b : right)
            product.push_back({times(a.part, b.part), orTooFine(a.factor.times(b.factor))});
    }
    return product;
}

Sum inverseOf(const Sum& divisor)
{
    if (divisor.size() != 1 || !divisor[0].part.isConstant() || divisor[0].factor.numerator == 0)
        throw Error(Message(UNSPOOL_TEXT("Expression", "In a time, only a number other than 0 can divide.")));
    return constantOf(orTooFine(divisor[0].factor.inverse()));
}

class SumParser {
public:
    explicit SumParser(std::string_view text) : m_text(text) {}

    Sum sumOf(const Syntax& syntax) const
    {
        if (const double* const real = std::get_if<double>(&syntax.number))
            return constantOf(orTooFine(Fraction::asWritten(*real)));
        if (syntax.form == Form::Number)
            return constantOf({std::get<i128>(syntax.number)});
        if (syntax.form == Form::Call && syntax.words[0] == "date")
            return partOf(dateOf(syntax.operands));
        const Op op = syntax.form == Form::Operation ? syntax.op : Op::Constant;
        if (op == Op::Negate)
            return productOf(sumOf(syntax.operands[0]), constantOf({-1}));
        if (op != Op::Add && op != Op::Subtract && op != Op::Multiply && op != Op::Divide)
            return partOf(integerOf(syntax));
        Sum result = sumOf(syntax.operands[0]);
        for (const Syntax& operand : std::span(syntax.operands).subspan(1)) {
            const Sum next = op == Op::Subtract ? productOf(sumOf(operand), constantOf({-1})) : sumOf(operand);
            if (op == Op::Multiply || op == Op::Divide)
                result = productOf(result, op == Op::Divide ? inverseOf(next) : next);
            else
                result.insert(result.end(), next.begin(), next.end());
            requireRoom(result.size() <= kMostSummands);
        }
        return result;
    }

private:
    static Sum partOf(Expression part)
    {
        foldConstants(part);
        return part.isConstant() ? constantOf({part.value}) : Sum{{std::move(part), {1}}};
    }

    Expression integerOf(const Syntax& syntax) const
    {
        ParsedExpression parsed = parseExpression(m_text.substr(syntax.begin, syntax.end - syntax.begin));
        if (!parsed.expression)
            throw Error(parsed.error);
        return *std::move(parsed.expression);
    }

    Expression dateOf(const std::vector<Syntax>& parts) const
    {
        if (parts.size() != 3)
            throw Error(Message(UNSPOOL_TEXT("Filter", "date() takes a year, a month and a day.")));
        const Expression months =
            Expression::binary(Op::Add, times(integerOf(parts[0]), Expression::constant(12)), integerOf(parts[1]));
        return secondsAtDate(months, integerOf(parts[2]), Expression::constant, Expression::binary);
    }

    std::string_view m_text;
};

Expression nanosecondsOf(const Sum& seconds)
{
    const auto number = [](i128 value) {
        requireRoom(static_cast<i64>(value) == value);
        return Expression::constant(static_cast<i64>(value));
    };
    const Sum sum = productOf(seconds, constantOf({kNanosecondsPerSecond}));
    i128 common = 1;
    for (const Summand& summand : sum)
        common = orTooFine(commonDenominator(common, summand.factor.denominator));
    const Expression divisor = number(common);

    Expression whole = Expression::constant(0);
    Expression rest = Expression::constant(0);
    i128 surplus = 0; // Nanoseconds that keep the rest positive.
    const auto add = [](Expression& total, Expression more) {
        total = total.isConstant() && total.value == 0 ? std::move(more)
                                                       : Expression::binary(Op::Add, std::move(total), std::move(more));
    };
    for (const auto& [part, factor] : sum) {
        if (factor.denominator == 1) {
            add(whole, times(part, number(factor.numerator)));
            continue;
        }
        const Expression denominator = number(factor.denominator);
        add(whole, times(Expression::binary(Op::Divide, part, denominator), number(factor.numerator)));
        add(rest, times(Expression::binary(Op::Modulo, part, denominator),
                        number(factor.numerator * (common / factor.denominator))));
        surplus = number(surplus + (factor.numerator < 0 ? -factor.numerator : factor.numerator)).value;
    }
    if (common != 1) {
        requireRoom(2 * surplus + 1 <= INT64_MAX / common);
        add(rest, number(surplus * common + common / 2));
        add(whole, Expression::binary(Op::Divide, std::move(rest), divisor));
        add(whole, number(-surplus));
    }
    return whole;
}

/// `nanoseconds` where a rough sum in doubles says that 64 bits hold them, else kTooFarFromEpoch.
Expression unlessTooFar(Expression nanoseconds, const Sum& seconds)
{
    constexpr double kFarthest = 9.223e9; // Four days short of 2^63 nanoseconds.
    std::optional<Expression> sum;
    for (const auto& [part, factor] : seconds) {
        const double unit = static_cast<double>(factor.numerator) / static_cast<double>(factor.denominator);
        // Half of an unsigned count cannot look negative.
        const bool isHalved = part.op == Op::Name && std::abs(unit) <= 1;
        Expression count = Expression::unary(
            Op::ToReal, isHalved ? Expression::binary(Op::ShiftRight, part, Expression::constant(1)) : part,
            realSource(NumberType::Signed, 64));
        Expression summand =
            Expression::binary(Op::RealMultiply, std::move(count), Expression::real(isHalved ? 2 * unit : unit));
        sum = sum ? Expression::binary(Op::RealAdd, *std::move(sum), std::move(summand)) : std::move(summand);
    }
    Expression size =
        Expression::unary(Op::RealFunction, std::move(sum).value_or(Expression()), valueOf(MathFunction::Abs));
    return Expression::select(Expression::binary(Op::RealLess, std::move(size), Expression::real(kFarthest)),
                              std::move(nanoseconds), Expression::constant(kTooFarFromEpoch));
}

void addDateParts(const Syntax& syntax, std::vector<TimePart>& parts)
{
    using Role = TimePart::Role;
    for (std::size_t i = 0; i < syntax.operands.size(); ++i) {
        const Syntax& operand = syntax.operands[i];
        if (syntax.form == Form::Call && syntax.words[0] == "date" &&
            (operand.form == Form::Word || operand.form == Form::Path))
            parts.push_back({operand.words.back(), {86'400}, i == 0 ? Role::Year : i == 1 ? Role::Month : Role::Day});
        addDateParts(operand, parts);
    }
}

} // namespace

Message whyNoEpoch(std::string_view text)
{
    return Message(
        UNSPOOL_TEXT("Schema", "An epoch is UNIX, GPS, TAI, J2000 or a date such as 2000-01-01T12:00:00, not '%1'."),
        text);
}

std::vector<TimePart> partsOfTime(std::string_view text)
try {
    requireRoom(text.size() <= kMostBytes);
    const Syntax syntax = parseSyntax(text, Dialect::RealSchema);
    std::vector<TimePart> parts;
    addDateParts(syntax, parts);
    for (const auto& [part, factor] : SumParser(text).sumOf(syntax)) {
        if (part.op == Op::Name)
            parts.push_back({part.text.substr(part.text.rfind('.') + 1), factor});
    }
    return parts;
} catch (const Error&) {
    return {};
}

void divideAsUnsigned(Expression& operation)
{
    const auto with = [](Op op, Expression a, i64 b) {
        return Expression::binary(op, std::move(a), Expression::constant(b));
    };
    const Expression number = operation.operands[0];
    const i64 by = operation.operands[1].value;
    if (operation.op == Op::ShiftRight) {
        operation = with(Op::BitAnd, std::move(operation), static_cast<i64>(UINT64_MAX >> (by & 63)));
    } else if (by > 0 && by <= INT64_MAX / 2) {
        const Expression half = with(Op::BitAnd, with(Op::ShiftRight, number, 1), INT64_MAX);
        const auto twice = [&](Op op) { return with(Op::ShiftLeft, with(op, half, by), 1); };
        Expression rest =
            with(operation.op, Expression::binary(Op::Add, twice(Op::Modulo), with(Op::BitAnd, number, 1)), by);
        operation = operation.op == Op::Divide ? Expression::binary(Op::Add, twice(Op::Divide), std::move(rest))
                                               : std::move(rest);
    }
}

ParsedExpression parseTimeExpression(std::string_view text)
try {
    requireRoom(text.size() <= kMostBytes);
    const Sum seconds = SumParser(text).sumOf(parseSyntax(text, Dialect::RealSchema));
    return {unlessTooFar(nanosecondsOf(seconds), seconds), {}};
} catch (const Error& error) {
    return {std::nullopt, error.message()};
}

} // namespace unspool

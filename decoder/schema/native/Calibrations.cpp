#include "decoder/schema/native/Calibrations.h"

#include "decoder/expression/RealExpression.h"

#include <charconv>
#include <cmath>
#include <span>

namespace unspool {
namespace {

constexpr std::size_t kMostCoefficients = 25;
constexpr std::size_t kMostPoints = 4096;

Expression withReal(Op op, Expression a, double b)
{
    return Expression::binary(op, std::move(a), Expression::real(b));
}

/// The numbers of a list in which `separators` stand between them in turn; nothing if it is no such list.
std::optional<std::vector<double>> numbersIn(std::string text, std::string_view separators)
{
    text += separators.back();
    const char* const end = text.data() + text.size();
    const auto skipSpaces = [&](const char* at) {
        return text.data() + lesser(text.find_first_not_of(" \t\r\n", at - text.data()), text.size());
    };
    std::vector<double> numbers;
    for (const char* at = text.data(); at != end; ++at) {
        const char separator = separators[numbers.size() % separators.size()];
        at = skipSpaces(at);
        const std::from_chars_result parsed = std::from_chars(at + (*at == '+' ? 1 : 0), end, numbers.emplace_back());
        at = skipSpaces(parsed.ptr);
        if (parsed.ec != std::errc() || !std::isfinite(numbers.back()) || *at != separator)
            return std::nullopt;
    }
    return numbers;
}

/// By Horner's rule.
Expression polynomial(const Attributes& attributes, const Expression& x)
{
    const std::optional<std::vector<double>> coefficients = numbersIn(attributes.text("polynomial"), ",");
    if (!coefficients || coefficients->size() > kMostCoefficients) {
        throw Error(Message(UNSPOOL_TEXT("Schema", "'polynomial' takes 1 to %1 coefficients from the constant up, such "
                                                   "as -40, 0.25, 1e-5."),
                            kMostCoefficients));
    }
    Expression value = Expression::real(coefficients->back());
    for (std::size_t power = coefficients->size() - 1; power-- > 0;)
        value =
            withReal(Op::RealAdd, Expression::binary(Op::RealMultiply, x, std::move(value)), (*coefficients)[power]);
    return value;
}

/// A binary search for the segment that holds x. `points` has a raw and a calibrated value in turn.
Expression interpolation(std::span<const double> points, const Expression& x)
{
    if (points.size() == 4) {
        Expression rise = withReal(Op::RealMultiply, withReal(Op::RealSubtract, x, points[0]), points[3] - points[1]);
        return withReal(Op::RealAdd, withReal(Op::RealDivide, std::move(rise), points[2] - points[0]), points[1]);
    }
    const std::size_t middle = points.size() / 4 * 2;
    return Expression::select(withReal(Op::RealLess, x, points[middle]), interpolation(points.first(middle + 2), x),
                              interpolation(points.subspan(middle), x));
}

Expression table(const Attributes& attributes, const Expression& x)
{
    const std::vector<double> points = numbersIn(attributes.text("table"), ":,").value_or(std::vector<double>());
    bool isValid = points.size() >= 4 && points.size() <= 2 * kMostPoints;
    for (std::size_t i = 2; i < points.size(); i += 2)
        isValid &= points[i - 2] < points[i];
    if (!isValid) {
        throw Error(Message(UNSPOOL_TEXT("Schema", "'table' takes 2 to %1 points with rising raw values, such as "
                                                   "0: -40, 512: 25, 1023: 125."),
                            kMostPoints));
    }
    const double last = points[points.size() - 2];
    const Expression outside = Expression::real(NAN);
    return Expression::select(
        withReal(Op::RealLess, x, last),
        Expression::select(withReal(Op::RealLess, x, points[0]), outside, interpolation(points, x)),
        Expression::select(withReal(Op::RealEqual, x, last), Expression::real(points.back()), outside));
}

void replaceOwnName(Expression& expression, const std::string& name, const Expression& x)
{
    if (expression.op == Op::Name && expression.text == name) {
        expression = x;
    } else if (expression.isLeaf() && !expression.isConstant() && expression.op != Op::RealConstant) {
        throw Error(Message(UNSPOOL_TEXT("Schema", "A calibration can name only its own element, '%1'. To combine "
                                                   "several, add an element with a 'value'."),
                            name));
    } else {
        for (Expression& operand : expression.operands)
            replaceOwnName(operand, name, x);
    }
}

std::optional<Expression> formula(const Attributes& attributes, const std::string& name, const Expression& x)
{
    std::optional<Formula> formula = attributes.realFormula("calibration");
    if (!formula)
        return std::nullopt;
    replaceOwnName(formula->expression, name, x);
    Expression value = typedAsReal(std::move(formula->expression));
    foldConstants(value);
    return value;
}

} // namespace

std::optional<Expression> readCalibration(const Attributes& attributes, const std::string& name, i64 source)
{
    std::string_view given = attributes.has("scale") ? "scale" : attributes.has("offset") ? "offset" : "";
    for (const std::string_view other : {"polynomial", "table", "calibration"}) {
        if (attributes.has(other) && !given.empty())
            attributes.error(other, Message(UNSPOOL_TEXT("Schema", "Give '%1' or '%2', not both."), given, other));
        else if (attributes.has(other))
            given = other;
    }
    if (given.empty())
        return std::nullopt;
    const Expression x = Expression::unary(Op::ToReal, {Op::Self}, source);
    try {
        if (given == "polynomial")
            return polynomial(attributes, x);
        if (given == "table")
            return table(attributes, x);
        if (given == "calibration")
            return formula(attributes, name, x);
    } catch (const Error& error) {
        attributes.error(given, error.message());
        return std::nullopt;
    }
    const double scale = attributes.real("scale").value_or(1);
    return withReal(Op::RealAdd, withReal(Op::RealMultiply, x, scale), attributes.real("offset").value_or(0));
}

} // namespace unspool

#include "decoder/schema/xtce/Calibration.h"

#include "decoder/schema/xtce/Conditions.h"
#include "decoder/schema/xtce/MathOperation.h"

#include <algorithm>
#include <map>

namespace unspool::xtce {
namespace {

constexpr double kHighestHornerPower = 24;

Expression polynomial(const Element& calibrator, const Expression& x)
{
    std::map<double, double> coefficients;
    for (const Element& term : calibrator.children) {
        if (term.tag == "Term") {
            const auto exponent = static_cast<double>(numberIn(term, term.requiredAttribute("exponent")));
            coefficients[exponent] += static_cast<double>(numberIn(term, term.requiredAttribute("coefficient")));
        }
    }
    const auto isOrdinary = [](const auto& term) {
        return term.first >= 0 && term.first <= kHighestHornerPower && term.first == std::trunc(term.first);
    };
    if (coefficients.empty())
        calibrator.requiredChild("Term");
    if (!std::all_of(coefficients.begin(), coefficients.end(), isOrdinary)) {
        std::vector<Expression> terms;
        terms.reserve(coefficients.size());
        for (const auto& [exponent, coefficient] : coefficients)
            terms.push_back(withReal(Op::RealMultiply, withReal(Op::RealPower, x, exponent), coefficient));
        return joined(Op::RealAdd, std::move(terms), 0);
    }
    // Horner's rule, from the highest power that counts.
    while (coefficients.size() > 1 && coefficients.rbegin()->second == 0)
        coefficients.erase(std::prev(coefficients.end()));
    Expression value = Expression::real(coefficients.rbegin()->second);
    for (int power = static_cast<int>(coefficients.rbegin()->first) - 1; power >= 0; --power)
        value = withReal(Op::RealAdd, Expression::binary(Op::RealMultiply, x, std::move(value)), coefficients[power]);
    return value;
}

struct SplinePoint {
    double raw;
    double calibrated;
    bool isFlat; ///< Up to the next point.
};

/// The line through `origin` that has the slope of the segment from `from` to `to`.
Expression lineThrough(const SplinePoint& origin, const SplinePoint& from, const SplinePoint& to, const Expression& x)
{
    if (from.isFlat || from.raw == to.raw)
        return Expression::real(origin.calibrated);
    Expression rise =
        withReal(Op::RealMultiply, withReal(Op::RealSubtract, x, origin.raw), to.calibrated - from.calibrated);
    return withReal(Op::RealAdd, withReal(Op::RealDivide, std::move(rise), to.raw - from.raw), origin.calibrated);
}

/// A binary search for the segment that holds x.
Expression interpolation(std::span<const SplinePoint> points, const Expression& x)
{
    if (points.size() == 2)
        return lineThrough(points[0], points[0], points[1], x);
    const std::size_t middle = points.size() / 2;
    return Expression::select(withReal(Op::RealLess, x, points[middle].raw), interpolation(points.first(middle + 1), x),
                              interpolation(points.subspan(middle), x));
}

Expression spline(const Element& calibrator, const Expression& x)
{
    std::vector<SplinePoint> points;
    for (const Element& point : calibrator.children) {
        if (point.tag != "SplinePoint")
            continue;
        const Element& orderly = point.attribute("order") ? point : calibrator;
        const std::string_view order = orderly.attribute("order").value_or("1");
        const i64 degree = integerIn(orderly, order);
        if (degree != 0 && degree != 1)
            refuseValue(orderly, "order", order);
        points.push_back({static_cast<double>(numberIn(point, point.requiredAttribute("raw"))),
                          static_cast<double>(numberIn(point, point.requiredAttribute("calibrated"))), degree == 0});
    }
    if (points.size() < 2)
        throw Refusal(calibrator, Message(UNSPOOL_TEXT("Xtce", "A spline needs two points.")));
    std::stable_sort(points.begin(), points.end(), [](const auto& a, const auto& b) { return a.raw < b.raw; });

    const SplinePoint& last = points.back();
    Expression value = Expression::select(withReal(Op::RealLess, x, last.raw), interpolation(points, x),
                                          lineThrough(last, points[points.size() - 2], last, x));
    if (calibrator.flag("extrapolate", false))
        return value;
    Expression inside =
        Expression::binary(Op::And, Expression::binary(Op::RealLessEqual, Expression::real(points[0].raw), x),
                           withReal(Op::RealLessEqual, x, last.raw));
    return Expression::select(std::move(inside), std::move(value), Expression::real(NAN));
}

/// `holder` is a <DefaultCalibrator> or a <Calibrator>.
Expression calibrated(Lowering& lowering, const Element& holder, const Subject& subject, const Expression& x)
{
    for (const Element& calibrator : holder.children) {
        if (calibrator.tag == "PolynomialCalibrator")
            return polynomial(calibrator, x);
        if (calibrator.tag == "SplineCalibrator")
            return spline(calibrator, x);
        if (calibrator.tag == "MathOperationCalibrator")
            return mathOperation(lowering, calibrator, subject, x);
        if (calibrator.tag != "LongDescription")
            refuseTag(calibrator);
    }
    return x;
}

template <class Lower>
Expression orNaN(Lowering& lowering, const Subject& subject, const Lower& lower)
{
    try {
        return lower();
    } catch (const Refusal& refusal) {
        if (subject.raw.op != Op::Self)
            throw;
        lowering.warn(refusal.location,
                      Message(UNSPOOL_TEXT("Xtce", "%1 Engineering values that need it are NaN."), refusal.message));
        return Expression::real(NAN);
    }
}

Expression inSeconds(Lowering& lowering, const Subject& subject, Expression value)
{
    const DataType& type = *subject.parameter->type;
    if (const Element* encoding = type.definition.child("Encoding")) {
        value = withReal(Op::RealMultiply, std::move(value), realAttribute(*encoding, "scale", 1));
        value = withReal(Op::RealAdd, std::move(value), realAttribute(*encoding, "offset", 0));
        // Dividing by 1000 rounds once; multiplying by its inexact inverse would round twice.
        const auto unit = static_cast<double>(secondsIn(*encoding, "units"));
        value = unit < 1 ? withReal(Op::RealDivide, std::move(value), std::round(1 / unit))
                         : withReal(Op::RealMultiply, std::move(value), unit);
    }
    if (type.kind != DataType::Kind::AbsoluteTime)
        return value;
    for (const Element* origin : originsOf(lowering, type)) {
        const Operand link = operandOf(lowering, *origin, subject);
        value = Expression::binary(Op::RealAdd, std::move(value), link.real(lowering, *origin));
        // An absolute time has the rest of the chain in it. A relative one, or a raw count, is only its own part.
        if (link.isCalibrated && link.parameter.type->kind == DataType::Kind::AbsoluteTime)
            break;
    }
    return value;
}

Expression calibration(Lowering& lowering, const Subject& subject)
{
    const DataType& type = *subject.parameter->type;
    const Lowering::Nesting nesting(lowering, *subject.parameter->element);
    const Expression x = toReal(subject.raw, type.format.type, type.bits);
    const auto through = [&](const Element* holder) {
        return holder == nullptr ? x
                                 : orNaN(lowering, subject, [&] { return calibrated(lowering, *holder, subject, x); });
    };
    std::vector<Choice> contexts;
    if (const Element* list = type.encoding.child("ContextCalibratorList")) {
        for (const Element& context : list->children) {
            contexts.push_back({conditionOf(lowering, context.requiredChild("ContextMatch"), subject).expression,
                                through(&context.requiredChild("Calibrator"))});
        }
    }
    Expression value = firstMatch(contexts, through(type.encoding.child("DefaultCalibrator")));
    return type.isTime() ? inSeconds(lowering, subject, std::move(value)) : value;
}

} // namespace

long double secondsIn(const Element& element, std::string_view attribute)
{
    constexpr std::pair<std::string_view, long double> kUnits[] = {
        {"seconds", 1},          {"milliseconds", 1e-3L}, {"microseconds", 1e-6L}, {"nanoseconds", 1e-9L},
        {"picoseconds", 1e-12L}, {"minutes", 60},         {"hours", 3600},         {"days", 86400}};
    const std::string_view units = element.attribute(attribute).value_or("seconds");
    for (const auto& [name, seconds] : kUnits) {
        if (name == keyword(units) || name == keyword(units) + 's')
            return seconds;
    }
    refuseValue(element, attribute, units);
}

std::vector<const Element*> originsOf(Lowering& lowering, const DataType& type)
{
    const Lowering::Nesting nesting(lowering, type.definition.own());
    const Element* reference = type.definition.child("ReferenceTime");
    const Element* origin = reference != nullptr ? reference->child("OffsetFrom") : nullptr;
    if (origin == nullptr)
        return {};
    std::vector<const Element*> origins = originsOf(lowering, *lowering.parameterNamed(*origin).type);
    origins.insert(origins.begin(), origin);
    return origins;
}

bool hasCalibration(const DataType& type)
{
    const auto has = [&](std::string_view tag) {
        const Element* holder = type.encoding.child(tag);
        return holder != nullptr && !holder->children.empty();
    };
    return type.kind != DataType::Kind::Enumerated &&
           (type.isTime() || has("DefaultCalibrator") || has("ContextCalibratorList"));
}

std::optional<Expression> calibrationOf(Lowering& lowering, const Subject& subject)
{
    if (!hasCalibration(*subject.parameter->type))
        return std::nullopt;
    Expression value = orNaN(lowering, subject, [&] { return calibration(lowering, subject); });
    foldConstants(value);
    lowering.spend(*subject.parameter->element, nodeCount(value));
    return value;
}

} // namespace unspool::xtce

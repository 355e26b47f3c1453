#include "decoder/query/language/Exact.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/language/Calibration.h"
#include "decoder/query/language/Comparisons.h"
#include "decoder/query/language/Earlier.h"
#include "decoder/query/language/Maths.h"
#include "decoder/query/language/PacketWords.h"
#include "decoder/query/language/Reductions.h"
#include "decoder/values/ExactSum.h"

#include <algorithm>
#include <span>

namespace unspool::query {
namespace {

using Form = Syntax::Form;

/// A quotient of two fields is kept in femtoseconds, which leaves room for a divisor with a few decimals.
constexpr i128 kQuotientDenominator = i128{kNanosecondsPerSecond} * 1'000'000;
constexpr i128 kFinestDivisor = 4096;
/// Two fields that are finer than this together leave no room for their product.
constexpr i128 kFinestProduct = i128{1} << 40;

bool isSum(const Syntax& syntax)
{
    return syntax.form == Form::Operation &&
           (syntax.op == Op::Add || syntax.op == Op::Subtract || syntax.op == Op::Modulo || syntax.op == Op::Negate);
}

Exact constantOf(const Fraction& fraction)
{
    return {{Fragment::constant(fraction.numerator)}, fraction.denominator};
}

std::optional<Fraction> fractionOf(const Exact& exact)
{
    const std::optional<Quantity> value = exact.numerators.front().constantValue();
    if (exact.numerators.size() != 1 || !value)
        return std::nullopt;
    return exact.isReal() ? Fraction::asWritten(toDouble(*value))
                          : Fraction::of(std::get<i128>(*value), exact.denominator);
}

Fragment times(Fragment value, i128 factor)
{
    value = converted(std::move(value), ValueType::Wide);
    return factor == 1 ? value : arithmetic(Op::Multiply, std::move(value), Fragment::constant(factor));
}

Alternatives times(const Alternatives& values, i128 factor)
{
    return transformed(values, [&](const Fragment& value) { return times(value, factor); });
}

Fragment inFixedPoint(Fragment value)
{
    return std::move(converted(std::move(value), ValueType::Real).then({Verb::ToFixed}, ValueType::Wide));
}

Exact inFixedPoint(const Exact& exact)
{
    if (!exact.isReal())
        return exact;
    const auto fix = [](const Fragment& value) { return inFixedPoint(value); };
    return {transformed(exact.numerators, fix), kFixedPointOne, exact.epoch};
}

} // namespace

bool isTimeArithmetic(const Syntax& syntax)
{
    if (syntax.form == Form::Call) {
        const std::string& name = syntax.words[0];
        const bool isExact = name == "prev" || name == "delta" || (keepsIntegers(name) && syntax.operands.size() == 1);
        return isExact && !syntax.operands.empty() && isTimeArithmetic(syntax.operands[0]);
    }
    return isOwnWord(syntax, "@time") ||
           (isSum(syntax) && std::any_of(syntax.operands.begin(), syntax.operands.end(), isTimeArithmetic));
}

ExactCompiler::ExactCompiler(const QuerySource& source, Ordinary ordinary, bool isTimeTerm)
    : m_source(source), m_plan(*source.plan), m_ordinary(std::move(ordinary)), m_isTimeTerm(isTimeTerm)
{
}

Exact ExactCompiler::compile(const Syntax& syntax) const
{
    if (syntax.form == Form::Text)
        return {{Fragment::constant(ticksAt(timeIn(syntax), false))}, kNanosecondsPerSecond, Epoch()};
    if (isOwnWord(syntax, "@time"))
        return secondsOfPacket(m_source, syntax);
    if (syntax.form == Form::Call && isTimeArithmetic(syntax))
        return call(syntax);
    if (m_isTimeTerm && syntax.form == Form::Operation && syntax.op == Op::Select)
        return choice(syntax);
    const bool isProduct = syntax.form == Form::Operation && (syntax.op == Op::Multiply || syntax.op == Op::Divide);
    if (m_isTimeTerm ? !isSum(syntax) && !isProduct : !isTimeArithmetic(syntax))
        return operand(syntax);
    Exact result = compile(syntax.operands[0]);
    if (syntax.op == Op::Negate)
        return operation(Op::Subtract, constantOf({}), result);
    for (const Syntax& next : std::span(syntax.operands).subspan(1))
        result = operation(syntax.op, result, compile(next));
    return result;
}

Exact ExactCompiler::call(const Syntax& syntax) const
{
    const std::string& name = syntax.words[0];
    const Syntax& argument = syntax.operands[0];
    // Ticks count leap seconds too, so their difference is the time that has passed.
    Exact value = name == "delta" && isOwnWord(argument, "@time")
                      ? Exact{{ticksOfPacket(m_source, argument)}, kNanosecondsPerSecond}
                      : compile(argument);
    if (!keepsIntegers(name)) {
        const bool subtracts = name == "delta";
        const Fragment earlier = Earlier(m_source, syntax, m_ordinary.values).of(value.numerators, subtracts);
        return {{earlier}, value.denominator, subtracts ? std::nullopt : value.epoch, subtracts};
    }
    if (name == "abs" || value.isReal()) {
        value.numerators = mathOf(*m_plan.layout, name, {value.numerators});
        return value;
    }
    const auto whole = [&](const Fragment& numerator) { return wholeOf(name, numerator, value.denominator); };
    return {transformed(value.numerators, whole), 1, value.epoch};
}

Exact ExactCompiler::operand(const Syntax& syntax) const
{
    const Compiled compiled = m_ordinary.values(syntax);
    const auto isCalibrated = [&](NodeId id) { return m_plan.conversions->of(id).calibration().has_value(); };
    if (m_isTimeTerm && compiled.isField && !compiled.isRaw &&
        std::any_of(compiled.nodes.begin(), compiled.nodes.end(), isCalibrated))
        return field(compiled.nodes);
    const ValueType type = commonType(compiled.values);
    Exact result{transformed(compiled.values, [&](const Fragment& value) { return converted(value, type); })};
    if (!compiled.nodes.empty() && !compiled.isRaw && !compiled.isSum)
        result.epoch = m_plan.conversions->of(compiled.nodes.front()).format().epoch;
    if (const std::optional<Fraction> constant = fractionOf(result))
        return constantOf(*constant);
    // A larger constant would overflow beside a denominator.
    return result.numerators.front().constantValue() ? Exact{realsOf(result)} : result;
}

Exact ExactCompiler::field(const std::vector<NodeId>& nodes) const
{
    std::optional<Exact> all;
    for (const FieldPart& part : partsOf(m_plan, nodes)) {
        if (!part.isNumber())
            continue;
        Exact value = exactValueOf(m_plan, part);
        if (!all) {
            all = std::move(value);
            continue;
        }
        if (value.epoch != all->epoch)
            throw Error(Message(UNSPOOL_TEXT("Filter", "This field has several epochs. Name it by its structure.")));
        if (!align(*all, value)) {
            all = {realsOf(*all), 1, all->epoch};
            value.numerators = realsOf(value);
        }
        all->numerators.push_back(std::move(value.numerators.front()));
    }
    return all ? *all : Exact{{neverPresent(m_plan)}};
}

Exact ExactCompiler::choice(const Syntax& syntax) const
{
    const Alternatives tests = m_ordinary.truths(syntax.operands[0]);
    Exact yes = compile(syntax.operands[1]);
    Exact no = compile(syntax.operands[2]);
    if (const std::optional<Quantity> test = folded(tests.front()).constantValue())
        return toDouble(*test) != 0 ? yes : no;
    if (!align(yes, no)) {
        yes = {realsOf(yes), 1, yes.epoch};
        no = {realsOf(no), 1, no.epoch};
    }
    return {choiceBetween(m_plan, tests, yes.numerators, std::move(no.numerators)), yes.denominator,
            yes.epoch ? yes.epoch : no.epoch};
}

Exact ExactCompiler::operation(Op op, const Exact& a, const Exact& b) const
{
    std::optional<Exact> result = m_isTimeTerm || (!a.isReal() && !b.isReal()) ? exactly(op, a, b) : std::nullopt;
    if (!result) {
        result = Exact{combinations(*m_plan.layout, realsOf(a), realsOf(b),
                                    [&](Fragment x, const Fragment& y) { return arithmetic(op, std::move(x), y); })};
    }
    result->epoch = a.epoch ? a.epoch : b.epoch;
    return *result;
}

std::optional<Exact> ExactCompiler::exactly(Op op, Exact a, Exact b) const
{
    const auto combine = [&](const Alternatives& left, const Alternatives& right, i128 denominator) {
        const auto join = [&](Fragment x, const Fragment& y) {
            Fragment value = arithmetic(op, times(std::move(x), 1), y);
            const bool mayDivideByZero = (op == Op::Divide || op == Op::Modulo) && !y.constantValue();
            return mayDivideByZero ? selection(truthOf(y), std::move(value), neverPresent(m_plan)) : value;
        };
        return Exact{combinations(*m_plan.layout, left, right, join), denominator};
    };
    std::optional<Fraction> constant = fractionOf(b);
    if ((op == Op::Divide || op == Op::Modulo) && constant && constant->numerator == 0)
        return std::nullopt;
    if (op != Op::Multiply && op != Op::Divide)
        return align(a, b) ? std::optional(combine(a.numerators, b.numerators, a.denominator)) : std::nullopt;

    if (op == Op::Multiply && !constant && (constant = fractionOf(a)))
        std::swap(a, b);
    if (constant) {
        a = inFixedPoint(a);
        constant = op == Op::Divide ? constant->inverse() : constant;
        const std::optional<Fraction> scale = constant ? constant->times({1, a.denominator}) : std::nullopt;
        return scale ? std::optional(Exact{times(a.numerators, scale->numerator), scale->denominator}) : std::nullopt;
    }
    if (a.isReal() || b.isReal() || a.denominator > kFinestProduct / b.denominator)
        return std::nullopt;
    if (op == Op::Multiply)
        return combine(a.numerators, b.numerators, a.denominator * b.denominator);
    if (b.denominator > kFinestDivisor)
        return std::nullopt;
    return combine(times(a.numerators, kQuotientDenominator * b.denominator), times(b.numerators, a.denominator),
                   kQuotientDenominator);
}

Alternatives ExactCompiler::comparison(const Syntax& left, u8 relation, const Syntax& right) const
{
    Exact a = compile(left);
    Exact b = compile(right);
    const bool isExact = !a.isReal() && !b.isReal() && align(a, b);
    return combinations(*m_plan.layout, isExact ? a.numerators : realsOf(a), isExact ? b.numerators : realsOf(b),
                        [&](Fragment x, const Fragment& y) { return compared(std::move(x), relation, y); });
}

Exact exactValueOf(const Plan& plan, const FieldPart& part)
{
    const Conversion& conversion = *part.conversion;
    const Fragment engineering = engineeringValueOf(plan, part);
    if (!conversion.calibration() || conversion.truthWords())
        return {{engineering}, 1, conversion.format().epoch};
    const ExactSum sum(conversion.calibration()->formula(), part.node->member->format.type);
    Fragment total = Fragment::constant(sum.constant());
    for (const ExactSum::Summand& summand : sum.summands()) {
        const Expression& each = *summand.expression;
        Fragment value = summand.isInteger ? integerIn(plan, part, each) : inFixedPoint(realIn(plan, part, each));
        total = arithmetic(Op::Add, std::move(total), times(std::move(value), summand.factor));
    }
    return {{selection(isPresent(engineering), times(std::move(total), 1), neverPresent(plan))},
            sum.denominator(),
            conversion.format().epoch};
}

bool align(Exact& a, Exact& b)
{
    const auto denominatorOf = [](const Exact& each) { return each.isReal() ? kFixedPointOne : each.denominator; };
    const std::optional<i128> common = commonDenominator(denominatorOf(a), denominatorOf(b));
    if (!common)
        return false;
    for (Exact* each : {&a, &b})
        *each = {times(inFixedPoint(*each).numerators, *common / denominatorOf(*each)), *common, each->epoch};
    return true;
}

Alternatives realsOf(const Exact& exact)
{
    return transformed(exact.numerators, [&](const Fragment& value) {
        if (exact.denominator == 1)
            return converted(value, ValueType::Real);
        if (exact.isShort)
            return arithmetic(Op::Divide, converted(value, ValueType::Real), Fragment::constant(exact.denominator));
        // The fraction is rounded by itself, since the whole numerator would lose digits.
        const Fragment denominator = Fragment::constant(exact.denominator);
        const Fragment rest = converted(arithmetic(Op::Modulo, value, denominator), ValueType::Real);
        return arithmetic(Op::Add, arithmetic(Op::Divide, value, denominator),
                          arithmetic(Op::Divide, rest, denominator));
    });
}

Alternatives ticksOf(const Exact& seconds, const Epoch& epoch)
{
    const Exact exact = inFixedPoint(seconds);
    const NanosecondRounding rounding(exact.denominator);
    const i128 start = ticksAt(epoch.start, epoch.countsLeapSeconds);
    return transformed(exact.numerators, [&](const Fragment& numerator) {
        Fragment value = times(absentBeyond(numerator, rounding.limit), rounding.factor);
        if (rounding.divisor == 1)
            return start == 0 ? value : arithmetic(Op::Add, std::move(value), Fragment::constant(start));
        value = arithmetic(Op::Add, std::move(value), Fragment::constant(rounding.bias));
        value = arithmetic(Op::Divide, std::move(value), Fragment::constant(rounding.divisor));
        return arithmetic(Op::Add, std::move(value), Fragment::constant(start - rounding.surplus));
    });
}

i128 ticksAt(Time time, bool countsLeapSeconds)
{
    return i128{Epoch{{}, countsLeapSeconds}.secondsUntil(time)} * kNanosecondsPerSecond + time.nanoseconds;
}

Time timeIn(const Syntax& text)
{
    if (const std::optional<Time> time = parseTime(text.words[0]))
        return *time;
    throw QueryError(Message(UNSPOOL_TEXT("Filter", "Write a time as \"2024-05-17T08:30:00.25Z\", or a part of that.")),
                     text.begin, text.end);
}

} // namespace unspool::query

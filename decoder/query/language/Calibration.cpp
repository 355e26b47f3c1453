#include "decoder/query/language/Calibration.h"

#include "decoder/base/Message.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/language/Comparisons.h"
#include "decoder/query/language/Exact.h"
#include "decoder/schema/Ancestry.h"

#include <algorithm>
#include <cmath>

namespace unspool::query {
namespace {

/// A schema's expressions have no types, so all their values pass as integers.
class Translator {
public:
    Translator(const Plan& plan, const FieldPart& part) : m_plan(plan), m_part(part) {}

    Fragment realSelf() const { return converted(rawValueOf(m_plan, m_part), ValueType::Real); }

    /// A formula may not read the element at all, and yet has no value without it.
    Fragment realValueOf(const Expression& formula) const
    {
        Fragment value = translate(formula);
        value.type = ValueType::Real;
        return selection(isPresent(rawValueOf(m_plan, m_part)), std::move(value), realSelf());
    }

    Fragment translate(const Expression& expression) const
    {
        const std::vector<Expression>& operands = expression.operands;
        if (expression.isConstant())
            return Fragment::constant(i128{expression.value});
        if (expression.op == Op::Self)
            return rawBitsOf(m_plan, m_part);
        if (expression.isLeaf())
            return lastRead(expression);
        if (expression.isRealSelf())
            return untyped(realSelf());
        if (expression.op == Op::Select)
            return selection(truthOf(translate(operands[0])), translate(operands[1]), translate(operands[2]));
        if (expression.op == Op::Pick) {
            Fragment result = translate(operands.back());
            for (std::size_t key = operands.size() - 1; key > 1;) {
                key -= 2;
                const Fragment test = translate(Expression::binary(Op::Equal, operands[0], operands[key]));
                result = selection(test, translate(operands[key + 1]), std::move(result));
            }
            return result;
        }
        Fragment result = translate(operands[0]);
        if (operands.size() == 1)
            return std::move(result.then({.verb = Verb::Unary, .op = expression.op, .low = expression.value}));
        return std::move(result.push(translate(operands[1])).then({.verb = Verb::Binary, .op = expression.op}));
    }

private:
    static Fragment untyped(Fragment fragment)
    {
        fragment.type = ValueType::Integer;
        return fragment;
    }

    bool isWithin(Level inner, Level outer) const
    {
        return inner == outer || (inner != 0 && isWithin(parentOf(m_plan, inner), outer));
    }

    /// What a Variable, WasRead or TextIs says of the variable's last writer before this element.
    Fragment lastRead(const Expression& leaf) const
    {
        const NodeId self = m_part.nodes.front();
        const i64 variable = leaf.operands.empty() ? leaf.value : leaf.operands[0].value;
        Fragment result = Fragment::constant(i128{0});
        for (const FieldPart& writer : writersOf(m_plan.layout->variables[variable])) {
            const u32 run = m_plan.places[writer.nodes.front()].value.run;
            Level shared = writer.level;
            while (!isWithin(m_part.level, shared))
                shared = parentOf(m_plan, shared);
            const bool isLater = writer.nodes.front() > self;
            if (isLater && shared == 0)
                continue;
            const bool isInEachItem = m_plan.runs[run].startsItem || run == m_plan.places[self].value.run;
            if (writer.level != 0 && (isLater || shared != writer.level || !isInEachItem)) {
                throw Error(Message(UNSPOOL_TEXT("Filter", "The calibration of '%1' depends on '%2' in another item of "
                                                           "an array, which queries do not follow. Use its raw value."),
                                    m_part.node->member->name, writer.node->member->name));
            }
            Fragment value = leaf.op == Op::WasRead  ? Fragment::constant(i128{1})
                             : leaf.op == Op::TextIs ? holdsBytes(m_plan, writer, leaf.text)
                                                     : rawBitsOf(m_plan, writer);
            result = selection(isPresent(occurrencesOf(m_plan, writer)), std::move(value), std::move(result));
        }
        return result;
    }

    /// Each by itself, in reading order, and only those that a packet can have together with this element.
    std::vector<FieldPart> writersOf(const Variable& variable) const
    {
        std::vector<FieldPart> writers;
        for (const NodeId id : variable.writers) {
            const bool isApart = m_part.level == 0 && areExclusive(*m_plan.layout, id, m_part.nodes.front());
            for (FieldPart& part : isApart ? std::vector<FieldPart>() : partsOf(m_plan, {id}))
                writers.push_back(std::move(part));
        }
        return writers;
    }

    const Plan& m_plan;
    const FieldPart& m_part;
};

} // namespace

Fragment calibrated(const Plan& plan, const FieldPart& part)
{
    const Calibration& calibration = *part.conversion->calibration();
    const Translator translator(plan, part);
    if (const std::optional<Scaling>& scaling = calibration.scaling()) {
        return translator.realSelf().then(
            {.verb = Verb::Scale, .low = sameBits<i64>(scaling->factor), .high = sameBits<i64>(scaling->summand)},
            ValueType::Real);
    }
    return translator.realValueOf(calibration.formula());
}

Fragment realIn(const Plan& plan, const FieldPart& part, const Expression& piece)
{
    Fragment value = Translator(plan, part).translate(piece);
    value.type = ValueType::Real;
    return value;
}

Fragment integerIn(const Plan& plan, const FieldPart& part, const Expression& toReal)
{
    if (toReal.isRealSelf())
        return rawValueOf(plan, part);
    Fragment value = Translator(plan, part).translate(toReal.operands[0]);
    if (isSigned(sourceOf(toReal)))
        return value;
    return arithmetic(Op::BitAnd, std::move(value), Fragment::constant(i128{~u64{0}}));
}

Fragment comparedWithTime(const Plan& plan, const FieldPart& part, u8 relation, Time time)
{
    const Format& format = part.conversion->format();
    if (part.conversion->keepsNanoseconds()) {
        return compared(ticksOf(exactValueOf(plan, part), *format.epoch).front(), relation,
                        Fragment::constant(ticksAt(time, format.epoch->countsLeapSeconds)));
    }
    const Calibration& calibration = *part.conversion->calibration();
    const std::vector<Calibration::Summand>& summands = calibration.summands();
    const auto orderOfSum = [&](long double sum) {
        const long double seconds = calibration.plusConstant(sum);
        const std::optional<Time> shown = format.timeOf(seconds);
        if (!shown)
            return seconds > 0 ? Above : Below;
        return *shown < time ? Below : *shown == time ? Same : Above;
    };
    const long double factor = summands.empty() ? 0 : summands.back().factor;
    if (!std::isnormal(factor) || !std::isfinite(calibration.plusConstant(0)))
        return comparedAt(calibrated(plan, part), relation, cutBy(ValueType::Real, [&](i128 key) {
                              return orderOfSum(fromOrderedKey(static_cast<u64>(key)) - calibration.plusConstant(0));
                          }));

    // One count is compared as the integer that it is.
    if (const Fragment raw = rawValueOf(plan, part);
        summands.size() == 1 && summands[0].expression->isRealSelf() && raw.type != ValueType::Real) {
        const Cut cut = cutBy(raw.type, [&](i128 count) {
            const u8 order = orderOfSum(static_cast<long double>(count) * factor);
            return factor < 0 ? mirrored(order) : order;
        });
        return comparedAt(raw, factor < 0 ? mirrored(relation) : relation, cut);
    }

    // A double would lose the last digits of a sum of parts. So the wanted time is first taken from the last part, from
    // which the others are offsets, and the sum is small where it matters.
    const auto taken =
        static_cast<double>(std::round((format.epoch->secondsUntil(time) - calibration.plusConstant(0)) / factor));
    const auto times = [](Expression a, long double b) {
        return Expression::binary(Op::RealMultiply, std::move(a), Expression::real(static_cast<double>(b)));
    };
    Expression rest =
        times(Expression::binary(Op::RealSubtract, *summands.back().expression, Expression::real(taken)), factor);
    for (std::size_t i = summands.size() - 1; i-- > 0;)
        rest = Expression::binary(Op::RealAdd, std::move(rest), times(*summands[i].expression, summands[i].factor));
    const Cut cut = cutBy(ValueType::Real,
                          [&](i128 key) { return orderOfSum(taken * factor + fromOrderedKey(static_cast<u64>(key))); });
    return comparedAt(Translator(plan, part).realValueOf(rest), relation, cut);
}

} // namespace unspool::query

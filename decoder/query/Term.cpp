#include "decoder/query/Term.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/Clock.h"
#include "decoder/query/PacketPlaces.h"
#include "decoder/query/StructureRows.h"
#include "decoder/query/TermPrecision.h"
#include "decoder/query/language/Comparisons.h"
#include "decoder/query/language/Compiler.h"
#include "decoder/query/language/EachRow.h"
#include "decoder/query/language/Earlier.h"
#include "decoder/query/language/Fields.h"
#include "decoder/query/language/PacketWords.h"

#include <algorithm>

namespace unspool {
namespace {

using namespace query;

SpecPointer columnOf(const Plan& plan, const Alternatives& values)
{
    const SpecPointer plain = values.size() == 1 ? values[0].column() : nullptr;
    const bool serves = plain && plain->type == values[0].type && plain->source != ColumnSpec::Source::Presence;
    return serves ? plain : derived(plan, Reduction::Each, values);
}

/// Sets the format and the counter that all of a field's numbers have in common.
void describe(Term& term, const Plan& plan, const Compiled& compiled)
{
    std::vector<NodeId> numbers;
    for (const FieldPart& part : partsOf(plan, compiled.nodes)) {
        if (part.isNumber())
            numbers.insert(numbers.end(), part.nodes.begin(), part.nodes.end());
    }
    if (numbers.empty())
        return;
    const auto all = [&](auto holds) {
        return std::all_of(numbers.begin(), numbers.end(), [&](NodeId id) { return holds(plan.conversions->of(id)); });
    };
    const Conversion& first = plan.conversions->of(numbers.front());
    const bool isRaw = compiled.isRaw;
    if (all([&](const Conversion& each) {
            return each.format().unit == first.format().unit && !(isRaw && each.calibration());
        }))
        term.format.unit = first.format().unit;
    if (compiled.isSum)
        return;
    if (!isRaw && all([&](const Conversion& each) { return each.format().epoch == first.format().epoch; }))
        term.format.epoch = first.format().epoch;
    if (!term.isInteger)
        return;

    const bool isUnchanged = isRaw || all([](const Conversion& each) { return !each.calibration(); });
    if (isUnchanged && all([&](const Conversion& each) { return each.labels() == first.labels(); }))
        term.format.labels = first.labels();
    if (first.truthWords() && !isRaw &&
        all([&](const Conversion& each) { return each.truthWords() && *each.truthWords() == *first.truthWords(); }))
        term.format.labels = first.truthWords();

    const u32 bits = bitsOf(plan, numbers.front());
    const auto isLikeFirst = [&](NodeId id) {
        return bitsOf(plan, id) == bits && plan.layout->nodes[id].member->format.type == NumberType::Unsigned;
    };
    if (compiled.isField && isUnchanged && std::all_of(numbers.begin(), numbers.end(), isLikeFirst) &&
        all([](const Conversion& each) { return !each.labels() && !each.truthWords(); }))
        term.counterBits = bits;
}

void describeOwnWord(Term& term, const QuerySource& source, const Syntax& syntax)
{
    if (isOwnWord(syntax, "kind")) {
        term.format.labels = Labels::numbering(source.plan->layout->kinds);
    } else if (isOwnWord(syntax, "@channel")) {
        term.format.labels = channelNames(*source.stream);
    } else if (isOwnWord(syntax, "@time")) {
        term.clock = source.clock;
        term.format.unit = 's';
        term.format.precision = {.decimals = 9};
        if (source.clock->hasDate())
            term.format.epoch.emplace();
    } else if (isCallOf(syntax, "prev") && !isTimeArithmetic(syntax)) {
        describeOwnWord(term, source, syntax.operands[0]);
    } else if ((isCallOf(syntax, "prev") || isCallOf(syntax, "delta")) && isOwnWord(syntax.operands[0], "@time")) {
        term.format.unit = 's';
        if (isCallOf(syntax, "prev") && source.clock->hasDate())
            term.format.epoch.emplace();
    }
}

const Plan* planOfRows(const QuerySource& source)
{
    return (source.each ? source.each->rowPlan() : source.plan).get();
}

template <class Build>
Term build(QuerySource source, const std::string& text, Build fill)
{
    const Syntax syntax = parseFilter(text);
    Term term{text, source.plan};
    term.each = source.each;
    auto columns = std::make_shared<TermColumns>();
    try {
        if (!source.clock && mentionsTime(syntax))
            source.clock = Clock::of(source.plan, source.stream);
        if (source.each)
            source.plan = source.each->rowPlan();
        fill(source, syntax, term, *columns);
    } catch (const QueryError&) {
        throw;
    } catch (const Error& error) {
        throw QueryError(error.message(), syntax.begin, syntax.end);
    }
    term.columns = std::move(columns);
    return term;
}

} // namespace

QuerySource::QuerySource(std::shared_ptr<const Plan> compiled, std::shared_ptr<const Stream> bytes,
                         std::shared_ptr<const Clock> time)
    : plan(std::move(compiled)), stream(std::move(bytes)), clock(std::move(time))
{
}

QuerySource::QuerySource(const StreamIndex& index) : QuerySource(index.plan, index.stream, index.clock) {}

Term inTicks(const Term& term)
{
    Term ticks = term.clock ? term.clock->ticks() : term;
    if (!term.clock || !term.each)
        return ticks;
    QuerySource source(term.each->rowPlan());
    source.each = ticks.each = term.each;
    const auto columns = std::make_shared<TermColumns>();
    columns->series = {forRows(source, ticks.columns->series.front())};
    columns->asReal = forRows(source, ticks.columns->asReal);
    columns->test = link(*source.plan, isPresent(Fragment::load(columns->series.front())));
    ticks.columns = columns;
    return ticks;
}

Term compileFilter(const QuerySource& source, const std::string& text)
{
    const Plan* const plan = planOfRows(source);
    return build(source, text, [&](const QuerySource& timed, const Syntax& syntax, Term& term, TermColumns& columns) {
        const Fragment truth = compileTruth(timed, syntax);
        term.isInteger = true;
        columns.test = link(*plan, truth);
        columns.series = {columnOf(*plan, {truth})};
        columns.asReal = columnOf(*plan, {converted(truth, ValueType::Real)});
    });
}

Term compileTerm(const QuerySource& source, const std::string& text, bool raw)
{
    const Plan* const plan = planOfRows(source);
    return build(source, text, [&](const QuerySource& timed, const Syntax& syntax, Term& term, TermColumns& columns) {
        const Compiled compiled = compileValues(timed, syntax, raw);
        columns.type = commonType(compiled.values);
        columns.isSingle = true;
        for (const Fragment& value : compiled.values) {
            columns.isSingle = columns.isSingle && value.isSingle;
            term.isList = term.isList || value.hasCompany || !value.levels().empty();
        }
        const Alternatives values =
            transformed(compiled.values, [&](const Fragment& value) { return converted(value, columns.type); });
        // Exclusive values of one level share a series, which keeps them in item order.
        std::vector<Alternatives> groups;
        for (const Fragment& value : values) {
            const auto same = std::find_if(groups.begin(), groups.end(), [&](const Alternatives& group) {
                return !value.hasCompany && !group[0].hasCompany && group[0].levels() == value.levels();
            });
            (same != groups.end() ? *same : groups.emplace_back()).push_back(value);
        }
        for (const Alternatives& group : groups)
            columns.series.push_back(columnOf(*plan, group));

        const Fragment first = Fragment::load(columns.series.front());
        if (columns.series.size() == 1)
            columns.asReal = columnOf(*plan, {converted(first, ValueType::Real)});
        if (!term.isList)
            columns.test = link(*plan, compared(first, Below | Same, Fragment::constant(HUGE_VAL)));

        term.isInteger = columns.type != ValueType::Real;
        term.nodes = compiled.nodes;
        describe(term, *plan, compiled);
        term.format.precision = precisionOf(columns.series);
        describeOwnWord(term, timed, syntax);
    });
}

} // namespace unspool

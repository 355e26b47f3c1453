#include "decoder/query/Term.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/language/Comparisons.h"
#include "decoder/query/language/Compiler.h"
#include "decoder/query/language/Fields.h"

#include <algorithm>

namespace unspool {
namespace {

using namespace query;

RecipePointer columnOf(const Plan& plan, const Alternatives& values)
{
    const RecipePointer plain = values.size() == 1 ? values[0].column() : nullptr;
    const bool serves = plain && plain->type == values[0].type && plain->source != Recipe::Source::Presence;
    return serves ? plain : derived(plan, Reduction::Each, values);
}

/// Sets the unit, labels and counter that all of a field's numbers have in common.
void describe(Term& term, const Plan& plan, const Compiled& compiled)
{
    std::vector<FieldPart> parts = partsOf(plan, compiled.nodes);
    std::erase_if(parts, [](const FieldPart& part) { return !part.isNumber(); });
    if (parts.empty())
        return;
    const Meaning& first = parts.front().meaning();
    const auto all = [&](auto holds) {
        return std::all_of(parts.begin(), parts.end(), [&](const FieldPart& part) {
            return std::all_of(part.nodes.begin(), part.nodes.end(), [&](NodeId id) {
                return holds(FieldPart{{id}, &plan.layout->nodes[id]}.meaning(), id);
            });
        });
    };
    const bool isUnchanged = all([&](const Meaning& each, NodeId) { return compiled.isRaw || !each.calibration; });
    if (all([&](const Meaning& each, NodeId) {
            return each.unit == first.unit && !(compiled.isRaw && each.calibration);
        }))
        term.unit = first.unit;
    if (compiled.isSum || !term.isInteger)
        return;
    if (first.enumeration != kNone && isUnchanged &&
        all([&](const Meaning& each, NodeId) { return each.enumeration == first.enumeration; }))
        term.labels = plan.layout->schema->enums[first.enumeration].items;
    if (first.truthWords && !compiled.isRaw &&
        all([&](const Meaning& each, NodeId) { return each.truthWords == first.truthWords; }))
        term.labels = {{{0, 0}, first.truthWords->first}, {{1, 1}, first.truthWords->second}};

    const u32 bits = bitsOf(plan, parts.front().nodes.front());
    if (compiled.isField && isUnchanged && all([&](const Meaning& each, NodeId id) {
            return each.enumeration == kNone && !each.truthWords && bitsOf(plan, id) == bits &&
                   plan.layout->nodes[id].member->format.type == NumberType::Unsigned;
        }))
        term.counterBits = bits;
}

template <class Build>
Term build(const std::shared_ptr<const Plan>& plan, const std::string& text, Build fill)
{
    const Syntax syntax = parseFilter(text);
    Term term{text, plan};
    auto columns = std::make_shared<TermColumns>();
    try {
        fill(syntax, term, *columns);
    } catch (const QueryError&) {
        throw;
    } catch (const Error& error) {
        throw QueryError(error.message(), syntax.begin, syntax.end);
    }
    term.columns = std::move(columns);
    return term;
}

} // namespace

Term compileFilter(const std::shared_ptr<const Plan>& plan, const std::string& text)
{
    return build(plan, text, [&](const Syntax& syntax, Term& term, TermColumns& columns) {
        const Fragment truth = compileTruth(*plan, syntax);
        term.isInteger = true;
        columns.test = link(*plan, truth);
        columns.series = {columnOf(*plan, {truth})};
        columns.asReal = columnOf(*plan, {converted(truth, ValueType::Real)});
    });
}

Term compileTerm(const std::shared_ptr<const Plan>& plan, const std::string& text, bool raw)
{
    return build(plan, text, [&](const Syntax& syntax, Term& term, TermColumns& columns) {
        const Compiled compiled = compileValues(*plan, syntax, raw);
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
        if (syntax.form == Syntax::Form::Word && syntax.words[0] == "kind") {
            for (const std::string& kind : plan->layout->kinds) {
                const auto value = static_cast<i64>(term.labels.size());
                term.labels.push_back({{value, value}, kind});
            }
        }
    });
}

} // namespace unspool

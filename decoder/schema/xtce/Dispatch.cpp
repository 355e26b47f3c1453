#include "decoder/schema/xtce/Dispatch.h"

#include <algorithm>

namespace unspool::xtce {
namespace {

using Alternatives = std::vector<std::vector<Term>>;

constexpr u32 kWidestKey = 62;

const ValueTest* testOf(const std::vector<Term>& terms, const std::string& key)
{
    for (const Term& term : terms) {
        if (term.test && term.test->key == key)
            return &*term.test;
    }
    return nullptr;
}

bool sameValues(const Ranges& a, const Ranges& b)
{
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const ValueRange& x, const ValueRange& y) { return x.first == y.first && x.last == y.last; });
}

/// Takes out the tests that all alternatives share, but leaves each of them one term.
std::vector<Term> takeCommonTerms(Alternatives& alternatives)
{
    std::vector<Term> common;
    for (const Term& candidate : std::vector(alternatives.front())) {
        if (!candidate.test)
            continue;
        const ValueTest& shared = *candidate.test;
        const auto has = [&](const std::vector<Term>& terms) {
            const ValueTest* test = testOf(terms, shared.key);
            return terms.size() > 1 && test != nullptr && sameValues(test->values, shared.values);
        };
        if (!std::all_of(alternatives.begin(), alternatives.end(), has))
            continue;
        common.push_back(candidate);
        for (std::vector<Term>& terms : alternatives)
            std::erase_if(terms, [&](const Term& term) { return term.test && term.test->key == shared.key; });
    }
    return common;
}

/// Where all test the same parameters and nothing else: each one's tests, in the same order.
std::vector<std::vector<const ValueTest*>> tableOf(const Alternatives& alternatives)
{
    std::vector<std::vector<const ValueTest*>> table;
    for (const std::vector<Term>& terms : alternatives) {
        if (terms.empty() || terms.size() != alternatives.front().size())
            return {};
        std::vector<const ValueTest*>& row = table.emplace_back();
        for (const Term& column : alternatives.front()) {
            row.push_back(column.test ? testOf(terms, column.test->key) : nullptr);
            if (row.back() == nullptr)
                return {};
        }
    }
    return table;
}

/// Several parameters side by side make one key. Only the last may be tested for more than a single value.
std::optional<Dispatch> byValues(const Alternatives& alternatives)
{
    const std::vector<std::vector<const ValueTest*>> table = tableOf(alternatives);
    if (table.empty())
        return std::nullopt;
    const std::vector<const ValueTest*>& columns = table.front();
    Dispatch dispatch{{parameterValue(columns[0]->key), columns[0]->name}, {}};
    for (const std::vector<const ValueTest*>& row : table)
        dispatch.cases.push_back(row[0]->values);

    u32 width = columns[0]->unsignedBits;
    for (std::size_t column = 1; column < columns.size(); ++column) {
        const u32 bits = columns[column]->unsignedBits;
        if (width == 0 || bits == 0 || width + bits > kWidestKey)
            return std::nullopt;
        width += bits;
        dispatch.on.expression = Expression::binary(
            Op::BitOr, withConstant(Op::ShiftLeft, dispatch.on.expression, bits), parameterValue(columns[column]->key));
        dispatch.on.source += ", " + columns[column]->name;
        for (std::size_t i = 0; i < table.size(); ++i) {
            Ranges& values = dispatch.cases[i];
            if (values.size() != 1 || values[0].first != values[0].last)
                return std::nullopt;
            const i64 high = values[0].first << bits;
            values = table[i][column]->values;
            for (ValueRange& range : values)
                range = {high | range.first, high | range.last};
        }
    }
    return dispatch;
}

Dispatch byTrying(const Alternatives& alternatives)
{
    Dispatch dispatch;
    std::vector<Choice> choices;
    for (const std::vector<Term>& terms : alternatives) {
        const auto index = static_cast<i64>(choices.size());
        choices.push_back({allOf(terms).expression, Expression::constant(index)});
        dispatch.cases.push_back({{index, index}});
    }
    dispatch.on = {firstMatch(choices, Expression::constant(-1)), "RestrictionCriteria"};
    return dispatch;
}

} // namespace

Dispatch dispatchFor(std::vector<std::vector<Term>> alternatives)
{
    if (alternatives.empty())
        return {constantFormula(0), {}};
    for (std::vector<Term>& terms : alternatives) {
        std::erase_if(terms, [](const Term& term) {
            return term.formula.expression.isConstant() && term.formula.expression.value != 0;
        });
    }
    const Alternatives whole = alternatives;
    const std::vector<Term> common = takeCommonTerms(alternatives);
    const std::optional<Dispatch> direct = byValues(alternatives);
    Dispatch dispatch = direct ? *direct : byTrying(alternatives);
    if (common.empty())
        return dispatch;
    // Where a shared term fails, `on` is -1, which must then be no case's value.
    if (std::any_of(dispatch.cases.begin(), dispatch.cases.end(), [](const Ranges& r) { return contains(r, -1); }))
        return byTrying(whole);
    const Formula guard = allOf(common);
    dispatch.on = {Expression::select(guard.expression, dispatch.on.expression, Expression::constant(-1)),
                   "RestrictionCriteria"};
    return dispatch;
}

void setCases(Member& choice, std::vector<std::vector<Term>> alternatives, std::span<const std::size_t> cases)
{
    Dispatch dispatch = dispatchFor(std::move(alternatives));
    for (std::size_t i = 0; i < cases.size(); ++i) {
        std::vector<ValueRange>& values = choice.cases[cases[i]].values;
        values.insert(values.end(), dispatch.cases[i].begin(), dispatch.cases[i].end());
    }
    choice.on = std::move(dispatch.on);
}

} // namespace unspool::xtce

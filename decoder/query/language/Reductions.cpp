#include "decoder/query/language/Reductions.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/language/Fields.h"

#include <algorithm>
#include <set>
#include <utility>

namespace unspool::query {
namespace {

/// Whether a choice between two values can be one fragment. Apart, they would span the same arrays and be of one type.
bool canShareFragment(const Fragment& test, const Fragment& yes, const Fragment& no)
{
    const bool addsNothing = yes.levels().empty() && yes.choices.empty() && !yes.hasCompany && !yes.isTruth;
    return yes.levels() == no.levels() || (addsNothing && yes.type == no.type && test.levels() == no.levels());
}

} // namespace

Alternatives truthsOf(const Alternatives& values)
{
    return transformed(values, truthOf);
}

Alternatives mergedByLevels(Alternatives truths)
{
    std::map<std::vector<Level>, Fragment> merged;
    for (Fragment& truth : truths) {
        const auto entry = merged.find(truth.levels());
        if (entry == merged.end()) {
            merged.emplace(truth.levels(), std::move(truth));
            continue;
        }
        entry->second = joined(Verb::Either, std::move(entry->second), truth);
        entry->second.choices.clear();
    }
    Alternatives all;
    for (auto& [levels, truth] : merged)
        all.push_back(std::move(truth));
    return all;
}

Alternatives choiceBetween(const Plan& plan, const Alternatives& tests, const Alternatives& yes, Alternatives no)
{
    Alternatives all;
    const auto add = [&](const Fragment& test, const Alternatives& ifYes, Alternatives ifNo) {
        const auto select = [&](Fragment n, const Fragment& y) { return selection(test, y, std::move(n)); };
        for (Fragment& each : combinations(*plan.layout, std::move(ifNo), ifYes, select))
            all.push_back(std::move(each));
    };
    const Alternatives nothing{neverPresent(plan)};
    for (const Fragment& test : tests) {
        // Apart, the branch not taken neither repeats the other's values nor, if empty, hides them.
        const bool areApart = yes.size() != 1 || no.size() != 1 || !canShareFragment(test, yes[0], no[0]);
        if (areApart)
            add(test, yes, nothing);
        add(test, areApart ? nothing : yes, &test == &tests.back() ? std::exchange(no, {}) : no);
    }
    return all;
}

Fragment anyOf(const Plan& plan, const Alternatives& truths)
{
    const Alternatives merged = mergedByLevels(truths);
    Fragment any = merged.front();
    if (!merged.back().levels().empty())
        any = truthOf(Fragment::load(derived(plan, Reduction::Max, merged)));
    any.choices.clear();
    any.hasCompany = false;
    return any;
}

Fragment totalOf(const Plan& plan, const Alternatives& counts)
{
    return Fragment::load(derived(plan, Reduction::Sum, counts)).then({Verb::ZeroIfAbsent});
}

Fragment sumOf(const Plan& plan, const Alternatives& values)
{
    const ValueType type = std::max(commonType(values), ValueType::Wide);
    Alternatives parts = transformed(values, [&](const Fragment& value) { return converted(value, type); });
    std::set<Level> arrays;
    for (const Fragment& value : values) {
        for (const Level innermost : value.levels()) {
            for (Level level = innermost; level != 0; level = parentOf(plan, level))
                arrays.insert(level);
        }
    }
    for (const Level level : arrays)
        parts.push_back(arrayOf(plan, level));
    return Fragment::load(derived(plan, Reduction::Sum, parts));
}

Fragment extremeOf(const Plan& plan, Reduction minOrMax, const Alternatives& values)
{
    Fragment extreme = Fragment::load(derived(plan, minOrMax, values));
    extreme.isSingle = std::all_of(values.begin(), values.end(), [](const Fragment& each) { return each.isSingle; });
    return extreme;
}

} // namespace unspool::query

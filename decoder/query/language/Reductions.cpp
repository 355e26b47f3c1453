#include "decoder/query/language/Reductions.h"

#include "decoder/query/language/Fields.h"

#include <algorithm>
#include <set>

namespace unspool::query {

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

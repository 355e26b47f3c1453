#include "decoder/schema/xtce/IndirectEntry.h"

#include "decoder/schema/xtce/Comparison.h"
#include "decoder/schema/xtce/Dispatch.h"
#include "decoder/schema/xtce/Entries.h"

namespace unspool::xtce {
namespace {

/// What an entry may call a parameter.
std::vector<std::string> namesOf(const Catalog& catalog, const Element& parameter, const Element& entry)
{
    std::vector<std::string> names;
    const std::optional<std::string_view> space = entry.attribute("aliasNameSpace");
    if (!space) {
        names.push_back(catalog.qualifiedName(parameter));
        if (catalog.find(Catalog::Kind::Parameter, entry, parameter.name()).element == &parameter)
            names.emplace_back(parameter.name());
    } else if (const Element* aliases = parameter.child("AliasSet")) {
        for (const Element& alias : aliases->children) {
            if (alias.attribute("nameSpace") == space && alias.attribute("alias"))
                names.emplace_back(alias.requiredAttribute("alias"));
        }
    }
    return names;
}

/// Nothing where the operand never spells that name, as a number never spells a word.
std::optional<Term> spelling(Lowering& lowering, const Element& entry, const Operand& operand, const std::string& name)
{
    try {
        Term term = equalityOf(lowering, entry, operand, name);
        const Expression& test = term.formula.expression;
        return test.isConstant() && test.value == 0 ? std::nullopt : std::optional(std::move(term));
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

LoweredMember valueOrBlock(Lowering& lowering, const Element& parameter, FixedBits position)
{
    const Scope::Mark mark = lowering.scope.mark();
    try {
        LoweredMember lowered = lowerValue(lowering, lowering.parameterOf(parameter), position);
        lowering.scope.weaken(mark);
        return lowered;
    } catch (const Refusal& refusal) {
        lowering.scope.restore(mark);
        reportRefusal(lowering, refusal);
        return {stumblingBlock(parameter.name(), refusal), std::nullopt};
    }
}

} // namespace

LoweredMember indirectValue(Lowering& lowering, const Element& entry, FixedBits position)
{
    const Operand operand = operandOf(lowering, entry.requiredChild("ParameterInstance"), {});
    const std::string_view name = operand.parameter.element->name();
    const auto afford = [&](std::size_t amount) {
        if (!lowering.canAfford(amount))
            throw Refusal(entry,
                          Message(UNSPOOL_TEXT("Xtce", "The indirect entries choose among too many parameters.")));
        lowering.spend(entry, amount);
    };

    Member choice;
    choice.role = Member::Role::Switch;
    choice.name = entry.tag;
    choice.location = entry.location;
    choice.inlined = true;
    choice.setsKind = false;
    FixedBits bits;
    std::vector<std::vector<Term>> alternatives;
    std::vector<std::size_t> caseOfAlternative;
    for (const Element* parameter : lowering.catalog.parameters()) {
        afford(1);
        const std::size_t before = alternatives.size();
        for (const std::string& alias : namesOf(lowering.catalog, *parameter, entry)) {
            if (std::optional<Term> term = spelling(lowering, entry, operand, alias)) {
                afford(nodeCount(term->formula.expression));
                alternatives.push_back({std::move(*term)});
                caseOfAlternative.push_back(choice.cases.size());
            }
        }
        if (alternatives.size() == before)
            continue;
        const LoweredMember lowered = valueOrBlock(lowering, *parameter, position);
        bits = choice.cases.empty() || bits == lowered.bits ? lowered.bits : std::nullopt;
        choice.cases.push_back(
            {{}, false, unlistedGroupOf(lowering, lowered.member, {lowered.member}).type, parameter->location});
    }
    if (choice.cases.empty())
        throw Refusal(entry,
                      Message(UNSPOOL_TEXT("Xtce", "No value of '%1' is the name or alias of a parameter."), name));
    setCases(choice, std::move(alternatives), caseOfAlternative);
    choice.on->source = name;
    return {unlistedGroupOf(lowering, choice, {choice}), bits};
}

} // namespace unspool::xtce

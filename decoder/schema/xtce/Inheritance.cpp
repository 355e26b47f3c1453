#include "decoder/schema/xtce/Inheritance.h"

#include "decoder/schema/xtce/Dispatch.h"
#include "decoder/schema/xtce/Trailer.h"

#include <algorithm>
#include <tuple>
#include <unordered_set>

namespace unspool::xtce {
namespace {

constexpr i64 kApidStart = 5;
constexpr i64 kApidEnd = 16;
constexpr i64 kApidMask = 0x7FF;

struct Child {
    const Element* container;
    Criteria criteria;

    /// Criteria that are fully understood come first, and no criteria last.
    int rank() const { return !criteria.refusals.empty() ? 1 : criteria.terms.empty() ? 2 : 0; }
};

/// An APID is known by its place in the packet, whatever it is called.
void noteApids(const ValueTest& test, Schema& schema)
{
    if (!test.position)
        return;
    const i64 end = *test.position + test.unsignedBits;
    if (*test.position > kApidStart || end < kApidEnd)
        return;
    for (const ValueRange& range : test.values) {
        const i64 apid = range.first >> (end - kApidEnd) & kApidMask;
        if (*test.position == kApidStart && end == kApidEnd)
            schema.namedApids.push_back(range);
        else if (range.first == range.last)
            schema.namedApids.push_back({apid, apid});
    }
}

std::vector<Child> childrenOf(Lowering& lowering, const Element& container)
{
    std::vector<Child> children;
    const auto derived = lowering.derived.find(&container);
    if (derived == lowering.derived.end())
        return children;
    for (const Element* child : derived->second) {
        lowering.used.insert(child);
        const Element* restriction = child->requiredChild("BaseContainer").child("RestrictionCriteria");
        children.push_back({child, restriction != nullptr ? criteriaOf(lowering, *restriction) : Criteria()});
        for (const Term& term : children.back().criteria.terms) {
            if (term.test)
                noteApids(*term.test, lowering.schema);
        }
    }
    std::stable_sort(children.begin(), children.end(),
                     [](const Child& a, const Child& b) { return a.rank() < b.rank(); });
    while (children.size() > 1 && children[children.size() - 2].rank() == 2) {
        const Element& unreachable = *children.back().container;
        lowering.warn(
            unreachable.location,
            Message(UNSPOOL_TEXT("Xtce", "'%1' is never read: an earlier container without criteria always matches."),
                    unreachable.name()));
        children.pop_back();
    }
    return children;
}

Case caseFor(Lowering& lowering, const ContainerNames& names, const Child& child, const EntryPosition& cursor)
{
    const Element& container = *child.container;
    const Scope::Mark mark = lowering.scope.mark();
    const bool wasBroken = lowering.pathIsBroken;
    Structure structure{names(container), descriptionOf(container), container.location, {}};
    for (const Refusal& refusal : child.criteria.refusals) {
        reportRefusal(lowering, refusal);
        structure.members = {stumblingBlock("RestrictionCriteria", refusal)};
    }
    if (structure.members.empty())
        structure = lowerFamily(lowering, names, container, cursor);
    lowering.scope.restore(mark);
    lowering.pathIsBroken = wasBroken;
    return {{}, child.rank() == 2, lowering.structureOf(std::move(structure)).type, container.location};
}

Member switchAmong(Lowering& lowering, const ContainerNames& names, const Element& container,
                   const std::vector<Child>& children, const EntryPosition& cursor)
{
    Member choice;
    choice.role = Member::Role::Switch;
    choice.name = container.name();
    choice.location = container.location;
    choice.inlined = true;
    std::vector<std::vector<Term>> alternatives;
    for (const Child& child : children) {
        choice.cases.push_back(caseFor(lowering, names, child, cursor));
        if (!choice.cases.back().isDefault)
            alternatives.push_back(child.criteria.terms);
    }
    Dispatch dispatch = dispatchFor(std::move(alternatives));
    for (std::size_t i = 0; i < dispatch.cases.size(); ++i)
        choice.cases[i].values = std::move(dispatch.cases[i]);
    choice.on = std::move(dispatch.on);
    if (!container.flag("abstract", false) && dispatch.cases.size() == children.size())
        choice.cases.push_back({{}, true, {}, container.location});
    return choice;
}

void findIncluded(const Lowering& lowering, const Element& container, std::unordered_set<const Element*>& included)
{
    for (const Element& entry : entriesOf(container)) {
        if (entry.tag != "ContainerRefEntry")
            continue;
        try {
            included.insert(
                lowering.catalog.resolve(Catalog::Kind::Container, entry, entry.requiredAttribute("containerRef"))
                    .element);
        } catch (const Refusal&) {
            continue; // Reported if the entry is ever lowered.
        }
    }
}

} // namespace

std::vector<const Element*> findRoots(Lowering& lowering, bool chosen)
{
    std::vector<const Element*> roots;
    std::unordered_map<const Element*, u32> descendants;
    std::unordered_set<const Element*> included;
    for (const Element* container : lowering.catalog.containers()) {
        findIncluded(lowering, *container, included);
        try {
            const std::vector<const Element*> lineage = lineageOf(lowering, *container);
            ++descendants[lineage.front()];
            (lineage.size() == 1 ? roots : lowering.derived[lineage[lineage.size() - 2]]).push_back(container);
        } catch (const Refusal& refusal) {
            lowering.warn(refusal.location,
                          Message(UNSPOOL_TEXT("Xtce", "%1 '%2' is never read."), refusal.message, container->name()));
        }
    }
    const auto claim = [&](const Element* root) {
        return std::tuple(descendants[root], !included.contains(root), root->location.file == 0);
    };
    std::stable_sort(roots.begin(), roots.end(),
                     [&](const Element* a, const Element* b) { return claim(a) > claim(b); });
    if (!chosen && roots.size() > 1 && claim(roots[0]) == claim(roots[1])) {
        lowering.warn(
            roots[0]->location,
            Message(UNSPOOL_TEXT("Xtce", "'%1' is taken as the root container, but it could as well be '%2' (--root)."),
                    roots[0]->name(), roots[1]->name()));
    }
    return roots;
}

ContainerNames::ContainerNames(const Catalog& catalog) : m_catalog(catalog)
{
    for (const Element* container : catalog.containers())
        ++m_uses[container->name()];
}

std::string ContainerNames::operator()(const Element& container) const
{
    return m_uses.at(container.name()) == 1 ? std::string(container.name()) : m_catalog.qualifiedName(container);
}

Structure lowerFamily(Lowering& lowering, const ContainerNames& names, const Element& container, EntryPosition cursor)
{
    const Lowering::Nesting nesting(lowering, container);
    Structure structure{names(container), descriptionOf(container), container.location, {}};
    const std::span<const Element> entries = entriesOf(container);
    const std::size_t trailer = lowering.derived.contains(&container) ? trailerStart(entries) : entries.size();
    lowering.used.insert(&container);
    lowerEncoding(lowering, container, structure.members);
    lowerEntries(lowering, entries.first(trailer), cursor, structure.members);
    const bool readsAhead = isReferredTo(lowering, entries.subspan(trailer));
    if (readsAhead)
        structure.members.push_back(trailerReadAhead(lowering, container, entries.subspan(trailer), cursor));

    const bool isAbstract = container.flag("abstract", false);
    const bool endsOnByte = cursor.position && cursor.furthest && *cursor.furthest % 8 == 0;
    lowering.endsInsideBytes = lowering.endsInsideBytes || (!isAbstract && !endsOnByte);
    const std::vector<Child> children = childrenOf(lowering, container);
    if (isAbstract || !children.empty())
        structure.members.push_back(switchAmong(lowering, names, container, children, cursor));
    else
        ++(lowering.pathIsBroken ? lowering.brokenKinds : lowering.wholeKinds);

    cursor.moveTo(std::nullopt);
    if (!readsAhead)
        lowerEntries(lowering, entries.subspan(trailer), cursor, structure.members);
    return structure;
}

} // namespace unspool::xtce

#include "decoder/schema/xtce/Inheritance.h"

#include "decoder/schema/xtce/ContainerSize.h"
#include "decoder/schema/xtce/Dispatch.h"
#include "decoder/schema/xtce/ErrorDetection.h"
#include "decoder/schema/xtce/RootChoice.h"
#include "decoder/schema/xtce/Trailer.h"

#include <algorithm>
#include <array>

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

/// The APIDs that a test allows, if it names any. An APID is known by its place in the packet, whatever it is called.
std::optional<Ranges> apidsOf(const Term& term)
{
    if (!term.test || !term.test->position)
        return std::nullopt;
    const i64 start = *term.test->position;
    const i64 end = start + term.test->unsignedBits;
    if (start > kApidStart || end < kApidEnd)
        return std::nullopt;
    if (start == kApidStart && end == kApidEnd)
        return term.test->values;
    Ranges apids;
    for (const ValueRange& range : term.test->values) {
        const i64 apid = range.first >> (end - kApidEnd) & kApidMask;
        if (range.first == range.last)
            apids.push_back({apid, apid});
    }
    return apids.empty() ? std::nullopt : std::optional(united(std::move(apids)));
}

/// Tells the framer the length of a concrete container, where the schema alone fixes it.
void noteFixedKind(const Family& family, const EntryPosition& cursor)
{
    FixedBits bits = family.hasTrailer ? std::nullopt : cursor.furthest;
    if (cursor.size != nullptr) {
        const FixedBits size = fixedSizeOf(cursor);
        bits = size && (bits || cursor.ownsSize) ? FixedBits(std::max(*size, bits.value_or(0))) : std::nullopt;
    }
    if (bits && *bits < i64{kNone} && !(family.apids && family.apids->empty()))
        family.lowering.schema.fixedKinds.push_back(
            {family.apids.value_or(Ranges()), static_cast<u32>((*bits + 7) / 8)});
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

Case caseFor(Family family, const Child& child, const EntryPosition& cursor)
{
    Lowering& lowering = family.lowering;
    const Element& container = *child.container;
    const Scope::Mark mark = lowering.scope.mark();
    const bool wasBroken = lowering.pathIsBroken;
    Structure structure{family.names(container), descriptionOf(container), container.location, {}};
    for (const Refusal& refusal : child.criteria.refusals) {
        reportRefusal(lowering, refusal);
        structure.members = {stumblingBlock("RestrictionCriteria", refusal)};
    }
    for (const Term& term : child.criteria.terms) {
        if (const std::optional<Ranges> apids = apidsOf(term)) {
            lowering.schema.namedApids.insert(lowering.schema.namedApids.end(), apids->begin(), apids->end());
            family.apids = family.apids ? intersected(*family.apids, *apids) : *apids;
        }
    }
    if (family.choice != nullptr)
        family.choice->enter(container, child.criteria);
    if (structure.members.empty())
        structure = lowerFamily(family, container, cursor);
    else if (family.choice != nullptr)
        family.choice->accept(cursor.leastBits);
    if (family.choice != nullptr)
        family.choice->leave();
    lowering.scope.restore(mark);
    lowering.pathIsBroken = wasBroken;
    return {{}, child.rank() == 2, lowering.structureOf(std::move(structure)).type, container.location};
}

Member switchAmong(const Family& family, const Element& container, const std::vector<Child>& children,
                   const EntryPosition& cursor)
{
    Member choice;
    choice.role = Member::Role::Switch;
    choice.name = container.name();
    choice.location = container.location;
    choice.inlined = true;
    std::vector<std::vector<Term>> alternatives;
    for (const Child& child : children) {
        choice.cases.push_back(caseFor(family, child, cursor));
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

/// Pads a container to its size in the packets that none of its children takes.
void padWhereNoChildMatches(Lowering& lowering, const Member& choice, EntryPosition cursor,
                            std::vector<Member>& members)
{
    if (cursor.size == nullptr || !choice.on || choice.cases.empty() || choice.cases.back().type.structure != kNone)
        return;
    Ranges taken;
    for (const Case& child : choice.cases)
        taken.insert(taken.end(), child.values.begin(), child.values.end());
    const Formula isLast{Expression::unary(Op::Not, isIn(choice.on->expression, united(taken)))};
    lowering.spend(*cursor.size, nodeCount(isLast.expression));
    const std::size_t first = members.size();
    padToSize(lowering, cursor, members);
    for (std::size_t i = first; i < members.size(); ++i)
        members[i].condition = isLast;
}

} // namespace

ContainerNames::ContainerNames(const Catalog& catalog) : m_catalog(catalog)
{
    for (const Element* container : catalog.containers())
        ++m_uses[container->name()];
}

std::string ContainerNames::operator()(const Element& container) const
{
    return m_uses.at(container.name()) == 1 ? std::string(container.name()) : m_catalog.qualifiedName(container);
}

Structure lowerFamily(Family family, const Element& container, EntryPosition cursor)
{
    Lowering& lowering = family.lowering;
    const Lowering::Nesting nesting(lowering, container);
    takeSize(container, cursor);
    const CheckedContainer checked(lowering, {&container, true, cursor.start, endOf(lowering, cursor)},
                                   std::array{&container});
    Structure structure{family.names(container), descriptionOf(container), container.location, {}};
    const std::span<const Element> entries = entriesOf(container);
    const std::size_t trailer = lowering.derived.contains(&container) ? trailerStart(entries) : entries.size();
    lowering.used.insert(&container);
    lowerEncoding(lowering, container, structure.members);
    lowerEntries(lowering, entries.first(trailer), cursor, structure.members);
    const bool readsAhead = isReferredTo(lowering, entries.subspan(trailer));
    if (readsAhead)
        structure.members.push_back(trailerReadAhead(lowering, container, entries.subspan(trailer), cursor));

    const bool isAbstract = container.flag("abstract", false);
    const bool endsOnByte = cursor.position && cursor.furthest && *cursor.furthest % 8 == 0 && cursor.size == nullptr;
    lowering.endsInsideBytes = lowering.endsInsideBytes || (!isAbstract && !endsOnByte);
    family.hasTrailer = family.hasTrailer || trailer != entries.size();
    if (!isAbstract)
        noteFixedKind(family, cursor);
    if (!isAbstract && family.choice != nullptr)
        family.choice->accept(cursor.leastBits);
    const std::vector<Child> children = childrenOf(lowering, container);
    if (isAbstract || !children.empty()) {
        Member choice = switchAmong(family, container, children, cursor);
        padWhereNoChildMatches(lowering, choice, cursor, structure.members);
        structure.members.push_back(std::move(choice));
    } else {
        padToSize(lowering, cursor, structure.members);
        ++(lowering.pathIsBroken ? lowering.brokenKinds : lowering.wholeKinds);
    }

    cursor.moveTo(std::nullopt);
    if (!readsAhead)
        lowerEntries(lowering, entries.subspan(trailer), cursor, structure.members);
    checked.reportUnplacedChecks();
    return structure;
}

} // namespace unspool::xtce

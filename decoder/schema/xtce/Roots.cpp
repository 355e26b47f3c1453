#include "decoder/schema/xtce/Roots.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/xtce/Framing.h"
#include "decoder/schema/xtce/Inheritance.h"
#include "decoder/schema/xtce/RootChoice.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace unspool::xtce {
namespace {

/// A container without a base.
struct Root {
    const Element* container = nullptr;
    u32 descendants = 0;
    bool isIncluded = false;
    bool hasCriteria = false; ///< In one of its descendants.

    auto claim() const { return std::tuple(descendants, !isIncluded, container->location.file == 0); }
};

/// Fills Lowering::derived. Gives the likeliest root first.
std::vector<Root> findRoots(Lowering& lowering)
{
    const Catalog& catalog = lowering.catalog;
    std::unordered_map<const Element*, Root> found;
    std::vector<const Element*> order;
    for (const Element* container : catalog.containers()) {
        for (const Element& entry : entriesOf(*container)) {
            if (entry.tag == "ContainerRefEntry")
                found[catalog.targetOf(Catalog::Kind::Container, entry)].isIncluded = true;
        }
        try {
            const std::vector<const Element*> lineage = lineageOf(lowering, *container);
            const Element* base = container->child("BaseContainer");
            Root& root = found[lineage.front()];
            root.container = lineage.front();
            root.hasCriteria = root.hasCriteria || (base != nullptr && base->child("RestrictionCriteria") != nullptr);
            ++root.descendants;
            (base == nullptr ? order : lowering.derived[lineage[lineage.size() - 2]]).push_back(container);
        } catch (const Refusal& refusal) {
            lowering.warn(refusal.location,
                          Message(UNSPOOL_TEXT("Xtce", "%1 '%2' is never read."), refusal.message, container->name()));
        }
    }
    std::vector<Root> roots;
    roots.reserve(order.size());
    for (const Element* container : order)
        roots.push_back(found[container]);
    std::stable_sort(roots.begin(), roots.end(), [](const Root& a, const Root& b) { return a.claim() > b.claim(); });
    return roots;
}

/// The width of the number that a container starts with, or 0 where it starts with anything else.
u32 firstWidth(Lowering& lowering, const Element& container)
{
    try {
        const Lowering::Nesting nesting(lowering, container);
        const std::span<const Element> entries = entriesOf(container);
        if (entries.empty())
            return 0;
        if (const Element* included = lowering.catalog.targetOf(Catalog::Kind::Container, entries.front()))
            return firstWidth(lowering, *lineageOf(lowering, *included).front());
        Parameter parameter = lowering.parameterNamed(entries.front());
        for (u32 depth = 0; depth < kMostNesting; ++depth) {
            const Element* members = parameter.type->definition.child("MemberList");
            if (members == nullptr || members->children.empty())
                break;
            parameter = lowering.memberOf(parameter, members->children.front());
        }
        return parameter.type->bits;
    } catch (const Refusal&) {
        return 0; // Reported if the container is ever lowered.
    }
}

/// The likeliest root, and the others that have kinds of packets under them. What is included is only part of a
/// packet, and further files are there to be referred to. A space packet starts with a primary header, which tells it
/// from a family of memory tables, say: with the version, or as the likeliest root does.
std::vector<const Element*> automaticRoots(Lowering& lowering, const std::vector<Root>& roots, bool areSpacePackets)
{
    constexpr u32 kVersionBits = 3;
    const auto startsLikePacket = [&](const Element& container) {
        const u32 width = firstWidth(lowering, container);
        return width == kVersionBits || width == firstWidth(lowering, *roots.front().container);
    };
    std::vector<const Element*> taken;
    for (const Root& root : roots) {
        const bool isInMainFile = root.container->location.file == 0 || roots.front().container->location.file != 0;
        if (taken.empty() || (root.hasCriteria && !root.isIncluded && isInMainFile &&
                              (!areSpacePackets || startsLikePacket(*root.container))))
            taken.push_back(root.container);
    }
    return taken;
}

void warnOfTie(Lowering& lowering, const std::vector<Root>& roots, const std::vector<const Element*>& taken)
{
    const std::unordered_set<const Element*> isTaken(taken.begin(), taken.end());
    const auto rival =
        std::find_if(roots.begin(), roots.end(), [&](const Root& root) { return !isTaken.contains(root.container); });
    if (rival == roots.end() || rival->claim() != roots.front().claim())
        return;
    lowering.warn(
        taken.front()->location,
        Message(UNSPOOL_TEXT("Xtce", "'%1' is taken as the root container, but it could as well be '%2' (--root)."),
                taken.front()->name(), rival->container->name()));
}

const Element& containerNamed(const Catalog& catalog, const std::string& name)
{
    const Element* found = nullptr;
    for (const Element* container : catalog.containers()) {
        if (!catalog.qualifiedName(*container).ends_with(name.starts_with('/') ? name : '/' + name))
            continue;
        if (catalog.qualifiedName(*container) == name)
            return *container;
        if (found != nullptr && !name.starts_with('/')) {
            throw SchemaError({}, Message(UNSPOOL_TEXT("Xtce", "The root container '%1' could be '%2' or '%3'."), name,
                                          catalog.qualifiedName(*found), catalog.qualifiedName(*container)));
        }
        found = container;
    }
    if (found == nullptr || name.starts_with('/'))
        throw SchemaError({}, Message(UNSPOOL_TEXT("Xtce", "There is no container '%1' to be the root."), name));
    return *found;
}

/// The topmost bases of the chosen roots. One that has a base still starts with what it inherits, and keeps its
/// criteria. Only the siblings that were not chosen go.
std::vector<const Element*> chosenRoots(Lowering& lowering, const std::vector<std::string>& names)
{
    std::vector<std::vector<const Element*>> lineages;
    std::unordered_set<const Element*> chosen;
    std::unordered_set<const Element*> onTheWay;
    std::vector<const Element*> tops;
    for (const std::string& name : names) {
        const auto& lineage = lineages.emplace_back(lineageOf(lowering, containerNamed(lowering.catalog, name)));
        if (!onTheWay.contains(lineage.front()))
            tops.push_back(lineage.front());
        chosen.insert(lineage.back());
        onTheWay.insert(lineage.begin(), lineage.end());
    }
    for (const std::vector<const Element*>& lineage : lineages) {
        for (auto base = lineage.begin(); !chosen.contains(*base); ++base)
            std::erase_if(lowering.derived[*base], [&](const Element* child) { return !onTheWay.contains(child); });
    }
    return tops;
}

} // namespace

Structure lowerRoots(Lowering& lowering, const XtceOptions& options, OptionOffer& offer)
{
    lowering.prefixBytes = options.prefix;
    const ContainerNames names(lowering.catalog);
    const std::vector<Root> candidates = findRoots(lowering);
    std::vector<const Element*> roots =
        automaticRoots(lowering, candidates, options.framing == XtceOptions::Framing::Ccsds);
    for (const Root& root : candidates)
        offer.candidates.push_back(names(*root.container));
    for (const Element* root : roots)
        offer.automatic.push_back(names(*root));
    if (options.roots.empty())
        warnOfTie(lowering, candidates, roots);
    else
        roots = chosenRoots(lowering, options.roots);

    if (roots.empty()) {
        lowering.warn({}, Message(UNSPOOL_TEXT("Xtce", "No container can be the root, so packets have no fields.")));
        return {"Packet", {}, {}, {}};
    }
    if (roots.size() == 1)
        return lowerFamily({lowering, names, nullptr}, *roots.front(), rootCursor(options));
    RootChoice choice(lowering, options);
    std::vector<Structure> structures;
    for (const Element* root : roots) {
        const Scope::Mark mark = lowering.scope.mark();
        choice.beginRoot(structures.empty() || !options.roots.empty());
        structures.push_back(lowerFamily({lowering, names, &choice}, *root, rootCursor(options)));
        lowering.scope.restore(mark);
        lowering.pathIsBroken = false;
    }
    return choice.choose(std::move(structures));
}

} // namespace unspool::xtce

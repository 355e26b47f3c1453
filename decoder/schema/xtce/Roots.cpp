#include "decoder/schema/xtce/Roots.h"

#include "decoder/schema/xtce/Framing.h"
#include "decoder/schema/xtce/Inheritance.h"

namespace unspool::xtce {
namespace {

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

/// A chosen root that has a base still starts with what it inherits, and keeps its criteria. Only its siblings go.
const Element& topmostBase(Lowering& lowering, const Element& root)
{
    const std::vector<const Element*> lineage = lineageOf(lowering, root);
    for (std::size_t i = 1; i < lineage.size(); ++i)
        lowering.derived[lineage[i - 1]] = {lineage[i]};
    return *lineage.front();
}

} // namespace

Structure lowerRoots(Lowering& lowering, const XtceOptions& options, OptionOffer& offer)
{
    const ContainerNames names(lowering.catalog);
    const std::vector<const Element*> roots = findRoots(lowering, !options.roots.empty());
    for (const Element* root : roots)
        offer.candidates.push_back(names(*root));
    if (!roots.empty())
        offer.automatic = {offer.candidates.front()};
    if (options.roots.empty() && roots.empty()) {
        lowering.warn({}, Message(UNSPOOL_TEXT("Xtce", "No container can be the root, so packets have no fields.")));
        return {"Packet", {}, {}, {}};
    }
    const Element& root = options.roots.empty()
                              ? *roots.front()
                              : topmostBase(lowering, containerNamed(lowering.catalog, options.roots.back()));
    return lowerFamily(lowering, names, root, rootCursor(options));
}

} // namespace unspool::xtce

#include "decoder/schema/xtce/Trailer.h"

#include "decoder/schema/xtce/Literals.h"

namespace unspool::xtce {
namespace {

void findOperands(const Catalog& catalog, const Element& element, std::unordered_set<const Element*>& parameters)
{
    if (element.tag == "Comparison" || element.tag == "OffsetFrom" || element.tag.starts_with("ParameterInstance")) {
        if (const Element* parameter = catalog.targetOf(Catalog::Kind::Parameter, element))
            parameters.insert(parameter);
    }
    for (const Element& child : element.children)
        findOperands(catalog, child, parameters);
}

/// Whether some entries read one of these parameters, themselves or through the containers that they name.
bool readsAny(const Catalog& catalog, std::span<const Element> entries,
              const std::unordered_set<const Element*>& parameters)
{
    std::unordered_set<const Element*> seen;
    for (std::vector<std::span<const Element>> lists{entries}; !lists.empty();) {
        const std::span<const Element> list = lists.back();
        lists.pop_back();
        for (const Element& entry : list) {
            if (parameters.contains(catalog.targetOf(Catalog::Kind::Parameter, entry)))
                return true;
            const Element* included = catalog.targetOf(Catalog::Kind::Container, entry);
            if (included == nullptr || !seen.insert(included).second)
                continue;
            lists.push_back(entriesOf(*included));
            // A base is named as an included container is.
            if (const Element* base = included->child("BaseContainer"))
                lists.emplace_back(base, 1);
        }
    }
    return false;
}

} // namespace

bool readsOperandOf(const Catalog& catalog, const Element& entry, const Element& user)
{
    std::unordered_set<const Element*> operands;
    findOperands(catalog, user, operands);
    return !operands.empty() && readsAny(catalog, {&entry, 1}, operands);
}

std::size_t trailerStart(std::span<const Element> entries)
{
    std::size_t start = entries.size();
    for (std::size_t i = entries.size(); i > 0; --i) {
        const Element* location = entries[i - 1].child("LocationInContainerInBits");
        const std::string word =
            location != nullptr ? keyword(location->attribute("referenceLocation").value_or("")) : "";
        if (word == "containerstart")
            break;
        if (word == "containerend")
            start = i - 1;
    }
    return start;
}

bool isReferredTo(Lowering& lowering, std::span<const Element> entries)
{
    if (entries.empty())
        return false;
    const Catalog& catalog = lowering.catalog;
    if (!lowering.operands) {
        lowering.operands.emplace();
        for (const Element& document : catalog.documents())
            findOperands(catalog, document, *lowering.operands);
    }
    return readsAny(catalog, entries, *lowering.operands);
}

Member trailerReadAhead(Lowering& lowering, const Element& container, std::span<const Element> trailer,
                        EntryPosition& cursor)
{
    Structure structure{std::string(container.name()), {}, trailer.front().location, {}};
    const FixedBits position = cursor.position;
    cursor.moveTo(std::nullopt);
    lowerEntries(lowering, trailer, cursor, structure.members);
    structure.members.push_back(seekOf(Member::Origin::StructureStart, constantFormula(0), structure.location));
    cursor.moveTo(position);
    Member group = lowering.structureOf(std::move(structure));
    group.inlined = true;
    return group;
}

} // namespace unspool::xtce

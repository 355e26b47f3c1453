#include "decoder/tables/TableSelection.h"

#include "decoder/base/Message.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/StructureRows.h"
#include "decoder/schema/Ancestry.h"
#include "decoder/schema/Reporter.h"
#include "decoder/tables/Names.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

namespace unspool {
namespace {

void collectElements(const Layout& layout, NodeId id, const CaseFilter& casesOf, std::vector<NodeId>& elements)
{
    const Node& node = layout.nodes[id];
    if (node.member != nullptr && node.member->hidden)
        return;
    if (node.shape == Node::Shape::Number || node.shape == Node::Shape::Bytes || node.shape == Node::Shape::String)
        elements.push_back(id);
    for (const NodeId child : node.shape == Node::Shape::Switch && casesOf ? casesOf(id) : node.children)
        collectElements(layout, child, casesOf, elements);
}

/// Looks up any number of names with one pass over the layout.
class NameFinder {
public:
    NameFinder(const Layout& layout, const std::vector<std::string>& structures) : m_layout(layout), m_fields(layout)
    {
        for (const std::string& name : structures)
            m_uses.try_emplace(name);
        for (NodeId id = layout.packet; id < layout.nodes[layout.packet].end && !structures.empty(); ++id) {
            const Structure* structure = layout.nodes[id].structure;
            const auto uses = structure != nullptr ? m_uses.find(structure->name) : m_uses.end();
            if (uses != m_uses.end() && (uses->second.empty() || !encloses(layout, uses->second.back(), id)))
                uses->second.push_back(id);
        }
    }

    /// For one of the names that it was given. A path to a switch gives each structure that it can pick.
    std::vector<TableSelection::Chosen> structures(const std::string& name) const;
    std::vector<NodeId> elements(const std::string& name, const StructureRows* each = nullptr) const;

private:
    const Layout& m_layout;
    const FieldFinder m_fields;
    std::unordered_map<std::string_view, std::vector<NodeId>> m_uses; ///< Of structures, by their names.
};

Error unknownStructure(const Layout& layout, const std::string& name)
{
    Suggestion suggestion(name);
    for (const Structure& structure : layout.schema->structures) {
        if (structure.name == name)
            return Error(Message(UNSPOOL_TEXT("Export", "No packet can hold the structure '%1'."), name));
        suggestion.consider(structure.name);
    }
    return Error(suggestion.after(Message(UNSPOOL_TEXT("Export", "The schema has no structure '%1'."), name)));
}

std::vector<TableSelection::Chosen> NameFinder::structures(const std::string& name) const
{
    const Layout& layout = m_layout;
    if (const std::vector<NodeId>& sites = m_uses.at(name); !sites.empty())
        return {{name, sites}};
    const std::vector<NodeId> nodes = m_fields.find(splitPath(name));
    if (nodes.empty())
        throw unknownStructure(layout, name);
    std::vector<TableSelection::Chosen> found;
    std::unordered_map<std::string_view, std::size_t> places;
    for (const NodeId id : nodes) {
        const Structure* structure = layout.nodes[id].structure;
        if (structure == nullptr || !encloses(layout, layout.packet, id))
            continue;
        const auto [place, isNew] = places.try_emplace(structure->name, found.size());
        if (isNew)
            found.push_back({structure->name, {}});
        found[place->second].sites.push_back(id);
    }
    if (found.empty()) {
        throw Error(Message(
            UNSPOOL_TEXT("Export", "'%1' is not a structure of a packet. Choose an element as a field."), name));
    }
    if (found.size() == 1 && !layout.path(found[0].sites[0]).empty())
        found[0].name = layout.path(found[0].sites[0]);
    return found;
}

/// A switch's path means all its cases. With `bytes.` or `string.` in front it means those of that type.
std::vector<NodeId> NameFinder::elements(const std::string& name, const StructureRows* each) const
{
    const std::vector<std::string> path = splitPath(name);
    std::vector<NodeId> nodes = each != nullptr ? each->find(m_fields, path) : m_fields.find(path);
    if (nodes.empty()) {
        const bool hasType = path.size() >= 2 && (path.front() == "bytes" || path.front() == "string");
        const auto rest = std::span(path).subspan(hasType ? 1 : 0);
        if ((nodes = m_fields.find(rest)).empty())
            throw Error(m_fields.whyNotFound(rest));
        std::erase_if(nodes, [&](NodeId id) { return plainCaseType(m_layout.nodes[id]) != path.front(); });
    }
    std::vector<NodeId> elements;
    for (const NodeId node : nodes) {
        if (encloses(m_layout, m_layout.packet, node))
            collectElements(m_layout, node, {}, elements);
    }
    if (elements.empty())
        throw Error(Message(UNSPOOL_TEXT("Export", "'%1' has no value in any packet."), name));
    return elements;
}

bool describesPacket(const Layout& layout, const std::string& field)
{
    const auto isNamesake = [&](const Node& node) { return node.member != nullptr && node.member->name == field; };
    return (field == "packet" || field == "offset" || field == "kind" || field == "length" || field == "problems") &&
           std::none_of(layout.nodes.begin(), layout.nodes.end(), isNamesake);
}

} // namespace

TableSelection::TableSelection(const Plan& plan, const std::vector<std::string>& structureNames,
                               const std::vector<std::string>& fields, const StructureRows* each)
{
    if (structureNames.empty() && fields.empty() && each == nullptr)
        return;
    const Layout& layout = *plan.layout;
    const NameFinder finder(layout, structureNames);
    std::vector<NodeId> wanted;
    std::set<std::vector<NodeId>> takenSites;
    for (const std::string& name : structureNames) {
        for (Chosen& chosen : finder.structures(name)) {
            wanted.insert(wanted.end(), chosen.sites.begin(), chosen.sites.end());
            if (takenSites.insert(chosen.sites).second)
                structures.push_back(std::move(chosen));
        }
    }
    std::vector<bool> isTaken(layout.nodes.size());
    const auto take = [&](const std::vector<NodeId>& more) {
        for (const NodeId element : more) {
            if (!isTaken[element])
                elements.push_back(element);
            isTaken[element] = true;
        }
    };
    if (each != nullptr) {
        for (const NodeId site : std::exchange(wanted, each->sites()))
            take(elementsOfStructure(layout, site));
    }
    for (const std::string& field : fields) {
        if (describesPacket(layout, field) || field == "@time" || field == "@channel") {
            properties.push_back(field);
            continue;
        }
        take(finder.elements(field, each));
    }
    if (each != nullptr)
        structures = {{each->name(), each->sites(), elements.empty()}};
    if (structures.empty())
        wanted = elements;
    std::sort(wanted.begin(), wanted.end());
    for (const NodeId node : wanted)
        addRoute(required, arraysAround(plan, node), node);
}

std::vector<bool> TableSelection::shownNodes(const Layout& layout) const
{
    if (isEverything())
        return {};
    std::vector<bool> shown(layout.nodes.size());
    const auto show = [&](NodeId node) {
        for (; node != kNone && !shown[node]; node = layout.nodes[node].parent)
            shown[node] = true;
    };
    for (const Chosen& chosen : structures) {
        for (const NodeId site : chosen.isWhole ? chosen.sites : std::vector<NodeId>()) {
            for (NodeId inner = site; inner < layout.nodes[site].end; ++inner)
                show(inner);
            for (const NodeId element : elementsOfStructure(layout, site))
                show(element);
        }
    }
    for (const NodeId element : elements)
        show(element);
    return shown;
}

std::shared_ptr<const StructureRows> occurrencesNamed(const std::shared_ptr<const Plan>& plan, const std::string& name)
{
    const std::vector<std::string> names{name};
    std::vector<TableSelection::Chosen> found = NameFinder(*plan->layout, names).structures(name);
    if (found.size() > 1) {
        throw Error(Message(UNSPOOL_TEXT("Export", "'%1' may be one of several structures. Name one, such as %2."),
                            name, found.front().name));
    }
    return std::make_shared<const StructureRows>(plan, name, std::move(found.front().sites));
}

std::vector<NodeId> elementsNamed(const Layout& layout, const std::string& path)
{
    return NameFinder(layout, {}).elements(path);
}

NodeId childAround(const Layout& layout, NodeId outer, NodeId inner)
{
    while (layout.nodes[inner].parent != outer)
        inner = layout.nodes[inner].parent;
    return inner;
}

std::vector<NodeId> elementsIn(const Layout& layout, NodeId node, const CaseFilter& casesOf)
{
    std::vector<NodeId> elements;
    collectElements(layout, node, casesOf, elements);
    return elements;
}

std::vector<NodeId> elementsOfStructure(const Layout& layout, NodeId site)
{
    const Node& node = layout.nodes[site];
    if (node.choice == nullptr || !node.member->inlined)
        return elementsIn(layout, site);
    return elementsIn(layout, layout.packet, [&](NodeId choice) {
        const bool isAround = choice != site && encloses(layout, choice, site);
        return isAround ? std::vector{childAround(layout, choice, site)} : layout.nodes[choice].children;
    });
}

} // namespace unspool

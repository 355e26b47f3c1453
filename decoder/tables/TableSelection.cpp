#include "decoder/tables/TableSelection.h"

#include "decoder/base/Message.h"
#include "decoder/query/FieldNames.h"
#include "decoder/schema/Ancestry.h"
#include "decoder/schema/Reporter.h"
#include "decoder/tables/Names.h"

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

std::vector<NodeId> usesOf(const Layout& layout, const std::string& name)
{
    std::vector<NodeId> sites;
    for (NodeId id = layout.packet; id < layout.nodes[layout.packet].end;) {
        const Node& node = layout.nodes[id];
        const bool matches = node.structure != nullptr && node.structure->name == name;
        if (matches)
            sites.push_back(id);
        id = matches ? node.end : id + 1;
    }
    return sites;
}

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

/// A path to a switch gives each structure that it can pick.
std::vector<TableSelection::Chosen> structuresNamed(const Layout& layout, const std::string& name)
{
    if (std::vector<NodeId> sites = usesOf(layout, name); !sites.empty())
        return {{name, std::move(sites)}};
    std::vector<NodeId> nodes;
    try {
        nodes = findField(layout, splitPath(name));
    } catch (const Error&) {
        throw unknownStructure(layout, name);
    }
    std::vector<TableSelection::Chosen> found;
    for (const NodeId id : nodes) {
        const Structure* structure = layout.nodes[id].structure;
        if (structure == nullptr || !encloses(layout, layout.packet, id))
            continue;
        const auto same = std::find_if(found.begin(), found.end(), [&](const TableSelection::Chosen& each) {
            return each.name == structure->name;
        });
        if (same != found.end())
            same->sites.push_back(id);
        else
            found.push_back({structure->name, {id}});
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
std::vector<NodeId> nodesNamed(const Layout& layout, const std::vector<std::string>& path)
try {
    return findField(layout, path);
} catch (const Error&) {
    if (path.size() < 2 || (path.front() != "bytes" && path.front() != "string"))
        throw;
    std::vector<NodeId> cases = findField(layout, {path.begin() + 1, path.end()});
    std::erase_if(cases, [&](NodeId id) { return plainCaseType(layout.nodes[id]) != path.front(); });
    return cases;
}

bool describesPacket(const Layout& layout, const std::string& field)
{
    const auto isNamesake = [&](const Node& node) { return node.member != nullptr && node.member->name == field; };
    return (field == "packet" || field == "offset" || field == "kind" || field == "length" || field == "problems") &&
           std::none_of(layout.nodes.begin(), layout.nodes.end(), isNamesake);
}

} // namespace

TableSelection::TableSelection(const Plan& plan, const std::vector<std::string>& structureNames,
                               const std::vector<std::string>& fields)
{
    const Layout& layout = *plan.layout;
    std::vector<NodeId> wanted;
    for (const std::string& name : structureNames) {
        for (Chosen& chosen : structuresNamed(layout, name)) {
            const auto isSame = [&](const Chosen& each) { return each.sites == chosen.sites; };
            wanted.insert(wanted.end(), chosen.sites.begin(), chosen.sites.end());
            if (std::none_of(structures.begin(), structures.end(), isSame))
                structures.push_back(std::move(chosen));
        }
    }
    std::vector<bool> isTaken(layout.nodes.size());
    for (const std::string& field : fields) {
        if (describesPacket(layout, field)) {
            properties.push_back(field);
            continue;
        }
        for (const NodeId element : elementsNamed(layout, field)) {
            if (!isTaken[element])
                elements.push_back(element);
            isTaken[element] = true;
        }
    }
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
        for (const NodeId site : chosen.sites) {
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

std::vector<NodeId> elementsNamed(const Layout& layout, const std::string& path)
{
    std::vector<NodeId> elements;
    for (const NodeId node : nodesNamed(layout, splitPath(path))) {
        if (encloses(layout, layout.packet, node))
            collectElements(layout, node, {}, elements);
    }
    if (elements.empty())
        throw Error(Message(UNSPOOL_TEXT("Export", "'%1' has no value in any packet."), path));
    return elements;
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

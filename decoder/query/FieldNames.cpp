#include "decoder/query/FieldNames.h"

#include "decoder/base/Suggestion.h"
#include "decoder/expression/Lexer.h"
#include "decoder/query/language/Spelling.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <span>

namespace unspool {
namespace {

using Nodes = std::vector<NodeId>;
using Names = std::span<const std::string>;

bool isVisible(const Node& node)
{
    return node.shape < Node::Shape::Nothing && (node.member == nullptr || !node.member->hidden);
}

/// Whether a path has a name for this node. A switch leaves its name to its cases, and an array of wrappers to what
/// they wrap.
bool bearsName(const Node& node)
{
    return node.member != nullptr && node.shape != Node::Shape::Switch && !node.member->inlined &&
           !node.member->bareItems;
}

/// Calls `visit` for a node and those below it, but for what is hidden.
template <class Visit>
void forEachVisible(const Layout& layout, NodeId from, Visit visit)
{
    for (NodeId id = from; id < layout.nodes[from].end;) {
        const Node& node = layout.nodes[id];
        if (isVisible(node))
            visit(id, node);
        id = isVisible(node) ? id + 1 : node.end;
    }
}

std::vector<std::string_view> namesIn(const Layout& layout)
{
    std::vector<std::string_view> names;
    forEachVisible(layout, layout.packet, [&](NodeId, const Node& node) {
        if (bearsName(node))
            names.push_back(node.member->name);
        if (node.structure != nullptr)
            names.push_back(node.structure->name);
    });
    return names;
}

/// Whether a path goes from a node to one below it with no other name between.
bool isNextInPath(const Layout& layout, NodeId from, NodeId below)
{
    NodeId at = layout.nodes[below].parent;
    while (at != from && !bearsName(layout.nodes[at]))
        at = layout.nodes[at].parent;
    return at == from;
}

/// The names of the nodes below `top`, down to `node`.
std::vector<std::string> namesBetween(const Layout& layout, NodeId top, NodeId node)
{
    std::vector<std::string> names;
    for (NodeId at = node; at != top && at != kNone; at = layout.nodes[at].parent) {
        const Node& each = layout.nodes[at];
        const bool standsIn = at == node && each.member != nullptr && !each.member->inlined;
        if (bearsName(each) || standsIn)
            names.insert(names.begin(), each.member->name);
    }
    return names;
}

/// From the nearest structure around a node that a switch picks; none without such a structure.
std::vector<std::string> namesInCase(const Layout& layout, NodeId node)
{
    NodeId top = node;
    while (top != kNone && (layout.nodes[top].choice == nullptr || layout.nodes[top].structure == nullptr))
        top = layout.nodes[top].parent;
    if (top == kNone)
        return {};
    std::vector<std::string> names = namesBetween(layout, top, node);
    names.insert(names.begin(), layout.nodes[top].structure->name);
    return names;
}

std::string spell(Names names)
{
    std::string text;
    for (const std::string& name : names) {
        const bool clashes = text.empty() && (names.size() == 1 ? isReservedWord(name) : isOperatorWord(name));
        text += (text.empty() ? "" : ".") + (clashes ? query::inQuotes(name, '`') : query::spellName(name));
    }
    return text;
}

} // namespace

bool isReservedWord(std::string_view name)
{
    constexpr std::string_view kWords[] = {"packet", "offset", "length", "kind",    "marked",
                                           "true",   "false",  "NaN",    "Infinity"};
    return isOperatorWord(name) || name.starts_with('@') ||
           std::find(std::begin(kWords), std::end(kWords), name) != std::end(kWords);
}

std::vector<std::string> splitPath(std::string_view path)
{
    std::vector<std::string> names(1);
    bool inQuotes = false;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (path[i] == '`')
            inQuotes = !inQuotes;
        else if (path[i] == '.' && !inQuotes)
            names.emplace_back();
        else
            names.back() += path[inQuotes && path[i] == '\\' && i + 1 < path.size() ? ++i : i];
    }
    return names;
}

FieldFinder::FieldFinder(const Layout& layout) : FieldFinder(layout, namesIn(layout)) {}

FieldFinder::FieldFinder(const Layout& layout, const std::vector<std::string_view>& names) : m_layout(layout)
{
    for (const std::string_view name : names)
        m_bearers.try_emplace(name);
    if (names.empty())
        return;
    forEachVisible(layout, layout.packet, [&](NodeId id, const Node& node) {
        if (const auto named = bearsName(node) ? m_bearers.find(node.member->name) : m_bearers.end();
            named != m_bearers.end())
            named->second.members.push_back(id);
        if (const auto named = node.structure != nullptr ? m_bearers.find(node.structure->name) : m_bearers.end();
            named != m_bearers.end())
            named->second.structures.push_back(id);
    });
}

const FieldFinder::Bearers& FieldFinder::bearersOf(std::string_view name) const
{
    static const Bearers nobody;
    const auto found = m_bearers.find(name);
    return found == m_bearers.end() ? nobody : found->second;
}

FieldFinder::Reach FieldFinder::follow(Names path, Start start) const
{
    Reach reach{{m_layout.packet}};
    if (start == Start::Structure) {
        const Nodes& uses = bearersOf(path.front()).structures;
        reach = {uses, uses.empty() ? 0U : 1U};
    }
    return follow(path, std::move(reach), start == Start::Anywhere);
}

FieldFinder::Reach FieldFinder::follow(Names path, Reach reach, bool fromAnyDepth) const
{
    for (; reach.length < path.size(); ++reach.length) {
        const Nodes& members = bearersOf(path[reach.length]).members;
        const bool anyDepth = fromAnyDepth && reach.length == 0;
        Nodes found;
        for (const NodeId from : reach.nodes) {
            const auto first = std::upper_bound(members.begin(), members.end(), from);
            std::copy_if(first, std::lower_bound(first, members.end(), m_layout.nodes[from].end),
                         std::back_inserter(found),
                         [&](NodeId id) { return anyDepth || isNextInPath(m_layout, from, id); });
        }
        if (found.empty())
            break;
        std::sort(found.begin(), found.end());
        found.erase(std::unique(found.begin(), found.end()), found.end());
        reach.nodes = std::move(found);
    }
    return reach;
}

NodeId FieldFinder::rivalAmong(const Nodes& nodes) const
{
    const std::string first = spellPath(m_layout, nodes.front());
    const auto rival =
        std::find_if(nodes.begin(), nodes.end(), [&](NodeId id) { return spellPath(m_layout, id) != first; });
    return rival == nodes.end() ? kNone : *rival;
}

Nodes FieldFinder::find(Names path) const
{
    for (const Start start : {Start::Packet, Start::Structure, Start::Anywhere}) {
        Reach reach = follow(path, start);
        if (reach.length == path.size() && (start != Start::Anywhere || rivalAmong(reach.nodes) == kNone))
            return std::move(reach.nodes);
    }
    return {};
}

bool FieldFinder::leadsFromPacket(Names path) const
{
    return follow(path, Start::Packet).length == path.size();
}

Nodes FieldFinder::findBelow(const Nodes& tops, Names path) const
{
    Reach reach = follow(path, {tops}, !leadsFromAny(tops, path));
    if (reach.length != path.size())
        return {};
    const auto namesOf = [&](NodeId id) {
        return namesBetween(m_layout, std::upper_bound(tops.begin(), tops.end(), id)[-1], id);
    };
    const auto differs = [&, first = namesOf(reach.nodes.front())](NodeId id) { return namesOf(id) != first; };
    return std::any_of(reach.nodes.begin(), reach.nodes.end(), differs) ? Nodes() : std::move(reach.nodes);
}

bool FieldFinder::leadsFromAny(const Nodes& tops, Names path) const
{
    return follow(path, {tops}, false).length == path.size();
}

Message FieldFinder::whyNotFound(Names path) const
{
    // What leads from the packet also leads from anywhere.
    const Reach reaches[] = {follow(path, Start::Anywhere), follow(path, Start::Structure)};
    if (const Nodes& nodes = reaches[0].nodes; reaches[0].length == path.size()) {
        return Message(UNSPOOL_TEXT("Filter", "'%1' is ambiguous. Write its path, such as %2 or %3."), spell(path),
                       spellPath(m_layout, nodes.front()), spellPath(m_layout, rivalAmong(nodes)));
    }
    const std::size_t missing = std::max(reaches[0].length, reaches[1].length);
    std::set<std::string_view> candidates;
    for (const Reach& reach : reaches) {
        for (const NodeId from : reach.length == missing ? reach.nodes : Nodes()) {
            forEachVisible(m_layout, from, [&](NodeId id, const Node& node) {
                if (id != from && bearsName(node) && (missing == 0 || isNextInPath(m_layout, from, id)))
                    candidates.insert(node.member->name);
                if (missing == 0 && node.structure != nullptr)
                    candidates.insert(node.structure->name);
            });
        }
    }
    Suggestion suggestion(path[missing]);
    for (const std::string_view candidate : candidates)
        suggestion.consider(candidate);
    if (missing == 0)
        return suggestion.after(Message(UNSPOOL_TEXT("Filter", "There is no field '%1'."), path.front()));
    return suggestion.after(
        Message(UNSPOOL_TEXT("Filter", "'%1' has no field '%2'."), path[missing - 1], path[missing]));
}

std::vector<NodeId> findField(const Layout& layout, const std::vector<std::string>& path)
{
    const FieldFinder finder(layout, {path.begin(), path.end()});
    Nodes nodes = finder.find(path);
    if (nodes.empty())
        throw Error(finder.whyNotFound(path));
    return nodes;
}

std::string spellPath(const Layout& layout, NodeId node)
{
    const std::vector<std::string> names = namesBetween(layout, layout.packet, node);
    const Structure* structure = layout.nodes[node].structure;
    return names.empty() && structure != nullptr ? spell({&structure->name, 1}) : spell(names);
}

std::string spellPathInCase(const Layout& layout, NodeId node)
{
    const std::vector<std::string> names = namesInCase(layout, node);
    return spellPathInCase(layout, node, FieldFinder(layout, {names.begin(), names.end()}));
}

std::string spellPathInCase(const Layout& layout, NodeId node, const FieldFinder& finder)
{
    const std::vector<std::string> names = namesInCase(layout, node);
    const bool serves = !names.empty() && !names.front().empty() && !finder.leadsFromPacket(names);
    return serves ? spell(names) : spellPath(layout, node);
}

std::string spellPathFrom(const Layout& layout, NodeId top, NodeId node)
{
    std::vector<std::string> names = namesBetween(layout, top, node);
    names.insert(names.begin(), layout.nodes[top].structure->name);
    return spell(names);
}

std::string spellText(std::string_view text)
{
    return query::inQuotes(text, '"');
}

} // namespace unspool

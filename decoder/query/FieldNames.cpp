#include "decoder/query/FieldNames.h"

#include "decoder/base/Message.h"
#include "decoder/query/language/Spelling.h"
#include "decoder/schema/Reporter.h"

#include <algorithm>
#include <set>
#include <span>

namespace unspool {
namespace {

using Nodes = std::vector<NodeId>;
using Names = std::span<const std::string>;

bool isOperatorWord(std::string_view name)
{
    const std::string word = lowerCase(name);
    return word == "and" || word == "or" || word == "not" || word == "in";
}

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

/// Calls `visit` for each named node that has no other between it and `from`, or with `anyDepth` for all below it.
template <class Visit>
void forEachNamed(const Layout& layout, NodeId from, bool anyDepth, Visit visit)
{
    for (NodeId id = from + 1; id < layout.nodes[from].end;) {
        const Node& node = layout.nodes[id];
        const bool named = isVisible(node) && bearsName(node);
        if (named)
            visit(id, node.member->name);
        id = !isVisible(node) || (named && !anyDepth) ? node.end : id + 1;
    }
}

/// Follows paths, and remembers the miss that came furthest.
class Search {
public:
    Search(const Layout& layout, Names path) : m_layout(layout), m_path(path) {}

    Nodes follow(Nodes nodes, std::size_t first, bool anyDepth = false)
    {
        for (std::size_t i = first; i < m_path.size() && !nodes.empty(); ++i) {
            if (i > m_reached) {
                m_reached = i;
                m_candidates.clear();
            }
            Nodes found;
            for (const NodeId node : nodes) {
                forEachNamed(m_layout, node, anyDepth && i == first, [&](NodeId id, const std::string& name) {
                    if (name == m_path[i])
                        found.push_back(id);
                    else if (i == m_reached)
                        m_candidates.push_back(name);
                });
            }
            nodes = std::move(found);
        }
        std::sort(nodes.begin(), nodes.end());
        nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
        return nodes;
    }

    Nodes fromStructure()
    {
        Nodes uses;
        for (NodeId id = m_layout.packet; id < m_layout.nodes[m_layout.packet].end;) {
            const Node& node = m_layout.nodes[id];
            if (isVisible(node) && node.structure != nullptr && node.structure->name == m_path.front())
                uses.push_back(id);
            else if (node.structure != nullptr && m_reached == 0)
                m_candidates.push_back(node.structure->name);
            id = isVisible(node) ? id + 1 : node.end;
        }
        return follow(std::move(uses), 1);
    }

    Message miss() const
    {
        Suggestion suggestion(m_path[m_reached]);
        for (const std::string_view candidate : std::set(m_candidates.begin(), m_candidates.end()))
            suggestion.consider(candidate);
        if (m_reached == 0)
            return suggestion.after(Message(UNSPOOL_TEXT("Filter", "There is no field '%1'."), m_path.front()));
        return suggestion.after(
            Message(UNSPOOL_TEXT("Filter", "'%1' has no field '%2'."), m_path[m_reached - 1], m_path[m_reached]));
    }

private:
    const Layout& m_layout;
    Names m_path;
    std::size_t m_reached = 0;
    std::vector<std::string_view> m_candidates; ///< The names that there are in its place.
};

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
    return isOperatorWord(name) || std::find(std::begin(kWords), std::end(kWords), name) != std::end(kWords);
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

std::vector<NodeId> findField(const Layout& layout, const std::vector<std::string>& path)
{
    Search search(layout, path);
    Nodes nodes = search.follow({layout.packet}, 0);
    if (nodes.empty())
        nodes = search.fromStructure();
    if (!nodes.empty())
        return nodes;
    nodes = search.follow({layout.packet}, 0, true);
    if (nodes.empty())
        throw Error(search.miss());
    const std::string first = spellPath(layout, nodes.front());
    for (const NodeId node : nodes) {
        if (const std::string other = spellPath(layout, node); other != first) {
            throw Error(Message(UNSPOOL_TEXT("Filter", "'%1' is ambiguous. Write its path, such as %2 or %3."),
                                spell(path), first, other));
        }
    }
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
    NodeId top = node;
    while (top != kNone && (layout.nodes[top].choice == nullptr || layout.nodes[top].structure == nullptr))
        top = layout.nodes[top].parent;
    if (top == kNone)
        return spellPath(layout, node);
    std::vector<std::string> names = namesBetween(layout, top, node);
    names.insert(names.begin(), layout.nodes[top].structure->name);
    const bool isHidden = !Search(layout, names).follow({layout.packet}, 0).empty();
    return isHidden || names.front().empty() ? spellPath(layout, node) : spell(names);
}

std::string spellText(std::string_view text)
{
    return query::inQuotes(text, '"');
}

} // namespace unspool

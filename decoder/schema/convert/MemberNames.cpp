#include "decoder/schema/convert/MemberNames.h"

#include "decoder/schema/convert/FormulaText.h"

#include <algorithm>

namespace unspool::convert {
namespace {

[[noreturn]] void refuseReference(const Node& writer)
{
    throw Unsayable{Message(UNSPOOL_TEXT("Convert", "a reference to '%1' from here"), writer.member->name)};
}

} // namespace

MemberNames::MemberNames(const Layout& layout)
    : m_nodes(layout.nodes), m_names(layout.nodes.size()), m_wrappers(layout.nodes.size())
{
}

void MemberNames::set(NodeId id, std::string name, std::string wrappers)
{
    m_names[id] = std::move(name);
    m_wrappers[id] = std::move(wrappers);
}

std::string MemberNames::spell(const Variable& variable, NodeId user, bool seesItself, bool asksPresence) const
{
    if (seesItself && std::find(variable.writers.begin(), variable.writers.end(), user) != variable.writers.end())
        return asksPresence ? "true" : m_names[user];
    std::vector<std::string> paths; // From the last one read.
    NodeId certain = kNone;
    for (auto writer = variable.writers.rbegin(); writer != variable.writers.rend() && certain == kNone; ++writer) {
        const std::optional<Path> path = *writer < user ? pathTo(*writer, user) : std::nullopt;
        if (path && std::find(paths.begin(), paths.end(), path->text) == paths.end())
            paths.push_back(path->text);
        if (path && path->isCertain)
            certain = *writer;
    }
    // In an array, the value may be that of the item before.
    for (NodeId array = user; array != kNone && (certain == kNone || !holds(array, certain));
         array = m_nodes[array].parent) {
        for (const NodeId writer : variable.writers) {
            if (m_nodes[array].isArray() && holds(array, writer))
                refuseReference(m_nodes[writer]);
        }
    }
    if (asksPresence && certain != kNone)
        return "true";
    std::string text;
    for (const std::string& path : paths) {
        const bool isLast = &path == &paths.back();
        if (asksPresence)
            text += "present(" + path + (isLast ? ")" : ") or ");
        else
            text += isLast ? path : "present(" + path + ") ? " + path + " : ";
    }
    return paths.empty() ? "0" : paths.size() == 1 ? text : '(' + text + ')';
}

/// Nothing where the two lie in different cases of a switch.
std::optional<MemberNames::Path> MemberNames::pathTo(NodeId writer, NodeId user) const
{
    Path path;
    NodeId top = writer;
    bool passesArray = false;
    for (;; top = m_nodes[top].parent) {
        const Node& node = m_nodes[top];
        path.isCertain &= node.choice == nullptr && !node.mayBeAbsent();
        passesArray |= node.isArray();
        if (node.choice == nullptr)
            path.text.insert(0, m_names[top] + (path.text.empty() ? "" : "."));
        if (holds(node.parent, user))
            break;
        path.text.insert(0, m_wrappers[top]);
    }
    if (m_nodes[top].choice != nullptr)
        return std::nullopt;
    if (passesArray)
        refuseReference(m_nodes[writer]);
    // A nearer member of the same name would hide it.
    for (NodeId at = user; at != m_nodes[top].parent && m_nodes[at].parent != m_nodes[top].parent;
         at = m_nodes[at].parent) {
        for (const NodeId sibling : m_nodes[m_nodes[at].parent].children) {
            if (sibling < at && m_names[sibling] == m_names[top])
                refuseReference(m_nodes[writer]);
        }
    }
    return path;
}

} // namespace unspool::convert

#include "decoder/query/Parameters.h"

#include "decoder/index/StreamIndex.h"
#include "decoder/query/FieldNames.h"
#include "decoder/schema/NameSearch.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace unspool {

Parameters::Parameters(std::shared_ptr<const Layout> layout)
    : m_layout(std::move(layout)), m_ofNode(m_layout->nodes.size(), kNone)
{
    struct Around {
        NodeId group = kNone;
        bool isHidden = false;
        bool isRepeated = false;
    };
    const std::vector<Node>& nodes = m_layout->nodes;
    const bool isXtce = m_layout->schema->language == Schema::Language::Xtce;
    const FieldFinder finder(*m_layout);
    std::vector<Around> arounds(nodes.size());
    std::unordered_map<std::string, u32> parameterNamed;
    std::unordered_map<std::string, u32> groupNamed;
    std::set<std::pair<u32, u32>> listed;
    arounds[m_layout->packet].group = m_layout->packet;
    for (NodeId id = m_layout->packet + 1; id < nodes[m_layout->packet].end; ++id) {
        const Node& node = nodes[id];
        Around& around = arounds[id] = arounds[node.parent];
        around.group = node.choice != nullptr && node.structure != nullptr ? id : around.group;
        around.isHidden |= node.member->hidden;
        around.isRepeated |= node.isArray();
        if (node.kind != kNone)
            m_kindCases.push_back(id);
        if (around.isHidden || node.shape < Node::Shape::Number || node.shape > Node::Shape::String)
            continue;

        std::string name = isXtce ? spellPath(*m_layout, id) : spellPathInCase(*m_layout, id, finder);
        const u32 own = m_ofNode[id] = parameterNamed.try_emplace(name, m_all.size()).first->second;
        if (own == m_all.size())
            m_all.push_back({std::move(name)});
        m_all[own].nodes.push_back(id);
        m_all[own].isNumber &= node.shape == Node::Shape::Number;
        m_all[own].isList |= around.isRepeated;

        const std::string& title = nodes[around.group].structure->name;
        const u32 group = groupNamed.try_emplace(title, m_groups.size()).first->second;
        if (group == m_groups.size())
            m_groups.push_back({title, around.group});
        if (listed.emplace(group, own).second)
            m_groups[group].parameters.push_back(own);
    }
}

const std::string& Parameters::description(u32 parameter) const
{
    return m_layout->nodes[m_all[parameter].nodes.front()].member->description;
}

std::vector<u32> Parameters::kinds(u32 parameter, const StreamIndex& index) const
{
    const std::vector<Node>& nodes = m_layout->nodes;
    std::set<u32> possible;
    const auto addCases = [&](NodeId first, NodeId end) {
        auto at = std::lower_bound(m_kindCases.begin(), m_kindCases.end(), first);
        for (; at != m_kindCases.end() && *at < end; ++at)
            possible.insert(nodes[*at].kind);
    };
    // The last case that a packet takes decides its kind. So all later ones count, and earlier ones unless the node
    // lies in a case itself.
    for (NodeId at : m_all[parameter].nodes) {
        bool isInCase = false;
        for (; at != m_layout->packet; at = nodes[at].parent) {
            if (nodes[at].kind != kNone && !std::exchange(isInCase, true))
                possible.insert(nodes[at].kind);
            if (const Node& parent = nodes[nodes[at].parent]; parent.shape != Node::Shape::Switch) {
                addCases(isInCase ? at : nodes[at].parent + 1, at);
                addCases(nodes[at].end, parent.end);
            }
        }
        if (!isInCase)
            possible.insert(0);
    }
    std::vector<u32> present;
    std::copy_if(possible.begin(), possible.end(), std::back_inserter(present),
                 [&](u32 kind) { return index.kinds[kind].packets != 0; });
    return present.empty() ? std::vector(possible.begin(), possible.end()) : present;
}

std::vector<bool> Parameters::find(std::string_view typed) const
{
    const std::vector<bool> nodes = NameSearch(typed).findIn(*m_layout);
    std::vector<bool> found;
    for (const Parameter& each : m_all)
        found.push_back(std::any_of(each.nodes.begin(), each.nodes.end(), [&](NodeId id) { return nodes[id]; }));
    return found;
}

} // namespace unspool

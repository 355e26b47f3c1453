#include "decoder/export/JsonKeys.h"

#include "decoder/export/JsonValue.h"
#include "decoder/values/Conversion.h"

#include <algorithm>
#include <unordered_map>

namespace unspool {

JsonKeys::JsonKeys(const Layout& layout, const Conversions& conversions, const std::vector<bool>& shown)
    : m_layout(layout), m_conversions(conversions), m_listed(m_layout.kinds.size()), m_listCounts(m_layout.kinds.size())
{
    m_keys.reserve(layout.nodes.size());
    for (const Node& node : layout.nodes) {
        std::string& key = m_keys.emplace_back();
        Traits& traits = m_traits.emplace_back();
        if (node.member != nullptr) {
            appendJsonString(key, node.member->name);
            key += ':';
            const NumberType type = node.member->format.type;
            traits = {!node.member->hidden && (shown.empty() || shown[m_keys.size() - 1]),
                      type != NumberType::Bool && !isReal(type),
                      m_conversions.of(static_cast<NodeId>(m_keys.size() - 1)).changesNumbers()};
        }
        if (QuickKey& quick = m_quickKeys.emplace_back(); traits.isShown && key.size() < quick.text.size()) {
            quick.text[0] = ',';
            quick.size = static_cast<u8>(1 + key.copy(&quick.text[1], key.size()));
        }
    }
    for (const std::string& kind : layout.kinds)
        appendJsonString(m_kinds.emplace_back(), kind);

    std::vector<KeyUse> fields;
    findLists(layout.packet, fields);
    for (std::vector<Listed>& listed : m_listed)
        std::sort(listed.begin(), listed.end());
}

/// `fields` holds those that the kind inherits.
void JsonKeys::findLists(NodeId kindNode, std::vector<KeyUse>& fields)
{
    const std::size_t inherited = fields.size();
    std::vector<NodeId> kindNodes;
    collect(kindNode, false, fields, kindNodes);

    struct Name {
        u32 uses = 0;
        u32 list = kNone;
    };
    std::unordered_map<std::string_view, Name> names;
    for (const KeyUse& field : fields)
        names[m_keys[field.node]].uses += field.inArray ? 2 : 1;
    const u32 kind = kindNode == m_layout.packet ? 0 : m_layout.nodes[kindNode].kind;
    for (const KeyUse& field : fields) {
        Name& name = names[m_keys[field.node]];
        if (name.uses < 2)
            continue;
        if (name.list == kNone)
            name.list = m_listCounts[kind]++;
        m_listed[kind].push_back({field.node, name.list});
    }

    for (const NodeId derived : kindNodes)
        findLists(derived, fields);
    fields.resize(inherited);
}

void JsonKeys::collect(NodeId parent, bool inArray, std::vector<KeyUse>& fields, std::vector<NodeId>& kindNodes) const
{
    for (const NodeId id : m_layout.nodes[parent].children) {
        const Node& node = m_layout.nodes[id];
        const Member& member = *node.member;
        if (member.hidden || (member.role != Member::Role::Element && member.role != Member::Role::Switch))
            continue;
        if (!member.inlined)
            fields.push_back({id, inArray});
        else if (node.kind != kNone && node.shape == Node::Shape::Structure)
            kindNodes.push_back(id);
        else
            collect(id, inArray || node.isArray(), fields, kindNodes);
    }
}

u32 JsonKeys::findList(u32 kind, NodeId node) const
{
    const std::vector<Listed>& listed = m_listed[kind];
    const auto found = std::lower_bound(listed.begin(), listed.end(), Listed{node, 0});
    return found != listed.end() && found->node == node ? found->list : kNone;
}

} // namespace unspool

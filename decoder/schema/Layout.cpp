#include "decoder/schema/Layout.h"

#include "decoder/schema/LayoutChecks.h"
#include "decoder/schema/Limits.h"
#include "decoder/schema/NameResolver.h"
#include "decoder/schema/Reporter.h"

#include <unordered_map>

#include <algorithm>

namespace unspool {
namespace {

Node::Shape shapeOf(const Type& type)
{
    switch (type.family) {
    case Type::Family::Number:
        return Node::Shape::Number;
    case Type::Family::Bytes:
        return Node::Shape::Bytes;
    case Type::Family::String:
        return Node::Shape::String;
    case Type::Family::Structure:
        return Node::Shape::Structure;
    default:
        return Node::Shape::Nothing;
    }
}

Node::Shape shapeOf(const Member& member)
{
    switch (member.role) {
    case Member::Role::Switch:
        return Node::Shape::Switch;
    case Member::Role::Pad:
        return Node::Shape::Pad;
    case Member::Role::Align:
        return Node::Shape::Align;
    case Member::Role::Seek:
        return Node::Shape::Seek;
    default:
        return shapeOf(member.type);
    }
}

/// Makes the nodes and the kinds. countNodes() has bounded its depth.
class Expander {
public:
    explicit Expander(Layout& layout) : m_layout(layout), m_schema(*layout.schema) { kindNamed(m_schema.packet.name); }

    NodeId addRoot(const Structure& structure, bool decidesKind)
    {
        const NodeId id = add(Node::Shape::Structure, kNone, nullptr);
        addMembers(id, structure, decidesKind);
        return id;
    }

private:
    NodeId add(Node::Shape shape, NodeId parent, const Member* member)
    {
        const auto id = static_cast<NodeId>(m_layout.nodes.size());
        Node& node = m_layout.nodes.emplace_back();
        node.shape = shape;
        node.member = member;
        node.parent = parent;
        node.end = id + 1;
        if (parent != kNone)
            m_layout.nodes[parent].children.push_back(id);
        return id;
    }

    void addMembers(NodeId owner, const Structure& structure, bool decidesKind)
    {
        m_layout.nodes[owner].structure = &structure;
        m_layout.nodes[owner].children.reserve(structure.members.size());
        for (const Member& member : structure.members) {
            const Node::Shape shape = shapeOf(member);
            const NodeId id = add(shape, owner, &member);
            if (shape == Node::Shape::Structure)
                addMembers(id, m_schema.structures[member.type.structure], decidesKind && !member.isArray());
            else if (shape == Node::Shape::Switch)
                addCases(id, member, decidesKind && !member.isArray());
        }
        m_layout.nodes[owner].end = static_cast<NodeId>(m_layout.nodes.size());
    }

    void addCases(NodeId owner, const Member& member, bool decidesKind)
    {
        for (const Case& choice : member.cases) {
            const NodeId id = add(shapeOf(choice.type), owner, &member);
            m_layout.nodes[id].choice = &choice;
            if (choice.type.family != Type::Family::Structure)
                continue;
            const Structure& structure = m_schema.structures[choice.type.structure];
            if (decidesKind && member.setsKind)
                m_layout.nodes[id].kind = kindNamed(structure.name);
            addMembers(id, structure, decidesKind);
        }
        m_layout.nodes[owner].end = static_cast<NodeId>(m_layout.nodes.size());
    }

    u32 kindNamed(const std::string& name)
    {
        const auto [entry, isNew] = m_kinds.try_emplace(name, static_cast<u32>(m_layout.kinds.size()));
        if (isNew)
            m_layout.kinds.push_back(name);
        return entry->second;
    }

    Layout& m_layout;
    const Schema& m_schema;
    std::unordered_map<std::string_view, u32> m_kinds;
};

} // namespace

std::string Layout::path(NodeId node) const
{
    std::string result;
    for (NodeId at = node, inner = node; at != kNone; at = nodes[at].parent) {
        const Member* member = nodes[at].member;
        // A bare array's item repeats its name. XTCE's paths keep that, as scripts and projects have them.
        const bool isNamedByItem = member != nullptr && member->bareItems && at != node &&
                                   schema->language == Schema::Language::Native &&
                                   nodes[inner].member->name == member->name;
        inner = at;
        if (member != nullptr && nodes[at].choice == nullptr && !member->inlined && !member->name.empty() &&
            !isNamedByItem)
            result.insert(0, result.empty() ? member->name : member->name + '.');
    }
    return result;
}

static bool readsUnitId(const Expression& expression)
{
    return expression.op == Op::UnitId || expression.op == Op::UnitIsExtended ||
           std::any_of(expression.operands.begin(), expression.operands.end(), readsUnitId);
}

void refuseWithoutUnits(const Layout& layout)
{
    if (!layout.errorsWithoutUnits.empty()) {
        const Diagnostic& first = layout.errorsWithoutUnits.front();
        throw Error(Message(UNSPOOL_TEXT("Schema", "%1:%2:%3: %4 Only a carrier's unit could end it otherwise."),
                            first.file, first.line, first.column, first.message));
    }
    if (layout.needsUnits()) {
        throw Error(Message(UNSPOOL_TEXT("Schema", "This schema reads the units of a carrier, such as CAN frames, and "
                                                   "the stream has none. Name its carrier (--via).")));
    }
}

std::shared_ptr<const Layout> expandSchema(std::shared_ptr<const Schema> schema, std::vector<Diagnostic>& diagnostics)
{
    Reporter reporter(schema->files, diagnostics);
    const std::optional<u32> nodeCount = countNodes(*schema, reporter);
    if (!nodeCount)
        return nullptr;

    auto layout = std::make_shared<Layout>();
    layout->schema = std::move(schema);
    layout->nodes.reserve(*nodeCount);
    Expander expander(*layout);
    if (layout->schema->preamble)
        layout->preamble = expander.addRoot(*layout->schema->preamble, false);
    layout->packet = expander.addRoot(layout->schema->packet, true);

    resolveNames(*layout, reporter);
    if (layout->schema->language == Schema::Language::Native)
        checkLayout(*layout, reporter);
    layout->readsUnitId = std::any_of(layout->expressions.begin(), layout->expressions.end(), readsUnitId);
    return reporter.failed() ? nullptr : layout;
}

} // namespace unspool

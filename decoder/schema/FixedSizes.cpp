#include "decoder/schema/FixedSizes.h"

#include "decoder/schema/Limits.h"

namespace unspool {
namespace {

using Bits = FixedSizes::Bits;

Bits limited(i64 bits)
{
    return static_cast<u64>(bits) <= 8 * kMostPacketBytes ? Bits(bits) : std::nullopt;
}

Bits sum(Bits a, Bits b)
{
    return a && b ? limited(*a + *b) : std::nullopt;
}

Bits product(Bits a, Bits b)
{
    return a && b ? limited(*a * *b) : std::nullopt;
}

} // namespace

Bits FixedSizes::constant(ExpressionId id) const
{
    return id != kNone && m_layout.expressions[id].isConstant() ? limited(m_layout.expressions[id].value)
                                                                : std::nullopt;
}

Bits FixedSizes::ofContent(NodeId id)
{
    if (const auto known = m_contents.find(id); known != m_contents.end())
        return known->second;
    Bits position = 0;
    Bits end = 0;
    for (const NodeId child : m_layout.nodes[id].children) {
        const Member& member = *m_layout.nodes[child].member;
        position = sum(position, advanceOf(child));
        const Bits reached = member.at && member.origin == Member::Origin::StructureStart ? endOf(child) : position;
        end = end && reached && position ? Bits(greater(*end, *reached)) : std::nullopt;
    }
    return m_contents[id] = end;
}

Bits FixedSizes::ofItem(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    if (node.member->size)
        return product(constant(node.size), node.member->sizeUnit);
    if (node.member->value)
        return 0;
    const Bits bits = constant(node.bits);
    if (node.shape == Node::Shape::Number)
        return bits >= 1 && bits <= 64 ? bits : std::nullopt;
    if (node.shape == Node::Shape::Pad)
        return bits;
    return node.shape == Node::Shape::Structure ? ofContent(id) : std::nullopt;
}

Bits FixedSizes::ofMember(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    return node.isArray() ? product(constant(node.count), ofItem(id)) : ofItem(id);
}

Bits FixedSizes::advanceOf(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    if (node.member->at || node.member->value)
        return 0;
    return node.mayBeAbsent() ? std::nullopt : ofMember(id);
}

Bits FixedSizes::endOf(NodeId overlay)
{
    const Node& node = m_layout.nodes[overlay];
    return node.mayBeAbsent() ? std::nullopt : sum(constant(node.at), ofMember(overlay));
}

} // namespace unspool

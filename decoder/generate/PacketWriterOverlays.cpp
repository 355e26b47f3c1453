// The part of PacketWriter for what stands outside the sequence: overlays, optional and computed numbers, and items.

#include "decoder/generate/PacketWriter.h"

namespace unspool::generate {

bool PacketWriter::writePlaced(NodeId id, OpenStructure& structure)
{
    const Node& node = m_layout.nodes[id];
    if (node.at == kNone)
        return (node.member->optional && leavesOut(id, m_at)) || writePresent(id, structure.start);

    const std::optional<i64> target = chooseTarget(id, node.at, structure.start);
    if (target && node.member->optional && leavesOut(id, *target))
        return true;
    if (target < m_extent.start)
        return fail(id, Problem::TooShort);
    const i64 position = m_at;
    if (!advance(id, *target - m_at) || !writePresent(id, structure.start))
        return false;
    if (node.member->origin == Member::Origin::StructureStart)
        structure.end = greater(structure.end, m_at);
    m_at = position;
    return true;
}

/// It is absent only where it does not fit, so now and then the sized element is made to end before it.
bool PacketWriter::leavesOut(NodeId optional, i64 at)
{
    const PreparedNode& prepared = m_prepared.nodes[optional];
    const i64 end = at + prepared.leastItemBits;
    const i64 needed = greater(m_extent.leastEnd, greater(m_extent.furthest, m_at + prepared.leastBitsAfter));
    if (roundUp(needed, 8) + 8 <= end && m_random.oneIn(16))
        m_extent.mostEnd = lesser(m_extent.mostEnd, end - 1);
    return at < m_extent.start || end > m_extent.mostEnd;
}

bool PacketWriter::writeComputed(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    if (node.variable == kNone)
        return true;
    // Only other reals can name a real, so none of them decides anything, except by being there.
    if (isReal(node.member->format.type)) {
        m_values.assign(node.variable, m_values.addUnstored({0, 0}, 0));
        return true;
    }
    const PlacedExpression placed = place(node.value, id);
    const auto bits = static_cast<u32>(m_layout.expressions[node.bits].value);
    std::optional<ValueId> open = m_values.addComputed(placed, domainOf(node.member->format.type, bits));
    const i64 value = evaluate(placed);
    settle(placed, open ? Goal{{1, 0}, true} : Goal::exactly(value));
    if (!open)
        open = m_values.addUnstored({value, value}, value);
    m_values.assign(node.variable, *open);
    return true;
}

std::vector<ValueId> PacketWriter::chooseItems(const PreparedExpression& expression, NodeId id)
{
    std::vector<ValueId> items;
    for (const PreparedExpression::Item& item : expression.items) {
        const u32 variable = expression.variables[item.place];
        const PlacedExpression placed = place(item.distance, id);
        m_solver.solve(placed, {{0, m_values.spanOfItems(variable)}}, Solver::Effort::Wish);
        const i64 distance = evaluate(placed);
        settle(placed, Goal::exactly(distance));
        items.push_back(m_values.itemAt(variable, distance));
    }
    return items;
}

} // namespace unspool::generate

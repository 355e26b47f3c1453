#include "decoder/plan/VariableUse.h"

#include <algorithm>

namespace unspool {

VariableUse::VariableUse(const Layout& layout, Purpose purpose)
    : m_layout(layout), m_purpose(purpose), m_wanted(layout.variables.size())
{
    // Entering a sized element for one variable's sake can bring in others, so go on until nothing is added.
    for (bool grew = true; grew;) {
        m_uses.assign(layout.variables.size(), {});
        m_read.assign(layout.variables.size(), false);
        m_readOrder.clear();
        visitContent(purpose == Purpose::Preamble ? layout.preamble : layout.packet, false);
        if (purpose == Purpose::Frame)
            use(layout.resume);
        grew = false;
        for (std::size_t i = 0; i < m_uses.size(); ++i) {
            if (purpose == Purpose::Preamble && layout.variables[i].scope == layout.preamble) {
                ++m_uses[i].count;
                m_uses[i].mayBeUnread = true;
            }
            grew |= purpose == Purpose::Frame && m_uses[i].count != 0 && !m_wanted[i];
            m_wanted[i] = m_uses[i].count != 0;
        }
    }
}

bool VariableUse::enters(NodeId sized) const
{
    if (m_purpose != Purpose::Frame)
        return true;
    for (NodeId id = sized + 1; id < m_layout.nodes[sized].end; ++id) {
        const u32 variable = m_layout.nodes[id].variable;
        if (variable != kNone && m_wanted[variable])
            return true;
    }
    const auto& items = m_layout.itemVariables;
    return std::any_of(items.upper_bound(sized), items.lower_bound(m_layout.nodes[sized].end),
                       [&](const auto& entry) { return m_wanted[entry.second]; });
}

bool VariableUse::verifies(const Node& node, bool inSized) const
{
    return node.member->checksum && (m_purpose == Purpose::Decode || (m_purpose == Purpose::Frame && !inSized));
}

void VariableUse::visit(NodeId id, bool inSized)
{
    const Node& node = m_layout.nodes[id];
    const std::size_t before = m_readOrder.size();
    for (const ExpressionId expression : {node.condition, node.at, node.bits, node.count, node.size})
        use(expression);
    if (m_purpose == Purpose::Decode || node.variable != kNone)
        use(node.value);

    const bool contains =
        node.size != kNone && (node.shape == Node::Shape::Structure || node.shape == Node::Shape::Switch);
    if (!contains) {
        visitContent(id, inSized);
    } else if (enters(id)) {
        visitContent(id, true);
        forgetSince(before);
    }
    if (verifies(node, inSized)) {
        for (const ExpressionId expression : {node.checksumFrom, node.checksumTo, node.checksumAppend})
            use(expression);
    }
    use(node.valid);
    if (node.mayBeBlank())
        forgetSince(before);
    use(node.until);
    if (node.mayBeAbsent() || node.isArray())
        forgetSince(before);
}

void VariableUse::visitContent(NodeId id, bool inSized)
{
    const Node& node = m_layout.nodes[id];
    if (node.variable != kNone && !m_read[node.variable]) {
        m_read[node.variable] = true;
        m_readOrder.push_back(node.variable);
    }
    use(node.on);
    for (const NodeId child : node.children) {
        if (node.shape == Node::Shape::Switch) {
            const std::size_t before = m_readOrder.size();
            visitContent(child, inSized);
            forgetSince(before);
        } else {
            visit(child, inSized);
        }
    }
}

void VariableUse::use(ExpressionId id)
{
    if (id != kNone)
        use(m_layout.expressions[id]);
}

void VariableUse::use(const Expression& expression)
{
    if (expression.op == Op::Variable || expression.op == Op::Item) {
        const auto variable = static_cast<std::size_t>(expression.value);
        ++m_uses[variable].count;
        m_uses[variable].mayBeUnread |= !m_read[variable];
    } else if (expression.op == Op::WasRead) {
        m_uses[static_cast<std::size_t>(expression.operands[0].value)].askedIfRead = true;
    }
    for (const Expression& operand : expression.operands)
        use(operand);
}

void VariableUse::forgetSince(std::size_t mark)
{
    for (; m_readOrder.size() > mark; m_readOrder.pop_back())
        m_read[m_readOrder.back()] = false;
}

} // namespace unspool

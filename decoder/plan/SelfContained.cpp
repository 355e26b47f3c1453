#include "decoder/plan/SelfContained.h"

#include <algorithm>

namespace unspool {

bool hasSelfContainedItems(const Layout& layout, NodeId array)
{
    const NodeId end = layout.nodes[array].end;
    const auto isLocal = [&](u64 variable) {
        const NodeId scope = layout.variables[variable].scope;
        return scope == layout.preamble || (array <= scope && scope < end);
    };
    const auto looksOutside = [&](const auto& self, const Expression& expression) -> bool {
        if (expression.op == Op::Position || expression.op == Op::Remaining || expression.op == Op::UnitId ||
            expression.op == Op::UnitIsExtended)
            return true;
        if ((expression.op == Op::Variable || expression.op == Op::Item) &&
            !isLocal(static_cast<u64>(expression.value)))
            return true;
        return std::any_of(expression.operands.begin(), expression.operands.end(),
                           [&](const Expression& operand) { return self(self, operand); });
    };
    if (std::any_of(layout.itemVariables.lower_bound(array), layout.itemVariables.lower_bound(end),
                    [&](const auto& entry) { return !isLocal(entry.second); }))
        return false;
    for (NodeId id = array; id < end; ++id) {
        const Node& node = layout.nodes[id];
        if (node.shape == Node::Shape::Align || node.shape == Node::Shape::Seek || node.member->fillZero ||
            node.member->optional || (node.variable != kNone && !isLocal(node.variable)))
            return false;
        // The array's own condition is tested once, before its items.
        const ExpressionId condition = id == array ? kNone : node.condition;
        for (const ExpressionId used :
             {condition, node.bits, node.size, node.count, node.until, node.valid, node.on, node.value}) {
            if (used != kNone && looksOutside(looksOutside, layout.expressions[used]))
                return false;
        }
    }
    return true;
}

} // namespace unspool

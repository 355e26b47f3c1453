#include "decoder/tables/Route.h"

namespace unspool {

bool isWholeArray(const Plan& plan, NodeId node)
{
    const Node& array = plan.layout->nodes[node];
    return array.isArray() && array.shape == Node::Shape::Number && plan.places[node].itemRun == kNone;
}

std::vector<NodeId> arraysAround(const Plan& plan, NodeId node)
{
    std::vector<NodeId> arrays;
    for (NodeId at = node; at != kNone; at = plan.layout->nodes[at].parent) {
        if (plan.layout->nodes[at].isArray() && !isWholeArray(plan, at))
            arrays.insert(arrays.begin(), at);
    }
    return arrays;
}

void addRoute(Routes& routes, std::span<const NodeId> arrays, NodeId node, u32 scope, u32 tag)
{
    Routes* level = &routes;
    for (const NodeId array : arrays.subspan(scope)) {
        if (level->empty() || !level->back().isArray || level->back().node != array)
            level->push_back({array, true, scope, 0, {}});
        level = &level->back().inner;
    }
    level->push_back({node, false, scope, tag, {}});
}

std::optional<RouteWalker::Items> RouteWalker::itemsOf(NodeId array, u32 owner)
{
    const Place& place = m_batch.plan->places[array];
    if (place.itemRun == kNone || rowOf(place.array, owner) == kNone)
        return std::nullopt;
    const u32 begin = firstRowFrom(m_batch, m_cursors, place.itemRun, owner);
    return Items{begin, firstRowFrom(m_batch, m_cursors, place.itemRun, owner + 1)};
}

bool RouteWalker::isListed(NodeId array, u32 item)
{
    const std::vector<Node>& nodes = m_batch.plan->layout->nodes;
    const Node& node = nodes[array];
    if (node.member->bareItems && node.children.size() == 1 && nodes[node.children[0]].isArray()) {
        const Place& dimension = m_batch.plan->places[node.children[0]];
        return rowOf(dimension.itemRun != kNone ? dimension.array : dimension.value, item) != kNone;
    }
    return node.shape == Node::Shape::Switch || node.mayBeBlank() || rowOf(array, item) != kNone;
}

bool RouteWalker::holds(const Routes& routes, u32 owner)
{
    for (const Route& route : routes) {
        if (!route.isArray) {
            if (route.node == m_batch.plan->layout->packet || rowOf(route.node, owner) != kNone)
                return true;
        } else if (const std::optional<Items> items = itemsOf(route.node, owner)) {
            const Node::Shape shape = m_batch.plan->layout->nodes[route.node].shape;
            if (shape != Node::Shape::Structure && shape != Node::Shape::Switch)
                return true;
            for (u32 item = items->begin; item < items->end; ++item) {
                if (holds(route.inner, item))
                    return true;
            }
        }
    }
    return false;
}

} // namespace unspool

#pragma once

// The ways from a packet, or from an array's item, down to some nodes' values in a batch.

#include "decoder/columns/RowLookup.h"

#include <optional>
#include <span>

namespace unspool {

/// An array with the routes through each of its items, or a value. Routes are in reading order.
struct Route {
    NodeId node = kNone;
    bool isArray = false;
    /// Where an outermost route starts: at the packet for 0, else at the item of the row's array so many deep.
    u32 scope = 0;
    u32 tag = 0; ///< Of a value, for whoever made the route.
    std::vector<Route> inner;
};
using Routes = std::vector<Route>;

/// An array of numbers that one row holds, so that no route leads into it.
bool isWholeArray(const Plan& plan, NodeId node);

/// The other arrays among a node and those around it, outermost first.
std::vector<NodeId> arraysAround(const Plan& plan, NodeId node);

/// Adds the way to a node that is later than all before it, through `arrays` from the one at `scope` on.
void addRoute(Routes& routes, std::span<const NodeId> arrays, NodeId node, u32 scope = 0, u32 tag = 0);

/// Follows routes through a batch. An *owner* is a packet's index, or the row of an array's item.
class RouteWalker {
public:
    struct Items {
        u32 begin = 0;
        u32 end = 0;
    };

    explicit RouteWalker(const Batch& batch) : m_batch(batch), m_cursors(batch.runs.size()) {}

    u32 rowOf(const RunMember& member, u32 owner) { return rowWith(m_batch, m_cursors, member, owner); }
    /// kNone where it is absent.
    u32 rowOf(NodeId value, u32 owner) { return rowOf(m_batch.plan->places[value].value, owner); }
    /// Nothing where the array is absent.
    std::optional<Items> itemsOf(NodeId array, u32 owner);
    /// False for an item that failed before it had a value. One that may have none anyway keeps its place.
    bool isListed(NodeId array, u32 item);

    /// Whether any of the routes leads to a value. An element's own array is one even without items.
    bool holds(const Routes& routes, u32 owner);

private:
    const Batch& m_batch;
    std::vector<u32> m_cursors;
};

} // namespace unspool

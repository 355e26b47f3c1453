#pragma once

// How two nodes of the same packet stand to each other.

#include "decoder/schema/Layout.h"

namespace unspool {

/// A node encloses itself.
inline bool encloses(const Layout& layout, NodeId outer, NodeId inner)
{
    return outer <= inner && inner < layout.nodes[outer].end;
}

/// The innermost node that encloses both.
inline NodeId nodeAround(const Layout& layout, NodeId a, NodeId b)
{
    while (!encloses(layout, a, b))
        a = layout.nodes[a].parent;
    return a;
}

/// Whether no packet or item has both: they lie in different cases of a switch.
inline bool areExclusive(const Layout& layout, NodeId a, NodeId b)
{
    const NodeId around = nodeAround(layout, a, b);
    return around != a && around != b && layout.nodes[around].shape == Node::Shape::Switch;
}

} // namespace unspool

#pragma once

#include "decoder/schema/Layout.h"

namespace unspool {

/// Whether the items of an array depend on nothing but their own bits, and nothing outside them depends on those. Such
/// an item does the same at a place in the stream wherever the packet around it starts.
bool hasSelfContainedItems(const Layout& layout, NodeId array);

} // namespace unspool

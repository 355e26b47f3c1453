#pragma once

#include "decoder/schema/Layout.h"

#include <vector>

namespace unspool {

struct ColumnOfKind {
    NodeId node = kNone;
    bool isAmbiguous = false; ///< Another column has the same name, so it goes by its path.
};

/// A column for each path to a value or an array that a packet of a kind can hold, in reading order.
std::vector<ColumnOfKind> columnsOfKind(const Layout& layout, u32 kind);
/// The same for a use of a structure.
std::vector<ColumnOfKind> columnsOfStructure(const Layout& layout, NodeId site);

} // namespace unspool

#pragma once

// How filters, statistics, plots and exports name elements.

#include "decoder/schema/Layout.h"

#include <string>
#include <string_view>
#include <vector>

namespace unspool {

/// Whether a filter reads this name as `packet`, `offset`, `length`, `kind`, `marked` or another word of its own.
bool isReservedWord(std::string_view name);

/// The names along a path such as "header.id" or "header.`odd name`".
std::vector<std::string> splitPath(std::string_view path);

/// The elements and structures that a path names, in reading order: from the packet, else from a structure's name, else
/// from anywhere if that is unambiguous. There are several where the cases of a switch share the path, or a structure
/// is used more than once. A switch is given as its cases. Throws Error, which suggests what may have been meant.
std::vector<NodeId> findField(const Layout& layout, const std::vector<std::string>& path);

/// A node's path from the packet as a filter spells it, with backquotes where they are needed.
std::string spellPath(const Layout& layout, NodeId node);

/// The same from the nearest structure around it that a switch picks, which tells it from what other cases call the
/// same. Without such a structure it is spellPath().
std::string spellPathInCase(const Layout& layout, NodeId node);

/// A text in the double quotes of a filter.
std::string spellText(std::string_view text);

} // namespace unspool

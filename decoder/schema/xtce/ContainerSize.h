#pragma once

#include "decoder/schema/xtce/Entries.h"

namespace unspool::xtce {

/// Notes the size that a container declares, in place of one that it inherits.
void takeSize(const Element& container, EntryPosition& cursor);

/// The size that a container declares or inherits, if that is a constant.
FixedBits fixedSizeOf(const EntryPosition& cursor);

/// Where the container ends, for the checks inside it. See OpenContainer::end.
std::optional<Expression> endOf(const Lowering& lowering, const EntryPosition& cursor);

/// Goes on from a container's last entry to its size, which may depend on any of its entries. Entries that pass a size
/// of its own mark the packet. They may pass an inherited one, which then was that of a header.
void padToSize(Lowering& lowering, EntryPosition& cursor, std::vector<Member>& members);

} // namespace unspool::xtce

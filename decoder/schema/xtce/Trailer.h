#pragma once

#include "decoder/schema/xtce/Entries.h"

namespace unspool::xtce {

/// Where a container's trailer starts: its last entries, from one that is placed by the container's end. Containers
/// that inherit from it lie before that trailer.
std::size_t trailerStart(std::span<const Element> entries);

/// Whether any condition, size or calibrator names a parameter that these entries read.
bool isReferredTo(Lowering& lowering, std::span<const Element> entries);

/// Whether an entry reads a parameter that is named inside `user`.
bool readsOperandOf(const Catalog& catalog, const Element& entry, const Element& user);

/// Reads a trailer and comes back, so that what lies before it can use its values.
Member trailerReadAhead(Lowering& lowering, const Element& container, std::span<const Element> trailer,
                        EntryPosition& cursor);

} // namespace unspool::xtce

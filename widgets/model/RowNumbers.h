#pragma once

// Queries number their rows: the packets, or the occurrences of the structure that is shown as rows.

#include "widgets/model/Selection.h"

namespace unspool {

struct Inspection;

/// Selects the row's packet, and in it the occurrence. It keeps to the same element of that, where it has one.
void selectRowNumber(Inspection& inspection, u64 number, Selection::Move move = Selection::Move::Jump);
/// The row that holds the selected element; else the first in the selected packet that the filter lets through.
std::optional<u64> selectedRowNumber(const Inspection& inspection);

} // namespace unspool

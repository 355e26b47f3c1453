#pragma once

// What differs in a term whose rows are a structure's occurrences. Without any, these change nothing.

#include "decoder/query/Term.h"
#include "decoder/query/language/Fragment.h"

namespace unspool::query {

/// A column of the packets, with its packet's value for each row.
SpecPointer forRows(const QuerySource& source, const SpecPointer& ofPackets);
/// The word `packet`.
Fragment packetNumberOf(const QuerySource& source);
/// The values of the numbers among the nodes. A row has only those of its own site.
Alternatives numbersOfRows(const QuerySource& source, const std::vector<NodeId>& nodes, bool raw);

} // namespace unspool::query

#pragma once

// Comparisons with texts in quotes, alone or in a set. These throw QueryError at a text that nothing can equal.

#include "decoder/expression/Parser.h"
#include "decoder/query/language/Comparisons.h"

namespace unspool::query {

/// Throws Error for an order.
void requireEquality(u8 relation);

Fragment testKind(const Plan& plan, u8 relation, const std::vector<const Syntax*>& texts, const NumberSet& numbers);
/// A truth for each of the nodes' partsOf(), or one that never holds.
Alternatives testField(const Plan& plan, const std::vector<NodeId>& nodes, u8 relation,
                       const std::vector<const Syntax*>& texts, const NumberSet& numbers);

} // namespace unspool::query

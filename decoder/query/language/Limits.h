#pragma once

#include "decoder/query/language/Fragment.h"

namespace unspool::query {

/// For each value of the numbers among the nodes: 0 within the schema's limits, 1 for a warning, 2 for an alarm.
/// Throws an Error if none of them has limits.
Alternatives alertsOf(const Plan& plan, const std::vector<NodeId>& nodes);

} // namespace unspool::query

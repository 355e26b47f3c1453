#pragma once

#include "decoder/query/language/Comparisons.h"
#include "decoder/values/Conversion.h"

namespace unspool::query {

/// Where the conversion says that values enter and leave a range, so that a query agrees with the window.
Cut cutOf(const Conversion& conversion, const ExpectedRange& range, ValueType type, bool isSingle);

/// For each value of the numbers among the nodes: 0 within the schema's limits, 1 for a warning, 2 for an alarm.
/// Throws an Error if none of them has limits.
Alternatives alertsOf(const Plan& plan, const std::vector<NodeId>& nodes);

/// The word `@alarm`. `rows` is the plan that terms are compiled for, and `packets` the one that is decoded.
Fragment alarmOf(const Plan& rows, const Plan& packets);

} // namespace unspool::query

#pragma once

// From a value for each item to one for each packet.

#include "decoder/query/language/Fragment.h"

namespace unspool::query {

Alternatives truthsOf(const Alternatives& values);
/// Joins by `or` the truths that span the same arrays.
Alternatives mergedByLevels(Alternatives truths);
Fragment anyOf(const Plan& plan, const Alternatives& truths);

/// The sum of small counts. It is never absent.
Fragment totalOf(const Plan& plan, const Alternatives& counts);
/// Exact for integers. It is 0 for an empty array, and absent for an absent one.
Fragment sumOf(const Plan& plan, const Alternatives& values);
Fragment extremeOf(const Plan& plan, Reduction minOrMax, const Alternatives& values);

/// `tests ? yes : no`, where each may span arrays.
Alternatives choiceBetween(const Plan& plan, const Alternatives& tests, const Alternatives& yes, Alternatives no);

} // namespace unspool::query

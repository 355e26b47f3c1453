#pragma once

// Queries that depend on the order of packets, against plain loops over the numbers that a random stream was made from.
// They throw Fault.

#include "decoder/query/QueryEngine.h"

namespace unspool::oracle {

/// prev(), delta() and indices: in the cache, for single packets, and in the batches of an export.
void checkEarlierValues(QueryEngine& engine, Backend backend, u64 packets, u64 seed);
void checkContinuity(QueryEngine& engine, Backend backend, u64 packets, u64 seed);
/// Sorts by terms that are in order, in the opposite one, or nearly so.
void checkOrderedSorts(QueryEngine& engine, Backend backend, u64 packets, u64 seed);

} // namespace unspool::oracle

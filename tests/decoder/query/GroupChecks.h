#pragma once

// Grouping and limits against plain loops, under options that change in between. They throw Fault.

#include "tests/decoder/query/Checks.h"
#include "tests/decoder/query/Samples.h"

namespace unspool::oracle {

/// Gives how many of the answers had several groups.
int examineGroups(QueryEngine& engine, Backend backend, const Sample& sample, u64 seed, int rounds,
                  bool byOccurrences = false);
/// Gives how many values were out of limits.
u64 examineLimits(Decoder& decoder, QueryEngine& engine, Backend backend, const Sample& sample, u64 seed);

} // namespace unspool::oracle

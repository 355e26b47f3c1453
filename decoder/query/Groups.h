#pragma once

// Statistics for each value of a key.

#include "decoder/query/GroupKey.h"
#include "decoder/query/QueryEngine.h"

namespace unspool {

constexpr u32 kMostKeys = 1'000'000;
/// Of the distinct texts, together.
constexpr u64 kMostKeyTextBytes = 128 * kMiB;

/// The values that go with one key. The figures are those of Statistics, but the same to the last bit on any backend.
struct Group {
    KeyValue key;
    u64 count = 0; ///< Without NaN. The figures that follow `nans` mean nothing where it is 0.
    u64 nans = 0;
    Finding min;
    Finding max;
    Quantity sum;
    double mean = 0;
    double deviation = 0;

    /// Without a histogram.
    Statistics statistics() const;
};

/// The keys that go with a value of the term, in ascending order, with NaN last. A value goes with the keys of its own
/// item, of the items around it and of those inside it. Throws Error past the limits above, and for unrelated arrays.
std::vector<Group> groupBy(QueryEngine& engine, const QueryScope& scope, const GroupKey& key, const Term& term);
/// All keys, with only their counts.
std::vector<Group> countKeys(QueryEngine& engine, const QueryScope& scope, const GroupKey& key);

} // namespace unspool

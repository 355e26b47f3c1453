#pragma once

// The columns of prev() and delta(). A partition makes them from its own rows and from one value for each of its keys,
// which the earlier rows leave to it. Those are found from each partition's *ends*, so all of them work side by side.

#include "decoder/query/Partition.h"

namespace unspool::query {

/// By key.
using Ends = std::vector<End>;

constexpr u64 kMostPreviousKeys = u64{1} << 20;

struct KeyHash {
    std::size_t operator()(i128 key) const { return static_cast<u64>(key) ^ static_cast<u64>(key >> 64) * 31; }
};

/// Throws Error for more than kMostPreviousKeys.
void limitKeys(u64 keys);

/// The last value of each key so far.
class Latest {
public:
    /// Of the rows that follow. Throws Error for too many keys.
    void take(const Ends& ends);
    /// For those of these keys that have a value.
    Ends of(const Ends& keys) const;
    const std::unordered_map<i128, i128, KeyHash>& values() const { return m_values; }

private:
    std::unordered_map<i128, i128, KeyHash> m_values;
};

// These need the columns of the spec's inputs.

void fillOrder(const Partition& partition, const ColumnSpec& spec, Processor& processor, const ColumnView& to);
/// Throws Error for too many keys.
Ends endsOf(const Partition& partition, const ColumnSpec& spec, Processor& processor);
void fillPrevious(const Partition& partition, const ColumnSpec& spec, Processor& processor, const Ends& carried,
                  const ColumnView& to);

} // namespace unspool::query

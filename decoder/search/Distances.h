#pragma once

#include "decoder/search/Match.h"

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace unspool {

struct Distance {
    u64 bits = 0;
    u64 count = 0;
    u64 firstBit = 0; ///< Of the earliest match that the next one follows at this distance.

    bool operator==(const Distance&) const = default;
};

/// Counts the distances from each match's start to the next one's. Matches at the same bit count as one.
///
/// Different distances add up to no more than the stream, so n bits have fewer than the root of 2n of them.
class DistanceTally {
public:
    /// The next matches in order.
    void add(std::span<const Match> matches);

    u64 total() const { return m_total; }
    /// The commonest first; of those that are equally common, the shortest.
    std::vector<Distance> commonest(u64 most) const;

private:
    std::vector<Distance> m_short = std::vector<Distance>(4096); ///< By bits.
    std::unordered_map<u64, Distance> m_long;
    std::optional<u64> m_lastBit;
    u64 m_total = 0;
};

} // namespace unspool

#pragma once

#include "decoder/base/Units.h"

namespace unspool::generate {

/// SplitMix64. Unlike <random>'s distributions, it gives the same numbers with every standard library.
class Random {
public:
    explicit Random(u64 seed = 0, u64 stream = 0) : m_state(mix(mix(seed) + stream)) {}

    static u64 mix(u64 x)
    {
        x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
        x = (x ^ x >> 27) * 0x94D049BB133111EB;
        return x ^ x >> 31;
    }

    u64 next() { return mix(m_state += 0x9E3779B97F4A7C15); }

    /// From 0 to `count` - 1. A count of 0 stands for 2^64.
    u64 below(u64 count) { return count == 0 ? next() : static_cast<u64>(__uint128_t{next()} * count >> 64); }

    i64 between(i64 first, i64 last)
    {
        return static_cast<i64>(static_cast<u64>(first) + below(static_cast<u64>(last) - static_cast<u64>(first) + 1));
    }

    bool oneIn(u64 count) { return below(count) == 0; }
    bool chance(double share) { return static_cast<double>(next() >> 11) * 0x1p-53 < share; }

private:
    u64 m_state;
};

} // namespace unspool::generate

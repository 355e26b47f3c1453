#pragma once

#include "decoder/base/Units.h"

namespace unspool {

/// Matches are ordered by their bit, and then by their pattern.
struct Match {
    u64 bit = 0; ///< From the start of the stream. A byte's most significant bit is its first.
    u32 pattern = 0;

    bool operator==(const Match&) const = default;
};

/// 32 bits of a pattern, the first one on top. Wildcards, and what lies past the end, are 0 in both.
struct PatternWord {
    u32 value = 0;
    u32 mask = 0;

    bool operator==(const PatternWord&) const = default;
};

struct PatternExtent {
    u32 firstWord = 0;
    u32 bits = 0;
};

} // namespace unspool

#pragma once

// Random searches, and their answers by a loop over single bits that shares no code with the decoder.

#include "decoder/search/PatternList.h"

namespace unspool {

struct PlainPattern {
    Notation notation = Notation::Binary;
    std::string text;
    std::string bits; ///< `0`, `1` or `?` for each.
};

struct PlainSearch {
    std::vector<u8> bytes;
    std::vector<PlainPattern> patterns;
    u64 stride = 1;
    bool anyBit = false;

    /// Most patterns are cut from the bytes, some from their very start and end.
    static PlainSearch random(u64 seed);

    std::vector<Match> matches() const;
};

} // namespace unspool

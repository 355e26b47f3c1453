#pragma once

// Which patterns match at a bit of the stream. The host and the device both run this.
//
// Each pattern has a *key*: 32 of its bits, under their mask. Patterns whose keys lie at the same place and have the
// same mask share a *probe*. A probe reads the stream's key once, and asks a bit look-up table whether any pattern may
// have it. Only then are the patterns in the key's bucket compared in full. So the cost grows with the probes, and
// hardly with the patterns. The backends *sift* first: they ask only the first question, of many places at once.

#include "decoder/core/Bits.h"
#include "decoder/search/Match.h"

namespace unspool {

struct Probe {
    u32 anchor = 0; ///< Bytes from a pattern's start to its key.
    u32 mask = 0;
    u32 salt = 0;      ///< Keeps the probes' keys apart in the look-up table.
    u32 hasOneKey = 0; ///< If so, comparing with `key` takes the place of the look-up table.
    u32 key = 0;
    u32 firstBucket = 0;
    u32 bucketShift = 0; ///< From a hash to a bucket.
};

struct KeyedPattern {
    u32 key = 0;
    u32 pattern = 0;
};

struct MatchTables {
    const Probe* probes = nullptr;
    const u32* lookUp = nullptr;
    const u32* buckets = nullptr; ///< Where each starts in `keyed`, and then where the last one ends.
    const KeyedPattern* keyed = nullptr;
    const PatternExtent* extents = nullptr;
    const PatternWord* words = nullptr;
    u32 probeCount = 0;
    u32 lookUpShift = 0; ///< From a hash to a word of `lookUp`.
    u32 longestBits = 0;
    /// Each probe is one whole pattern, so that what passes it is a match unless the stream ends first.
    bool siftingDecides = false;
};

constexpr u32 kWordHashFactor = 0x9E3779B1;
constexpr u32 kBitHashFactor = 0x85EBCA6B;

/// Its top bits choose a word of the look-up table, and a bucket.
UNSPOOL_RULE u32 hashOfKey(u32 key, u32 salt)
{
    return key * kWordHashFactor + salt;
}

/// A key sets two bits of its word. That lets several times fewer strangers pass than one, for the same single load.
UNSPOOL_RULE u32 bitsOfKey(u32 key)
{
    const u32 hash = key * kBitHashFactor;
    return 0x80000000U >> (hash >> 27) | 0x80000000U >> (hash >> 22 & 31);
}

UNSPOOL_RULE bool mayHoldKey(const u32* lookUp, u32 shift, u32 key, u32 salt)
{
    return (bitsOfKey(key) & ~lookUp[hashOfKey(key, salt) >> shift]) == 0;
}

UNSPOOL_RULE bool patternMatches(const MatchTables& tables, u32 pattern, const u8* at, u32 phase, u64 bitsLeft)
{
    const PatternExtent extent = tables.extents[pattern];
    if (extent.bits > bitsLeft)
        return false;
    for (u32 i = 0; i * 32 < extent.bits; ++i) {
        const PatternWord word = tables.words[extent.firstWord + i];
        if ((window32(at + 4 * i, phase, 32, false) & word.mask) != word.value)
            return false;
    }
    return true;
}

struct MatchesAt {
    u32 count = 0;
    u32 first = kNone; ///< The lowest pattern among them.
};

/// The patterns from `leastPattern` on that match at a bit of a stream of `size` bytes.
UNSPOOL_RULE MatchesAt matchesAt(const MatchTables& tables, const u8* data, u64 size, u64 bit, u32 leastPattern = 0)
{
    const u8* const at = data + bit / 8;
    const u32 phase = bit % 8;
    MatchesAt found;
    for (u32 i = 0; i < tables.probeCount; ++i) {
        const Probe& probe = tables.probes[i];
        const u32 key = window32(at + probe.anchor, phase, 32, false) & probe.mask;
        if (probe.hasOneKey != 0 ? key != probe.key : !mayHoldKey(tables.lookUp, tables.lookUpShift, key, probe.salt))
            continue;
        const u32* const bucket =
            tables.buckets + probe.firstBucket + (hashOfKey(key, probe.salt) >> probe.bucketShift);
        for (u32 entry = bucket[0], end = bucket[1]; entry < end; ++entry) {
            const KeyedPattern keyed = tables.keyed[entry];
            if (keyed.key == key && keyed.pattern >= leastPattern &&
                patternMatches(tables, keyed.pattern, at, phase, size * 8 - bit)) {
                ++found.count;
                found.first = lesser(found.first, keyed.pattern);
            }
        }
    }
    return found;
}

} // namespace unspool

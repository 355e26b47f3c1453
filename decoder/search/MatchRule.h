#pragma once

// Which patterns match at a bit of the stream. The host and the device both run this.
//
// Each pattern has a *key*: 32 of its bits, under their mask. Patterns whose keys lie at the same place and have the
// same mask share a *probe*. A probe reads the stream's key once, and asks a bit look-up table whether any pattern may
// have it. Only then are the patterns in the key's bucket compared in full. So the cost grows with the probes, and
// hardly with the patterns. The backends *sift* first: they ask only the first question, of many places at once.
//
// Recordings are full of *fill*: a byte or a word that repeats. A long pattern of it would be compared almost to its
// end at each place there. So a caller that goes from place to place remembers the fill that it has seen, and steps
// over as much of it as the pattern repeats a word.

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
    /// For each of `words`: how many of the next ones are the same, less any of the pattern's last two. Short runs
    /// count as 0. Only with `hasFill`.
    const u32* repeats = nullptr;
    u32 probeCount = 0;
    u32 lookUpShift = 0; ///< From a hash to a word of `lookUp`.
    u32 longestBits = 0;
    /// Each probe is one whole pattern, so that what passes it is a match unless the stream ends first.
    bool siftingDecides = false;
    bool hasFill = false;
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

/// A stretch of the stream in which each byte is the same as the one 4 before it.
class KnownFill {
public:
    /// How many of up to `most` words after the one at `word` are the same as it, at any phase. `place` is where the
    /// pattern starts. It reads up to 8 bytes from the last one's start.
    UNSPOOL_RULE u32 repeatsOf(const u8* data, u64 place, u64 word, u32 most)
    {
        const u64 from = word + 4;
        // The stretch may go on under the wildcards between two runs of a pattern.
        while (place < m_end && m_end < from && goesOn(data, m_end))
            m_end += 4;
        const bool isKnown = m_begin <= from && from <= m_end;
        u64 end = isKnown ? m_end : from;
        while (end <= from + 4 * u64{most} && goesOn(data, end))
            end += 4;
        // A short stretch is soon found again, and must not push out a long one.
        if (isKnown || end - from >= kLongBytes || m_end < place) {
            m_begin = isKnown ? m_begin : from;
            m_end = end;
        }
        // A word that starts within a byte takes five of them.
        return end == from ? 0 : static_cast<u32>(lesser<u64>((end - from - 1) / 4, most));
    }

private:
    static constexpr u64 kLongBytes = 64;

    UNSPOOL_RULE static bool goesOn(const u8* data, u64 end)
    {
        return peek32(data + end, 0, 32, false) == peek32(data + end - 4, 0, 32, false);
    }

    u64 m_begin = 0;
    u64 m_end = 0;
};

/// `fill` is null unless the tables have fill.
UNSPOOL_RULE bool patternMatches(const MatchTables& tables, u32 pattern, const u8* data, u64 bit, u64 bitsLeft,
                                 KnownFill* fill)
{
    const PatternExtent extent = tables.extents[pattern];
    if (extent.bits > bitsLeft)
        return false;
    for (u32 i = 0; i * 32 < extent.bits; ++i) {
        const PatternWord word = tables.words[extent.firstWord + i];
        if ((peek32(data + bit / 8 + 4 * i, bit % 8, 32, false) & word.mask) != word.value)
            return false;
        if (const u32 repeats = fill != nullptr ? tables.repeats[extent.firstWord + i] : 0; repeats != 0)
            i += word.mask == 0 ? repeats : fill->repeatsOf(data, bit / 8, bit / 8 + 4 * i, repeats);
    }
    return true;
}

struct MatchesAt {
    u32 count = 0;
    u32 first = kNone; ///< The lowest pattern among them.
};

/// The patterns from `leastPattern` on that match at a bit of a stream of `size` bytes.
UNSPOOL_RULE MatchesAt matchesAt(const MatchTables& tables, const u8* data, u64 size, u64 bit, KnownFill* fill,
                                 u32 leastPattern = 0)
{
    const u8* const at = data + bit / 8;
    const u32 phase = bit % 8;
    MatchesAt found;
    for (u32 i = 0; i < tables.probeCount; ++i) {
        const Probe& probe = tables.probes[i];
        const u32 key = peek32(at + probe.anchor, phase, 32, false) & probe.mask;
        if (probe.hasOneKey != 0 ? key != probe.key : !mayHoldKey(tables.lookUp, tables.lookUpShift, key, probe.salt))
            continue;
        const u32* const bucket =
            tables.buckets + probe.firstBucket + (hashOfKey(key, probe.salt) >> probe.bucketShift);
        for (u32 entry = bucket[0], end = bucket[1]; entry < end; ++entry) {
            const KeyedPattern keyed = tables.keyed[entry];
            if (keyed.key == key && keyed.pattern >= leastPattern &&
                patternMatches(tables, keyed.pattern, data, bit, size * 8 - bit, fill)) {
                ++found.count;
                found.first = lesser(found.first, keyed.pattern);
            }
        }
    }
    return found;
}

} // namespace unspool

#include "decoder/search/PatternSet.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

namespace unspool {
namespace {

/// Up to this many comparisons are quicker than one look-up.
constexpr std::size_t kFewPatterns = 6;
/// Keys lie within a pattern's first words, so that reading one never passes a stream's padding.
constexpr u32 kKeyedWords = 16;
/// With a word for each key, under 1% of strangers pass. A larger table than this would leave a core's cache.
constexpr u64 kMostLookUpWords = 512 * kKiB;
constexpr u64 kLeastLookUpWords = 2 * kKiB;
/// Fewer words than this are compared sooner than stepped over.
constexpr u32 kLeastRepeats = 4;

using Patterns = std::vector<u32>;

PatternWord keyOf(const PatternList& list, u32 pattern, u32 anchor)
{
    const auto words = list.wordsOf(pattern);
    const PatternWord first = words[anchor / 4];
    const PatternWord second = anchor / 4 + 1 < words.size() ? words[anchor / 4 + 1] : PatternWord();
    const auto cut = [&](u32 high, u32 low) {
        return static_cast<u32>((u64{high} << 32 | low) << anchor % 4 * 8 >> 32);
    };
    return {cut(first.value, second.value), cut(first.mask, second.mask)};
}

Patterns withoutRepeats(const PatternList& list)
{
    std::vector<u32> slots(std::bit_ceil(2 * u64{list.size()} + 2), kNone);
    const int shift = 64 - std::countr_zero(slots.size());
    Patterns distinct;
    for (u32 pattern = 0; pattern < list.size(); ++pattern) {
        const auto words = list.wordsOf(pattern);
        u64 hash = list.bits(pattern);
        for (const PatternWord& word : words)
            hash = (std::rotl(hash, 29) ^ (u64{word.mask} << 32 | word.value)) * 0x9E3779B97F4A7C15;
        const auto isSame = [&](u32 other) {
            return list.bits(other) == list.bits(pattern) &&
                   std::equal(words.begin(), words.end(), list.wordsOf(other).begin());
        };
        u64 slot = hash >> shift;
        while (slots[slot] != kNone && !isSame(slots[slot]))
            slot = (slot + 1) & (slots.size() - 1);
        if (slots[slot] == kNone)
            distinct.push_back(slots[slot] = pattern);
    }
    return distinct;
}

/// The first place for a key that has the highest score.
template <class Score>
u32 bestAnchor(const PatternList& list, u32 pattern, Score scoreOf)
{
    const u32 bytes = lesser(divideUp(list.bits(pattern), 8), 4 * kKeyedWords);
    u32 best = 0;
    for (u32 anchor = 1, highest = scoreOf(0); anchor + 4 <= bytes; ++anchor) {
        if (const u32 score = scoreOf(anchor); score > highest) {
            highest = score;
            best = anchor;
        }
    }
    return best;
}

/// Recordings are full of 00 and FF, so those bytes say less.
u32 anchorOfOne(const PatternList& list, u32 pattern)
{
    return bestAnchor(list, pattern, [&](u32 anchor) {
        const PatternWord key = keyOf(list, pattern, anchor);
        u32 score = 0;
        for (u32 shift = 0; shift < 32; shift += 8) {
            const u32 value = key.value >> shift & 0xFF;
            score += countOnes(key.mask >> shift & 0xFF) * (value == 0 || value == 0xFF ? 1 : 4);
        }
        return score;
    });
}

/// For patterns with the same wildcards. Keys should differ, or a sync word that all share would be one long bucket.
u32 anchorOfFamily(const PatternList& list, const Patterns& family)
{
    constexpr std::size_t kSampled = 256;
    const u32 shortest =
        *std::min_element(family.begin(), family.end(), [&](u32 a, u32 b) { return list.bits(a) < list.bits(b); });
    std::vector<u32> keys;
    return bestAnchor(list, shortest, [&](u32 anchor) {
        keys.clear();
        for (std::size_t i = 0; i < family.size(); i += divideUp(family.size(), kSampled))
            keys.push_back(keyOf(list, family[i], anchor).value);
        std::sort(keys.begin(), keys.end());
        const auto others = static_cast<u32>(std::unique(keys.begin(), keys.end()) - keys.begin() - 1);
        return countOnes(keyOf(list, shortest, anchor).mask) + 2 * static_cast<u32>(std::bit_width(others));
    });
}

/// By anchor and mask.
std::map<std::pair<u32, u32>, Patterns> shareProbes(const PatternList& list, const Patterns& patterns)
{
    std::map<std::vector<u32>, Patterns> families;
    std::vector<u32> masks;
    for (const u32 pattern : patterns) {
        const auto words = list.wordsOf(pattern);
        masks.resize(lesser<std::size_t>(words.size(), kKeyedWords));
        for (std::size_t i = 0; i < masks.size(); ++i)
            masks[i] = words[i].mask;
        families[masks].push_back(pattern);
    }
    std::map<std::pair<u32, u32>, Patterns> probes;
    for (const auto& [shape, family] : families) {
        const u32 anchor = anchorOfFamily(list, family);
        Patterns& sharing = probes[{anchor, keyOf(list, family.front(), anchor).mask}];
        sharing.insert(sharing.end(), family.begin(), family.end());
    }
    return probes;
}

} // namespace

PatternSet::PatternSet(PatternList list) : m_list(std::move(list))
{
    const Patterns patterns = withoutRepeats(m_list);
    if (patterns.size() <= kFewPatterns) {
        for (const u32 pattern : patterns)
            addProbe(anchorOfOne(m_list, pattern), {pattern});
    } else {
        for (const auto& [place, sharing] : shareProbes(m_list, patterns))
            addProbe(place.first, sharing);
    }
    fillLookUp();
    for (const u32 pattern : patterns) {
        m_tables.longestBits = greater(m_tables.longestBits, m_list.bits(pattern));
        countRepeats(pattern);
    }
    m_tables.hasFill = !m_repeats.empty();
    m_tables.probeCount = static_cast<u32>(m_probes.size());
    m_tables.siftingDecides = m_probes.size() == patterns.size() && m_tables.longestBits <= 32;
    m_tables = placed([](const auto& array) { return array.data(); });
}

void PatternSet::addProbe(u32 anchor, const Patterns& patterns)
{
    const PatternWord first = keyOf(m_list, patterns.front(), anchor);
    const u64 buckets = std::bit_ceil(patterns.size() + 1);
    Probe probe{.anchor = anchor,
                .mask = first.mask,
                .salt = static_cast<u32>(m_probes.size()) * 0xC2B2AE35,
                .hasOneKey = 1,
                .key = first.value,
                .firstBucket = static_cast<u32>(m_buckets.size() - 1),
                .bucketShift = 32 - static_cast<u32>(std::countr_zero(buckets))};
    const auto bucketOf = [&](u32 key) { return hashOfKey(key, probe.salt) >> probe.bucketShift; };

    // A counting sort by bucket.
    std::vector<u32> places(buckets + 1);
    std::vector<u32> work(buckets);
    places[0] = m_buckets.back();
    for (const u32 pattern : patterns) {
        const u32 key = keyOf(m_list, pattern, anchor).value;
        probe.hasOneKey &= key == probe.key ? 1 : 0;
        ++places[bucketOf(key) + 1];
        work[bucketOf(key)] += static_cast<u32>(m_list.wordsOf(pattern).size());
    }
    std::partial_sum(places.begin(), places.end(), places.begin());
    m_buckets.insert(m_buckets.end(), places.begin() + 1, places.end());
    m_keyed.resize(places.back());
    for (const u32 pattern : patterns) {
        const u32 key = keyOf(m_list, pattern, anchor).value;
        m_keyed[places[bucketOf(key)]++] = {key, pattern};
    }
    m_worstWork += 1 + *std::max_element(work.begin(), work.end());
    m_probes.push_back(probe);
}

void PatternSet::countRepeats(u32 pattern)
{
    const auto words = m_list.wordsOf(pattern);
    u32 repeats = 0;
    for (std::size_t i = words.size() - lesser<std::size_t>(words.size(), 3); i-- > 0;) {
        repeats = words[i] == words[i + 1] ? repeats + 1 : 0;
        if (repeats >= kLeastRepeats) {
            m_repeats.resize(m_list.words().size());
            m_repeats[m_list.extents()[pattern].firstWord + i] = repeats;
        }
    }
}

void PatternSet::fillLookUp()
{
    for (const Probe& probe : m_probes) {
        if (probe.hasOneKey != 0)
            continue;
        m_lookUp.resize(std::clamp<u64>(std::bit_ceil(m_keyed.size()), kLeastLookUpWords, kMostLookUpWords));
        m_tables.lookUpShift = 32 - static_cast<u32>(std::countr_zero(m_lookUp.size()));
        const u32 end = m_buckets[probe.firstBucket + (1U << (32 - probe.bucketShift))];
        for (u32 i = m_buckets[probe.firstBucket]; i < end; ++i)
            m_lookUp[hashOfKey(m_keyed[i].key, probe.salt) >> m_tables.lookUpShift] |= bitsOfKey(m_keyed[i].key);
    }
}

} // namespace unspool

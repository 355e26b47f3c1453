#pragma once

// Grouping, as three passes over pairs of a key and a value. The first enters the keys in one hash table for the whole
// stream, which the host then numbers. The second finds each group's extremes. Those give the third a scale at which it
// sums even reals as integers. So all that threads share is raised or added to exactly, and no order matters.

#include "decoder/query/rules/Derive.h"
#include "decoder/query/rules/Plot.h"

namespace unspool::query {

/// Gives what it was before.
UNSPOOL_RULE u64 addTo(u64& cell, u64 value, [[maybe_unused]] bool isShared = true)
{
#ifdef __CUDA_ARCH__
    return atomicAdd(reinterpret_cast<unsigned long long*>(&cell), value);
#else
    return isShared ? std::atomic_ref(cell).fetch_add(value, std::memory_order_relaxed) : (cell += value) - value;
#endif
}

UNSPOOL_RULE u64 sharedValueOf(u64& cell)
{
#ifdef __CUDA_ARCH__
    return __ldcg(&cell);
#else
    return std::atomic_ref(cell).load(std::memory_order_relaxed);
#endif
}

/// Sets a cell that is 0, and gives what it was before.
UNSPOOL_RULE u64 claim(u64& cell, u64 value)
{
#ifdef __CUDA_ARCH__
    return atomicCAS(reinterpret_cast<unsigned long long*>(&cell), 0, value);
#else
    u64 seen = 0;
    std::atomic_ref(cell).compare_exchange_strong(seen, value, std::memory_order_relaxed);
    return seen;
#endif
}

/// Integers of the same order as the values.
template <class T>
UNSPOOL_RULE u128 ordinalOf(T value)
{
    if constexpr (std::is_same_v<T, double>)
        return orderedKey(value + 0.0); // The sum turns -0 into 0.
    else if constexpr (std::is_same_v<T, i64>)
        return static_cast<u64>(value) ^ u64 { 1 } << 63;
    else
        return static_cast<u128>(value) ^ u128 { 1 } << 127;
}

/// Above the ordinal of every real.
constexpr u64 kNanOrdinal = ~u64{0};

UNSPOOL_RULE u64 goldenOf(u64 bits)
{
    return (bits ^ bits >> 32) * 0x9E3779B97F4A7C15;
}

UNSPOOL_RULE u64 scrambled(u64 bits)
{
    bits = goldenOf(bits);
    return (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
}

/// A key that takes more than 64 bits: a text, or a wide number.
struct LongKey {
    const u8* bytes = nullptr;
    u32 size = 0;
    u32 source = 0; ///< Which of the key's texts, since they may differ in their charsets.

    UNSPOOL_RULE u64 fingerprint(u64 seed) const
    {
        u64 state = seed << 32 ^ source;
        for (u32 at = 0; at < size; at += 8) {
            u64 word = 0;
            for (u32 i = at; i < lesser(at + 8, size); ++i)
                word |= u64{bytes[i]} << 8 * (i - at);
            state = scrambled(state ^ word);
        }
        return state + size;
    }
};

/// Open addressing. A slot is claimed by one word: a number's ordinal, or a long key's fingerprint. The thread that
/// claims it writes the long key's record, which nothing reads before the next pass. That one compares every key with
/// its record, and if two share a fingerprint, the host starts again with another seed.
struct KeyTable {
    struct Slot {
        u64 word;
        u32 group;
        u32 record; ///< Where it starts in `records`: its size and source, and then its bytes.
    };

    struct Use {
        u64 keys;
        u64 recordWords;
        u64 collisions;
    };

    Slot* places = nullptr; ///< 2^bits, and one more for the word 0, which it marks with 1.
    u32* records = nullptr;
    Use* use = nullptr;
    u32 bits = 0;
    u64 mostKeys = 0;
    u64 mostRecordWords = 0;
    u64 seed = 0;

    UNSPOOL_RULE u64 slotCount() const { return u64{1} << bits; }
    /// The golden ratio keeps consecutive numbers apart, and a scrambled step parts any others that meet.
    UNSPOOL_RULE u64 homeOf(u64 word) const { return word == 0 ? slotCount() : goldenOf(word) >> (64 - bits); }
    UNSPOOL_RULE u64 after(u64 at, u64 word) const { return (at + (scrambled(word) >> 32 | 1)) & (slotCount() - 1); }

    /// Once the table is past its limits, it may leave keys out.
    UNSPOOL_RULE void enter(u64 word, const LongKey* key) const
    {
        const u64 mark = word == 0 ? 1 : word;
        for (u64 at = homeOf(word), probes = 1;; at = after(at, word), ++probes) {
            u64 seen = sharedValueOf(places[at].word);
            if ((seen == 0 || probes % 64 == 0) && sharedValueOf(use->keys) > mostKeys)
                return;
            if (seen == 0 && (seen = claim(places[at].word, mark)) == 0)
                return record(places[at], key);
            if (seen == mark)
                return;
        }
    }

    /// kNone for a key that it lacks.
    UNSPOOL_RULE u32 groupOf(u64 word, const LongKey* key) const
    {
        const u64 mark = word == 0 ? 1 : word;
        u64 at = homeOf(word);
        while (places[at].word != mark && places[at].word != 0)
            at = after(at, word);
        const Slot slot = places[at];
        if (slot.word == 0)
            return kNone;
        if (key == nullptr || isRecordOf(records + slot.record, *key))
            return slot.group;
        raiseTo(use->collisions, 1);
        return kNone;
    }

private:
    UNSPOOL_RULE static bool isRecordOf(const u32* words, const LongKey& key)
    {
        return words[0] == key.size && words[1] == key.source &&
               areSameBytes(reinterpret_cast<const u8*>(words + 2), key.bytes, key.size);
    }

    UNSPOOL_RULE void record(Slot& slot, const LongKey* key) const
    {
        addTo(use->keys, 1);
        if (key == nullptr)
            return;
        const u64 words = 2 + (u64{key->size} + 3) / 4;
        const u64 at = addTo(use->recordWords, words);
        if (at + words > mostRecordWords)
            return;
        slot.record = static_cast<u32>(at);
        records[at] = key->size;
        records[at + 1] = key->source;
        memcpy(records + at + 2, key->bytes, key->size);
    }
};

/// One series of keys.
struct Keys {
    Series series;
    ValueType type = ValueType::Integer;
    // Only of texts, for which the series tells presence.
    const u64* textOffsets = nullptr;
    const u8* textBytes = nullptr;
    const u8* terminator = nullptr;
    u32 terminatorSize = 0;
    u32 unit = 1;
    u32 source = 0;

    /// Gives `use(word, longKey)`.
    template <class Use>
    UNSPOOL_RULE auto with(u64 row, u64 seed, Use use) const
    {
        if (textOffsets == nullptr && type == ValueType::Integer)
            return use(static_cast<u64>(ordinalOf(series.view.get<i64>(row))), nullptr);
        if (textOffsets == nullptr && type == ValueType::Real) {
            const auto real = series.view.get<double>(row);
            return use(isNan(real) ? kNanOrdinal : static_cast<u64>(ordinalOf(real)), nullptr);
        }
        const i128 wide = textOffsets == nullptr ? series.view.get<i128>(row) : 0;
        const LongKey key = textOffsets == nullptr ? LongKey{reinterpret_cast<const u8*>(&wide), 16} : textAt(row);
        return use(key.fingerprint(seed), &key);
    }

private:
    UNSPOOL_RULE LongKey textAt(u64 row) const
    {
        LongKey key{textBytes + textOffsets[row], static_cast<u32>(textOffsets[row + 1] - textOffsets[row]), source};
        for (u32 at = 0; terminatorSize != 0 && at + terminatorSize <= key.size; at += unit) {
            if (areSameBytes(key.bytes + at, terminator, terminatorSize))
                key.size = at;
        }
        return key;
    }
};

/// Keys and values, of which one lies in the other's level or inside it.
struct Pairs {
    Keys keys;
    Series values; ///< Where it only tells presence, they are 0.
    PacketMask scope;
    KeyTable table;

    /// Calls `visit(packet, keyRow, row, end)` for each key that has values, with the rows from the first of them on.
    template <class Visit>
    UNSPOOL_RULE void forEachKey(u64 firstPacket, u64 endPacket, Visit visit) const
    {
        const auto take = [&](u64 packet, u64 key, u64 row, u64 end) {
            while (row < end && !values.view.has(row))
                ++row;
            if (row < end && keys.series.view.has(key))
                visit(packet, key, row, end);
        };
        const u32 keyDepth = keys.series.depth;
        const u32 depth = lesser(keyDepth, values.depth);
        const auto down = [](const Series& series, u32 from, u32 to, u64 row) {
            for (u32 i = from; i < to; ++i)
                row = series.offsets[i][row];
            return row;
        };
        for (u64 packet = firstPacket; packet < endPacket; ++packet) {
            if (!scope.has(packet))
                continue;
            if (keyDepth + values.depth == 0) {
                take(packet, packet, packet, packet + 1);
                continue;
            }
            for (u64 at = down(values, 0, depth, packet), end = down(values, 0, depth, packet + 1); at < end; ++at) {
                const u64 endKey = down(keys.series, depth, keyDepth, at + 1);
                for (u64 key = down(keys.series, depth, keyDepth, at); key < endKey; ++key)
                    take(packet, key, down(values, depth, values.depth, at), down(values, depth, values.depth, at + 1));
            }
        }
    }

    /// Calls `visit(packet, group, value)`, with the packet's number in the stream. A CPU looks up many keys before it
    /// visits any, so that it can wait for several cache lines at once.
    template <class T, class Visit>
    UNSPOOL_RULE void forEach(u64 firstPacket, u64 endPacket, Visit visit) const
    {
        u64 packets[kLanes];
        u32 groups[kLanes];
        T taken[kLanes];
        u32 count = 0;
        const auto flush = [&] {
            for (u32 i = 0; i < count; ++i)
                visit(scope.firstPacket + packets[i], groups[i], taken[i]);
            count = 0;
        };
        forEachKey(firstPacket, endPacket, [&](u64 packet, u64 keyRow, u64 row, u64 end) {
            const u32 group =
                keys.with(keyRow, table.seed, [&](u64 word, const LongKey* key) { return table.groupOf(word, key); });
            for (; row < end && group != kNone; ++row) {
                if (!values.view.has(row))
                    continue;
                packets[count] = packet;
                groups[count] = group;
                taken[count] = values.view.values != nullptr ? values.view.get<T>(row) : 0;
                if (++count == kLanes)
                    flush();
            }
        });
        flush();
    }
};

struct FindKeys {
    using Result = NoResult;

    Pairs pairs;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        pairs.forEachKey(first, end, [&](u64, u64 row, u64, u64) {
            pairs.keys.with(row, pairs.table.seed, [&](u64 word, const LongKey* key) { pairs.table.enter(word, key); });
        });
    }
};

/// Cells that start as 0, one for each group in each of some copies, so that few threads meet at one.
template <class Cell>
struct Tallies {
    Cell* cells = nullptr;
    u32 stride = 0;
    u32 copyMask = 0;
    bool isShared = true; ///< Otherwise one task has them to itself.

    UNSPOOL_RULE Cell* copyFor(u64 packet) const { return cells + (packet & copyMask) * stride; }
};

struct GroupBounds {
    u64 count;
    u64 nans;
    u64 least; ///< Half an ordinal, inverted.
    u64 greatest;
};

/// What the host makes of a group's bounds.
struct GroupScale {
    u128 least = 0; ///< Ordinals.
    u128 greatest = 0;
    i128 origin = 0;  ///< The least value as an integer.
    u32 exponent = 0; ///< Of reals: the greatest that one has, as its bits hold it.
    u32 shift = 0;    ///< It brings a value's distance from the origin within kSquaredBits.
};

/// The greatest real of a group keeps so many bits beyond its 53, so that the others lose little or nothing.
constexpr u32 kExtraBits = 48;
constexpr u32 kSquaredBits = 62;

UNSPOOL_RULE u32 exponentOf(double value)
{
    return greater(static_cast<u32>(sameBits<u64>(value) >> 52 & 0x7FF), 1U);
}

/// A real counts in units of 2^(exponent - 1075 - kExtraBits).
template <class T>
UNSPOOL_RULE i128 asInteger(T value, [[maybe_unused]] u32 exponent)
{
    if constexpr (std::is_same_v<T, double>) {
        const auto bits = sameBits<u64>(value);
        const u64 mantissa = (bits & lowMask(52)) | ((bits >> 52 & 0x7FF) != 0 ? u64{1} << 52 : 0);
        const auto size = static_cast<i128>(u128{mantissa} << kExtraBits >> lesser(exponent - exponentOf(value), 127U));
        return bits >> 63 != 0 ? -size : size;
    } else {
        return value;
    }
}

/// Wide values take two rounds: for the upper halves, and then for the lower ones of those that have the extreme upper.
template <class T>
struct BoundGroups {
    using Result = NoResult;

    Pairs pairs;
    Tallies<GroupBounds> tallies;
    const GroupScale* upper = nullptr; ///< In the second round.

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        GroupBounds* const all = tallies.copyFor(pairs.scope.firstPacket + first);
        pairs.forEach<T>(first, end, [&](u64, u32 group, T value) {
            GroupBounds& bounds = all[group];
            addTo(isNan(value) ? bounds.nans : bounds.count, 1, tallies.isShared);
            if (isNan(value))
                return;
            const u128 ordinal = ordinalOf(value);
            const auto half = static_cast<u64>(std::is_same_v<T, i128> && upper == nullptr ? ordinal >> 64 : ordinal);
            if (upper == nullptr || ordinal >> 64 == upper[group].least)
                raiseTo(bounds.least, ~half);
            if (upper == nullptr || ordinal >> 64 == upper[group].greatest)
                raiseTo(bounds.greatest, half);
        });
    }
};

/// 192 bits, the lowest first.
struct LongSum {
    u64 words[3];

    UNSPOOL_RULE void add(u128 value, bool isShared)
    {
        if (!isShared) { // Without a branch that a CPU would guess wrong.
            const u128 sum = (u128{words[1]} << 64 | words[0]) + value;
            words[0] = static_cast<u64>(sum);
            words[1] = static_cast<u64>(sum >> 64);
            words[2] += sum < value ? 1 : 0;
            return;
        }
        const auto low = static_cast<u64>(value);
        value >>= 64;
        if (low != 0 && addTo(words[0], low) + low < low)
            ++value;
        const auto high = static_cast<u64>(value);
        value >>= 64;
        if (high != 0 && addTo(words[1], high) + high < high)
            ++value;
        if (value != 0)
            addTo(words[2], static_cast<u64>(value));
    }
};

struct GroupSums {
    LongSum distances;
    LongSum squares;
    u64 leastPacket; ///< Inverted, like the next.
    u64 greatestPacket;
};

template <class T>
struct SumGroups {
    using Result = NoResult;

    Pairs pairs;
    Tallies<GroupSums> tallies;
    const GroupScale* scales = nullptr;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        GroupSums* const all = tallies.copyFor(pairs.scope.firstPacket + first);
        pairs.forEach<T>(first, end, [&](u64 packet, u32 group, T value) {
            if (isNan(value))
                return;
            const GroupScale& scale = scales[group];
            GroupSums& sums = all[group];
            if (ordinalOf(value) == scale.least)
                raiseTo(sums.leastPacket, ~packet);
            if (ordinalOf(value) == scale.greatest)
                raiseTo(sums.greatestPacket, ~packet);
            const u128 distance = static_cast<u128>(asInteger(value, scale.exponent)) - static_cast<u128>(scale.origin);
            const auto rough = static_cast<u64>(distance >> scale.shift);
            sums.distances.add(distance, tallies.isShared);
            sums.squares.add(u128{rough} * rough, tallies.isShared);
        });
    }
};

} // namespace unspool::query

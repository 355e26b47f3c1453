#pragma once

// prev() and delta() within a partition. Its rows are lined up by their keys, in a stable order and with those that
// have no key last, so that a row's previous value is at the nearest earlier *position* that has one, if the key is the
// same. Otherwise it was carried in from before the partition.

#include "decoder/query/rules/AnyColumn.h"

#include <atomic>

namespace unspool::query {

/// A key that some rows have, and the last value among them.
struct End {
    i128 key = 0;
    i128 value = 0;
    bool hasValue = false;
};

struct KeyRange {
    struct Result {
        i128 least = 0;
        i128 most = 0;
        bool isEmpty = true;

        UNSPOOL_RULE void append(const Result& next)
        {
            if (next.isEmpty)
                return;
            least = isEmpty ? next.least : lesser(least, next.least);
            most = isEmpty ? next.most : greater(most, next.most);
            isEmpty = false;
        }
    };

    AnyColumn keys;

    UNSPOOL_RULE Result run(u64 first, u64 end) const
    {
        Result result;
        for (u64 row = first; row < end; ++row) {
            if (keys.hasKey(row))
                result.append({keys.keyAt(row), keys.keyAt(row), false});
        }
        return result;
    }
};

/// What a sort takes: 64 bits of each key's distance from the least.
struct MakeOrderKeys {
    using Result = NoResult;

    AnyColumn keys;
    i128 least = 0;
    u128 ofNone = 0; ///< The distance of a row without a key.
    u32 shift = 0;
    const u32* order = nullptr; ///< From the sort before, if any.
    u64* to = nullptr;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        for (u64 i = first; i < end; ++i) {
            const u64 row = order != nullptr ? order[i] : i;
            const u128 distance = static_cast<u128>(keys.keyAt(row)) - static_cast<u128>(least);
            to[i] = static_cast<u64>((keys.hasKey(row) ? distance : ofNone) >> shift);
        }
    }
};

/// Turns the positions in an earlier order into their rows.
struct Reorder {
    using Result = NoResult;

    const u32* earlier = nullptr;
    u32* order = nullptr;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        for (u64 i = first; i < end; ++i)
            order[i] = earlier[order[i]];
    }
};

struct Lineup {
    static constexpr u32 kBlock = 32;
    static constexpr u32 kTiers = 7;

    AnyColumn values;
    AnyColumn keys;
    const u32* order = nullptr; ///< Null without keys.
    u64 count = 0;
    /// For each block of positions, one more than its last with a value, or 0. A later tier's blocks are of the entries
    /// of the one before. So no thread looks far, however rare values are. Not needed where each row has one.
    const u64* lasts[kTiers] = {};

    UNSPOOL_RULE u64 rowAt(u64 position) const { return order != nullptr ? order[position] : position; }

    /// Tier 0 is the positions themselves.
    UNSPOOL_RULE u64 lastAmong(u32 tier, u64 first, u64 end) const
    {
        for (; end > first; --end) {
            if (const u64 last = tier != 0 ? lasts[tier - 1][end - 1] : values.view.has(rowAt(end - 1)) ? end : 0)
                return last;
        }
        return 0;
    }

    /// One more than the last position before `end` that has a value, or 0.
    UNSPOOL_RULE u64 lastBefore(u64 end) const
    {
        for (u32 tier = 0; end != 0; ++tier) {
            const u64 block = (end - 1) / kBlock;
            if (const u64 last = lastAmong(tier, block * kBlock, end))
                return last;
            end = block;
        }
        return 0;
    }

    UNSPOOL_RULE bool isOfKey(u64 last, i128 key) const { return last != 0 && keys.keyAt(rowAt(last - 1)) == key; }
};

/// Makes the next tier from one of `count` entries.
struct FindLasts {
    using Result = NoResult;

    Lineup lineup;
    u32 tier = 0;
    u64 count = 0;
    u64* to = nullptr;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        for (u64 i = first; i < end; ++i)
            to[i] = lineup.lastAmong(tier, i * Lineup::kBlock, lesser((i + 1) * Lineup::kBlock, count));
    }
};

/// Counts the keys, and lists as many as there is room for, in any order.
struct FindEnds {
    using Result = NoResult;

    Lineup lineup;
    u64 firstPosition = 0; ///< At index 0.
    u64* count = nullptr;
    End* ends = nullptr;
    u64 room = 0;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        const AnyColumn& keys = lineup.keys;
        for (u64 next = firstPosition + first + 1; next <= firstPosition + end; ++next) {
            const u64 row = lineup.rowAt(next - 1);
            const i128 key = keys.keyAt(row);
            const bool goesOn = next < lineup.count && keys.hasKey(lineup.rowAt(next)) && lineup.isOfKey(next + 1, key);
            if (goesOn || !keys.hasKey(row))
                continue;
#ifdef __CUDA_ARCH__
            const u64 place = atomicAdd(reinterpret_cast<unsigned long long*>(count), 1);
#else
            const u64 place = std::atomic_ref(*count).fetch_add(1, std::memory_order_relaxed);
#endif
            const u64 last = lineup.lastBefore(next);
            if (place < room)
                ends[place] =
                    lineup.isOfKey(last, key) ? End{key, lineup.values.at(lineup.rowAt(last - 1)), true} : End{key};
        }
    }
};

struct TakePrevious {
    using Result = NoResult;

    Lineup lineup;
    const End* carried = nullptr; ///< By key. Each has a value.
    u32 carriedCount = 0;
    bool subtracts = false;
    ColumnView to;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        const AnyColumn values = lineup.values;
        const u64 last = lineup.lastBefore(first);
        End latest;
        bool isKnown = last != 0;
        if (isKnown)
            latest = {lineup.keys.keyAt(lineup.rowAt(last - 1)), values.at(lineup.rowAt(last - 1)), true};
        for (u64 position = first; position < end; ++position) {
            const u64 row = lineup.rowAt(position);
            if (!lineup.keys.hasKey(row))
                return;
            if (const i128 key = lineup.keys.keyAt(row); !isKnown || key != latest.key)
                latest = carriedFor(key);
            isKnown = true;
            if (latest.hasValue && !subtracts)
                store(row, latest.value);
            if (!values.view.has(row))
                continue;
            const i128 value = values.at(row);
            if (latest.hasValue && subtracts)
                store(row, difference(value, latest.value));
            latest.value = value;
            latest.hasValue = true;
        }
    }

private:
    UNSPOOL_RULE End carriedFor(i128 key) const
    {
        u32 low = 0;
        for (u32 high = carriedCount; low < high;) {
            const u32 middle = (low + high) / 2;
            if (carried[middle].key < key)
                low = middle + 1;
            else
                high = middle;
        }
        return low < carriedCount && carried[low].key == key ? carried[low] : End{key};
    }

    UNSPOOL_RULE i128 difference(i128 a, i128 b) const
    {
        if (lineup.values.type == ValueType::Real)
            return sameBits<i64>(sameBits<double>(static_cast<i64>(a)) - sameBits<double>(static_cast<i64>(b)));
        return static_cast<i128>(static_cast<u128>(a) - static_cast<u128>(b));
    }

    UNSPOOL_RULE void store(u64 row, i128 value) const
    {
        if (to.bytes == sizeof value)
            to.set(row, value);
        else
            to.set(row, static_cast<i64>(value));
    }
};

} // namespace unspool::query

#pragma once

// Statistics, as two folds: the second needs the first one's mean and extremes. A result covers consecutive packets,
// and append() joins it with that of the following ones.

#include "decoder/query/rules/Gather.h"
#include "decoder/query/rules/Values.h"

namespace unspool::query {

/// Reals are also summed after scaling by this, which gives a mean where their plain sum overflows.
constexpr double kSumScale = 0x1p-64;

template <class T>
struct Summary {
    using Sum = std::conditional_t<std::is_same_v<T, double>, double, i128>;

    Sum sum = 0;
    T min = 0;
    T max = 0;
    u64 count = 0;
    u64 nans = 0;
    u64 minPacket = 0;
    u64 maxPacket = 0;
    u64 mostItems = 0;
    // Only of reals.
    double scaledSum = 0;
    double finiteMin = HUGE_VAL;
    double finiteMax = -HUGE_VAL;

    UNSPOOL_RULE void reach(T least, u64 leastPacket, T most, u64 mostPacket)
    {
        if (count == 0 || least < min) {
            min = least;
            minPacket = leastPacket;
        }
        if (count == 0 || most > max) {
            max = most;
            maxPacket = mostPacket;
        }
    }

    UNSPOOL_RULE void append(const Summary& next)
    {
        if (next.count != 0)
            reach(next.min, next.minPacket, next.max, next.maxPacket);
        sum = added(sum, next.sum);
        count += next.count;
        nans += next.nans;
        mostItems = greater(mostItems, next.mostItems);
        scaledSum += next.scaledSum;
        finiteMin = lesser(finiteMin, next.finiteMin);
        finiteMax = greater(finiteMax, next.finiteMax);
    }
};

template <class T>
struct Summarize {
    using Result = Summary<T>;

    Values values;

    UNSPOOL_RULE Result run(u64 first, u64 end) const
    {
        Result result;
        values.forEach<T>(first, end, [&](u64 packet, u64, u64 item, T value) {
            result.mostItems = greater(result.mostItems, item + 1);
            if (isNan(value)) {
                ++result.nans;
                return;
            }
            result.reach(value, packet, value, packet);
            ++result.count;
            result.sum = added<typename Result::Sum>(result.sum, value);
            if constexpr (std::is_same_v<T, double>) {
                result.scaledSum += value * kSumScale;
                if (isFinite(value)) {
                    result.finiteMin = lesser(result.finiteMin, value);
                    result.finiteMax = greater(result.finiteMax, value);
                }
            }
        });
        result.minPacket += values.scope.firstPacket;
        result.maxPacket += values.scope.firstPacket;
        return result;
    }
};

/// The steps of a counter that wraps after `mask`.
struct Steps {
    u64 mask = 0;
    u64 firstPacket = kNoPacket;
    u64 first = 0;
    u64 last = 0;
    u64 repeats = 0;
    u64 jumps = 0;
    u64 wraps = 0;
    u64 firstRepeat = kNoPacket;
    u64 firstJump = kNoPacket;

    UNSPOOL_RULE void add(u64 packet, u64 value)
    {
        const u64 step = (value - last) & mask;
        last = value;
        if (firstPacket == kNoPacket) {
            firstPacket = packet;
            first = value;
        } else if (step == 1) {
            wraps += value == 0 ? 1 : 0;
        } else if (step == 0) {
            firstRepeat = repeats++ == 0 ? packet : firstRepeat;
        } else {
            firstJump = jumps++ == 0 ? packet : firstJump;
        }
    }

    UNSPOOL_RULE void append(const Steps& next)
    {
        if (next.firstPacket == kNoPacket)
            return;
        mask = next.mask;
        add(next.firstPacket, next.first);
        last = next.last;
        repeats += next.repeats;
        jumps += next.jumps;
        wraps += next.wraps;
        firstRepeat = lesser(firstRepeat, next.firstRepeat);
        firstJump = lesser(firstJump, next.firstJump);
    }
};

struct Spread {
    double squares = 0;
    Steps steps;

    UNSPOOL_RULE void append(const Spread& next)
    {
        squares += next.squares;
        steps.append(next.steps);
    }
};

/// Squared deviations, a counter's steps and a histogram. Backends give run() a way to count into `bins`.
template <class T>
struct Distribute {
    using Result = Spread;

    Values values;
    /// A deviation is (value - origin) * scale - center. So integers are subtracted exactly, and no square overflows.
    T origin = 0;
    double scale = 1;
    double center = 0;
    u64 counterMask = 0;

    u64* bins = nullptr;
    u32 binCount = 0;
    u32 shift = 0;            ///< For integers: a bin is 2^shift wide, and the first starts at `origin`.
    const T* edges = nullptr; ///< Otherwise, where each bin but the first starts.
    double guessFrom = 0;     ///< With `guessScale`, where to look first among edges of equal distance.
    double guessScale = 0;

    UNSPOOL_RULE u32 binOf(T value) const
    {
        if constexpr (!std::is_same_v<T, double>) {
            using Unsigned = std::conditional_t<std::is_same_v<T, i64>, u64, u128>;
            if (edges == nullptr)
                return static_cast<u32>((static_cast<Unsigned>(value) - static_cast<Unsigned>(origin)) >> shift);
        } else if (const double guess = (value * scale - guessFrom) * guessScale; guess >= 0 && guess < binCount) {
            const auto bin = static_cast<u32>(guess);
            if ((bin == 0 || edges[bin - 1] <= value) && (bin + 1 == binCount || value < edges[bin]))
                return bin;
        }
        const u32 bin = firstAtLeast(edges, binCount - 1, value);
        return bin + 1 < binCount && edges[bin] == value ? bin + 1 : bin;
    }

    UNSPOOL_RULE double deviationOf(T value) const
    {
        if constexpr (std::is_same_v<T, i64>)
            return static_cast<double>(static_cast<u64>(value) - static_cast<u64>(origin)) - center;
        else if constexpr (std::is_same_v<T, i128>)
            return static_cast<double>(static_cast<u128>(value) - static_cast<u128>(origin)) - center;
        else
            return (value - origin) * scale - center;
    }

    template <class Count>
    UNSPOOL_RULE Result run(u64 first, u64 end, Count count) const
    {
        Result result;
        result.steps.mask = counterMask;
        values.forEach<T>(first, end, [&](u64 packet, u64, u64, T value) {
            if (!isFinite(value))
                return;
            const double deviation = deviationOf(value);
            result.squares += deviation * deviation;
            count(binOf(value));
            if constexpr (!std::is_same_v<T, double>) {
                if (counterMask != 0)
                    result.steps.add(values.scope.firstPacket + packet, static_cast<u64>(value));
            }
        });
        return result;
    }
};

/// The sort keys of the scope's packets, one after another. Each of them has a value.
template <class T>
struct MakeKeys {
    using Result = NoResult;

    Values values;
    const u64* ranks = nullptr; ///< The scope's packets before each `rankWords` words.
    u32 rankWords = 0;
    T start = 0; ///< The value that comes first.
    bool descending = false;
    u64* keys = nullptr;
    u64 firstRank = 0; ///< That of keys[0].
    u32 shift = 0;     ///< 64 for the upper halves of the distances.

    UNSPOOL_RULE static u128 distance(T low, T high)
    {
        if constexpr (std::is_same_v<T, double>)
            return orderedKey(high + 0.0) - orderedKey(low + 0.0); // The sum turns -0 into 0.
        else
            return static_cast<u128>(high) - static_cast<u128>(low);
    }

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        const u64 packet = values.scope.firstPacket + first;
        const u32* const words = values.scope.words;
        u64 rank = ranks[packet / 32 / rankWords] + countOnes(words[packet / 32] & ((1U << packet % 32) - 1));
        for (u64 word = packet / 32 / rankWords * rankWords; word < packet / 32; ++word)
            rank += countOnes(words[word]);
        values.forEach<T>(first, end, [&](u64, u64, u64, T value) {
            keys[rank++ - firstRank] =
                static_cast<u64>((descending ? distance(value, start) : distance(start, value)) >> shift);
        });
    }
};

} // namespace unspool::query

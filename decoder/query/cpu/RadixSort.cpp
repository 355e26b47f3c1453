// A stable radix sort from the lowest digit up. A pass reads in sequence and writes to one sequence for each digit
// value, so it also works through temporary files, where a sort that jumps about would wait for the disk at each step.

#include "decoder/query/cpu/RadixSort.h"

#include "decoder/platform/ThreadPool.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace unspool::query {
namespace {

constexpr u32 kMostDigitBits = 11;
/// A thread takes so many keys between two looks at whether to stop.
constexpr u64 kSliceKeys = u64{1} << 20;

class Sorter {
public:
    Sorter(const u64* keys, u32 count, const SortLimits& limits)
        : m_keys(keys), m_count(count), m_limits(limits), m_inFile(count * kSortBytes > limits.memory),
          m_places(divideUp(u64{count}, kSliceKeys))
    {
    }

    Buffer sort(u32 bits)
    {
        // Doubles that were singles, or whole numbers, have nothing in their low bits.
        std::atomic<u64> used = 0;
        forEachSlice([&](u64, u64 first, u64 end) {
            used |= std::accumulate(m_keys + first, m_keys + end, u64{0}, std::bit_or());
        });
        const u32 lowest = lesser<u32>(std::countr_zero(used | u64{1} << 63), bits);
        const u32 passes = greater(divideUp(bits - lowest, kMostDigitBits), 1U);
        const u32 digitBits = divideUp(bits - lowest, passes);

        std::array<Buffer, 2> keys;
        std::array<Buffer, 2> indices;
        for (u32 pass = 0; pass < passes; ++pass) {
            const u32 side = pass % 2;
            const bool isLast = pass + 1 == passes;
            if (!indices[side])
                indices[side] = spaciousBuffer(m_count * sizeof(u32), m_inFile);
            if (!keys[side] && !isLast)
                keys[side] = spaciousBuffer(m_count * sizeof(u64), m_inFile);
            spread(lowest + pass * digitBits, digitBits, as<u32>(indices[1 - side]),
                   isLast ? nullptr : as<u64>(keys[side]), as<u32>(indices[side]));
            m_keys = as<u64>(keys[side]);
        }
        return m_limits.stop.stop_requested() ? nullptr : indices[(passes - 1) % 2];
    }

private:
    template <class Work>
    void forEachSlice(Work work) const
    {
        inParallel(m_places.size(), m_limits.threads, [&](u64 slice) {
            if (!m_limits.stop.stop_requested())
                work(slice, slice * kSliceKeys, lesser(m_count, (slice + 1) * kSliceKeys));
        });
    }

    /// `indices` is null while they are still in order.
    void spread(u32 shift, u32 digitBits, const u32* indices, u64* toKeys, u32* toIndices)
    {
        const u64 mask = (u64{1} << digitBits) - 1;
        const u64* const keys = m_keys;
        forEachSlice([&](u64 slice, u64 first, u64 end) {
            Places counts{};
            for (u64 i = first; i < end; ++i)
                ++counts[keys[i] >> shift & mask];
            m_places[slice] = counts;
        });
        u32 total = 0;
        for (u64 digit = 0; digit <= mask; ++digit) {
            for (Places& places : m_places)
                total += std::exchange(places[digit], total);
        }
        forEachSlice([&](u64 slice, u64 first, u64 end) {
            Places places = m_places[slice];
            for (u64 i = first; i < end; ++i) {
                const u64 key = keys[i];
                const u32 place = places[key >> shift & mask]++;
                toIndices[place] = indices != nullptr ? indices[i] : static_cast<u32>(i);
                if (toKeys != nullptr)
                    toKeys[place] = key;
            }
        });
    }

    using Places = std::array<u32, 1U << kMostDigitBits>;

    const u64* m_keys;
    const u64 m_count;
    const SortLimits& m_limits;
    const bool m_inFile;
    std::vector<Places> m_places; ///< For each slice, where its keys of each digit go.
};

} // namespace

Buffer radixSort(const u64* keys, u32 count, u32 bits, const SortLimits& limits)
{
    return Sorter(keys, count, limits).sort(bits);
}

} // namespace unspool::query

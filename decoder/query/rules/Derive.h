#pragma once

// Columns and masks that programs compute. One thread does all of a packet, in item order, so a sum of reals is the
// same on every backend.

#include "decoder/query/rules/Machine.h"

namespace unspool::query {

#ifdef __CUDA_ARCH__
constexpr u32 kLanes = 1;
#else
constexpr u32 kLanes = 128;
#endif

/// Nested loops over a packet's items. Loop 0 is the packet, and a parent comes before its children.
struct Loops {
    u32 count = 1;
    u8 parents[kMostLevels] = {};
    const u64* offsets[kMostLevels] = {};

    /// Calls `visit(rows, first, end)` with a row of each outer loop, and the rows of the innermost one.
    template <class Visit>
    UNSPOOL_RULE void forEachSpan(u64 packet, Visit visit) const
    {
        u64 rows[kMostLevels];
        u64 ends[kMostLevels];
        rows[0] = packet;
        ends[0] = packet + 1;
        for (u32 loop = 0; rows[0] == packet;) {
            if (loop + 1 < count && rows[loop] < ends[loop]) {
                ++loop;
                const u64* const offset = offsets[loop] + rows[parents[loop]];
                rows[loop] = offset[0];
                ends[loop] = offset[1];
                continue;
            }
            if (loop + 1 == count)
                visit(rows, rows[loop], ends[loop]);
            loop -= loop != 0 ? 1 : 0;
            ++rows[loop];
        }
    }
};

enum class Reduction : u8 {
    Each, ///< A cell for each row of the innermost loop. The others have one for each packet.
    Sum,
    Min,
    Max,
};

/// Folds a program's values into a column, which may hold those of other programs already.
template <class T>
struct Derive {
    using Result = NoResult;

    Routine routine;
    Loops loops;
    ColumnView only; ///< Set where the program does nothing but load this column.
    Reduction reduction = Reduction::Each;
    ColumnView to;
    u64 firstPacket = 0; ///< Of the partition, at index 0.

    /// Keeps a cell in registers for as long as values come for it.
    class Accumulator {
    public:
        UNSPOOL_RULE Accumulator(const ColumnView& view, Reduction reduction) : m_view(view), m_reduction(reduction) {}

        UNSPOOL_RULE void add(u64 row, T value)
        {
            if (row != m_row) {
                finish();
                m_row = row;
                const bool isFirst = m_reduction == Reduction::Each || !m_view.has(row);
                // A sum starts at 0, so that of negative zeros is the same however they are grouped.
                m_value = !isFirst ? m_view.get<T>(row) : m_reduction == Reduction::Sum ? T{} : value;
                if (isFirst && m_reduction != Reduction::Sum)
                    return;
            }
            m_value = m_reduction == Reduction::Sum ? added(m_value, value)
                                                    : extremeOf(m_reduction == Reduction::Max, m_value, value);
        }

        UNSPOOL_RULE void finish() const
        {
            if (m_row != ~u64{0})
                m_view.set(m_row, m_value);
        }

    private:
        ColumnView m_view;
        Reduction m_reduction;
        u64 m_row = ~u64{0};
        T m_value = 0;
    };

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        Accumulator result(to, reduction);
        if (only.values != nullptr)
            copy(firstPacket + first, firstPacket + end, result);
        else
            evaluate(firstPacket + first, firstPacket + end, result);
        result.finish();
    }

private:
    UNSPOOL_RULE void copy(u64 first, u64 end, Accumulator& result) const
    {
        const ColumnView view = only;
        for (u64 packet = first; packet < end; ++packet) {
            loops.forEachSpan(packet, [&](const u64*, u64 row, u64 endRow) {
                for (; row < endRow; ++row) {
                    if (view.has(row))
                        result.add(reduction == Reduction::Each ? row : packet, view.get<T>(row));
                }
            });
        }
    }

    UNSPOOL_RULE void evaluate(u64 first, u64 end, Accumulator& result) const
    {
        Machine<kLanes> machine;
        const u32 inner = loops.count - 1;
        const u64* const targets = machine.rows[reduction == Reduction::Each ? inner : 0];
        u32 lanes = 0;
        const auto flush = [&] {
            machine.run(routine, lanes);
            for (u32 lane = 0; lane < lanes; ++lane) {
                if (machine.has(lane))
                    result.add(targets[lane], machine.template get<T>(lane));
            }
            lanes = 0;
        };
        for (u64 packet = first; packet < end; ++packet) {
            loops.forEachSpan(packet, [&](const u64* rows, u64 row, u64 endRow) {
                for (; row < endRow; ++row) {
                    for (u32 loop = 0; loop < inner; ++loop)
                        machine.rows[loop][lanes] = rows[loop];
                    machine.rows[inner][lanes] = row;
                    if (++lanes == kLanes)
                        flush();
                }
            });
        }
        if (kLanes > 1 && lanes != 0)
            flush();
    }
};

/// Sets the bits of the packets for which a truth holds, in words that start as 0 and cover the whole stream. Backends
/// pack the bits in their own way.
struct Match {
    using Result = NoResult;

    Routine routine;
    PacketMask scope;
    u32* words = nullptr;
};

/// Counts the bits in each stretch of words, for a rank index.
struct CountBits {
    using Result = NoResult;

    const u32* words = nullptr;
    u64 wordCount = 0;
    u32 stretch = 0;
    u32* counts = nullptr;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        for (u64 i = first; i < end; ++i) {
            u32 count = 0;
            for (u64 word = i * stretch; word < lesser((i + 1) * stretch, wordCount); word += 2)
                count += countOnes(u64{words[word]} << 32 | (word + 1 < wordCount ? words[word + 1] : 0));
            counts[i] = count;
        }
    }
};

} // namespace unspool::query

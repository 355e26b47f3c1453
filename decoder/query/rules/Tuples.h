#pragma once

// Several terms side by side, as a scatter and a spectrum take them.

#include "decoder/query/rules/Plot.h"

namespace unspool::query {

/// A tuple for each item of one array, or else for each packet, in which both x and y are present.
struct Strand {
    Series rows;  ///< Only its offsets count.
    Coordinate x; ///< Where it is not given, the packet's number.
    Coordinate y;
    Coordinate z;

    UNSPOOL_RULE bool has(u64 packet, u64 row) const { return x.has(packet, row) && y.has(packet, row); }
    /// NaN without one.
    UNSPOOL_RULE double zAt(u64 packet, u64 row) const
    {
        return z.isGiven && z.has(packet, row) ? z.at(packet, row) : fromOrderedKey(0);
    }
};

/// A strand for each array that a name stands for. In a packet, one follows the other.
struct Tuples {
    Strand first;
    const Strand* all = nullptr; ///< Only where there are several.
    u32 count = 0;
    PacketMask scope;

    UNSPOOL_RULE const Strand& strand(u32 i) const { return count == 1 ? first : all[i]; }

    /// Of all strands, with or without a tuple.
    UNSPOOL_RULE u64 rowsBefore(u64 packet) const
    {
        u64 rows = 0;
        for (u32 i = 0; i < count; ++i)
            rows += strand(i).rows.firstRowOf(packet);
        return rows;
    }

    /// Calls `visit(strand, packet, row)` in stream order.
    template <class Visit>
    UNSPOOL_RULE void forEach(u64 firstPacket, u64 endPacket, Visit visit) const
    {
        if (count == 1 && first.rows.depth == 0) {
            for (u64 packet = firstPacket; packet < endPacket; ++packet) {
                if (scope.has(packet) && first.has(packet, packet))
                    visit(first, packet, packet);
            }
            return;
        }
        for (u64 packet = firstPacket; packet < endPacket; ++packet) {
            for (u32 i = 0; i < count && scope.has(packet); ++i) {
                const Strand& own = strand(i);
                for (u64 row = own.rows.firstRowOf(packet), end = own.rows.firstRowOf(packet + 1); row < end; ++row) {
                    if (own.has(packet, row))
                        visit(own, packet, row);
                }
            }
        }
    }
};

/// Where the tuples of a scatter fall.
struct Plane {
    Tuples tuples;
    Ruler across;
    Ruler up;

    /// Calls `visit(packet, cell, z)`.
    template <class Visit>
    UNSPOOL_RULE void forEach(u64 first, u64 end, Visit visit) const
    {
        tuples.forEach(first, end, [&](const Strand& strand, u64 packet, u64 row) {
            const u32 column = across.cellOf(
                strand.x.isGiven ? strand.x.at(packet, row)
                                 : static_cast<double>(static_cast<i64>(tuples.scope.firstPacket + packet)));
            const u32 line = up.cellOf(strand.y.at(packet, row));
            if (column != kNone && line != kNone)
                visit(packet, u64{column} * up.cells + line, strand.zAt(packet, row));
        });
    }
};

/// Adds to counts that lie anywhere. A device's threads share them; a host's thread must have its own.
struct Tally {
    u64* counts = nullptr;
    u64 waiting = 0;

#ifdef __CUDA_ARCH__
    /// Neighbours in the stream are often in one cell, and then cost one atomic addition.
    u64 current = 0;

    UNSPOOL_RULE void add(u64 cell)
    {
        if (cell != current)
            flush();
        current = cell;
        ++waiting;
    }

    UNSPOOL_RULE void flush()
    {
        if (waiting != 0)
            atomicAdd(reinterpret_cast<unsigned long long*>(counts + current), waiting);
        waiting = 0;
    }
#else
    /// A count is fetched well before it is raised, so that many misses of the cache overlap.
    static constexpr u32 kMostWaiting = 256;
    u32 cells[kMostWaiting] = {};

    UNSPOOL_RULE void add(u64 cell)
    {
        __builtin_prefetch(counts + cell, 1);
        cells[waiting++] = static_cast<u32>(cell);
        if (waiting == kMostWaiting)
            flush();
    }

    UNSPOOL_RULE void flush()
    {
        for (u64 i = 0; i < waiting; ++i)
            ++counts[cells[i]];
        waiting = 0;
    }
#endif
};

/// Counts the tuples in each cell.
struct Scatter {
    using Result = NoResult;

    Plane plane;
    u64* counts = nullptr;
    u64* shades = nullptr; ///< With a z: the orderedKey() of each cell's greatest. They start as 0.

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        Tally tally{counts};
        plane.forEach(first, end, [&](u64, u64 cell, double z) {
            tally.add(cell);
            if (!isNan(z))
                raiseTo(shades[cell], orderedKey(z + 0.0));
        });
        tally.flush();
    }
};

/// The first packet in any cell; with a z, among those with the greatest.
struct FindTopmost {
    using Result = Closest<double>;

    Plane plane;

    UNSPOOL_RULE Result run(u64 first, u64 end) const
    {
        Result result;
        plane.forEach(first, end, [&](u64 packet, u64, double z) {
            result.append({0, isNan(z) ? HUGE_VAL : -z, plane.tuples.scope.firstPacket + packet});
        });
        return result;
    }
};

/// How many tuples there are, and how their packets' times follow one another.
struct Cadence {
    u64 count = 0;
    u64 countInLast = 0; ///< In the last packet that has any.
    double firstTime = 0;
    double lastTime = 0;
    double leastStep = HUGE_VAL; ///< From packet to packet, for each tuple of the earlier one; like the next.
    double greatestStep = -HUGE_VAL;
    bool isTimed = true;

    UNSPOOL_RULE void append(const Cadence& next)
    {
        if (count == 0 || next.count == 0) {
            *this = count == 0 ? next : *this;
            return;
        }
        const double step = (next.firstTime - lastTime) / static_cast<double>(countInLast);
        leastStep = lesser(step, lesser(leastStep, next.leastStep));
        greatestStep = greater(step, greater(greatestStep, next.greatestStep));
        count += next.count;
        countInLast = next.countInLast;
        lastTime = next.lastTime;
        isTimed = isTimed && next.isTimed;
    }
};

/// Its z is the time, if there is one.
struct MeasureCadence {
    using Result = Cadence;

    Tuples tuples;

    UNSPOOL_RULE Result run(u64 first, u64 end) const
    {
        Result result;
        for (u64 packet = first; packet < end; ++packet) {
            u64 count = 0;
            tuples.forEach(packet, packet + 1, [&](const Strand&, u64, u64) { ++count; });
            const double time = tuples.first.zAt(packet, 0);
            result.append({count, count, time, time, HUGE_VAL, -HUGE_VAL, !isNan(time)});
        }
        return result;
    }
};

/// Writes out a slice of rows, so that a packet of any size is read in bounded memory. Its indices count from
/// `firstRow`.
struct ReadTuples {
    using Result = NoResult;

    Tuples tuples;
    u64 packets = 0;
    u64 firstRow = 0;
    u64* owners = nullptr; ///< Each row's packet in the stream, or kNoPacket for a row that is no tuple.
    double* ys = nullptr;
    double* xs = nullptr; ///< Where x is given.

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        u64 packet = 0;
        for (u64 above = packets; above - packet > 1;) {
            const u64 middle = (packet + above) / 2;
            (tuples.rowsBefore(middle) <= firstRow + first ? packet : above) = middle;
        }
        u64 skipped = firstRow + first - tuples.rowsBefore(packet);
        u64 i = first;
        for (; i < end && packet < packets; ++packet) {
            for (u32 k = 0; k < tuples.count; ++k) {
                const Strand& strand = tuples.strand(k);
                const u64 begin = strand.rows.firstRowOf(packet);
                const u64 stop = strand.rows.firstRowOf(packet + 1);
                u64 row = lesser(begin + skipped, stop);
                for (skipped -= row - begin; row < stop && i < end; ++row, ++i)
                    write(i, strand, packet, row);
            }
        }
        for (; i < end; ++i)
            owners[i] = kNoPacket;
    }

    UNSPOOL_RULE void write(u64 i, const Strand& strand, u64 packet, u64 row) const
    {
        const bool isTuple = tuples.scope.has(packet) && strand.has(packet, row);
        owners[i] = isTuple ? tuples.scope.firstPacket + packet : kNoPacket;
        if (isTuple)
            ys[i] = strand.y.at(packet, row);
        if (isTuple && strand.x.isGiven)
            xs[i] = strand.x.at(packet, row);
    }
};

} // namespace unspool::query

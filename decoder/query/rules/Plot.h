#pragma once

#include "decoder/query/rules/Values.h"

#include <atomic>

namespace unspool::query {

struct Ruler {
    double begin = 0;
    double end = 0;
    double cellsPerUnit = 0;
    u32 cells = 0;

    /// kNone outside.
    UNSPOOL_RULE u32 cellOf(double x) const
    {
        if (!(x >= begin && x < end))
            return kNone;
        const double cell = (x - begin) * cellsPerUnit;
        return cell < cells ? static_cast<u32>(cell) : cells - 1;
    }
};

/// A term beside another, in the column that other queries keep of it.
struct Coordinate {
    ColumnView view;
    ValueType type = ValueType::Integer;
    bool isGiven = false;
    bool ofItems = false; ///< Otherwise a packet's items share its value.

    UNSPOOL_RULE bool has(u64 packet, u64 row) const { return view.has(ofItems ? row : packet); }

    UNSPOOL_RULE double at(u64 packet, u64 row) const
    {
        const u64 place = ofItems ? row : packet;
        return type == ValueType::Real      ? view.get<double>(place)
               : type == ValueType::Integer ? static_cast<double>(view.get<i64>(place))
                                            : static_cast<double>(view.get<i128>(place));
    }
};

/// The values of a key that have a cell each.
struct KeyCells {
    Coordinate key;
    const double* values = nullptr; ///< Ascending. There is one at least.
    u32 count = 0;

    /// kNone for any other.
    UNSPOOL_RULE u32 cellOf(u64 packet, u64 row) const
    {
        if (!key.has(packet, row))
            return kNone;
        const double value = key.at(packet, row);
        u32 cell = 0;
        for (u32 rest = count; rest > 1; rest -= rest / 2)
            cell += values[cell + rest / 2] <= value ? rest / 2 : 0;
        return values[cell] == value ? cell : kNone;
    }
};

/// The values of a plot, and where each falls.
struct Points {
    Values values;
    ColumnView x; ///< Doubles. Without them x is the packet's number.
    bool xOfItems = false;
    Ruler across;
    Ruler items;   ///< Without cells, all of a packet's values share one.
    KeyCells keys; ///< Where it has any, they stand in for the items' cells.

    /// Calls `visit(packet, cell, y)`.
    template <class T, class Visit>
    UNSPOOL_RULE void forEach(u64 first, u64 end, Visit visit) const
    {
        values.forEach<T>(first, end, [&](u64 packet, u64 row, u64 item, T y) {
            const u64 at = xOfItems ? row : packet;
            if (isNan(y) || !x.has(at))
                return;
            const u32 column = across.cellOf(
                x.values != nullptr ? x.get<double>(at)
                                    : static_cast<double>(static_cast<i64>(values.scope.firstPacket + packet)));
            const u32 line = keys.count != 0    ? keys.cellOf(packet, row)
                             : items.cells != 0 ? items.cellOf(static_cast<double>(static_cast<i64>(item)))
                                                : 0;
            if (column != kNone && line != kNone)
                visit(packet, u64{column} * (keys.count != 0 ? keys.count : greater(items.cells, 1U)) + line, y);
        });
    }
};

/// Most values raise nothing, and then cost only a read.
UNSPOOL_RULE void raiseTo(u64& shared, u64 value)
{
#ifdef __CUDA_ARCH__
    if (__ldcg(&shared) < value)
        atomicMax(reinterpret_cast<unsigned long long*>(&shared), value);
#else
    const std::atomic_ref cell(shared);
    for (u64 seen = cell.load(std::memory_order_relaxed); seen < value;) {
        if (cell.compare_exchange_weak(seen, value, std::memory_order_relaxed))
            return;
    }
#endif
}

template <class T>
struct Draw {
    using Result = NoResult;

    Points points;
    /// For each cell the inverted orderedKey() of its least value, and the key of its greatest. They start as 0.
    u64* extremes = nullptr;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        u64 current = ~u64{0};
        T low = 0;
        T high = 0;
        const auto flush = [&] {
            if (current == ~u64{0})
                return;
            raiseTo(extremes[2 * current], ~orderedKey(static_cast<double>(low) + 0.0));
            raiseTo(extremes[2 * current + 1], orderedKey(static_cast<double>(high) + 0.0));
        };
        points.forEach<T>(first, end, [&](u64, u64 cell, T y) {
            if (cell != current) {
                flush();
                current = cell;
                low = high = y;
            }
            low = lesser(low, y);
            high = greater(high, y);
        });
        flush();
    }
};

template <class T>
struct Closest {
    T value = 0;
    double distance = 0;
    u64 packet = kNoPacket;

    UNSPOOL_RULE void append(const Closest& next)
    {
        if (next.packet != kNoPacket && (packet == kNoPacket || next.distance < distance))
            *this = next;
    }
};

template <class T>
struct FindClosest {
    using Result = Closest<T>;

    Points points;
    double target = 0;

    UNSPOOL_RULE Result run(u64 first, u64 end) const
    {
        Result result;
        points.forEach<T>(first, end, [&](u64 packet, u64, T y) {
            const auto real = static_cast<double>(y);
            result.append({y, real == target ? 0 : fabs(real - target), points.values.scope.firstPacket + packet});
        });
        return result;
    }
};

} // namespace unspool::query

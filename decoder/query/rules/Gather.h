#pragma once

// From a batch's columns, which follow the decoder's runs, to a partition's, which follow levels. Each task does the
// indices from `first` to `end`, and no two indices write the same cell.

#include "decoder/columns/RowRules.h"
#include "decoder/query/rules/ColumnView.h"

namespace unspool::query {

struct GatherPackets {
    using Result = NoResult;
    /// A carrier's lists stay on the host, which gathers the last three, and under a carrier the first two.
    enum class Property : u8 { Offset, Length, Kind, Marked, Channel, UnitTime, Alarm };

    PacketColumns packets;
    Property property = Property::Offset;
    ColumnView to;
    u64 firstRow = 0;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        for (u64 i = first; i < end; ++i) {
            const u64 value = property == Property::Offset   ? packets.origin + packets.offsets[i]
                              : property == Property::Length ? packets.lengths[i]
                              : property == Property::Kind   ? kindOf(packets.statuses[i])
                                                             : u64{problemsOf(packets.statuses[i]) != 0};
            to.set(firstRow + i, static_cast<i64>(value));
        }
    }
};

/// How a raw value goes into a cell.
struct RawToCell {
    NumberType realFrom = NumberType::Unsigned; ///< If it is a floating-point format, the cell gets a double.
    u32 bits = 0;                               ///< 0 where each row says.

    UNSPOOL_RULE i64 operator()(i64 raw, const RunColumns& run, u64 row) const
    {
        return isReal(realFrom) ? sameBits<i64>(realValue(realFrom, raw, bits != 0 ? bits : run.itemBits[row])) : raw;
    }
};

/// One member of a run, into the cells of the packets or items that own its rows.
struct GatherMember {
    using Result = NoResult;

    RunColumns columns;
    ColumnView from; ///< A field's column, or the tail for a number of varying width.
    bool inTail = false;
    bool ownsItself = false;
    u32 ordinal = 0;
    RawToCell convert;
    ColumnView to;
    u64 firstRow = 0;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        for (u64 row = first; row < end; ++row) {
            if (!rowReaches(columns, row, ordinal))
                continue;
            const u64 cell = firstRow + (ownsItself ? row : columns.owners[row]);
            if (to.values == nullptr)
                to.present[cell] = 1;
            else
                to.set(cell, convert(from.get<i64>(inTail ? columns.itemOffsets[row] : row), columns, row));
        }
    }
};

/// The items of a tail. It also widens a column, where later items need more bytes.
struct GatherItems {
    using Result = NoResult;

    RunColumns columns;
    ColumnView from;
    RawToCell convert;
    ColumnView to;
    u64 firstRow = 0;

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        if (!isReal(convert.realFrom) && from.bytes == to.bytes && end - first > 16) {
            memcpy(to.values + (firstRow + first) * to.bytes, from.values + first * to.bytes, (end - first) * to.bytes);
            return;
        }
        const bool needsRow = isReal(convert.realFrom) && convert.bits == 0;
        for (u64 item = first; item < end; ++item) {
            const u32 row = needsRow ? firstAtLeast(columns.itemOffsets, columns.rows, item + 1) - 1 : 0;
            to.set(firstRow + item, convert(from.get<i64>(item), columns, row));
        }
    }
};

/// Where the rows or the tail's items of a run start for each of their owners, and for one more.
struct GatherOffsets {
    using Result = NoResult;

    RunColumns columns;
    bool ofTail = false;
    bool ownsItself = false;
    u64* to = nullptr; ///< At the batch's first owner.

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        u32 row = 0;
        for (u64 owner = first; owner < end; ++owner) {
            row = ownsItself ? static_cast<u32>(owner) : firstRowOf(columns, static_cast<u32>(owner), row);
            to[owner] = !ofTail             ? columns.firstRow + row
                        : columns.rows == 0 ? columns.firstItem
                                            : columns.firstItem + columns.itemOffsets[row];
        }
    }
};

/// Cells of one column, into the rows of another that are linked to theirs.
struct GatherLinked {
    using Result = NoResult;

    ColumnView from;
    const u64* fromRows = nullptr;
    ColumnView to;
    const u64* toRows = nullptr; ///< Null for the indices themselves.

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        for (u64 i = first; i < end; ++i) {
            const u64 row = toRows != nullptr ? toRows[i] : i;
            if (!from.has(fromRows[i]))
                continue;
            if (to.values == nullptr)
                to.present[row] = 1;
            else if (to.bytes == sizeof(i128))
                to.set(row, from.get<i128>(fromRows[i]));
            else
                to.set(row, from.get<i64>(fromRows[i]));
        }
    }
};

} // namespace unspool::query

#pragma once

// What a Parquet file takes in memory while it is written, as measured with Apache Arrow 27. The export shares out its
// memory by these before it loads the module.

#include "decoder/tables/Table.h"

namespace unspool::parquet_costs {

/// For each column, of an open file with one row group, and of each further row group.
constexpr u64 kFileBytes = 3 * kKiB;
constexpr u64 kRowGroupBytes = 2 * kKiB;
/// For each column: with fewer bytes of rows, a part would be mostly its footer.
constexpr u64 kLeastPartBytes = 512;

/// A footer has each column's notes twice in Arrow's schema, which is one string in base 64. Arrow's reader refuses a
/// string of more than 100 MB.
constexpr u64 kMostNoteBytes = 32 * kMiB;

/// About what its units, descriptions and labels take as text, if each column has its own.
inline u64 noteBytes(const Table& table)
{
    constexpr u64 kLabelBytes = 14;
    u64 bytes = 0;
    for (const Column& column : table.columns) {
        bytes += column.unit.size() + column.description.size();
        if (column.labels)
            bytes += column.labels->names.letters.size() + kLabelBytes * column.labels->items.size();
    }
    return bytes;
}

/// If so, a column names an earlier one that has the same long note, in place of repeating it.
inline bool sharesNotes(const Table& table)
{
    return noteBytes(table) > kMostNoteBytes;
}

inline u64 openFileBytes(const Table& table)
{
    constexpr u64 kNoteCopies = 12;
    const u64 notes = noteBytes(table);
    return kFileBytes * table.columns.size() + (notes > kMostNoteBytes ? 0 : kNoteCopies * notes);
}

} // namespace unspool::parquet_costs

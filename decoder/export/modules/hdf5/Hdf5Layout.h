#pragma once

// Which data sets stand for a table's columns. docs/export.md describes them for readers.

#include "decoder/tables/Table.h"

namespace unspool {

/// A data set of one dimension.
struct Series {
    enum class Role : u8 {
        Values,
        Offsets, ///< Where each list of a level starts in the next level, and then their end.
        Present, ///< 1 or 0 for each entry of a level.
    };

    std::string name;
    u32 column = 0;
    Role role = Role::Values;
    /// Counts the lists around its entries. A value of type Bytes is a list too, so that its bytes lie a level deeper.
    u32 level = 0;
    ColumnType type = ColumnType::U8; ///< Never Bytes.

    /// The entries that a chunk adds. The 0 that offsets start with is not among them.
    u32 countIn(const ColumnChunk& chunk) const;
    /// For offsets: the entries that a chunk adds to the next level.
    u32 itemsIn(const ColumnChunk& chunk) const;
    /// Spells a chunk's entries from `first` on as they are stored. `itemsBefore` is for offsets. Not for Text.
    void copy(const ColumnChunk& chunk, u32 first, u32 count, u64 itemsBefore, u8* into) const;
};

/// Each column's values, followed by its offsets and presence.
std::vector<Series> seriesOf(const Table& table);

} // namespace unspool

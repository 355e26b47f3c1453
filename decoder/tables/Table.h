#pragma once

// Tables and their chunks, as every table format gets them. Plain data, so that a module can use it without linking
// anything. docs/export.md says how elements become columns.

#include "decoder/base/Units.h"

#include <string>
#include <string_view>
#include <vector>

namespace unspool {

/// The narrowest that holds every value that the schema allows. It is the same in every chunk.
enum class ColumnType : u8 {
    Bool, ///< A byte for each value, 0 or 1.
    U8,
    U16,
    U32,
    U64,
    I8,
    I16,
    I32,
    I64,
    F32,
    F64,
    Time, ///< An i64 of microseconds after 1970 UTC, as on a Unix clock.
    Text, ///< Valid UTF-8. It may hold U+0000.
    Bytes,
};

/// 0 for Text and Bytes.
constexpr u32 bytesOf(ColumnType type)
{
    constexpr u8 bytes[] = {1, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, 8, 0, 0};
    return bytes[valueOf(type)];
}

/// Names the raw values from `first` to `last`, compared as signed numbers. The first that matches counts.
struct ColumnLabel {
    i64 first = 0;
    i64 last = 0;
    std::string name;

    bool operator==(const ColumnLabel&) const = default;
};

struct Column {
    /// Unique in its table whatever the letter case, never empty or ".", and without slashes or control characters.
    std::string name;
    ColumnType type = ColumnType::U64;
    /// How many lists lie around a value: one for each array between the row and the element.
    u32 depth = 0;
    /// If not, no chunk has a `validity` at any level.
    bool nullable = false;
    std::string unit; ///< Empty where values are raw and the unit is that of calibrated ones.
    std::string description;

    /// Of an enum's integers, also where values are raw.
    std::vector<ColumnLabel> labels;
    /// If so, a value stands for a text: see ColumnChunk::codes. A format with categories or text cells writes that.
    /// Another writes the integers, and `labels` beside them.
    bool showsLabels = false;
    std::vector<std::string> dictionary; ///< The distinct names of `labels`.

    u8 base = 10; ///< 2 or 16 where the schema wants an integer shown so,
    u8 bits = 0;  ///< with digits for so many bits; 0 where the width varies.
};

struct Table {
    /// Safe as the name of a file or an HDF5 group, and unique in the export whatever the letter case.
    std::string name;
    std::string description;
    /// `packet` and `offset` come first.
    std::vector<Column> columns;
    /// Chosen by name, so that it is written even without rows. A kind's table is left out if it has none.
    bool isChosen = false;
};

/// Bit i % 8 of byte i / 8 is set where entry i is present, as in Apache Arrow. Empty if all are.
using Validity = std::vector<u8>;

inline bool isPresent(const Validity& validity, u64 entry)
{
    return validity.empty() || (validity[entry / 8] >> entry % 8 & 1) != 0;
}

/// Some rows of a column in Apache Arrow's layout, but for Bool. Offsets start at 0 and stay below 2^31.
struct ColumnChunk {
    /// List i holds the entries from offsets[i] up to offsets[i + 1] of the next level. An absent one holds none.
    struct Lists {
        std::vector<u32> offsets;
        Validity validity;
    };

    /// Column::depth of them, outermost first. The first has an entry for each row; without any, the values have.
    std::vector<Lists> lists;

    u32 count = 0; ///< Of values, absent ones included.
    Validity validity;
    /// In this machine's byte order, and 0 where absent. For Text and Bytes, all values one after another.
    std::vector<u8> data;
    std::vector<u32> offsets; ///< For Text and Bytes: where each starts in `data`, and then their end.

    /// With Column::showsLabels, for each value: an index into Column::dictionary followed by `unlabelled`, which
    /// together hold no text twice. 0 where absent.
    std::vector<u32> codes;
    std::vector<std::string> unlabelled; ///< The digits of this chunk's values that have no label.

    template <class Value>
    const Value* values() const
    {
        return reinterpret_cast<const Value*>(data.data());
    }
    std::string_view text(u32 index) const
    {
        return {values<char>() + offsets[index], offsets[index + 1] - offsets[index]};
    }
    const std::string& label(const Column& column, u32 index) const
    {
        const std::size_t known = column.dictionary.size();
        return codes[index] < known ? column.dictionary[codes[index]] : unlabelled[codes[index] - known];
    }
};

/// Consecutive rows of a table; at least one. Where chunks are cut depends on the backend and its threads.
struct TableChunk {
    u32 table = 0; ///< Its index among the export's tables.
    u32 rows = 0;
    std::vector<ColumnChunk> columns;

    u64 bytes() const
    {
        u64 sum = 0;
        for (const ColumnChunk& column : columns) {
            sum += sizeof column + column.data.size() + sizeof(u32) * (column.offsets.size() + column.codes.size());
            for (const ColumnChunk::Lists& lists : column.lists)
                sum += sizeof(u32) * lists.offsets.size();
        }
        return sum;
    }
};

} // namespace unspool

#pragma once

// Tables, and chunks of their rows in Apache Arrow's columnar layout: each buffer here can be one of Arrow's as it is.
// Plain data, so that a module can use it without linking the decoder. docs/export.md says how elements become columns.

#include "decoder/base/Units.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace unspool {

/// The narrowest that holds every value that the schema allows. It is the same in every chunk.
enum class ColumnType : u8 {
    Bool, ///< A bit for each value.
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
    Time,     ///< An i64 of microseconds after 1970 UTC, as on a Unix clock.
    NanoTime, ///< The same of nanoseconds.
    Text,     ///< Valid UTF-8. It may hold U+0000.
    Bytes,
};

/// 0 for Text and Bytes. A Bool takes 1 once it is unpacked.
constexpr u32 bytesOf(ColumnType type)
{
    constexpr u8 bytes[] = {1, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, 8, 8, 0, 0};
    return bytes[valueOf(type)];
}

constexpr bool isInteger(ColumnType type)
{
    return type >= ColumnType::U8 && type <= ColumnType::I64;
}

constexpr bool isTime(ColumnType type)
{
    return type == ColumnType::Time || type == ColumnType::NanoTime;
}

constexpr bool isSigned(ColumnType type)
{
    return type >= ColumnType::I8 && type <= ColumnType::I64;
}

/// Texts one after another, as in Arrow's arrays of strings.
struct Texts {
    std::vector<u32> offsets{0}; ///< Where each starts in `letters`, and then their end.
    std::string letters;

    u32 size() const { return static_cast<u32>(offsets.size() - 1); }
    std::string_view operator[](u32 i) const { return {letters.data() + offsets[i], offsets[i + 1] - offsets[i]}; }
    void append(std::string_view text) { offsets.push_back(static_cast<u32>(letters.append(text).size())); }
};

/// An enum's labels. All columns of that enum share them.
struct ColumnLabels {
    /// Names the raw values from `first` to `last`, compared as signed numbers. The first that matches counts.
    struct Item {
        i64 first = 0;
        i64 last = 0;
        u32 code = 0; ///< Its place in `names`.
    };

    std::vector<Item> items;
    Texts names; ///< Distinct.
};

/// Its unit and description, like a table's, are the schema's own text, which TablePlans keeps alive.
struct Column {
    /// Unique in its table whatever the letter case, never empty or ".", and without slashes or control characters.
    std::string name;
    ColumnType type = ColumnType::U64;
    /// How many lists lie around a value: one for each array between the row and the element.
    u32 depth = 0;
    /// If not, no chunk has a `validity` at any level.
    bool nullable = false;
    std::string_view unit; ///< Empty where values are raw and the unit is that of calibrated ones.
    std::string_view description;

    /// Of an enum's integers, also where values are raw; else null.
    std::shared_ptr<const ColumnLabels> labels;
    /// If so, a value stands for a text: see ColumnChunk::codes. A format with categories or text cells writes that.
    /// Another writes the integers, and `labels` beside them.
    bool showsLabels = false;

    u8 base = 10; ///< 2 or 16 where the schema wants an integer shown so,
    u8 bits = 0;  ///< with digits for so many bits; 0 where the width varies.
};

struct Table {
    /// Safe as the name of a file or an HDF5 group, and unique among the tables whatever the letter case.
    std::string name;
    std::string_view description;
    /// `packet` and `offset` come first, then `channel` and `time` if it has those.
    std::vector<Column> columns;
    /// Chosen by name, so that it is written even without rows. A kind's table is left out if it has none.
    bool isChosen = false;
};

/// Entry i is bit i % 8 of byte i / 8.
using Bitmap = std::vector<u8>;

inline bool bitAt(const Bitmap& bits, u64 entry)
{
    return (bits[entry / 8] >> entry % 8 & 1) != 0;
}

/// Set where an entry is present. Empty if all are.
using Validity = Bitmap;

inline bool isPresent(const Validity& validity, u64 entry)
{
    return validity.empty() || bitAt(validity, entry);
}

/// Writes a byte, 0 or 1, for each of `count` entries from `first` on. An empty bitmap gives all 1.
void unpackBits(const Bitmap& bits, u64 first, u64 count, u8* into);

/// Some rows of a column. Offsets start at 0 and stay below 2^31, so they are Arrow's signed ones too.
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
    /// In this machine's byte order, and 0 where absent. For Bool a Bitmap; for Text and Bytes, all values in a row.
    std::vector<u8> data;
    std::vector<u32> offsets; ///< For Text and Bytes: where each starts in `data`, and then their end.

    /// With Column::showsLabels, for each value: an index into dictionary(). 0 where absent.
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
    std::string_view label(const Column& column, u32 index) const
    {
        const Texts& names = column.labels->names;
        return codes[index] < names.size() ? names[codes[index]] : unlabelled[codes[index] - names.size()];
    }
    /// The labels' names followed by `unlabelled`. Without any of those it is the column's own, and no copy.
    std::shared_ptr<const Texts> dictionary(const Column& column) const;
};

/// Consecutive rows of a table; at least one. Where chunks are cut depends on the backend and its threads.
struct TableChunk {
    u32 table = 0; ///< Its index among TablePlans::tables.
    u32 rows = 0;
    std::vector<ColumnChunk> columns;

    /// What a column of a chunk takes in memory before it has any rows.
    static constexpr u64 kColumnBytes = sizeof(ColumnChunk) + 64;

    /// Of its values, offsets and codes.
    u64 dataBytes() const;
    /// All that it takes in memory.
    u64 bytes() const { return dataBytes() + kColumnBytes * columns.size(); }

    /// Adds the rows that follow its own. The two together must hold less than 2 GiB. A dictionary may then have the
    /// same digits twice.
    void append(const Table& described, const TableChunk& later);
};

} // namespace unspool

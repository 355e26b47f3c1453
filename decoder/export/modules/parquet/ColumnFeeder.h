#pragma once

#include "decoder/tables/Table.h"

#include <cstdint>

namespace arrow {
class Array;
} // namespace arrow

namespace parquet {
class ColumnWriter;
struct ArrowWriteContext;
} // namespace parquet

namespace unspool {

/// Hands a column's chunks to Parquet's encoders, with the *levels* by which that format tells of lists and absence. It
/// does so a bounded number of values at a time. Arrow's own writer takes a row whole, at many times its size.
class ColumnFeeder {
public:
    explicit ColumnFeeder(parquet::ArrowWriteContext& context);

    /// Throws std::exception.
    void feed(const Column& column, const ColumnChunk& chunk, parquet::ColumnWriter& writer);

private:
    using Level = std::int16_t;

    /// `repetition` is that of the first entry: how many of the lists around it have had entries before.
    void addList(u32 depth, u32 list, Level repetition);
    void addValues(u32 begin, u32 end, Level repetition);
    void flush();

    parquet::ArrowWriteContext& m_context;
    /// For each entry, which is a value or a list without any: how much of the way down to a value is there.
    std::vector<Level> m_definitions;
    std::vector<Level> m_repetitions;
    u32 m_entries = 0;

    // Of the chunk in hand.
    const Column* m_column = nullptr;
    const ColumnChunk* m_chunk = nullptr;
    parquet::ColumnWriter* m_writer = nullptr;
    std::shared_ptr<arrow::Array> m_values;
    u32 m_firstValue = 0; ///< The entries stand for the values from here
    u32 m_endValue = 0;   ///< up to here.
};

} // namespace unspool

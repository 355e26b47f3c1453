#include "decoder/export/modules/parquet/ColumnFeeder.h"

#include "decoder/export/modules/parquet/ArrowTable.h"

#include <arrow/array/array_base.h>
#include <parquet/column_writer.h>
#include <parquet/exception.h>

#include <algorithm>

namespace unspool {
namespace {

constexpr u32 kMostEntries = 32 * kKiB;

/// A list adds one level of definition where it is present, if it can be absent, and one where it has items.
u32 definitionsAbove(const Column& column, u32 depth)
{
    return depth * (column.nullable ? 2 : 1);
}

} // namespace

ColumnFeeder::ColumnFeeder(parquet::ArrowWriteContext& context)
    : m_context(context), m_definitions(kMostEntries), m_repetitions(kMostEntries)
{
}

void ColumnFeeder::feed(const Column& column, const ColumnChunk& chunk, parquet::ColumnWriter& writer)
{
    m_column = &column;
    m_chunk = &chunk;
    m_writer = &writer;
    m_values = arrowValuesOf(column, chunk);
    m_entries = m_firstValue = m_endValue = 0;
    if (column.depth == 0 && !column.nullable) {
        PARQUET_THROW_NOT_OK(writer.WriteArrow(nullptr, nullptr, chunk.count, *m_values, &m_context, false));
    } else if (column.depth == 0) {
        addValues(0, chunk.count, 0);
    } else {
        for (u32 row = 0; row + 1 < chunk.lists[0].offsets.size(); ++row) {
            // Between rows where that can be done, since a page should start with one.
            if (m_entries >= kMostEntries / 2)
                flush();
            addList(0, row, 0);
        }
    }
    flush();
}

void ColumnFeeder::addList(u32 depth, u32 list, Level repetition)
{
    const ColumnChunk::Lists& lists = m_chunk->lists[depth];
    const u32 begin = lists.offsets[list];
    const u32 end = lists.offsets[list + 1];
    if (begin == end) {
        if (m_entries == kMostEntries)
            flush();
        const bool isKnownPresent = m_column->nullable && isPresent(lists.validity, list);
        m_definitions[m_entries] = static_cast<Level>(definitionsAbove(*m_column, depth) + (isKnownPresent ? 1 : 0));
        m_repetitions[m_entries++] = repetition;
    } else if (depth + 1 == m_column->depth) {
        addValues(begin, end, repetition);
    } else {
        for (u32 item = begin; item < end; ++item)
            addList(depth + 1, item, item == begin ? repetition : static_cast<Level>(depth + 1));
    }
}

void ColumnFeeder::addValues(u32 begin, u32 end, Level repetition)
{
    const auto absent = static_cast<Level>(definitionsAbove(*m_column, m_column->depth));
    const auto present = static_cast<Level>(absent + (m_column->nullable ? 1 : 0));
    const auto innermost = static_cast<Level>(m_column->depth);
    for (u32 first = begin; first < end; first = m_endValue) {
        if (m_entries == kMostEntries)
            flush();
        const u32 count = std::min(end - first, kMostEntries - m_entries);
        Level* const definitions = &m_definitions[m_entries];
        std::fill_n(definitions, count, present);
        for (u32 i = 0; i < count && !m_chunk->validity.empty(); ++i)
            definitions[i] = bitAt(m_chunk->validity, first + i) ? present : absent;
        std::fill_n(&m_repetitions[m_entries], count, innermost);
        if (first == begin)
            m_repetitions[m_entries] = repetition;
        m_entries += count;
        m_endValue = first + count;
    }
}

void ColumnFeeder::flush()
{
    if (m_entries == 0)
        return;
    PARQUET_THROW_NOT_OK(m_writer->WriteArrow(
        m_definitions.data(), m_column->depth != 0 ? m_repetitions.data() : nullptr, m_entries,
        *m_values->Slice(m_firstValue, m_endValue - m_firstValue), &m_context, m_column->nullable));
    m_entries = 0;
    m_firstValue = m_endValue;
}

} // namespace unspool

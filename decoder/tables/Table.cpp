// The modules compile this file for themselves, so it may use nothing else of the decoder.

#include "decoder/tables/Table.h"

#include <algorithm>

namespace unspool {
namespace {

/// Either bitmap may be empty, as a Validity is.
void appendBits(Bitmap& bits, u64 count, const Bitmap& later, u64 laterCount)
{
    if (bits.empty() && later.empty())
        return;
    bits.resize((count + laterCount + 7) / 8, 0xFF);
    for (u64 i = 0; i < laterCount; ++i) {
        u8& byte = bits[(count + i) / 8];
        const u32 place = (count + i) % 8;
        byte = static_cast<u8>((byte & ~(1U << place)) | u32{isPresent(later, i)} << place);
    }
}

void appendOffsets(std::vector<u32>& offsets, const std::vector<u32>& later)
{
    const u32 end = offsets.empty() ? 0 : offsets.back();
    for (std::size_t i = 1; i < later.size(); ++i)
        offsets.push_back(end + later[i]);
}

void appendColumn(const Column& column, ColumnChunk& chunk, const ColumnChunk& later)
{
    for (u32 level = 0; level < column.depth; ++level) {
        ColumnChunk::Lists& lists = chunk.lists[level];
        const ColumnChunk::Lists& more = later.lists[level];
        appendBits(lists.validity, lists.offsets.size() - 1, more.validity, more.offsets.size() - 1);
        appendOffsets(lists.offsets, more.offsets);
    }
    appendBits(chunk.validity, chunk.count, later.validity, later.count);
    if (column.type == ColumnType::Bool)
        appendBits(chunk.data, chunk.count, later.data, later.count);
    else
        chunk.data.insert(chunk.data.end(), later.data.begin(), later.data.end());
    appendOffsets(chunk.offsets, later.offsets);
    for (u32 i = 0; i < later.codes.size(); ++i) {
        const bool isUnlabelled = isPresent(later.validity, i) && later.codes[i] >= column.labels->names.size();
        chunk.codes.push_back(later.codes[i] + (isUnlabelled ? static_cast<u32>(chunk.unlabelled.size()) : 0));
    }
    chunk.unlabelled.insert(chunk.unlabelled.end(), later.unlabelled.begin(), later.unlabelled.end());
    chunk.count += later.count;
}

} // namespace

void unpackBits(const Bitmap& bits, u64 first, u64 count, u8* into)
{
    std::fill_n(into, count, 1);
    for (u64 i = 0; i < count && !bits.empty(); ++i)
        into[i] = bitAt(bits, first + i) ? 1 : 0;
}

std::shared_ptr<const Texts> ColumnChunk::dictionary(const Column& column) const
{
    if (unlabelled.empty())
        return {column.labels, &column.labels->names};
    const auto joined = std::make_shared<Texts>(column.labels->names);
    for (const std::string& digits : unlabelled)
        joined->append(digits);
    return joined;
}

u64 TableChunk::dataBytes() const
{
    u64 sum = 0;
    for (const ColumnChunk& column : columns) {
        sum += column.data.size() + sizeof(u32) * (column.offsets.size() + column.codes.size()) +
               sizeof(std::string) * column.unlabelled.size();
        for (const ColumnChunk::Lists& lists : column.lists)
            sum += sizeof(u32) * lists.offsets.size();
    }
    return sum;
}

void TableChunk::append(const Table& described, const TableChunk& later)
{
    for (std::size_t i = 0; i < columns.size(); ++i)
        appendColumn(described.columns[i], columns[i], later.columns[i]);
    rows += later.rows;
}

} // namespace unspool

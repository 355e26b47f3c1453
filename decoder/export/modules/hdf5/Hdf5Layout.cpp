#include "decoder/export/modules/hdf5/Hdf5Layout.h"

#include <cstring>
#include <limits>
#include <set>

namespace unspool {
namespace {

const std::vector<u32>& offsetsAt(const ColumnChunk& chunk, u32 level)
{
    return level < chunk.lists.size() ? chunk.lists[level].offsets : chunk.offsets;
}

template <class Float>
void markAbsent(const Validity& validity, u32 first, u32 count, u8* into)
{
    for (u32 i = 0; i < count && !validity.empty(); ++i) {
        if (!isPresent(validity, first + i))
            reinterpret_cast<Float*>(into)[i] = std::numeric_limits<Float>::quiet_NaN();
    }
}

} // namespace

u32 Series::countIn(const ColumnChunk& chunk) const
{
    if (level < chunk.lists.size())
        return static_cast<u32>(chunk.lists[level].offsets.size() - 1);
    return level == chunk.lists.size() ? chunk.count : static_cast<u32>(chunk.data.size());
}

u32 Series::itemsIn(const ColumnChunk& chunk) const
{
    return role != Role::Offsets || countIn(chunk) == 0 ? 0 : offsetsAt(chunk, level)[countIn(chunk)];
}

void Series::copy(const ColumnChunk& chunk, u32 first, u32 count, u64 itemsBefore, u8* into) const
{
    if (role == Role::Offsets) {
        const u32* ends = offsetsAt(chunk, level).data() + first + 1;
        for (u32 i = 0; i < count; ++i)
            reinterpret_cast<u64*>(into)[i] = itemsBefore + ends[i];
    } else if (role == Role::Present) {
        const Validity& validity = level < chunk.lists.size() ? chunk.lists[level].validity : chunk.validity;
        unpackBits(validity, first, count, into);
    } else if (type == ColumnType::Bool) {
        unpackBits(chunk.data, first, count, into);
    } else {
        std::memcpy(into, chunk.data.data() + u64{first} * bytesOf(type), u64{count} * bytesOf(type));
        if (type == ColumnType::F32)
            markAbsent<float>(chunk.validity, first, count, into);
        else if (type == ColumnType::F64)
            markAbsent<double>(chunk.validity, first, count, into);
    }
}

std::vector<Series> seriesOf(const Table& table)
{
    std::set<std::string> names;
    for (const Column& column : table.columns)
        names.insert(column.name);
    std::vector<Series> series;
    for (u32 index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        const auto add = [&](const char* suffix, Series::Role role, u32 level, ColumnType type) {
            std::string name = column.name + suffix + (level == 0 ? "" : std::to_string(level + 1));
            while (!names.insert(name).second)
                name += '_';
            series.push_back({std::move(name), index, role, level, type});
        };
        const bool isBytes = column.type == ColumnType::Bytes;
        const u32 depth = column.depth + (isBytes ? 1 : 0);
        series.push_back({column.name, index, Series::Role::Values, depth, isBytes ? ColumnType::U8 : column.type});
        // Signed, since NumPy makes floats of an unsigned 64-bit number and a signed one.
        for (u32 level = 0; level < depth; ++level)
            add(":offsets", Series::Role::Offsets, level, ColumnType::I64);
        for (u32 level = 0; level <= column.depth && column.nullable; ++level)
            add(":present", Series::Role::Present, level, ColumnType::U8);
    }
    return series;
}

} // namespace unspool

#pragma once

// The columns of a batch of packets, in host or device memory, and what a digest makes of them.

#include "decoder/core/Bits.h"
#include "decoder/core/Tables.h"

namespace unspool {

/// A value for each packet.
struct PacketColumns {
    u64 origin = 0;      ///< The stream offset from which `offsets` and the runs' positions count.
    u64 firstPacket = 0; ///< Its number in the stream.
    u32 count = 0;
    u32* offsets = nullptr;
    u32* lengths = nullptr;
    u32* statuses = nullptr; ///< See packetStatus().
};

UNSPOOL_RULE u32 packetStatus(u32 kind, Problems problems)
{
    return kind << 8 | problems;
}

UNSPOOL_RULE u32 kindOf(u32 status)
{
    return status >> 8;
}

UNSPOOL_RULE Problems problemsOf(u32 status)
{
    return static_cast<Problems>(status);
}

/// The rows of one run, in stream order. Lists that the run does not need are null.
struct alignas(16) RunColumns {
    /// What `present` and `stored` may say of a row that lacks nothing. Where all are so, they may be null.
    static constexpr u32 kWhole = kNone;

    u32* positions = nullptr; ///< In bits.
    u32* owners = nullptr;    ///< The row of Run::owner that each belongs to.
    u32* present = nullptr;   ///< How many of its members each has. In columns, bits past `stored` are 0.
    u32* stored = nullptr;
    u32* itemOffsets = nullptr; ///< Where each row's items start in `tail`, and at the end their total.
    u32* itemBits = nullptr;

    u8* values = nullptr; ///< The fields' columns, one after another, each with room for `paddedRows`.
    u8* tail = nullptr;

    u32 rows = 0;
    u32 paddedRows = 0;
    u32 items = 0;
    u8 tailBytes = 0;   ///< Of an item in `tail`.
    u8 uniformBits = 0; ///< Of every item in the stream; 0 where rows differ.
    u64 firstRow = 0;   ///< Rows in earlier batches.
    u64 firstItem = 0;

    UNSPOOL_RULE u8* column(const RunField& field) const { return values + u64{field.column} * paddedRows; }
};

UNSPOOL_RULE u8 columnBytesFor(NumberType type, u32 bits)
{
    if (isCoded(type))
        return 8;
    return type == NumberType::Bool || bits <= 8 ? 1 : bits <= 16 ? 2 : bits <= 32 ? 4 : 8;
}

UNSPOOL_RULE void storeValue(u8* column, u32 bytes, u64 index, i64 value)
{
    if (bytes == 1)
        column[index] = static_cast<u8>(value);
    else if (bytes == 2)
        reinterpret_cast<u16*>(column)[index] = static_cast<u16>(value);
    else if (bytes == 4)
        reinterpret_cast<u32*>(column)[index] = static_cast<u32>(value);
    else
        reinterpret_cast<u64*>(column)[index] = static_cast<u64>(value);
}

UNSPOOL_RULE i64 loadValue(const u8* column, u32 bytes, bool isSigned, u64 index)
{
    const u64 x = bytes == 1   ? column[index]
                  : bytes == 2 ? reinterpret_cast<const u16*>(column)[index]
                  : bytes == 4 ? reinterpret_cast<const u32*>(column)[index]
                               : reinterpret_cast<const u64*>(column)[index];
    return isSigned ? signExtend(x, bytes * 8) : static_cast<i64>(x);
}

/// The bit after the last one of a row that the stream holds.
UNSPOOL_RULE u32 storedEndOf(const RunColumns& columns, u32 row)
{
    const u32 stored = columns.stored != nullptr ? columns.stored[row] : RunColumns::kWhole;
    return stored != RunColumns::kWhole ? columns.positions[row] + stored : kNone;
}

// A digest is a sum of terms, each a hash of a value, its column and its row in the whole stream. So it does not depend
// on how the stream was cut into batches, nor on the order in which they were done.

UNSPOOL_RULE u64 digestTerm(u64 column, u64 row, u64 value)
{
    u64 x = value * 0x9E3779B97F4A7C15 + row * 0xD1B54A32D192ED03 + (column + 1) * 0x8CB92BA72F3D8DD7;
    x = (x ^ x >> 32) * 0xD6E8FEB86659FD93;
    return x ^ x >> 29;
}

UNSPOOL_RULE u64 digestOfPacket(const PacketColumns& packets, u32 index)
{
    const u64 number = packets.firstPacket + index;
    return digestTerm(0, number, packets.origin + packets.offsets[index]) +
           digestTerm(1, number, u64{packets.statuses[index]} << 32 | packets.lengths[index]);
}

UNSPOOL_RULE u64 digestOfRow(const Tables& tables, const RunColumns* runs, u32 index, u32 row)
{
    const Run& run = tables.runs[index];
    const RunColumns& columns = runs[index];
    const u64 first = u64{index + 1} << 32;
    const u64 number = columns.firstRow + row;
    u64 sum = 0;
    if (!run.total)
        sum += digestTerm(first + 1, number, runs[run.owner].firstRow + columns.owners[row]);
    if (run.sized)
        sum += digestTerm(first + 2, number,
                          lesser(columns.present != nullptr ? columns.present[row] : kNone, run.memberCount));
    if (run.hasTail)
        sum += digestTerm(first + 3, number, columns.itemOffsets[row + 1] - columns.itemOffsets[row]);
    for (u32 i = 0; i < run.fieldCount; ++i) {
        const RunField& field = tables.fields[run.firstField + i];
        const i64 value = loadValue(columns.column(field), field.bytes, isSigned(field.format.type), row);
        sum += digestTerm(first + 4 + i, number, static_cast<u64>(value));
    }
    return sum;
}

UNSPOOL_RULE u64 digestOfItem(const Run& run, const RunColumns& columns, u32 index, u32 item)
{
    const i64 value = loadValue(columns.tail, columns.tailBytes, isSigned(run.tailFormat.type), item);
    return digestTerm(u64{index + 1} << 32, columns.firstItem + item, static_cast<u64>(value));
}

} // namespace unspool

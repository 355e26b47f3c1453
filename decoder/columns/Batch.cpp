#include "decoder/columns/Batch.h"

#include "decoder/plan/Plan.h"

namespace unspool {

ValueSpan Batch::valuesOf(NodeId element) const
{
    const Place& place = plan->places[element];
    if (place.value.run == kNone)
        return {};
    const RunColumns& columns = runs[place.value.run];
    if (place.field == kNone)
        return {columns.tail, columns.items, columns.tailBytes, isSigned(plan->runs[place.value.run].tailFormat.type)};
    const RunField& field = plan->fields[place.field];
    return {columns.column(field), columns.rows, field.bytes, isSigned(field.format.type)};
}

void Batch::size(u32 run, u32 rows, u32 items, u32 leastBits, u32 mostBits)
{
    const Run& shape = plan->runs[run];
    if (shape.tailBits != 0)
        leastBits = mostBits = shape.tailBits;
    RunColumns& columns = runs[run];
    columns.rows = rows;
    // Columns a multiple of 4 KiB apart would compete for the same sets of a cache.
    columns.paddedRows = rows == 0 ? 0 : roundUp(rows, rows < 4096 ? 32 : 128) | (rows < 4096 ? 32 : 128);
    columns.items = items;
    columns.tailBytes = columnBytesFor(shape.tailFormat.type, mostBits);
    columns.uniformBits = static_cast<u8>(leastBits == mostBits && !isCoded(shape.tailFormat.type) ? mostBits : 0);
}

u64 Batch::placeColumns(u8* memory)
{
    u64 used = 0;
    const auto take = [&](u64 bytes) {
        u8* const start = memory != nullptr ? memory + used : nullptr;
        used += roundUp(bytes, 128);
        return start;
    };
    for (std::size_t i = 0; i < runs.size(); ++i) {
        RunColumns& columns = runs[i];
        columns.values = take(u64{plan->runs[i].rowBytes} * columns.paddedRows);
        columns.tail = take(columns.items != 0 ? u64{columns.items} * columns.tailBytes + kColumnSlack : 0);
    }
    return used + kColumnSlack;
}

u64 Batch::columnBytes() const
{
    u64 bytes = 0;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run& run = plan->runs[i];
        bytes += u64{runs[i].rows} * (run.rowBytes + (run.hasTail ? 4 : 0)) + u64{runs[i].items} * runs[i].tailBytes;
    }
    return bytes;
}

u64 digestOf(const Batch& batch, const Tables& tables)
{
    u64 sum = 0;
    for (u32 packet = 0; packet < batch.packets.count; ++packet)
        sum += digestOfPacket(batch.packets, packet);
    for (u32 run = 0; run < batch.runs.size(); ++run) {
        const RunColumns columns = batch.runs[run];
        for (u32 row = 0; row < columns.rows; ++row)
            sum += digestOfRow(tables, batch.runs.data(), run, row);
        for (u32 item = 0; item < columns.items; ++item)
            sum += digestOfItem(tables.runs[run], columns, run, item);
    }
    return sum;
}

} // namespace unspool

#include "decoder/columns/ExtractPortably.h"

#include "decoder/plan/Plan.h"

namespace unspool {

void extractFieldPortably(const RunColumns& columns, const RunField& field, const u8* data, u32 firstRow, u32 endRow)
{
    u8* const column = columns.column(field);
    const RunField shape = field; // Stores to bytes could alias the original, and have it loaded again for each.
    for (u32 row = firstRow; row < endRow; ++row) {
        const u32 bit = columns.positions[row] + shape.offset;
        storeValue(column, shape.bytes, row,
                   readNumber(data, bit, shape.bits, shape.format, storedEndOf(columns, row)));
    }
}

void extractTailPortably(const Run& run, const RunColumns& columns, const u8* data, u32 row)
{
    const u32 bits = columns.itemBits != nullptr ? columns.itemBits[row] : run.tailBits;
    const u32 storedEnd = storedEndOf(columns, row);
    const u32 end = columns.itemOffsets[row + 1];
    const NumberFormat format = run.tailFormat;
    u32 bit = columns.positions[row] + run.bits;
    for (u32 item = columns.itemOffsets[row]; item < end; ++item, bit += bits)
        storeValue(columns.tail, columns.tailBytes, item, readNumber(data, bit, bits, format, storedEnd));
}

void extractPortably(const Batch& batch, const u8* data)
{
    for (std::size_t i = 0; i < batch.runs.size(); ++i) {
        const Run& run = batch.plan->runs[i];
        const RunColumns& columns = batch.runs[i];
        for (u32 field = 0; field < run.storedFields() && columns.rows != 0; ++field)
            extractFieldPortably(columns, batch.plan->fields[run.firstField + field], data, 0, columns.rows);
        for (u32 row = 0; row < columns.rows && columns.items != 0; ++row)
            extractTailPortably(run, columns, data, row);
    }
}

} // namespace unspool

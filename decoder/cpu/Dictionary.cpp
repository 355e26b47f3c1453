#include "decoder/cpu/Extract.h"
#include "decoder/plan/Plan.h"

namespace unspool {
namespace {

template <class T>
void readAnything(const u8* data, u32 bit, u32 bits, NumberFormat format, u32 storedEnd, u8* to)
{
    *reinterpret_cast<T*>(to) = static_cast<T>(readNumber(data, bit, bits, format, storedEnd));
}

/// `Word` is i32 for signed numbers and u32 for the others.
template <class T, class Word, bool LsbFirst>
void readPlain(const u8* data, u32 bit, u32 bits, NumberFormat /*format*/, u32 /*storedEnd*/, u8* to)
{
    const u32 peek = peek32(data, bit, bits, LsbFirst);
    *reinterpret_cast<T*>(to) = static_cast<T>(static_cast<Word>(LsbFirst ? peek << (32 - bits) : peek) >> (32 - bits));
}

template <class T>
auto readerOf(NumberFormat format, bool plain)
{
    if (!plain)
        return readAnything<T>;
    if (format.type == NumberType::Signed)
        return format.lsbFirst ? readPlain<T, i32, true> : readPlain<T, i32, false>;
    return format.lsbFirst ? readPlain<T, u32, true> : readPlain<T, u32, false>;
}

} // namespace

Dictionary::Reader Dictionary::readerFor(NumberFormat format, u32 bits, u32 bytes, bool masked)
{
    const bool plain = !masked && bits <= 32 && isPlain(format, bits) && !swapsBytes(format, bits);
    return bytes == 1   ? readerOf<u8>(format, plain)
           : bytes == 2 ? readerOf<u16>(format, plain)
           : bytes == 4 ? readerOf<u32>(format, plain)
                        : readerOf<u64>(format, plain);
}

Dictionary::Dictionary(const Plan& plan)
{
    for (const Run& run : plan.runs) {
        for (u32 i = 0; i < run.fieldCount; ++i) {
            const RunField& field = plan.fields[run.firstField + i];
            m_readers.push_back(readerFor(field.format, field.bits, field.bytes, run.masked));
        }
    }
}

void Dictionary::extract(const Batch& batch, const u8* data, const std::vector<u32>& order) const
{
    const RunField* const fields = batch.plan->fields.data();
    const Reader* const readers = m_readers.data();
    std::vector<u32> nextRow(batch.runs.size());
    for (const u32 index : order) {
        const Run& run = batch.plan->runs[index];
        const RunColumns& columns = batch.runs[index];
        const u64 row = nextRow[index]++;
        const u32 position = columns.positions[row];
        const u32 storedEnd = storedEndOf(columns, static_cast<u32>(row));
        for (u32 i = run.firstField, end = i + run.storedFields(); i < end; ++i) {
            const RunField& field = fields[i];
            readers[i](data, position + field.offset, field.bits, field.format, storedEnd,
                       columns.column(field) + row * field.bytes);
        }
        if (!run.hasTail)
            continue;

        const u32 bits = columns.itemBits != nullptr ? columns.itemBits[row] : run.tailBits;
        const u32 count = columns.itemOffsets[row + 1] - columns.itemOffsets[row];
        const u32 bytes = columns.tailBytes;
        const NumberFormat format = run.tailFormat;
        const u32 first = position + run.bits;
        const bool masked = first + count * bits > storedEnd;
        u8* const to = columns.tail + u64{columns.itemOffsets[row]} * bytes;
        if (bits == 8 && bytes == 1 && first % 8 == 0 && !masked && isPlain(format, 8)) {
            memcpy(to, data + first / 8, count);
            continue;
        }
        const Reader read = readerFor(format, bits, bytes, masked);
        for (u32 item = 0; item < count; ++item)
            read(data, first + item * bits, bits, format, storedEnd, to + u64{item} * bytes);
    }
}

} // namespace unspool

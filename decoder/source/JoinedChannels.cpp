#include "decoder/source/JoinedChannels.h"

#include "decoder/platform/ThreadPool.h"
#include "decoder/source/Gatherer.h"

namespace unspool {

JoinedChannels::JoinedChannels(const std::shared_ptr<const Stream>& input, const std::shared_ptr<Allowance>& allowance,
                               const UnwrapOptions& options)
{
    u64 units = 0;
    u64 bytes = 0;
    u32 usedChannels = 0;
    for (const Channel& channel : input->provenance()->channels) {
        m_channels.push_back({units, units, units + channel.units});
        units += channel.units;
        bytes += channel.bytes;
        usedChannels += channel.units != 0 ? 1 : 0;
    }
    if (usedChannels <= 1 && bytes == input->size())
        m_bytes = input;
    else
        sort(input, allowance, options);
}

void JoinedChannels::sort(const std::shared_ptr<const Stream>& input, const std::shared_ptr<Allowance>& allowance,
                          const UnwrapOptions& options)
{
    const UnitList units = input->units();
    Store orderStore(allowance, units.count * sizeof(u64));
    u64* const order = reinterpret_cast<u64*>(orderStore.extend(units.count * sizeof(u64)));
    std::vector<Cursor> cursors = m_channels;
    for (u64 unit = 0; unit < units.count; ++unit)
        order[cursors[units.marks[unit].channel()].next++] = unit;

    static constexpr Carrier kSorting{.name = "", .title = {}, .givesStreams = true};
    Gatherer gatherer(kSorting, false, allowance, input->size());
    const u32 threads = threadsToUse(options.threads);
    std::vector<Chunk> chunks(threads);
    for (u64 i = 0; i < units.count;) {
        if (options.stop.stop_requested())
            return;
        for (Chunk& chunk : chunks) {
            chunk.start(kSorting, false);
            for (u64 weight = 0; i < units.count && weight < kMiB; ++i) {
                const UnitMark mark = units.marks[order[i]];
                const u64 begin = units.beginOf(order[i]);
                const u64 length = mark.kind() != UnitKind::Empty ? mark.end() - begin : 0;
                UnitWriter& out = chunk.writerFor(mark.channel(), kNoTime);
                out.add({begin, length});
                out.endUnit(mark.kind() == UnitKind::AfterLoss ? mark.kind() : UnitKind::Usual);
                weight += length + 32;
            }
        }
        gatherer.append(chunks, *input, *input, threads);
        input->release(0, input->size());
    }
    m_bytes = gatherer.snapshot(input, true);
}

Input JoinedChannels::arrive(u32 channel)
{
    const UnitList units = m_bytes->units();
    Cursor& cursor = m_channels[channel];
    const u64 unit = cursor.next++;
    const bool startsStream = unit == cursor.streamEnd;
    if (startsStream) {
        cursor.taken = units.beginOf(unit);
        do
            ++cursor.streamEnd;
        while (cursor.streamEnd < cursor.end && units.marks[cursor.streamEnd].kind() != UnitKind::AfterLoss);
    }
    return {.data = m_bytes->data(),
            .begin = cursor.taken,
            .end = units.marks[unit].end(),
            .ends = cursor.next == cursor.streamEnd,
            .afterLoss = units.marks[unit].kind() == UnitKind::AfterLoss,
            .ahead = units.beginOf(cursor.streamEnd),
            .seams = {}};
}

} // namespace unspool

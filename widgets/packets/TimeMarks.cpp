#include "widgets/packets/TimeMarks.h"

#include "decoder/columns/Batch.h"
#include "decoder/index/StreamBrowser.h"
#include "decoder/query/Clock.h"

namespace unspool {
namespace {

/// About one for every other pixel of the strip.
constexpr u64 kStretches = 256;
/// How far into a stretch a packet with a time is looked for: first a little, since most have one.
constexpr std::array<u64, 2> kSearchedBytes{1, 128 * kKiB};
/// Longer packets are sampled less often.
constexpr u64 kMostDecodedBytes = 64 * kMiB;

class FirstTime : public BatchConsumer {
public:
    FirstTime(const Clock& clock, std::stop_token stop) : m_clock(clock), m_stop(std::move(stop)) {}

    std::function<void()> consume(const Batch& batch) override
    {
        const std::vector<std::optional<i64>> ticks = m_clock.ticksIn(batch, m_stop);
        for (std::size_t i = 0; i < ticks.size() && !found; ++i) {
            if (ticks[i])
                found = {ByteOffset{batch.packets.origin + batch.packets.offsets[i]}, *ticks[i]};
        }
        return {};
    }

    std::optional<TimeMark> found;

private:
    const Clock& m_clock;
    std::stop_token m_stop;
};

} // namespace

std::vector<TimeMark> sampleTimes(const std::shared_ptr<const StreamIndex>& index, const std::stop_token& stop)
{
    std::vector<TimeMark> marks;
    StreamBrowser browser(index);
    Decoder decoder;
    const u64 step = divideUp(index->packetsEnd, kStretches);
    for (u64 offset = index->preambleBytes; offset < index->packetsEnd;) {
        const std::optional<StreamRow> here = browser.rowAt(ByteOffset{offset});
        const std::optional<StreamRow> row = here ? browser.rowOfPacket(here->packet) : std::nullopt;
        if (!row)
            break;
        const u64 begin = valueOf(row->offset);
        FirstTime first(*index->clock, stop);
        for (std::size_t i = 0; i < kSearchedBytes.size() && !first.found; ++i) {
            const ByteOffset end{std::min(begin + std::min(kSearchedBytes.at(i), step), index->packetsEnd)};
            const DecodeOptions options{.backend = Backend::Single,
                                        .tier = Tier::Tables,
                                        .memory = 256 * kMiB,
                                        .consumer = &first,
                                        .stop = stop,
                                        .range = PacketRange{row->packet, row->offset, end}};
            if (decoder.decode(index->plan, index->stream, options).cancelled)
                throw QueryStopped();
        }
        if (first.found && (marks.empty() || marks.back().offset < first.found->offset))
            marks.push_back(*first.found);
        offset = std::max(offset + step, begin + row->length * divideUp(index->packetsEnd, kMostDecodedBytes));
    }
    return marks;
}

} // namespace unspool

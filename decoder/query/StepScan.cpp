#include "decoder/query/StepScan.h"

#include "decoder/columns/Batch.h"
#include "decoder/index/IndexBuilder.h"
#include "decoder/query/Partition.h"
#include "decoder/query/QueryEngine.h"

#include <algorithm>

namespace unspool::query {
namespace {

constexpr u64 kLeastScanBytes = kMiB;
constexpr u64 kScanMemory = 256 * kMiB;

} // namespace

/// Computes the batches' values side by side, and compares them in order.
class StepScan::Reader : public BatchConsumer {
public:
    Reader(StepScan& scan, std::stop_token stop) : m_scan(scan), m_stop(std::move(stop)) {}

    std::function<void()> consume(const Batch& batch) override
    {
        if (batch.packets.count == 0)
            return {};
        const auto partition =
            std::make_shared<Partition>(Partition::of(batch, *m_scan.m_stream, m_scan.m_values, m_stop));
        return [this, partition, &packets = batch.packets] {
            const ColumnView& view = partition->viewOf(*m_scan.m_values);
            for (u32 i = 0; i < packets.count; ++i) {
                if (view.has(i))
                    m_scan.take(packets.firstPacket + i, view.get<i128>(i));
            }
            m_scan.m_seen->first = PacketNumber{packets.firstPacket + packets.count - 1};
            m_scan.m_seen->begin = ByteOffset{packets.origin + packets.offsets[packets.count - 1]};
        };
    }

private:
    StepScan& m_scan;
    std::stop_token m_stop;
};

StepScan::StepScan(std::shared_ptr<const Plan> plan, std::shared_ptr<const Stream> stream, SpecPointer values,
                   i128 period)
    : m_plan(std::move(plan)), m_stream(std::move(stream)), m_values(std::move(values)), m_period(period)
{
}

std::string StepScan::key() const
{
    return toText(m_period) + ';' + m_values->key;
}

std::vector<i64> StepScan::cellsOf(const PacketRange& range, u64 packets, const std::stop_token& stop)
{
    const std::lock_guard lock(m_mutex);
    scanTo(valueOf(range.end), stop);
    const u64 first = valueOf(range.first);
    auto step = std::partition_point(m_steps.begin(), m_steps.end(), [&](const Step& s) { return s.packet < first; });
    i64 total = step == m_steps.begin() ? 0 : step[-1].total;
    std::vector<i64> cells(packets);
    for (u64 i = 0; i < packets; ++i) {
        const bool steps = step != m_steps.end() && step->packet == first + i;
        total = steps ? step++->total : total;
        cells[i] = m_period != 0 ? total : i64{steps};
    }
    return cells;
}

void StepScan::scanTo(u64 end, const std::stop_token& stop)
{
    if (!m_seen) {
        const ByteOffset start{IndexBuilder(m_plan, m_stream).index().preambleBytes};
        m_seen = {{}, start, start};
    }
    const u64 seen = valueOf(m_seen->end);
    if (std::min(end, m_stream->size()) <= seen)
        return;
    // Going twice as far each time keeps the first rows quick and the decodes few.
    PacketRange range = *m_seen;
    range.end = ByteOffset{std::min(m_stream->size(), std::max({end, 2 * seen, kLeastScanBytes}))};
    if (range.end > range.begin) {
        Reader reader(*this, stop);
        const DecodeOptions options{
            .backend = Backend::Threads, .memory = kScanMemory, .consumer = &reader, .stop = stop, .range = range};
        if (Decoder().decode(m_plan, m_stream, options).cancelled)
            throw QueryStopped();
    }
    m_seen->end = range.end;
}

void StepScan::take(u64 packet, i128 value)
{
    const i128 before = std::exchange(m_latest, value).value_or(value);
    const i64 step = value < before - m_period / 2 ? 1 : m_period != 0 && value > before + m_period / 2 ? -1 : 0;
    if (step != 0)
        m_steps.push_back({packet, (m_steps.empty() ? 0 : m_steps.back().total) + step});
}

} // namespace unspool::query

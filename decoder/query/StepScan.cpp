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
            std::make_shared<Partition>(Partition::of(batch, *m_scan.m_stream, {m_scan.m_values}, m_stop));
        return [this, partition, &packets = batch.packets] {
            const ColumnView& view = partition->viewOf(*m_scan.m_values);
            for (u32 i = 0; i < packets.count; ++i) {
                if (view.has(i))
                    m_scan.take(packets.firstPacket + i, view.get<i128>(i));
            }
            m_scan.m_found->seen->first = PacketNumber{packets.firstPacket + packets.count - 1};
            m_scan.m_found->seen->begin = ByteOffset{packets.origin + packets.offsets[packets.count - 1]};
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
    const std::lock_guard lock(m_found->mutex);
    const std::vector<Step>& all = m_found->steps;
    scanTo(valueOf(range.end), stop);
    const u64 first = valueOf(range.first);
    auto step = std::partition_point(all.begin(), all.end(), [&](const Step& s) { return s.packet < first; });
    i64 total = step == all.begin() ? 0 : step[-1].total;
    std::vector<i64> cells(packets);
    for (u64 i = 0; i < packets; ++i) {
        const bool steps = step != all.end() && step->packet == first + i;
        total = steps ? step++->total : total;
        cells[i] = m_period != 0 ? total : i64{steps};
    }
    return cells;
}

std::optional<i128> StepScan::firstValue(const std::stop_token& stop)
{
    const std::lock_guard lock(m_found->mutex);
    while (!m_found->first && m_found->wholeBytes < m_stream->size())
        scanTo(m_found->seen ? valueOf(m_found->seen->end) + 1 : 1, stop);
    return m_found->first;
}

void StepScan::scanTo(u64 end, const std::stop_token& stop)
{
    Found& found = *m_found;
    const u64 size = m_stream->size();
    if (!found.seen) {
        const ByteOffset start{IndexBuilder(m_plan, m_stream).index().preambleBytes};
        found.seen = {{}, start, start};
        found.wholeBytes = valueOf(start);
    }
    const u64 seen = valueOf(found.seen->end);
    if (end <= seen || size <= found.wholeBytes)
        return;
    // Going twice as far each time keeps the first rows quick and the decodes few.
    PacketRange range = *found.seen;
    range.end = ByteOffset{std::min(size, std::max({end, 2 * seen, kLeastScanBytes}))};
    Reader reader(*this, stop);
    const DecodeOptions options{
        .backend = Backend::Threads, .memory = kScanMemory, .consumer = &reader, .stop = stop, .range = range};
    if (Decoder().decode(m_plan, m_stream, options).cancelled)
        throw QueryStopped();
    // A packet that the stream's end cuts off may be whole in a longer one.
    const bool isWhole = valueOf(range.end) == size;
    found.seen->end = isWhole ? found.seen->begin : range.end;
    found.wholeBytes = isWhole ? size : found.wholeBytes;
}

void StepScan::take(u64 packet, i128 value)
{
    std::vector<Step>& steps = m_found->steps;
    m_found->first = m_found->first.value_or(value);
    const i128 before = std::exchange(m_found->latest, value).value_or(value);
    const i64 step = value < before - m_period / 2 ? 1 : m_period != 0 && value > before + m_period / 2 ? -1 : 0;
    if (step != 0)
        steps.push_back({packet, (steps.empty() ? 0 : steps.back().total) + step});
}

} // namespace unspool::query

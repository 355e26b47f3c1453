#include "decoder/query/History.h"

#include "decoder/columns/Batch.h"
#include "decoder/index/IndexBuilder.h"
#include "decoder/query/QueryEngine.h"
#include "decoder/query/StructureRows.h"

#include <algorithm>

namespace unspool::query {
namespace {

constexpr u64 kLeastScanBytes = kMiB;
constexpr u64 kNearbyBytes = 2 * kMiB;
constexpr u64 kScanMemory = 256 * kMiB;
/// Marks lie so far apart for each key that changes between them, which keeps them small beside the stream.
constexpr u64 kBytesForChange = 2 * kKiB;
constexpr u64 kMostBytesBetweenMarks = 16 * kMiB;

} // namespace

class History::Reader : public BatchConsumer {
public:
    Reader(const History& history, const Stream& stream, const Take& take, std::stop_token stop)
        : m_history(history), m_stream(stream), m_take(take), m_stop(std::move(stop))
    {
    }

    std::function<void()> consume(const Batch& batch) override
    {
        if (batch.packets.count == 0)
            return {};
        const ColumnSpec& column = m_history.m_column;
        const Partition partition = Partition::of(batch, m_stream, inputsOf(column), m_stop, m_history.m_source.each);
        return [this, range = partition.range(), ends = endsOf(partition, column, *Processor::host())] {
            m_take(range, ends);
        };
    }

private:
    const History& m_history;
    const Stream& m_stream;
    const Take& m_take;
    std::stop_token m_stop;
};

Ends History::before(const Stream& stream, const StreamIndex* index, const PacketRange& from, const Ends& keys,
                     const std::stop_token& stop)
{
    if (keys.empty())
        return {};
    if (std::optional<Ends> found = index != nullptr ? nearby(*index, from, keys, stop) : std::nullopt)
        return *std::move(found);
    if (&stream != m_source.stream.get()) {
        // What it remembers is of another stream.
        QuerySource other = m_source;
        other.stream = {std::shared_ptr<void>(), &stream};
        return History(other, m_column).before(stream, nullptr, from, keys, stop);
    }
    const ByteOffset offset = from.begin;
    Ends atMark;
    PacketRange rest;
    {
        const std::lock_guard lock(m_mutex);
        scanTo(valueOf(offset), stop);
        const auto isPassed = [&](const PacketRange& each) { return each.begin <= offset; };
        const std::size_t mark =
            std::partition_point(m_marks.begin() + 1, m_marks.end(), isPassed) - m_marks.begin() - 1;
        rest = {m_marks[mark].first, m_marks[mark].begin, offset};
        for (const End& end : keys) {
            const auto changes = m_changes.find(end.key);
            if (changes == m_changes.end())
                continue;
            const std::vector<Change>& all = changes->second;
            const auto next =
                std::partition_point(all.begin(), all.end(), [&](const Change& c) { return c.mark <= mark; });
            if (next != all.begin())
                atMark.push_back({end.key, next[-1].value, true});
        }
    }
    Latest latest;
    latest.take(atMark);
    if (rest.begin < rest.end)
        read(
            m_source.stream, rest, Backend::Single, [&](const PacketRange&, const Ends& ends) { latest.take(ends); },
            stop);
    return latest.of(keys);
}

std::optional<Ends> History::nearby(const StreamIndex& index, const PacketRange& from, const Ends& keys,
                                    const std::stop_token& stop) const
{
    const u64 checkpoints = divideUp(valueOf(from.first), kCheckpointPackets);
    for (u64 back = 1; checkpoints != 0; back *= 8) {
        const u64 start = checkpoints - lesser(back, checkpoints);
        const PacketRange range{PacketNumber{start * kCheckpointPackets}, index.checkpoints[start].offset, from.begin};
        if (back > 1 && valueOf(range.end) - valueOf(range.begin) > kNearbyBytes)
            return std::nullopt;
        Latest latest;
        read(
            index.stream, range, Backend::Single, [&](const PacketRange&, const Ends& ends) { latest.take(ends); },
            stop);
        if (Ends found = latest.of(keys); found.size() == keys.size() || start == 0)
            return found;
    }
    return Ends();
}

void History::read(const std::shared_ptr<const Stream>& stream, const PacketRange& range, Backend backend,
                   const Take& take, const std::stop_token& stop) const
{
    Reader reader(*this, *stream, take, stop);
    const DecodeOptions options{
        .backend = backend, .memory = kScanMemory, .consumer = &reader, .stop = stop, .range = range};
    if (Decoder().decode(plan(), stream, options).cancelled)
        throw QueryStopped();
}

const std::shared_ptr<const Plan>& History::plan() const
{
    return m_source.each ? m_source.each->plan() : m_source.plan;
}

void History::scanTo(u64 end, const std::stop_token& stop)
{
    if (m_marks.empty()) {
        const ByteOffset start{IndexBuilder(plan(), m_source.stream).index().preambleBytes};
        m_marks.push_back({{}, start, start});
        m_scanned = valueOf(start);
    }
    if (end <= m_scanned)
        return;
    // Going twice as far each time keeps the first rows quick and the decodes few.
    PacketRange range = m_marks.back();
    range.end = ByteOffset{std::min(m_source.stream->size(), std::max({end, 2 * m_scanned, kLeastScanBytes}))};
    Latest changed;
    const auto take = [&](const PacketRange& batch, const Ends& ends) {
        const u64 passed = valueOf(batch.begin) - valueOf(m_marks.back().begin);
        if (passed > std::min(changed.values().size() * kBytesForChange, kMostBytesBetweenMarks)) {
            m_marks.push_back(batch);
            for (const auto& [key, value] : changed.values())
                m_changes[key].push_back({m_marks.size() - 1, value});
            changed = {};
            limitKeys(m_changes.size());
        }
        changed.take(ends);
    };
    read(m_source.stream, range, Backend::Threads, take, stop);
    m_scanned = valueOf(range.end);
}

} // namespace unspool::query

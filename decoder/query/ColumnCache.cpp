#include "decoder/query/ColumnCache.h"

#include "decoder/index/StreamBrowser.h"
#include "decoder/platform/ThreadPool.h"
#include "decoder/query/Previous.h"
#include "decoder/query/StructureRows.h"

#include <algorithm>
#include <mutex>

namespace unspool::query {
namespace {

/// A thread decodes and scans a partition by itself, so there must be many.
constexpr u64 kHostPartitionBytes = 16 * kMiB;
/// Each costs a few launches and a wait.
constexpr u64 kDevicePartitionBytes = 2 * kGiB;
constexpr u64 kWatchedPartitionBytes = 64 * kMiB;
/// A derived column goes after so many queries without it, since editing a term leaves a trail of them.
constexpr u64 kDerivedPatience = 64;
constexpr u64 kFleetingPatience = 2;

} // namespace

ColumnCache::ColumnCache(std::shared_ptr<const StreamIndex> index, const DecodeOptions& options, Decoder& decoder,
                         std::shared_ptr<Processor> processor, std::shared_ptr<const StructureRows> each)
    : m_index(std::move(index)), m_options(options), m_decoder(decoder), m_processor(std::move(processor)),
      m_each(std::move(each))
{
    if (options.backend == Backend::Cuda) {
        // The decoder keeps the rest for the stream's bytes and its own work.
        m_budget = m_processor->freeBytes() / 2;
        m_budget = options.gpuMemory != 0 ? lesser(m_budget, options.gpuMemory / 4) : m_budget;
    } else {
        m_budget = options.memory / 2;
        m_threads = options.threads;
    }
}

bool ColumnCache::serves(const QueryScope& scope) const
{
    const auto essence = [](const StreamIndex& index, const DecodeOptions& options) {
        return std::tuple(index.plan, index.stream, index.packets, options.backend, options.gpuMemory,
                          options.tuning.partitionBytes, options.tuning.assumeWatchdog);
    };
    const DecodeOptions& options = scope.options;
    return essence(*m_index, m_options) == essence(*scope.index, options) &&
           (options.threads == 0 || options.threadCount() == m_options.threads) &&
           (options.memory == 0 || options.memory == m_options.memory);
}

u64 ColumnCache::rowCount() const
{
    return m_each ? m_each->count() : m_index->packets;
}

void ColumnCache::cutPartitions(u64 mostPackets)
{
    m_partitions.clear();
    m_uses.clear();
    m_bytes = 0;
    m_mostPackets = 0;
    const StreamIndex& index = *m_index;
    // Items of one bit take eight times their room in the stream, and eight times that again once they are scaled.
    // The host links occurrences to their packets, in lists that take more room still.
    const u64 onDevice = m_options.tuning.assumeWatchdog || m_each ? kWatchedPartitionBytes : kDevicePartitionBytes;
    const u64 usual = m_options.backend == Backend::Cuda ? onDevice : kHostPartitionBytes;
    const u64 fitting = std::clamp(m_budget / m_threads / (m_each ? 64 : 16), 64 * kKiB, usual);
    const u64 bytes = m_options.tuning.partitionBytes != 0 ? m_options.tuning.partitionBytes : fitting;

    StreamBrowser browser(m_index);
    const auto offsetOf = [&](u64 packet) {
        if (packet == index.packets)
            return ByteOffset{index.packetsEnd};
        return packet % kCheckpointPackets == 0 ? index.checkpoints[packet / kCheckpointPackets].offset
                                                : browser.rowOfPacket(PacketNumber{packet}).value().offset;
    };
    for (u64 first = 0; first < index.packets;) {
        const ByteOffset begin = offsetOf(first);
        const ByteOffset limit{valueOf(begin) + bytes};
        u64 end = index.packets;
        if (valueOf(limit) < index.packetsEnd) {
            const u64 reached =
                index.checkpoints.partitionPoint([&](const Checkpoint& c, u64) { return c.offset <= limit; });
            end = (reached - 1) * kCheckpointPackets;
            end = end > first ? end : valueOf(browser.rowAt(limit).value().packet);
        }
        end = std::clamp(end, first + 1, first + mostPackets);
        m_partitions.emplace_back(*index.stream, PacketRange{PacketNumber{first}, begin, offsetOf(end)}, end - first,
                                  m_each);
        m_mostPackets = greater(m_mostPackets, end - first);
        first = end;
    }
    index.stream->verify();
}

void ColumnCache::drop(const std::function<bool(const std::string&)>& unwanted)
{
    if (std::none_of(m_uses.begin(), m_uses.end(), [&](const auto& use) { return unwanted(use.first); }))
        return;
    m_bytes = 0;
    for (Partition& partition : m_partitions) {
        partition.dropIf(unwanted);
        std::erase_if(partition.carried, [&](const auto& entry) { return unwanted(entry.first); });
        m_bytes += partition.bytes();
    }
    std::erase_if(m_uses, [&](const auto& use) { return unwanted(use.first); });
}

std::size_t ColumnCache::prepare(std::vector<SpecPointer> specs, double begin, double end)
{
    m_wanted = std::move(specs);
    m_wantedPackets = {begin, end};
    ++m_query;
    std::unordered_map<std::string, Use> needed;
    u64 packetBytes = 1;
    const std::function<void(const SpecPointer&)> note = [&](const SpecPointer& spec) {
        const u64 patience = spec->fleeting ? kFleetingPatience : spec->programs.empty() ? ~u64{0} : kDerivedPatience;
        if (!needed.try_emplace(spec->key, Use{m_query, patience}).second)
            return;
        packetBytes += spec->bytes + 1;
        for (const SpecPointer& input : inputsOf(*spec))
            note(input);
        if (spec->history)
            m_lookingBack.push_back(spec);
    };
    m_lookingBack.clear();
    for (const SpecPointer& spec : m_wanted)
        note(spec);

    // The partitions in work must fit, also for a field that hundreds of kinds each scale in their own way.
    const u64 fitting = greater<u64>(m_budget / m_threads / 2 / packetBytes, kCheckpointPackets);
    if (m_partitions.empty() || m_mostPackets > fitting)
        cutPartitions(roundUp(fitting / 2, kCheckpointPackets));

    const bool grows =
        std::any_of(needed.begin(), needed.end(), [&](auto& use) { return !m_uses.contains(use.first); });
    for (const auto& [key, use] : needed)
        m_uses[key] = use;
    drop([&](const std::string& key) { return m_query - m_uses.at(key).query > m_uses.at(key).patience; });
    while (grows && m_bytes > m_budget / 2) {
        u64 oldest = m_query;
        for (const auto& [key, use] : m_uses)
            oldest = lesser(oldest, use.query);
        if (oldest == m_query)
            break;
        drop([&](const std::string& key) { return m_uses.at(key).query == oldest; });
    }
    return m_partitions.size();
}

void ColumnCache::keep(const std::shared_ptr<const PacketSet>& set, std::shared_ptr<const u8> words)
{
    m_set = set;
    m_setWords = std::move(words);
}

const u32* ColumnCache::wordsOf(const std::shared_ptr<const PacketSet>& set)
{
    if (set && m_set.lock() != set) {
        keep(set, m_processor->fromHost({set, reinterpret_cast<const u8*>(set->words())},
                                        divideUp(set->packets(), 32) * sizeof(u32)));
    }
    return set ? reinterpret_cast<const u32*>(m_setWords.get()) : nullptr;
}

void ColumnCache::pass(const QueryScope& scope, const std::function<void(const Visit&)>& task, double from, double to)
{
    for (const SpecPointer& spec : m_lookingBack) {
        if (m_partitions.empty() || m_partitions.front().carried.contains(spec->key))
            continue;
        const double start = std::exchange(from, (from + to) / 2);
        carry(scope, *spec, start, from);
    }
    visitAll(scope, task, from, to);
}

/// Tells each partition what the earlier ones leave to it, whether or not they are in the scope. From then on it needs
/// none of them.
void ColumnCache::carry(const QueryScope& scope, const ColumnSpec& spec, double from, double to)
{
    const auto wanted = std::exchange(m_wanted, inputsOf(spec));
    const auto wantedPackets = std::exchange(m_wantedPackets, {0, HUGE_VAL});
    QueryScope all = scope;
    all.packets = nullptr;
    std::vector<Ends> ends(m_partitions.size());
    std::mutex mutex;
    Latest latest;
    const auto task = [&](const Visit& visit) {
        ends[visit.index] = endsOf(visit.partition, spec, *m_processor);
        const std::lock_guard lock(mutex);
        latest.take(ends[visit.index]); // In any order, only to refuse too many keys early.
    };
    visitAll(all, task, from, to);
    m_wanted = wanted;
    m_wantedPackets = wantedPackets;

    latest = {};
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const Ends own = std::move(ends[i]);
        ends[i] = latest.of(own);
        latest.take(own);
    }
    for (std::size_t i = 0; i < ends.size(); ++i)
        m_partitions[i].carried[spec.key] = std::move(ends[i]);
}

void ColumnCache::visitAll(const QueryScope& scope, const std::function<void(const Visit&)>& task, double from,
                           double to)
{
    const u32* const words = wordsOf(scope.packets);
    const PacketSet* const set = scope.packets.get();
    std::mutex progress;
    std::size_t done = 0;
    inParallel(m_partitions.size(), m_threads, [&](u64 index) {
        if (scope.options.stop.stop_requested())
            throw QueryStopped();
        Partition& partition = m_partitions[index];
        const u64 first = partition.firstPacket();
        const u64 end = lesser(first + partition.packets(), set != nullptr ? set->packets() : ~u64{0});
        const bool isWanted = first<end&& static_cast<double>(end)> m_wantedPackets.first &&
                              static_cast<double>(first) < m_wantedPackets.second;
        if (isWanted && (set == nullptr || set->countBefore(PacketNumber{end}) > set->countBefore(PacketNumber{first})))
            visit(scope, {partition, index, end - first, {words, first}}, task);
        if (scope.onProgress) {
            const std::lock_guard lock(progress);
            scope.onProgress(from +
                             (to - from) * static_cast<double>(++done) / static_cast<double>(m_partitions.size()));
        }
    });
}

void ColumnCache::visit(const QueryScope& scope, const Visit& visit, const std::function<void(const Visit&)>& task)
{
    Partition& partition = visit.partition;
    if (std::all_of(m_wanted.begin(), m_wanted.end(), [&](const SpecPointer& each) { return partition.has(*each); }))
        return task(visit);

    const auto decode = [&](const PacketRange& range, BatchConsumer& consumer) {
        const bool onGpu = m_options.backend == Backend::Cuda;
        const DecodeOptions options{.backend = onGpu ? Backend::Cuda : Backend::Single,
                                    .tier = scope.options.tier,
                                    .memory = m_options.memory / 2 / m_threads,
                                    .gpuMemory = m_options.gpuMemory - m_options.gpuMemory / 4,
                                    .consumer = &consumer,
                                    .stop = scope.options.stop,
                                    .range = range,
                                    .tuning = scope.options.tuning};
        Decoder own;
        if ((onGpu ? m_decoder : own).decode(m_index->plan, m_index->stream, options).cancelled)
            throw QueryStopped();
        if (m_index->stream->size() > m_options.memory / 4)
            m_index->stream->release(valueOf(range.begin), valueOf(range.end) - valueOf(range.begin));
    };
    u64 counted = partition.bytes();
    const auto recount = [&] {
        const u64 before = std::exchange(counted, partition.bytes());
        return m_bytes += counted - before;
    };
    try {
        partition.provide(m_wanted, *m_processor, decode, scope.options.stop, m_options.tuning.assumeWatchdog);
        task(visit);
    } catch (...) {
        recount();
        throw;
    }
    // A scan that evicted the oldest partition would find none of them again, so the first ones stay and the rest go.
    if (recount() > m_budget) {
        partition.dropIf([&](const std::string& key) {
            return std::none_of(m_wanted.begin(), m_wanted.end(), [&](auto& each) { return each->key == key; });
        });
    }
    if (recount() > m_budget) {
        partition.dropIf([](const std::string&) { return true; });
        recount();
    }
}

} // namespace unspool::query

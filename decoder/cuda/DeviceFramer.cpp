// Some streams never fall into step from a wrong start: packets longer than a chunk, packets nested in payloads,
// lengths with nothing to check them by. Repair rounds would then mend one chunk each. So they are capped, and one host
// thread goes through what is left in sequence, stepping over every chunk that holds. The cost stays linear.

#include "decoder/cuda/DeviceFramer.h"

#include "decoder/index/HostFramer.h"

#include <algorithm>
#include <bit>

namespace unspool {
namespace {

constexpr u32 kRounds = 10;
/// Packets this long are so few that the host finds them sooner than the device could search for them.
constexpr u32 kHostFramedPacketBytes = 64 * kKiB;
/// With the longest packet after it, its positions in bits still fit in 32.
constexpr u64 kBatchBytes = 384 * kMiB;
/// A consumer works on one batch at a time, and cannot be cancelled meanwhile.
constexpr u64 kConsumedBatchBytes = 2 * kMiB;
constexpr u64 kPartitionBytes = 3 * kGiB;
constexpr u64 kPatchStarts = 256 * kKiB;

// Under a watchdog. One thread frames a chunk and one walks a packet, at up to a microsecond for each byte.
constexpr u32 kWatchedChunkBytes = 32 * kKiB;
constexpr u64 kWatchedPartitionBytes = 64 * kMiB;
constexpr u32 kWatchedPacketBytes = 16 * kMiB;
/// Where the walk may have to step through an array of structures.
constexpr u32 kWatchedStructuredPacketBytes = kMiB;

} // namespace

void DeviceFramer::release()
{
    m_chunks.clear();
    m_offsets.clear();
    m_patches.clear();
}

void DeviceFramer::cut(const DeviceJob& device, u64 end)
{
    const DecodeJob& job = device.job;
    const DecodeOptions& options = job.options();
    m_job = {device.framing, device.stream, job.sample(job.cursor()), job.cursor()};
    const bool isWatched = device.shape.hasWatchdog;
    const u64 mostChunkBytes = isWatched ? kWatchedChunkBytes : kMiB;
    m_job.guess.runIn = static_cast<u32>(lesser<u64>(m_job.guess.runIn, mostChunkBytes));

    // The lists of starts have room for the shortest packets; what they hold is gathered into as much again.
    const u64 listBytes = lesser(device.budget.framing() / 3, kGiB);
    const u64 most = options.tuning.partitionBytes != 0 ? options.tuning.partitionBytes
                     : isWatched                        ? kWatchedPartitionBytes
                                                        : kPartitionBytes;
    u64 bytes = std::min({end - m_job.entry.offset(), most, listBytes / sizeof(u32) * job.plan().minLength});

    // Enough chunks to fill the device, each long enough to pay for its guess.
    const u64 wanted = std::max({bytes / (u64{device.framing.blocks} * kWalkThreads) + 1, 4 * u64{m_job.guess.runIn},
                                 16 * u64{m_job.guess.meanLength}});
    m_job.chunkBytes = options.tuning.chunkBytes != 0
                           ? options.tuning.chunkBytes
                           : static_cast<u32>(std::min({roundUp(wanted, 128), mostChunkBytes, bytes}));
    m_job.capacity = roundUp(m_job.chunkBytes / job.plan().minLength + 1, 4);
    bytes = lesser(bytes, greater<u64>(listBytes / (m_job.capacity * sizeof(u32) + 32), 1) * m_job.chunkBytes);
    m_job.end = m_job.entry.offset() + bytes;
    m_job.chunks = static_cast<u32>(divideUp(bytes, m_job.chunkBytes));
    m_job.spacing = std::bit_floor(std::clamp(device.framing.blocks * kWalkThreads / m_job.chunks, 1U, 32U));

    const bool copiesAll =
        options.consumer != nullptr && !options.consumer->onlyElements() && !options.consumer->staysOnDevice();
    const u64 batchBytes = options.tuning.batchBytes != 0 ? options.tuning.batchBytes
                           : copiesAll                    ? kConsumedBatchBytes
                                                          : kBatchBytes;
    const auto mostChunks = static_cast<u32>(greater<u64>(lesser(batchBytes, kBatchBytes) / m_job.chunkBytes, 1));
    m_job.chunksPerBatch = divideUp(m_job.chunks, divideUp(m_job.chunks, mostChunks));
    m_batches = divideUp(m_job.chunks, m_job.chunksPerBatch);

    for (const bool places : {false, true}) {
        Carver carver(places ? m_chunks.data() : nullptr);
        m_job.framed = carver.take<FramedChunk>(m_job.chunks);
        m_job.wrong = carver.take<bool>(m_job.chunks);
        m_job.counts = carver.take<u32>(m_job.chunks + 1);
        m_job.firstPackets = carver.take<u32>(m_job.chunks + 1);
        m_job.starts = carver.take<u32>(u64{m_job.chunks} * m_job.capacity);
        m_scratch = carver.take<u8>(numberingScratchBytes(m_job.chunks));
        m_report = carver.take<u8>(sizeof(FramingReport) + (m_batches + 1) * sizeof(u32));
        m_chunks.reserve(carver.used(), device.budget.framing() / 2);
    }
}

const FramingReport& DeviceFramer::number(const DeviceJob& device)
{
    const u64 bytes = sizeof(FramingReport) + (m_batches + 1) * sizeof(u32);
    m_hostReport.reserve(bytes);
    device.queue.zero(m_report, sizeof(FramingReport));
    numberPackets(m_job, m_scratch, reinterpret_cast<FramingReport*>(m_report),
                  reinterpret_cast<u32*>(m_report + sizeof(FramingReport)), device.queue);
    device.queue.copy(m_hostReport.data(), m_report, bytes);
    device.queue.finish();
    return *reinterpret_cast<const FramingReport*>(m_hostReport.data());
}

DeviceFramer::Partition DeviceFramer::frame(DeviceJob& device, u64 end)
{
    const ProfiledRange range("frame");
    cut(device, end);
    device.clock.enter(device.queue, Phase::Frame);
    device.queue.zero(m_job.counts + m_job.chunks, sizeof(u32));

    Partition partition;
    const bool searches = m_job.guess.meanLength < kHostFramedPacketBytes;

    for (u32 round = 0, before = kNone; searches && round < kRounds && !device.job.stopped(); ++round) {
        (round == 0 ? frameChunks : repairChunks)(m_job, device.queue);
        const FramingReport& report = number(device);
        if (report.wrongChunks == 0)
            partition.exit = report.exit;
        // A round takes as long as the host needs for a few dozen chunks, so it must mend more than that.
        if (report.wrongChunks == 0 || report.wrongChunks + lesser(before / 4 + 1, 32U) > before)
            break;
        before = report.wrongChunks;
    }
    if (!partition.exit.known()) {
        partition.exit = finishOnHost(device, !searches);
        if (!partition.exit.known())
            return partition;
        number(device);
    }
    if (device.shape.hasWatchdog)
        refuseLongWalks(device);

    const auto* const firsts = reinterpret_cast<const u32*>(m_hostReport.data() + sizeof(FramingReport));
    m_offsets.reserve(u64{firsts[m_batches]} * sizeof(u32), device.budget.framing() / 3);
    u32* const offsets = reinterpret_cast<u32*>(m_offsets.data());
    if (firsts[m_batches] != 0)
        gatherOffsets(m_job, offsets, device.queue);
    device.clock.enter(device.queue, std::nullopt);
    for (u32 i = 0; i < m_batches; ++i) {
        if (firsts[i] != firsts[i + 1])
            partition.batches.push_back(
                {m_job.beginOf(i * m_job.chunksPerBatch), 0, firsts[i + 1] - firsts[i], offsets + firsts[i]});
    }
    return partition;
}

/// A long packet is the last of its chunk, and none starts in the chunks that it covers. The host measures those.
void DeviceFramer::refuseLongWalks(const DeviceJob& device) const
{
    const DecodeJob& job = device.job;
    const std::vector<Run>& runs = job.plan().runs;
    const bool hasArrays = std::any_of(runs.begin(), runs.end(), [](const Run& run) { return run.inArray; });
    const u32 longest = hasArrays ? kWatchedStructuredPacketBytes : kWatchedPacketBytes;
    if (job.tables().maxLength <= longest)
        return;
    std::vector<u32> counts(m_job.chunks);
    device.queue.copy(counts.data(), m_job.counts, counts.size() * sizeof(u32));
    device.queue.finish();

    const StreamView stream = job.view();
    HostFramer framer(job.tables(), stream);
    u64 latestEnd = job.stream().size();
    for (u32 chunk = m_job.chunks; chunk-- > 0;) {
        if (counts[chunk] == 0)
            continue;
        if (std::exchange(latestEnd, m_job.beginOf(chunk + 1)) - m_job.beginOf(chunk) <= longest)
            continue;
        u32 start = 0;
        device.queue.copy(&start, m_job.starts + u64{chunk} * m_job.capacity + counts[chunk] - 1, sizeof start);
        device.queue.finish();
        const u64 offset = m_job.originOf(chunk) + start;
        u32 length = 0;
        framer.run({offset, true}, offset + 1, [&](u64, u32 bytes) { return (length = bytes) == 0; });
        if (length > longest) {
            throw GpuError::tooLongForWatchdog(
                Message(UNSPOOL_TEXT("Gpu", "the packet of %1 bytes at offset %2"), length, offset));
        }
    }
}

FramingState DeviceFramer::finishOnHost(const DeviceJob& device, bool nothingFramed)
{
    const ProfiledRange range("frame on the host");
    DecodeJob& job = device.job;
    const u64 framedBytes = nothingFramed ? 0 : u64{m_job.chunks} * sizeof(FramedChunk);
    if (framedBytes > m_hostFramed.size())
        m_hostFramed.reserve(2 * framedBytes);
    const auto* const framed = reinterpret_cast<const FramedChunk*>(m_hostFramed.data());
    device.queue.copy(m_hostFramed.data(), m_job.framed, framedBytes);
    device.queue.finish();

    const StreamView stream = job.view();
    HostFramer framer(job.tables(), stream);
    std::vector<ChunkPatch> patches;
    std::vector<u32> starts;
    FramingState cursor = m_job.entry;
    for (u32 chunk = 0; chunk < m_job.chunks; ++chunk) {
        if (!nothingFramed && framed[chunk].exit.known() && framed[chunk].holdsFor(cursor)) {
            cursor = framed[chunk].exit;
            continue;
        }
        const u64 origin = m_job.originOf(chunk);
        const u64 end = m_job.beginOf(chunk + 1);
        const auto first = static_cast<u32>(starts.size());
        while (cursor.offset() < end) {
            if (job.stopped())
                return {};
            if (framer.isHopeless())
                framer.throwHopeless();
            cursor = framer.run(cursor, end, [&](u64 offset, u32) {
                __builtin_prefetch(stream.data + offset + 2048);
                starts.push_back(static_cast<u32>(offset - origin));
                return true;
            });
        }
        patches.push_back({chunk, first, static_cast<u32>(starts.size()) - first});
        job.result.bytesFramedOnHost += end - m_job.beginOf(chunk);
        job.releaseBefore(end);
        if (starts.size() + patches.size() * 3 >= kPatchStarts)
            sendPatches(device, patches, starts);
    }
    sendPatches(device, patches, starts);
    return cursor;
}

void DeviceFramer::sendPatches(const DeviceJob& device, std::vector<ChunkPatch>& patches, std::vector<u32>& starts)
{
    if (patches.empty())
        return;
    const u64 patchBytes = patches.size() * sizeof(ChunkPatch);
    m_patches.reserve(patchBytes + starts.size() * sizeof(u32), 2 * kPatchStarts * sizeof(u32));
    device.queue.copy(m_patches.data(), patches.data(), patchBytes);
    device.queue.copy(m_patches.data() + patchBytes, starts.data(), starts.size() * sizeof(u32));
    patchChunks(m_job, reinterpret_cast<const ChunkPatch*>(m_patches.data()), static_cast<u32>(patches.size()),
                reinterpret_cast<const u32*>(m_patches.data() + patchBytes), device.queue);
    device.queue.finish();
    patches.clear();
    starts.clear();
}

} // namespace unspool

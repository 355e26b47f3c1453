#include "decoder/job/DecodeJob.h"

#include "decoder/index/HostFramer.h"

#include <algorithm>
#include <cmath>

namespace unspool {

void BatchNumbering::number(Batch& batch, u64 batchEnd)
{
    batch.packets.firstPacket = packets;
    packets += batch.packets.count;
    packetsEnd = batchEnd;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        RunColumns& columns = batch.runs[i];
        columns.firstRow = runs[i].count;
        columns.firstItem = runs[i].items;
        runs[i].count += columns.rows;
        runs[i].items += columns.items;
    }
}

DecodeJob::DecodeJob(const std::shared_ptr<const Plan>& plan, const std::shared_ptr<const Stream>& stream,
                     const DecodeOptions& options)
    : m_options(options), m_index(plan, stream), m_tables(plan->hostTables(index().preambleValues)),
      m_memory(options.memoryLimit())
{
    if (options.earlier)
        m_index.adopt(*options.earlier);
    m_cursor = {index().packetsEnd, true};
    numbering = {index().packets, index().packetsEnd, std::vector<Occurrences>(plan->runs.size())};
    if (options.range) {
        m_released = numbering.packetsEnd = valueOf(options.range->begin);
        numbering.packets = valueOf(options.range->first);
        m_cursor = {numbering.packetsEnd, true};
    }
}

double DecodeJob::now() const
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
}

Guess DecodeJob::sample(FramingState from) const
{
    constexpr u32 kPackets = 128;
    constexpr u64 kBytes = 256 * kKiB;
    const StreamView stream = view();
    u64 first = from.offset();
    u64 bytes = 0;
    u32 packets = 0;
    u32 stride = 0;
    u32 shortest = kNone;
    u32 longest = 0;
    HostFramer(m_tables, stream).run(from, lesser(end(), from.offset() + kBytes), [&](u64 offset, u32 length) {
        first = packets == 0 ? offset : first;
        stride = packets == 0 || (length == stride && offset == first + bytes) ? length : 0;
        bytes += length;
        shortest = lesser(shortest, length);
        longest = greater(longest, length);
        return ++packets < kPackets;
    });

    Guess guess;
    guess.anchor = first;
    guess.stride = stride;
    guess.meanLength = packets == 0 ? guess.meanLength : static_cast<u32>(bytes / packets);
    const double mean = guess.meanLength;

    // Ask for enough packets in a row that a false start is rare, even with only the sieve to tell.
    const Sieve& sieve = plan().sieve;
    u32 allowed = 0;
    for (const u32 word : sieve.allowed)
        allowed += countOnes(word);
    const double needed = allowed == 0 ? 0 : std::log(1e-4 / mean) / std::log(allowed / 256.0);
    guess.search.confirm = static_cast<u32>(std::clamp(std::ceil(needed), 3.0, 10.0));
    if (m_tables.checksumDecides) {
        // Among long packets, a few more sync words in a row are far cheaper than the checksums of false starts.
        guess.search.verifies = allowed == 0 || allowed > 4 || guess.meanLength < 256;
        guess.search.confirm = guess.search.verifies ? 2 : guess.search.confirm;
    } else if (packets != 0) {
        // Most false starts have a length like none of these.
        guess.search.shortest = shortest / 2 + 1;
        guess.search.longest = 2 * longest;
    }

    // With no check at all, a false start falls into step by chance: about once in as many packets as one has bytes.
    const bool blind = sieve.offset == kNone && !m_tables.checksumDecides && stride == 0;
    guess.runIn = static_cast<u32>(std::clamp(blind ? 4 * mean * mean : 4 * mean, 512.0, 65536.0));
    return guess;
}

void DecodeJob::releaseBefore(u64 offset)
{
    if (!mayStayMapped() && offset >= m_released + lesser(m_memory / 16, 64 * kMiB)) {
        stream().release(m_released, offset - m_released);
        m_released = offset;
    }
}

void DecodeJob::commit(const FinishedBatch& batch)
{
    m_cursor = batch.exit;
    if (!m_options.range) {
        m_index.add(batch.summary);
        m_index.reach(m_cursor.offset());
    }
    result.digest += batch.digest;
    result.columnBytes += batch.columnBytes;
    releaseBefore(m_cursor.offset());
    if (const double time = now(); time >= m_nextProgress) {
        m_nextProgress = time + 0.05;
        stream().verify();
        if (m_options.onProgress)
            m_options.onProgress(std::make_shared<StreamIndex>(index()));
    }
}

DecodeResult DecodeJob::finish()
{
    stream().verify();
    result.cancelled = !done();
    if (done() && !m_options.range)
        m_index.complete();
    result.index = std::make_shared<StreamIndex>(index());
    result.runs = std::move(numbering.runs);
    result.timing = summarizeTiming(spans, now());
    return std::move(result);
}

} // namespace unspool

// How the CPU backends spread their work. Each chunk goes through four stages:
//
//   walk     any worker, from a guessed cursor unless the true one is known by then
//   resolve  in stream order: a walk counts only if it holds for the previous one's exit; else it is done again
//   finish   any worker, usually the same one with the bytes still in its cache: extract, summarise, consume
//   commit   in stream order
//
// The ordered stages are short and run on whichever worker makes them possible, so no worker waits for a slower one.
// Where every guess is wrong the walks run in sequence, which is what `single` does anyway.

#include "decoder/cpu/CpuBackend.h"

#include "decoder/cpu/ChunkWalker.h"
#include "decoder/cpu/CpuTier.h"
#include "decoder/cpu/Extract.h"
#include "decoder/platform/OrderedPipeline.h"
#include "decoder/platform/System.h"

#include <algorithm>
#include <deque>
#include <map>

namespace unspool {
namespace {

/// For each thread. Commits that fall further behind than this would keep too many of the stream's pages mapped.
constexpr u64 kMostUncommittedBatches = 64;
/// What one of the processor's page tables maps.
constexpr u64 kPageTableBytes = 2 * kMiB;

/// A chunk and its columns should fit in a core's own cache, yet give each column some rows.
u64 chunkBytesFor(const DecodeJob& job, const Guess& guess, u32 threads)
{
    if (job.options().tuning.chunkBytes != 0)
        return job.options().tuning.chunkBytes;
    const u64 wanted =
        std::max({coreCacheBytes() / 6, 256 * u64{job.plan().fields.size()}, 16 * u64{guess.meanLength}});
    const u64 share = std::min({job.stream().size() / threads, job.memory() / threads / 16, 8 * kMiB});
    return greater(lesser(wanted, share), 64 * kKiB);
}

class CpuDecode {
public:
    CpuDecode(DecodeJob& job, Backend backend, const std::function<bool(u64)>& handOver)
        : m_job(job), m_handOver(handOver), m_guess(job.sample(job.cursor())), m_begin(job.cursor().offset()),
          m_cursor(job.cursor())
    {
        const DecodeOptions& options = job.options();
        m_threads = backend == Backend::Threads ? options.threadCount() : 1;
        m_chunkBytes = chunkBytesFor(job, m_guess, m_threads);
        m_chunks = divideUp(job.end() - m_begin, m_chunkBytes);
        m_threads = static_cast<u32>(std::clamp<u64>(m_chunks, 1, m_threads));
        // What a consumer makes of a batch, such as text, is often ten times its size.
        m_byteLimit =
            std::clamp(job.memory() / m_threads / (options.consumer != nullptr ? 64 : 16), 64 * kKiB, 16 * kMiB);
        if (backend == Backend::Dictionary)
            m_dictionary.emplace(job.plan());
        else
            m_tier.emplace(job, m_threads);
    }

    u32 run()
    {
        const u32 threads = m_pipeline.run(m_threads, [this](u32) { work(); });
        m_job.spans.insert(m_job.spans.end(), m_spans.begin(), m_spans.end());
        if (m_tier)
            m_tier->report();
        return threads;
    }

private:
    using Walker = std::unique_ptr<ChunkWalker>;
    using Lock = OrderedPipeline::Lock;

    struct Resolved {
        Walker walker;
        u64 sequence;
        u64 previousEnd;
    };

    struct Worker {
        std::vector<Span> spans;
        Walker spare;
        PageBuffer columns;
    };

    u64 beginOf(u64 chunk) const { return lesser(m_begin + chunk * m_chunkBytes, m_job.end()); }

    template <class Work>
    void timed(Worker& worker, Phase phase, Work stage)
    {
        const double begin = m_job.now();
        stage();
        worker.spans.push_back({phase, begin, m_job.now()});
    }

    void work()
    {
        Worker worker;
        Lock lock = m_pipeline.lock();
        while (!m_pipeline.isAborted(lock)) {
            m_ending = m_ending || m_job.stopped() || m_chunk >= m_chunks;
            if (!m_resolved.empty())
                finish(worker, lock);
            else if (m_ending)
                break;
            else if (std::exchange(m_needsTrueWalk, false))
                walk(worker, lock, m_chunk, m_cursor);
            else if (mayWalkAhead(lock))
                walkNext(worker, lock);
            else
                m_pipeline.wait(lock);
        }
        if (worker.spans.size() > m_spans.size())
            m_spans = std::move(worker.spans);
        m_pipeline.wakeAll();
    }

    bool mayWalkAhead(const Lock& lock) const
    {
        return m_nextChunk < lesser(m_chunks, m_chunk + 2 * u64{m_threads}) &&
               m_resolvedCount < m_pipeline.turn(lock) + kMostUncommittedBatches * m_threads;
    }

    void walkNext(Worker& worker, Lock& lock)
    {
        const u64 chunk = m_nextChunk++;
        walk(worker, lock, chunk, chunk == m_chunk ? m_cursor : FramingState());
    }

    /// `entry` is unknown where it has to be guessed.
    void walk(Worker& worker, Lock& lock, u64 chunk, FramingState entry)
    {
        Walker walker = std::move(worker.spare);
        if (!walker && !m_idle.empty()) {
            walker = std::move(m_idle.back());
            m_idle.pop_back();
        }
        lock.unlock();
        if (!walker) {
            const auto keep = m_dictionary ? RowLists::Keep::Order : RowLists::Keep::Usual;
            walker = std::make_unique<ChunkWalker>(m_job, keep, m_byteLimit);
        }
        const u64 begin = beginOf(chunk);
        const u64 end = beginOf(chunk + 1);
        if (m_chunkBytes >= 64 * kKiB)
            timed(worker, Phase::Read, [&] { mapPages(begin, end); });
        const GeneratedCode::State* const code = m_tier ? m_tier->prepare(*walker) : nullptr;
        timed(worker, Phase::Frame, [&] {
            const bool guessed = !entry.known();
            walker->walk(guessed ? walker->guess(m_guess, begin) : entry, end, [&] {
                // A search from a guess is given up once the true cursor turns out to be no search.
                const Lock brief = m_pipeline.lock();
                return m_ending || m_pipeline.isAborted(brief) || m_job.stopped() || m_chunk > chunk ||
                       (guessed && m_chunk == chunk && m_cursor.locked());
            });
        });
        if (m_tier)
            m_tier->note(*walker, code, worker.spans.back());
        lock.lock();
        m_walked.emplace(chunk, std::move(walker));
        resolve();
        m_pipeline.wakeAll();
    }

    /// Threads that fill one page table wait for one another. So each takes whole tables, ahead of all the walks.
    void mapPages(u64 begin, u64 end) const
    {
        const Stream& stream = m_job.stream();
        const u64 lead = 2 * m_threads * m_chunkBytes + kPageTableBytes;
        if (m_threads == 1 || m_chunkBytes >= kPageTableBytes || 16 * lead > m_job.memory())
            return stream.prefetch(begin, end - begin);
        const u64 skew = reinterpret_cast<std::uintptr_t>(stream.data()) % kPageTableBytes;
        const auto ahead = [&](u64 offset) {
            return lesser(roundUp(offset + lead + skew, kPageTableBytes) - skew, m_job.end());
        };
        if (begin < ahead(m_begin))
            stream.prefetch(begin, end - begin);
        if (ahead(begin) != ahead(end))
            stream.prefetch(ahead(begin), ahead(end) - ahead(begin));
    }

    void resolve()
    {
        while (!m_ending && !m_walked.empty() && m_walked.begin()->first <= m_chunk) {
            auto entry = m_walked.extract(m_walked.begin());
            Walker walker = std::move(entry.mapped());
            if (entry.key() < m_chunk || !walker->framed().holdsFor(m_cursor)) {
                m_needsTrueWalk |= entry.key() == m_chunk;
                m_idle.push_back(std::move(walker));
                continue;
            }
            const u64 previousEnd = m_job.numbering.packetsEnd;
            m_job.numbering.number(walker->batch(),
                                   walker->batch().packets.count != 0 ? walker->packetsEnd() : previousEnd);
            m_cursor = walker->framed().exit;
            m_resolved.push_back({std::move(walker), m_resolvedCount++, previousEnd});

            const u64 chunk =
                m_cursor.offset() >= m_job.end() ? m_chunks : (m_cursor.offset() - m_begin) / m_chunkBytes;
            m_needsTrueWalk = chunk == m_chunk;
            m_chunk = chunk;
            m_nextChunk = greater(m_nextChunk, chunk);
            m_ending = m_chunk < m_chunks && m_handOver && m_handOver(m_cursor.offset());
        }
    }

    void finish(Worker& worker, Lock& lock)
    {
        Resolved resolved = std::move(m_resolved.front());
        m_resolved.pop_front();
        lock.unlock();

        Batch& batch = resolved.walker->batch();
        const DecodeOptions& options = m_job.options();
        FinishedBatch finished;
        timed(worker, Phase::Extract, [&] { extract(*resolved.walker, worker.columns); });
        timed(worker, Phase::Group, [&] {
            finished = {summarize(batch.packets, resolved.previousEnd, m_kinds, m_blockPackets),
                        resolved.walker->framed().exit, 0, batch.columnBytes()};
        });
        if (options.digest)
            finished.digest = digestOf(batch, m_job.tables());
        std::function<void()> inOrder;
        if (options.consumer != nullptr && batch.packets.count != 0) {
            // Bytes lost from the file read as zeros, and must not reach a consumer as values.
            m_job.stream().verify();
            inOrder = options.consumer->consume(batch);
        }

        lock.lock();
        if (inOrder) {
            // The batch's columns are this worker's, so it waits with them for their turn.
            while (m_pipeline.turn(lock) != resolved.sequence && !m_pipeline.isAborted(lock))
                m_pipeline.wait(lock);
        }
        m_pipeline.submit(lock, resolved.sequence, resolved.sequence + 1,
                          [this, inOrder = std::move(inOrder), finished = std::move(finished)] {
                              if (inOrder)
                                  inOrder();
                              m_job.commit(finished);
                          });
        if (worker.spare)
            m_idle.push_back(std::move(worker.spare));
        worker.spare = std::move(resolved.walker);
    }

    void extract(ChunkWalker& walker, PageBuffer& columns) const
    {
        Batch& batch = walker.batch();
        if (const u64 bytes = batch.placeColumns(nullptr); bytes > columns.size())
            columns.reserve(bytes + bytes / 4);
        batch.placeColumns(columns.data());
        const u8* const data = m_job.stream().data() + batch.packets.origin;
        if (m_dictionary)
            m_dictionary->extract(batch, data, walker.rows().order());
        else if (m_job.options().tuning.portableCode)
            extractPortably(batch, data);
        else
            extractWithVectors(batch, data);
        walker.rows().fillComputed(batch);
    }

    DecodeJob& m_job;
    const std::function<bool(u64)>& m_handOver;
    const Guess m_guess;
    const u64 m_begin;
    const u32 m_kinds = static_cast<u32>(m_job.index().kinds.size());
    const u32 m_blockPackets = m_job.index().blockPackets;
    u32 m_threads = 1;
    u64 m_chunkBytes = 0;
    u64 m_chunks = 0;
    u64 m_byteLimit = 0;
    std::optional<Dictionary> m_dictionary;
    std::optional<CpuTier> m_tier; ///< For the other backends.

    // Its lock guards all below, and the job's numbering. Its steps commit to the job.
    OrderedPipeline m_pipeline;
    FramingState m_cursor; ///< The true one, after the last resolved walk.
    u64 m_chunk = 0;       ///< The one that holds it.
    u64 m_nextChunk = 0;
    bool m_needsTrueWalk = false; ///< From the cursor: the chunk's walk was wrong, or stopped early.
    bool m_ending = false;        ///< No more walks are resolved. Those that were are still finished.
    std::map<u64, Walker> m_walked;
    std::deque<Resolved> m_resolved;
    u64 m_resolvedCount = 0;
    std::vector<Walker> m_idle;
    std::vector<Span> m_spans; ///< Of the worker that did the most.
};

} // namespace

void decodeOnCpu(DecodeJob& job, Backend backend, const std::function<bool(u64)>& handOver)
{
    job.result.backend = backend;
    if (job.done())
        return;
    if (BatchConsumer* const consumer = job.options().consumer)
        consumer->begin(backend);
    job.result.threads = CpuDecode(job, backend, handOver).run();
}

} // namespace unspool

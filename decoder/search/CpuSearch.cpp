// How the CPU spreads a search. Any worker scans the next chunk into a slot of a ring: it counts all matches, and keeps
// as many as the slot holds. Whoever finishes the oldest chunk commits it, and those after it that are ready. A chunk
// whose matches are wanted and did not fit is scanned again then, a slotful at a time. So memory is bounded however
// dense the matches are, and no worker waits unless it is a whole ring ahead.

#include "decoder/search/CpuSearch.h"

#include "decoder/platform/InParallel.h"
#include "decoder/search/ChunkScanner.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>

namespace unspool {
namespace {

class Ring {
public:
    Ring(SearchJob& job, u32 threads) : m_job(job), m_begin(job.cursor()), m_keepsMatches(job.listsMore())
    {
        // Mapped chunks and kept matches may each take a quarter of the memory.
        constexpr u64 kSlotsPerThread = 4;
        const u64 share = job.memory() / 4 / (kSlotsPerThread * threads);
        m_chunkBytes = job.options().tuning.chunkBytes;
        if (m_chunkBytes == 0)
            m_chunkBytes = std::clamp(lesser(share, job.end() / threads), 64 * kKiB, 2 * kMiB) / 4096 * 4096;
        m_capacity = job.listCapacity(lesser(share, kMiB));
        m_chunks = divideUp(job.end() - m_begin, m_chunkBytes);
        m_threads = static_cast<u32>(lesser<u64>(threads, m_chunks));
        m_slots.resize(kSlotsPerThread * m_threads);
    }

    void run()
    {
        inParallel(m_threads, m_threads, [this](u64) { work(); });
        if (m_error)
            std::rethrow_exception(m_error);
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    /// On a cache line of its own, since a worker writes to it for each match.
    struct alignas(64) Slot {
        std::vector<Match> matches;
        u64 count = 0;
        bool isReady = false;
    };

    u64 beginOf(u64 chunk) const { return lesser(m_begin + chunk * m_chunkBytes, m_job.end()); }
    Slot& slotOf(u64 chunk) { return m_slots[chunk % m_slots.size()]; }

    void work()
    {
        Lock lock(m_mutex);
        try {
            while (!m_error && !m_job.stopped() && m_nextChunk < m_chunks) {
                if (m_nextChunk < m_committed + m_slots.size())
                    scanNext(lock);
                else
                    m_changed.wait(lock);
            }
        } catch (...) {
            if (!lock.owns_lock())
                lock.lock();
            m_error = m_error ? m_error : std::current_exception();
        }
        m_changed.notify_all();
    }

    void scanNext(Lock& lock)
    {
        const u64 chunk = m_nextChunk++;
        const u64 capacity = m_keepsMatches ? m_capacity : 0;
        lock.unlock();
        Slot& slot = slotOf(chunk);
        if (m_chunkBytes >= 64 * kKiB && m_job.step() <= 8 * 4096)
            m_job.stream()->prefetch(beginOf(chunk), beginOf(chunk + 1) - beginOf(chunk));
        slot.count = ChunkScanner(m_job, slot.matches, capacity).scan(beginOf(chunk), beginOf(chunk + 1));
        lock.lock();
        slot.isReady = true;
        if (chunk != m_committed)
            return;
        // After a stop, a chunk that is ready may have been scanned only in part.
        while (slotOf(m_committed).isReady && !m_job.stopped()) {
            lock.unlock();
            commit(m_committed);
            lock.lock();
            slotOf(m_committed++).isReady = false;
            m_keepsMatches = m_job.listsMore();
            m_changed.notify_all();
        }
    }

    void commit(u64 chunk)
    {
        Slot& slot = slotOf(chunk);
        u64 listed = 0;
        const auto passOn = [&] {
            m_job.list(listed, slot.matches);
            listed += slot.matches.size();
            return m_job.listsMore();
        };
        if (const SearchJob::Range wanted = m_job.wanted(slot.count); !wanted.empty()) {
            if (wanted.end > slot.matches.size())
                ChunkScanner(m_job, slot.matches, m_capacity, passOn).scan(beginOf(chunk), beginOf(chunk + 1));
            passOn();
        }
        if (!m_job.stopped())
            m_job.commit(beginOf(chunk + 1), slot.count);
    }

    SearchJob& m_job; ///< Only the worker that commits changes it.
    const u64 m_begin;
    u64 m_chunkBytes = 0;
    u64 m_chunks = 0;
    u64 m_capacity = 0;
    u32 m_threads = 1;
    std::vector<Slot> m_slots;

    std::mutex m_mutex; ///< Guards all below, and whether each slot is ready.
    std::condition_variable m_changed;
    u64 m_nextChunk = 0;
    u64 m_committed = 0;
    bool m_keepsMatches;
    std::exception_ptr m_error;
};

} // namespace

void searchOnCpu(SearchJob& job, u32 threads)
{
    Ring(job, threads).run();
}

} // namespace unspool

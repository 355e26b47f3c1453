// How an export keeps every thread busy and its memory bounded.
//
// A thread that has prepared a slice leaves it behind and goes on; whoever brings the one that is next in turn appends
// all that are ready. What that defers, such as the writing, is done by any thread that passes.
//
// A thread waits only when too much is left behind, or its own slice has grown too big. A CPU backend's thread does so
// in the decoder's ordered stage, since only the decoder knows if an earlier batch has failed on its way here. A GPU
// brings large batches on one thread, so their slices get threads of their own.

#include "decoder/tables/Sequencer.h"

#include "decoder/platform/InParallel.h"

namespace unspool {

Sequencer::Sequencer(const PacketChoice& choice, SliceSink& sink, const SliceBudget& budget,
                     const DecodeOptions& options, Progress progress)
    : m_choice(choice), m_sink(sink), m_budget(budget), m_ownsThreads(options.backend == Backend::Cuda),
      m_stop(options.stop), m_progress(std::move(progress)), m_next(options.range ? valueOf(options.range->first) : 0)
{
}

std::function<void()> Sequencer::consume(const Batch& batch)
{
    Job job = slice(batch);
    if (!m_ownsThreads) {
        if (work(job, false))
            return {};
        return [this, job = std::move(job)]() mutable { work(job, true); };
    }
    inParallel(job.bounds.size() - 1, m_budget.threads, [&](u64) { work(job, true); });
    return {};
}

Sequencer::Job Sequencer::slice(const Batch& batch) const
{
    Job job{&batch, {0}};
    u64 weight = 0;
    for (u32 packet = 0; packet < batch.packets.count; ++packet) {
        weight += m_budget.weigh(batch.packets, packet);
        if (weight >= m_budget.sliceBytes || packet + 1 == batch.packets.count) {
            job.bounds.push_back(packet + 1);
            weight = 0;
        }
    }
    return job;
}

/// False where it would have to wait and may not. It is then called again, once all earlier batches were here.
bool Sequencer::work(Job& job, bool mayWait)
{
    Lock lock(m_mutex);
    try {
        while (job.next + 1 < job.bounds.size() && !m_ended) {
            const u32 begin = job.bounds[job.next];
            const u32 end = job.bounds[++job.next];
            if (mayWait)
                helpUntil(lock, [&] { return !isFull() || m_next == job.batch->packets.firstPacket + begin; });
            m_ended = m_ended || m_stop.stop_requested();
            if (m_ended)
                break;
            lock.unlock();
            prepare(*job.batch, begin, end, mayWait);
            lock.lock();
            appendReady(lock);
            // Long work before a batch's last slice would hold up all later batches, unless other threads share it.
            while ((m_ownsThreads || job.next + 1 == job.bounds.size()) && !m_work.empty() && !m_ended)
                runWork(lock);
            if (!mayWait && isFull())
                return false;
        }
    } catch (const NotInTurn&) {
        lock.lock();
        job.next -= m_ended ? 0 : 1;
        return m_ended;
    } catch (...) {
        if (!lock.owns_lock())
            lock.lock();
        m_ended = true;
        m_changed.notify_all();
        throw;
    }
    if (m_ended)
        m_changed.notify_all();
    return true;
}

void Sequencer::prepare(const Batch& batch, u32 begin, u32 end, bool mayWait)
{
    const PacketColumns& columns = batch.packets;
    const u64 first = columns.firstPacket + begin;
    const auto awaitTurn = [&]() -> const SliceSink::Defer& {
        Lock lock(m_mutex);
        if (mayWait)
            helpUntil(lock, [&] { return m_next == first; });
        if (m_stop.stop_requested()) {
            m_ended = true;
            m_changed.notify_all();
        }
        if (m_ended || m_next != first)
            throw NotInTurn();
        return m_defer;
    };
    const std::vector<u32> packets = m_choice.among(batch, begin, end);
    Ready ready{columns.firstPacket + end, columns.origin + columns.offsets[end - 1] + columns.lengths[end - 1],
                packets.size(), packets.empty() ? SliceSink::Prepared() : m_sink.prepare(batch, packets, awaitTurn)};
    const Lock lock(m_mutex);
    m_waitingBytes += ready.prepared.bytes;
    m_ready.emplace(first, std::move(ready));
}

void Sequencer::appendReady(Lock& lock)
{
    if (m_isAppending)
        return;
    m_isAppending = true;
    while (!m_ended && !m_ready.empty() && m_ready.begin()->first == m_next) {
        Ready ready = std::move(m_ready.extract(m_ready.begin()).mapped());
        m_packets += ready.packets;
        lock.unlock();
        if (ready.prepared.append)
            std::exchange(ready.prepared.append, {})(m_defer);
        m_progress(ready.endOffset, m_packets);
        lock.lock();
        m_next = ready.endPacket;
        m_waitingBytes -= ready.prepared.bytes;
        m_changed.notify_all();
    }
    m_isAppending = false;
}

void Sequencer::defer(SliceSink::Work work)
{
    if (!work)
        return;
    Lock lock(m_mutex);
    while (m_work.size() >= m_budget.threads && !m_ended)
        runWork(lock);
    m_work.push_back(std::move(work));
    m_changed.notify_one();
}

/// The oldest first, since later work may wait for it.
void Sequencer::runWork(Lock& lock)
{
    SliceSink::Work work = std::move(m_work.front());
    m_work.pop_front();
    lock.unlock();
    std::exchange(work, {})();
    lock.lock();
}

template <class Condition>
void Sequencer::helpUntil(Lock& lock, Condition holds)
{
    while (!m_ended && !holds()) {
        if (m_work.empty())
            m_changed.wait(lock);
        else
            runWork(lock);
    }
}

} // namespace unspool

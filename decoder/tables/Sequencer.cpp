// How an export keeps every thread busy and its memory bounded.
//
// Slices go through an ordered pipeline, whose step appends them. What that defers, such as the writing, is done by any
// thread that passes.
//
// A thread waits only when too much is left behind, or its own slice has grown too big. A CPU backend's thread does so
// in the decoder's ordered stage, since only the decoder knows if an earlier batch has failed on its way here. A GPU
// brings large batches on one thread, so their slices get threads of their own.

#include "decoder/tables/Sequencer.h"

#include "decoder/platform/ThreadPool.h"
#include "decoder/query/QueryEngine.h"

namespace unspool {

Sequencer::Sequencer(const PacketChoice& choice, const PacketKeys& keys, SliceSink& sink, const SliceBudget& budget,
                     const DecodeOptions& options, Progress progress)
    : m_choice(choice), m_keys(keys), m_sink(sink), m_budget(budget), m_stop(options.stop),
      m_progress(std::move(progress)), m_pipeline(options.range ? valueOf(options.range->first) : 0)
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

Sequencer::Job Sequencer::slice(const Batch& batch)
try {
    Job job{&batch, {0}, 0, m_keys.withFacts(batch, m_stop)};
    if (job.withFacts)
        job.batch = job.withFacts.get();
    u64 weight = 0;
    for (u32 packet = 0; packet < batch.packets.count; ++packet) {
        weight += m_budget.weigh(batch.packets, packet);
        if (weight >= m_budget.sliceBytes || packet + 1 == batch.packets.count) {
            job.bounds.push_back(packet + 1);
            weight = 0;
        }
    }
    return job;
} catch (const QueryStopped&) {
    m_pipeline.abort(m_pipeline.lock());
    return {&batch, {0}};
} catch (...) {
    m_pipeline.abort(m_pipeline.lock());
    throw;
}

/// False where it would have to wait and may not. It is then called again, once all earlier batches were here.
bool Sequencer::work(Job& job, bool mayWait)
try {
    Lock lock = m_pipeline.lock();
    while (job.next + 1 < job.bounds.size()) {
        const u32 begin = job.bounds[job.next];
        const u32 end = job.bounds[++job.next];
        if (mayWait) {
            helpUntil(lock,
                      [&] { return !isFull() || m_pipeline.turn(lock) == job.batch->packets.firstPacket + begin; });
        }
        if (hasEnded(lock))
            break;
        lock.unlock();
        prepare(*job.batch, begin, end, mayWait);
        lock.lock();
        // Long work before a batch's last slice would hold up all later batches, unless other threads share it.
        while ((m_ownsThreads || job.next + 1 == job.bounds.size()) && !m_work.empty() && !m_pipeline.isAborted(lock))
            runWork(lock);
        if (!mayWait && isFull())
            return false;
    }
    return true;
} catch (const NotInTurn&) {
    const Lock lock = m_pipeline.lock();
    if (m_pipeline.isAborted(lock))
        return true;
    --job.next;
    return false;
} catch (...) {
    m_pipeline.abort(m_pipeline.lock());
    throw;
}

void Sequencer::prepare(const Batch& batch, u32 begin, u32 end, bool mayWait)
{
    const PacketColumns& columns = batch.packets;
    const u64 first = columns.firstPacket + begin;
    const auto awaitTurn = [&]() -> const SliceSink::Defer& {
        Lock lock = m_pipeline.lock();
        if (mayWait)
            helpUntil(lock, [&] { return m_pipeline.turn(lock) == first; });
        if (hasEnded(lock) || m_pipeline.turn(lock) != first)
            throw NotInTurn();
        return m_defer;
    };
    const std::vector<u32> packets = m_choice.among(batch, begin, end);
    SliceSink::Prepared prepared = packets.empty() ? SliceSink::Prepared() : m_sink.prepare(batch, packets, awaitTurn);
    const u64 endOffset = columns.origin + columns.offsets[end - 1] + columns.lengths[end - 1];

    Lock lock = m_pipeline.lock();
    m_waitingBytes += prepared.bytes;
    m_pipeline.submit(lock, first, columns.firstPacket + end,
                      [this, endOffset, count = packets.size(), prepared = std::move(prepared)]() mutable {
                          if (prepared.append)
                              std::exchange(prepared.append, {})(m_defer);
                          m_progress(endOffset, m_packets += count);
                          const Lock brief = m_pipeline.lock();
                          m_waitingBytes -= prepared.bytes;
                      });
}

bool Sequencer::hasEnded(const Lock& lock)
{
    if (m_stop.stop_requested())
        m_pipeline.abort(lock);
    return m_pipeline.isAborted(lock);
}

void Sequencer::defer(SliceSink::Work work)
{
    if (!work)
        return;
    Lock lock = m_pipeline.lock();
    while (m_work.size() >= m_budget.threads && !m_pipeline.isAborted(lock))
        runWork(lock);
    m_work.push_back(std::move(work));
    m_pipeline.wakeOne();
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
    while (!m_pipeline.isAborted(lock) && !holds()) {
        if (m_work.empty())
            m_pipeline.wait(lock);
        else
            runWork(lock);
    }
}

} // namespace unspool

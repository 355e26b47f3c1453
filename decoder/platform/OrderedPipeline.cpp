#include "decoder/platform/OrderedPipeline.h"

#include "decoder/platform/ThreadPool.h"

#include <algorithm>
#include <utility>

namespace unspool {

u32 OrderedPipeline::run(u32 threads, const std::function<void(u32)>& work)
{
    return inParallel(threads, threads, [&](u64 worker) {
        try {
            work(static_cast<u32>(worker));
        } catch (...) {
            abort(lock());
            throw;
        }
    });
}

void OrderedPipeline::submit(Lock& lock, u64 position, u64 next, std::function<void()> step)
{
    if (position != m_turn || m_isAborted) {
        m_submitted.emplace(position, Submitted{next, std::move(step)});
        return;
    }
    for (Submitted due{next, std::move(step)};;) {
        lock.unlock();
        try {
            std::exchange(due.step, {})();
        } catch (...) {
            abort(this->lock());
            throw;
        }
        lock.lock();
        m_turn = due.next;
        wakeAll();
        if (m_isAborted || m_submitted.empty() || m_submitted.begin()->first != m_turn)
            return;
        due = std::move(m_submitted.extract(m_submitted.begin()).mapped());
    }
}

void OrderedPipeline::abort(const Lock& /*lock*/)
{
    m_isAborted = true;
    wakeAll();
}

void runInOrder(u64 count, u32 threads, u64 depth, const std::function<void(u64, u32)>& prepare,
                const std::function<bool(u64)>& commit)
{
    OrderedPipeline pipeline;
    u64 next = 0;
    pipeline.run(static_cast<u32>(std::min({u64{threads}, count, depth})), [&](u32 worker) {
        OrderedPipeline::Lock lock = pipeline.lock();
        while (!pipeline.isAborted(lock) && next < count) {
            if (next >= pipeline.turn(lock) + depth) {
                pipeline.wait(lock);
                continue;
            }
            const u64 index = next++;
            lock.unlock();
            prepare(index, worker);
            lock.lock();
            pipeline.submit(lock, index, index + 1, [&commit, &pipeline, index] {
                if (!commit(index))
                    pipeline.abort(pipeline.lock());
            });
        }
    });
}

} // namespace unspool

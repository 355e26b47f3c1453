#include "decoder/platform/ThreadPool.h"

#include "decoder/platform/System.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

#include <pthread.h>

namespace unspool {

/// It is never destroyed, so an exit neither waits for its threads nor takes anything from under them.
class Team::Pool {
public:
    static Pool& instance()
    {
        static Pool* pool = [] {
            // The child has none of the threads, and one of them may have held the mutex.
            pthread_atfork(nullptr, nullptr, [] { pool = new Pool; });
            return new Pool;
        }();
        return *pool;
    }

    /// False if the system has no more threads to give.
    bool enlist(Team& team)
    {
        std::unique_lock lock(m_mutex);
        Worker* const worker = m_idle != nullptr ? std::exchange(m_idle, m_idle->nextIdle) : startWorker();
        if (worker == nullptr)
            return false;
        worker->team = &team;
        worker->number = team.m_size++;
        ++team.m_working;
        lock.unlock();
        worker->enlisted.notify_one();
        return true;
    }

    void waitFor(Team& team)
    {
        std::unique_lock lock(m_mutex);
        team.m_finished.wait(lock, [&] { return team.m_working == 0; });
    }

private:
    struct Worker {
        std::condition_variable enlisted;
        Team* team = nullptr;
        u32 number = 0;
        Worker* nextIdle = nullptr;
    };

    Worker* startWorker()
    try {
        auto worker = std::make_unique<Worker>();
        std::thread(&Pool::serve, this, std::ref(*worker)).detach();
        return worker.release();
    } catch (const std::exception&) {
        return nullptr;
    }

    [[noreturn]] void serve(Worker& worker)
    {
        std::unique_lock lock(m_mutex);
        for (;;) {
            worker.enlisted.wait(lock, [&] { return worker.team != nullptr; });
            Team& team = *std::exchange(worker.team, nullptr);
            lock.unlock();
            try {
                team.m_work(worker.number);
            } catch (...) {
                const std::lock_guard brief(m_mutex);
                team.m_failure = team.m_failure ? team.m_failure : std::current_exception();
            }
            lock.lock();
            // Idle before its team ends, so that the caller's next team finds it.
            worker.nextIdle = std::exchange(m_idle, &worker);
            if (--team.m_working == 0)
                team.m_finished.notify_all();
        }
    }

    std::mutex m_mutex;
    Worker* m_idle = nullptr; ///< A stack, since the last to work has the warmest caches.
};

u32 threadsToUse(u32 asked)
{
    return asked != 0 ? asked : usableCores();
}

Team::Team(u32 threads, std::function<void(u32)> work) : m_work(std::move(work))
{
    while (m_size < threads && Pool::instance().enlist(*this)) {
    }
}

Team::~Team()
{
    if (m_size != 0)
        Pool::instance().waitFor(*this);
}

void Team::join()
{
    if (m_size != 0)
        Pool::instance().waitFor(*this);
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

u32 inParallel(u64 count, u32 threads, const std::function<void(u64)>& work)
{
    std::atomic<u64> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto loop = [&](u32 /*helper*/) {
        try {
            for (u64 index = next++; index < count && !failed; index = next++)
                work(index);
        } catch (...) {
            if (!failed.exchange(true))
                failure = std::current_exception();
        }
    };
    Team helpers(static_cast<u32>(std::max<u64>(std::min<u64>(count, threads), 1) - 1), loop);
    loop(0);
    helpers.join();
    if (failure)
        std::rethrow_exception(failure);
    return helpers.size() + 1;
}

} // namespace unspool

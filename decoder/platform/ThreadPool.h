#pragma once

// The decoder's threads. The pool starts one when none is idle and keeps it for later work, so a program that asks for
// none has none. Work never queues for a thread: workers may wait for one another, nest, and outnumber the cores. The
// child of a fork begins with an empty pool.

#include "decoder/base/Units.h"

#include <condition_variable>
#include <exception>
#include <functional>

namespace unspool {

/// What a count of threads stands for: itself, or for 0 one on each usable core.
u32 threadsToUse(u32 asked);

/// Threads of the pool that work beside the caller.
class Team {
public:
    /// Each thread calls `work` once, with its number from 0. There are fewer where the system has no more to give.
    Team(u32 threads, std::function<void(u32)> work);
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;
    /// Waits for them.
    ~Team();

    u32 size() const { return m_size; }
    /// Waits for them, and throws the first exception that one of them threw.
    void join();

private:
    class Pool;

    const std::function<void(u32)> m_work;
    u32 m_size = 0;

    // The pool's mutex guards these.
    u32 m_working = 0;
    std::condition_variable m_finished;
    std::exception_ptr m_failure;
};

/// Calls `work` for each index below `count`, roughly in order, on up to `threads` threads with the caller's. After an
/// exception no more indices begin, and the first one is thrown again. Returns how many threads there were.
u32 inParallel(u64 count, u32 threads, const std::function<void(u64)>& work);

} // namespace unspool

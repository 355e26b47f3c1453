#pragma once

#include "decoder/base/Units.h"

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>

namespace unspool {

/// Work that threads do side by side, and whose last step is taken in order.
///
/// A worker submits that step and goes on. Whoever brings the one whose turn it is takes it, and all after it that are
/// there already, so no worker waits for a slower one unless it chooses to. The workers guard their own shared state
/// with the same lock. A member that is given the lock needs it held.
class OrderedPipeline {
public:
    using Lock = std::unique_lock<std::mutex>;

    explicit OrderedPipeline(u64 firstPosition = 0) : m_turn(firstPosition) {}

    Lock lock() { return Lock(m_mutex); }

    /// Calls `work` with each number below `threads`, each on a thread of its own as far as the system gives them. An
    /// exception aborts the pipeline and is thrown again. Returns how many threads there were.
    u32 run(u32 threads, const std::function<void(u32)>& work);

    /// `step` is called without the lock when the turn comes to `position`, and then passes it to `next`. An exception
    /// aborts the pipeline, and leaves the call that took the step with the lock released.
    void submit(Lock& lock, u64 position, u64 next, std::function<void()> step);
    /// The position whose step is being taken, or is awaited.
    u64 turn(const Lock& /*lock*/) const { return m_turn; }

    /// No further step is taken.
    void abort(const Lock& lock);
    bool isAborted(const Lock& /*lock*/) const { return m_isAborted; }

    /// Sleeps until the turn moves, the pipeline is aborted, or a worker calls one of the next two.
    void wait(Lock& lock) { m_changed.wait(lock); }
    void wakeOne() { m_changed.notify_one(); }
    void wakeAll() { m_changed.notify_all(); }

private:
    struct Submitted {
        u64 next;
        std::function<void()> step;
    };

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::map<u64, Submitted> m_submitted;
    u64 m_turn;
    bool m_isAborted = false;
};

/// The pipeline for numbered items. `prepare(index, worker)` runs on up to `threads` threads, for the indices below
/// `count`, and `commit(index)` follows in order until it returns false. No more than `depth` items are between the two
/// at once, so `index % depth` is a place of the item's own.
void runInOrder(u64 count, u32 threads, u64 depth, const std::function<void(u64, u32)>& prepare,
                const std::function<bool(u64)>& commit);

} // namespace unspool

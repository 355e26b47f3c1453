#pragma once

#include "decoder/library/Session.h"

#include <nanobind/nanobind.h>

#include <condition_variable>
#include <optional>
#include <thread>

namespace unspool::python {

namespace nb = nanobind;

/// Work on a thread of its own, which never touches Python. So the thread that waits for it is free to take signals and
/// to show progress.
class Background {
public:
    explicit Background(std::function<void(const Watch&, Background&)> work);
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    /// Lets go of the GIL, which the caller holds, until the work has ended or `isReady` holds. Throws what the work, a
    /// signal's handler or `progress` threw. That is None, or is called with the share that is done, and last with 1.
    void await(
        nb::handle progress, const std::function<bool()>& isReady = [] { return false; });
    /// Whether await() is due, for the sake of signals.
    bool isNeglected() const { return std::chrono::steady_clock::now() >= m_nextLook; }
    /// Makes await() try `isReady` again.
    void wake();

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_hasEnded = false;
    std::exception_ptr m_failure;
    std::atomic<double> m_share = 0;
    std::chrono::steady_clock::time_point m_nextLook;
    std::jthread m_thread; ///< Last, so that it is stopped and joined first.
};

/// Gives what `work(watch)` gives.
template <class Work>
auto inBackground(nb::handle progress, const Work& work)
{
    std::optional<std::invoke_result_t<Work, const Watch&>> result;
    Background([&](const Watch& watch, Background&) { result.emplace(work(watch)); }).await(progress);
    return *std::move(result);
}

} // namespace unspool::python

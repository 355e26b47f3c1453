#pragma once

#include <stop_token>
#include <thread>

namespace unspool {

/// Whether standard error is a terminal that can redraw a line.
bool canShowProgress();

/// Makes a write to a closed pipe, or past the file size limit, fail instead of ending the process.
void ignoreWriteSignals();

/// While it exists, Ctrl-C or a request to terminate asks for a stop. A second Ctrl-C ends the process at once,
/// and so do a few seconds in which the work does not end. There is one at a time.
class InterruptWatcher {
public:
    InterruptWatcher();
    InterruptWatcher(const InterruptWatcher&) = delete;
    InterruptWatcher& operator=(const InterruptWatcher&) = delete;
    ~InterruptWatcher();

    std::stop_token token() const { return m_stop.get_token(); }

    /// Ends the process by the signal that a watcher caught, if any, which tells a shell to leave its loop too.
    static void resendCaughtSignal();

private:
    std::stop_source m_stop;
    std::thread m_waiter;
};

} // namespace unspool

#include "decoder/platform/Console.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

#include <semaphore.h>
#include <unistd.h>

namespace unspool {
namespace {

// A handler may do almost nothing, so it wakes a thread that asks for the stop.
sem_t wakeUp;
sem_t finished;
std::atomic<int> caughtSignal = 0;

void onInterrupt(int signal)
{
    caughtSignal = signal;
    sem_post(&wakeUp);
}

/// A signal that the parent made this process ignore, as nohup does, stays ignored.
void setHandler(void (*handler)(int))
{
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = handler;
        // `timeout` sends SIGTERM twice, to the process and to its group, and means it once.
        action.sa_flags = SA_RESTART | (signal == SIGINT ? SA_RESETHAND : 0);
        sigaction(signal, &action, nullptr);
    }
}

} // namespace

bool canShowProgress()
{
    const char* terminal = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

void ignoreWriteSignals()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

InterruptWatcher::InterruptWatcher()
{
    sem_init(&wakeUp, 0, 0);
    sem_init(&finished, 0, 0);
    m_waiter = std::thread([this] {
        while (sem_wait(&wakeUp) != 0) {
        }
        if (caughtSignal == 0)
            return;
        m_stop.request_stop();
        // Work that waits on a full pipe never sees the stop.
        timespec deadline{};
        clock_gettime(CLOCK_REALTIME, &deadline);
        deadline.tv_sec += 5;
        while (sem_timedwait(&finished, &deadline) != 0) {
            if (errno == ETIMEDOUT)
                resendCaughtSignal();
        }
    });
    setHandler(onInterrupt);
}

InterruptWatcher::~InterruptWatcher()
{
    setHandler(SIG_DFL);
    sem_post(&finished);
    sem_post(&wakeUp);
    m_waiter.join();
}

void InterruptWatcher::resendCaughtSignal()
{
    if (const int signal = caughtSignal) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

} // namespace unspool

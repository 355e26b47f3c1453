#pragma once

#include "decoder/base/Units.h"

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>
#include <thread>

namespace unspool {

/// A background thread that runs one job at a time. Jobs are numbered: a newer one stops the older, and whatever the
/// older still posts is dropped.
class Worker : public QObject {
    struct Mailbox;

public:
    class Job {
    public:
        const std::stop_token& stop() const { return m_stop; }
        /// Calls `deliver` on the worker's owner's thread, unless the job is stale by then. Any thread may post.
        void post(std::function<void()> deliver) const;

    private:
        friend class Worker;
        Mailbox* m_mailbox = nullptr;
        u64 m_number = 0;
        std::stop_token m_stop;
    };

    /// What the destructor does about a job that is running.
    enum class Exit : u8 {
        Wait,
        Abandon, ///< For jobs that may block for ever, and that own all that they use.
    };

    using Task = std::function<void(const Job&)>;

    explicit Worker(Exit exit = Exit::Wait);
    /// Stops the last job. If that has not begun, it still runs.
    ~Worker() override;

    /// `task` must not throw. One that has not begun when the next is started never runs.
    void start(Task task);
    /// Calls `work` as a job, or at once if it is quick, and then on this thread what that returns.
    void runUnlessQuick(bool isQuick, std::function<std::function<void()>()> work);
    /// Asks the job to stop. It is still heard.
    void cancel() { m_stop.request_stop(); }
    /// Stops the job and hears no more of it.
    void drop();
    /// Until all that the last job posted is delivered.
    bool isBusy() const { return m_busy; }

protected:
    void customEvent(QEvent* event) override;

private:
    static void run(const std::shared_ptr<Mailbox>& mailbox);

    std::shared_ptr<Mailbox> m_mailbox;
    std::thread m_thread;
    std::stop_source m_stop;
    u64 m_number = 0;
    bool m_busy = false;
    Exit m_exit;
};

} // namespace unspool

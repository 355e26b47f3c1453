#include "app/document/Worker.h"

#include <QCoreApplication>
#include <QEvent>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <utility>

namespace unspool {

/// All that the two threads share, under `mutex`.
struct Worker::Mailbox {
    struct Letter {
        u64 job;
        std::function<void()> deliver; ///< Empty for the end of the job.
    };

    std::mutex mutex;
    std::condition_variable wake;
    Worker* owner = nullptr; ///< Null once it is being destroyed.
    Task task;
    Job job;
    bool running = false;
    std::deque<Letter> letters;
};

void Worker::Job::post(std::function<void()> deliver) const
{
    const std::lock_guard lock(m_mailbox->mutex);
    if (m_mailbox->owner == nullptr)
        return;
    m_mailbox->letters.push_back({m_number, std::move(deliver)});
    QCoreApplication::postEvent(m_mailbox->owner, new QEvent(QEvent::User));
}

Worker::Worker(Exit exit) : m_mailbox(std::make_shared<Mailbox>()), m_exit(exit)
{
    m_mailbox->owner = this;
    m_thread = std::thread(run, m_mailbox);
}

Worker::~Worker()
{
    cancel();
    std::unique_lock lock(m_mailbox->mutex);
    m_mailbox->owner = nullptr;
    const bool working = m_mailbox->running || m_mailbox->task;
    lock.unlock();
    m_mailbox->wake.notify_one();
    if (working && m_exit == Exit::Abandon)
        m_thread.detach();
    else
        m_thread.join();
}

void Worker::start(Task task)
{
    drop();
    m_stop = {};
    m_busy = true;
    {
        const std::lock_guard lock(m_mailbox->mutex);
        std::swap(m_mailbox->task, task);
        m_mailbox->job.m_mailbox = m_mailbox.get();
        m_mailbox->job.m_number = m_number;
        m_mailbox->job.m_stop = m_stop.get_token();
    }
    m_mailbox->wake.notify_one();
}

void Worker::runUnlessQuick(bool isQuick, std::function<std::function<void()>()> work)
{
    drop();
    if (isQuick)
        work()();
    else
        start([work = std::move(work)](const Job& job) { job.post(work()); });
}

void Worker::drop()
{
    cancel();
    ++m_number;
    m_busy = false;
}

void Worker::customEvent(QEvent* /*event*/)
{
    std::unique_lock lock(m_mailbox->mutex);
    const Mailbox::Letter letter = std::move(m_mailbox->letters.front());
    m_mailbox->letters.pop_front();
    lock.unlock();
    if (letter.job != m_number)
        return;
    if (letter.deliver)
        letter.deliver();
    else
        m_busy = false;
}

void Worker::run(const std::shared_ptr<Mailbox>& mailbox)
{
    for (;;) {
        std::unique_lock lock(mailbox->mutex);
        mailbox->running = false;
        mailbox->wake.wait(lock, [&] { return mailbox->task || mailbox->owner == nullptr; });
        if (!mailbox->task)
            return;
        const Task task = std::exchange(mailbox->task, {});
        const Job job = mailbox->job;
        mailbox->running = true;
        lock.unlock();
        task(job);
        job.post({});
    }
}

} // namespace unspool

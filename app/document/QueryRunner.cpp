#include "app/document/QueryRunner.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"

#include <cmath>
#include <utility>

namespace unspool {
namespace {

constexpr double kProgressStep = 0.005;

std::shared_ptr<const void> subjectOf(const Document& document, QueryRunner::Needs needs)
{
    if (needs == QueryRunner::Needs::Index)
        return document.index();
    return document.stream();
}

} // namespace

QueryRunner::QueryRunner(Document& document, Needs needs, QObject* parent)
    : QObject(parent), m_document(document), m_needs(needs), m_seen(subjectOf(document, needs))
{
    connect(&document, &Document::startingOver, this, &QueryRunner::makeWay);
    connect(&document, &Document::stateChanged, this, &QueryRunner::review);
}

QueryRunner::~QueryRunner()
{
    m_document.m_busyRunners -= m_busy ? 1 : 0;
}

bool QueryRunner::canRun() const
{
    return subjectOf(m_document, m_needs) && !m_document.isStartingOver();
}

void QueryRunner::start(Task task)
{
    m_worker.drop();
    m_progress = 0;
    m_running = canRun();
    m_owed = !m_running;
    if (m_running) {
        m_seen = subjectOf(m_document, m_needs);
        m_worker.start([this, task = std::move(task), &shared = m_document.m_decoder, index = m_document.index(),
                        stream = m_document.stream(), options = m_document.options()](const Worker::Job& job) {
            QueryScope scope{index, nullptr, options, {}};
            scope.options.stop = job.stop();
            scope.onProgress = [this, &job, last = 0.0](double share) mutable {
                if (std::abs(share - last) >= kProgressStep)
                    job.post([this, share = last = share] { emit progressed(m_progress = share); });
            };
            const Message failure = failureOf([&] {
                const SharedDecoder::Turn turn(shared, job.stop());
                Context context{std::move(scope), stream, turn, job};
                task(context);
            });
            if (!failure.empty())
                job.post([this, failure] { emit failed(failure); });
            job.post([this] {
                m_running = false;
                review();
            });
        });
    }
    setBusy(m_running || m_document.isStartingOver());
}

void QueryRunner::cancel()
{
    m_worker.drop();
    m_running = m_owed = false;
    setBusy(false);
}

void QueryRunner::makeWay()
{
    m_worker.drop();
    m_owed = std::exchange(m_running, false) || m_owed;
    m_progress = 0;
}

void QueryRunner::review()
{
    if (m_running)
        return;
    if (const auto subject = subjectOf(m_document, m_needs); canRun() && (m_owed || m_seen.lock() != subject)) {
        m_owed = false;
        m_seen = subject;
        emit outdated();
    }
    setBusy(m_running || (m_owed && m_document.isStartingOver()));
}

void QueryRunner::setBusy(bool busy)
{
    if (std::exchange(m_busy, busy) == busy)
        return;
    m_document.m_busyRunners += busy ? 1 : -1;
    emit busyChanged(busy);
}

} // namespace unspool

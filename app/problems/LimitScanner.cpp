#include "app/problems/LimitScanner.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/shell/Workspace.h"
#include "decoder/query/Violations.h"
#include "widgets/packets/StreamStrip.h"
#include "widgets/problems/ProblemPanel.h"

namespace unspool {

LimitScanner::LimitScanner(const Document& document, const PacketStore& store, Workspace& workspace, StreamStrip& strip,
                           ProblemPanel& problems, QObject* parent)
    : QObject(parent), m_document(document), m_store(store), m_strip(strip), m_problems(problems)
{
    workspace.addBusyFlag([this] { return m_scanning; });
    connect(&store, &PacketStore::changed, this, &LimitScanner::followStore);
    connect(&document, &Document::stateChanged, this, &LimitScanner::scan);
}

void LimitScanner::show(std::shared_ptr<const Violations> violations, const Message& failure)
{
    m_found = std::move(violations);
    m_strip.setViolations(m_found);
    m_problems.setViolations(m_found, failure);
}

void LimitScanner::followStore()
{
    const auto& index = m_store.index();
    const bool areSame = m_index && index && index->stream == m_index->stream && index->packets >= m_index->packets;
    if (m_index && (!(areSame || m_store.keptPackets()) || index->plan != m_index->plan)) {
        m_worker.drop();
        m_index.reset();
        m_scanning = false;
        show(nullptr, {});
    }
    scan();
}

// While a followed file grows, a scan that has begun is finished, and then the newest packets are added.
void LimitScanner::scan()
{
    const auto& index = m_store.index();
    if (!index || index == m_index || m_scanning || m_document.state() == Document::State::Decoding)
        return;
    m_index = index;
    m_scanning = true;
    m_worker.start([this, earlier = m_found,
                    scope = QueryScope{index, nullptr, m_document.options()}](const Worker::Job& job) mutable {
        scope.options.stop = job.stop();
        if (scope.options.backend == Backend::Cuda)
            scope.options.backend = Backend::Threads;
        std::shared_ptr<const Violations> found;
        const Message failure = failureOf([&] {
            Decoder decoder;
            found =
                std::make_shared<Violations>(findViolations(decoder, scope, scope.index->clock.get(), earlier.get()));
        });
        job.post([this, found, failure] {
            m_scanning = false;
            show(found, failure);
            scan();
        });
    });
}

} // namespace unspool

#include "app/document/CarrierSource.h"

#include "app/document/Failure.h"
#include "decoder/plan/Plan.h"
#include "decoder/schema/Layout.h"

#include <QElapsedTimer>

#include <cmath>
#include <utility>

namespace unspool {
namespace {

constexpr u64 kHeadBytes = kMiB;
/// Until a growing file is this long, its new bytes may change what it is taken for.
constexpr u64 kTellingBytes = kMiB;
constexpr double kProgressStep = 0.005;

} // namespace

/// What lasts from one job to the next.
struct CarrierSource::Work {
    /// What the carriers were recognised by.
    struct Grounds {
        u64 bytes = 0;
        QString schema; ///< Empty without a plan.
        std::string via;

        bool operator==(const Grounds&) const = default;
    };

    void takeFiles(const StreamSource::Parts& parts, u64 number)
    {
        if (!recording || number != filesNumber) {
            recording.emplace(parts);
            filesNumber = number;
            grounds.reset();
            proposedFor.reset();
        } else if (parts.back() != recording->parts().back()) {
            recording->grow(parts.back());
        }
    }

    /// An edit that stops the schema from framing for a moment must not drop what has been unwrapped. So only carriers
    /// that were passed over are weighed again after one.
    const Recognition& recognised(const Request& request)
    {
        Grounds now{std::min(sizeOf(request.parts), kTellingBytes)};
        if (request.plan) {
            now.schema = request.schema;
            now.via = request.plan->layout->schema->via;
        }
        if (now != grounds) {
            recognition = recognise(*recording, request.plan);
            grounds = now;
        } else if (!recognition.proposal.empty() && weighedWith.lock() != request.plan) {
            if (const Recognition again = recognise(*recording, request.plan);
                again.chain.size() >= recognition.chain.size())
                recognition = again;
        }
        weighedWith = request.plan;
        return recognition;
    }

    std::optional<Recording> recording;
    u64 filesNumber = 0;
    std::optional<Grounds> grounds;
    std::weak_ptr<const Plan> weighedWith;
    Recognition recognition;
    std::optional<Chain> proposedFor; ///< A chain of the user's, which `proposal` continues.
    Chain proposal;
};

CarrierSource::CarrierSource() : m_work(std::make_shared<Work>()) {}

void CarrierSource::setChoice(const CarrierChoice& choice)
{
    if (std::exchange(m_choice, choice) != choice)
        emit choiceChanged();
}

void CarrierSource::followFiles(Change change)
{
    if (change != Change::Appended)
        ++m_filesNumber;
    if (change != Change::Replaced)
        return;
    cancel();
    m_found = {};
    m_foundFor.reset();
    dropStream();
    emit foundChanged();
}

void CarrierSource::update(const Request& request)
{
    m_unwrapping = !request.parts.empty();
    m_worker.start([this, request, chosen = m_choice.chain, number = m_filesNumber](const Worker::Job& job) {
        if (request.parts.empty()) {
            m_work->recording.reset();
        } else if (const Message why = failureOf([&] { work(request, chosen, number, job); }); !why.empty()) {
            job.post([this, why] {
                m_unwrapping = false;
                dropStream();
                emit failed(why);
            });
        }
    });
}

void CarrierSource::cancel()
{
    m_worker.drop();
    m_unwrapping = false;
}

void CarrierSource::work(const Request& request, const std::optional<Chain>& chosen, u64 filesNumber,
                         const Worker::Job& job)
{
    QElapsedTimer clock;
    clock.start();
    Work& kept = *m_work;
    const bool grew = kept.recording && kept.filesNumber == filesNumber && kept.recording->parts() != request.parts;
    kept.takeFiles(request.parts, filesNumber);
    Recording& recording = *kept.recording;
    Recognition found = chosen ? Recognition{recording.completed(*chosen)} : kept.recognised(request);
    if (chosen && kept.proposedFor == found.chain)
        found.proposal = kept.proposal;
    job.post([this, found] { takeChain(found); });

    if (!grew && sizeOf(request.parts) > kLongestWithoutHead && !recording.isUnwrapped(found.chain, request.plan)) {
        job.post([this, head = recording.head(found.chain, request.plan, kHeadBytes)] {
            m_head = head;
            takeStream(head, false);
        });
    }

    UnwrapOptions options = request.options;
    options.stop = job.stop();
    options.onProgress = [this, &job, last = 0.0](double share) mutable {
        if (std::abs(share - last) >= kProgressStep)
            job.post([this, share = last = share] { emit progressed(share); });
    };
    const std::shared_ptr<const Stream> whole = recording.unwrap(found.chain, request.plan, options);
    if (!whole)
        return;
    job.post([this, whole = closedInBackground(whole), extends = grew && recording.extendsEarlier(),
              seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9] {
        m_unwrapping = false;
        m_seconds = whole != m_stream && whole->provenance() != nullptr ? seconds : 0;
        takeStream(whole, extends);
    });

    if (!chosen || kept.proposedFor == found.chain || job.stop().stop_requested())
        return;
    kept.proposal = propose(recording, found.chain);
    if (kept.proposal == found.chain)
        kept.proposal.clear();
    kept.proposedFor = found.chain;
    found.proposal = kept.proposal;
    job.post([this, found] { takeChain(found); });
}

void CarrierSource::takeChain(const Recognition& found)
{
    const Recognition before = std::exchange(m_found, found);
    m_foundFor = m_choice.chain;
    // Under other carriers an offset in the stream means other bytes.
    if (before.chain != found.chain && m_stream)
        dropStream();
    emit foundChanged();
}

void CarrierSource::takeStream(std::shared_ptr<const Stream> stream, bool extends)
{
    extends = extends && m_stream && !isHead(m_stream);
    if (stream != m_stream) {
        m_stream = std::move(stream);
        emit streamChanged(extends ? Change::Appended : Change::Rewritten);
    }
    emit unwrapped(extends);
}

void CarrierSource::dropStream()
{
    m_stream.reset();
    emit streamChanged(Change::Replaced);
}

} // namespace unspool

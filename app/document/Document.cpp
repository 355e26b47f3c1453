#include "app/document/Document.h"

#include "app/document/Failure.h"
#include "app/document/IndexCache.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/Clock.h"

#include <utility>

namespace unspool {

Document::Document(const GpuStarter& startGpu)
    : m_decoder(startGpu, [this](const Message& warning) {
          if (!warning.empty())
              QMetaObject::invokeMethod(
                  this, [this, warning] { setGpuWarning(warning); }, Qt::QueuedConnection);
      })
{
    connect(&m_schema, &SchemaSource::planChanged, this, [this] { unwrap(false); });
    connect(&m_schema, &SchemaSource::reworded, this, [this] {
        if (!m_index || m_index->plan != plan())
            return;
        reword();
        emit reworded();
    });
    connect(&m_stream, &StreamSource::streamChanged, this, [this](StreamSource::Change change) {
        m_carriers.followFiles(change);
        m_keepsIndex = m_keepsIndex && change != StreamSource::Change::Replaced;
        m_mayRecall = !m_index;
        unwrap(change == StreamSource::Change::Appended);
    });
    const auto updateFraming = [this] {
        m_schema.setUnitFraming(m_carriers.choice().unitFraming || unitsArePackets(m_carriers.found().chain));
    };
    connect(&m_carriers, &CarrierSource::foundChanged, this, updateFraming);
    connect(&m_carriers, &CarrierSource::choiceChanged, this, updateFraming);
    connect(&m_carriers, &CarrierSource::choiceChanged, this, [this] { unwrap(false); });
    connect(&m_carriers, &CarrierSource::streamChanged, this, [this](StreamSource::Change change) {
        if (change != StreamSource::Change::Appended && std::exchange(m_appending, false))
            emit startingOver();
        if (change == StreamSource::Change::Replaced)
            dropIndex();
    });
    connect(&m_carriers, &CarrierSource::progressed, this, [this](double share) {
        m_progress.unwrapped = share;
        emit progressed();
    });
    connect(&m_carriers, &CarrierSource::unwrapped, this, &Document::decode);
    connect(&m_carriers, &CarrierSource::failed, this, [this](const Message& why) { finish({}, why); });
}

void Document::setReferenceFiles(const QStringList& paths)
{
    m_referenceFiles.clear();
    for (const QString& path : paths)
        m_referenceFiles.push_back(path.toStdString());
}

std::vector<std::string> Document::inputs() const
{
    std::vector<std::string> all = m_schema.inputs();
    for (const std::vector<std::string>& files : {m_stream.files(), m_referenceFiles})
        all.insert(all.end(), files.begin(), files.end());
    return all;
}

void Document::setOptions(const DecodeOptions& options)
{
    m_options = options;
    m_options.survivesGpuLoss = true;
    m_mayRecall = !m_index;
    unwrap(false);
}

void Document::setBackend(Backend backend)
{
    m_options.backend = backend;
    m_mayRecall = !m_index;
    unwrap(false);
}

void Document::setTime(const TimeSetting& time)
{
    if (std::exchange(m_time, time) == time || !m_index)
        return;
    // Nothing is decoded again, but all answers are void.
    emit startingOver();
    const bool isResult = m_result.index == m_index;
    setIndex(m_decoded);
    m_result.index = isResult ? m_index : m_result.index;
    m_extends = false;
    emit indexChanged();
    emit stateChanged();
}

void Document::keepIndex()
{
    m_keepsIndex = true;
    if (m_state == State::Done)
        storeIndex();
}

void Document::storeIndex()
{
    // The index of every edit would only push others out.
    if (!m_keepsIndex || !m_cache || m_schema.isModified())
        return;
    m_worker.start([cache = std::exchange(m_cache, nullptr), kept = KeptDecode{m_result, m_framing.apids}](
                       const Worker::Job&) { failureOf([&] { cache->store(kept); }); });
}

void Document::cancel()
{
    if (m_state != State::Decoding)
        return;
    m_worker.drop();
    m_carriers.cancel();
    m_stream.setFollowing(false);
    setState(State::Cancelled);
}

void Document::unwrap(bool appended)
{
    m_worker.drop();
    m_error = {};
    m_appending = appended && (m_index ? m_state == State::Done && m_index->plan == plan() : m_state == State::Waiting);
    if (!m_appending)
        emit startingOver();
    m_carriers.update({m_stream.parts(),
                       plan(),
                       m_schema.path(),
                       {.threads = m_options.threads, .memory = m_options.memory, .growing = m_stream.isFollowing()}});
    if (!m_stream.isOpen()) {
        decode(false);
        return;
    }
    m_progress = {.unwrapped = 0.0};
    m_state = State::Decoding;
    if (!plan() && m_index)
        dropIndex();
    setState(State::Decoding);
}

void Document::dropIndex()
{
    m_worker.drop();
    setIndex(nullptr);
    m_extends = false;
    m_result = {};
    m_framing = {};
    emit indexChanged();
}

void Document::decode(bool appended)
{
    m_worker.drop();
    m_showing = false;
    m_isRecalled = false;
    m_cache.reset();
    m_extends = false;
    if (!appended && std::exchange(m_appending, false))
        emit startingOver();
    const bool isHead = m_carriers.isUnwrapping();
    if (!plan() || !stream()) {
        dropIndex();
        m_worker.start([this](const Worker::Job& job) {
            failureOf([&] { SharedDecoder::Turn(m_decoder, job.stop()).dropEngine(); });
        });
        if (!isHead) {
            m_progress = {};
            setState(State::Waiting);
        }
        return;
    }
    DecodeOptions options = m_options;
    if (m_appending)
        options.earlier = m_index;
    m_bytesKept = options.earlier ? options.earlier->packetsEnd : 0;
    if (isHead)
        options.backend = Backend::Single; // Starting a GPU takes longer than a head does.
    else
        m_progress = {m_bytesKept, stream()->size(), options.earlier ? options.earlier->packets : 0};
    m_clock.start();
    IndexCache::Source source;
    if (!isHead && !options.earlier && !m_stream.isFollowing())
        source = {plan(), stream(), m_stream.files(), m_stream.stamps(), textOf(m_carriers.found().chain)};
    m_worker.start([this, options, source, recalls = m_keepsIndex && m_mayRecall, layout = layout(), plan = plan(),
                    stream = stream()](const Worker::Job& job) mutable {
        std::optional<SharedDecoder::Turn> turn;
        failureOf([&] { turn.emplace(m_decoder, job.stop()); });
        if (!turn)
            return;
        if (!options.earlier)
            turn->dropEngine();
        const auto cache = std::make_shared<const IndexCache>(source);
        std::optional<KeptDecode> kept;
        if (recalls)
            failureOf([&] { kept = cache->find(); });
        if (kept) {
            turn.reset();
            job.post([this, kept = *kept] {
                m_framing = {kept.apids, unusedBytesOf(kept.result)};
                m_isRecalled = true;
                finish(kept.result, {});
            });
            return;
        }
        options.stop = job.stop();
        options.onProgress = [this, &job](const std::shared_ptr<const StreamIndex>& index) {
            job.post([this, index] { advance(index); });
        };
        DecodeResult result;
        const Message failure = failureOf([&] {
            const auto apids = options.earlier ? nullptr : ApidReport::forLayout(*layout);
            options.consumer = apids.get();
            result = turn->decoder().decode(plan, stream, options);
            if (!result.cancelled && !options.earlier) {
                const FramingReport report{apids ? apids->tallies() : std::vector<ApidTally>{}, unusedBytesOf(result)};
                job.post([this, report, cache] {
                    m_framing = report;
                    m_cache = cache;
                });
            }
        });
        // Asking would start CUDA, which `auto` does only where that pays.
        if (!job.stop().stop_requested() && (options.backend == Backend::Cuda || result.backend == Backend::Cuda))
            job.post([this, gpu = turn->decoder().gpu()] { m_gpu = gpu; });
        // Whoever hears that the decode is done has then heard of the GPU's warning.
        turn.reset();
        job.post([this, result, failure] { finish(result, failure); });
    });
    m_state = State::Decoding;
    if (!m_index)
        emit indexChanged();
    setState(State::Decoding);
}

void Document::advance(std::shared_ptr<const StreamIndex> index)
{
    const bool isHead = m_carriers.isUnwrapping();
    if (!isHead) {
        m_progress = {index->bytesDone, m_progress.bytes, index->packets,
                      index->bytesDone - std::min(m_bytesKept, index->bytesDone),
                      static_cast<double>(m_clock.nsecsElapsed()) / 1e9};
    }
    const bool reached = m_bytesKept == 0 && (!m_offsetInView || index->packetsEnd > valueOf(m_offsetInView()));
    const bool extends = m_showing || m_appending;
    m_showing = m_showing || !m_index || (index->complete && !isHead) || reached;
    if (m_showing && index != m_decoded) {
        setIndex(std::move(index), extends);
        m_extends = extends;
        emit indexChanged();
    }
    emit progressed();
}

void Document::setIndex(std::shared_ptr<const StreamIndex> index, bool extends)
{
    const Clock* earlier = extends && m_index ? m_index->clock.get() : nullptr;
    const bool isSameSource = extends && m_index && m_index->plan == index->plan && m_index->stream == index->stream;
    if (!isSameSource)
        m_timeError = {};
    const auto clock = isSameSource ? m_index->clock : index ? clockFor(*index, earlier) : nullptr;
    m_index = m_decoded = std::move(index);
    if (m_index && m_index->clock != clock) {
        const auto timed = std::make_shared<StreamIndex>(*m_index);
        timed->clock = clock;
        m_index = timed;
    }
    reword();
}

std::shared_ptr<const Clock> Document::clockFor(const StreamIndex& index, const Clock* earlier)
{
    std::shared_ptr<const Clock> clock;
    if (!m_time.term.empty())
        m_timeError = failureOf([&] { clock = Clock::of(index.plan, index.stream, m_time, earlier); });
    // The schema's time was checked when it was read.
    if (!clock)
        failureOf([&] { clock = Clock::of(index.plan, index.stream, {}, earlier); });
    return clock;
}

void Document::reword()
{
    m_wordedIndex = m_index;
    if (!m_index || m_index->plan != plan() || plan() == m_schema.wordedPlan())
        return;
    auto worded = std::make_shared<StreamIndex>(*m_index);
    worded->plan = m_schema.wordedPlan();
    worded->layout = worded->plan->layout;
    m_wordedIndex = std::move(worded);
}

void Document::finish(DecodeResult result, const Message& failure)
{
    // Whatever goes wrong with a head goes wrong with the whole too.
    if (m_carriers.isUnwrapping()) {
        if (failure.empty())
            advance(result.index);
        return;
    }
    m_error = failure;
    if (!failure.empty()) {
        setState(State::Failed);
        return;
    }
    advance(result.index);
    m_result = std::move(result);
    m_result.index = m_index;
    m_progress.seconds = m_result.timing.seconds;
    storeIndex();
    setState(State::Done);
}

void Document::setState(State state)
{
    m_state = state;
    m_stream.setHeld(state == State::Decoding);
    emit stateChanged();
}

void Document::setGpuWarning(const Message& warning)
{
    if (std::exchange(m_gpuWarning, warning).text() != warning.text())
        emit gpuWarningChanged();
}

} // namespace unspool

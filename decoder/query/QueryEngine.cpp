#include "decoder/query/QueryEngine.h"

#include "decoder/index/StreamBrowser.h"
#include "decoder/query/Clock.h"
#include "decoder/query/GpuProcessors.h"
#include "decoder/query/OccurrenceWalk.h"
#include "decoder/query/Queries.h"

namespace unspool {
namespace {

using namespace query;

void requireSamePlan(const StreamIndex& index, const Term& term)
{
    if (term.plan != index.plan)
        throw Error(Message(UNSPOOL_TEXT("Query", "%1 was compiled for another schema."), term.text));
}

} // namespace

struct QueryEngine::State {
    /// Runs `query(cache)` on the backend that the scope asks for.
    template <class Query>
    std::invoke_result_t<Query, ColumnCache&> ask(const QueryScope& scope, const Term& term, Query query)
    try {
        requireSamePlan(*scope.index, term);
        const std::shared_ptr<const StructureRows> each = term.each ? count(scope, term) : nullptr;
        const Backend asked = scope.options.backend;
        std::optional<std::invoke_result_t<Query, ColumnCache&>> answer;
        const auto answerOn = [&](Backend chosen, Gpu* gpu) {
            if (scope.options.stop.stop_requested())
                throw QueryStopped();
            try {
                answer.emplace(query(cacheFor(scope, each, chosen, gpu)));
            } catch (const GpuError&) {
                forget();
                failedOn = scope.index->stream;
                throw;
            }
        };
        if (asked != Backend::Auto || failedOn.lock() != scope.index->stream)
            decoder.tryGpu(scope.options, [&](Gpu& gpu) { answerOn(Backend::Cuda, &gpu); });
        if (!answer)
            answerOn(asked == Backend::Single || asked == Backend::Dictionary ? Backend::Single : Backend::Threads,
                     nullptr);
        return *std::move(answer);
    } catch (const std::bad_alloc&) {
        forget();
        throw Error(
            Message(UNSPOOL_TEXT("Query", "Out of memory while working on %1. Set a lower memory limit."), term.text));
    }

    std::shared_ptr<const StructureRows> count(const QueryScope& scope, const Term& term)
    {
        const StreamIndex& index = *scope.index;
        if (!counted || !counted->isSameAs(*term.each) || counted->name() != term.each->name() ||
            countedIn.lock() != index.stream || counted->holders()->packets() != index.packets) {
            counted = ask(scope, Term{term.text, term.each->plan()},
                          [&](ColumnCache& cache) { return countOccurrences(cache, scope, *term.each); });
            countedIn = index.stream;
        }
        return counted;
    }

    ColumnCache& cacheFor(QueryScope scope, const std::shared_ptr<const StructureRows>& each, Backend chosen, Gpu* gpu)
    {
        backend = scope.options.backend = chosen;
        bool& isWatched = scope.options.tuning.assumeWatchdog;
        isWatched = gpu != nullptr && (isWatched || decoder.gpu().hasWatchdog);
        // Panels ask by packets and by occurrences in turn, so the other cache stays if it is small.
        std::optional<ColumnCache>& cache = each ? ofOccurrences : ofPackets;
        if (std::optional<ColumnCache>& other = each ? ofPackets : ofOccurrences;
            other && (!other->serves(scope) || other->bytes() > other->budget() / 4))
            other.reset();
        if (cache && cache->serves(scope) && cache->each() == each)
            return *cache;
        cache.reset();
        DecodeOptions options{.backend = chosen,
                              .threads = scope.options.threadCount(),
                              .memory = scope.options.memoryLimit(),
                              .gpuMemory = scope.options.gpuMemory,
                              .tuning = scope.options.tuning};
        return cache.emplace(scope.index, options, decoder,
                             gpu != nullptr ? gpu->extension<GpuProcessors>().make() : Processor::host(), each);
    }

    void forget()
    {
        ofPackets.reset();
        ofOccurrences.reset();
    }

    Decoder& decoder;
    std::optional<ColumnCache> ofPackets;
    std::optional<ColumnCache> ofOccurrences;
    std::shared_ptr<const StructureRows> counted; ///< The latest, and the stream that it is of.
    std::weak_ptr<const Stream> countedIn;
    Backend backend = Backend::Threads;
    std::weak_ptr<const Stream> failedOn; ///< Where `auto` keeps off the GPU.
};

QueryEngine::QueryEngine(Decoder& decoder) : m_state(new State{decoder}) {}

QueryEngine::~QueryEngine() = default;

std::shared_ptr<const StructureRows> QueryEngine::count(const QueryScope& scope,
                                                        const std::shared_ptr<const StructureRows>& each)
{
    return m_state->count(scope, {.text = each->name(), .each = each});
}

std::shared_ptr<const PacketSet> QueryEngine::filter(const QueryScope& scope, const Term& filter)
{
    requireOneValue(filter);
    return m_state->ask(scope, filter, [&](ColumnCache& cache) { return match(cache, scope, filter.columns->test); });
}

Statistics QueryEngine::statistics(const QueryScope& scope, const Term& term, u32 bins)
{
    return m_state->ask(scope, term, [&](ColumnCache& cache) { return measure(cache, scope, term, bins); });
}

std::shared_ptr<const PacketOrder> QueryEngine::sort(const QueryScope& scope, const Term& term, bool descending,
                                                     const std::function<void()>& onLost)
{
    requireOneValue(term);
    const Term keys = inTicks(term);
    return m_state->ask(
        scope, term, [&](ColumnCache& cache) { return query::sort(cache, scope, *keys.columns, descending, onLost); });
}

Extent QueryEngine::extent(const QueryScope& scope, const Term& term)
{
    return m_state->ask(scope, term, [&](ColumnCache& cache) {
        return withType(term.columns->type, [&]<class T>(T) {
            const Summary<T> summary = summarize<T>(cache, scope, *term.columns);
            if (std::is_same_v<T, double> || summary.count == 0)
                return Extent{summary.finiteMin, summary.finiteMax};
            return Extent{static_cast<double>(summary.min), static_cast<double>(summary.max)};
        });
    });
}

u64 QueryEngine::mostItems(const QueryScope& scope, const Term& term)
{
    return m_state->ask(scope, term, [&](ColumnCache& cache) {
        return withType(term.columns->type,
                        [&]<class T>(T) { return summarize<T>(cache, scope, *term.columns).mostItems; });
    });
}

std::vector<Extent> QueryEngine::plot(const QueryScope& scope, const PlotRequest& request)
{
    requireSamePlan(*scope.index, request.x.value_or(request.y));
    return m_state->ask(scope, request.y, [&](ColumnCache& cache) { return query::plot(cache, scope, request); });
}

std::optional<Finding> QueryEngine::nearest(const QueryScope& scope, const PlotRequest& request, double y)
{
    requireSamePlan(*scope.index, request.x.value_or(request.y));
    return m_state->ask(scope, request.y, [&](ColumnCache& cache) { return query::nearest(cache, scope, request, y); });
}

void QueryEngine::run(const QueryScope& scope, const Term& term, const std::function<void(ColumnCache&)>& passes)
{
    m_state->ask(scope, term, [&](ColumnCache& cache) {
        passes(cache);
        return true;
    });
}

Backend QueryEngine::backend() const
{
    return m_state->backend;
}

u64 QueryEngine::cachedBytes() const
{
    const auto bytesOf = [](const std::optional<ColumnCache>& cache) { return cache ? cache->bytes() : 0; };
    return bytesOf(m_state->ofPackets) + bytesOf(m_state->ofOccurrences);
}

void QueryEngine::forget()
{
    m_state->forget();
}

std::vector<std::optional<Quantity>> valuesIn(const std::shared_ptr<const StreamIndex>& index, const Term& term,
                                              std::span<const PacketNumber> packets, const std::stop_token& stop)
{
    requireSamePlan(*index, term);
    requireOneValue(term);
    StreamBrowser browser(index);
    Decoder decoder;
    std::vector<std::optional<Quantity>> values;
    for (const PacketNumber number : packets) {
        if (term.each && valueOf(number) >= term.each->count()) {
            values.emplace_back();
            continue;
        }
        const auto [packet, ordinal] = term.each ? term.each->placeOf(valueOf(number)) : StructureRows::Place{number};
        const std::optional<StreamRow> row = browser.rowOfPacket(packet);
        values.push_back(row ? valueAt(decoder, index->stream, term, packet, row->offset, stop, ordinal, index.get())
                             : std::nullopt);
    }
    return values;
}

} // namespace unspool

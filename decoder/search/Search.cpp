#include "decoder/search/Search.h"

#include "decoder/platform/Provenance.h"
#include "decoder/search/CpuSearch.h"
#include "decoder/search/GpuSearcher.h"
#include "decoder/search/PatternSet.h"

namespace unspool {
namespace {

// What `auto` expects, from the figures in docs/performance.md.
constexpr double kSecondsPerComparison = 0.1e-9;
constexpr double kSecondsPerLookUp = 0.7e-9;
constexpr double kSecondsPerUploadedByte = 0.04e-9;
constexpr double kGpuSetUpSeconds = 0.002;
/// Several times what starting CUDA takes.
constexpr double kWorthStartingSeconds = 1.5;

double expectedCpuSeconds(const SearchJob& job)
{
    double seconds = 0;
    for (const Probe& probe : job.patterns().probes())
        seconds += probe.hasOneKey != 0 ? kSecondsPerComparison : kSecondsPerLookUp;
    return seconds * static_cast<double>(job.placeAt(job.end())) / job.threads();
}

/// For `auto`. It starts CUDA where even that pays.
bool gpuPays(Decoder& decoder, const SearchJob& job)
{
    const u64 missing = decoder.isOnDevice(*job.stream()) ? 0 : job.end();
    const double gain = expectedCpuSeconds(job) - static_cast<double>(missing) * kSecondsPerUploadedByte;
    if (gain > kWorthStartingSeconds)
        decoder.gpu();
    return gain > kGpuSetUpSeconds;
}

SearchResult searchBytes(Decoder& decoder, const std::shared_ptr<const Stream>& stream, const SearchRequest& request,
                         const DecodeOptions& options)
{
    SearchJob job(stream, request, options);
    SearchResult result;
    result.backend = options.backend == Backend::Single || options.backend == Backend::Dictionary ? Backend::Single
                                                                                                  : Backend::Threads;
    if (options.backend != Backend::Auto || gpuPays(decoder, job)) {
        const Decoder::GpuAttempt attempt = decoder.tryGpu(options, [&](Gpu& gpu) {
            if (!job.done())
                gpu.extension<GpuSearcher>().search(job);
        });
        result.backend = attempt.isDone ? Backend::Cuda : result.backend;
        result.fallback = attempt.failure;
    }
    if (options.backend == Backend::Auto)
        result.gpuWarning = decoder.gpuWarning();
    if (!job.done() && !job.stopped())
        searchOnCpu(job, job.threads());

    stream->verify();
    result.matches = job.matches();
    result.bytesDone = job.cursor();
    result.cancelled = !job.done();
    result.seconds = job.now();
    return result;
}

/// Whether bytes that start in a unit followed one another in its channel, up to `end`.
bool isUnbroken(const Provenance& provenance, u64 unit, u64 end)
{
    const UnitMark* mark = provenance.units.marks + unit;
    for (; mark->end() < end; ++mark) {
        if (!provenance.isJoined || mark[1].channel() != mark->channel() || mark[1].kind() != UnitKind::Usual)
            return false;
    }
    return mark->kind() != UnitKind::Empty;
}

} // namespace

SearchResult search(Decoder& decoder, const std::shared_ptr<const Stream>& stream, const SearchRequest& request,
                    const DecodeOptions& options)
{
    if (stream->units().count == 0)
        return searchBytes(decoder, stream, request, options);

    const Provenance& provenance = *stream->provenance();
    u64 unit = 0;
    u64 count = 0;
    std::vector<Match> listed;
    SearchRequest all = request;
    all.firstListed = 0;
    all.mostListed = ~u64{0};
    all.onMatches = [&](std::span<const Match> matches) {
        listed.clear();
        for (const Match& match : matches) {
            unit = provenance.units.unitFrom(unit, match.bit / 8);
            if (!isUnbroken(provenance, unit,
                            divideUp(match.bit + request.patterns->list().bits(match.pattern), u64{8})))
                continue;
            if (request.onMatches && count >= request.firstListed && count - request.firstListed < request.mostListed)
                listed.push_back(match);
            ++count;
        }
        if (!listed.empty())
            request.onMatches(listed);
    };
    if (request.onProgress)
        all.onProgress = [&](const SearchProgress& now) { request.onProgress({now.bytesDone, count}); };
    SearchResult result = searchBytes(decoder, stream, all, options);
    result.matches = count;
    return result;
}

} // namespace unspool

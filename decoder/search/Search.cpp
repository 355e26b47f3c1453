#include "decoder/search/Search.h"

#include "decoder/job/Gpu.h"
#include "decoder/search/CpuSearch.h"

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

Gpu* chooseGpu(Decoder& decoder, const SearchJob& job)
{
    if (job.options().backend != Backend::Auto)
        return decoder.gpuFor(job.options());
    const u64 missing = decoder.isOnDevice(*job.stream()) ? 0 : job.end();
    const double gain = expectedCpuSeconds(job) - static_cast<double>(missing) * kSecondsPerUploadedByte;
    if (gain > kWorthStartingSeconds)
        decoder.gpu();
    return gain > kGpuSetUpSeconds ? decoder.gpuFor(job.options()) : nullptr;
}

} // namespace

SearchResult search(Decoder& decoder, const std::shared_ptr<const Stream>& stream, const SearchRequest& request,
                    const DecodeOptions& options)
{
    SearchJob job(stream, request, options);
    SearchResult result;
    result.backend = options.backend == Backend::Auto ? Backend::Threads : options.backend;
    if (options.backend == Backend::Dictionary)
        result.backend = Backend::Single;
    if (Gpu* const gpu = chooseGpu(decoder, job)) {
        try {
            gpu->search(job);
            result.backend = Backend::Cuda;
        } catch (const GpuError& error) {
            if (options.backend != Backend::Auto)
                throw;
            result.fallback = error.message();
        }
    }
    if (!job.done() && !job.stopped())
        searchOnCpu(job, result.backend == Backend::Threads ? job.threads() : 1);

    stream->verify();
    result.matches = job.matches();
    result.bytesDone = job.cursor();
    result.cancelled = !job.done();
    result.seconds = job.now();
    return result;
}

} // namespace unspool

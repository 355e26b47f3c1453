#include "decoder/engine/Decoder.h"

#include "decoder/cpu/CpuBackend.h"
#include "decoder/job/Gpu.h"

#include <future>

namespace unspool {
namespace {

// What `auto` expects of a GPU, from the figures in docs/performance.md.
constexpr double kGpuStartSeconds = 0.4;
constexpr double kGpuSetUpSeconds = 0.004;
constexpr double kGpuBytesPerSecond = 25e9;
/// The CPU works this long before its rate is trusted.
constexpr double kTrialSeconds = 0.003;
/// A person who edits a schema notices a decode that takes this long.
constexpr double kNoticeableSeconds = 0.05;

} // namespace

struct Decoder::State {
    struct Started {
        GpuInfo info;
        std::unique_ptr<Gpu> gpu;
    };

    void startGpu()
    {
        if (!started && !starting.valid()) {
            starting = std::async(std::launch::async, [] {
                Started result;
                const auto begin = std::chrono::steady_clock::now();
                result.gpu = Gpu::start(result.info);
                static const std::chrono::duration<double> firstStart = std::chrono::steady_clock::now() - begin;
                result.info.startSeconds = firstStart.count();
                return result;
            });
        }
    }

    bool gpuHasAnswered()
    {
        if (starting.valid() && starting.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            started = starting.get();
        return started.has_value();
    }

    /// False if the job was cancelled first.
    bool waitForGpu(const std::stop_token& stop = {})
    {
        for (startGpu(); !gpuHasAnswered(); starting.wait_for(std::chrono::milliseconds(20))) {
            if (stop.stop_requested())
                return false;
        }
        return true;
    }

    Gpu& requireGpu()
    {
        waitForGpu();
        if (!started->gpu)
            throw Error(Message(UNSPOOL_TEXT("Decoder", "The cuda backend cannot run: %1"), started->info.reason));
        return *started->gpu;
    }

    /// Null while CUDA has not started, and where it cannot.
    Gpu* readyGpu() { return gpuHasAnswered() ? started->gpu.get() : nullptr; }

    bool isOnDevice(const Stream& stream) { return readyGpu() != nullptr && readyGpu()->holds(stream); }

    /// Starts on the CPU, which also measures it. If enough is left, CUDA starts meanwhile and takes over when ready.
    void decodeAutomatically(DecodeJob& job)
    {
        // The same stream again means that its schema is being edited, so CUDA's start will pay many times.
        if (slowStream.lock().get() == &job.stream())
            startGpu();
        const u64 begin = job.cursor().offset();
        const auto gpuTakesOver = [&](u64 offset) {
            const double elapsed = job.now();
            if (elapsed < kTrialSeconds || offset == begin)
                return false;
            const auto left = static_cast<double>(job.end() - offset);
            const double gain = elapsed * left / static_cast<double>(offset - begin) - left / kGpuBytesPerSecond;
            // A young estimate includes the threads' start, so it must promise more.
            if (gain > kGpuStartSeconds * (1 + 4 * kTrialSeconds / elapsed) && elapsed > 3 * kTrialSeconds)
                startGpu();
            return gain > kGpuSetUpSeconds && readyGpu() != nullptr;
        };
        const bool gpuIsReady = readyGpu() != nullptr;
        const bool isLong = static_cast<double>(job.end() - begin) > 2 * kGpuSetUpSeconds * kGpuBytesPerSecond;
        if (!gpuIsReady || !(isLong || isOnDevice(job.stream())))
            decodeOnCpu(job, Backend::Threads, gpuTakesOver);
        if (job.now() > kNoticeableSeconds)
            slowStream = job.index().stream;
        if (job.done() || job.stopped())
            return;
        try {
            requireGpu().decode(job);
        } catch (const GpuError& error) {
            job.result.fallback = error.message();
            decodeOnCpu(job, Backend::Threads);
        }
    }

    std::optional<Started> started;
    std::future<Started> starting;
    std::weak_ptr<const Stream> slowStream;
};

Decoder::Decoder() : m_state(std::make_unique<State>()) {}

Decoder::~Decoder() = default;

DecodeResult Decoder::decode(const std::shared_ptr<const Plan>& plan, const std::shared_ptr<const Stream>& stream,
                             const DecodeOptions& options)
try {
    DecodeJob job(plan, stream, options);
    if (options.backend == Backend::Auto) {
        m_state->decodeAutomatically(job);
    } else if (options.backend != Backend::Cuda) {
        decodeOnCpu(job, options.backend);
    } else {
        const bool cold = !m_state->gpuHasAnswered();
        job.result.backend = Backend::Cuda;
        if (!m_state->waitForGpu(options.stop))
            return job.finish();
        if (cold)
            job.spans.push_back({Phase::Startup, 0, job.now()});
        m_state->requireGpu().decode(job);
    }
    return job.finish();
} catch (const std::bad_alloc&) {
    throw Error(Message(UNSPOOL_TEXT("Decoder", "Out of memory while decoding %1. Set a lower memory limit or fewer "
                                                "threads."),
                        stream->path()));
}

const GpuInfo& Decoder::gpu()
{
    m_state->waitForGpu();
    return m_state->started->info;
}

Gpu* Decoder::gpuFor(const DecodeOptions& options)
{
    if (options.backend == Backend::Cuda)
        return m_state->waitForGpu(options.stop) ? &m_state->requireGpu() : nullptr;
    return options.backend == Backend::Auto ? m_state->readyGpu() : nullptr;
}

GpuRates Decoder::measureGpu()
{
    return m_state->requireGpu().measure();
}

bool Decoder::isOnDevice(const Stream& stream) const
{
    return m_state->isOnDevice(stream);
}

void Decoder::forgetDeviceBytes()
{
    if (Gpu* const gpu = m_state->readyGpu())
        gpu->forget();
}

} // namespace unspool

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
            starting = std::async(std::launch::async, [start = starter] {
                Started result;
                const auto begin = std::chrono::steady_clock::now();
                try {
                    result.gpu = start(result.info);
                } catch (const std::exception& error) {
                    result.info = {.reason = Message::verbatim(error.what())};
                }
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

    /// Null while CUDA has not started, where it cannot, and once the GPU is lost.
    Gpu* readyGpu() { return gpuHasAnswered() && started->info.usable ? started->gpu.get() : nullptr; }

    GpuAttempt tryGpu(const DecodeOptions& options, const std::function<void(Gpu&)>& work)
    {
        const bool insists = options.backend == Backend::Cuda;
        if (insists ? !waitForGpu(options.stop) : options.backend != Backend::Auto || readyGpu() == nullptr)
            return {};
        GpuInfo& info = started->info;
        const auto cpuMayGoOn = [&] { return !insists || (options.survivesGpuLoss && info.needsRestart); };
        if (!info.usable) {
            if (!cpuMayGoOn())
                throw GpuError(Message(UNSPOOL_TEXT("Decoder", "The cuda backend cannot run: %1"), info.reason));
            return {false, info.reason};
        }
        try {
            work(*started->gpu);
            return {true, {}};
        } catch (const GpuError& error) {
            if (error.needsRestart()) {
                info.usable = false;
                info.needsRestart = true;
                info.reason = info.warning = error.message();
            }
            if (!cpuMayGoOn())
                throw;
            return {false, error.message()};
        }
    }

    bool isOnDevice(const Stream& stream) { return readyGpu() != nullptr && readyGpu()->holds(stream); }

    /// Starts on the CPU, which also measures it. If enough is left, CUDA starts meanwhile, and this returns once
    /// the GPU is ready to take over.
    void decodeUntilGpuPays(DecodeJob& job)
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
    }

    void decodeOnGpu(DecodeJob& job)
    {
        const bool isCold = !gpuHasAnswered();
        job.result.backend = Backend::Cuda;
        job.result.threads = 1;
        const GpuAttempt attempt = tryGpu(job.options(), [&](Gpu& gpu) {
            if (isCold)
                job.spans.push_back({Phase::Startup, 0, job.now()});
            if (BatchConsumer* const consumer = job.options().consumer)
                consumer->begin(Backend::Cuda);
            if (!job.done())
                gpu.decode(job);
        });
        job.result.fallback = attempt.failure;
        if (!attempt.isDone && !job.stopped())
            decodeOnCpu(job, Backend::Threads);
    }

    const GpuStarter starter;
    std::optional<Started> started;
    std::future<Started> starting;
    std::weak_ptr<const Stream> slowStream;
};

Decoder::Decoder() : Decoder(Gpu::start) {}

Decoder::Decoder(GpuStarter startGpu) : m_state(new State{std::move(startGpu)}) {}

Decoder::~Decoder() = default;

DecodeResult Decoder::decode(const std::shared_ptr<const Plan>& plan, const std::shared_ptr<const Stream>& stream,
                             const DecodeOptions& options)
try {
    DecodeJob job(plan, stream, options);
    if (options.backend == Backend::Auto) {
        m_state->decodeUntilGpuPays(job);
        if (!job.done() && !job.stopped())
            m_state->decodeOnGpu(job);
        job.result.gpuWarning = gpuWarning();
    } else if (options.backend == Backend::Cuda) {
        m_state->decodeOnGpu(job);
    } else {
        decodeOnCpu(job, options.backend);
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

Message Decoder::gpuWarning() const
{
    return m_state->gpuHasAnswered() ? m_state->started->info.warning : Message();
}

Decoder::GpuAttempt Decoder::tryGpu(const DecodeOptions& options, const std::function<void(Gpu&)>& work)
{
    return m_state->tryGpu(options, work);
}

GpuRates Decoder::measureGpu()
{
    GpuRates rates;
    tryGpu({.backend = Backend::Cuda}, [&](Gpu& gpu) { rates = gpu.measure(); });
    return rates;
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

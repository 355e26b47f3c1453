#include "decoder/bench/Benchmark.h"

#include "decoder/platform/System.h"
#include "decoder/platform/ThreadPool.h"

#include <algorithm>
#include <chrono>

namespace unspool {
namespace {

using StreamPointer = std::shared_ptr<const Stream>;
using Stage = BenchProgress::Stage;

constexpr double kRepeatSeconds = 1;
constexpr double kSweepSeconds = 0.25; ///< For the repeats of one point.
constexpr u64 kSmallestSweep = 64 * kKiB;

struct Cancelled {};

template <class Work>
double secondsOf(const Work& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// A run's timing after `seconds` of start-up that the decoder did not see.
Timing afterStartup(double seconds, Timing timing)
{
    for (Span& span : timing.spans) {
        span.begin += seconds;
        span.end += seconds;
    }
    timing.spans.push_back({Phase::Startup, 0, seconds});
    return summarizeTiming(timing.spans, timing.seconds + seconds);
}

bool isSlow(Backend backend)
{
    return backend == Backend::Dictionary || backend == Backend::Single;
}

std::string fileName(const std::string& path)
{
    return path.substr(path.rfind('/') + 1);
}

class Benchmark {
public:
    Benchmark(const std::shared_ptr<const Layout>& layout, const StreamPointer& stream, const BenchOptions& options)
        : m_options(options), m_plan(compilePlan(layout)), m_stream(stream),
          m_head(options.slowLimit > 0 && options.slowLimit < stream->size() ? stream->head(options.slowLimit) : stream)
    {
        m_result.schema =
            layout->schema->files.empty() ? layout->schema->name : fileName(layout->schema->files.front());
        m_result.stream = fileName(stream->path());
        m_result.bytes = stream->size();
        m_result.hardware.processor = processorName();
        m_result.hardware.cores = usableCores();
    }

    BenchResult run()
    {
        const std::vector<SweepPoint> sizes = m_options.sweepSizes ? sizePoints() : std::vector<SweepPoint>();
        const std::vector<SweepPoint> threads = m_options.sweepThreads ? threadPoints() : std::vector<SweepPoint>();
        m_progress.steps = m_options.backends.size() + sizes.size() + threads.size();

        for (const Backend backend : m_options.backends) {
            announce(Stage::Backends, backend);
            if (m_result.backends.empty())
                fillPageCache();
            m_result.backends.push_back(backend == Backend::Cuda ? measureCuda() : measure(backend));
        }
        sweep(Stage::SizeSweep, sizes, m_result.sizeSweep);
        sweep(Stage::ThreadSweep, threads, m_result.threadSweep);
        return m_result;
    }

private:
    void announce(Stage stage, Backend backend)
    {
        m_progress.stage = stage;
        m_progress.backend = backend;
        if (m_options.onProgress)
            m_options.onProgress(m_progress, m_result);
        ++m_progress.step;
    }

    /// Otherwise the first backend alone would pay for the disk.
    void fillPageCache() const
    {
        constexpr u64 kChunkBytes = 16 * kMiB;
        if (m_stream->size() > freeMemory())
            return;
        for (u64 offset = 0; offset < m_stream->size(); offset += kChunkBytes) {
            if (m_options.decode.stop.stop_requested())
                throw Cancelled();
            m_stream->prefetch(offset, kChunkBytes);
            m_stream->release(offset, kChunkBytes);
        }
    }

    DecodeOptions optionsFor(Backend backend, Tier tier) const
    {
        DecodeOptions options = m_options.decode;
        options.backend = backend;
        options.tier = tier;
        options.digest = false;
        return options;
    }

    DecodeResult decode(const std::shared_ptr<const Plan>& plan, const StreamPointer& stream,
                        const DecodeOptions& options)
    {
        DecodeResult result = m_decoder.decode(plan, stream, options);
        if (result.cancelled || options.stop.stop_requested())
            throw Cancelled();
        return result;
    }

    /// Nothing of the stream is mapped or on the device when the clock starts.
    Timing fromPageCache(const StreamPointer& stream, const DecodeOptions& options)
    {
        m_decoder.forgetDeviceBytes();
        stream->release(0, stream->size());
        return decode(m_plan, stream, options).timing;
    }

    template <class Run>
    Measurement repeat(double budget, const Run& run) const
    {
        std::vector<Timing> timings;
        for (double spent = 0; timings.empty() || (timings.size() < m_options.runs && spent < budget);) {
            timings.push_back(run());
            spent += timings.back().seconds;
        }
        std::sort(timings.begin(), timings.end(),
                  [](const Timing& a, const Timing& b) { return a.seconds < b.seconds; });
        Measurement measurement;
        for (const Timing& timing : timings)
            measurement.samples.push_back(timing.seconds);
        measurement.median = timings[timings.size() / 2];
        return measurement;
    }

    DecodeResult decodeWithDigest(DecodeOptions options, const StreamPointer& stream)
    {
        options.digest = true;
        return decode(m_plan, stream, options);
    }

    static Outcome outcomeOf(const DecodeResult& result)
    {
        const StreamIndex& index = *result.index;
        return {result.digest, index.packets, index.marked, index.gaps, index.gapBytes};
    }

    /// Has the code generated, by a decode of one packet.
    DecodeResult compile(Backend backend)
    {
        DecodeOptions options = optionsFor(backend, Tier::Generated);
        options.range = PacketRange{.end = ByteOffset{lesser<u64>(m_stream->size(), 1)}};
        return decode(m_plan, m_stream, options);
    }

    BackendResult measure(Backend backend)
    {
        const Tier asked = backend == Backend::Dictionary ? Tier::Tables : m_options.decode.tier;
        std::optional<BackendResult> tables;
        if (asked != Tier::Generated)
            tables = measure(backend, Tier::Tables);
        if (asked == Tier::Tables)
            return *tables;

        DecodeResult compiled;
        try {
            compiled = compile(backend);
        } catch (const Error& error) {
            if (!tables)
                throw;
            m_stream->verify();
            compiled.tierFailure = error.message();
        }
        BackendResult result = compiled.tier == Tier::Generated ? measure(backend, Tier::Generated)
                               : tables                         ? *tables
                                                                : measure(backend, Tier::Tables);
        if (tables && result.tier == Tier::Generated) {
            // A user's first decode starts on the tables too.
            result.first = tables->first;
            if (tables->decisiveRuns().seconds() < result.decisiveRuns().seconds())
                std::swap(result, *tables);
            result.otherTier = tables->decisiveRuns();
            result.otherOutcome = tables->outcome;
        }
        result.compileSeconds = compiled.compileSeconds;
        result.tierFailure = compiled.tierFailure;
        return result;
    }

    BackendResult measure(Backend backend, Tier tier)
    {
        const StreamPointer& stream = isSlow(backend) ? m_head : m_stream;
        const DecodeOptions options = optionsFor(backend, tier);
        BackendResult result;
        result.tier = tier;
        result.backend = backend;
        result.bytes = stream->size();
        result.first = fromPageCache(stream, options);
        // One thread gains nothing from being warm that would show in so long a run.
        result.repeat = isSlow(backend) && result.first.seconds > kRepeatSeconds
                            ? Measurement{{result.first.seconds}, result.first}
                            : repeat(kRepeatSeconds, [&] { return fromPageCache(stream, options); });
        if (backend == Backend::Cuda && m_decoder.isOnDevice(*stream))
            measureResident(result);

        const DecodeResult checked = decodeWithDigest(options, stream);
        result.outcome = outcomeOf(checked);
        result.threads = checked.threads;
        m_preambleBytes = checked.index->preambleBytes;
        result.bytesFramedOnHost = checked.bytesFramedOnHost;
        if (stream == m_stream && m_result.columnBytes == 0)
            m_result.columnBytes = checked.columnBytes;
        if (stream != m_head && std::any_of(m_options.backends.begin(), m_options.backends.end(), isSlow))
            result.headOutcome = outcomeOf(decodeWithDigest(options, m_head));
        return result;
    }

    void measureResident(BackendResult& result)
    {
        DecodeOptions options = optionsFor(Backend::Cuda, result.tier);
        result.resident = repeat(kRepeatSeconds, [&] { return decode(m_plan, m_stream, options).timing; });
        if (!m_options.edited)
            return;
        // No code is ready just after an edit.
        options.tier = Tier::Tables;
        result.edited = repeat(kRepeatSeconds, [&] {
            Timing timing;
            const double seconds =
                secondsOf([&] { timing = decode(compilePlan(m_options.edited), m_stream, options).timing; });
            // Going back makes the next run an edit again.
            decode(m_plan, m_stream, options);
            return afterStartup(std::max(0.0, seconds - timing.seconds), timing);
        });
    }

    BackendResult measureCuda()
    {
        Hardware& hardware = m_result.hardware;
        const GpuInfo& gpu = m_decoder.gpu();
        BackendResult missing;
        missing.backend = Backend::Cuda;
        missing.unavailable = gpu.reason;
        if (!gpu.usable)
            return missing;

        hardware.gpu = gpu.name;
        hardware.gpuMemory = gpu.memory;
        try {
            BackendResult result = measure(Backend::Cuda);
            result.first = afterStartup(gpu.startSeconds, result.first);
            hardware.gpuStartupSeconds = result.first.phases[valueOf(Phase::Startup)];
            m_decoder.forgetDeviceBytes();
            hardware.rates = m_decoder.measureGpu();
            return result;
        } catch (const Error& error) {
            // A full or failing GPU does not spoil what the CPU measured; a failing stream does.
            m_stream->verify();
            missing.unavailable = error.message();
            return missing;
        }
    }

    std::vector<SweepPoint> sizePoints() const
    {
        std::vector<Backend> backends = m_options.backends;
        backends.push_back(Backend::Auto);
        std::vector<SweepPoint> points;
        const auto add = [&](u64 bytes) {
            for (const Backend backend : backends) {
                if (!isSlow(backend) || bytes <= m_head->size())
                    points.push_back({backend, bytes, m_options.decode.threads});
            }
        };
        for (u64 bytes = kSmallestSweep; bytes + bytes / 2 < m_stream->size(); bytes *= 4)
            add(bytes);
        add(m_stream->size());
        return points;
    }

    std::vector<SweepPoint> threadPoints() const
    {
        const u32 most = threadsToUse(m_options.decode.threads);
        std::vector<SweepPoint> points;
        for (u32 threads = 1; threads < most; threads *= 2)
            points.push_back({Backend::Threads, m_head->size(), threads});
        points.push_back({Backend::Threads, m_head->size(), most});
        return points;
    }

    void sweep(Stage stage, const std::vector<SweepPoint>& points, std::vector<SweepPoint>& measured)
    {
        for (SweepPoint point : points) {
            announce(stage, point.backend);
            const BackendResult* known = m_result.find(point.backend);
            if (point.backend == Backend::Cuda && known == nullptr)
                continue;
            if (stage == Stage::SizeSweep && known != nullptr && known->bytes == point.bytes) {
                point.seconds = known->repeat.seconds();
            } else {
                // A head that ends inside the preamble would be refused.
                if (point.bytes < m_stream->size() && point.bytes < m_preambleBytes)
                    continue;
                const StreamPointer head = m_stream->head(point.bytes);
                DecodeOptions options =
                    optionsFor(point.backend, known != nullptr ? known->tier : m_options.decode.tier);
                options.threads = point.threads;
                point.seconds = repeat(kSweepSeconds, [&] { return fromPageCache(head, options); }).seconds();
            }
            measured.push_back(point);
        }
    }

    const BenchOptions& m_options;
    Decoder m_decoder;
    std::shared_ptr<const Plan> m_plan;
    StreamPointer m_stream;
    StreamPointer m_head; ///< What the slow backends decode.
    u64 m_preambleBytes = 0;
    BenchProgress m_progress;
    BenchResult m_result;
};

} // namespace

std::optional<BenchResult> runBenchmark(const std::shared_ptr<const Layout>& layout, const StreamPointer& stream,
                                        const BenchOptions& options)
{
    try {
        return Benchmark(layout, stream, options).run();
    } catch (const Cancelled&) {
        return std::nullopt;
    }
}

} // namespace unspool

#pragma once

#include "decoder/engine/Decoder.h"

#include <optional>
#include <string>
#include <vector>

namespace unspool {

/// Several runs of the same work.
struct Measurement {
    std::vector<double> samples; ///< Seconds, in rising order.
    Timing median;               ///< The middle run, or the slower of two, so that its phases are a real run's.

    bool empty() const { return samples.empty(); }
    double seconds() const { return median.seconds; }
};

/// What backends must agree on.
struct Outcome {
    u64 digest = 0;
    u64 packets = 0;
    u64 marked = 0;
    u64 gaps = 0;
    u64 gapBytes = 0;

    bool operator==(const Outcome&) const = default;
};

struct BackendResult {
    Backend backend = Backend::Single;
    Message unavailable; ///< Why it did not run. All else is then unset.

    u64 bytes = 0; ///< What it decoded: the stream, or the stream's head for a slow backend under a limit.
    u32 threads = 1;
    Outcome outcome;
    /// Where the slow backends decoded only a head: what this backend made of that head.
    std::optional<Outcome> headOutcome;
    u64 bytesFramedOnHost = 0;

    Timing first;         ///< With start-up and first allocations.
    Measurement repeat;   ///< From the page cache to columns. Only `first`, where one thread took over a second.
    Measurement resident; ///< For `cuda`, where the stream fits: with the bytes already on the device.
    Measurement edited;   ///< The same under an edited schema, compiling it included.

    Tier tier = Tier::Tables;  ///< Of `repeat` and `resident`: the faster one, unless one was asked for.
    double compileSeconds = 0; ///< To compile the code or fetch it from the cache. No run's time includes it.
    Message tierFailure;       ///< Why there was no generated code.
    /// Where both tiers ran: the slower one's `resident` if there is that, else its `repeat`; and its result.
    Measurement otherTier;
    std::optional<Outcome> otherOutcome;

    /// The runs by which the tiers are compared.
    const Measurement& decisiveRuns() const { return resident.empty() ? repeat : resident; }
    /// Those runs for either tier. Empty if it did not run.
    const Measurement& runsOf(Tier which) const { return which == tier ? decisiveRuns() : otherTier; }
    bool ran() const { return unavailable.empty(); }
    /// Bytes a second in a repeat run.
    double rate() const { return repeat.seconds() > 0 ? static_cast<double>(bytes) / repeat.seconds() : 0; }
};

/// The median of repeat runs on a head of the stream, or with a number of threads.
struct SweepPoint {
    Backend backend = Backend::Single;
    u64 bytes = 0;
    u32 threads = 0; ///< As asked for; 0 for every core.
    double seconds = 0;

    double rate() const { return seconds > 0 ? static_cast<double>(bytes) / seconds : 0; }
};

struct Hardware {
    std::string processor;
    u32 cores = 0;
    std::string gpu; ///< Empty without a usable one.
    u64 gpuMemory = 0;
    GpuRates rates;
    double gpuStartupSeconds = 0;
};

struct BenchResult {
    std::string schema; ///< File names, without their folders.
    std::string stream;
    u64 bytes = 0;
    u64 columnBytes = 0;
    Hardware hardware;
    std::vector<BackendResult> backends;
    std::vector<SweepPoint> sizeSweep; ///< By rising size. CUDA is already started.
    std::vector<SweepPoint> threadSweep;

    /// Null where the backend was not asked for, or did not run.
    const BackendResult* find(Backend backend) const;

    /// Whether all backends that decoded the same bytes gave the same result. Empty where no two did.
    std::optional<bool> identical() const;

    /// How many times faster than `dictionary` a backend was, by rate. Empty where either did not run.
    std::optional<double> speedUp(Backend backend) const;

    /// The smallest size of the sweep from which `cuda` always beat every CPU backend, if there is one.
    std::optional<u64> gpuWinsFrom(bool withStartup) const;
};

} // namespace unspool

#pragma once

#include "decoder/bench/BenchResult.h"

namespace unspool {

struct BenchProgress {
    enum class Stage : u8 { Backends, SizeSweep, ThreadSweep };
    Stage stage = Stage::Backends;
    Backend backend = Backend::Single;
    u32 step = 0; ///< Counts from 0 to below `steps`.
    u32 steps = 1;
};

struct BenchOptions {
    std::vector<Backend> backends = {Backend::Dictionary, Backend::Single, Backend::Threads, Backend::Cuda};
    /// Its threads, memory budgets and stop token apply to every run. Under the tier `auto` both tiers are timed.
    DecodeOptions decode;
    /// Repeat runs. There are fewer, but at least one, once they have taken a second together.
    u32 runs = 5;
    /// `dictionary` and `single` decode no more bytes than this; 0 for all.
    u64 slowLimit = 0;
    bool sweepSizes = false;
    bool sweepThreads = false;
    /// Another schema for the same stream, to time BackendResult::edited.
    std::shared_ptr<const Layout> edited;
    /// Called on the benchmark's thread before each step, with all that is measured so far.
    std::function<void(const BenchProgress&, const BenchResult&)> onProgress;
};

/// Times the backends on one stream and compares their results. Empty after a cancel. Throws Error.
std::optional<BenchResult> runBenchmark(const std::shared_ptr<const Layout>& layout,
                                        const std::shared_ptr<const Stream>& stream, const BenchOptions& options = {});

} // namespace unspool

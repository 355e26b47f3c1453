#pragma once

#include "decoder/bench/BenchResult.h"

namespace unspool {

/// Round numbers that were measured nowhere, for tests of what is made of a result.
inline BenchResult sampleResult()
{
    const auto timing = [](double seconds) {
        return summarizeTiming({{Phase::Read, 0, seconds / 2}, {Phase::Extract, seconds / 4, seconds}}, seconds);
    };
    const auto backend = [&](Backend name, u64 bytes, double seconds) {
        return BackendResult{.backend = name,
                             .bytes = bytes,
                             .outcome = {.digest = 0xFEDCBA9876543210 + bytes, .packets = bytes / 100},
                             .first = timing(2 * seconds),
                             .repeat = {{seconds / 2, seconds, 2 * seconds}, timing(seconds)}};
    };
    BenchResult result{.schema = "test.xml", .stream = "test.bin", .bytes = 8'000'000, .columnBytes = 8'000'000};
    result.hardware = {"Test CPU", 4, "Test GPU", 16 * kGiB, {10e6, 1e9}, 0.5};
    result.backends = {backend(Backend::Dictionary, 1'000'000, 4), backend(Backend::Threads, 8'000'000, 2),
                       backend(Backend::Cuda, 8'000'000, 1)};
    result.backends[1].headOutcome = result.backends[2].headOutcome = result.backends[0].outcome;
    result.backends[1].threads = 4;
    result.backends[2].resident = {{0.125}, timing(0.125)};
    result.sizeSweep = {{Backend::Threads, 1000, 0, 0.25},      {Backend::Cuda, 1000, 0, 0.125},
                        {Backend::Threads, 10'000, 0, 0.25},    {Backend::Cuda, 10'000, 0, 0.5},
                        {Backend::Threads, 1'000'000, 0, 0.75}, {Backend::Cuda, 1'000'000, 0, 0.5},
                        {Backend::Threads, 8'000'000, 0, 2},    {Backend::Cuda, 8'000'000, 0, 1}};
    result.threadSweep = {{Backend::Threads, 1'000'000, 1, 1}, {Backend::Threads, 1'000'000, 4, 0.25}};
    return result;
}

} // namespace unspool

#include "decoder/bench/BenchResult.h"

#include <algorithm>
#include <map>

namespace unspool {

const BackendResult* BenchResult::find(Backend backend) const
{
    const auto found = std::find_if(backends.begin(), backends.end(),
                                    [&](const BackendResult& each) { return each.backend == backend && each.ran(); });
    return found == backends.end() ? nullptr : &*found;
}

std::optional<bool> BenchResult::identical() const
{
    std::optional<bool> verdict;
    const auto compare = [&](std::optional<Outcome>& reference, const Outcome& outcome) {
        if (reference)
            verdict = verdict.value_or(true) && *reference == outcome;
        else
            reference = outcome;
    };
    std::optional<Outcome> whole;
    std::optional<Outcome> head;
    for (const BackendResult& each : backends) {
        if (each.ran())
            compare(each.bytes == bytes ? whole : head, each.outcome);
        if (each.otherOutcome && *each.otherOutcome != each.outcome)
            verdict = false;
        if (each.headOutcome)
            compare(head, *each.headOutcome);
    }
    return verdict;
}

std::optional<double> BenchResult::speedUp(Backend backend) const
{
    const BackendResult* baseline = find(Backend::Dictionary);
    const BackendResult* other = find(backend);
    if (baseline == nullptr || other == nullptr || baseline->rate() <= 0)
        return std::nullopt;
    return other->rate() / baseline->rate();
}

std::optional<u64> BenchResult::gpuWinsFrom(bool withStartup) const
{
    std::map<u64, double> bestOnCpu;
    for (const SweepPoint& point : sizeSweep) {
        if (point.backend != Backend::Cuda && point.backend != Backend::Auto) {
            double& best = bestOnCpu.try_emplace(point.bytes, point.seconds).first->second;
            best = std::min(best, point.seconds);
        }
    }
    std::optional<u64> from;
    for (const SweepPoint& point : sizeSweep) {
        const auto rival = bestOnCpu.find(point.bytes);
        if (point.backend != Backend::Cuda || rival == bestOnCpu.end())
            continue;
        if (point.seconds + (withStartup ? hardware.gpuStartupSeconds : 0) >= rival->second)
            from.reset();
        else if (!from)
            from = point.bytes;
    }
    return from;
}

} // namespace unspool

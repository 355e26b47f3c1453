#include "decoder/job/Timing.h"

#include <algorithm>
#include <bit>

namespace unspool {
namespace {

/// A timeline with more spans than this is kept at a resolution of as many slices.
constexpr std::size_t kSlices = 200;

/// A stretch of time in which the same phases are at work.
struct Stretch {
    double begin;
    double end;
    u32 phases;
};

std::vector<Stretch> stretchesOf(const std::vector<Span>& spans, double seconds)
{
    struct Edge {
        double time;
        u32 phase;
        int change;
    };
    std::vector<Edge> edges;
    for (const Span& span : spans) {
        edges.push_back({std::clamp(span.begin, 0.0, seconds), valueOf(span.phase), 1});
        edges.push_back({std::clamp(span.end, 0.0, seconds), valueOf(span.phase), -1});
    }
    std::sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) { return a.time < b.time; });

    std::vector<Stretch> stretches;
    std::array<int, kPhaseCount> open{};
    u32 phases = 0;
    double last = 0;
    for (const Edge& edge : edges) {
        if (edge.time > last)
            stretches.push_back({last, edge.time, phases});
        last = edge.time;
        open[edge.phase] += edge.change;
        phases = (phases & ~(1U << edge.phase)) | (open[edge.phase] > 0 ? 1U << edge.phase : 0);
    }
    return stretches;
}

/// Within each slice, joins the stretches that have the same phases. Durations and overlaps stay true.
std::vector<Stretch> coarsened(const std::vector<Stretch>& stretches, double seconds)
{
    std::vector<Stretch> result;
    for (auto first = stretches.begin(); first != stretches.end();) {
        std::array<double, 1U << kPhaseCount> durations{};
        double time = first->begin;
        do {
            durations[first->phases] += first->end - first->begin;
        } while (++first != stretches.end() && first->end <= time + seconds / kSlices);
        for (u32 phases = 0; phases < durations.size(); ++phases) {
            if (durations[phases] > 0)
                result.push_back({time, std::min(time + durations[phases], seconds), phases});
            time += durations[phases];
        }
    }
    return result;
}

} // namespace

Timing summarizeTiming(const std::vector<Span>& spans, double seconds)
{
    Timing timing;
    timing.seconds = seconds;
    std::vector<Stretch> stretches = stretchesOf(spans, seconds);
    if (stretches.size() > kSlices)
        stretches = coarsened(stretches, seconds);
    for (u32 phase = 0; phase < kPhaseCount; ++phase) {
        bool continues = false;
        for (const Stretch& stretch : stretches) {
            const bool works = (stretch.phases >> phase & 1) != 0;
            if (works) {
                timing.phases[phase] += (stretch.end - stretch.begin) / std::popcount(stretch.phases);
                if (!continues)
                    timing.spans.push_back({static_cast<Phase>(phase), stretch.begin, stretch.end});
                timing.spans.back().end = stretch.end;
            }
            continues = works;
        }
    }
    return timing;
}

} // namespace unspool

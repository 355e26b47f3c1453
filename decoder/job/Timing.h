#pragma once

#include "decoder/base/Units.h"

#include <array>
#include <vector>

namespace unspool {

enum class Phase : u8 { Startup, Read, CopyToDevice, Frame, Group, Extract, CopyBack };
constexpr u32 kPhaseCount = 7;

/// The key in JSON.
constexpr const char* phaseName(Phase phase)
{
    constexpr const char* names[kPhaseCount] = {"startup", "read",    "copy_to_device", "frame",
                                                "group",   "extract", "copy_back"};
    return names[valueOf(phase)];
}

/// Seconds from the start of a decode.
struct Span {
    Phase phase = Phase::Startup;
    double begin = 0;
    double end = 0;
};

struct Timing {
    double seconds = 0;
    /// When each phase was at work. Spans of one phase never overlap; those of different phases may. On the CPU they
    /// are the busiest worker's, since all workers do the same.
    std::vector<Span> spans;
    /// The wall time shared out: a moment is split evenly among the phases then at work. Never more than `seconds`.
    std::array<double, kPhaseCount> phases{};
};

/// Merges the spans of each phase and shares out the wall time.
Timing summarizeTiming(const std::vector<Span>& spans, double seconds);

} // namespace unspool

#pragma once

#include "decoder/index/StreamIndex.h"

#include <stop_token>

namespace unspool {

/// The time of a packet, and where that lies.
struct TimeMark {
    ByteOffset offset{};
    i64 ticks = 0;
};

/// Samples from all over a stream that has a clock, in stream order. For a background thread. Throws QueryStopped.
std::vector<TimeMark> sampleTimes(const std::shared_ptr<const StreamIndex>& index, const std::stop_token& stop);

} // namespace unspool

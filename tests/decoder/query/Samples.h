#pragma once

#include "decoder/platform/Stream.h"
#include "decoder/schema/Layout.h"

namespace unspool::oracle {

struct Sample {
    std::shared_ptr<const Layout> layout;
    std::shared_ptr<const Stream> stream;
};

/// Of any schema, by the generator. Two in three are damaged, and every other one is noise.
Sample generatedSample(const std::string& xml, u64 seed);
/// Values at the edges of every type, in every sort of place. Some packets are marked, and there are gaps.
Sample edgeSample(u64 packets, u64 seed);
/// Packets of a few bytes, so that there can be many: counters, rare spikes and long stretches without a field.
Sample longSample(u64 packets, u64 seed);
/// Calibrators of every sort, labels for ranges, repeated parameters and inheritance.
Sample xtceSample(u64 packets, u64 seed);

} // namespace unspool::oracle

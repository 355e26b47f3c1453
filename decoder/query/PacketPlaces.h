#pragma once

// What carriers know of packets.

#include "decoder/columns/Batch.h"
#include "decoder/values/Labels.h"

#include <span>

namespace unspool {

class Stream;

/// Whether its packets were taken out of units, so that their offsets are not the file's.
bool isCarried(const Stream& stream);
bool hasUnitTimes(const Stream& stream);
bool hasChannels(const Stream& stream);
Message whyNoChannel();
/// By the channels' numbers. The stream hasChannels().
std::shared_ptr<const Labels> channelNames(const Stream& stream);

/// Of packets in host memory. Their `ticks` are their units' times.
std::vector<PacketFacts> factsOf(const Stream& stream, const PacketColumns& packets);

} // namespace unspool

#pragma once

#include "decoder/guess/Framing.h"
#include "decoder/guess/Sample.h"

#include <optional>
#include <span>

namespace unspool::guess {

/// Learns what the packets at a lead's anchors have in common, and so follows its rule through the whole sample, damage
/// and all. The result's anchors are the packets' starts. Nothing if it leads nowhere.
std::optional<Framing> followLead(const Sample& sample, const Lead& lead);

/// Lets packets start so many bytes later, if they then still hold the rule's field.
void moveStarts(const Sample& sample, Framing& framing, i32 bytes);

/// Drops the marks that lose packets of the sample, such as the top of a time, and takes those packets in.
void loosen(const Sample& sample, Framing& framing);

/// The bits from `from` to `to` that no more than a share of the anchors differ in, but for those of the rule's field.
std::vector<Mark> marksOf(const Sample& sample, std::span<const Extent> packets, const Rule& rule, i32 from, i32 to,
                          double tolerance);

/// A row of anchors from somewhere after `begin` in the whole stream, up to the first one at or past `end`, or to a
/// break. They need only resemble the sample's. Empty if there is none.
std::vector<u64> anchorsFarAway(const Sample& sample, const Framing& framing, u64 begin, u64 end);

} // namespace unspool::guess

#pragma once

// A rule says how far anchors lie apart, but not where between two of them a packet starts.

#include "decoder/guess/Framing.h"
#include "decoder/guess/Sample.h"

#include <optional>

namespace unspool::guess {

/// No length field or sync word lies farther into a packet.
constexpr u32 kFarthestAnchor = 64;

struct Start {
    u32 anchor = 0; ///< Its offset in a packet.
    double chance = 0;
};

/// Most recordings start and end with a whole one, and most packets
/// start with bytes that never change.
Start likeliestStart(const Sample& sample, const Framing& framing);

/// Packets that run from one place of a word to the next. Nothing unless the word also fits the start or the end of
/// the recording, since any data has words that recur.
std::optional<Framing> splitAt(const Sample& sample, const std::string& word);

} // namespace unspool::guess

#pragma once

#include "decoder/guess/Framing.h"
#include "decoder/guess/Sample.h"

#include <optional>

namespace unspool::guess {

/// Frames of one length, which start with a word that does not keep to whole bytes.
struct BitSync {
    std::string word; ///< In hex.
    u64 frameBits = 0;
    u64 frames = 0;
    double savedBits = 0;
};

/// Nothing where the framing that was found in whole bytes is the better account.
std::optional<BitSync> findBitSync(const Sample& sample, const std::optional<Framing>& inBytes);

} // namespace unspool::guess

#pragma once

#include "decoder/index/StreamIndex.h"

namespace unspool {

/// What lies where in a file, in stretches of equal length.
struct StreamMap {
    static constexpr u32 kStretches = 1024;
    /// In a stretch: about as many as the strip has pixels across.
    static constexpr u32 kMostKinds = 32;

    struct Share {
        u32 kind = 0;
        float share = 0;
    };

    struct Stretch {
        std::vector<Share> kinds; ///< In the order of the kinds. In a long stream, from a sample.
        float gapShare = 0;       ///< Above 0 wherever there is a gap, however short.
        bool marked = false;
    };

    u64 bytes = 0;
    std::vector<Stretch> stretches;
};

/// For a background thread: it frames all of a short stream, and reads all the checkpoints of a long one.
StreamMap mapStream(const std::shared_ptr<const StreamIndex>& index);

} // namespace unspool

#pragma once

#include "decoder/guess/Framing.h"
#include "decoder/guess/Sample.h"

namespace unspool {
struct Plan;
}

namespace unspool::guess {

/// What the decoder makes of a sample with a schema.
struct Trial {
    u64 packets = 0;
    u64 soundPackets = 0;    ///< Unmarked ones.
    double share = 0;        ///< Of the bytes that lie in those.
    bool leaps = false;      ///< Nearly all of those lie in a few long ones.
    bool isSeamless = false; ///< Sound packets fill the sample, with no preamble and no cut end.
    u32 first = 0;           ///< Where the first of them starts, after any preamble.
    double savedBits = 0;
    /// How unlikely it is, in bits, that the schema takes other bytes of the sample for a packet of the same length.
    double strictness = 0;
    double work = 0; ///< In decoding a packet: a schema that says more takes more.
};

Trial tryPlan(const Sample& sample, const Plan& plan);

} // namespace unspool::guess

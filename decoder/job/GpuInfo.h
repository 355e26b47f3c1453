#pragma once

#include "decoder/base/Message.h"
#include "decoder/base/Units.h"

#include <string>

namespace unspool {

struct GpuInfo {
    bool usable = false;
    Message reason; ///< Why not.
    std::string name;
    u64 memory = 0;
    int computeCapability = 0; ///< 90 for 9.0.
    /// What starting CUDA took. A process pays for it once, so a later Decoder reports the first one's.
    double startSeconds = 0;
};

/// Bytes a second.
struct GpuRates {
    double link = 0; ///< A pinned copy to the device.
    double copy = 0; ///< A copy on the device, read plus written.
};

} // namespace unspool

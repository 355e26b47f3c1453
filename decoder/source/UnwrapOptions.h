#pragma once

#include "decoder/base/Units.h"

#include <functional>
#include <stop_token>

namespace unspool {

struct UnwrapOptions {
    u32 threads = 0; ///< 0 for every core.
    /// As DecodeOptions::memory. Unwrapped bytes take up to half of it, and the rest of them go to a scratch file.
    u64 memory = 0;
    /// The file is still being written: a record that is cut at its end is awaited and not lost.
    bool growing = false;
    std::stop_token stop;
    /// Called on the caller's thread with the share, 0 to 1, of the carrier that is at work.
    std::function<void(double)> onProgress;
    u64 chunkBytes = 0; ///< What a carrier is given at once. Tests set it to reach every seam.
};

} // namespace unspool

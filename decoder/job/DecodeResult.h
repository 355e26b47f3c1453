#pragma once

#include "decoder/base/Message.h"
#include "decoder/job/DecodeOptions.h"
#include "decoder/job/Timing.h"

namespace unspool {

/// How often an element occurred, and for arrays of numbers, bytes and strings how many items they held in all.
struct Occurrences {
    u64 count = 0;
    u64 items = 0;
};

struct DecodeResult {
    std::shared_ptr<const StreamIndex> index; ///< Incomplete after a cancel.
    Backend backend = Backend::Single;        ///< The one that finished the stream; never Auto.
    u32 threads = 1;
    Tier tier = Tier::Tables; ///< The one that this backend settled on; never Auto.
    /// What compiling its generated code took, or loading it from the cache. That may have been for an earlier decode.
    double compileSeconds = 0;
    Message tierFailure; ///< Why there was no generated code, where some was wanted.
    Message fallback;    ///< Why the CPU took over from the GPU, if that failed.
    Message gpuWarning;  ///< Decoder::gpuWarning(), under `auto`.
    bool cancelled = false;
    Timing timing;

    // These cover what this call decoded, which is less than the stream with DecodeOptions::earlier.
    u64 digest = 0; ///< With DecodeOptions::digest.
    u64 columnBytes = 0;
    /// Bytes whose packet boundaries the GPU could not guess, so that one host thread found them in sequence.
    u64 bytesFramedOnHost = 0;
    std::vector<Occurrences> runs; ///< By run; see Plan::places.
};

} // namespace unspool

#pragma once

#include "decoder/engine/Decoder.h"
#include "decoder/search/Match.h"

namespace unspool {

class PatternSet;

struct SearchProgress {
    u64 bytesDone = 0;
    u64 matches = 0;
};

struct SearchRequest {
    static constexpr u64 kLongestStride = kGiB;

    std::shared_ptr<const PatternSet> patterns;
    u64 stride = 1;      ///< Matches start at the multiples of this many bytes.
    bool anyBit = false; ///< Or at every bit.
    u64 end = ~u64{0};   ///< No match starts at this byte or later.

    /// Receives the matches in order, a bounded number at a time, on any thread but never on two at once. It may throw
    /// to end the search. Without it they are only counted.
    std::function<void(std::span<const Match>)> onMatches;
    /// Which of them it receives, numbered from 0. The others are only counted.
    u64 firstListed = 0;
    u64 mostListed = ~u64{0};
    /// Called about 20 times a second, in turn with `onMatches`.
    std::function<void(const SearchProgress&)> onProgress;
};

struct SearchResult {
    u64 matches = 0; ///< Exact for the bytes that are done.
    u64 bytesDone = 0;
    bool cancelled = false;
    Backend backend = Backend::Single; ///< The one that finished; never Auto.
    Message fallback;                  ///< Why the CPU took over from the GPU, if that failed.
    Message gpuWarning;                ///< Decoder::gpuWarning(), under `auto`.
    double seconds = 0;
};

/// Finds patterns in a stream's bytes. Of `options` it heeds the backend, the threads, the memory limits, the stop and
/// the tuning. It shares the bytes that `decoder` keeps on the GPU. Throws Error.
SearchResult search(Decoder& decoder, const std::shared_ptr<const Stream>& stream, const SearchRequest& request,
                    const DecodeOptions& options = {});

} // namespace unspool

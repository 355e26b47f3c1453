#pragma once

#include "decoder/search/PatternSet.h"
#include "decoder/search/Search.h"

#include <chrono>

namespace unspool {

/// One search. Backends move it forward chunk by chunk, so that one can go on where another failed. They count a chunk,
/// list those of its matches that are wanted, and commit it. What never changes serves any thread; the rest, one at a
/// time.
class SearchJob {
public:
    /// Some of a chunk's matches, numbered from its first.
    struct Range {
        u64 first = 0;
        u64 end = 0;

        bool empty() const { return first >= end; }
    };

    SearchJob(std::shared_ptr<const Stream> stream, const SearchRequest& request, const DecodeOptions& options);

    const std::shared_ptr<const Stream>& stream() const { return m_stream; }
    const PatternSet& patterns() const { return *m_request.patterns; }
    const DecodeOptions& options() const { return m_options; }
    u64 memory() const { return m_memory; }
    u32 threads() const { return m_threads; }
    /// Mapped pages count as this process's memory.
    bool mayStayMapped() const { return m_stream->size() <= m_memory / 4; }
    bool stopped() const { return m_options.stop.stop_requested(); }
    double now() const;

    /// Bits from one place where a match may start to the next.
    u64 step() const { return m_step; }
    /// The number of the first place in this byte or after it.
    u64 placeAt(u64 offset) const { return divideUp(8 * offset, m_step); }
    /// No match starts at this byte or later.
    u64 end() const { return m_end; }
    /// How many matches a buffer of at most `bytes` should hold.
    u64 listCapacity(u64 bytes) const;

    /// Where the next chunk starts.
    u64 cursor() const { return m_cursor; }
    bool done() const { return m_cursor >= m_end; }
    u64 matches() const { return m_matches; }

    bool listsMore() const { return m_nextListed < m_listedEnd; }
    /// Which of the next chunk's `count` matches are still to be listed.
    Range wanted(u64 count) const;
    /// Passes on the wanted ones among some of the next chunk's matches, from its number `first` on. None is passed on
    /// twice. Throws Error if the stream was cut meanwhile.
    void list(u64 first, std::span<const Match> matches);
    /// Counts the chunk that ends before byte `end`.
    void commit(u64 end, u64 count);

private:
    const std::shared_ptr<const Stream> m_stream;
    const SearchRequest& m_request;
    const DecodeOptions& m_options;
    const std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    const u64 m_memory;
    const u32 m_threads;
    const u64 m_step;
    const u64 m_end;
    const u64 m_listedEnd;

    u64 m_nextListed;
    u64 m_cursor = 0;
    u64 m_matches = 0;
    u64 m_released = 0; ///< The stream's pages before here have left this process's memory.
    double m_nextProgress = 0;
};

} // namespace unspool

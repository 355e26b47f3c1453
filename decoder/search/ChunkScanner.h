#pragma once

#include "decoder/search/SearchJob.h"

namespace unspool {

/// Finds the matches that start in a range of bytes, on one thread.
class ChunkScanner {
public:
    /// Matches replace what `kept` holds, up to `capacity`. When one more is found `onFull` is called, and if it
    /// returns true, `kept` is emptied and filled again. Otherwise the rest are only counted.
    ChunkScanner(const SearchJob& job, std::vector<Match>& kept, u64 capacity, std::function<bool()> onFull = {});

    /// Returns how many there are. It ends early when the job is stopped.
    u64 scan(u64 begin, u64 end);

private:
    void scanEachPlace(u64 begin, u64 end);
    void scanSifted(u64 begin, u64 end);
    void tryPlace(u64 bit);

    const SearchJob& m_job;
    const MatchTables m_tables;
    const u8* const m_data;
    const u64 m_size;
    std::vector<Match>& m_kept;
    const u64 m_capacity;
    const std::function<bool()> m_onFull;
    bool m_keeps;
    KnownFill m_fill;
    u64 m_count = 0;
};

} // namespace unspool

// How the CPU spreads a search. Any worker scans the next chunk into a slot: it counts all matches, and keeps as many
// as the slot holds. Chunks are committed in order, and one whose matches are wanted and did not fit is scanned again
// then, a slotful at a time. So memory is bounded however dense the matches are.

#include "decoder/search/CpuSearch.h"

#include "decoder/platform/OrderedPipeline.h"
#include "decoder/search/ChunkScanner.h"

#include <algorithm>
#include <atomic>

namespace unspool {
namespace {

constexpr u64 kSlotsPerThread = 4;

/// On a cache line of its own, since a worker writes to it for each match.
struct alignas(64) ScannedChunk {
    std::vector<Match> matches;
    u64 count = 0;
};

} // namespace

void searchOnCpu(SearchJob& job, u32 threads)
{
    // Mapped chunks and kept matches may each take a quarter of the memory.
    const u64 share = job.memory() / 4 / (kSlotsPerThread * threads);
    u64 chunkBytes = job.options().tuning.chunkBytes;
    if (chunkBytes == 0)
        chunkBytes = std::clamp(lesser(share, job.end() / threads), 64 * kKiB, 2 * kMiB) / 4096 * 4096;
    const u64 capacity = job.listCapacity(lesser(share, kMiB));
    const u64 chunks = divideUp(job.end() - job.cursor(), chunkBytes);
    const auto beginOf = [&, first = job.cursor()](u64 chunk) { return lesser(first + chunk * chunkBytes, job.end()); };
    std::vector<ScannedChunk> slots(lesser(kSlotsPerThread * threads, chunks));
    std::atomic<bool> keepsMatches = job.listsMore();

    const auto scan = [&](u64 chunk, u32 /*worker*/) {
        ScannedChunk& slot = slots[chunk % slots.size()];
        if (chunkBytes >= 64 * kKiB && job.step() <= 8 * 4096)
            job.stream()->prefetch(beginOf(chunk), beginOf(chunk + 1) - beginOf(chunk));
        slot.count =
            ChunkScanner(job, slot.matches, keepsMatches ? capacity : 0).scan(beginOf(chunk), beginOf(chunk + 1));
    };
    const auto commit = [&](u64 chunk) {
        // After a stop, a chunk may have been scanned only in part.
        if (job.stopped())
            return false;
        ScannedChunk& slot = slots[chunk % slots.size()];
        u64 listed = 0;
        const auto passOn = [&] {
            job.list(listed, slot.matches);
            listed += slot.matches.size();
            return job.listsMore();
        };
        if (const SearchJob::Range wanted = job.wanted(slot.count); !wanted.empty()) {
            if (wanted.end > slot.matches.size())
                ChunkScanner(job, slot.matches, capacity, passOn).scan(beginOf(chunk), beginOf(chunk + 1));
            passOn();
        }
        if (job.stopped())
            return false;
        job.commit(beginOf(chunk + 1), slot.count);
        keepsMatches = job.listsMore();
        return true;
    };
    runInOrder(chunks, threads, slots.size(), scan, commit);
}

} // namespace unspool

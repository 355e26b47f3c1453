#pragma once

// What the kernels of Searching.cu are given, and the functions that queue them.

#include "decoder/search/MatchRule.h"

#include <cuda_runtime_api.h>

namespace unspool {

/// What one warp counts or lists at a time.
constexpr u32 kPlacesPerTile = 8192;

struct SearchPartition {
    MatchTables tables;
    /// The look-up table, folded until it fits in shared memory.
    const u32* sharedLookUp = nullptr;
    u32 sharedWords = 0;
    u32 sharedShift = 0;
    u32 blocks = 0; ///< As many as run at once.

    const u8* data = nullptr; ///< Where the stream's first byte is, or would be.
    u64 size = 0;
    u64 step = 0; ///< Place `i` is at bit `i * step`.
    u64 firstPlace = 0;
    u64 endPlace = 0;
};

struct TileToList {
    i64 firstSlot = 0; ///< Where its first match goes, which may be before the list.
    u32 tile = 0;
};

/// Lets the kernel have that much shared memory.
void allowSharedLookUp(u32 words);
/// Writes the matches of each tile, and adds them all to `total`.
void countMatches(const SearchPartition& partition, u64* tileCounts, u64* total, cudaStream_t queue);
/// Writes those matches of some tiles that fall within the list's `slots`.
void listMatches(const SearchPartition& partition, const TileToList* tiles, u32 tileCount, Match* list, u32 slots,
                 cudaStream_t queue);

} // namespace unspool

#pragma once

// What the kernels are given, and the functions that queue them. The kernels themselves are in the .cu files.

#include "decoder/core/Columns.h"
#include "decoder/core/Framer.h"
#include "decoder/index/StreamIndex.h"

#include <cuda_runtime_api.h>

namespace unspool {

constexpr u32 kWalkThreads = 128;

/// Where walking threads keep their registers: in shared memory, or if they are many in `memory`.
struct RegisterFiles {
    static constexpr u32 kMostInShared = 24;

    u32 count = 0;
    i64* memory = nullptr;
    u32 blocks = kNone; ///< That `memory` has room for.
};

// Framing.cu

struct FramingJob {
    Tables tables;
    StreamView stream;
    RegisterFiles registers;
    Guess guess;
    Cursor entry; ///< The true one, at the first chunk's start.
    u64 end = 0;
    u32 chunkBytes = 0;
    u32 chunks = 0;
    u32 chunksPerBatch = 0;
    u32 capacity = 0; ///< Of a chunk's list in `starts`.

    FramedChunk* framed = nullptr;
    u32* counts = nullptr;       ///< One more than there are chunks.
    u32* starts = nullptr;       ///< From the start of the chunk's batch.
    u32* firstPackets = nullptr; ///< The sums of `counts` before each chunk.

    UNSPOOL_RULE u64 beginOf(u32 chunk) const { return lesser(entry.offset() + u64{chunk} * chunkBytes, end); }
    UNSPOOL_RULE u64 originOf(u32 chunk) const { return beginOf(chunk - chunk % chunksPerBatch); }
};

/// What the host found in a chunk.
struct ChunkPatch {
    u32 chunk = 0;
    u32 first = 0; ///< In the list of starts that comes with the patches.
    u32 count = 0;
};

struct FramingReport {
    Cursor exit;
    u32 wrongChunks = 0;
};

void frameChunks(const FramingJob& job, cudaStream_t queue);
/// Frames again each chunk that does not hold for the exit of the one before.
void repairChunks(const FramingJob& job, cudaStream_t queue);
void patchChunks(const FramingJob& job, const ChunkPatch* patches, u32 count, const u32* starts, cudaStream_t queue);
u64 numberingScratchBytes(u32 chunks);
/// Fills `firstPackets`; then the zeroed `report`, and `batchPackets` with each batch's first packet and the total.
void numberPackets(const FramingJob& job, void* scratch, FramingReport* report, u32* batchPackets, cudaStream_t queue);
void gatherOffsets(const FramingJob& job, u32* offsets, cudaStream_t queue);

// Rows.cu

/// Packets that one warp ranks.
constexpr u32 kRankTile = 512;

/// A run has two counters: 2 × run for its rows, and the next for its tail's items.
struct Slot {
    u32 counter = 0;
    u32 tagRow = kNone; ///< Where several counters share it: the row of `tags` that says which one a packet uses.
};

struct RowsJob {
    Tables tables;
    RegisterFiles registers;
    const u8* data = nullptr; ///< At the packets' origin.
    u64 available = 0;        ///< From there to the stream's end.
    PacketColumns packets;

    const Slot* slots = nullptr;
    u32 slotCount = 0;
    u32 counters = 0;
    u32 tiles = 0;
    u32* counts = nullptr; ///< At slot × tiles × kRankTile + packet: first a count, then the first row or item.
    u32* tags = nullptr;
    u64* tileSums = nullptr; ///< At counter × tiles + tile. Zeroed.

    // Zeroed, and read by the host:
    u64* totals = nullptr; ///< By counter.
    u32* widths = nullptr; ///< For each run whose rows say: the widest item, and 64 less the narrowest.
    u32* lost = nullptr;   ///< Set if a packet does not frame after all.
};

/// Walks each packet for its length, status and counts, and adds the counts up.
void countRows(const RowsJob& job, cudaStream_t queue);
void rankRows(const RowsJob& job, cudaStream_t queue);
/// Walks each packet again, and writes its rows where they belong.
void placeRows(const RowsJob& job, const RunColumns* runs, cudaStream_t queue);

// Extraction.cu

/// Rows of a piece that one warp extracts.
constexpr u32 kUnitRows = 64;

/// A warp's work in every slice of a batch. The batch's `units` of one piece or tail are dealt evenly to the slices,
/// and this warp takes the one at `index` within its slice.
struct alignas(16) Share {
    u32 run = 0;
    u32 piece = kNone; ///< kNone for the tail.
    u32 units = 0;
    u32 index = 0;
    u32 rowsPerUnit = 0; ///< For a tail: at most 32.
    u32 parts = 0;       ///< For a tail: the units that share those rows.
};

/// There are 2 to the power of `sliceShift` slices.
void extractColumns(const Tables& tables, const u8* data, const RunColumns* runs, const Share* shares, u32 shareCount,
                    u32 sliceShift, cudaStream_t queue);

// Summary.cu

struct SummaryJob {
    PacketColumns packets;
    u64 previousEnd = 0;
    u32 kinds = 0;
    u32 blockPackets = 0;

    // Zeroed, and read by the host. See BatchSummary.
    Checkpoint* checkpoints = nullptr;
    Tally* blockKinds = nullptr;
    u64* packetsEnd = nullptr;
    u32* longGapCount = nullptr;
    Gap* longGaps = nullptr; ///< In no order.
};

void summarizePackets(const SummaryJob& job, cudaStream_t queue);
void addPacketsToDigest(const PacketColumns& packets, u64* digest, cudaStream_t queue);
void addRunToDigest(const Tables& tables, const RunColumns* runs, u32 run, u32 rowsOrItems, u64* digest,
                    cudaStream_t queue);

/// Whether this build has code for the current device.
cudaError_t probeKernels();

} // namespace unspool

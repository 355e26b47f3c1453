#pragma once

// What the kernels are given, and the functions that queue them. The kernels themselves are in the .cu files.

#include "decoder/core/Columns.h"
#include "decoder/core/Framer.h"
#include "decoder/index/StreamIndex.h"

#include <cuda_runtime_api.h>

namespace unspool {

constexpr u32 kWarp = 32;
constexpr u32 kWalkThreads = 256;
// Blocks on each multiprocessor. Framing needs more registers, and gains nothing from more threads.
constexpr u32 kWalkBlocksPerMultiprocessor = 4;
constexpr u32 kFramingBlocksPerMultiprocessor = 3;

/// Generated kernels keep their CRC tables in shared memory, if those have no more words than this.
constexpr u32 kMostSharedCrcWords = 3 * kCrcTableWords;

/// The kernels that can be generated.
enum class WalkKernel : u8 { Frame, FrameUnits, Count, Arrays };

/// Where a kernel that walks packets keeps its tables and its threads' registers.
struct WalkMemory {
    Tables tables;
    u32 sharedTableBytes = 0; ///< This much of them, from the first on, is copied to shared memory.
    u32 registers = 0;
    i64* registerFiles = nullptr;     ///< Null where they fit in shared memory too.
    u32 blocks = 0;                   ///< As many as run at once, and as `registerFiles` has room for.
    bool meetsCoded = true;           ///< See NullSink.
    void* const* generated = nullptr; ///< By WalkKernel; null for the kernels that read the tables.
};

// GpuTier.cpp

/// Queues one of WalkMemory::generated, whose threads walk `items` chunks or packets between them.
void launchGenerated(void* kernel, u32 items, void** arguments, cudaStream_t queue);

// Framing.cu

struct FramingJob {
    WalkMemory memory;
    StreamView stream;
    Guess guess;
    FramingState entry; ///< The true one, at the first chunk's start.
    u64 end = 0;
    u32 chunkBytes = 0;
    u32 chunks = 0;
    u32 chunksPerBatch = 0;
    u32 capacity = 0; ///< Of a chunk's list in `starts`.
    /// One thread in so many takes a chunk. Those of a warp hold one another up, so few chunks are spread thinly.
    u32 spacing = 1;

    FramedChunk* framed = nullptr;
    bool* wrong = nullptr;       ///< As numberPackets() last found.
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
    FramingState exit;
    u32 wrongChunks = 0;
};

void frameChunks(const FramingJob& job, cudaStream_t queue);
/// Frames wrong chunks again, from the exit of the one before.
void repairChunks(const FramingJob& job, cudaStream_t queue);
void patchChunks(const FramingJob& job, const ChunkPatch* patches, u32 count, const u32* starts, cudaStream_t queue);
u64 numberingScratchBytes(u32 chunks);
/// Fills `firstPackets`; then `wrong`, the zeroed `report`, and `batchPackets` with each batch's first packet and the
/// total.
void numberPackets(const FramingJob& job, void* scratch, FramingReport* report, u32* batchPackets, cudaStream_t queue);
void gatherOffsets(const FramingJob& job, u32* offsets, cudaStream_t queue);

// Rows.cu

constexpr u32 kMostWindowPackets = 256;

/// A run has two counters: 2 × run for its rows, and the next for its tail's items. The others are indices among a
/// packet's RowsJob::entries.
struct alignas(16) Slot {
    u32 counter = kNone;
    u32 count = 0;     ///< First what the packet has; then how many its tile has before it.
    u32 words = kNone; ///< The first of its RowWords, for runs outside arrays.
    /// By several counters. The entry after `count` then says which of them a packet uses.
    bool shared = false;
    bool total = false; ///< Its one run has a row for each packet, so it counts nothing.
    bool countsItems = false;
    bool inArray = false; ///< One of its runs is.
};

/// Only a plan with computed fields has the last.
enum RowWord : u32 { WordPosition, WordStored, WordPresent, WordItemBits, WordItems, RowWords };

struct RowsJob {
    WalkMemory memory;
    const u8* data = nullptr; ///< At the packets' origin.
    u64 available = 0;        ///< From there to the stream's end.
    UnitList units;
    PacketColumns packets;

    const Slot* slots = nullptr;
    u32 slotCount = 0;
    u32 counters = 0;
    u32 tilePackets = 0; ///< Consecutive ones that one warp walks: a multiple of kWarp.
    u32 tiles = 0;
    /// So many of a tile's are walked, the short ones first, and then ranked. A multiple of kWarp.
    u32 windowPackets = 0;
    /// Those of each kWarp packets lie together, and are interleaved. A packet's first have a bit for each slot that it
    /// uses. A slot that no packet of a warp uses is never touched, and so costs no time.
    u32* entries = nullptr;
    u32 entriesEach = 0;
    u32 totalSlots = 0; ///< A bit for each of the first 32 that is Slot::total. A packet's own bits leave those out.
    u32* withArrays = nullptr; ///< The packets that have rows in arrays, in no order.
    u64* tileSums = nullptr;   ///< At counter × tiles + tile. Zeroed.

    // Zeroed, and read by the host:
    u64* totals = nullptr; ///< By counter.
    u32* widths = nullptr; ///< For each run whose rows say: the widest item, and 64 less the narrowest.
    u32* withArraysCount = nullptr;
    u32* lost = nullptr; ///< Set if a packet does not frame after all.
    u64* packetsEnd = nullptr;
};

/// Walks each packet for its length, status and counts, and adds the counts up.
void countRows(const RowsJob& job, cudaStream_t queue);
/// Writes every row where it belongs. At most `threads` write those of arrays.
void placeRows(const RowsJob& job, const RunColumns* runs, u32 packetsWithArrays, u32 threads, cudaStream_t queue);
/// Copies pinned memory to the device. Unlike a copy engine, a kernel does not wait behind the stream's upload.
void fetchFromHost(void* to, const void* from, u64 bytes, cudaStream_t queue);

// Extraction.cu

/// Rows of a group that one warp extracts.
constexpr u32 kUnitRows = 64;

/// Rows of a tail that one warp extracts, at most: then each lane has one boundary between them.
constexpr u32 kTailUnitRows = 31;

/// How a plain field comes out of two peeks of its group: a funnel shift, a byte permutation, a shift left, an
/// arithmetic shift right, and a mask. A group's cuts end with one whose peek is kEnd.
struct alignas(16) Cut {
    static constexpr u32 kEnd = 0xFF;

    u32 column = 0; ///< RunField::column in the low 24 bits; above them, the first peek's index.
    u32 shifts = 0; ///< A byte each: the funnel's, left, right, and the bytes of a value.
    u32 permutation = 0;
    u32 mask = 0;
};

struct alignas(16) FieldGroupCuts {
    FieldGroup group;
    u32 firstCut = 0;
};

struct ExtractionJob {
    const u8* data = nullptr;
    const Run* runs = nullptr;
    const RunField* fields = nullptr;
    const FieldGroupCuts* fieldGroups = nullptr;
    const Cut* cuts = nullptr;
    const RunColumns* columns = nullptr;
    const struct Share* shares = nullptr;
    u32 shareCount = 0;
    u32 sliceShift = 0; ///< There are 2 to this power slices.
};

/// A warp's work in every slice of a batch. The batch's `units` of one group or tail are dealt evenly to the slices,
/// and this warp takes the one at `index` within its slice.
struct alignas(16) Share {
    u32 run = 0;
    u32 group = kNone; ///< kNone for the tail.
    u32 units = 0;
    u32 index = 0;
    u32 rowsPerUnit = 0; ///< For a tail.
    u32 parts = 0;       ///< For a tail: the units that share those rows.
};

void extractColumns(const ExtractionJob& job, cudaStream_t queue);

// Summary.cu

struct SummaryJob {
    PacketColumns packets;
    u64 previousEnd = 0;
    u32 kinds = 0;
    u32 blockPackets = 0;

    // Zeroed, and read by the host. See BatchSummary.
    Checkpoint* checkpoints = nullptr;
    Tally* blockKinds = nullptr;
    u32* longGapCount = nullptr;
    Gap* longGaps = nullptr; ///< In no order.
};

void summarizePackets(const SummaryJob& job, cudaStream_t queue);
void addPacketsToDigest(const PacketColumns& packets, u64* digest, cudaStream_t queue);
void addRunToDigest(const Tables& tables, const RunColumns* runs, u32 run, u32 rowsOrItems, u64* digest,
                    cudaStream_t queue);

/// Whether this build has code for the current device.
cudaError_t probeKernels();

// Crash.cu

void crashDevice(cudaStream_t queue);

} // namespace unspool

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
    u32 capacity = 0; ///< Of a chunk's list in `starts`: a multiple of 4.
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

/// A warp takes so many packets of its tile at a time.
constexpr u32 kWindowPackets = 256;

/// Where a packet's notes on a run lie among its RowsJob::entries.
struct alignas(16) Slot {
    u32 run = kNone; ///< kNone if several share it. The entry after `rows` then says which one a packet has.
    /// The position of its row. In an array, first how many rows the packet has, and then its next one.
    u32 rows = 0;
    u32 items = 0; ///< Of the tail, likewise. Outside arrays Row::itemBits follows, where a run needs it.
    u32 cut = 0;   ///< Row::stored and Row::present, outside arrays and only of a row that isCut().
    bool inArray = false;
    // Of any of its runs:
    bool hasTails = false;
    bool notesWidths = false;
    bool computes = false;
};

/// Of all the rows of a run.
struct RunFindings {
    u32 cut = 0;
    u32 widest = 0;    ///< Of its tail's items, where rows say.
    u32 spareBits = 0; ///< 64 less the narrowest.
};

struct RowsJob {
    WalkMemory memory;
    const u8* data = nullptr; ///< At the packets' origin.
    u64 available = 0;        ///< From there to the stream's end.
    UnitList units;
    PacketColumns packets;

    const Slot* slots = nullptr;
    u32 counters = 0;    ///< A run has two: 2 × run for its rows, and the next for its tail's items.
    u32 tilePackets = 0; ///< Consecutive ones that one warp walks: a multiple of kWarp.
    u32 tiles = 0;
    /// Those of each kWarp walks lie together, and are interleaved. A packet's first have a bit for each slot that it
    /// uses. A slot that no packet of a warp uses is never touched, and so costs no time.
    u32* entries = nullptr;
    u32 entriesEach = 0;
    std::int16_t* moves =
        nullptr;               ///< Null, unless a window's walks go in order of length: from each packet to its place.
    u32* withArrays = nullptr; ///< The packets that have rows in arrays.
    u64* tileSums = nullptr;   ///< At counter × tiles + tile. Zeroed, like all that follows.
    u32* arraysTaken = nullptr;

    // Read by the host:
    u64* totals = nullptr; ///< By counter.
    RunFindings* findings = nullptr;
    u32* withArraysCount = nullptr;
    u32* lost = nullptr; ///< Set if a packet does not frame after all, or runs into the next.
    u64* packetsEnd = nullptr;
};

/// Walks each packet for its length, status and counts, and adds the counts up.
void countRows(const RowsJob& job, cudaStream_t queue);
/// Writes every row where it belongs, but for the kWhole of those that are. At most `threads` write those of arrays.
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

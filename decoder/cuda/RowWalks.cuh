#pragma once

// The walks of Rows.cu, which are compiled both to kernels that read the tables and to bitcode.

#include "decoder/cuda/RowNotes.cuh"

namespace unspool {

/// A tile's first counters are added up in shared memory.
constexpr u32 kSharedCounters = 192;
/// The bits of so many slots stay in registers until a packet's walk has ended.
#ifdef UNSPOOL_BITCODE
constexpr u32 kSlotsAtHand = 128;
#else
constexpr u32 kSlotsAtHand = 64;
#endif

/// Without `kKnowsAll` a sink is only for streams without units, and plans that meet nothing coded.
template <bool kKnowsAll>
struct NotingSink : NullSink {
    static constexpr bool kWantsRows = true;
    static constexpr bool kTakesTurns = true;
    static constexpr bool kMeetsCoded = kKnowsAll;
    static constexpr bool kMeetsUnits = kKnowsAll;

    __device__ __forceinline__ NotingSink(const RowsJob& rowsJob, const WalkContext& walkContext, u32 walking,
                                          u32 packet, u32 place)
        : job(rowsJob), context(walkContext), notes(job, place), offset(inDeviceMemory(job.packets.offsets)[packet]),
          lanes(walking)
    {
    }

    __device__ __forceinline__ u32 lowest(u32 rank) const { return warpMin(lanes, rank); }
    __device__ __forceinline__ void meet() const { __syncwarp(lanes); }

    template <class Sink>
    __device__ __forceinline__ Walked walk(Sink& sink, u32 options) const
    {
        i64 work = 0;
        const u64 inStream = job.packets.origin + offset;
        const Room room = !kMeetsUnits || job.units.count == 0 ? Room(job.available - offset)
                                                               : Room(job.units, job.units.unitAt(inStream), inStream);
        return Walk<Sink>(context.tables, context.registers, job.data + offset, room, sink, work)
            .run(known(job.memory.tables).decode, options);
    }

    const RowsJob& job;
    const WalkContext& context;
    RowNotes notes;
    u32 offset;
    u32 lanes;
};

/// What a warp has counted in its tile.
struct TileCounts {
    __device__ __forceinline__ void addRow(u32 run) const
    {
        if (2 * run < kSharedCounters)
            atomicAdd(shared + 2 * run, 1);
        else
            addAtomically(tileSum(job, 2 * run, tile), 1);
    }

    __device__ __forceinline__ void addItems(u32 run, u32 items) const
    {
        if (2 * run >= kSharedCounters)
            addAtomically(tileSum(job, 2 * run + 1, tile), items);
        else if (atomicAdd(shared + 2 * run + 1, items) > ~items)
            addAtomically(tileSum(job, 2 * run + 1, tile), u64{1} << 32);
    }

    /// All lanes call these two together.
    __device__ __forceinline__ void begin() const
    {
        for (u32 counter = laneIndex(); counter < lesser(job.counters, kSharedCounters); counter += kWarp)
            shared[counter] = 0;
        __syncwarp(kAllLanes);
    }

    __device__ __forceinline__ void end() const
    {
        __syncwarp(kAllLanes);
        for (u32 counter = laneIndex(); counter < lesser(job.counters, kSharedCounters); counter += kWarp) {
            if (shared[counter] != 0)
                addAtomically(tileSum(job, counter, tile), shared[counter]);
        }
    }

    const RowsJob& job;
    u32* shared;
    u32 tile;
};

/// It does not wait for the old value.
__device__ __forceinline__ void setOrAdd(u32& entry, u32 amount, bool adds)
{
    if (adds)
        asm volatile("red.global.add.u32 [%0], %1;" ::"l"(&entry), "r"(amount) : "memory");
    else
        entry = amount;
}

template <bool kKnowsAll>
struct CountingSink : NotingSink<kKnowsAll> {
    using NotingSink<kKnowsAll>::job;
    using NotingSink<kKnowsAll>::notes;

    __device__ __forceinline__ CountingSink(const WalkContext& context, const TileCounts& tileCounts, u32 lanes,
                                            u32 packet, u32 place)
        : NotingSink<kKnowsAll>(tileCounts.job, context, lanes, packet, place), counts(tileCounts)
    {
    }

    __device__ __forceinline__ u32 slotCount() const { return known(job.memory.tables).slotCount; }

    /// Whether it used the slot before.
    __device__ __forceinline__ bool use(u32 slot)
    {
        if (slotCount() > kSlotsAtHand && slot >= kSlotsAtHand) {
            const u32 before = notes[slot / 32];
            notes[slot / 32] = before | 1U << slot % 32;
            return (before >> slot % 32 & 1) != 0;
        }
        const bool isLater = kSlotsAtHand > 64 && slotCount() > 64 && slot >= 64;
        const u64 first = isLater ? 0 : u64{1} << slot % 64;
        const u64 later = isLater ? u64{1} << slot % 64 : 0;
        const bool before = ((firstSlots & first) | (laterSlots & later)) != 0;
        firstSlots |= first;
        laterSlots |= later;
        return before;
    }

    __device__ __forceinline__ void row(u32 index, const Row& row)
    {
        const Run run = runOf(this->context.tables, index, row);
        const Slot slot = slotAt(job, run.slot);
        const bool hadOne = use(run.slot) && run.inArray;
        const bool cut = isCut(run, row);
        if (slot.run == kNone && !hadOne)
            notes[slot.rows + 1] = index;
        if (!run.total)
            counts.addRow(index);
        if (run.hasTail)
            counts.addItems(index, row.items);
        if (run.inArray) {
            hasArrays = run.startsItem ? 1 : hasArrays;
            setOrAdd(notes[slot.rows], 1, hadOne);
            if (run.hasTail)
                setOrAdd(notes[slot.items], row.items, hadOne);
        } else {
            notes[slot.rows] = row.position | (cut ? RowNotes::kCut : 0);
            if (run.hasTail || run.computes)
                notes[slot.items] = row.items;
            if (run.tailVaries() || run.computes)
                notes[slot.items + 1] = row.itemBits;
            if (cut) {
                notes[slot.cut] = row.stored;
                notes[slot.cut + 1] = row.present;
            }
        }

        RunFindings& found = inDeviceMemory(job.findings)[index];
        if (cut && found.cut == 0)
            found.cut = 1;
        if (run.tailVaries() && row.items != 0) {
            if (found.widest < row.itemBits)
                atomicMax(&found.widest, row.itemBits);
            if (found.spareBits < 64 - row.itemBits)
                atomicMax(&found.spareBits, 64 - row.itemBits);
        }
    }

    __device__ __forceinline__ void count(u32 packet)
    {
        for (u32 word = kSlotsAtHand / 32; word * 32 < slotCount(); ++word)
            notes[word] = 0;
        const Walked walked = this->walk(*this, VerifyChecksums);
        this->meet();
#pragma unroll
        for (u32 word = 0; word < kSlotsAtHand / 32; ++word) {
            if (word * 32 < slotCount())
                notes[word] = static_cast<u32>((word < 2 ? firstSlots : laterSlots) >> word % 2 * 32);
        }
        inDeviceMemory(job.packets.lengths)[packet] = walked.length;
        inDeviceMemory(job.packets.statuses)[packet] = packetStatus(walked.kind, walked.problems);
        const bool isLast = packet + 1 == job.packets.count;
        if (walked.length == 0 ||
            (!isLast && this->offset + walked.length > inDeviceMemory(job.packets.offsets)[packet + 1]))
            *job.lost = 1;
        if (isLast)
            *job.packetsEnd = job.packets.origin + this->offset + walked.length;
    }

    TileCounts counts;
    u64 firstSlots = 0;
    u64 laterSlots = 0;
    u32 hasArrays = 0;
};

template <bool kKnowsAll>
struct ArraySink : NotingSink<kKnowsAll> {
    using NotingSink<kKnowsAll>::job;
    using NotingSink<kKnowsAll>::notes;

    __device__ __forceinline__ void row(u32 index, const Row& row) const
    {
        const Tables& tables = this->context.tables;
        const Run run = runOf(tables, index, row);
        if (!run.inArray)
            return;
        const Slot slot = slotAt(job, run.slot);
        const u32 owner = run.owner == 0 ? packet : notes[slotAt(job, known(tables).runs[run.owner].slot).rows] - 1;
        // All loads come before the first store, which they would otherwise wait for.
        const RunColumns columns = inDeviceMemory(runs)[index];
        const u32 firstItem = run.hasTail ? notes[slot.items] : 0;
        const u32 to = notes[slot.rows]++;
        inDeviceMemory(columns.positions)[to] = this->offset * 8 + row.position;
        inDeviceMemory(columns.owners)[to] = owner;
        if (run.hasTail) {
            notes[slot.items] = firstItem + row.items;
            inDeviceMemory(columns.itemOffsets)[to] = firstItem;
        }
        if (run.tailVaries())
            inDeviceMemory(columns.itemBits)[to] = row.itemBits;
        if (run.computes)
            writeComputed(tables, run, columns, to, row);
        if (isCut(run, row))
            writeCut(columns, to, row.stored, row.present);
    }

    const RunColumns* runs;
    u32 packet;
};

/// What a warp keeps in shared memory while it counts.
struct CountingMemory {
    u32 counts[kSharedCounters];
    u32 lengthClasses[kWarp];
    u8 order[kWindowPackets];
};

/// A warp walks for as long as its longest packet takes, and down every way that one of them takes. Packets of one
/// length tend to be alike, so this orders a window's by that. All lanes call it together.
__device__ __forceinline__ void sortByLength(const RowsJob& job, u32 first, u32 count, CountingMemory& memory)
{
    const u32* const offsets = inDeviceMemory(job.packets.offsets) + first;
    const u32 last = lesser(count, job.packets.count - first - 1);
    // The mean length gets one of the classes from 8 to 15.
    const u32 shift = 28 - __clz(static_cast<int>((offsets[last] - offsets[0]) / greater(last, 1U) | 8));
    const auto classOf = [&](u32 i) {
        return memory.lengthClasses + (i < last ? lesser((offsets[i + 1] - offsets[i]) >> shift, kWarp - 1) : 0);
    };
    u32& own = memory.lengthClasses[laneIndex()];
    own = 0;
    __syncwarp(kAllLanes);
    for (u32 i = laneIndex(); i < count; i += kWarp)
        atomicAdd(classOf(i), 1);
    __syncwarp(kAllLanes);
    const u32 members = own;
    own = warpInclusiveSum(members) - members;
    __syncwarp(kAllLanes);
    for (u32 i = laneIndex(); i < count; i += kWarp) {
        const u32 place = atomicAdd(classOf(i), 1);
        memory.order[place] = static_cast<u8>(i);
        inDeviceMemory(job.moves)[first + i] = static_cast<std::int16_t>(place - i);
    }
    __syncwarp(kAllLanes);
}

template <bool kKnowsAll>
__device__ __forceinline__ void countRowsOfWindow(const WalkContext& context, const TileCounts& counts, u32 first,
                                                  u32 count, CountingMemory& memory)
{
    const RowsJob& job = counts.job;
    const bool sorts = job.moves != nullptr;
    if (sorts)
        sortByLength(job, first, count, memory);
    const auto packetAt = [&](u32 i) { return first + (sorts ? memory.order[i] : i); };
    u32 roundsWithArrays = 0;
#pragma unroll 1
    for (u32 i = laneIndex(); i - laneIndex() < count; i += kWarp) {
        const u32 lanes = __ballot_sync(kAllLanes, i < count);
        if (i < count) {
            const u32 packet = packetAt(i);
            CountingSink<kKnowsAll> sink(context, counts, lanes, packet, first + i);
            sink.count(packet);
            roundsWithArrays |= sink.hasArrays << i / kWarp;
        }
    }
    if (__ballot_sync(kAllLanes, roundsWithArrays != 0) == 0)
        return;
    const u32 total = warpInclusiveSum(static_cast<u32>(__popc(roundsWithArrays)));
    u32 next = __shfl_sync(kAllLanes, laneIndex() == kWarp - 1 ? atomicAdd(job.withArraysCount, total) : 0, kWarp - 1);
    for (u32 i = laneIndex(); i - laneIndex() < count; i += kWarp, roundsWithArrays /= 2) {
        const u32 lanes = __ballot_sync(kAllLanes, roundsWithArrays % 2 != 0);
        if (roundsWithArrays % 2 != 0)
            inDeviceMemory(job.withArrays)[next + countBefore(lanes)] = packetAt(i);
        next += static_cast<u32>(__popc(lanes));
    }
    __syncwarp(kAllLanes);
}

template <bool kKnowsAll = true>
__device__ __forceinline__ void countRowsOfPackets(const RowsJob& job)
{
    __shared__ CountingMemory memories[kWalkThreads / kWarp];
    CountingMemory& memory = memories[threadIdx.x / kWarp];
    const WalkContext context(job.memory, known(job.memory.tables).decode);
    for (u32 tile = threadInGrid() / kWarp; tile < job.tiles; tile += gridDim.x * blockDim.x / kWarp) {
        const TileCounts counts{job, memory.counts, tile};
        counts.begin();
        const u32 end = endOfTile(job, tile);
        for (u32 first = tile * job.tilePackets; first < end; first += kWindowPackets)
            countRowsOfWindow<kKnowsAll>(context, counts, first, lesser(kWindowPackets, end - first), memory);
        counts.end();
    }
}

/// The packets are listed short ones and long ones by turns, so each warp takes the next as soon as it is free.
template <bool kKnowsAll = true>
__device__ __forceinline__ void placeRowsOfArrays(const RowsJob& job, const RunColumns* runs, u32 packets)
{
    const WalkContext context(job.memory, known(job.memory.tables).decode);
    for (;;) {
        const u32 i = __shfl_sync(kAllLanes, laneIndex() == 0 ? atomicAdd(job.arraysTaken, kWarp) : 0, 0) + laneIndex();
        const u32 lanes = __ballot_sync(kAllLanes, i < packets);
        if (lanes == 0)
            return;
        if (i < packets) {
            const u32 packet = inDeviceMemory(job.withArrays)[i];
            ArraySink<kKnowsAll> sink{{job, context, lanes, packet, placeOf(job, packet)}, runs, packet};
            sink.walk(sink, 0);
        }
    }
}

} // namespace unspool

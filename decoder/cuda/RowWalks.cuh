#pragma once

// The walks of Rows.cu, which are compiled both to kernels that read the tables and to bitcode.

#include "decoder/cuda/Warp.cuh"

namespace unspool {

/// One packet's entries in the slots.
struct PacketSlots {
    __device__ __forceinline__ u64 at(u32 row) const { return u64{row} * (job.tiles * kRankTile) + packet; }
    __device__ __forceinline__ Slot slot(u32 index) const
    {
#ifdef UNSPOOL_BITCODE
        return static_cast<const Slot*>(unspoolConstants.targetTable)[index];
#else
        return sameBits<Slot>(__ldg(reinterpret_cast<const uint4*>(job.slots) + index));
#endif
    }
    __device__ __forceinline__ u32& count(u32 index) const
    {
        return job.counts[at(index)];
    }
    __device__ __forceinline__ u32& tag(const Slot& slot) const
    {
        return job.tags[at(slot.tagRow)];
    }
    __device__ __forceinline__ u32& word(const Slot& slot, RowWord word) const
    {
        return job.words[at(slot.wordRow + word)];
    }

    const RowsJob& job;
    u32 packet;
};

struct SlotSink : NullSink, PacketSlots {
    static constexpr bool kWantsRows = true;
    static constexpr bool kTakesTurns = true;

    __device__ SlotSink(const RowsJob& rowsJob, const WalkContext& walkContext, u32 index, u32 walkingLanes)
        : PacketSlots{rowsJob, index}, context(walkContext), offset(rowsJob.packets.offsets[index]), lanes(walkingLanes)
    {
    }

    __device__ __forceinline__ u32 lowest(u32 rank) const { return warpMin(lanes, rank); }
    __device__ __forceinline__ void meet() const { __syncwarp(lanes); }

    template <class Sink>
    __device__ __forceinline__ Walked walk(Sink& sink, u32 options) const
    {
        i64 work = 0;
        const u64 inStream = job.packets.origin + offset;
        const Room room =
            job.units.count == 0 ? Room(job.available - offset) : Room(job.units, job.units.unitAt(inStream), inStream);
        return Walk<Sink>(context.tables, context.registers, job.data + offset, room, sink, work)
            .run(known(job.memory.tables).decode, options);
    }

    const WalkContext& context;
    u32 offset;
    u32 lanes;
};

struct CountingSink : SlotSink {
    using SlotSink::SlotSink;

    __device__ __forceinline__ Slot add(u32 index, u32 counter, u32 amount, bool inArray) const
    {
        const Slot used = slot(index);
        // A sum that overflows stays at the most, which makes the host refuse the packet.
        // Rows cannot overflow, so nothing need wait for their old count.
        if (inArray && counter % 2 == 0)
            atomicAdd(&count(index), amount);
        else if (!used.total)
            count(index) = inArray ? amount + lesser(count(index), ~amount) : amount;
        if (used.tagRow != kNone)
            tag(used) = counter;
        return used;
    }

    __device__ __forceinline__ void row(u32 index, const Row& row)
    {
        const Run run = known(context.tables).runs[index];
        const Slot used = add(run.rowSlot, 2 * index, 1, run.inArray);
        hasArrays |= run.inArray;
        if (!run.inArray) {
            word(used, WordPosition) = offset * 8 + row.position;
            if (run.masked) {
                word(used, WordStored) = row.stored;
                word(used, WordPresent) = row.present;
            }
            if (run.computes) {
                word(used, WordItems) = row.items;
                word(used, WordItemBits) = row.itemBits;
            }
        }
        if (!run.hasTail)
            return;
        add(run.itemSlot, 2 * index + 1, row.items, run.inArray);
        if (run.tailBits != 0)
            return;
        if (!run.inArray)
            word(used, WordItemBits) = row.itemBits;
        u32* const widths = job.widths + 2 * index;
        if (row.items != 0 && widths[0] < row.itemBits)
            atomicMax(widths, row.itemBits);
        if (row.items != 0 && widths[1] < 64 - row.itemBits)
            atomicMax(widths + 1, 64 - row.itemBits);
    }

    bool hasArrays = false;
};

/// `row.position` counts from the batch's origin here.
__device__ __forceinline__ void writeRow(const RowsJob& job, const Run& run, const RunColumns& columns, u32 to,
                                         u32 owner, u32 firstItem, const Row& row)
{
    inDeviceMemory(columns.positions)[to] = row.position;
    if (!run.total)
        inDeviceMemory(columns.owners)[to] = owner;
    if (run.masked)
        inDeviceMemory(columns.stored)[to] = row.stored;
    if (run.sized)
        inDeviceMemory(columns.present)[to] = row.present;
    if (run.computes) {
        const RunField field = known(job.memory.tables).fields[run.firstField + run.storedFields()];
        storeValue(inDeviceMemory(columns.column(field)), field.bytes, to, row.computed());
    }
    if (!run.hasTail)
        return;
    inDeviceMemory(columns.itemOffsets)[to] = firstItem;
    if (to + 1 == columns.rows)
        columns.itemOffsets[to + 1] = columns.items;
    if (run.tailBits == 0)
        columns.itemBits[to] = row.itemBits;
}

struct ArraySink : SlotSink {
    using SlotSink::SlotSink;

    __device__ __forceinline__ u32 take(u32 index, u32 amount) const
    {
        const u32 first = count(index);
        count(index) = first + amount;
        return first;
    }

    __device__ __forceinline__ void row(u32 index, Row row) const
    {
        const Run run = known(context.tables).runs[index];
        if (!run.inArray)
            return;
        row.position += offset * 8;
        const u32 owner = run.owner == 0 ? packet : count(known(context.tables).runs[run.owner].rowSlot) - 1;
        writeRow(job, run, runs[index], take(run.rowSlot, 1), owner, run.hasTail ? take(run.itemSlot, row.items) : 0,
                 row);
    }

    const RunColumns* runs = nullptr;
};

__device__ __forceinline__ void countRowsOfPackets(const RowsJob& job)
{
    const WalkContext context(job.memory, known(job.memory.tables).decode);
    forEachInWarps(job.packets.count, [&](u32 packet, u32 lanes) {
        CountingSink sink(job, context, packet, lanes);
        for (u32 index = 0; index < job.slotCount; ++index) {
            const Slot slot = sink.slot(index);
            if (!slot.total)
                sink.count(index) = 0;
            if (slot.tagRow != kNone)
                sink.tag(slot) = kNone;
        }
        const Walked walked = sink.walk(sink, VerifyChecksums);
        sink.meet();
        job.packets.lengths[packet] = walked.length;
        job.packets.statuses[packet] = packetStatus(walked.kind, walked.problems);
        if (walked.length == 0)
            *job.lost = 1;
        if (sink.hasArrays)
            job.withArrays[atomicAdd(job.withArraysCount, 1)] = packet;
    });
}

__device__ __forceinline__ void placeRowsOfArrays(const RowsJob& job, const RunColumns* runs, u32 packets)
{
    const WalkContext context(job.memory, known(job.memory.tables).decode);
    forEachInWarps(packets, [&](u32 i, u32 lanes) {
        ArraySink sink(job, context, job.withArrays[i], lanes);
        sink.runs = runs;
        sink.walk(sink, 0);
    });
}

} // namespace unspool

#pragma once

// The walks of Rows.cu, which are compiled both to kernels that read the tables and to bitcode.

#include "decoder/cuda/Warp.cuh"

namespace unspool {

/// The bits of so many slots stay in a register until a packet's walk has ended.
constexpr u32 kSlotsAtHand = 64;

/// One packet's entries in the slots.
struct PacketSlots {
    __device__ __forceinline__ Slot slot(u32 index) const
    {
#ifdef UNSPOOL_BITCODE
        return static_cast<const Slot*>(unspoolConstants.targetTable)[index];
#else
        return sameBits<Slot>(__ldg(reinterpret_cast<const uint4*>(job.slots) + index));
#endif
    }
    __device__ __forceinline__ u32& entry(u32 index) const
    {
        return inDeviceMemory(entries)[index * kWarp];
    }
    __device__ __forceinline__ u32& word(const Slot& slot, RowWord word) const
    {
        return entry(slot.words + word);
    }
    __device__ __forceinline__ u32 counterOf(const Slot& slot) const
    {
        return slot.shared ? entry(slot.count + 1) : slot.counter;
    }
    __device__ __forceinline__ u64& tileSum(u32 counter) const
    {
        return inDeviceMemory(job.tileSums)[u64{counter} * job.tiles + tile];
    }
    /// The packet's first row or item, once all are counted.
    __device__ __forceinline__ u32 first(const Slot& slot, u32 counter) const
    {
        return entry(slot.count) + __ldg(reinterpret_cast<const u32*>(&tileSum(counter)));
    }

    /// All lanes call this together, and then `visit(slot, isUser)`, for each slot that any of their packets uses.
    /// Those of the first 32 that have a bit in `more` count as used.
    template <class Visit>
    __device__ __forceinline__ void forEachUsed(bool hasPacket, u32 more, Visit visit) const
    {
        for (u32 first = 0; first < job.slotCount; first += 32, more = 0) {
            const u32 own = hasPacket ? entry(first / 32) | more : 0;
            for (u32 left = warpOr(own); left != 0; left &= left - 1)
                visit(slot(first + lowestBit(left)), (own >> lowestBit(left) & 1) != 0);
        }
    }

    const RowsJob& job;
    u32 packet;
    u32 tile = packet / job.tilePackets;
    u32* entries = job.entries + u64{packet / kWarp} * job.entriesEach * kWarp + packet % kWarp;
};

struct SlotSink : NullSink, PacketSlots {
    static constexpr bool kWantsRows = true;
    static constexpr bool kTakesTurns = true;

    __device__ __forceinline__ SlotSink(const PacketSlots& slots, const WalkContext& walkContext, bool walks)
        : PacketSlots(slots), context(walkContext), offset(walks ? inDeviceMemory(job.packets.offsets)[packet] : 0),
          lanes(__ballot_sync(kAllLanes, walks))
    {
    }

    __device__ __forceinline__ u32 lowest(u32 rank) const { return warpMin(lanes, rank); }
    __device__ __forceinline__ void meet() const { __syncwarp(lanes); }

    template <class Sink>
    __device__ __forceinline__ Walked walk(Sink& sink, u32 options) const
    {
        i64 work = 0;
        const u64 inStream = job.packets.origin + offset;
        const Room room = !Sink::kMeetsUnits || job.units.count == 0
                              ? Room(job.available - offset)
                              : Room(job.units, job.units.unitAt(inStream), inStream);
        return Walk<Sink>(context.tables, context.registers, job.data + offset, room, sink, work)
            .run(known(job.memory.tables).decode, options);
    }

    const WalkContext& context;
    u32 offset;
    u32 lanes;
};

/// Without `kKnowsAll` a sink is only for streams without units, and plans that meet nothing coded.
template <bool kKnowsAll>
struct CountingSink : SlotSink {
    static constexpr bool kMeetsCoded = kKnowsAll;
    static constexpr bool kMeetsUnits = kKnowsAll;

    using SlotSink::SlotSink;

    /// Whether it used the slot before.
    __device__ __forceinline__ bool use(u32 index)
    {
        if (index >= kSlotsAtHand) {
            const u32 bits = entry(index / 32);
            entry(index / 32) = bits | 1U << index % 32;
            return (bits >> index % 32 & 1) != 0;
        }
        const u64 bits = usedSlots;
        usedSlots |= u64{1} << index;
        return bits == usedSlots;
    }

    __device__ __forceinline__ Slot add(u32 index, u32 counter, u32 amount, bool inArray)
    {
        const Slot used = slot(index);
        if (used.total && index < 32)
            return used;
        u32& count = entry(used.count);
        if (!use(index) || !inArray) {
            if (used.countsItems || used.inArray)
                count = amount;
            if (used.shared)
                entry(used.count + 1) = counter;
        } else if (counter % 2 == 0) {
            // Rows cannot overflow, so nothing need wait for their old count.
            atomicAdd(&count, 1);
        } else {
            // A sum that overflows stays at the most, which makes the host refuse the packet.
            count = amount + lesser(count, ~amount);
        }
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

    u64 usedSlots = 0;
    bool hasArrays = false;
};

/// `row.position` counts from the batch's origin here.
__device__ __forceinline__ void writeRow(const RowsJob& job, const Run& run, const RunColumns& columns, u32 to,
                                         u32 owner, u32 firstItem, const Row& row)
{
    inDeviceMemory(columns.positions)[to] = row.position;
    if (!run.total)
        inDeviceMemory(columns.owners)[to] = owner;
    // In arrays, where stores are scattered, these two start out as those of a whole row.
    if (run.masked && (!run.inArray || run.hasTail || row.stored != run.bits))
        inDeviceMemory(columns.stored)[to] = row.stored;
    if (run.sized && (!run.inArray || row.present != run.memberCount))
        inDeviceMemory(columns.present)[to] = row.present;
    if (run.computes) {
        const RunField field = known(job.memory.tables).fields[run.firstField + run.storedFields()];
        storeValue(inDeviceMemory(columns.column(field)), field.bytes, to, row.computed());
    }
    if (!run.hasTail)
        return;
    inDeviceMemory(columns.itemOffsets)[to] = firstItem;
    if (to + 1 == columns.rows)
        inDeviceMemory(columns.itemOffsets)[to + 1] = columns.items;
    if (run.tailBits == 0)
        inDeviceMemory(columns.itemBits)[to] = row.itemBits;
}

template <bool kKnowsAll>
struct ArraySink : SlotSink {
    static constexpr bool kMeetsCoded = kKnowsAll;
    static constexpr bool kMeetsUnits = kKnowsAll;

    using SlotSink::SlotSink;

    __device__ __forceinline__ u32 take(u32 index, u32 amount) const
    {
        const u32 next = entry(slot(index).count);
        entry(slot(index).count) = next + amount;
        return next;
    }

    __device__ __forceinline__ void row(u32 index, Row row) const
    {
        const Run run = known(context.tables).runs[index];
        if (!run.inArray)
            return;
        row.position += offset * 8;
        const u32 owner =
            run.owner == 0 ? packet : entry(slot(known(context.tables).runs[run.owner].rowSlot).count) - 1;
        writeRow(job, run, runs[index], take(run.rowSlot, 1), owner, run.hasTail ? take(run.itemSlot, row.items) : 0,
                 row);
    }

    const RunColumns* runs = nullptr;
};

/// Moves the tile's sum on by what the warp's packets counted in a slot, and gives each its place there.
__device__ __forceinline__ void rankSlot(const PacketSlots& slots, const Slot& slot, bool isUser)
{
    const u32 amount = !isUser ? 0 : slot.countsItems || slot.inArray ? slots.entry(slot.count) : 1;
    const u32 counter = isUser ? slots.counterOf(slot) : kNone;
    u32 group = __ballot_sync(kAllLanes, isUser);
    if (slot.shared)
        group = __match_any_sync(kAllLanes, counter);
    u32 before = 0;
    u64 sum = 0;
    if (const u32 bits = slot.countsItems || slot.inArray ? warpOr(amount) : 1;
        !slot.shared && bits > 3 && bits <= kNone / kWarp) {
        before = warpInclusiveSum(amount) - amount;
        sum = __shfl_sync(kAllLanes, before + amount, kWarp - 1);
    } else {
        // Each group adds up its amounts, one binary digit at a time.
        for (u32 left = bits; left != 0; left &= left - 1) {
            const u32 digit = left & (0 - left);
            const u32 lanes = __ballot_sync(kAllLanes, (amount & digit) != 0) & group;
            before += countBefore(lanes) * digit;
            sum += u64{digit} * static_cast<u32>(__popc(lanes));
        }
    }
    const u32 leader = lowestBit(group);
    u32 earlier = 0;
    if (laneIndex() == leader && isUser)
        earlier = static_cast<u32>(addAtomically(&slots.tileSum(counter), sum));
    before += __shfl_sync(kAllLanes, earlier, leader);
    slots.entry(slot.count) = before;
}

/// All lanes call this together.
template <bool kKnowsAll>
__device__ __forceinline__ void countRowsOfPacket(const PacketSlots& slots, const WalkContext& context)
{
    const RowsJob& job = slots.job;
    const u32 packet = slots.packet;
    CountingSink<kKnowsAll> sink(slots, context, packet < job.packets.count);
    if (packet < job.packets.count) {
        for (u32 first = kSlotsAtHand; first < job.slotCount; first += 32)
            sink.entry(first / 32) = 0;
        const Walked walked = sink.walk(sink, VerifyChecksums);
        sink.meet();
        if (job.slotCount != 0)
            sink.entry(0) = static_cast<u32>(sink.usedSlots);
        if (job.slotCount > 32)
            sink.entry(1) = static_cast<u32>(sink.usedSlots >> 32);
        inDeviceMemory(job.packets.lengths)[packet] = walked.length;
        inDeviceMemory(job.packets.statuses)[packet] = packetStatus(walked.kind, walked.problems);
        if (walked.length == 0)
            *job.lost = 1;
        if (packet + 1 == job.packets.count)
            *job.packetsEnd = job.packets.origin + sink.offset + walked.length;
    }
    if (const u32 lanes = __ballot_sync(kAllLanes, sink.hasArrays); lanes != 0) {
        const u32 first =
            __shfl_sync(kAllLanes, laneIndex() == 0 ? atomicAdd(job.withArraysCount, __popc(lanes)) : 0, 0);
        if (sink.hasArrays)
            job.withArrays[first + countBefore(lanes)] = packet;
    }
}

/// A warp walks for as long as its longest packet takes. So this lists the `count` packets from `first` on by how far
/// they are above their mean length. All lanes call it together.
__device__ __forceinline__ void sortByLength(const PacketColumns& packets, u32 first, u32 count, u8* order)
{
    const u32* const offsets = inDeviceMemory(packets.offsets) + first;
    const u32 last = lesser(count, packets.count - first - 1);
    const u32 mean = (offsets[last] - offsets[0]) / greater(last, 1U);
    for (u32 sort = 0, listed = 0; listed < count; ++sort) {
        for (u32 i = laneIndex(); i < count; i += kWarp) {
            const u32 length = i < last ? offsets[i + 1] - offsets[i] : 0;
            const bool isDue = sort == (length > 3 * mean ? 2 : 2 * length > 3 * mean ? 1 : 0);
            const u32 lanes = __ballot_sync(kAllLanes, isDue);
            if (isDue)
                order[listed + countBefore(lanes)] = static_cast<u8>(i);
            listed += __popc(lanes);
        }
    }
    __syncwarp(kAllLanes);
}

template <bool kKnowsAll = true>
__device__ __forceinline__ void countRowsOfPackets(const RowsJob& job)
{
    __shared__ u8 orders[kWalkThreads / kWarp][kMostWindowPackets];
    u8* const order = orders[threadIdx.x / kWarp];
    const WalkContext context(job.memory, known(job.memory.tables).decode);
    for (u32 tile = threadInGrid() / kWarp; tile < job.tiles; tile += gridDim.x * blockDim.x / kWarp) {
        const u32 end = lesser((tile + 1) * job.tilePackets, roundUp(job.packets.count, kWarp));
        for (u32 first = tile * job.tilePackets; first < end; first += job.windowPackets) {
            const u32 count = lesser(job.windowPackets, end - first);
            if (count > kWarp)
                sortByLength(job.packets, first, count, order);
#pragma unroll 1
            for (u32 i = laneIndex(); i < count; i += kWarp)
                countRowsOfPacket<kKnowsAll>({job, first + (count > kWarp ? order[i] : i), tile}, context);
            __syncwarp(kAllLanes);
#pragma unroll 1
            for (u32 i = laneIndex(); i < count; i += kWarp) {
                const PacketSlots slots{job, first + i, tile};
                slots.forEachUsed(slots.packet < job.packets.count, 0, [&](const Slot& slot, bool isUser) {
                    if (!slot.total)
                        rankSlot(slots, slot, isUser);
                });
            }
        }
    }
}

template <bool kKnowsAll = true>
__device__ __forceinline__ void placeRowsOfArrays(const RowsJob& job, const RunColumns* runs, u32 packets)
{
    const WalkContext context(job.memory, known(job.memory.tables).decode);
    for (u32 i = threadInGrid(); i - laneIndex() < packets; i += gridDim.x * blockDim.x) {
        ArraySink<kKnowsAll> sink({job, i < packets ? job.withArrays[i] : 0}, context, i < packets);
        sink.forEachUsed(i < packets, 0, [&](const Slot& slot, bool isUser) {
            if (isUser && slot.inArray)
                sink.entry(slot.count) = sink.first(slot, sink.counterOf(slot));
        });
        sink.runs = runs;
        if (i < packets)
            sink.walk(sink, 0);
    }
}

} // namespace unspool

#pragma once

// What the kernels of Rows.cu share: a packet's notes, and the rarer parts of a row.

#include "decoder/cuda/Warp.cuh"

namespace unspool {

/// One packet's entries. They are kept by its *place*, which is its turn among the walks.
struct RowNotes {
    /// In the position of a row that isCut().
    static constexpr u32 kCut = 1U << 31;

    __device__ __forceinline__ static u32 firstEntry(const RowsJob& job, u32 place)
    {
        return place / kWarp * job.entriesEach * kWarp + place % kWarp;
    }

    __device__ __forceinline__ RowNotes(const RowsJob& job, u32 place) : entries(job.entries + firstEntry(job, place))
    {
    }

    __device__ __forceinline__ u32& operator[](u32 index) const { return inDeviceMemory(entries)[index * kWarp]; }

    u32* entries;
};

__device__ __forceinline__ u32 placeOf(const RowsJob& job, u32 packet)
{
    return job.moves != nullptr ? packet + static_cast<u32>(inDeviceMemory(job.moves)[packet]) : packet;
}

/// Without its flags, which a walk knows from the run.
__device__ __forceinline__ Slot slotAt([[maybe_unused]] const RowsJob& job, u32 index)
{
#ifdef UNSPOOL_BITCODE
    return static_cast<const Slot*>(unspoolConstants.targetTable)[index];
#else
    const uint4 entries = __ldg(reinterpret_cast<const uint4*>(job.slots + index));
    return {entries.x, entries.y, entries.z, entries.w};
#endif
}

__device__ __forceinline__ u64* tileSum(const RowsJob& job, u32 counter, u32 tile)
{
    return inDeviceMemory(job.tileSums) + u64{counter} * job.tiles + tile;
}

/// The end of a tile's packets.
__device__ __forceinline__ u32 endOfTile(const RowsJob& job, u32 tile)
{
    return lesser((tile + 1) * job.tilePackets, job.packets.count);
}

__device__ __forceinline__ void writeCut(const RunColumns& columns, u32 to, u32 stored, u32 present)
{
    inDeviceMemory(columns.stored)[to] = stored;
    inDeviceMemory(columns.present)[to] = present;
}

__device__ __forceinline__ void writeComputed(const Tables& tables, const Run& run, const RunColumns& columns, u32 to,
                                              const Row& row)
{
    const RunField field = known(tables).fields[run.firstField + run.storedFields()];
    storeValue(inDeviceMemory(columns.column(field)), field.bytes, to, row.computed());
}

} // namespace unspool

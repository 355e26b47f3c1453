#pragma once

// The walk of Framing.cu, which is compiled both to kernels that read the tables and to bitcode.

#include "decoder/cuda/Warp.cuh"

namespace unspool {

/// A search in which the sieve passes every byte takes 8 or a little more.
constexpr i64 kWorkPerByte = 24;

/// A false chain of packets can run beside the true one for ever. The chunk after one that followed it looks wrong
/// too, and would catch the fault by being repaired. So a chunk waits until the few before it hold.
__device__ __forceinline__ bool isDueForRepair(const FramingJob& job, u32 chunk)
{
    bool due = job.wrong[chunk];
    for (u32 back = 1; back <= lesser(chunk, 3U) && due; ++back)
        due = !job.wrong[chunk - back];
    return due;
}

template <bool kCoded>
struct FramingSink : GivingUp {
    static constexpr bool kMeetsCoded = kCoded;
};

template <bool kHasUnits, bool kMeetsCoded = true>
__device__ __forceinline__ void frameChunksOfGrid(const FramingJob& job, bool repairs)
{
    const WalkContext context(job.memory, known(job.memory.tables).frame);
    // Starts are stored four at a time, since a store costs the L2 cache the same at any width. They must not wait in
    // registers: where it spilled those, CUDA 13.0's assembler lost one.
    __shared__ uint4 waitingStarts[kWalkThreads];
    u32* const waiting = reinterpret_cast<u32*>(waitingStarts + threadIdx.x);
    if (threadIdx.x % job.spacing != 0)
        return;
    for (u32 chunk = threadInGrid() / job.spacing; chunk < job.chunks; chunk += gridDim.x * blockDim.x / job.spacing) {
        if (repairs && !isDueForRepair(job, chunk))
            continue;
        const u64 begin = job.beginOf(chunk);
        bool guesses = !repairs && chunk != 0;
        const auto guessed = [&] { return job.guess.startFor(begin, kHasUnits ? job.stream.units : UnitList()); };
        FramingState cursor = chunk == 0 ? job.entry : repairs ? job.framed[chunk - 1].exit : guessed();
        // One that gave up on this very cursor would give up again.
        if (repairs && job.framed[chunk].holdsFor(cursor))
            continue;

        const u64 origin = job.originOf(chunk);
        u32* const starts = inDeviceMemory(job.starts) + u64{chunk} * job.capacity;
        u32 count = 0;
        // The run-in and the chunk share one copy of the framer's code.
#pragma unroll 1
        for (bool isSecondTry = false;; guesses = isSecondTry) {
            if (!guesses)
                job.framed[chunk].entry = cursor;
            const i64 work =
                kWorkPerByte *
                    (guesses ? greater<u64>(job.guess.runIn, begin - lesser(begin, cursor.offset())) : job.chunkBytes) +
                4096;
            cursor = Framer<FramingSink<kMeetsCoded>, kHasUnits>(context.tables, context.registers, job.stream, work)
                         .run(cursor, guesses ? begin : job.beginOf(chunk + 1),
                              guesses ? job.guess.searchFor(isSecondTry) : Search{job.memory.tables.confirm},
                              [&](u64 offset, u32) {
                                  if (guesses)
                                      return true;
                                  waiting[count++ % 4] = static_cast<u32>(offset - origin);
                                  if (count % 4 == 0) {
                                      *reinterpret_cast<uint4*>(starts + count - 4) = {waiting[0], waiting[1],
                                                                                       waiting[2], waiting[3]};
                                  }
                                  return true;
                              });
            if (!guesses)
                break;
            isSecondTry = !isSecondTry && job.guess.deservesSecondTry(cursor);
            cursor = isSecondTry ? guessed() : cursor.known() ? cursor : FramingState(begin, false);
        }
        for (u32 at = count - count % 4; at < count; ++at)
            starts[at] = waiting[at % 4];
        job.framed[chunk].firstPacket = count != 0 ? FramingState(origin + starts[0], true) : FramingState();
        job.framed[chunk].exit = cursor;
        job.counts[chunk] = count;
    }
}

} // namespace unspool

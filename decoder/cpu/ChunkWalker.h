#pragma once

#include "decoder/cpu/GeneratedWalk.h"
#include "decoder/cpu/WalkTrace.h"
#include "decoder/index/HostFramer.h"
#include "decoder/job/DecodeJob.h"

#include <functional>

namespace unspool {

/// Frames and walks a chunk of the stream in one pass, and holds the rows that it found.
class ChunkWalker {
public:
    /// `byteLimit` ends a walk early, once its rows and their columns would take that much.
    ChunkWalker(const DecodeJob& job, RowLists::Keep keep, u64 byteLimit);

    /// The generated code for the next walks; null for the tables.
    void use(decltype(unspoolWalk)* generated) { m_generated = generated; }

    /// The likeliest cursor at `begin`.
    FramingState guess(const Guess& guess, u64 begin);

    /// Walks the packets that start before `end`. During a long search it asks `abandon`, and stops there if told to.
    void walk(FramingState entry, u64 end, const std::function<bool()>& abandon);

    const FramedChunk& framed() const { return m_framed; }
    /// Of its last packet.
    u64 packetsEnd() const { return m_packetsEnd; }
    /// Those of its packets that took no walk.
    u32 repeatedPackets() const { return m_repeated; }
    const RowLists& rows() const { return m_rows; }
    Batch& batch() { return m_batch; }

private:
    FramingState walkWhileSound(u64 offset, u64 end, bool firstIsAccepted);
    template <bool kHasUnits, bool kGenerated>
    FramingState walkWhileSound(u64 offset, u64 end, bool firstIsAccepted);
    Walked walkFromTables(const Tables& tables, const u8* packet, const Room& room, RowLists::Writer& writer);
    Walked walkInstead(const u8* packet, const Room& room, RowLists::Writer& writer, u64& packetsLeft);
    u32 repeat(u64 offset, u32 length, u64 end, u64 bytesEach, const Room& lastRoom);
    u32 countInLikeUnits(u64 offset, u32 length, u32 count, const Room& lastRoom) const;

    const Tables m_tables;
    const StreamView m_stream;
    const u64 m_byteLimit;
    const bool m_readsUnits; ///< A walk's path may depend on its room, and not only on whether the packet fits.
    const u64 m_runs;
    u64 m_unit = 0; ///< That of the packet that was walked last.
    std::vector<i64> m_registers;
    HostFramer m_framer;
    FramingState m_guessed; ///< What guess() gave, until the walk from there.
    RowLists m_rows;
    u32 m_patience; ///< How many packets of one length it takes to look for repeats.
    WalkTrace m_trace;
    Batch m_batch;
    FramedChunk m_framed;
    u64 m_packetsEnd = 0;
    u32 m_repeated = 0;
    decltype(unspoolWalk)* m_generated = nullptr;
};

} // namespace unspool

#include "decoder/cpu/ChunkWalker.h"

#include <utility>

namespace unspool {
namespace {

constexpr u32 kLeastPatience = 2;
constexpr u32 kMostPatience = 1024;

/// Of `count` packets of one length, how many in a row pass lengthHolds(). Inlined, it would slow every other walk.
[[gnu::noinline]] u32 countWithTrueLengths(const Tables& tables, const StreamView& stream, u64 offset, u32 length,
                                           u32 count)
{
    const u8* packet = stream.data + offset;
    u64 available = stream.size - offset;
    u32 passed = 0;
    for (; passed < count && lengthHolds(tables, packet, length, available); ++passed) {
        packet += length;
        available -= length;
    }
    return passed;
}

/// Most units of a transfer frame are one packet, which needs no further witness.
bool lengthHoldsIn(const Tables& tables, const u8* packet, u32 length, u64 available)
{
    return length == available || lengthHolds(tables, packet, length, available);
}

} // namespace

ChunkWalker::ChunkWalker(const DecodeJob& job, RowLists::Keep keep, u64 byteLimit)
    : m_tables(job.tables()), m_stream(job.view()), m_byteLimit(byteLimit),
      m_readsUnits(job.plan().layout->needsUnits()), m_runs(job.plan().runs.size()),
      m_registers(greater(m_tables.frame.registers, m_tables.decode.registers)), m_framer(m_tables, m_stream),
      m_rows(job.plan(), keep), m_patience(keep == RowLists::Keep::Usual ? kLeastPatience : kNone)
{
}

FramingState ChunkWalker::guess(const Guess& guess, u64 begin)
{
    FramingState cursor;
    for (const bool isSecondTry : {false, true}) {
        cursor = Framer<GivingUp>(m_tables, {m_registers.data()}, m_stream, kWorkBetweenStops)
                     .run(guess.startFor(begin, m_stream.units), begin, guess.searchFor(isSecondTry),
                          [](u64, u32) { return true; });
        if (!guess.deservesSecondTry(cursor))
            break;
    }
    return m_guessed = cursor.known() ? cursor : FramingState(begin, false);
}

/// Of `count` packets of one length, how many in a row have a room in which the last packet's walk holds for them too.
u32 ChunkWalker::countInLikeUnits(u64 offset, u32 length, u32 count, const Room& lastRoom) const
{
    const UnitList& units = m_stream.units;
    u32 passed = 0;
    for (u64 unit = m_unit; passed < count; ++passed, offset += length) {
        unit = units.unitFrom(unit, offset);
        const Room room(units, unit, offset);
        const bool isAlike = m_readsUnits ? room.bytes == lastRoom.bytes && room.id == lastRoom.id : true;
        if (!isAlike || room.bytes < length || units.marks[unit].kind() == UnitKind::Unframed ||
            (m_tables.testsLengths && !lengthHoldsIn(m_tables, m_stream.data + offset, length, room.bytes)))
            break;
    }
    return passed;
}

/// Adds the packets from `offset` on that have the same trace as the one before, and returns how many.
u32 ChunkWalker::repeat(u64 offset, u32 length, u64 end, u64 bytesEach, const Room& lastRoom)
{
    // Close to the stream's end a walk's trace also depends on how much is left.
    const bool hasUnits = m_stream.units.count != 0;
    end = lesser(end, m_stream.size - lesser<u64>(m_stream.size, hasUnits ? length : m_tables.maxLength));
    u32 count = 0;
    if (offset < end && !lastRoom.isEmptyUnit &&
        m_trace.record(m_tables, {m_registers.data()}, m_stream.data + offset - length, length, lastRoom)) {
        const u64 room = (m_byteLimit - lesser(m_byteLimit, m_rows.bytes())) / bytesEach;
        count = m_trace.countFollowers(m_stream.data + offset, lesser(divideUp(end - offset, length), room));
        if (hasUnits)
            count = countInLikeUnits(offset, length, count, lastRoom);
        else if (m_tables.testsLengths)
            count = countWithTrueLengths(m_tables, m_stream, offset, length, count);
        m_rows.repeatLast(count, m_trace.rows());
        m_repeated += count;
    }
    // Recording costs a walk or two, so it is tried ever more rarely where it does not pay.
    m_patience = count >= 4 ? greater(m_patience / 2, kLeastPatience) : lesser(m_patience * 2, kMostPatience);
    return count;
}

UNSPOOL_RULE Walked ChunkWalker::walkFromTables(const Tables& tables, const u8* packet, const Room& room,
                                                RowLists::Writer& writer)
{
    i64 work = 0;
    return Walk<RowLists::Writer>(tables, {m_registers.data()}, packet, room, writer, work)
        .run(tables.decode, VerifyChecksums);
}

/// For a packet on which the generated code gave up. Taking back its rows costs a look at every run, so the more runs
/// there are, the more packets the tables then take in a row.
[[gnu::noinline]] Walked ChunkWalker::walkInstead(const u8* packet, const Room& room, RowLists::Writer& writer,
                                                  u64& packetsLeft)
{
    if (packetsLeft == 0) {
        m_rows.dropPacket();
        packetsLeft = m_runs / 4 + 1;
    }
    --packetsLeft;
    return walkFromTables(m_tables, packet, room, writer);
}

FramingState ChunkWalker::walkWhileSound(u64 offset, u64 end, bool firstIsAccepted)
{
    if (m_stream.units.count == 0 || offset >= end) {
        return m_generated != nullptr ? walkWhileSound<false, true>(offset, end, firstIsAccepted)
                                      : walkWhileSound<false, false>(offset, end, firstIsAccepted);
    }
    m_unit = m_stream.units.unitAt(offset);
    return m_generated != nullptr ? walkWhileSound<true, true>(offset, end, firstIsAccepted)
                                  : walkWhileSound<true, false>(offset, end, firstIsAccepted);
}

/// The fast path: a sound packet is accepted when locked, whatever follows it. Stops at the first other one.
template <bool kHasUnits, bool kGenerated>
[[gnu::noinline]] FramingState ChunkWalker::walkWhileSound(u64 offset, u64 end, bool firstIsAccepted)
{
    const Tables tables = m_tables;
    u32 lastLength = 0;
    u32 sameLengths = 0;
    u64 packetsFromTables = 0;
    for (bool accepted = firstIsAccepted; offset < end && (accepted || m_rows.bytes() < m_byteLimit);
         accepted = false) {
        const u8* const packet = m_stream.data + offset;
        __builtin_prefetch(packet + 2048);
        __builtin_prefetch(packet + 2048 + 64);
        Room room = m_stream.size - offset;
        if constexpr (kHasUnits) {
            const UnitList& units = m_stream.units;
            m_unit = units.unitFrom(m_unit, offset);
            room = Room(units, m_unit, offset);
            const bool isOwnPacket = offset == units.beginOf(m_unit) && room.bytes <= tables.maxLength;
            if (units.marks[m_unit].kind() == UnitKind::Unframed || (tables.unitFraming && !isOwnPacket))
                break;
        }
        RowLists::Writer writer(m_rows, offset);
        Walked walked;
        if constexpr (!kGenerated)
            walked = walkFromTables(tables, packet, room, writer);
        else if (packetsFromTables != 0 || !m_generated(tables.preamble, packet, room, writer, walked))
            walked = walkInstead(packet, room, writer, packetsFromTables);
        const bool sound =
            walked.sound && (!tables.testsLengths ||
                             (kHasUnits ? lengthHoldsIn(m_tables, packet, walked.length, room.bytes)
                                        : countWithTrueLengths(m_tables, m_stream, offset, walked.length, 1) == 1));
        if (!sound && !(accepted && walked.length != 0)) {
            m_rows.dropPacket();
            // One that was accepted fails only if its bytes changed meanwhile.
            return accepted ? FramingState(offset + 1, false) : FramingState(offset, true);
        }
        if (!m_framed.firstPacket.known())
            m_framed.firstPacket = {offset, true};
        const u64 bytesBefore = m_rows.bytes();
        writer.endPacket(walked);
        offset += walked.length;
        sameLengths = walked.length == lastLength ? sameLengths + 1 : 0;
        lastLength = walked.length;
        if (sameLengths >= m_patience && offset < end) {
            offset += u64{lastLength} * repeat(offset, lastLength, end, m_rows.bytes() - bytesBefore, room);
            sameLengths = 0;
        }
        m_packetsEnd = offset;
    }
    return {offset, true};
}

void ChunkWalker::walk(FramingState entry, u64 end, const std::function<bool()>& abandon)
{
    m_rows.clear(entry.offset());
    m_framed = {entry, {}, {}};
    m_repeated = 0;
    const bool isGuess = std::exchange(m_guessed, {}) == entry;
    FramingState cursor = entry.locked() ? walkWhileSound(entry.offset(), end, false) : entry;
    while (cursor.offset() < end && m_rows.bytes() < m_byteLimit) {
        FramingState accepted;
        cursor = m_framer.run(cursor, end, [&](u64 offset, u32) {
            accepted = {offset, true};
            return false;
        });
        if (accepted.known())
            cursor = walkWhileSound(accepted.offset(), end, true);
        else if (m_framer.isHopeless() && !isGuess)
            m_framer.throwHopeless();
        else if (m_framer.isHopeless() || (cursor.offset() < end && abandon()))
            break;
    }
    m_framed.exit = cursor;
    m_rows.describe(m_batch);
}

} // namespace unspool

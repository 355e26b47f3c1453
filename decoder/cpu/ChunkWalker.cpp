#include "decoder/cpu/ChunkWalker.h"

namespace unspool {

ChunkWalker::ChunkWalker(const DecodeJob& job, RowLists::Keep keep, u64 byteLimit)
    : m_tables(job.tables()), m_stream(job.view()), m_byteLimit(byteLimit),
      m_registers(greater(m_tables.frame.registers, m_tables.decode.registers)), m_rows(job.plan(), keep)
{
}

Cursor ChunkWalker::guess(const Guess& guess, u64 begin)
{
    const Cursor cursor = Framer<true>(m_tables, {m_registers.data()}, m_stream, kWorkBetweenStops)
                              .run(guess.startFor(begin), begin, guess.confirm, [](u64, u32) { return true; });
    return cursor.known() ? cursor : Cursor(begin, false);
}

/// The fast path: a sound packet is accepted when locked, whatever follows it. Stops at the first other one.
Cursor ChunkWalker::walkWhileSound(u64 offset, u64 end, bool firstIsAccepted)
{
    const Tables tables = m_tables;
    i64 work = 0;
    for (bool accepted = firstIsAccepted; offset < end && (accepted || m_rows.bytes() < m_byteLimit);
         accepted = false) {
        const u8* const packet = m_stream.data + offset;
        __builtin_prefetch(packet + 2048);
        __builtin_prefetch(packet + 2048 + 64);
        m_rows.beginPacket(offset);
        const Walked walked = Walk<RowLists>(tables, {m_registers.data()}, packet, m_stream.size - offset, m_rows, work)
                                  .run(tables.decode, VerifyChecksums);
        if (!walked.sound && !(accepted && walked.length != 0)) {
            m_rows.dropPacket();
            // One that was accepted fails only if its bytes changed meanwhile.
            return accepted ? Cursor(offset + 1, false) : Cursor(offset, true);
        }
        if (!m_framed.firstPacket.known())
            m_framed.firstPacket = {offset, true};
        m_rows.endPacket(walked);
        m_packetsEnd = offset += walked.length;
    }
    return {offset, true};
}

void ChunkWalker::walk(Cursor entry, u64 end, const std::function<bool()>& abandon)
{
    m_rows.clear(entry.offset());
    m_framed = {entry, {}, {}};
    Framer<false> framer(m_tables, {m_registers.data()}, m_stream, kWorkBetweenStops);
    Cursor cursor = entry.locked() ? walkWhileSound(entry.offset(), end, false) : entry;
    while (cursor.offset() < end && m_rows.bytes() < m_byteLimit) {
        if (framer.spent()) {
            if (abandon())
                break;
            framer.allow(kWorkBetweenStops);
        }
        Cursor accepted;
        cursor = framer.run(cursor, end, m_tables.confirm, [&](u64 offset, u32) {
            accepted = {offset, true};
            return false;
        });
        if (accepted.known())
            cursor = walkWhileSound(accepted.offset(), end, true);
    }
    m_framed.exit = cursor;
    m_rows.describe(m_batch);
}

} // namespace unspool

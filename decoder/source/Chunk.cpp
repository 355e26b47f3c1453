#include "decoder/source/Chunk.h"

#include <algorithm>

namespace unspool {

void Chunk::start(const Carrier& carrier, bool keepsTimes)
{
    for (UnitWriter* writer : {&m_own, &m_scouted}) {
        writer->clear();
        writer->m_hasOwnChannels = carrier.describe != nullptr;
        writer->m_keepsTimes = keepsTimes;
        writer->m_keepsEmptyUnits = carrier.keepsEmptyUnits;
        writer->m_outerChannel = kNone;
        writer->m_time = kNoTime;
    }
    m_scout.reset();
    m_ownPieceBegin = {};
    m_pieces.clear();
}

UnitWriter& Chunk::writerFor(u32 channel, i64 time)
{
    // The look-up is saved while one channel's units follow one another.
    if (m_own.m_hasOwnChannels || m_own.m_outerChannel != channel)
        m_own.m_channel = kNone;
    m_own.m_outerChannel = channel;
    m_own.m_time = time;
    return m_own;
}

u64 Chunk::take(Unwrapper& unwrapper, const Input& in, u32 channel, i64 time)
{
    UnitWriter& out = writerFor(channel, time);
    // Between units, a carrier with channels of its own has counters to go by. A hole in a file may hide any.
    if (in.afterLoss && (!out.m_hasOwnChannels || channel == kNone))
        out.endStream();
    const u64 taken = std::clamp(unwrapper.take(in, out), in.begin, in.end);
    return in.ends ? in.end : taken;
}

void Chunk::finish(Unwrapper& unwrapper, const u8* data, u32 channel, i64 time)
{
    unwrapper.finish(data, writerFor(channel, time));
}

void Chunk::scout(const Unwrapper& unwrapper, Input in)
try {
    m_scout = unwrapper.scout(in);
    if (m_scout)
        m_scoutedRange = {in.begin, m_scout->take(in, m_scouted) - in.begin};
} catch (const Error&) {
    // It may have started in the wrong place. If not, the unwrapper meets the same.
    m_scout.reset();
}

u64 Chunk::takeScouted(Unwrapper& unwrapper, Input in)
{
    const auto takeRange = [&](u64 begin, u64 end) {
        Input part = in;
        part.begin = begin;
        part.end = end;
        return begin < end ? take(unwrapper, part) : begin;
    };
    u64 at = in.begin;
    if (m_scout)
        at = takeRange(at, m_scoutedRange.offset);
    if (m_scout && at == m_scoutedRange.offset && unwrapper.trusts(*m_scout)) {
        UnitWriter::Position from;
        for (const UnitWriter::Deferred& deferred : m_scouted.m_deferred) {
            endOwnPiece();
            addPiece({true, std::exchange(from, deferred.at), deferred.at});
            const u64 end = deferred.record.end();
            take(unwrapper, {in.data, deferred.record.offset, end, true, true, false, end, in.seams});
        }
        endOwnPiece();
        addPiece({true, from, m_scouted.seal()});
        unwrapper.catchUp(*m_scout);
        at = m_scoutedRange.end();
    } else {
        m_scouted.clear();
    }
    return takeRange(at, in.end);
}

void Chunk::endOwnPiece()
{
    const UnitWriter::Position end = m_own.seal();
    addPiece({false, std::exchange(m_ownPieceBegin, end), end});
}

void Chunk::addPiece(const Piece& piece)
{
    if (piece.begin.marks == piece.end.marks && piece.begin.drops == piece.end.drops &&
        piece.begin.copies == piece.end.copies)
        return;
    if (!m_pieces.empty() && m_pieces.back().isScouted == piece.isScouted)
        m_pieces.back().end = piece.end;
    else
        m_pieces.push_back(piece);
}

const std::vector<Chunk::Piece>& Chunk::pieces()
{
    endOwnPiece();
    return m_pieces;
}

} // namespace unspool

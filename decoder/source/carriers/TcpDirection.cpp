#include "decoder/source/carriers/TcpDirection.h"

namespace unspool {
namespace {

constexpr LossCause kHole{"missing-segment", UNSPOOL_TEXT("Carrier", "TCP segments are missing")};

/// Captures that are merged from several taps can show an acknowledgement before its data.
constexpr i64 kLongestWaitAfterAcknowledgement = 30'000'000'000;

} // namespace

void TcpDirection::addOutOfOrder(const Piece& piece, UnitWriter& out)
{
    i64 at = greater(piece.position, m_next);
    for (auto next = m_waiting.upper_bound(at); at < piece.end(); at = (next++)->first) {
        const i64 freeEnd = next == m_waiting.end() ? piece.end() : lesser(piece.end(), next->second.position);
        if (at < freeEnd) {
            const u64 skipped = piece.loss == nullptr ? static_cast<u64>(at - piece.position) : 0;
            const ByteRange bytes{piece.bytes.offset + skipped, static_cast<u64>(freeEnd - at)};
            next = m_waiting.emplace_hint(next, freeEnd, Piece{at, bytes, piece.time, piece.loss});
            m_waitingBytes += bytes.length;
        }
    }
    giveWaiting(piece.time, out);
    while (m_waitingBytes > kMostWaitingBytes)
        skipHole(out);
}

/// A piece's time is when it and all before it had come.
void TcpDirection::giveWaiting(i64 time, UnitWriter& out)
{
    while (!m_waiting.empty() && m_waiting.begin()->second.position == m_next) {
        const Piece& piece = m_waiting.begin()->second;
        time = greater(time, piece.time);
        out.setTime(time);
        if (piece.loss != nullptr)
            out.lose(*piece.loss, {piece.bytes.offset, 0});
        else
            out.unit(piece.bytes);
        m_next = piece.end();
        m_waitingBytes -= piece.bytes.length;
        m_waiting.erase(m_waiting.begin());
    }
}

void TcpDirection::endAt(i64 position, u64 recordOffset)
{
    m_hasEnded = true;
    m_end = position;
    m_endOffset = recordOffset;
}

bool TcpDirection::isHoleSettled(u32 acknowledged, i64 time) const
{
    if (m_waiting.empty())
        return false;
    const Piece& after = m_waiting.begin()->second;
    return positionOf(acknowledged) >= after.position && after.time != kNoTime &&
           i128{time} - after.time > kLongestWaitAfterAcknowledgement;
}

void TcpDirection::skipHole(UnitWriter& out)
{
    const Piece& after = m_waiting.begin()->second;
    out.lose(kHole, {after.bytes.offset, 0});
    m_next = after.position;
    giveWaiting(kNoTime, out);
}

void TcpDirection::skipHoles(UnitWriter& out)
{
    while (!m_waiting.empty())
        skipHole(out);
}

void TcpDirection::finish(UnitWriter& out)
{
    skipHoles(out);
    if (m_end > m_next)
        out.lose(kHole, {m_endOffset, 0});
}

} // namespace unspool

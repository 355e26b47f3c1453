#pragma once

#include "decoder/source/UnitWriter.h"

#include <map>

namespace unspool {

/// Puts the bytes of one direction of a connection in order. The caller has selected its channel. A position is a
/// sequence number that does not wrap.
class TcpDirection {
public:
    /// Bytes that a sender may have under way. Linux allows 6 MiB by default.
    static constexpr u64 kMostWaitingBytes = 256 * kMiB;

    explicit TcpDirection(u32 firstSequence) : m_first(firstSequence), m_next(firstSequence) {}

    i64 positionOf(u32 sequence) const { return m_next + static_cast<i32>(sequence - static_cast<u32>(m_next)); }
    i64 first() const { return m_first; }
    bool hasGiven() const { return m_next != m_first; }
    bool hasEnded() const { return m_hasEnded; }
    u64 waitingPieces() const { return m_waiting.size(); }
    bool lacksBytes() const { return !m_waiting.empty() || m_end > m_next; }

    /// Gives the bytes that are new, and those that have waited for them. With a `loss`, they were not captured, and
    /// only the range's length counts.
    void add(i64 position, ByteRange bytes, i64 time, UnitWriter& out, const LossCause* loss = nullptr)
    {
        if (position != m_next || !m_waiting.empty() || loss != nullptr) {
            addOutOfOrder({position, bytes, time, loss}, out);
            return;
        }
        out.setTime(time);
        out.unit(bytes);
        m_next += static_cast<i64>(bytes.length);
    }

    /// The sender has no bytes from here on, so any that are missing before it are lost.
    void endAt(i64 position, u64 recordOffset);
    void abort() { m_hasEnded = true; }

    /// Whether the receiver has the bytes of the first hole, and the capture has had time enough to show them.
    bool isHoleSettled(u32 acknowledged, i64 time) const;
    /// Loses the first hole, and gives what follows it.
    void skipHole(UnitWriter& out);
    void skipHoles(UnitWriter& out);
    /// Nothing more will come.
    void finish(UnitWriter& out);

private:
    struct Piece {
        i64 position;
        ByteRange bytes;
        i64 time;
        const LossCause* loss;

        i64 end() const { return position + static_cast<i64>(bytes.length); }
    };

    void addOutOfOrder(const Piece& piece, UnitWriter& out);
    void giveWaiting(i64 time, UnitWriter& out);

    i64 m_first;
    i64 m_next;
    std::map<i64, Piece> m_waiting; ///< By their ends. They do not overlap.
    u64 m_waitingBytes = 0;
    bool m_hasEnded = false;
    i64 m_end = 0;
    u64 m_endOffset = 0;
};

} // namespace unspool

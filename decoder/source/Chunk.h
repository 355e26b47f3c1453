#pragma once

#include "decoder/source/Carrier.h"

namespace unspool {

/// What a carrier made of one stretch of its input: its own findings and those of a scout, in the order of the stream.
class Chunk {
public:
    /// What one writer took down between two positions.
    struct Piece {
        bool isScouted = false;
        UnitWriter::Position begin;
        UnitWriter::Position end;
    };

    /// Forgets all, and keeps its buffers.
    void start(const Carrier& carrier, bool keepsTimes);

    /// Gives an input to the unwrapper, and returns how far it took it. `channel` and `time` are those of the input.
    u64 take(Unwrapper& unwrapper, const Input& in, u32 channel = kNone, i64 time = kNoTime);

    /// Lets a scout of `unwrapper` run through a stretch of a file. Several chunks do this side by side.
    void scout(const Unwrapper& unwrapper, Input in);
    /// Takes a file from `in.begin` on, with the scout's findings if they prove right. Returns how far it came.
    u64 takeScouted(Unwrapper& unwrapper, Input in);

    void finish(Unwrapper& unwrapper, const u8* data, u32 channel, i64 time);
    /// For what the caller writes itself.
    UnitWriter& writerFor(u32 channel, i64 time);

    /// Ends the taking.
    const std::vector<Piece>& pieces();
    UnitWriter& writer(bool isScouted) { return isScouted ? m_scouted : m_own; }

private:
    void endOwnPiece();
    void addPiece(const Piece& piece);

    UnitWriter m_own;
    UnitWriter m_scouted;
    std::unique_ptr<Unwrapper> m_scout;
    ByteRange m_scoutedRange;
    UnitWriter::Position m_ownPieceBegin;
    std::vector<Piece> m_pieces;
};

} // namespace unspool

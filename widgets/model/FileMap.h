#pragma once

#include "decoder/platform/Provenance.h"

#include <functional>

namespace unspool {

/// The way back from a file's bytes to those of the stream that carriers made of it. Places come in the stream's order,
/// which is only roughly the file's, so it keeps how far each block of them reaches. The first question works that out.
class FileMap {
public:
    /// Some bytes of the stream that lie together in the file.
    struct Piece {
        ByteRange inStream;
        ByteRange inFile;
        bool isSpelt = false; ///< As by hex digits, so that no byte has a place of its own.

        /// The byte of the stream that one of `inFile` stands for.
        u64 offsetOf(u64 fileOffset) const { return inStream.offset + (isSpelt ? 0 : fileOffset - inFile.offset); }
    };

    /// It may be null. With `extends` it starts with the one before.
    void setStream(std::shared_ptr<const Stream> stream, bool extends);

    /// Visits the pieces that have any of these bytes of the file, in the stream's order.
    void forEachIn(ByteRange fileBytes, const std::function<void(const Piece&)>& visit) const;
    /// Nothing for a byte that no unit holds.
    std::optional<u64> offsetOf(u64 fileOffset) const;
    /// The same, or else the stream's next byte in the file, or else its last byte.
    u64 offsetNear(u64 fileOffset) const;

private:
    struct Reach {
        u64 first = ~u64{0};
        u64 end = 0;
    };

    u64 pieceCount() const;
    Piece piece(u64 number) const;
    const std::vector<Reach>& blocks() const;

    std::shared_ptr<const Stream> m_stream;
    PlaceList m_places;
    mutable std::vector<Reach> m_blocks;
};

} // namespace unspool

#pragma once

#include "decoder/source/UnitWriter.h"

#include <vector>

namespace unspool {

/// The pieces of a unit that has yet to end, as ranges of the input.
class PartialUnit {
public:
    static constexpr std::size_t kMostPieces = 1 << 20;

    bool empty() const { return m_size == 0; }
    u64 size() const { return m_size; }
    bool isOverlong() const { return m_size > kLongestUnit || m_pieces.size() > kMostPieces; }

    void add(ByteRange piece)
    {
        if (piece.length != 0)
            m_pieces.emplace_back() = piece;
        m_size += piece.length;
    }

    /// Moves bytes over from the front of a range until it has `size`, and says whether it has.
    bool fillTo(u64 size, ByteRange& from)
    {
        const u64 taken = lesser(size - lesser(size, m_size), from.length);
        add({from.offset, taken});
        from = {from.offset + taken, from.length - taken};
        return m_size >= size;
    }

    /// A big-endian number in its header, which may straddle pieces.
    u32 numberAt(const u8* data, u64 index, u32 bytes) const
    {
        u32 number = 0;
        const ByteRange* piece = m_pieces.data();
        for (; bytes > 0; --bytes, ++index) {
            for (; index >= piece->length; ++piece)
                index -= piece->length;
            number = number << 8 | data[piece->offset + index];
        }
        return number;
    }

    void give(UnitWriter& out)
    {
        for (const ByteRange& piece : m_pieces)
            out.add(piece);
        out.endUnit();
        clear();
    }

    /// The loss has the unit's start and size.
    void lose(const LossCause& cause, UnitWriter& out)
    {
        if (!empty())
            out.lose(cause, {m_pieces.front().offset, m_size});
        clear();
    }

    void clear()
    {
        m_pieces.clear();
        m_size = 0;
    }

private:
    std::vector<ByteRange> m_pieces;
    u64 m_size = 0;
};

} // namespace unspool

#pragma once

// What a carrier unwraps is gathered into one flat stream, and all offsets inside the decoder count in that. These
// lists say where its units end, and where its bytes came from.

#include "decoder/base/HostDevice.h"

namespace unspool {

constexpr u32 kOffsetBits = 44;
constexpr u64 kLongestCarriedStream = (u64{1} << kOffsetBits) - 1;
constexpr u32 kMostChannels = 1 << 18;

/// The time of a unit that has none.
constexpr i64 kNoTime = -0x7FFF'FFFF'FFFF'FFFF - 1;

/// In a channel's id: the CAN identifier in the low 32 bits is an extended one.
constexpr i64 kExtendedId = i64{1} << 32;

enum class UnitKind : u8 {
    Usual,
    AfterLoss, ///< Something of its channel is missing just before it.
    Empty,     ///< It has no bytes. One that is not its own gives it a place in the stream.
    Unframed,  ///< A gap in a joined channel.
};

class UnitMark {
public:
    UnitMark() = default;
    UNSPOOL_RULE UnitMark(u64 end, u32 channel, UnitKind kind)
        : m_bits(end << (64 - kOffsetBits) | u64{channel} << 2 | static_cast<u64>(kind))
    {
    }

    UNSPOOL_RULE u64 end() const { return m_bits >> (64 - kOffsetBits); }
    UNSPOOL_RULE u32 channel() const { return static_cast<u32>(m_bits >> 2) % kMostChannels; }
    UNSPOOL_RULE UnitKind kind() const { return static_cast<UnitKind>(m_bits % 4); }

private:
    u64 m_bits = 0;
};

/// Where the bytes from one offset up to the next place's came from.
class FilePlace {
public:
    static constexpr u64 kLongestSpelling = (u64{1} << (64 - kOffsetBits)) - 1;

    FilePlace() = default;
    UNSPOOL_RULE FilePlace(u64 offset, u64 fileOffset, u64 spelling)
        : m_offset(offset), m_file(lesser(spelling, u64{kLongestSpelling}) << kOffsetBits | fileOffset)
    {
    }

    UNSPOOL_RULE u64 offset() const { return m_offset; }
    UNSPOOL_RULE u64 fileOffset() const { return m_file & kLongestCarriedStream; }
    /// 0 where each byte has one of its own in the file. Otherwise the bytes there that spell them all, as hex digits
    /// do.
    UNSPOOL_RULE u64 spelling() const { return m_file >> kOffsetBits; }
    UNSPOOL_RULE u64 fileOffsetOf(u64 offset) const { return fileOffset() + (spelling() == 0 ? offset - m_offset : 0); }

private:
    u64 m_offset = 0;
    u64 m_file = 0;
};

/// The units that tile a stream, in host or device memory. A plain stream has none.
struct UnitList {
    const UnitMark* marks = nullptr;
    u64 count = 0;
    const i64* ids = nullptr; ///< By channel: see Channel::id.

    UNSPOOL_RULE u64 beginOf(u64 unit) const { return unit == 0 ? 0 : marks[unit - 1].end(); }

    /// The unit that holds a byte of the stream. It is known to be `first` or one of the `among - 1` after it.
    UNSPOOL_RULE u64 unitAt(u64 offset, u64 first, u64 among) const
    {
        for (; among > 1; among -= among / 2)
            first += marks[first + among / 2 - 1].end() <= offset ? among / 2 : 0;
        return first;
    }
    UNSPOOL_RULE u64 unitAt(u64 offset) const { return unitAt(offset, 0, count); }

    /// The same for a byte that is likely to lie in unit `from` or soon after it, and never before it.
    UNSPOOL_RULE u64 unitFrom(u64 from, u64 offset) const
    {
        u64 among = 1;
        for (; from + among < count && marks[from + among - 1].end() <= offset; among *= 2)
            from += among;
        return unitAt(offset, from, lesser(among, count - from));
    }
};

/// The map from a stream's offsets to those of its file, in host or device memory. A plain stream has no places.
struct PlaceList {
    const FilePlace* places = nullptr;
    u64 count = 0;

    /// The last place that starts at or before an offset.
    UNSPOOL_RULE u64 placeAt(u64 offset) const
    {
        u64 first = 0;
        for (u64 among = count; among > 1; among -= among / 2)
            first += places[first + among / 2].offset() <= offset ? among / 2 : 0;
        return first;
    }

    UNSPOOL_RULE u64 fileOffsetOf(u64 offset) const
    {
        return count == 0 ? offset : places[placeAt(offset)].fileOffsetOf(offset);
    }
};

} // namespace unspool

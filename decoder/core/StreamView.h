#pragma once

#include "decoder/base/UnitList.h"

namespace unspool {

/// What a packet at some offset may take: the rest of its unit, or of a plain stream.
struct Room {
    UNSPOOL_RULE Room(u64 available = 0) : bytes(available) {} // NOLINT(google-explicit-constructor)
    UNSPOOL_RULE Room(const UnitList& units, u64 unit, u64 offset)
        : isEmptyUnit(units.marks[unit].kind() == UnitKind::Empty),
          bytes(isEmptyUnit ? 0 : units.marks[unit].end() - offset), id(units.ids[units.marks[unit].channel()])
    {
    }

    bool isEmptyUnit = false; ///< A packet there takes the byte that holds the unit's place, and cannot read it.
    u64 bytes = 0;
    i64 id = 0; ///< Of the unit's channel.
};

/// The bytes that a framer sees.
struct StreamView {
    const u8* data = nullptr; ///< Where the stream's first byte is, or would be.
    u64 size = 0;
    u64 heldEnd = 0; ///< Later bytes are not there to be read.
    UnitList units = {};

    UNSPOOL_RULE Room roomAt(u64 offset) const
    {
        return units.count == 0 || offset >= size ? Room(size - offset) : Room(units, units.unitAt(offset), offset);
    }
};

/// All of a Stream, in host memory.
template <class Stream>
StreamView viewOf(const Stream& stream)
{
    return {stream.data(), stream.size(), stream.size(), stream.units()};
}

} // namespace unspool

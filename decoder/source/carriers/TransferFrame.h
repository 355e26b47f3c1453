#pragma once

// The transfer frames of CCSDS 132.0-B (TM) and 732.0-B (AOS).

#include "decoder/core/Bits.h"
#include "decoder/platform/Provenance.h"

#include <optional>
#include <string>

namespace unspool {

constexpr u32 kSpacePacketHeader = 6;

inline u32 spacePacketLength(const u8* header)
{
    return kSpacePacketHeader + 1 + readSimple(header, 32, 16, false);
}

/// By its version. Zeros would pass for a row of the shortest packets.
inline bool couldBeSpacePacket(const u8* header)
{
    return header[0] >> 5 == 0 && peek64(header, 0, false) >> 16 != 0;
}

/// What is fixed for a link, and so not in its frames' headers.
struct FrameFormat {
    static constexpr u32 kHeader = 6;
    static constexpr u32 kLongest = 4096;
    static constexpr u32 kMasters = 4096;
    // The special values of a first-header pointer.
    static constexpr u32 kOnlyIdleData = 2046;
    static constexpr u32 kNoPacketStarts = 2047;

    bool isAos = false;
    u32 length = 0;
    bool hasCrc = false;
    bool hasOcf = false; ///< This and the rest are for AOS.
    bool hasHeaderControl = false;
    u32 insert = 0;

    /// The part of a frame that holds packets.
    struct Zone {
        u32 begin = 0;
        u32 end = 0;
        u32 pointer = 0;
    };

    /// A frame's first 16 bits, which hold its version, spacecraft and virtual channel. TM's OCF flag is cleared.
    u32 idOf(const u8* frame) const { return readSimple(frame, 0, 16, false) & (isAos ? 0xFFFF : 0xFFFE); }
    /// The same after the header error control has done its work, if it can.
    std::optional<u32> correctedIdOf(const u8* frame) const;
    /// Version and spacecraft.
    u32 masterOf(u32 id) const { return id >> (isAos ? 6 : 4); }
    u32 channelOf(u32 id) const { return isAos ? id & 63 : id >> 1 & 7; }
    bool hasVersion(u32 id) const { return id >> 14 == (isAos ? 1 : 0); }
    bool isIdleChannel(u32 id) const { return isAos && channelOf(id) == 63; }
    /// Zeros, with which receivers fill in for lost frames, would pass for TM.
    bool couldBeFrame(const u8* frame) const
    {
        return hasVersion(idOf(frame)) && readSimple(frame, 0, 32, false) + u64{readSimple(frame, 32, 16, false)} != 0;
    }

    u32 countOf(const u8* frame) const { return isAos ? readSimple(frame, 16, 24, false) : frame[3]; }
    u32 countAfter(u32 count) const { return (count + 1) & (isAos ? 0xFF'FFFF : 0xFF); }
    /// Whether one frame comes next after another in their virtual channel, or in TM's master channel.
    bool countsOn(const u8* earlier, const u8* later) const;
    bool masterCountsOn(const u8* earlier, const u8* later) const;
    /// Either, as far as it tells frames from other records with a counter.
    bool follows(const u8* earlier, const u8* later) const;

    /// False if TM's synchronisation flag says that a frame holds something else.
    bool holdsPackets(const u8* frame) const { return isAos || (frame[4] & 0x40) == 0; }
    /// It is empty, or ends before it begins, if the headers leave no room.
    Zone zoneOf(const u8* frame) const
    {
        const u32 end = length - (hasCrc ? 2 : 0) - ((isAos ? hasOcf : (frame[1] & 1) != 0) ? 4 : 0);
        if (isAos) {
            const u32 begin = kHeader + (hasHeaderControl ? 2 : 0) + insert + 2;
            return {begin, end, readSimple(frame + begin - 2, 5, 11, false)};
        }
        const u32 secondaryHeader = (frame[4] & 0x80) != 0 ? (frame[kHeader] & 63U) + 1 : 0;
        return {kHeader + secondaryHeader, end, readSimple(frame, 37, 11, false)};
    }
    /// The most that headers and trailer may take, but for TM's secondary header and OCF.
    u32 overhead() const
    {
        return kHeader + (hasCrc ? 2 : 0) + (isAos ? 2 + (hasHeaderControl ? 2 : 0) + insert + (hasOcf ? 4 : 0) : 0);
    }

    bool crcHolds(const u8* frame) const;
};

/// The keys of `aos` or `tm` that fit a stream's start.
std::optional<std::string> proposeFrameFormat(const Stream& head, bool isAos);

} // namespace unspool

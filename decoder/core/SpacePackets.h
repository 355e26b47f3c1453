#pragma once

// Whether to follow the length field of a CCSDS space packet.
//
// Nothing protects that field, and a wrong length loses the packets that it swallows and invents others from the bytes
// where it ends. Yet true packets are often longer or shorter than their containers, or have none, and true neighbours
// get damaged. So a length is refused only if three witnesses agree:
//
//   1. No header follows where it ends. In an undamaged stream one always does, so that stream is never changed.
//   2. Neither a container of its APID nor the next packet of its APID has that length.
//   3. A length that it may once have been, one bit away or a container's, does end at a header.

#include "decoder/core/Bits.h"
#include "decoder/core/Tables.h"

namespace unspool {

constexpr u32 kApidCount = 2048;
constexpr u32 kIdleApid = kApidCount - 1;
/// What the length field leaves out.
constexpr u32 kShortestSpacePacket = 7;
/// The test reads at most this many times `max-length` from a packet's start.
constexpr u32 kLengthTestReach = 3;

class LengthTest {
public:
    /// `available` is the bytes from `packet` to the end of the stream.
    UNSPOOL_RULE LengthTest(const Tables& tables, const u8* packet, u64 available)
        : m_rule(*tables.spacePackets), m_kinds(tables.fixedKinds), m_packet(packet),
          m_reach(static_cast<u32>(lesser<u64>(available, u64{kLengthTestReach} * tables.maxLength))),
          m_reachesEnd(m_reach == available), m_own(headerAt(0))
    {
    }

    UNSPOOL_RULE bool holds() const
    {
        const u32 length = m_own.lengthField;
        const Chain stated = chainAfter(length, true);
        if (stated.anchored || stated.headers == kChainHeaders)
            return true;

        // The lengths of its containers come first, and then those that are one bit away.
        bool hasBetter = false;
        const u32 kinds = m_rule.fixedKindCount;
        for (u32 i = 0, tried = 0; i < kinds + 16; ++i) {
            u32 other = length ^ 1U << (i - kinds) % 16;
            if (i < kinds) {
                const FixedKindRule kind = m_kinds[i];
                if (m_own.apid() < kind.firstApid || m_own.apid() > kind.lastApid)
                    continue;
                if (kind.lengthField == length)
                    return true;
                if (++tried > 16)
                    continue;
                other = kind.lengthField;
            }
            const Chain chain = chainAfter(other, false);
            if (chain.anchored && chain.ownApidsLength == length)
                return true;
            hasBetter |= chain.anchored;
        }
        return !hasBetter;
    }

private:
    struct Header {
        u32 firstWord; ///< Version, type, secondary header flag, APID, sequence flags and count.
        u32 lengthField;

        UNSPOOL_RULE u32 apid() const { return firstWord >> 16 & (kApidCount - 1); }
        /// Payloads are full of zeros, which would pass as a row of the shortest packets.
        UNSPOOL_RULE bool isPossible() const { return firstWord >> 29 == 0 && (firstWord | lengthField) != 0; }
    };

    /// What lies where a length ends.
    struct Chain {
        u32 headers = 0;            ///< Possible ones in a row.
        bool anchored = false;      ///< They hold a familiar one, or end with the stream.
        u32 ownApidsLength = kNone; ///< The length field of the first that has this packet's APID.
    };

    static constexpr u32 kChainHeaders = 16;

    UNSPOOL_RULE u32 sizeOf(u32 lengthField) const { return m_rule.prefix + kShortestSpacePacket + lengthField; }
    UNSPOOL_RULE bool isReadable(u32 offset) const { return offset + m_rule.prefix + 6 <= m_reach; }

    UNSPOOL_RULE Header headerAt(u32 offset) const
    {
        const u8* const header = m_packet + offset + m_rule.prefix;
        return {readSimple(header, 0, 32, false), readSimple(header, 32, 16, false)};
    }

    /// Whether it starts like this packet, or starts a packet that is idle or that the schema names.
    UNSPOOL_RULE bool isFamiliar(Header header) const
    {
        const u32 apid = header.apid();
        const bool isNamed = (m_rule.namedApids[apid / 32] >> apid % 32 & 1) != 0 || apid == kIdleApid;
        const bool startsPacket = (header.firstWord & 0x4000) != 0;
        return header.isPossible() && (header.firstWord >> 14 == m_own.firstWord >> 14 || (isNamed && startsPacket));
    }

    UNSPOOL_RULE Chain chainAfter(u32 lengthField, bool stopsAtAnchor) const
    {
        Chain chain;
        u32 offset = sizeOf(lengthField);
        for (; chain.headers < kChainHeaders && isReadable(offset); ++chain.headers) {
            const Header header = headerAt(offset);
            if (!header.isPossible())
                return chain;
            chain.anchored |= isFamiliar(header);
            if (header.apid() == m_own.apid())
                chain.ownApidsLength = header.lengthField;
            if (chain.anchored && (stopsAtAnchor || chain.ownApidsLength != kNone))
                return chain;
            offset += sizeOf(header.lengthField);
        }
        chain.anchored |= m_reachesEnd && offset == m_reach;
        return chain;
    }

    const SpacePacketRule& m_rule;
    const FixedKindRule* m_kinds;
    const u8* m_packet;
    u32 m_reach;
    bool m_reachesEnd;
    Header m_own;
};

UNSPOOL_RARE_RULE bool passesLengthTest(const Tables& tables, const u8* packet, u64 available)
{
    return LengthTest(tables, packet, available).holds();
}

/// Whether the length of a packet that frames is to be believed. It is asked only where Tables::testsLengths.
UNSPOOL_RULE bool lengthHolds(const Tables& tables, const u8* packet, u32 length, u64 available)
{
    // Nearly always the next header has the same flags and a nearby APID. Zeros are too common to count as that.
    const u32 prefix = tables.spacePackets->prefix;
    if (available >= u64{length} + prefix + 4) {
        const u32 own = peek32(packet + prefix, 0, 32, true);
        const u32 next = peek32(packet + prefix + length, 0, 32, true);
        const u32 compared = (own & 0xFF) != 0 ? 0xC000FF : 0xC0FFFF;
        if (((own ^ next) & compared) == 0 && (own & compared) != 0)
            return true;
    }
    return passesLengthTest(tables, packet, available);
}

} // namespace unspool

#pragma once

#include "decoder/core/SpacePackets.h"
#include "decoder/schema/Layout.h"

namespace unspool {

constexpr u32 kSequenceCountBits = 14;

/// The hidden elements that the framing of an XTCE schema adds. Each is kNone where the framing has none.
struct FramingNodes {
    // Every packet has these under CCSDS framing.
    NodeId apid = kNone;
    NodeId sequenceCount = kNone;
    /// The whole bytes after the furthest that the containers describe. Absent where there are none, and in a packet
    /// whose containers failed.
    NodeId unusedBytes = kNone;
};

FramingNodes framingNodes(const Layout& layout);

} // namespace unspool

#pragma once

// From a captured frame to the UDP or TCP inside it.

#include "decoder/platform/IpAddress.h"
#include "decoder/source/carriers/Capture.h"

#include <array>
#include <string_view>
#include <vector>

namespace unspool {

enum class Protocol : u8 { Tcp = 6, Udp = 17 };

/// What follows the IP headers of a frame.
struct IpPacket {
    /// Its channel but for the ports: the addresses are in `more`, source first, and `number` has the version.
    ChannelKey flow;
    u8 protocol = 0;
    ByteRange payload; ///< As long as IP says.
    u64 captured = 0;  ///< Of the payload.

    bool isFragment = false;
    bool isLastFragment = false;
    u32 fragmentOffset = 0;
    u32 fragmentId = 0;

    bool isHead() const { return fragmentOffset == 0; }
};

/// For sorted containers.
struct FlowOrder {
    bool operator()(const ChannelKey& a, const ChannelKey& b) const
    {
        return a.number != b.number ? a.number < b.number : a.more < b.more;
    }
};

extern const LossCause kMisfitHeader;
extern const std::array<CarrierKey, 2> kFlowKeys;

/// Finds the packets of one protocol, between the hosts and ports that the user has chosen.
class Network {
public:
    /// Throws Error.
    Network(const Via& via, Protocol protocol);

    /// False for other traffic, and for a frame that is lost, which `out` is told of if there is one.
    bool find(const u8* data, const CapturedFrame& frame, IpPacket& packet, UnitWriter* out) const;

    /// Passes over IPv6's extension headers at the start of a packet's payload, up to a fragment's own data. False if
    /// they are not all there.
    static bool skipExtensions(const u8* data, IpPacket& packet);

    bool isWanted(u8 protocol) const { return protocol == static_cast<u8>(m_protocol); }
    /// Completes a flow from the start of a UDP or TCP header, and says whether its ports are chosen.
    bool addPorts(ChannelKey& flow, const u8* header) const
    {
        flow.number |= bigEndian<u32>(header);
        return m_ports.empty() || hasPortOf(flow);
    }

    /// Whether a file starts as a capture with a packet of this protocol.
    static bool startsCaptureOf(Protocol protocol, std::span<const u8> head);
    static ChannelKey reversed(const ChannelKey& flow);
    static Channel describe(std::string_view protocol, const ChannelKey& flow);

private:
    explicit Network(Protocol protocol) : m_protocol(protocol) {}

    bool hasPortOf(const ChannelKey& flow) const;
    bool hasHostOf(const ChannelKey& flow) const;

    Protocol m_protocol;
    std::vector<u64> m_ports;
    std::vector<IpAddress> m_hosts;
};

/// Why a frame has fewer bytes than its headers say.
inline const LossCause& causeOfShortness(const CapturedFrame& frame)
{
    return frame.bytes.length < frame.wireLength ? kSnapLength : kMisfitHeader;
}

} // namespace unspool

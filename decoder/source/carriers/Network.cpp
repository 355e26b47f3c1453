#include "decoder/source/carriers/Network.h"

#include <algorithm>

namespace unspool {
namespace {

constexpr u64 kVersion6 = u64{1} << 32;

enum EtherType : u16 {
    kOther = 0,
    kIpv4 = 0x0800,
    kIpv6 = 0x86DD,
    kVlan = 0x8100,
    kOuterVlan = 0x88A8,
    kOldOuterVlan = 0x9100
};
enum Extension : u8 { kHopByHop = 0, kRouting = 43, kFragment = 44, kAuthentication = 51, kDestination = 60 };

struct Link {
    u64 length = 0;
    u16 type = kOther;
    bool isKnown = true;
};

u16 typeByVersion(u8 firstByte)
{
    if (firstByte >> 4 == 4)
        return kIpv4;
    return firstByte >> 4 == 6 ? kIpv6 : kOther;
}

/// It may read a few bytes past the frame. The caller finds that from the length.
Link linkOf(LinkType link, const u8* frame, u64 size)
{
    Link found;
    switch (link) {
    case LinkType::Ethernet:
        found = {14, bigEndian<u16>(frame + 12)};
        break;
    case LinkType::Cooked:
        found = {16, bigEndian<u16>(frame + 14)};
        break;
    case LinkType::Cooked2:
        found = {20, bigEndian<u16>(frame)};
        break;
    case LinkType::Loopback:
    case LinkType::LoopbackOfOpenBsd:
        // Each system has its own number for IPv6, in its own byte order.
        return {4, typeByVersion(frame[4])};
    case LinkType::Raw:
    case LinkType::RawOfOldFiles:
    case LinkType::RawOfOpenBsd:
    case LinkType::Ipv4:
    case LinkType::Ipv6:
        return {0, typeByVersion(frame[0])};
    default:
        return {.isKnown = false};
    }
    while ((found.type == kVlan || found.type == kOuterVlan || found.type == kOldOuterVlan) && found.length < size)
        found = {found.length + 4, bigEndian<u16>(frame + found.length + 2)};
    return found;
}

bool isExtension(u8 protocol)
{
    return protocol == kHopByHop || protocol == kRouting || protocol == kFragment || protocol == kAuthentication ||
           protocol == kDestination;
}

/// `bytes` are the captured ones, from the header on. A length of 0 is left by a card that was to cut the packet up.
bool readIpv4(const u8* data, ByteRange bytes, u64 wireLength, IpPacket& packet)
{
    const u8* header = data + bytes.offset;
    const u64 headerLength = (header[0] & 15U) * 4;
    const u64 stated = bigEndian<u16>(header + 2);
    const u64 length = stated != 0 ? stated : wireLength;
    if (header[0] >> 4 != 4 || headerLength < 20 || headerLength > lesser(length, bytes.length))
        return false;
    const u32 fragment = bigEndian<u16>(header + 6);
    packet = {.flow = {0, {littleEndian<u32>(header + 12), 0, littleEndian<u32>(header + 16), 0}},
              .protocol = header[9],
              .payload = {bytes.offset + headerLength, length - headerLength},
              .captured = lesser(length, bytes.length) - headerLength,
              .isFragment = (fragment & 0x3FFF) != 0,
              .isLastFragment = (fragment & 0x2000) == 0,
              .fragmentOffset = (fragment & 0x1FFF) * 8,
              .fragmentId = bigEndian<u16>(header + 4)};
    return true;
}

bool readIpv6(const u8* data, ByteRange bytes, u64 wireLength, IpPacket& packet)
{
    constexpr u64 kHeader = 40;
    const u8* header = data + bytes.offset;
    if (bytes.length < kHeader || header[0] >> 4 != 6)
        return false;
    const u64 stated = bigEndian<u16>(header + 4);
    const u64 length = stated != 0 ? stated : wireLength - kHeader;
    packet = {.flow = {kVersion6, {}},
              .protocol = header[6],
              .payload = {bytes.offset + kHeader, length},
              .captured = lesser(length, bytes.length - kHeader)};
    memcpy(packet.flow.more.data(), header + 8, 32);
    return Network::skipExtensions(data, packet);
}

IpAddress addressOf(const ChannelKey& flow, bool ofSource)
{
    IpAddress address{.isVersion6 = (flow.number & kVersion6) != 0};
    memcpy(address.bytes.data(), &flow.more[ofSource ? 0 : 2], address.bytes.size());
    return address;
}

u64 portOf(const ChannelKey& flow, bool ofSource)
{
    return flow.number >> (ofSource ? 16 : 0) & 0xFFFF;
}

std::string endOf(const ChannelKey& flow, bool ofSource)
{
    const IpAddress address = addressOf(flow, ofSource);
    return (address.isVersion6 ? '[' + address.text() + ']' : address.text()) + ':' +
           std::to_string(portOf(flow, ofSource));
}

} // namespace

const LossCause kMisfitHeader{"bad-length", UNSPOOL_TEXT("Carrier", "a header does not fit its frame")};

constexpr std::array<CarrierKey, 2> kFlowKeys{{
    {.name = "port",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "Only this port, at either end"),
     .most = 0xFFFF,
     .repeatable = true},
    {.name = "host",
     .kind = CarrierKey::Kind::Text,
     .help = UNSPOOL_TEXT("Carrier", "Only this IP address, at either end"),
     .repeatable = true},
}};

Network::Network(const Via& via, Protocol protocol) : m_protocol(protocol), m_ports(via.numbers("port"))
{
    for (const std::string& text : via.texts("host")) {
        const bool hasBrackets = text.starts_with('[') && text.ends_with(']');
        const std::optional<IpAddress> host = IpAddress::parse(hasBrackets ? text.substr(1, text.size() - 2) : text);
        if (!host)
            throw Error(Message(UNSPOOL_TEXT("Carrier", "The host '%1' is not an IP address."), text));
        m_hosts.push_back(*host);
    }
}

bool Network::find(const u8* data, const CapturedFrame& frame, IpPacket& packet, UnitWriter* out) const
{
    const auto lose = [&](const LossCause& cause) {
        if (out != nullptr) {
            out->selectNone();
            out->lose(cause, frame.record);
        }
        return false;
    };
    const Link link = linkOf(frame.interface->link, data + frame.bytes.offset, frame.bytes.length);
    if (!link.isKnown)
        return lose(kOtherLink);
    if (link.length >= frame.bytes.length)
        return frame.bytes.length < frame.wireLength && lose(kSnapLength);
    if (link.type != kIpv4 && link.type != kIpv6)
        return false;

    const ByteRange bytes{frame.bytes.offset + link.length, frame.bytes.length - link.length};
    const u64 wireLength = frame.wireLength - link.length;
    if (!(link.type == kIpv4 ? readIpv4(data, bytes, wireLength, packet) : readIpv6(data, bytes, wireLength, packet)))
        return lose(causeOfShortness(frame));
    const bool mayBeWanted = isWanted(packet.protocol) || (link.type == kIpv6 && isExtension(packet.protocol));
    return mayBeWanted && (m_hosts.empty() || hasHostOf(packet.flow));
}

bool Network::skipExtensions(const u8* data, IpPacket& packet)
{
    while ((packet.flow.number & kVersion6) != 0 && isExtension(packet.protocol) && !packet.isFragment) {
        const u8* header = data + packet.payload.offset;
        if (packet.captured < 8)
            return false;
        u64 length = packet.protocol == kAuthentication ? (header[1] + 2U) * 4 : (header[1] + 1U) * 8;
        if (packet.protocol == kFragment) {
            length = 8;
            packet.fragmentOffset = bigEndian<u16>(header + 2) & ~7U;
            packet.isLastFragment = (header[3] & 1) == 0;
            packet.isFragment = packet.fragmentOffset != 0 || !packet.isLastFragment;
            packet.fragmentId = bigEndian<u32>(header + 4);
        }
        if (length > packet.captured)
            return false;
        packet.protocol = header[0];
        packet.payload = {packet.payload.offset + length, packet.payload.length - length};
        packet.captured -= length;
    }
    return true;
}

bool Network::hasPortOf(const ChannelKey& flow) const
{
    return std::ranges::any_of(m_ports,
                               [&](u64 port) { return port == portOf(flow, true) || port == portOf(flow, false); });
}

bool Network::hasHostOf(const ChannelKey& flow) const
{
    const std::array ends{addressOf(flow, true), addressOf(flow, false)};
    return std::ranges::find_first_of(m_hosts, ends) != m_hosts.end();
}

bool Network::startsCaptureOf(Protocol protocol, std::span<const u8> head)
{
    const Network network(protocol);
    IpPacket packet;
    return Capture::holds(head, [&](const CapturedFrame& frame) {
        return network.find(head.data(), frame, packet, nullptr) && network.isWanted(packet.protocol);
    });
}

ChannelKey Network::reversed(const ChannelKey& flow)
{
    return {(flow.number & kVersion6) | portOf(flow, false) << 16 | portOf(flow, true),
            {flow.more[2], flow.more[3], flow.more[0], flow.more[1]}};
}

Channel Network::describe(std::string_view protocol, const ChannelKey& flow)
{
    return {.name = std::string(protocol) + ' ' + endOf(flow, true) + '>' + endOf(flow, false),
            .id = static_cast<i64>(portOf(flow, false))};
}

} // namespace unspool

#include "tests/decoder/source/CaptureWriters.h"

#include <algorithm>

namespace unspool::writers {
namespace {

std::string zeros(u64 count)
{
    std::string bytes(count, '\0');
    return bytes;
}

std::string number(const CaptureFormat& format, u64 value, u32 bytes)
{
    return format.isBigEndian ? big(value, bytes) : little(value, bytes);
}

std::string block(const CaptureFormat& format, u32 type, std::string body)
{
    body += zeros(-body.size() % 4);
    const std::string length = number(format, body.size() + 12, 4);
    return number(format, type, 4) + length + body + length;
}

std::string linkHeader(const CaptureFormat& format, bool isVersion6)
{
    std::string type = big(isVersion6 ? 0x86DD : 0x0800, 2);
    switch (format.link) {
    case 0:
        return number(format, isVersion6 ? 30 : 2, 4);
    case 1:
        for (u32 i = 0; i < format.vlans; ++i)
            type.insert(0, big(i == 0 ? 0x8100'0007 : 0x88A8'0009, 4));
        return "MAC-toMAC-of" + type;
    case 113:
        return big(0x0000'0001'0006, 6) + "MAC-of.." + type;
    case 276:
        return type + zeros(2) + big(2, 4) + big(0x0001'00'06, 4) + "MAC-of..";
    default:
        return {};
    }
}

std::string ipv4(u8 protocol, const std::string& payload, u16 id, u16 fragment)
{
    return big(0x4500, 2) + big(20 + payload.size(), 2) + big(id, 2) + big(fragment, 2) + big(64, 1) +
           big(protocol, 1) + zeros(2) + big(0x0A000001'0A000002, 8) + payload;
}

std::string ipv6(u8 next, const std::string& payload)
{
    const std::string prefix = big(0x2001'0DB8'0000'0000, 8);
    return big(0x6000'0000, 4) + big(payload.size(), 2) + big(next, 1) + big(64, 1) + prefix + big(1, 8) + prefix +
           big(2, 8) + payload;
}

} // namespace

std::string little(u64 value, u32 bytes)
{
    std::string text;
    for (u32 i = 0; i < bytes; ++i)
        text += static_cast<char>(value >> 8 * i);
    return text;
}

std::string big(u64 value, u32 bytes)
{
    std::string text = little(value, bytes);
    std::reverse(text.begin(), text.end());
    return text;
}

std::string Flow::channel(const std::string& protocol) const
{
    return protocol + (isVersion6 ? " [2001:db8::1]:" : " 10.0.0.1:") + std::to_string(sourcePort) +
           (isVersion6 ? ">[2001:db8::2]:" : ">10.0.0.2:") + std::to_string(destinationPort);
}

std::string Flow::ip(u8 protocol, const std::string& payload) const
{
    return isVersion6 ? ipv6(protocol, payload) : ipv4(protocol, payload, 0, 0x4000);
}

std::vector<std::string> Flow::fragments(u8 protocol, const std::string& payload, u64 size, u16 id) const
{
    std::vector<std::string> packets;
    for (u64 at = 0; at < payload.size(); at += size) {
        const u64 more = at + size < payload.size() ? 1 : 0;
        const std::string piece = payload.substr(at, size);
        packets.push_back(isVersion6 ? ipv6(44, big(protocol, 1) + zeros(1) + big(at | more, 2) + big(id, 4) + piece)
                                     : ipv4(protocol, piece, id, static_cast<u16>(more << 13 | at / 8)));
    }
    return packets;
}

std::string Flow::udp(const std::string& data) const
{
    return big(sourcePort, 2) + big(destinationPort, 2) + big(8 + data.size(), 2) + zeros(2) + data;
}

std::string Flow::tcp(u32 sequence, const std::string& data, u8 flags) const
{
    const std::string options = big(0x0101'0101, 4);
    return big(sourcePort, 2) + big(destinationPort, 2) + big(sequence, 4) + zeros(4) + big(0x60, 1) + big(flags, 1) +
           big(0xFFFF, 2) + zeros(4) + options + data;
}

std::string CaptureFormat::header() const
{
    const auto n = [&](u64 value, u32 bytes) { return number(*this, value, bytes); };
    if (!isPcapng)
        return n(hasNanoseconds ? 0xA1B23C4D : 0xA1B2C3D4, 4) + n(2, 2) + n(4, 2) + zeros(8) + n(65535, 4) + n(link, 4);
    const std::string resolution = hasNanoseconds ? n(9, 2) + n(1, 2) + little(9, 4) + zeros(4) : "";
    // The records use the second interface.
    return block(*this, 0x0A0D0D0A, n(0x1A2B3C4D, 4) + n(1, 2) + n(0, 2) + n(~u64{0}, 8)) +
           block(*this, 1, n(147, 2) + zeros(6)) + block(*this, 1, n(link, 2) + zeros(6) + resolution);
}

std::string CaptureFormat::record(i64 time, const std::string& packet, u64 cut) const
{
    const auto n = [&](u64 value) { return number(*this, value, 4); };
    std::string frame = linkHeader(*this, (packet[0] & 0xF0) == 0x60) + packet;
    if (link == 1 && cut == 0)
        frame.resize(std::max<u64>(frame.size(), 60), 'p');
    const std::string rest = n(frame.size() - cut) + n(frame.size()) + frame.substr(0, frame.size() - cut);
    const u64 tick = hasNanoseconds ? 1 : 1000;
    if (isPcapng)
        return block(*this, 6, n(1) + n(time / tick >> 32) + n(time / tick) + rest);
    return n(time / 1'000'000'000) + n(time % 1'000'000'000 / tick) + rest;
}

} // namespace unspool::writers

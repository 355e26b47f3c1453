#include "decoder/source/carriers/Fragments.h"

#include <algorithm>
#include <map>

namespace unspool {

extern const Carrier kCanCarrier;

namespace {

constexpr u64 kUdpHeader = 8;

class Udp final : public Unwrapper {
public:
    explicit Udp(Network network) : m_network(std::move(network)) {}

    u64 take(const Input& in, UnitWriter& out) override
    {
        CapturedFrame frame;
        IpPacket packet;
        Datagram datagram;
        u64 at = in.begin;
        while (m_capture.next(in, at, frame, &out)) {
            if (!m_network.find(in.data, frame, packet, &out))
                continue;
            if (m_isScout && (packet.isFragment || !m_openHeads.empty()) && defers(in.data, packet)) {
                out.defer(frame.record);
                continue;
            }
            const bool isWhole = m_fragments.add(in.data, packet, frame, datagram, out);
            if (packet.isFragment && m_fragments.latestHead())
                open(*m_fragments.latestHead());
            if (isWhole)
                give(datagram, frame, out);
        }
        return at;
    }

    void finish(const u8* /*data*/, UnitWriter& out) override { m_fragments.finish(out); }

    std::unique_ptr<Unwrapper> scout(Input& in) const override
    {
        std::optional<Capture> capture = m_capture.scout(in);
        if (!capture)
            return nullptr;
        auto scout = std::make_unique<Udp>(m_network);
        scout->m_capture = std::move(*capture);
        scout->m_isScout = true;
        scout->m_openHeads = scout->m_assumedHeads = m_openHeads;
        return scout;
    }

    bool trusts(const Unwrapper& other) const override
    {
        const auto& scout = static_cast<const Udp&>(other);
        return m_capture.trusts(scout.m_capture) && std::ranges::all_of(m_openHeads, [&](const auto& head) {
                   return scout.m_assumedHeads.contains(head.first);
               });
    }

    void catchUp(Unwrapper& scout) override { m_capture.catchUp(static_cast<Udp&>(scout).m_capture); }

private:
    /// A scout leaves fragments to the one that has seen them all, and so too the channels that they may break.
    bool defers(const u8* data, IpPacket packet)
    {
        const bool isFragment = std::exchange(packet.isFragment, false);
        const bool hasPorts = packet.isHead() && Network::skipExtensions(data, packet) && packet.captured >= 4;
        if (!hasPorts || !m_network.addPorts(packet.flow, data + packet.payload.offset))
            return isFragment;
        if (isFragment)
            m_openHeads.try_emplace(packet.flow);
        return m_openHeads.contains(packet.flow);
    }

    void open(const Fragments::Head& head)
    {
        // More channels than this are an error as soon as they have a unit or a loss.
        if (m_openHeads.size() < kMostChannels)
            m_openHeads.try_emplace(head.flow, head.serial);
    }

    void give(Datagram& datagram, const CapturedFrame& frame, UnitWriter& out)
    {
        if (datagram.captured < kUdpHeader) {
            out.selectNone();
            out.lose(causeOfShortness(frame), frame.record);
            return;
        }
        if (!m_network.addPorts(datagram.flow, datagram.header))
            return;
        out.select(datagram.flow);
        if (!m_openHeads.empty()) {
            if (const auto head = m_openHeads.extract(datagram.flow); head && head.mapped() != datagram.serial)
                out.endStream();
        }

        // Only a datagram too long for the field may leave it 0.
        const u64 stated = bigEndian<u16>(datagram.header + 4);
        const u64 length = stated == 0 && datagram.length > 0xFFFF ? datagram.length : stated;
        if (length < kUdpHeader || length > datagram.length) {
            out.lose(kMisfitHeader, frame.record);
        } else if (length > datagram.captured) {
            out.lose(datagram.serial != 0 ? kSnapLength : causeOfShortness(frame), frame.record);
        } else {
            out.setTime(frame.time);
            if (datagram.serial == 0)
                out.add({datagram.pieces.front().offset + kUdpHeader, length - kUdpHeader});
            else
                datagram.forEachRange(kUdpHeader, length, [&](ByteRange range) { out.add(range); });
            out.endUnit();
        }
    }

    const Network m_network;
    Capture m_capture;
    Fragments m_fragments{m_network};
    /// The channels in which a datagram has begun since their last unit. It may turn out to be lost long after the next
    /// one is given, which must not be joined to what came before.
    std::map<ChannelKey, u64, FlowOrder> m_openHeads;

    bool m_isScout = false;
    std::map<ChannelKey, u64, FlowOrder> m_assumedHeads;
};

/// A capture that has nothing for any carrier so far, as when it has just been started, is taken for UDP.
bool recognises(std::span<const u8> head)
{
    return Network::startsCaptureOf(Protocol::Udp, head) ||
           (Capture::recognises(head) && !Network::startsCaptureOf(Protocol::Tcp, head) &&
            !kCanCarrier.recognises(head));
}

} // namespace

extern const Carrier kUdpCarrier{
    .name = "udp",
    .title = UNSPOOL_TEXT("Carrier", "UDP datagrams in a pcap or pcapng capture"),
    .keys = kFlowKeys,
    .start = [](const Via& via) -> std::unique_ptr<Unwrapper> {
        return std::make_unique<Udp>(Network(via, Protocol::Udp));
    },
    .describe = [](const ChannelKey& flow) { return Network::describe("udp", flow); },
    .recognises = recognises,
    .givesTime = true,
};

} // namespace unspool

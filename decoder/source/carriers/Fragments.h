#pragma once

#include "decoder/source/carriers/Network.h"

#include <deque>
#include <map>
#include <optional>
#include <vector>

namespace unspool {

/// What IP has delivered, from the UDP or TCP header on. It is good until the next packet is added.
struct Datagram {
    static constexpr u64 kHeaderBytes = 20;

    ChannelKey flow;
    const u8* header = nullptr; ///< The first kHeaderBytes, side by side.
    u64 length = 0;
    u64 captured = 0;
    std::span<const ByteRange> pieces; ///< They hold what was captured.
    u64 serial = 0;                    ///< See Fragments::Head. 0 if it came whole.

    /// Calls `use` with the ranges of the input that hold some of the captured bytes.
    template <class Use>
    void forEachRange(u64 begin, u64 end, const Use& use) const
    {
        u64 at = 0;
        for (const ByteRange& piece : pieces) {
            const u64 from = greater(at, begin);
            const u64 to = lesser(at + piece.length, end);
            if (from < to)
                use(ByteRange{piece.offset + (from - at), to - from});
            at += piece.length;
        }
    }
};

/// Joins the fragments of IP packets. It holds their places, and none of their bytes.
class Fragments {
public:
    static constexpr i64 kLongestWait = 30'000'000'000;
    /// IPv4's ids come round after 65,536 packets, which can be far sooner. A packet is given up well before.
    static constexpr u64 kMostPackets = 16'384;
    static constexpr u64 kMostPieces = 1 << 20;

    /// The first fragment of a packet, which has its ports.
    struct Head {
        ChannelKey flow;
        u64 serial = 0;
    };

    explicit Fragments(const Network& network) : m_network(network) {}

    /// True if the packet is whole or completes one, and that is of the network's protocol. Its ports are not looked
    /// at.
    bool add(const u8* data, const IpPacket& packet, const CapturedFrame& frame, Datagram& datagram, UnitWriter& out)
    {
        if (packet.isFragment)
            return addFragment(data, packet, frame, datagram, out);
        m_whole = {packet.payload.offset, packet.captured};
        datagram = {packet.flow, data + packet.payload.offset, packet.payload.length, packet.captured, {&m_whole, 1}};
        return true;
    }

    /// Set if the fragment that was added last is the head of a packet with chosen ports.
    const std::optional<Head>& latestHead() const { return m_latestHead; }

    /// Loses what still waits.
    void finish(UnitWriter& out);

private:
    struct Piece {
        u64 offset; ///< In the packet.
        ByteRange bytes;
        bool isCaptured;

        u64 end() const { return offset + bytes.length; }
    };
    struct Waiting {
        ChannelKey key;
        i64 since = kNoTime;
        ByteRange firstRecord;
        std::vector<Piece> pieces = {}; ///< In order, and apart. Empty once the packet is done with.
        u64 covered = 0;
        std::optional<u64> length = {};
        u8 protocol = 0;
        std::optional<ChannelKey> flow = {}; ///< With its ports.
        bool isChosen = true;
    };

    bool addFragment(const u8* data, const IpPacket& packet, const CapturedFrame& frame, Datagram& datagram,
                     UnitWriter& out);
    static bool agrees(const u8* data, const Waiting& waiting, const IpPacket& packet);
    void insert(Waiting& waiting, Piece piece);
    void noteHead(const u8* data, Waiting& waiting, IpPacket packet, u64 serial);
    bool assemble(const u8* data, const Waiting& waiting, IpPacket packet, Datagram& datagram);
    void giveUp(Waiting& waiting, UnitWriter& out);
    void close(Waiting& waiting);

    const Network& m_network;
    std::deque<Waiting> m_waiting; ///< In the order of their serials.
    u64 m_firstSerial = 1;
    std::map<ChannelKey, u64, FlowOrder> m_serials;
    u64 m_pieceCount = 0;
    std::optional<Head> m_latestHead;

    ByteRange m_whole;
    std::vector<ByteRange> m_joined;
    std::array<u8, 4096> m_headers = {};
};

} // namespace unspool

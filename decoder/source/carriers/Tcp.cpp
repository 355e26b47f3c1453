#include "decoder/source/carriers/Fragments.h"
#include "decoder/source/carriers/TcpDirection.h"

#include <map>

namespace unspool {
namespace {

constexpr u64 kTcpHeader = 20;
constexpr u64 kMostDirections = 1 << 20;
constexpr u64 kMostWaitingPieces = 1 << 20;
/// How far a capture is searched for the earliest bytes of a direction whose SYN it lacks.
constexpr u64 kLookAheadBytes = 2 * kMiB;
constexpr u32 kLookAheadRecords = 256;
/// A sequence number that lies further than this before a direction's first belongs to another connection.
constexpr i64 kFarthestBeforeStart = 16 * kMiB;

constexpr LossCause kLateSegment{"late-segment",
                                 UNSPOOL_TEXT("Carrier", "the TCP segment comes long after those that follow it")};

struct Segment {
    enum Flag : u8 { kFin = 1, kSyn = 2, kReset = 4, kAck = 16 };

    explicit Segment(const u8* header)
        : flags(header[13]), sequence(bigEndian<u32>(header + 4) + (has(kSyn) ? 1 : 0)),
          acknowledged(bigEndian<u32>(header + 8)), headerLength((header[12] >> 4) * u64{4})
    {
    }

    bool has(Flag flag) const { return (flags & flag) != 0; }

    u8 flags;
    u32 sequence; ///< Of its first byte. A SYN takes one of its own before it.
    u32 acknowledged;
    u64 headerLength;
};

class Tcp final : public Unwrapper {
public:
    explicit Tcp(const Via& via) : m_network(via, Protocol::Tcp) {}

    u64 take(const Input& in, UnitWriter& out) override
    {
        CapturedFrame frame;
        IpPacket packet;
        Datagram datagram;
        u64 at = in.begin;
        while (m_capture.next(in, at, frame, &out)) {
            if (!m_network.find(in.data, frame, packet, &out) ||
                !m_fragments.add(in.data, packet, frame, datagram, out))
                continue;
            if (!takeSegment(in, frame, datagram, out))
                return frame.record.offset;
        }
        return at;
    }

    void finish(const u8* /*data*/, UnitWriter& out) override
    {
        m_fragments.finish(out);
        for (auto& [flow, direction] : m_directions)
            finishDirection(flow, direction, out);
    }

private:
    using Directions = std::map<ChannelKey, TcpDirection, FlowOrder>;

    /// False if it must see more of the capture first, and has done nothing.
    bool takeSegment(const Input& in, const CapturedFrame& frame, Datagram& datagram, UnitWriter& out)
    {
        if (datagram.captured < kTcpHeader) {
            out.selectNone();
            out.lose(causeOfShortness(frame), frame.record);
            return true;
        }
        if (!m_network.addPorts(datagram.flow, datagram.header))
            return true;
        const Segment segment(datagram.header);
        if (segment.headerLength < kTcpHeader || segment.headerLength > datagram.length) {
            out.select(datagram.flow);
            out.lose(kMisfitHeader, frame.record);
            return true;
        }
        // What a reset holds is an explanation, and not part of the stream.
        const bool hasData = datagram.length > segment.headerLength && !segment.has(Segment::kReset);

        TcpDirection* direction = find(datagram.flow);
        if (startsAnew(direction, segment, hasData)) {
            u32 first = segment.sequence;
            if (!segment.has(Segment::kSyn) && datagram.serial == 0 && !findEarliest(in, frame, datagram.flow, first))
                return false;
            direction = start(datagram.flow, first, out);
        }
        if (m_waitingPieces != 0 && segment.has(Segment::kAck))
            acknowledge(Network::reversed(datagram.flow), segment, frame.time, out);
        if (direction == nullptr)
            return true;

        const i64 position = direction->positionOf(segment.sequence);
        if (segment.has(Segment::kFin))
            direction->endAt(position + static_cast<i64>(datagram.length - segment.headerLength), frame.record.offset);
        if (segment.has(Segment::kReset))
            direction->abort();
        if (hasData)
            addData(*direction, position, segment, datagram, frame, out);
        return true;
    }

    static bool startsAnew(const TcpDirection* direction, const Segment& segment, bool hasData)
    {
        if (direction == nullptr)
            return hasData || segment.has(Segment::kSyn);
        if (segment.has(Segment::kSyn))
            return segment.sequence != static_cast<u32>(direction->first()) || direction->hasEnded();
        return hasData && direction->positionOf(segment.sequence) < direction->first() - kFarthestBeforeStart;
    }

    void addData(TcpDirection& direction, i64 position, const Segment& segment, const Datagram& datagram,
                 const CapturedFrame& frame, UnitWriter& out)
    {
        out.select(datagram.flow);
        // A keep-alive repeats one byte, or makes one up.
        if (position < direction.first() && datagram.length > segment.headerLength + 1)
            out.lose(kLateSegment, frame.record);

        m_waitingPieces -= direction.waitingPieces();
        datagram.forEachRange(segment.headerLength, datagram.captured, [&](ByteRange range) {
            direction.add(position, range, frame.time, out);
            position += static_cast<i64>(range.length);
        });
        if (const u64 missing = datagram.length - greater(datagram.captured, segment.headerLength); missing != 0)
            direction.add(position, {frame.record.offset, missing}, frame.time, out, &causeOfShortness(frame));
        m_waitingPieces += direction.waitingPieces();

        if (m_waitingPieces > kMostWaitingPieces) {
            for (auto& [flow, other] : m_directions) {
                if (other.waitingPieces() != 0) {
                    out.select(flow);
                    other.skipHoles(out);
                }
            }
            m_waitingPieces = 0;
        }
    }

    void acknowledge(const ChannelKey& flow, const Segment& segment, i64 time, UnitWriter& out)
    {
        TcpDirection* direction = find(flow);
        while (direction != nullptr && direction->isHoleSettled(segment.acknowledged, time)) {
            out.select(flow);
            m_waitingPieces -= direction->waitingPieces();
            direction->skipHole(out);
            m_waitingPieces += direction->waitingPieces();
        }
    }

    /// Without a SYN, the first segment in the capture need not be the first that was sent. False if it must wait.
    bool findEarliest(Input in, const CapturedFrame& from, const ChannelKey& flow, u32& first) const
    {
        u64 at = from.record.end();
        if (in.end > at + kLookAheadBytes) {
            in.end = at + kLookAheadBytes;
            in.ahead = in.end + 1;
            in.ends = false;
        } else if (!in.ends && in.ahead > in.end) {
            return false;
        }
        Capture capture = m_capture;
        CapturedFrame frame;
        IpPacket packet;
        for (u32 records = 0; records < kLookAheadRecords && capture.next(in, at, frame, nullptr); ++records) {
            if (!m_network.find(in.data, frame, packet, nullptr) || !packet.isHead() || packet.captured < kTcpHeader)
                continue;
            const u8* header = in.data + packet.payload.offset;
            if (!m_network.addPorts(packet.flow, header) || packet.flow != flow)
                continue;
            const Segment segment(header);
            const i64 before = static_cast<i32>(first - segment.sequence);
            const bool counts = segment.has(Segment::kSyn) || packet.payload.length > segment.headerLength + 1;
            if (counts && before > 0 && before < kFarthestBeforeStart)
                first = segment.sequence;
        }
        return true;
    }

    TcpDirection* find(const ChannelKey& flow)
    {
        if (m_latest == nullptr || m_latest->first != flow) {
            const auto found = m_directions.find(flow);
            if (found == m_directions.end())
                return nullptr;
            m_latest = &*found;
        }
        return &m_latest->second;
    }

    TcpDirection* start(const ChannelKey& flow, u32 first, UnitWriter& out)
    {
        if (TcpDirection* earlier = find(flow)) {
            finishDirection(flow, *earlier, out);
            if (earlier->hasGiven()) {
                out.select(flow);
                out.endStream();
            }
        } else if (m_directions.size() == kMostDirections) {
            throw Error(Message(UNSPOOL_TEXT("Carrier", "The capture has more than %1 directions of TCP connections. "
                                                        "Choose some with port or host."),
                                kMostDirections));
        }
        return &m_directions.insert_or_assign(flow, TcpDirection(first)).first->second;
    }

    void finishDirection(const ChannelKey& flow, TcpDirection& direction, UnitWriter& out)
    {
        if (direction.lacksBytes()) {
            out.select(flow);
            m_waitingPieces -= direction.waitingPieces();
            direction.finish(out);
        }
    }

    const Network m_network;
    Capture m_capture;
    Fragments m_fragments{m_network};
    Directions m_directions;
    Directions::value_type* m_latest = nullptr;
    u64 m_waitingPieces = 0; ///< Of all directions.
};

} // namespace

extern const Carrier kTcpCarrier{
    .name = "tcp",
    .title = UNSPOOL_TEXT("Carrier", "TCP streams in a pcap or pcapng capture"),
    .keys = kFlowKeys,
    .start = [](const Via& via) -> std::unique_ptr<Unwrapper> { return std::make_unique<Tcp>(via); },
    .describe = [](const ChannelKey& flow) { return Network::describe("tcp", flow); },
    .recognises = [](std::span<const u8> head) { return Network::startsCaptureOf(Protocol::Tcp, head); },
    .givesTime = true,
    .givesStreams = true,
};

} // namespace unspool

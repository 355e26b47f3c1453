// Space packets whose sequence flags make them parts of a larger one, after CCSDS 133.0-B.

#include "decoder/core/SpacePackets.h"
#include "decoder/source/carriers/FrameFinder.h"
#include "decoder/source/carriers/FrameLosses.h"
#include "decoder/source/carriers/PartialUnit.h"
#include "decoder/source/carriers/TransferFrame.h"

#include <map>

namespace unspool {
namespace {

constexpr LossCause kShortSegment{"short-segment",
                                  UNSPOOL_TEXT("Carrier", "the segment is shorter than its secondary header")};

constexpr u32 kCounts = 1 << 14;

struct Header {
    explicit Header(const u8* at)
        : id(readSimple(at, 0, 16, false)), sequence(readSimple(at, 16, 16, false)), length(spacePacketLength(at))
    {
    }

    u32 apid() const { return id % kApidCount; }
    bool isFirst() const { return (sequence & 0x4000) != 0; }
    bool isLast() const { return (sequence & 0x8000) != 0; }
    u32 countsAfter(u32 earlierSequence) const { return (sequence - earlierSequence) % kCounts; }

    u32 id;
    u32 sequence;
    u32 length;
};

class Segments final : public FrameFinder {
public:
    explicit Segments(u64 secondary) : FrameFinder(Step::Byte, kSpacePacketHeader), m_secondary(secondary) {}

    void finish(const u8* /*data*/, UnitWriter& out) override
    {
        for (auto& [apid, group] : m_groups) {
            out.select({apid});
            group.partial.lose(kMissingEnd, out);
        }
    }

private:
    struct Group {
        PartialUnit partial;
        u32 lastSequence = 0;
    };

    u64 lengthAt(const u8* data, u64 at) const override
    {
        return couldBeSpacePacket(data + at) ? spacePacketLength(data + at) : 0;
    }

    /// A start is believed if lengths lead from it to the next packet of its APID, or if its count is about due.
    u64 confirmedLengthAt(const View& view, u64 at, Claim /*claim*/) const override
    {
        constexpr u32 kWitnesses = 16;
        constexpr u32 kFewCounts = 4;
        if (!couldBeSpacePacket(view.data + at))
            return 0;
        const Header first(view.data + at);
        const auto group = m_groups.find(first.apid());
        const bool isDue = group != m_groups.end() && first.countsAfter(group->second.lastSequence) - 1 < kFewCounts;
        at += first.length;
        for (u32 i = 0; i < kWitnesses; ++i) {
            if (at + kSpacePacketHeader > view.end)
                return !view.ends ? kUndecided : isDue && at == view.end ? first.length : 0;
            if (!couldBeSpacePacket(view.data + at))
                return 0;
            const Header next(view.data + at);
            if (next.apid() == first.apid())
                return next.countsAfter(first.sequence) == 1 ? first.length : 0;
            at += next.length;
        }
        return isDue ? first.length : 0;
    }

    void takeFrame(const Frame& frame, UnitWriter& out) override
    {
        const Header header(frame.data + frame.at);
        const ByteRange packet{frame.at, frame.length};
        Group& group = m_groups[header.apid()];
        out.select({header.apid()});
        if (header.isFirst() || header.countsAfter(group.lastSequence) != 1)
            group.partial.lose(header.isFirst() ? kMissingEnd : kCounterJump, out);
        group.lastSequence = header.sequence;

        const u64 dropped = header.isFirst() ? 0 : kSpacePacketHeader + m_secondary;
        if (!header.isFirst() && group.partial.empty()) {
            out.lose(kMissingStart, packet);
        } else if (packet.length < dropped) {
            group.partial.lose(kMissingEnd, out);
            out.lose(kShortSegment, packet);
        } else {
            group.partial.add({packet.offset + dropped, packet.length - dropped});
            if (group.partial.isOverlong())
                group.partial.lose(kOverlongUnit, out);
            else if (header.isLast())
                group.partial.give(out);
        }
    }

    u64 m_secondary;
    std::map<u32, Group> m_groups;
};

constexpr CarrierKey kKeys[] = {
    {.name = "secondary",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "The bytes of secondary header to drop from all segments but the first"),
     .most = 64 * kKiB},
};

} // namespace

extern const Carrier kSegmentsCarrier{
    .name = "segments",
    .title = UNSPOOL_TEXT("Carrier", "Segmented space packets, joined"),
    .keys = kKeys,
    .start = [](const Via& via) -> std::unique_ptr<Unwrapper> {
        return std::make_unique<Segments>(via.number("secondary"));
    },
    .describe =
        [](const ChannelKey& key) {
            return Channel{.name = "apid " + std::to_string(key.number), .id = static_cast<i64>(key.number)};
        },
    .unitsArePackets = true,
};

} // namespace unspool

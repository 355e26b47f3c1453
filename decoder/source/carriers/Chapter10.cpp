#include "decoder/source/carriers/Chapter10Packet.h"
#include "decoder/source/carriers/FrameFinder.h"
#include "decoder/source/carriers/FrameLosses.h"

#include <algorithm>
#include <string>
#include <utility>

namespace unspool {
namespace {

constexpr LossCause kOverflow{"overflow", UNSPOOL_TEXT("Carrier", "the recorder lost data before this packet")};

class Chapter10 final : public FrameFinder {
public:
    explicit Chapter10(std::vector<u64> wanted)
        : FrameFinder(Step::Byte, Chapter10Packet::kHeader), m_wanted(std::move(wanted))
    {
        std::sort(m_wanted.begin(), m_wanted.end());
    }

    bool knowsDate() const override { return m_knowsDate; }

private:
    /// A reading of the recorder's counter, and the time that it stands for.
    struct Reference {
        u64 counter;
        i64 time;
    };

    u64 lengthAt(const u8* data, u64 at) const override
    {
        const Chapter10Packet packet(data, at);
        return packet.isValid() ? packet.whole().length : 0;
    }

    u64 confirmedLengthAt(const View& view, u64 at, Claim /*claim*/) const override { return lengthAt(view.data, at); }

    u64 nextCandidate(const u8* data, u64 from, u64 to) const override
    {
        return static_cast<u64>(std::find(data + from, data + to, Chapter10Packet::kFirstSyncByte) - data);
    }

    bool isIntact(const Frame& frame) const override
    {
        const Chapter10Packet packet(frame.data, frame.at);
        return packet.hasChecksum() && packet.checksumHolds();
    }

    void takeFrame(const Frame& frame, UnitWriter& out) override
    {
        const Chapter10Packet packet(frame.data, frame.at);
        const bool isWanted =
            m_wanted.empty() || std::binary_search(m_wanted.begin(), m_wanted.end(), packet.channel());
        const bool isNeeded = packet.type() == Chapter10Packet::kSetup || packet.type() == Chapter10Packet::kTime;
        const bool isSound = (isWanted || isNeeded) && packet.checksumHolds();
        readSetup(packet, frame.data, isSound);
        const i64 time = timeOf(packet, isSound);
        if (!isWanted)
            return;

        out.select({packet.channel()});
        out.setTime(time);
        checkSequence(packet, out);
        if (!isSound) {
            out.lose(kBadChecksum, packet.whole());
        } else if (packet.type() == Chapter10Packet::kPcm) {
            const auto found = m_minorFrames.find(packet.channel());
            packet.givePcm(found != m_minorFrames.end() ? found->second.get() : nullptr, time, out);
        } else if (packet.body().length != 0) {
            out.unit(packet.body());
        }
    }

    /// A setup record may go on in the next packet, so it is read when another kind comes.
    void readSetup(const Chapter10Packet& packet, const u8* data, bool isSound)
    {
        const ByteRange body = packet.body();
        if (packet.type() != Chapter10Packet::kSetup) {
            if (!m_setup.empty())
                m_minorFrames = minorFramesIn(std::exchange(m_setup, {}));
        } else if (isSound && body.length > Chapter10Packet::kChannelWord && m_setup.size() < kLongestUnit / 2) {
            m_setup.append(data + body.offset + Chapter10Packet::kChannelWord, data + body.end());
        }
    }

    /// The first packet of data is a time packet, and settles whether there are dates. Those before it have no time.
    i64 timeOf(const Chapter10Packet& packet, bool isSound)
    {
        const std::optional<i64> date = isSound ? packet.date() : std::nullopt;
        if (!m_reference) {
            if (packet.type() <= Chapter10Packet::kLastComputerGenerated)
                return kNoTime;
            m_knowsDate = date.has_value();
            m_reference = {packet.counter(), 0};
        }
        if (m_knowsDate && date)
            m_reference = {packet.counter(), *date};
        return m_reference->time + Chapter10Packet::nanosecondsBetween(m_reference->counter, packet.counter());
    }

    void checkSequence(const Chapter10Packet& packet, UnitWriter& out)
    {
        const ByteRange header{packet.whole().offset, Chapter10Packet::kHeader};
        u8& next = m_nextSequences.try_emplace(packet.channel(), packet.sequence()).first->second;
        // Channel 0 holds the recorder's own records, which join to nothing.
        if (next != packet.sequence() && packet.channel() != 0)
            out.lose(kCounterJump, header);
        else if (packet.followsOverflow())
            out.lose(kOverflow, header);
        next = static_cast<u8>(packet.sequence() + 1);
    }

    std::vector<u64> m_wanted; ///< Sorted. Empty for all.
    std::string m_setup;
    std::map<u32, std::shared_ptr<const MinorFrame>> m_minorFrames;
    std::map<u32, u8> m_nextSequences;
    std::optional<Reference> m_reference;
    bool m_knowsDate = false;
};

constexpr CarrierKey kKeys[] = {
    {.name = "channel",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "Only this channel"),
     .most = 0xFFFF,
     .repeatable = true},
};

} // namespace

extern const Carrier kChapter10Carrier{
    .name = "ch10",
    .title = UNSPOOL_TEXT("Carrier", "The channels of an IRIG 106 Chapter 10 recording"),
    .keys = kKeys,
    .start = [](const Via& via) -> std::unique_ptr<Unwrapper> {
        return std::make_unique<Chapter10>(via.numbers("channel"));
    },
    .describe =
        [](const ChannelKey& key) {
            return Channel{.name = "channel " + std::to_string(key.number), .id = static_cast<i64>(key.number)};
        },
    .recognises =
        [](std::span<const u8> head) {
            return head.size() >= Chapter10Packet::kHeader && Chapter10Packet(head.data(), 0).isValid();
        },
    .givesTime = true,
};

} // namespace unspool

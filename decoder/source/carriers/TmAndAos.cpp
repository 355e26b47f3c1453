#include "decoder/source/carriers/FrameLosses.h"
#include "decoder/source/carriers/TransferFrameFinder.h"
#include "decoder/source/carriers/VirtualChannel.h"

#include <algorithm>
#include <map>
#include <set>

namespace unspool {
namespace {

constexpr LossCause kIdleFrame{"idle", UNSPOOL_TEXT("Carrier", "the frame is idle"), false};
constexpr LossCause kOtherData{"other-data", UNSPOOL_TEXT("Carrier", "the frame holds something other than packets")};

class TransferFrames : public TransferFrameFinder {
public:
    TransferFrames(const FrameFormat& format, u64 wantedChannels)
        : TransferFrameFinder(format), m_wantedChannels(wantedChannels)
    {
    }

    void finish(const u8* data, UnitWriter& out) override
    {
        for (auto& [id, channel] : m_channels) {
            out.select({m_format.channelOf(id)});
            channel.finish(data, out);
        }
    }

    std::unique_ptr<Unwrapper> scout(Input& in) const override;
    bool trusts(const Unwrapper& scout) const override;
    void catchUp(Unwrapper& scout) override;

protected:
    /// A frame that passed its checks, in a channel that is wanted and has no state yet.
    virtual void takeFirst(const Frame& frame, u32 id, FrameFormat::Zone zone, UnitWriter& out)
    {
        if (zone.pointer == FrameFormat::kOnlyIdleData)
            countIdle(frame, out);
        else
            takeIn(m_channels[id], frame, id, zone, out);
    }

    void takeIn(VirtualChannel& channel, const Frame& frame, u32 id, FrameFormat::Zone zone, UnitWriter& out) const
    {
        if (zone.pointer == FrameFormat::kOnlyIdleData)
            countIdle(frame, out);
        out.select({m_format.channelOf(id)});
        channel.take(m_format, frame.data, frame.at, zone, out);
    }

    static void countIdle(const Frame& frame, UnitWriter& out) { loseFrame(kIdleFrame, frame, out); }

    u64 m_wantedChannels;
    std::map<u32, VirtualChannel> m_channels; ///< By id. Those with only idle data have none.

private:
    static void loseFrame(const LossCause& cause, const Frame& frame, UnitWriter& out)
    {
        out.selectNone();
        out.lose(cause, {frame.at, frame.length});
    }

    void takeFrame(const Frame& frame, UnitWriter& out) final
    {
        const u8* const bytes = frame.data + frame.at;
        // Following lengths from packet to packet would wait for memory at each step.
        for (u64 ahead = 0; ahead < frame.length; ahead += 64)
            __builtin_prefetch(bytes + 2 * frame.length + ahead);
        if (m_format.hasCrc && !m_format.crcHolds(bytes))
            return loseFrame(kBadChecksum, frame, out);
        u32 id = m_format.idOf(bytes);
        if (m_format.hasHeaderControl) {
            const std::optional<u32> corrected = m_format.correctedIdOf(bytes);
            if (!corrected || !m_format.hasVersion(*corrected))
                return loseFrame(kBadHeader, frame, out);
            id = *corrected;
        }
        if (m_format.isIdleChannel(id))
            return countIdle(frame, out);
        if ((m_wantedChannels >> m_format.channelOf(id) & 1) == 0)
            return;
        if (!m_format.holdsPackets(bytes)) {
            out.select({m_format.channelOf(id)});
            return out.lose(kOtherData, {frame.at, frame.length});
        }
        const FrameFormat::Zone zone = m_format.zoneOf(bytes);
        if (const auto found = m_channels.find(id); found != m_channels.end())
            takeIn(found->second, frame, id, zone, out);
        else
            takeFirst(frame, id, zone, out);
    }
};

/// Defers each channel's frames up to the first in which a packet starts. From there on it knows all that matters.
class Scout final : public TransferFrames {
public:
    Scout(const FrameFormat& format, u64 wantedChannels) : TransferFrames(format, wantedChannels) {}

    std::bitset<FrameFormat::kMasters> firstMasters;
    std::set<u32> busyIds; ///< Of the channels that have had more than idle data.
    std::set<u32> idleIds; ///< Of those that it took to have had nothing else.

private:
    void takeFirst(const Frame& frame, u32 id, FrameFormat::Zone zone, UnitWriter& out) override
    {
        if (zone.pointer == FrameFormat::kOnlyIdleData && !busyIds.contains(id)) {
            idleIds.insert(id);
            countIdle(frame, out);
            return;
        }
        busyIds.insert(id);
        out.defer({frame.at, frame.length});
        if (VirtualChannel::startsAfresh(zone)) {
            UnitWriter unheard;
            takeIn(m_channels[id], frame, id, zone, unheard);
        }
    }
};

std::unique_ptr<Unwrapper> TransferFrames::scout(Input& in) const
{
    auto scout = std::make_unique<Scout>(m_format, m_wantedChannels);
    scout->m_masters = scout->firstMasters = m_masters;
    for (const auto& each : m_channels)
        scout->busyIds.insert(each.first);
    return m_masters.any() && scout->startInside(in) ? std::move(scout) : nullptr;
}

bool TransferFrames::trusts(const Unwrapper& scout) const
{
    const auto& other = static_cast<const Scout&>(scout);
    return FrameFinder::trusts(scout) && m_masters == other.firstMasters && m_masters == other.m_masters &&
           std::none_of(other.idleIds.begin(), other.idleIds.end(), [&](u32 id) { return m_channels.contains(id); });
}

void TransferFrames::catchUp(Unwrapper& scout)
{
    FrameFinder::catchUp(scout);
    auto& other = static_cast<TransferFrames&>(scout);
    for (auto& [id, channel] : other.m_channels)
        m_channels[id] = std::move(channel);
}

template <bool isAos>
std::unique_ptr<Unwrapper> start(const Via& via)
{
    FrameFormat format{isAos, static_cast<u32>(via.number("length")), via.has("crc")};
    if (isAos) {
        format.hasOcf = via.has("ocf");
        format.hasHeaderControl = via.has("fhec");
        format.insert = static_cast<u32>(via.number("insert"));
    }
    if (format.length <= format.overhead())
        throw Error(Message(UNSPOOL_TEXT("Carrier", "Headers and trailer take %1 bytes, so \"length\" must be more."),
                            format.overhead()));
    u64 wanted = via.has("vc") ? 0 : ~u64{0};
    for (const u64 channel : via.numbers("vc"))
        wanted |= u64{1} << channel;
    return std::make_unique<TransferFrames>(format, wanted);
}

Channel describe(const ChannelKey& key)
{
    return {.name = "vc " + std::to_string(key.number), .id = static_cast<i64>(key.number)};
}

constexpr CarrierKey kLengthKey{.name = "length",
                                .kind = CarrierKey::Kind::Number,
                                .help = UNSPOOL_TEXT("Carrier", "The bytes of a frame"),
                                .least = FrameFormat::kHeader + 1,
                                .most = FrameFormat::kLongest,
                                .required = true};
constexpr CarrierKey kCrcKey{
    .name = "crc", .kind = CarrierKey::Kind::Flag, .help = UNSPOOL_TEXT("Carrier", "Each frame ends with a CRC")};

constexpr CarrierKey channelKey(u64 most)
{
    return {.name = "vc",
            .kind = CarrierKey::Kind::Number,
            .help = UNSPOOL_TEXT("Carrier", "Only this virtual channel"),
            .most = most,
            .repeatable = true};
}

constexpr CarrierKey kTmKeys[] = {kLengthKey, kCrcKey, channelKey(7)};
constexpr CarrierKey kAosKeys[] = {
    kLengthKey,
    kCrcKey,
    {.name = "ocf",
     .kind = CarrierKey::Kind::Flag,
     .help = UNSPOOL_TEXT("Carrier", "Each frame has an operational control field")},
    {.name = "insert",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "The bytes of the insert zone"),
     .most = FrameFormat::kLongest},
    {.name = "fhec",
     .kind = CarrierKey::Kind::Flag,
     .help = UNSPOOL_TEXT("Carrier", "Each header has an error control field")},
    channelKey(63),
};

} // namespace

extern const Carrier kTmCarrier{
    .name = "tm",
    .title = UNSPOOL_TEXT("Carrier", "Space packets in CCSDS TM transfer frames"),
    .keys = kTmKeys,
    .start = start<false>,
    .describe = describe,
    .propose = [](const Stream& head) { return proposeFrameFormat(head, false); },
};

extern const Carrier kAosCarrier{
    .name = "aos",
    .title = UNSPOOL_TEXT("Carrier", "Space packets in CCSDS AOS transfer frames"),
    .keys = kAosKeys,
    .start = start<true>,
    .describe = describe,
    .propose = [](const Stream& head) { return proposeFrameFormat(head, true); },
};

} // namespace unspool

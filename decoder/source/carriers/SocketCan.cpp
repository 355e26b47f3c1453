// A frame of Linux's SocketCAN is 32 bits of identifier and flags, a length, three more bytes and the data.

#include "decoder/source/carriers/CanFrame.h"
#include "decoder/source/carriers/Capture.h"

namespace unspool {
namespace {

constexpr u64 kCanHeader = 8;
constexpr u32 kExtendedFlag = 1U << 31;
constexpr u32 kRemoteFlag = 1U << 30;
constexpr u32 kErrorFlag = 1U << 29;
/// In the place of the length.
constexpr u8 kXlFlag = 0x80;

/// The bytes before the CAN frame, if a captured frame has one.
std::optional<u64> linkLengthOf(const u8* data, const CapturedFrame& frame)
{
    const auto isCan = [&](u64 protocolAt, u64 length) -> std::optional<u64> {
        constexpr u16 kClassic = 0x0C;
        constexpr u16 kXl = 0x0E;
        const u16 protocol = frame.bytes.length < length ? 0 : bigEndian<u16>(data + frame.bytes.offset + protocolAt);
        return protocol >= kClassic && protocol <= kXl ? std::optional(length) : std::nullopt;
    };
    switch (frame.interface->link) {
    case LinkType::SocketCan:
        return 0;
    case LinkType::Cooked:
        return isCan(14, 16);
    case LinkType::Cooked2:
        return isCan(0, 20);
    default:
        return std::nullopt;
    }
}

class SocketCan final : public Unwrapper {
public:
    explicit SocketCan(const CanFilter& filter, Capture capture = {}) : m_filter(filter), m_capture(std::move(capture))
    {
    }

    u64 take(const Input& in, UnitWriter& out) override
    {
        CapturedFrame frame;
        u64 at = in.begin;
        while (m_capture.next(in, at, frame, &out)) {
            out.selectNone();
            if (const std::optional<u64> link = linkLengthOf(in.data, frame); !link)
                out.lose(kOtherLink, frame.record);
            else if (isOnChosenBus(in.data, frame))
                give(in.data, frame, {frame.bytes.offset + *link, frame.bytes.length - *link}, out);
        }
        return at;
    }

    std::unique_ptr<Unwrapper> scout(Input& in) const override
    {
        std::optional<Capture> capture = m_capture.scout(in);
        return capture ? std::make_unique<SocketCan>(m_filter, std::move(*capture)) : nullptr;
    }
    bool trusts(const Unwrapper& scout) const override
    {
        return m_capture.trusts(static_cast<const SocketCan&>(scout).m_capture);
    }
    void catchUp(Unwrapper& scout) override { m_capture.catchUp(static_cast<SocketCan&>(scout).m_capture); }

private:
    bool isOnChosenBus(const u8* data, const CapturedFrame& frame) const
    {
        const bool hasIndex = frame.interface->link == LinkType::Cooked2;
        return m_filter.hasBus(frame.interface->name) ||
               m_filter.hasBus(hasIndex ? bigEndian<u32>(data + frame.bytes.offset + 4)
                                        : m_capture.numberOf(*frame.interface));
    }

    void give(const u8* data, const CapturedFrame& captured, ByteRange bytes, UnitWriter& out) const
    {
        const LossCause& shortness = captured.bytes.length < captured.wireLength ? kSnapLength : kDamagedRecord;
        const u8* header = data + bytes.offset;
        if (bytes.length < kCanHeader || (header[4] & kXlFlag) != 0) {
            out.lose(bytes.length < kCanHeader ? shortness : kCanXl, captured.record);
            return;
        }
        // After a cooked header the identifier is as the capturing machine held it.
        const u32 word =
            eitherEndian<u32>(header, captured.interface->link == LinkType::SocketCan || m_capture.isBigEndian());
        CanFrame frame{
            .id = word & CanFrame::kLargestId, .isExtended = (word & kExtendedFlag) != 0, .time = captured.time};
        if ((word & (kErrorFlag | kRemoteFlag)) != 0) {
            frame.kind = (word & kErrorFlag) != 0 ? CanFrame::Kind::Error : CanFrame::Kind::Remote;
        } else if (header[4] > CanFrame::kLongest || (!frame.isExtended && frame.id > CanFrame::kLargestStandardId)) {
            out.lose(kDamagedRecord, captured.record);
            return;
        }
        if (!m_filter.admit(frame, captured.record, out))
            return;
        if (kCanHeader + header[4] > bytes.length)
            out.lose(shortness, captured.record);
        else
            out.unit({bytes.offset + kCanHeader, header[4]});
    }

    const CanFilter& m_filter;
    Capture m_capture;
};

} // namespace

constexpr CanLog kSocketCanLog{
    [](std::span<const u8> head) {
        return Capture::holds(head,
                              [&](const CapturedFrame& frame) { return linkLengthOf(head.data(), frame).has_value(); });
    },
    [](std::span<const u8> head, const CanFilter& filter) -> std::unique_ptr<Unwrapper> {
        return Capture::recognises(head) ? std::make_unique<SocketCan>(filter) : nullptr;
    },
};

} // namespace unspool

#include "decoder/source/carriers/FrameLosses.h"
#include "decoder/source/carriers/TransportStream.h"

namespace unspool {
namespace {

/// The start code, the stream's id, and the length of the rest or 0.
constexpr u64 kPesHeader = 6;

class Pes final : public TransportStream {
public:
    using TransportStream::TransportStream;

private:
    bool isOwnKind(const u8* data, ByteRange payload) const override { return startsLikePes(data, payload); }

    void takePayload(const u8* data, ByteRange payload, bool startsUnit, PartialUnit& unit, UnitWriter& out) override
    {
        if (startsUnit)
            close(data, unit, out);
        if (!unit.fillTo(kPesHeader, payload))
            return;
        const u64 length = unit.numberAt(data, 4, 2);
        if (unit.numberAt(data, 0, 3) != 1)
            unit.lose(kBadHeader, out);
        else if (length == 0)
            unit.add(payload);
        else if (unit.fillTo(kPesHeader + length, payload))
            unit.give(out);
    }

    void close(const u8* data, PartialUnit& unit, UnitWriter& out) override
    {
        if (unit.size() >= kPesHeader && unit.numberAt(data, 4, 2) == 0)
            unit.give(out);
        else
            unit.lose(kMissingEnd, out);
    }
};

} // namespace

extern const Carrier kPesCarrier{
    .name = "pes",
    .title = UNSPOOL_TEXT("Carrier", "PES packets in an MPEG transport stream"),
    .keys = TransportStream::kKeys,
    .start = [](const Via& via) -> std::unique_ptr<Unwrapper> { return std::make_unique<Pes>(via); },
    .describe = TransportStream::describe,
};

} // namespace unspool

#include "decoder/source/carriers/FrameLosses.h"
#include "decoder/source/carriers/TransportStream.h"

#include <algorithm>

namespace unspool {
namespace {

/// The table's id, 4 bits of flags, and the length of the rest.
constexpr u64 kSectionHeader = 3;
constexpr u8 kStuffing = 0xFF;

bool fill(const u8* data, PartialUnit& section, ByteRange& from)
{
    return section.fillTo(kSectionHeader, from) &&
           section.fillTo(kSectionHeader + (section.numberAt(data, 1, 2) & 0xFFF), from);
}

class Sections final : public TransportStream {
public:
    using TransportStream::TransportStream;

private:
    bool isOwnKind(const u8* data, ByteRange payload) const override
    {
        return payload.length < 3 || !startsLikePes(data, payload);
    }

    void takePayload(const u8* data, ByteRange payload, bool startsUnit, PartialUnit& unit, UnitWriter& out) override
    {
        if (!startsUnit) {
            // The start code of a PES packet may straddle payloads.
            if (unit.size() == 1 && unit.numberAt(data, 0, 1) == 0 && data[payload.offset] == 1)
                unit.clear();
            else if (fill(data, unit, payload))
                unit.give(out);
            return;
        }
        ByteRange before{payload.offset + 1, data[payload.offset]};
        if (before.end() > payload.end()) {
            unit.lose(kMissingEnd, out);
            out.lose(kBadPointer, payload);
            return;
        }
        ByteRange rest{before.end(), payload.end() - before.end()};
        const auto isStuffing = [&](ByteRange bytes) {
            return std::all_of(data + bytes.offset, data + bytes.end(), [](u8 byte) { return byte == kStuffing; });
        };
        if (unit.empty() && !isStuffing(before))
            out.lose(kMissingStart, before);
        else if (!unit.empty() && fill(data, unit, before) && isStuffing(before))
            unit.give(out);
        else
            unit.lose(kBadPointer, out);
        while (rest.length != 0 && data[rest.offset] != kStuffing && fill(data, unit, rest))
            unit.give(out);
    }

    void close(const u8* /*data*/, PartialUnit& unit, UnitWriter& out) override { unit.lose(kMissingEnd, out); }
};

} // namespace

extern const Carrier kSectionsCarrier{
    .name = "sections",
    .title = UNSPOOL_TEXT("Carrier", "Table sections in an MPEG transport stream"),
    .keys = TransportStream::kKeys,
    .start = [](const Via& via) -> std::unique_ptr<Unwrapper> { return std::make_unique<Sections>(via); },
    .describe = TransportStream::describe,
};

} // namespace unspool

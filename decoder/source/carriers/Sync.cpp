#include "decoder/source/carriers/SyncWord.h"

namespace unspool {
namespace {

class Sync final : public SyncFinder {
public:
    Sync(const SyncWord& word, u64 frameBits) : SyncFinder(word, frameBits) {}

    std::unique_ptr<Unwrapper> scout(Input& in) const override
    {
        auto scout = std::make_unique<Sync>(*this);
        return scout->startInside(in) ? std::move(scout) : nullptr;
    }

private:
    void takeMarked(const Frame& frame, UnitWriter& out) override
    {
        const ByteRange range{frame.at / 8, divideUp(frame.length, 8)};
        const bool inverts = word().isInverted(frame.data, frame.at);
        if (frame.at % 8 == 0 && frame.length % 8 == 0 && !inverts) {
            out.unit(range);
            return;
        }
        const std::span<u8> bytes(out.addMade(range.length, range), range.length);
        copyBits(frame.data, frame.at, inverts, bytes);
        bytes.back() &= static_cast<u8>(0xFF << (8 * range.length - frame.length));
        out.endUnit();
    }
};

std::unique_ptr<Unwrapper> start(const Via& via)
{
    const SyncWord word(via.texts("word").front(), static_cast<u32>(via.number("errors")));
    if (via.number("bits") < word.bits())
        throw Error(Message(UNSPOOL_TEXT("Carrier", "A frame includes its sync word, so \"bits\" must be at least %1."),
                            word.bits()));
    return std::make_unique<Sync>(word, via.number("bits"));
}

constexpr CarrierKey kKeys[] = {
    {.name = "word",
     .kind = CarrierKey::Kind::Hex,
     .help = UNSPOOL_TEXT("Carrier", "The sync word, in hex"),
     .required = true},
    {.name = "bits",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "The bits of a frame, with its sync word"),
     .least = 8,
     .most = 8 * kMiB,
     .required = true},
    {.name = "errors",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "How many bits of the sync word may be wrong"),
     .most = 16},
};

} // namespace

extern const Carrier kSyncCarrier{
    .name = "sync",
    .title = UNSPOOL_TEXT("Carrier", "Frames that start with a sync word, at any bit"),
    .keys = kKeys,
    .start = start,
    .joinsInput = true,
};

} // namespace unspool

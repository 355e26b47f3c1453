#include "decoder/source/Carrier.h"

namespace unspool {
namespace {

class Join final : public Unwrapper {
public:
    u64 take(const Input& in, UnitWriter& out) override
    {
        if (in.isUnit) {
            if (in.end != in.begin)
                out.unit({in.begin, in.end - in.begin});
            return in.end;
        }
        // A file is one stream already, but too long to be one unit. Its pieces do not depend on how it arrives.
        constexpr u64 kPiece = 64 * kKiB;
        const u64 end = in.ahead > in.end ? in.end - (in.end - in.begin) % kPiece : in.end;
        for (u64 at = in.begin; at < end; at += kPiece)
            out.unit({at, lesser(end - at, kPiece)});
        return end;
    }
};

} // namespace

extern const Carrier kJoinCarrier{
    .name = "join",
    .title = UNSPOOL_TEXT("Carrier", "Each channel's units as one stream"),
    .start = [](const Via&) -> std::unique_ptr<Unwrapper> { return std::make_unique<Join>(); },
    .givesStreams = true,
};

} // namespace unspool

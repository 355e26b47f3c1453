#include "decoder/source/Carrier.h"

namespace unspool {
namespace {

class Join final : public Unwrapper {
public:
    u64 take(const Input& in, UnitWriter& out) override
    {
        // A file is one stream already, but too long to be one unit.
        for (u64 at = in.begin; at < in.end; at += kLongestUnit)
            out.unit({at, lesser(in.end - at, kLongestUnit)});
        return in.end;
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

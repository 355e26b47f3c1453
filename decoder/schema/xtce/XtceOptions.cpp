#include "decoder/schema/xtce/XtceOptions.h"

#include "decoder/schema/Limits.h"

namespace unspool {
namespace {

using Kind = ReaderOption::Kind;

/// In the order of XtceOptions::Framing.
constexpr ReaderOption::Word kFramings[] = {
    {"ccsds", UNSPOOL_TEXT("Xtce", "CCSDS space packets")},
    {"layout", UNSPOOL_TEXT("Xtce", "As long as the container's layout")},
};

constexpr ReaderOption kFraming{
    .name = "framing",
    .kind = Kind::Size,
    .valueName = "HOW",
    .help = UNSPOOL_TEXT("Xtce", "XTCE: ccsds (default), layout, or a fixed number of bytes. Any schema: unit, which "
                                 "makes each unit of a carrier one packet."),
    .label = UNSPOOL_TEXT("Xtce", "&Framing:"),
    .least = 1,
    .most = kMostPacketBytes,
    .words = kFramings,
    .numberChoice = {"fixed", UNSPOOL_TEXT("Xtce", "A fixed length")},
    .number = {"length", UNSPOOL_TEXT("Xtce", "&Length in bytes:")},
};

constexpr ReaderOption kPrefix{
    .name = "prefix",
    .kind = Kind::Size,
    .valueName = "BYTES",
    .help = UNSPOOL_TEXT("Xtce", "XTCE: bytes to skip before each packet."),
    .label = UNSPOOL_TEXT("Xtce", "&Bytes before each packet:"),
    .most = kMostPacketBytes,
};

constexpr ReaderOption kRoot{
    .name = "root",
    .kind = Kind::Text,
    .repeatable = true,
    .valueName = "CONTAINER",
    .help = UNSPOOL_TEXT("Xtce", "XTCE: a container that packets start with. Repeatable."),
    .label = UNSPOOL_TEXT("Xtce", "&Root containers:"),
};

constexpr ReaderOption kWith{
    .name = "with",
    .kind = Kind::File,
    .repeatable = true,
    .valueName = "FILE",
    .help = UNSPOOL_TEXT("Xtce", "XTCE: another file that the schema refers to. Repeatable."),
    .label = UNSPOOL_TEXT("Xtce", "Further &XTCE files:"),
};

} // namespace

constinit const std::array<const ReaderOption*, 4> kXtceOptions{&kFraming, &kPrefix, &kRoot, &kWith};

XtceOptions XtceOptions::from(const ReaderOptions& options)
{
    Framing framing = Framing::Fixed;
    for (const Framing each : {Framing::Ccsds, Framing::Layout}) {
        if (options.value(kFraming) == kFramings[valueOf(each)].word)
            framing = each;
    }
    if (options.unitFraming)
        return {options.values(kRoot), Framing::Unit, 0, options.size(kPrefix), options.values(kWith)};
    return {options.values(kRoot), framing, options.size(kFraming), options.size(kPrefix), options.values(kWith)};
}

XtceOptions::operator ReaderOptions() const
{
    ReaderOptions options;
    options.unitFraming = framing == Framing::Unit;
    if (!options.unitFraming)
    options.set(kFraming, {framing == Framing::Fixed ? std::to_string(fixedLength) : kFramings[valueOf(framing)].word});
    options.set(kPrefix, {std::to_string(prefix)});
    options.set(kRoot, roots);
    options.set(kWith, with);
    return options;
}

} // namespace unspool

#include "decoder/schema/xtce/XtceOptions.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/foreign/SharedOptions.h"

namespace unspool {
namespace {

using Kind = ReaderOption::Kind;

constexpr ReaderOption kPrefix{
    .name = "prefix",
    .kind = Kind::Size,
    .valueName = "BYTES",
    .help = UNSPOOL_TEXT("Xtce", "XTCE: bytes to skip before each packet."),
    .label = UNSPOOL_TEXT("Xtce", "&Bytes before each packet:"),
    .most = kMostPacketBytes,
};

} // namespace

constinit const std::array<const ReaderOption*, 4> kXtceOptions{&kCcsdsFramingOption, &kPrefix, &kRootOption,
                                                                &kWithOption};

XtceOptions XtceOptions::from(const ReaderOptions& options)
{
    Framing framing = Framing::Fixed;
    for (const Framing each : {Framing::Ccsds, Framing::Layout}) {
        if (options.value(kCcsdsFramingOption) == kCcsdsFramingOption.words[valueOf(each)].word)
            framing = each;
    }
    if (options.unitFraming)
        return {options.values(kRootOption), Framing::Unit, 0, options.size(kPrefix), options.values(kWithOption)};
    return {options.values(kRootOption), framing, options.size(kCcsdsFramingOption), options.size(kPrefix),
            options.values(kWithOption)};
}

XtceOptions::operator ReaderOptions() const
{
    ReaderOptions options;
    options.unitFraming = framing == Framing::Unit;
    if (!options.unitFraming)
        options.set(kCcsdsFramingOption,
                    {framing == Framing::Fixed ? std::to_string(fixedLength)
                                               : kCcsdsFramingOption.words[valueOf(framing)].word});
    options.set(kPrefix, {std::to_string(prefix)});
    options.set(kRootOption, roots);
    options.set(kWithOption, with);
    return options;
}

} // namespace unspool

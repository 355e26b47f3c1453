#include "decoder/schema/foreign/SharedOptions.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/xml/XmlElement.h"

namespace unspool {
namespace {

using Kind = ReaderOption::Kind;

constexpr ReaderOption::Word kCcsds{"ccsds", UNSPOOL_TEXT("Xtce", "CCSDS space packets")};
constexpr ReaderOption::Word kLayout{"layout", UNSPOOL_TEXT("Definition", "As long as its layout")};
constexpr ReaderOption::Word kCcsdsFirst[] = {kCcsds, kLayout};
constexpr ReaderOption::Word kLayoutFirst[] = {kLayout, kCcsds};

constexpr ReaderOption framingOption(std::span<const ReaderOption::Word> words)
{
    return {
        .name = "framing",
        .kind = Kind::Size,
        .valueName = "HOW",
        .help =
            UNSPOOL_TEXT("Definition", "XTCE, tables, C: ccsds (default), layout (default for C), or a fixed number "
                                       "of bytes. Any schema: unit, which makes each unit of a carrier one packet."),
        .label = UNSPOOL_TEXT("Xtce", "&Framing:"),
        .least = 1,
        .most = kMostPacketBytes,
        .words = words,
        .numberChoice = {"fixed", UNSPOOL_TEXT("Xtce", "A fixed length")},
        .number = {"length", UNSPOOL_TEXT("Xtce", "&Length in bytes:")},
    };
}

} // namespace

constinit const ReaderOption kCcsdsFramingOption = framingOption(kCcsdsFirst);
constinit const ReaderOption kLayoutFramingOption = framingOption(kLayoutFirst);

constinit const ReaderOption kWithOption{
    .name = "with",
    .kind = Kind::File,
    .repeatable = true,
    .valueName = "FILE",
    .help = UNSPOOL_TEXT("Definition", "Another file of the definition, in the same language. Repeatable."),
    .label = UNSPOOL_TEXT("Definition", "F&urther files:"),
};

constinit const ReaderOption kRootOption{
    .name = "root",
    .kind = Kind::Text,
    .repeatable = true,
    .valueName = "NAME",
    .help =
        UNSPOOL_TEXT("Definition", "XTCE: a container that packets start with; repeatable. C: the packet's struct."),
    .label = UNSPOOL_TEXT("Definition", "Packets sta&rt with:"),
};

constinit const ReaderOption kSelectOption{
    .name = "select",
    .kind = Kind::Text,
    .valueName = "PATH",
    .help = UNSPOOL_TEXT("Definition", "C, tables: the field whose value tells the kinds of packet apart."),
    .label = UNSPOOL_TEXT("Definition", "&Selector:"),
};

constinit const ReaderOption kCaseOption{
    .name = "case",
    .kind = Kind::Text,
    .repeatable = true,
    .valueName = "VALUE=NAME",
    .help = UNSPOOL_TEXT("Definition", "C, tables: the struct or table for a value of the selector, such as an APID. "
                                       "Repeatable."),
    .label = UNSPOOL_TEXT("Definition", "&Cases:"),
};

std::vector<GivenCase> givenCases(const ReaderOptions& options, Reporter& reporter)
{
    std::vector<GivenCase> cases;
    for (const std::string_view given : options.values(kCaseOption)) {
        const std::size_t sign = given.find('=');
        const std::string_view value = withoutXmlSpace(given.substr(0, sign));
        const std::string_view name = sign == std::string_view::npos ? "" : withoutXmlSpace(given.substr(sign + 1));
        if (value.empty() || name.empty())
            reporter.error({}, Message(UNSPOOL_TEXT("Definition", "A case is written VALUE=NAME, not '%1'."), given));
        else
            cases.push_back({std::string(value), std::string(name)});
    }
    return cases;
}

} // namespace unspool

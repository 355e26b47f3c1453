#include "decoder/schema/SchemaLoader.h"
#include "tests/decoder/properties/Properties.h"
#include "tests/decoder/properties/RandomSchema.h"

#include <cstdio>
#include <cstdlib>

using namespace unspool;

/// All CPU backends agree on any stream, and its rows tile it. The input is a schema, a zero byte and the stream; or,
/// if it does not start with '<', two bytes that seed a random schema and the stream.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size)
{
    if (size < 2)
        return 0;
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    const bool hasSchema = input[0] == '<';
    const std::string xml =
        hasSchema ? std::string(input.substr(0, input.find('\0'))) : randomSchema(data[0] << 8 | data[1]);
    const std::size_t start = hasSchema ? lesser(xml.size() + 1, size) : 2;
    const std::shared_ptr<const Layout> layout =
        parseSchema(xml, "fuzz.xml", {.given = {{"compiler", {"/nonexistent/cc"}}}}, [](const std::string&) {
            return std::string();
        }).layout;
    if (!layout)
        return 0;
    const std::shared_ptr<const Plan> plan = compilePlan(layout);
    const std::shared_ptr<const Stream> stream = Stream::fromBytes({data + start, size - start});
    if (layout->preamble != kNone) {
        try {
            Decoder().decode(plan, stream, {Backend::Dictionary});
        } catch (const Error&) {
            return 0;
        }
    }
    if (const std::string fault = findFaultOnCpu(plan, layout, stream, 64); !fault.empty()) {
        std::fprintf(stderr, "%s\n%s\n", xml.c_str(), fault.c_str());
        std::abort();
    }
    return 0;
}

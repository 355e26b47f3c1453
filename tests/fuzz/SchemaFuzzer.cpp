#include "decoder/engine/Decoder.h"
#include "decoder/schema/SchemaLoader.h"

#include <algorithm>
#include <cstdlib>

using namespace unspool;

/// Any file gives either an error or a layout, and every layout compiles.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size)
{
    const LoadedSchema loaded = parseSchema({reinterpret_cast<const char*>(data), size}, "fuzz.xml");
    const bool hasError = std::any_of(loaded.diagnostics.begin(), loaded.diagnostics.end(), [](const Diagnostic& d) {
        return d.severity == Severity::Error && !d.message.text().empty();
    });
    if (hasError == (loaded.layout != nullptr))
        std::abort();
    if (loaded.layout)
        compilePlan(loaded.layout);
    return 0;
}

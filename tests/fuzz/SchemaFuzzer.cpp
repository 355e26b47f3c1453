#include "decoder/plan/Compile.h"
#include "decoder/plan/Verification.h"
#include "decoder/schema/SchemaLoader.h"

#include <algorithm>
#include <cstdlib>

using namespace unspool;

/// Any file gives either an error or a layout, and every layout compiles to a sound plan.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size)
{
    const LoadedSchema loaded = parseSchema({reinterpret_cast<const char*>(data), size}, "fuzz.xml");
    const bool hasError = std::any_of(loaded.diagnostics.begin(), loaded.diagnostics.end(), [](const Diagnostic& d) {
        return d.severity == Severity::Error && !d.message.text().empty();
    });
    if (hasError == (loaded.layout != nullptr))
        std::abort();
    if (loaded.layout && !findFaultIn(*compilePlan(loaded.layout)).empty())
        std::abort();
    return 0;
}

#include "decoder/plan/Compile.h"
#include "decoder/plan/Verification.h"
#include "decoder/query/Clock.h"
#include "decoder/schema/SchemaLoader.h"

#include <algorithm>
#include <cstdlib>
#include <span>

using namespace unspool;

/// Any file gives either an error or a layout, and every layout compiles to a sound plan. Form feeds part the input
/// into files, which include one another by their numbers.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size)
{
    std::vector<std::string> files(1);
    for (const u8 byte : std::span(data, size)) {
        if (byte == '\f')
            files.emplace_back();
        else
            files.back() += static_cast<char>(byte);
    }
    const ReaderOptions options{.given = {{"compiler", {"/nonexistent/cc"}}}};
    LoadedSchema loaded = parseSchema(files.front(), "0", options, [&](const std::string& path) {
        return files[std::strtoul(path.c_str(), nullptr, 10) % files.size()];
    });
    checkTime(loaded);
    const bool hasError = std::any_of(loaded.diagnostics.begin(), loaded.diagnostics.end(), [](const Diagnostic& d) {
        return d.severity == Severity::Error && !d.message.text().empty();
    });
    if (hasError == (loaded.layout != nullptr))
        std::abort();
    if (loaded.layout && !findFaultIn(*compilePlan(loaded.layout)).empty())
        std::abort();
    return 0;
}

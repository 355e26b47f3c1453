#include "decoder/plan/Compile.h"
#include "decoder/plan/Verification.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/schema/convert/Convert.h"

#include <algorithm>
#include <cstdlib>

using namespace unspool;

namespace {

void check(const LoadedSchema& loaded)
{
    const bool hasError = std::any_of(loaded.diagnostics.begin(), loaded.diagnostics.end(), [](const Diagnostic& d) {
        return d.severity == Severity::Error && !d.message.text().empty();
    });
    if (hasError == (loaded.layout != nullptr))
        std::abort();
    if (!canConvert(loaded))
        return;
    if (!findFaultIn(*compilePlan(loaded.layout)).empty())
        std::abort();
    const std::optional<std::string> text = convertToNative(loaded).text;
    if (!text && loaded.translation)
        std::abort();
    const auto again = text ? parseSchema(*text, "imported.xml").layout : nullptr;
    if (text && (!again || (loaded.translation && again->nodes.size() != loaded.layout->nodes.size())))
        std::abort();
}

} // namespace

/// Any definition gives either an error or a layout with a sound plan, and what it converts to is a schema. Every file
/// that it names is the same again. No compiler is run.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size)
{
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    const FileReader readFile = [&](const std::string&) { return std::string(bytes); };
    ReaderOptions options{.given = {{"compiler", {"/nonexistent/cc"}}}};
    LoadedSchema loaded = parseSchema(bytes, "main", options, readFile);
    check(loaded);

    // Once more, with what the window's form would offer.
    const auto offered = [&](const char* option) {
        const std::vector<std::string>& all = loaded.offers[option].candidates;
        return all.empty() ? std::string() : all[size % all.size()];
    };
    if (size % 2 == 0 && !offered("root").empty())
        options.given["root"] = {offered("root")};
    else if (!offered("case").empty())
        options.given.insert({{"case", {"1=" + offered("case")}}, {"select", {offered("select")}}});
    else
        return 0;
    check(parseSchema(bytes, "main", options, readFile));
    return 0;
}

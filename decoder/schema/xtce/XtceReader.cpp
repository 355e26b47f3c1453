#include "decoder/schema/xtce/XtceReader.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/XmlText.h"
#include "decoder/schema/xtce/Framing.h"
#include "decoder/schema/xtce/Ignored.h"
#include "decoder/schema/xtce/Roots.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace unspool {
namespace {

using namespace xtce;

std::string readFile(const std::string& path, Location location)
{
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    while (file && (bytes.empty() || startsLikeXml(bytes))) {
        if (bytes.size() > kMostSchemaBytes)
            throw SchemaError(
                location, Message(UNSPOOL_TEXT("Xtce", "The file has more than 256 MiB of XML, which is the limit.")));
        const std::size_t had = bytes.size();
        bytes.resize(had + kMiB);
        file.read(bytes.data() + had, kMiB);
        bytes.resize(had + static_cast<std::size_t>(file.gcount()));
    }
    if (!file.is_open() || file.bad())
        throw SchemaError(location, Message(UNSPOOL_TEXT("Xtce", "The file cannot be read: %1."),
                                            std::generic_category().message(errno)));
    if (!startsLikeXml(bytes))
        throw SchemaError(location, Message(UNSPOOL_TEXT("Xtce", "This file is not XML.")));
    return bytes;
}

void readFiles(Lowering& lowering, std::string_view bytes, const XtceOptions& options)
{
    Element main = readDocument(bytes, 0);
    lowering.schema.name = main.name();
    lowering.catalog.add(std::move(main));
    std::vector<std::string>& files = lowering.schema.files;
    for (const std::string& path : options.with) {
        if (std::find(files.begin(), files.end(), path) != files.end())
            continue;
        const auto file = static_cast<u32>(files.size());
        files.push_back(path);
        lowering.catalog.add(readDocument(readFile(path, {0, 0, file}), file));
    }
    for (const Element* duplicate : lowering.catalog.duplicates())
        lowering.warn(
            duplicate->location,
            Message(UNSPOOL_TEXT("Xtce", "'%1' is defined again; the first definition counts."), duplicate->name()));
    for (const Element* include : lowering.catalog.includes())
        lowering.warn(include->location,
                      Message(UNSPOOL_TEXT("Xtce", "XInclude is not followed; add the other file (--with).")));
}

bool report(Lowering& lowering, std::vector<Diagnostic>& diagnostics)
{
    for (const Refusal& refusal : lowering.undefined) {
        if (lowering.wholeKinds != 0 || lowering.brokenKinds == 0)
            reportRefusal(lowering, refusal);
        else
            lowering.notes.push_back({Severity::Error, refusal.location, refusal.message});
    }
    Reporter reporter(lowering.schema.files, diagnostics);
    for (const auto& [severity, location, message] : lowering.notes) {
        if (severity == Severity::Error)
            reporter.error(location, message);
        else
            reporter.warning(location, message);
    }
    return !reporter.failed();
}

bool isXtce(std::string_view head)
{
    return rootTagOf(head).name == "SpaceSystem";
}

std::shared_ptr<const Schema> readXtceSchema(std::string_view bytes, const std::string& path,
                                             const ReaderOptions& given, LoadedSchema& result)
{
    const XtceOptions options = XtceOptions::from(given);
    Lowering lowering;
    lowering.schema.language = Schema::Language::Xtce;
    lowering.schema.files = {path};
    lowering.versionIsZero = options.framing == XtceOptions::Framing::Ccsds;
    try {
        readFiles(lowering, bytes, options);
        frame(lowering, lowerRoots(lowering, options, result.offers["root"]), options);
        reportIgnored(lowering);
    } catch (const SchemaError& error) {
        lowering.notes.push_back({Severity::Error, error.location, error.message});
    } catch (const Refusal& refusal) {
        lowering.notes.push_back({Severity::Error, refusal.location, refusal.message});
    }
    return report(lowering, result.diagnostics) ? std::make_shared<const Schema>(std::move(lowering.schema)) : nullptr;
}

} // namespace

constinit const SchemaReader kXtceReader{
    .key = "xtce",
    .name = "XTCE",
    .recognises = isXtce,
    .read = readXtceSchema,
    .options = kXtceOptions,
    .whyOptions = UNSPOOL_TEXT("Xtce", "XTCE does not say how packets lie in a file."),
    .mismatchAdvice = UNSPOOL_TEXT("Xtce", "Check that the two belong together, and the framing and the prefix."),
};

} // namespace unspool

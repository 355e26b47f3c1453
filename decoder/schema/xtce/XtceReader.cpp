#include "decoder/schema/xtce/XtceReader.h"

#include "decoder/schema/Reporter.h"
#include "decoder/schema/SchemaFile.h"
#include "decoder/schema/xml/Fingerprint.h"
#include "decoder/schema/xml/XmlTree.h"
#include "decoder/schema/xtce/Framing.h"
#include "decoder/schema/xtce/Ignored.h"
#include "decoder/schema/xtce/Roots.h"

#include <algorithm>

namespace unspool {
namespace {

using namespace xtce;

std::string bytesOf(const std::string& path, u32 file, const FileReader& readFile)
try {
    return readFile(path);
} catch (const Error& error) {
    throw SchemaError({0, 0, file}, error.message());
}

/// Returns false, with a report, if one of them is no SpaceSystem.
bool readFiles(Lowering& lowering, std::string_view bytes, const XtceOptions& options, const FileReader& readFile,
               LoadedSchema& result)
{
    std::vector<std::string>& files = lowering.schema.files;
    for (const std::string& path : options.with) {
        if (std::find(files.begin(), files.end(), path) == files.end())
            files.push_back(path);
    }
    Reporter reporter(files, result.diagnostics);
    Fingerprint fingerprint("shortDescription", "LongDescription");
    for (u32 file = 0; file < files.size(); ++file) {
        std::optional<Element> system = file == 0 ? readDocument(bytes, file, reporter)
                                                  : readDocument(bytesOf(files[file], file, readFile), file, reporter);
        if (!system)
            return false;
        if (file == 0)
            lowering.schema.name = system->name();
        fingerprint.add(*system);
        lowering.catalog.add(std::move(*system));
    }
    result.fingerprint = fingerprint.value();
    for (const Element* duplicate : lowering.catalog.duplicates())
        lowering.warn(
            duplicate->location,
            Message(UNSPOOL_TEXT("Xtce", "'%1' is defined again; the first definition counts."), duplicate->name()));
    for (const Element* include : lowering.catalog.includes())
        lowering.warn(include->location,
                      Message(UNSPOOL_TEXT("Xtce", "XInclude is not followed; add the other file (--with).")));
    return true;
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
    return xmlRootOf(head).tag == "SpaceSystem";
}

std::shared_ptr<const Schema> readXtceSchema(std::string_view bytes, const std::string& path,
                                             const ReaderOptions& given, const FileReader& readFile,
                                             LoadedSchema& result)
{
    const XtceOptions options = XtceOptions::from(given);
    Lowering lowering;
    lowering.schema.language = Schema::Language::Xtce;
    lowering.schema.files = {path};
    lowering.versionIsZero = options.framing == XtceOptions::Framing::Ccsds;
    try {
        if (!readFiles(lowering, bytes, options, readFile, result))
            return nullptr;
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
    .sign = "<SpaceSystem>",
    .recognises = isXtce,
    .read = readXtceSchema,
    .options = kXtceOptions,
    .whyOptions = UNSPOOL_TEXT("Xtce", "XTCE does not say how packets lie in a file."),
    .mismatchAdvice = UNSPOOL_TEXT("Xtce", "Check that the two belong together, and the framing and the prefix."),
};

} // namespace unspool

#include "decoder/engine/Decoder.h"
#include "decoder/library/Internals.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/schema/xtce/XtceOptions.h"
#include "decoder/query/Clock.h"

namespace unspool::api {
namespace {

ReaderOptions inner(const XtceOptions& options)
{
    using Inner = unspool::XtceOptions::Framing;
    const Inner framing = options.framing == XtceOptions::Framing::Fixed    ? Inner::Fixed
                          : options.framing == XtceOptions::Framing::Layout ? Inner::Layout
                                                                            : Inner::Ccsds;
    return unspool::XtceOptions{{options.root}, framing, options.length, options.prefix, options.with};
}

std::string lineOf(const Diagnostic& diagnostic)
{
    std::string place = diagnostic.file;
    if (diagnostic.line > 0)
        place += ':' + std::to_string(diagnostic.line) + ':' + std::to_string(diagnostic.column);
    return place + (diagnostic.severity == Severity::Error ? ": error: " : ": warning: ") + diagnostic.message.text();
}

} // namespace

Error::~Error() = default;

Schema::Schema(const std::string& path, const XtceOptions& options)
try {
    LoadedSchema loaded = loadSchema(path, inner(options));
    checkTime(loaded);
    std::vector<std::string> warnings;
    std::string errors;
    for (const Diagnostic& diagnostic : loaded.diagnostics) {
        if (diagnostic.severity == Severity::Warning)
            warnings.push_back(lineOf(diagnostic));
        else
            errors += (errors.empty() ? "" : "\n") + lineOf(diagnostic);
    }
    if (!loaded.layout)
        throw Error(errors);
    if (foreignOption(*loaded.reader, inner(options)) != nullptr)
        throw Error(path + ": error: It is no XTCE schema, and takes no XtceOptions.");
    m_data = std::make_shared<Data>(Data{compilePlan(loaded.layout), std::move(warnings)});
} catch (const unspool::Error& error) {
    throw Error(error.what());
}

const std::vector<std::string>& Schema::warnings() const
{
    return m_data->warnings;
}

} // namespace unspool::api

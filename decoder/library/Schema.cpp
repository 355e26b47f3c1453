#include "decoder/engine/Decoder.h"
#include "decoder/library/Internals.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/Clock.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/schema/xtce/XtceOptions.h"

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

Schema::Data Internals::read(const std::string& path, const ReaderOptions& options)
{
    LoadedSchema loaded = loadSchema(path, options);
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
    if (foreignOption(*loaded.reader, options) != nullptr)
        throw Error(path + ": error: It is no XTCE schema, and takes no XtceOptions.");
    return {compilePlan(loaded.layout), std::move(warnings), path, options};
}

std::shared_ptr<const Plan> Internals::planOf(const Schema& schema, bool unitFraming)
{
    const Schema::Data& data = *schema.m_data;
    if (!unitFraming || data.plan->layout->schema->unitFraming)
        return data.plan;
    ReaderOptions options = data.options;
    options.unitFraming = true;
    return read(data.path, options).plan;
}

Schema::Schema(const std::string& path, const XtceOptions& options)
try {
    m_data = std::make_shared<Data>(Internals::read(path, inner(options)));
} catch (const unspool::Error& error) {
    throw Error(error.what());
}

const std::vector<std::string>& Schema::warnings() const
{
    return m_data->warnings;
}

} // namespace unspool::api

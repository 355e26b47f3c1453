#include "decoder/library/CompiledSchema.h"
#include "decoder/library/Internals.h"
#include "decoder/plan/Plan.h"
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

} // namespace

Error::~Error() = default;

Schema::Data Internals::read(const std::string& path, const ReaderOptions& options)
{
    CompiledSchema compiled(loadSchema(path, options));
    if (foreignOption(*compiled.reader, options) != nullptr)
        throw Error(path + ": error: It is no XTCE schema, and takes no XtceOptions.");
    return {compiled.plan, std::move(compiled.warnings), path, options};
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

#include "decoder/query/language/Preamble.h"

#include "decoder/index/IndexBuilder.h"
#include "decoder/plan/Compile.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/Queries.h"
#include "decoder/query/language/Fields.h"
#include "decoder/query/language/Spelling.h"

#include <algorithm>

namespace unspool::query {
namespace {

/// Reads the preamble as a packet, so that its elements mean just what they would in one.
std::shared_ptr<const Plan> planOfPreamble(const Schema& whole)
{
    const auto schema = std::make_shared<Schema>(whole);
    schema->packet = *std::exchange(schema->preamble, std::nullopt);
    schema->resume.reset();
    schema->time = {};
    std::vector<Diagnostic> diagnostics;
    const std::shared_ptr<const Layout> layout = expandSchema(schema, diagnostics);
    if (!layout)
        throw Error(diagnostics.front().message);
    return compilePlan(layout);
}

} // namespace

bool leadsIntoPreamble(const Layout& layout, const std::vector<std::string>& path)
{
    const std::optional<Structure>& preamble = layout.schema->preamble;
    return preamble && std::any_of(preamble->members.begin(), preamble->members.end(),
                                   [&](const Member& member) { return member.name == path.front(); });
}

Fragment preambleValueOf(const QuerySource& source, const std::vector<std::string>& path, bool raw)
try {
    std::string text;
    for (const std::string& name : path)
        text += (text.empty() ? "" : ".") + inQuotes(name, '`');
    const Term term = compileTerm(planOfPreamble(*source.plan->layout->schema), text, raw);
    requireOneValue(term);
    // A stream that does not start with the preamble is refused in the usual words.
    if (source.stream)
        IndexBuilder(source.plan, source.stream).complete();
    Decoder decoder;
    const std::optional<Quantity> value = source.stream ? valueAt(decoder, source.stream, term, {}, {}) : std::nullopt;
    return value ? Fragment::constant(*value) : converted(neverPresent(*source.plan), term.columns->type);
} catch (const QueryError& error) {
    // Its place is one in another text.
    throw Error(error.message());
}

} // namespace unspool::query

#include "decoder/library/CompiledSchema.h"

#include "decoder/query/Clock.h"

namespace unspool {
namespace {

std::string lineOf(const Diagnostic& diagnostic)
{
    std::string place = diagnostic.file;
    if (diagnostic.line > 0)
        place += ':' + std::to_string(diagnostic.line) + ':' + std::to_string(diagnostic.column);
    return place + (diagnostic.severity == Severity::Error ? ": error: " : ": warning: ") + diagnostic.message.text();
}

Message linesOf(const std::vector<Diagnostic>& diagnostics)
{
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines += (lines.empty() ? "" : "\n") + lineOf(diagnostic);
    return Message::verbatim(lines);
}

} // namespace

SchemaError::SchemaError(const std::vector<Diagnostic>& errors) : Error(linesOf(errors)), m_first(errors.at(0)) {}

CompiledSchema::CompiledSchema(LoadedSchema loaded) : reader(loaded.reader)
{
    checkTime(loaded);
    std::vector<Diagnostic> errors;
    for (const Diagnostic& diagnostic : loaded.diagnostics) {
        if (diagnostic.severity == Severity::Warning)
            warnings.push_back(lineOf(diagnostic));
        else
            errors.push_back(diagnostic);
    }
    if (!loaded.layout)
        throw SchemaError(errors);
    plan = compilePlan(loaded.layout);
}

} // namespace unspool

#pragma once

#include "decoder/plan/Compile.h"
#include "decoder/schema/SchemaReader.h"

namespace unspool {

/// A schema cannot be used. Its text has a line for each error.
class SchemaError : public Error {
public:
    explicit SchemaError(const std::vector<Diagnostic>& errors);

    const Diagnostic& first() const { return m_first; }

private:
    Diagnostic m_first;
};

/// What the libraries keep of a schema.
struct CompiledSchema {
    /// Throws SchemaError.
    explicit CompiledSchema(LoadedSchema loaded);

    std::shared_ptr<const Plan> plan;
    const SchemaReader* reader;
    std::vector<std::string> warnings; ///< As `file:line:column: warning: message`.
};

} // namespace unspool

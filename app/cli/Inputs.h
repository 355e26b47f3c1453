#pragma once

#include "app/cli/Arguments.h"
#include "decoder/engine/Decoder.h"
#include "decoder/schema/SchemaLoader.h"

namespace unspool::cli {

/// What the schema readers declare, and --via.
Options readerOptions();
Option threadsOption();
/// --threads and the memory budgets.
Options resourceOptions();
/// Those, with --backend and --strict.
Options decodingOptions();

Backend backendNamed(const QString& name);
u32 threadCount(const Arguments& arguments);
DecodeOptions decodeOptions(const Arguments& arguments);

enum class Warnings { FirstFew, All };

void tellDiagnostics(const std::vector<Diagnostic>& diagnostics, Warnings warnings);

/// Loads a schema under its reader's options, and tells its diagnostics. Throws Failure if one is an error.
LoadedSchema readSchema(const Arguments& arguments, const std::string& path, Warnings warnings = Warnings::FirstFew);

/// The operands SCHEMA and STREAM.
struct Inputs {
    explicit Inputs(const Arguments& arguments);

    /// Decodes with progress on a terminal, and says so if the CPU took over. Throws Cancelled after a stop.
    DecodeResult decode(Decoder& decoder, DecodeOptions options, bool showProgress = true) const;

    std::shared_ptr<const Layout> layout;
    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const Stream> stream;
    double unwrapSeconds = 0;
};

} // namespace unspool::cli

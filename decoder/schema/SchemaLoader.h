#pragma once

#include "decoder/schema/SchemaReader.h"

#include <string>
#include <string_view>

namespace unspool {

/// Reads a schema in any language. A file that cannot be read is a diagnostic like any other.
LoadedSchema loadSchema(const std::string& path, const ReaderOptions& options = {});

/// The same for bytes in memory, such as an editor's. `path` only names them in diagnostics.
LoadedSchema parseSchema(std::string_view bytes, const std::string& path, const ReaderOptions& options = {});

/// Whether a reader recognises the file. This tells a schema from a stream. It never looks into a pipe.
bool looksLikeSchema(const std::string& path);

} // namespace unspool

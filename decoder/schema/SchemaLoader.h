#pragma once

#include "decoder/schema/SchemaReader.h"

#include <string>
#include <string_view>

namespace unspool {

/// Reads a schema in any language. A file that cannot be read is a diagnostic like any other.
LoadedSchema loadSchema(const std::string& path, const ReaderOptions& options = {});

/// Loads a schema from bytes in memory, such as an editor's. `path` names them in diagnostics, and is where
/// relative paths in them start.
LoadedSchema parseSchema(std::string_view bytes, const std::string& path, const ReaderOptions& options = {},
                         const FileReader& readFile = readFurtherFile);

// These never look into a pipe.

/// Whether a file is meant as a schema, even a broken one. This tells a schema from a stream.
bool looksLikeSchema(const std::string& path);
bool holdsText(const std::string& path);
/// Null where none recognises it.
const SchemaReader* readerOfFile(const std::string& path);
/// Whether the file that was named as the stream is a schema, and the one named as the schema is none.
bool areSwapped(const std::string& schema, const std::string& stream);

} // namespace unspool

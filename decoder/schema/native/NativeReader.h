#pragma once

#include "decoder/schema/SchemaLoader.h"

namespace unspool {

/// Reads Unspool's own schema language, and appends to `result.diagnostics`. Unless the XML itself is broken it returns
/// a schema even after errors, with the faulty parts left out.
std::shared_ptr<const Schema> readNativeSchema(std::string_view bytes, const std::string& path,
                                               const XtceOptions& options, LoadedSchema& result);

} // namespace unspool

#pragma once

#include "decoder/schema/SchemaLoader.h"

namespace unspool {

/// Lowers XTCE telemetry into the model that native schemas fill, and frames it as `options` say. Fills in all of
/// `result` but its layout. Null after an error.
std::shared_ptr<const Schema> readXtceSchema(std::string_view bytes, const std::string& path,
                                             const XtceOptions& options, LoadedSchema& result);

} // namespace unspool

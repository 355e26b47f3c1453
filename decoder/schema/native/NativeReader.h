#pragma once

#include "decoder/schema/SchemaReader.h"

namespace unspool {

/// Reads Unspool's own schema language. Unless the XML itself is broken it gives a schema even after errors, with the
/// faulty parts left out.
extern const SchemaReader kNativeReader;

} // namespace unspool

#pragma once

#include "decoder/schema/SchemaReader.h"

namespace unspool {

/// Lowers XTCE telemetry into the model that native schemas fill, and frames it as its options say.
extern const SchemaReader kXtceReader;

} // namespace unspool

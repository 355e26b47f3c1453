#pragma once

#include "decoder/schema/SchemaReader.h"

namespace unspool {

/// CAN databases.
extern const SchemaReader kDbcReader;

} // namespace unspool

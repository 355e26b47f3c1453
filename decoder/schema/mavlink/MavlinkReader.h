#pragma once

#include "decoder/schema/SchemaReader.h"

namespace unspool {

/// MAVLink dialects.
extern const SchemaReader kMavlinkReader;

} // namespace unspool

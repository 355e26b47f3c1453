#pragma once

#include "decoder/schema/SchemaReader.h"

namespace unspool {

/// Reads packet tables in CSV: a file for each kind of packet, and a row for each field.
extern const SchemaReader kTableReader;

} // namespace unspool

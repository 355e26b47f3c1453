#pragma once

#include "decoder/schema/SchemaReader.h"

namespace unspool {

/// ASTERIX categories and expansions, in the JSON of the asterix-specs project.
extern const SchemaReader kAsterixReader;

} // namespace unspool

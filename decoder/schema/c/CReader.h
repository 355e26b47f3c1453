#pragma once

#include "decoder/schema/SchemaReader.h"

namespace unspool {

/// C headers as the user's compiler lays them out, and ELF files with DWARF.
extern const SchemaReader kCReader;

} // namespace unspool

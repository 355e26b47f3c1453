#pragma once

#include "decoder/base/Units.h"

#include <string>

namespace unspool {

/// The XML of a valid schema that mixes the language's features at random. Nearly every one can be satisfied.
std::string randomSchema(u64 seed);

} // namespace unspool

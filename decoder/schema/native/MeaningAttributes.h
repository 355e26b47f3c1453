#pragma once

#include "decoder/schema/native/Attributes.h"

namespace unspool {

/// Reads `missing`, of a number whose raw values, if they are integers, lie in `domain`.
void readMissing(const Attributes& attributes, NumberType type, u32 bits, ValueRange domain, Meaning& meaning);

/// Reads `range`, `warn-outside` and `alarm-outside`.
void readLimits(const Attributes& attributes, Meaning& meaning);

} // namespace unspool

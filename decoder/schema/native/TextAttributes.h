#pragma once

#include "decoder/schema/native/Attributes.h"

namespace unspool {

/// Reads `charset`, and `terminator` or `delimiter`, of a string or of a switch with such a case. For packed text it
/// also turns `bits` into a size in characters.
void readTextFormat(const Attributes& attributes, Member& member);

/// Reads the `size` or the `delimiter` of a spelt number.
void readSpeltExtent(const Attributes& attributes, Member& member);

} // namespace unspool

#pragma once

// The inverse of core/CodedNumber.h.

#include "decoder/schema/Schema.h"

#include <string>

namespace unspool::generate {

/// The integers that fit in so many bytes, without a delimiter. Unsigned 64-bit values wrap, as in expressions.
ValueRange codedDomainOf(NumberType type, u32 bytes);

/// An integer in as few bytes as it needs, or padded to `leastBytes`.
std::string codedBytesOf(NumberType type, i64 raw, u32 leastBytes = 1);

/// About that number in exactly `size` characters, or with a size of 0 in as few as spell it exactly.
std::string speltReal(double value, u32 size);

} // namespace unspool::generate

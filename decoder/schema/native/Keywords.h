#pragma once

// The names of the native language's primitive types and checksums. All ignore letter case.

#include "decoder/schema/Schema.h"

#include <optional>
#include <string_view>

namespace unspool {

class Suggestion;

struct Primitive {
    Type::Family family = Type::Family::Number;
    NumberType number = NumberType::Unsigned;
    std::optional<u32> bits = {};
};

std::optional<Primitive> primitiveNamed(std::string_view name);
void suggestPrimitives(Suggestion& suggestion);

/// Takes a name or `crc(...)`. Throws an Error that says what is wrong with it.
ChecksumAlgorithm checksumNamed(std::string_view name);

} // namespace unspool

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

/// The NumberFormat::shuffle of an order such as `CDAB`, if that has one letter for each of so many bytes.
std::optional<u16> byteOrderNamed(std::string_view letters, u32 bytes);

/// In the order of the manual.
std::vector<std::string_view> checksumNames();

/// Takes a name or `crc(...)`, perhaps after `-` or `~`. Throws an Error that says what is wrong with it.
ChecksumAlgorithm checksumNamed(std::string_view name);

} // namespace unspool

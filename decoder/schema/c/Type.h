#pragma once

#include "decoder/schema/Diagnostic.h"

#include <optional>
#include <string>
#include <vector>

namespace unspool::c {

struct Type;

/// A member of a struct or a union.
struct Field {
    std::string name; ///< Empty for an anonymous struct or union, and for a base class.
    Type* type = nullptr;
    /// Of an array, from the outermost dimension; `type` is then that of its items. A flexible one starts with 0.
    std::vector<u64> counts = {};
    bool isUnbounded = false; ///< Written `[]`, rather than `[0]`.
    u64 offset = 0;           ///< In bits, in the order in which its struct stores them.
    u64 bits = 0;             ///< Of one item.
    /// `scalar_storage_order` leaves pointers and vectors as they are.
    bool keepsTargetOrder = false;
    Location location = {};

    bool isFlexible() const { return !counts.empty() && counts.front() == 0; }
    /// At most 2^40.
    u64 totalBits() const;
};

struct Enumerator {
    std::string name;
    i64 value = 0;
};

/// A C type as the compiler laid it out, without typedefs and qualifiers.
struct Type {
    enum class Kind : u8 { Unsigned, Signed, Bool, Float, Pointer, Struct, Union, Other };

    Kind kind = Kind::Other;
    std::string name;
    u64 bytes = 0;
    Location location;
    /// Where it is known. That of a struct or a union holds for its own numbers.
    std::optional<bool> isBigEndian;
    std::vector<Enumerator> enumerators;
    std::vector<Field> fields;
    /// Whether it ends in a flexible array, its own or a member's.
    bool isFlexible = false;

    bool hasFields() const { return kind == Kind::Struct || kind == Kind::Union; }
    bool isInteger() const { return kind == Kind::Unsigned || kind == Kind::Signed || kind == Kind::Bool; }
};

constexpr u64 kTooManyBits = u64{1} << 40;

inline u64 Field::totalBits() const
{
    u64 total = bits;
    for (const u64 count : counts)
        total = count != 0 && total > kTooManyBits / count ? kTooManyBits : total * count;
    return total;
}

/// A struct or a union that the user named.
struct NamedType {
    std::string name;
    std::string spelling; ///< In C: with `struct` or `union` before a tag.
    Type* type = nullptr;
};

} // namespace unspool::c

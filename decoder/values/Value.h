#pragma once

#include "decoder/base/Time.h"
#include "decoder/schema/Layout.h"
#include "decoder/values/Quantity.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace unspool {

struct Bytes {
    std::string bytes;
    bool operator==(const Bytes&) const = default;
};

/// An element's raw or engineering value. A float stands for 16 and 32 bits. A string is UTF-8: a text or a label.
using Value = std::variant<std::monostate, i64, u64, bool, float, double, std::string, Bytes, Time>;

/// A number's raw value in its own type.
Value typedRawValue(NumberType type, u32 bits, i64 raw);

inline Value typedRawValue(const Member& member, u32 bits, i64 raw)
{
    return typedRawValue(member.format.type, bits, raw);
}

/// A String node's bytes before its terminator, or all those of a Bytes node.
std::string_view beforeTerminator(const Node& node, std::string_view bytes);

/// A Bytes node's bytes, or a String node's text before its terminator. Bad bytes become U+FFFD.
Value textValue(const Node& node, std::string_view bytes);

/// Of a number or a truth value.
std::optional<Quantity> quantityOf(const Value& value);

} // namespace unspool

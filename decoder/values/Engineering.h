#pragma once

#include "decoder/schema/Layout.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace unspool {

struct Bytes {
    std::string bytes;
    bool operator==(const Bytes&) const = default;
};

/// A float stands for 16 and 32 bits. A string is UTF-8: a text, a label or a time.
using Value = std::variant<std::monostate, i64, u64, bool, float, double, std::string, Bytes>;

/// A number's raw value in its own type.
Value typedRawValue(const Member& member, u32 bits, i64 raw);

/// A Bytes node's bytes, or a String node's text before its terminator. Bad bytes become U+FFFD.
Value textValue(const Node& node, std::string_view bytes);

/// The gravest of a member's ranges that a value breaks.
std::optional<ExpectedRange::Level> brokenRange(const Member& member, const Value& raw, const Value& engineering);

/// Gives engineering values. It is told a packet's values in reading order, since a calibration may name earlier ones.
class Interpreter {
public:
    explicit Interpreter(const Layout& layout);

    void beginPacket();
    /// To be called for every number and text whose Node::variable is set, hidden ones too.
    void remember(NodeId node, i64 raw);
    void remember(NodeId node, std::string_view bytes);

    Value engineeringValue(NodeId node, u32 bits, i64 raw) const;
    /// The same as textValue(), unless the text spells a number.
    Value engineeringValue(NodeId node, std::string_view bytes) const;

private:
    Value interpret(const Node& node, NumberType type, u32 bits, i64 raw) const;

    struct Remembered {
        u32 variable;
        i64 raw;
        std::string bytes;
    };

    const Layout* m_layout;
    std::vector<Remembered> m_remembered; ///< In this packet.
};

} // namespace unspool

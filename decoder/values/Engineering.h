#pragma once

#include "decoder/values/Value.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace unspool {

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

#include "decoder/values/Value.h"

#include "decoder/schema/Unicode.h"

namespace unspool {

Value typedRawValue(NumberType type, u32 bits, i64 raw)
{
    if (type == NumberType::Bool)
        return raw != 0;
    if (type == NumberType::Float && bits <= 32)
        return static_cast<float>(realValue(type, raw, bits));
    if (isReal(type))
        return realValue(type, raw, bits);
    if (isSigned(type))
        return raw;
    return static_cast<u64>(raw);
}

std::string_view beforeTerminator(const Node& node, std::string_view bytes)
{
    const std::string& terminator = node.member->terminator;
    if (node.shape != Node::Shape::String || terminator.empty())
        return bytes;
    std::size_t at = bytes.find(terminator);
    while (at != std::string_view::npos && at % codeUnitBytes(node.member->charset) != 0)
        at = bytes.find(terminator, at + 1);
    return bytes.substr(0, at);
}

Value textValue(const Node& node, std::string_view bytes)
{
    if (node.shape == Node::Shape::Bytes)
        return Bytes{std::string(bytes)};
    return toUtf8(beforeTerminator(node, bytes), node.member->charset);
}

std::optional<Quantity> quantityOf(const Value& value)
{
    return std::visit(
        []<class Held>(const Held& held) -> std::optional<Quantity> {
            if constexpr (std::is_floating_point_v<Held>)
                return held;
            else if constexpr (std::is_integral_v<Held>)
                return i128{held};
            else
                return std::nullopt;
        },
        value);
}

} // namespace unspool

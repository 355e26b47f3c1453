#include "decoder/values/Engineering.h"

#include "decoder/schema/Unicode.h"
#include "decoder/values/Format.h"
#include "decoder/values/Scaling.h"

#include <algorithm>
#include <charconv>

namespace unspool {
namespace {

const std::string* labelOf(const Enum& enumeration, NumberType type, u32 bits, i64 raw)
{
    if (isReal(type)) {
        const double real = realValue(type, raw, bits);
        if (!(std::abs(real) < 0x1p63) || real != std::trunc(real))
            return nullptr;
        raw = static_cast<i64>(real);
    }
    for (const EnumItem& item : enumeration.items) {
        if (raw >= item.values.first && raw <= item.values.last)
            return &item.name;
    }
    return nullptr;
}

template <class Entries>
auto findVariable(Entries& entries, i64 variable) -> decltype(entries.data())
{
    const auto found = std::find_if(entries.begin(), entries.end(), [&](auto& e) { return e.variable == variable; });
    return found == entries.end() ? nullptr : &*found;
}

template <class Number, class... Base>
bool parse(std::string_view text, Number& value, Base... base)
{
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    return error == std::errc() && end == text.data() + text.size();
}

struct Spelt {
    NumberType type;
    i64 raw; ///< Of 64 bits.
};

std::optional<Spelt> numberSpeltBy(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" +")));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    const bool isHex = text.starts_with("0x") || text.starts_with("0X");
    if (u64 natural = 0; parse(text.substr(isHex ? 2 : 0), natural, isHex ? 16 : 10))
        return Spelt{NumberType::Unsigned, static_cast<i64>(natural)};
    if (i64 integer = 0; parse(text, integer))
        return Spelt{NumberType::Signed, integer};
    if (double real = 0; parse(text, real))
        return Spelt{NumberType::Float, sameBits<i64>(real)};
    return std::nullopt;
}

bool sameLetters(std::string_view a, std::string_view b)
{
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](char x, char y) { return lower(x) == lower(y); });
}

} // namespace

Interpreter::Interpreter(const Layout& layout) : m_layout(&layout) {}

void Interpreter::beginPacket()
{
    m_remembered.clear();
}

void Interpreter::remember(NodeId node, i64 raw)
{
    const u32 variable = m_layout->nodes[node].variable;
    if (Remembered* known = findVariable(m_remembered, variable))
        known->raw = raw;
    else
        m_remembered.push_back({variable, raw, {}});
}

void Interpreter::remember(NodeId node, std::string_view bytes)
{
    const Node& read = m_layout->nodes[node];
    const std::string_view text = beforeTerminator(read, bytes);
    if (Remembered* known = findVariable(m_remembered, read.variable))
        known->bytes = text;
    else
        m_remembered.push_back({read.variable, 0, std::string(text)});
}

Value Interpreter::engineeringValue(NodeId node, u32 bits, i64 raw) const
{
    const Node& read = m_layout->nodes[node];
    const NumberType type = read.member->format.type;
    return read.member->meaning ? interpret(read, type, bits, raw) : typedRawValue(type, bits, raw);
}

Value Interpreter::engineeringValue(NodeId node, std::string_view bytes) const
{
    const Node& read = m_layout->nodes[node];
    const Meaning* meaning = read.member->meaning.get();
    Value value = textValue(read, bytes);
    const auto* text = std::get_if<std::string>(&value);
    if (meaning == nullptr || !meaning->isSpelt || text == nullptr)
        return value;
    if (meaning->truthWords)
        return !text->empty() && *text != "0" && !sameLetters(*text, meaning->truthWords->first);
    const std::optional<Spelt> number = numberSpeltBy(*text);
    return number ? interpret(read, number->type, 64, number->raw) : value;
}

Value Interpreter::interpret(const Node& node, NumberType type, u32 bits, i64 raw) const
{
    const Meaning& meaning = *node.member->meaning;
    if (meaning.enumeration != kNone) {
        if (const std::string* label = labelOf(m_layout->schema->enums[meaning.enumeration], type, bits, raw))
            return *label;
    }
    if (!meaning.calibration && !meaning.epoch && !meaning.truthWords)
        return typedRawValue(type, bits, raw);

    double value = realValue(type, raw, bits);
    if (meaning.calibration) {
        const auto leaf = [&](const Expression& e) -> i64 {
            if (e.op == Op::Self)
                return raw;
            if (e.isRealSelf())
                return sameBits<i64>(value);
            const Remembered* known = findVariable(m_remembered, e.operands.empty() ? e.value : e.operands[0].value);
            if (known == nullptr)
                return 0;
            return e.op == Op::Variable ? known->raw : i64{e.op == Op::WasRead || known->bytes == e.text};
        };
        const Expression& formula =
            node.calibration != kNone ? m_layout->expressions[node.calibration] : *meaning.calibration;
        if (const std::optional<Scaling> scaling = scalingOf(formula))
            value = (*scaling)(value);
        else
            value = sameBits<double>(evaluate(formula, leaf));
    }
    if (meaning.truthWords)
        return value != 0;
    if (meaning.epoch) {
        if (const std::optional<Time> time = Format{.epoch = meaning.epoch}.timeOf(value))
            return isoText(*time);
    }
    return value;
}

} // namespace unspool

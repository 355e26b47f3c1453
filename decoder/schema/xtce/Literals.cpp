#include "decoder/schema/xtce/Literals.h"

#include <charconv>

namespace unspool::xtce {
namespace {

template <class Number, class... Base>
std::optional<Exact> parseWhole(std::string_view text, Base... base)
{
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional<Exact>(value) : std::nullopt;
}

} // namespace

std::optional<Exact> parseNumber(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    if (text.starts_with('-'))
        return std::nullopt;

    const char mark = text.size() > 2 && text[0] == '0' ? static_cast<char>(text[1] | 0x20) : '0';
    const int base = mark == 'x' ? 16 : mark == 'o' ? 8 : mark == 'b' ? 2 : 10;
    std::optional<Exact> value = parseWhole<u64>(text.substr(base == 10 ? 0 : 2), base);
    if (!value && base == 10)
        value = parseWhole<double>(text);
    return value && negative ? -*value : value;
}

Exact numberIn(const Element& element, std::string_view text)
{
    const std::optional<Exact> value = parseNumber(text);
    if (!value || std::isnan(*value))
        throw Refusal(element, Message(UNSPOOL_TEXT("Xtce", "'%1' is not a number."), text));
    return *value;
}

i64 integerIn(const Element& element, std::string_view text)
{
    const Exact value = numberIn(element, text);
    if (value != std::floor(value) || value < -0x1p63L || value >= 0x1p64L)
        throw Refusal(element, Message(UNSPOOL_TEXT("Xtce", "'%1' is not a 64-bit integer."), text));
    return wrapped(value);
}

std::string hexBytesIn(const Element& element, std::string_view text)
{
    const std::string_view digits = text.substr(text.starts_with("0x") || text.starts_with("0X") ? 2 : 0);
    std::string bytes;
    for (std::size_t i = 0; i < digits.size(); i += 2) {
        const std::optional<Exact> byte = parseWhole<u8>(digits.substr(i, 2), 16);
        if (!byte || digits.size() % 2 != 0)
            throw Refusal(element, Message(UNSPOOL_TEXT("Xtce", "'%1' is not pairs of hex digits."), text));
        bytes += static_cast<char>(static_cast<u8>(*byte));
    }
    return bytes;
}

Time dateIn(const Element& element, std::string_view text)
{
    const std::optional<Time> time = parseTime(text);
    if (!time)
        throw Refusal(element, Message(UNSPOOL_TEXT("Xtce", "'%1' is not a date."), text));
    return *time;
}

double realAttribute(const Element& element, std::string_view name, double fallback)
{
    const std::optional<std::string_view> text = element.attribute(name);
    return text ? static_cast<double>(numberIn(element, *text)) : fallback;
}

i64 wrapped(Exact integer)
{
    return integer < 0 ? static_cast<i64>(integer) : static_cast<i64>(static_cast<u64>(integer));
}

std::string keyword(std::string_view text)
{
    std::string word;
    for (const char c : text) {
        const auto lower = static_cast<char>(c | 0x20);
        if ((c >= '0' && c <= '9') || (lower >= 'a' && lower <= 'z'))
            word += lower;
    }
    return word;
}

} // namespace unspool::xtce

#include "decoder/values/Format.h"

#include "decoder/values/Digits.h"

#include <charconv>
#include <cmath>

namespace unspool {
namespace {

struct Exporter {
    std::string operator()(std::monostate /*absent*/) const { return {}; }
    std::string operator()(bool truth) const { return truth ? "true" : "false"; }
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(Time time) const { return isoText(time); }

    std::string operator()(const Bytes& value) const
    {
        constexpr std::string_view kDigits = "0123456789abcdef";
        std::string text;
        for (const char byte : value.bytes)
            text += {kDigits[static_cast<u8>(byte) >> 4], kDigits[static_cast<u8>(byte) & 15]};
        return text;
    }

    template <class Number>
    std::string operator()(Number number) const
    {
        char text[kNumberRoom];
        if constexpr (std::is_integral_v<Number>)
            return {text, writeDigits(text, number)};
        else
            return {text, writeReal(text, number)};
    }
};

} // namespace

std::string exactText(const Value& value)
{
    const bool isRealNumber = std::holds_alternative<float>(value) || std::holds_alternative<double>(value);
    return isRealNumber ? toText(*quantityOf(value)) : exportedText(value);
}

std::string exportedText(const Value& value)
{
    return std::visit(Exporter{}, value);
}

std::string roundedText(const Quantity& quantity, int digits)
{
    const double real = toDouble(quantity);
    if (std::holds_alternative<i128>(quantity) || !std::isfinite(real))
        return toText(quantity);
    char text[kNumberRoom];
    return {text, std::to_chars(text, std::end(text), real + 0.0, std::chars_format::general, digits).ptr};
}

std::optional<std::string> Format::labelOf(const Quantity& quantity) const
{
    if (!labels)
        return std::nullopt;
    if (const i128* integer = std::get_if<i128>(&quantity))
        return *integer >= INT64_MIN && *integer <= UINT64_MAX ? labels->textOf(static_cast<i64>(*integer))
                                                               : std::nullopt;
    const double real = toDouble(quantity);
    return std::abs(real) < 0x1p63 && real == std::trunc(real) ? labels->textOf(static_cast<i64>(real)) : std::nullopt;
}

std::optional<Time> Format::timeOf(long double seconds) const
{
    if (!epoch || !(std::abs(seconds) < 1e12))
        return std::nullopt;
    // The fraction is rounded by itself, since the whole would lose digits on the way. It is kept above 0.
    const auto whole = static_cast<i64>(static_cast<double>(seconds)) - 2;
    const u32 start = epoch->start.nanoseconds;
    const auto microseconds = static_cast<i64>((seconds - whole) * 1'000'000 + (start + 500) / 1000.0L);
    return epoch->after(whole, microseconds * 1000 - start);
}

Quantity Format::clean(const Quantity& quantity) const
{
    const double* real = std::get_if<double>(&quantity);
    return real != nullptr ? precision.clean(*real) : quantity;
}

std::string Format::number(const Quantity& quantity) const
{
    const double* real = std::get_if<double>(&quantity);
    const bool needsAllDigits = real == nullptr || (precision.isExact && Precision().clean(*real) != *real);
    if (needsAllDigits)
        return toText(quantity);
    return roundedText(precision.clean(*real), digitsFor(*real));
}

std::string Format::text(const Quantity& quantity) const
{
    const std::optional<std::string> label = labelOf(quantity);
    return label ? *label : withUnit(number(quantity));
}

} // namespace unspool

#include "decoder/export/JsonValue.h"

#include <algorithm>
#include <charconv>

namespace unspool {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

/// Returns whether it wrote digits and a sign alone.
template <class Number>
bool appendDigits(std::string& out, Number value)
{
    char digits[32];
    char* end = std::to_chars(std::begin(digits), std::end(digits), value).ptr;
    out.append(digits, end - digits);
    return std::is_integral_v<Number> || std::none_of(digits, end, [](char c) { return c == '.' || c == 'e'; });
}

struct Appender {
    std::string& out;

    void operator()(std::monostate /*absent*/) const { out += "null"; }
    void operator()(bool value) const { out += value ? "true" : "false"; }
    void operator()(i64 value) const { appendDigits(out, value); }
    void operator()(u64 value) const { appendDigits(out, value); }
    void operator()(const std::string& text) const { appendJsonString(out, text); }
    void operator()(const Bytes& value) const { appendJsonHex(out, value.bytes); }

    template <std::floating_point Real>
    void operator()(Real value) const
    {
        if (std::isnan(value))
            out += "\"NaN\"";
        else if (std::isinf(value))
            out += value > 0 ? "\"Infinity\"" : "\"-Infinity\"";
        else if (appendDigits(out, value))
            out += ".0"; // Readers would take it for an integer, and lose the sign of -0.
    }
};

} // namespace

void appendJsonString(std::string& out, std::string_view text)
{
    constexpr std::string_view kEscaped = "\"\\\n\r\t";
    constexpr std::string_view kEscapes = "\"\\nrt";
    out += '"';
    for (const char c : text) {
        const auto byte = static_cast<u8>(c);
        if (byte >= 0x20 && c != '"' && c != '\\')
            out += c;
        else if (const std::size_t at = kEscaped.find(c); at != std::string_view::npos)
            out += {'\\', kEscapes[at]};
        else
            out += {'\\', 'u', '0', '0', kHexDigits[byte >> 4], kHexDigits[byte & 15]};
    }
    out += '"';
}

void appendJsonHex(std::string& out, std::string_view bytes)
{
    const std::size_t start = out.size();
    out.append(2 * bytes.size() + 2, '"');
    char* next = out.data() + start + 1;
    for (const char c : bytes) {
        *next++ = kHexDigits[static_cast<u8>(c) >> 4];
        *next++ = kHexDigits[static_cast<u8>(c) & 15];
    }
}

void appendJsonValue(std::string& out, const Value& value)
{
    std::visit(Appender{out}, value);
}

} // namespace unspool

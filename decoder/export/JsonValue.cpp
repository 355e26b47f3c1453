#include "decoder/export/JsonValue.h"

#include <algorithm>

namespace unspool {
namespace {

struct Appender {
    TextBuffer& out;

    void operator()(std::monostate /*absent*/) const { out += "null"; }
    void operator()(bool value) const { out += value ? "true" : "false"; }
    void operator()(i64 value) const { out.endAt(writeDigits(out.room(kNumberRoom), value)); }
    void operator()(u64 value) const { out.endAt(writeDigits(out.room(kNumberRoom), value)); }
    void operator()(const std::string& text) const { appendJsonString(out, text); }
    void operator()(Time time) const { ((out += '"') += isoText(time)) += '"'; }
    void operator()(const Bytes& value) const { appendJsonHex(out, value.bytes); }

    template <std::floating_point Real>
    void operator()(Real value) const
    {
        if (!std::isfinite(value))
            out += '"';
        out.endAt(writeReal(out.room(kNumberRoom), value));
        if (!std::isfinite(value))
            out += '"';
    }
};

} // namespace

void appendJsonString(TextBuffer& out, std::string_view text)
{
    constexpr std::string_view kEscaped = "\"\\\n\r\t";
    constexpr std::string_view kEscapes = "\"\\nrt";
    const auto isPlain = [](char c) { return static_cast<u8>(c) >= 0x20 && c != '"' && c != '\\'; };
    const auto plain = static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), isPlain) - text.begin());
    (out += '"') += text.substr(0, plain);
    for (const char c : text.substr(plain)) {
        if (isPlain(c))
            out += c;
        else if (const std::size_t at = kEscaped.find(c); at != std::string_view::npos)
            (out += '\\') += kEscapes[at];
        else
            appendHex(out += "\\u00", {&c, 1});
    }
    out += '"';
}

void appendJsonString(std::string& out, std::string_view text)
{
    TextBuffer buffer;
    appendJsonString(buffer, text);
    out += buffer.text();
}

void appendJsonHex(TextBuffer& out, std::string_view bytes)
{
    appendHex(out += '"', bytes);
    out += '"';
}

void appendJsonValue(TextBuffer& out, const Value& value)
{
    std::visit(Appender{out}, value);
}

void appendJsonValue(std::string& out, const Value& value)
{
    TextBuffer buffer;
    appendJsonValue(buffer, value);
    out += buffer.text();
}

} // namespace unspool

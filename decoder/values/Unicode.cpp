#include "decoder/values/Unicode.h"

namespace unspool {
namespace {

constexpr u32 kReplacement = 0xFFFD;

void appendCodePoint(std::string& text, u32 code)
{
    const u32 following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr u32 kLeads[] = {0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(kLeads[following] | code >> (6 * following));
    for (u32 i = following; i > 0; --i)
        text += static_cast<char>(0x80 | (code >> (6 * (i - 1)) & 0x3F));
}

/// The bytes in a sequence with this first byte, or 0 if none starts so.
u32 sequenceLength(u8 lead)
{
    return lead < 0x80 ? 1 : lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
}

/// The second byte's narrower ranges rule out overlong forms, surrogates and code points past U+10FFFF.
bool continues(u8 lead, u32 index, u8 byte)
{
    const u8 low = index == 1 && lead == 0xE0 ? 0xA0 : index == 1 && lead == 0xF0 ? 0x90 : 0x80;
    const u8 high = index == 1 && lead == 0xED ? 0x9F : index == 1 && lead == 0xF4 ? 0x8F : 0xBF;
    return byte >= low && byte <= high;
}

std::string fromUtf8(std::string_view bytes)
{
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto lead = static_cast<u8>(bytes[0]);
        const u32 length = sequenceLength(lead);
        u32 taken = 1;
        while (taken < length && taken < bytes.size() && continues(lead, taken, static_cast<u8>(bytes[taken])))
            ++taken;
        if (taken == length)
            text.append(bytes.data(), taken);
        else
            appendCodePoint(text, kReplacement);
        bytes.remove_prefix(taken);
    }
    return text;
}

u32 unitAt(std::string_view bytes, u32 width, bool littleEndian)
{
    u32 unit = 0;
    for (u32 i = 0; i < width; ++i)
        unit = unit << 8 | static_cast<u8>(bytes[littleEndian ? width - 1 - i : i]);
    return unit;
}

std::string fromUnits(std::string_view bytes, u32 width, bool littleEndian)
{
    std::string text;
    while (bytes.size() >= width) {
        u32 code = unitAt(bytes, width, littleEndian);
        bytes.remove_prefix(width);
        if (width == 2 && (code & 0xFC00) == 0xD800) {
            if (bytes.size() < 2) {
                bytes = {};
            } else if (const u32 second = unitAt(bytes, 2, littleEndian); (second & 0xFC00) == 0xDC00) {
                code = 0x10000 + ((code & 0x3FF) << 10 | (second & 0x3FF));
                bytes.remove_prefix(2);
            }
        }
        const bool valid = code < 0xD800 || (code >= 0xE000 && code <= 0x10FFFF);
        appendCodePoint(text, valid ? code : kReplacement);
    }
    if (!bytes.empty())
        appendCodePoint(text, kReplacement);
    return text;
}

} // namespace

std::string toUtf8(std::string_view bytes, Charset charset)
{
    switch (charset) {
    case Charset::Latin1:
        return fromUnits(bytes, 1, false);
    case Charset::Utf16Be:
    case Charset::Utf16Le:
        return fromUnits(bytes, 2, charset == Charset::Utf16Le);
    case Charset::Utf32Be:
    case Charset::Utf32Le:
        return fromUnits(bytes, 4, charset == Charset::Utf32Le);
    default:
        return fromUtf8(bytes);
    }
}

} // namespace unspool

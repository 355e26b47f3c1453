#include "decoder/schema/Unicode.h"

#include "decoder/core/Utf8.h"

#include <algorithm>
#include <bit>

namespace unspool {
namespace {

constexpr u32 kReplacement = 0xFFFD;
constexpr u32 kByteOrderMark = 0xFEFF;

void appendCodePoint(std::string& text, u32 code)
{
    const u32 following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr u32 kLeads[] = {0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(kLeads[following] | code >> (6 * following));
    for (u32 i = following; i > 0; --i)
        text += static_cast<char>(0x80 | (code >> (6 * (i - 1)) & 0x3F));
}

std::string fromUtf8(std::string_view bytes)
{
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto [taken, isValid] = utf8SequenceAt(reinterpret_cast<const u8*>(bytes.data()), bytes.size());
        if (isValid)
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
    if (width > 1 && bytes.size() >= width) {
        littleEndian = littleEndian != (unitAt(bytes, width, !littleEndian) == kByteOrderMark);
        if (unitAt(bytes, width, littleEndian) == kByteOrderMark)
            bytes.remove_prefix(width);
    }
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

std::string fromWindows1252(std::string_view bytes)
{
    // The bytes from 0x80, where it differs from Latin-1.
    constexpr u16 kCodes[32] = {0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
                                0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
                                0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    std::string text;
    for (const char c : bytes) {
        const auto byte = static_cast<u8>(c);
        appendCodePoint(text, (byte & 0xE0) == 0x80 ? kCodes[byte & 0x1F] : byte);
    }
    return text;
}

} // namespace

std::string toUtf8(std::string_view bytes, Charset charset)
{
    switch (charset) {
    case Charset::Latin1:
        return fromUnits(bytes, 1, false);
    case Charset::Windows1252:
        return fromWindows1252(bytes);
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

std::vector<std::string> spellingsOf(std::string_view text, Charset charset)
{
    if (charset == Charset::Utf8)
        return {std::string(text)};
    const u32 unitBytes = codeUnitBytes(charset);
    std::string big;
    std::string little;
    const auto put = [&](u32 unit) {
        for (u32 i = 0; i < unitBytes; ++i) {
            little += static_cast<char>(unit >> 8 * i);
            big += static_cast<char>(unit >> 8 * (unitBytes - 1 - i));
        }
    };
    if (unitBytes > 1)
        put(0xFEFF);
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view character =
            text.substr(at, std::clamp(std::countl_one(static_cast<u8>(text[at])), 1, 4));
        at += character.size();
        u32 code = static_cast<u8>(character[0]) & (character.size() == 1 ? 0xFF : 0x7F >> character.size());
        for (const char next : character.substr(1))
            code = code << 6 | (next & 0x3F);
        if (unitBytes == 1) {
            for (code = 0; toUtf8(std::string(1, static_cast<char>(code)), charset) != character; ++code) {
                if (code == 255)
                    return {};
            }
        } else if (unitBytes == 2 && code >= 0x10000) {
            put(0xD800 + ((code - 0x10000) >> 10));
            code = 0xDC00 + (code & 0x3FF);
        }
        put(code);
    }
    if (unitBytes == 1)
        return {big};
    const bool isBig = charset == Charset::Utf16Be || charset == Charset::Utf32Be;
    return {(isBig ? big : little).substr(unitBytes), big, little};
}

} // namespace unspool

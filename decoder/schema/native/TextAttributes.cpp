#include "decoder/schema/native/TextAttributes.h"

#include "decoder/core/CodedNumber.h"
#include "decoder/schema/Limits.h"

#include <algorithm>

namespace unspool {
namespace {

Formula sizeOf(i64 units, Location location)
{
    return {Expression::constant(units), std::to_string(units), location};
}

void readDelimiters(const Attributes& attributes, Member& member)
{
    // Extraction stops at the first character that is no part of a number, so a delimiter must be none.
    const auto mayDelimit = [&](i64 c) {
        const bool isLetterOrDigit = (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z');
        return c >= 0 && c <= 255 && !isLetterOrDigit && (c != '.' || !isReal(member.format.type));
    };
    // Bare punctuation, as in delimiter=",", is told how to write it rather than what an expression lacks.
    const bool isBare = attributes.has("delimiter") &&
                        attributes.text("delimiter").find_first_not_of(" !#$%&*+,-./:;<=>?@\\^|~") == std::string::npos;
    const std::vector<ValueRange> ranges = isBare ? std::vector<ValueRange>{{-1, -1}} : attributes.ranges("delimiter");
    for (const ValueRange& range : ranges) {
        if (range.first != range.last || !mayDelimit(range.first) || ranges.size() > sizeof TextBounds::delimiters) {
            attributes.error("delimiter",
                             Message(UNSPOOL_TEXT("Schema", "'delimiter' takes up to 4 bytes, such as ',', '*'. None "
                                                            "may be a letter, a digit or a real number's point.")));
            return;
        }
        member.delimiters += static_cast<char>(range.first);
    }
}

void readPackedText(const Attributes& attributes, NumberType type, Member& member)
{
    member.format.type = type;
    member.sizeUnit = static_cast<u8>(characterBits(type));
    member.terminator.clear();
    const std::optional<i64> bits = attributes.integer("bits", 1, 8 * kMostPacketBytes);
    member.size = sizeOf(bits.value_or(0) / member.sizeUnit, attributes.location("bits"));
    if (!attributes.has("bits") || bits.value_or(0) % member.sizeUnit != 0 || attributes.has("terminator")) {
        attributes.error("charset", Message(UNSPOOL_TEXT("Schema", "Text in '%1' needs 'bits', a multiple of %2, and "
                                                                   "has no terminator."),
                                            attributes.text("charset"), characterBits(type)));
    }
}

} // namespace

void readTextFormat(const Attributes& attributes, Member& member)
{
    using enum Charset;
    const Charset charsets[] = {Utf8,    Latin1,  Windows1252, member.format.littleEndian ? Utf16Le : Utf16Be,
                                Utf16Be, Utf16Le, Utf32Be,     Utf32Le,
                                Utf8,    Latin1};
    const std::size_t word =
        attributes
            .keyword("charset", {"utf-8", "latin1", "windows-1252", "utf-16", "utf-16be", "utf-16le", "utf-32be",
                                 "utf-32le", "utf8", "latin-1", "icao", "octal"})
            .value_or(0);
    if (word >= std::size(charsets)) {
        const bool isIcao = word == std::size(charsets);
        return readPackedText(attributes, isIcao ? NumberType::IcaoCharacter : NumberType::OctalDigit, member);
    }
    member.charset = charsets[word];

    const u32 unitBytes = codeUnitBytes(member.charset);
    const i64 terminator = attributes.integer("terminator", 0, unitBytes == 1 ? 255 : 0xD7FF).value_or(0);
    member.terminator.clear();
    for (u32 i = 0; i < unitBytes; ++i)
        member.terminator += static_cast<char>(terminator >> 8 * i);
    if (member.charset == Utf16Be || member.charset == Utf32Be)
        std::reverse(member.terminator.begin(), member.terminator.end());

    readDelimiters(attributes, member);
    if (!member.delimiters.empty() && unitBytes != 1) {
        attributes.error("delimiter", Message(UNSPOOL_TEXT("Schema", "'%1' does not apply to the type '%2'."),
                                              "delimiter", attributes.text("charset")));
    } else if (!member.delimiters.empty()) {
        member.terminator = member.delimiters.substr(0, 1);
    }
}

void readSpeltExtent(const Attributes& attributes, Member& member)
{
    if (const std::optional<i64> size = attributes.integer("size", 1, kMostSpeltBytes))
        member.size = sizeOf(*size, attributes.location("size"));
    readDelimiters(attributes, member);
    if (!attributes.has("size") && !attributes.has("delimiter")) {
        attributes.error(
            "type", Message(UNSPOOL_TEXT("Schema", "The type '%1' needs 'size' or 'delimiter'."), member.typeName));
    }
}

} // namespace unspool

#include "decoder/schema/native/Keywords.h"

#include "decoder/base/Suggestion.h"
#include "decoder/expression/SchemaExpression.h"

#include <algorithm>
#include <charconv>
#include <vector>

namespace unspool {
namespace {

constexpr Type::Family kNumber = Type::Family::Number;

struct NamedPrimitive {
    std::string_view name;
    Primitive primitive;
};

constexpr NamedPrimitive kPrimitives[] = {
    {"uint", {kNumber, NumberType::Unsigned}},
    {"int", {kNumber, NumberType::Signed}},
    {"signmag", {kNumber, NumberType::SignMagnitude}},
    {"ones", {kNumber, NumberType::OnesComplement}},
    {"bcd", {kNumber, NumberType::Bcd}},
    {"bool", {kNumber, NumberType::Bool, 1}},
    {"float", {kNumber, NumberType::Float, 32}},
    {"double", {kNumber, NumberType::Float, 64}},
    {"char", {kNumber, NumberType::Signed, 8}},
    {"unsigned char", {kNumber, NumberType::Unsigned, 8}},
    {"byte", {kNumber, NumberType::Unsigned, 8}},
    {"short", {kNumber, NumberType::Signed, 16}},
    {"unsigned short", {kNumber, NumberType::Unsigned, 16}},
    {"unsigned int", {kNumber, NumberType::Unsigned, 32}},
    {"mil1750a", {kNumber, NumberType::Mil1750, 32}},
    {"varint", {kNumber, NumberType::Leb128}},
    {"leb128", {kNumber, NumberType::Leb128}},
    {"sleb128", {kNumber, NumberType::SignedLeb128}},
    {"zigzag", {kNumber, NumberType::ZigZag}},
    {"text-int", {kNumber, NumberType::DecimalText}},
    {"text-hex", {kNumber, NumberType::HexText}},
    {"text-octal", {kNumber, NumberType::OctalText}},
    {"text-float", {kNumber, NumberType::RealText}},
    {"bytes", {Type::Family::Bytes}},
    {"string", {Type::Family::String}},
};

/// What may stand before a width, as in `u8` and `int32_t`.
constexpr std::pair<std::string_view, NumberType> kStems[] = {
    {"u", NumberType::Unsigned}, {"uint", NumberType::Unsigned}, {"i", NumberType::Signed},
    {"int", NumberType::Signed}, {"f", NumberType::Float},       {"float", NumberType::Float},
};

constexpr std::pair<std::string_view, ChecksumAlgorithm> kChecksums[] = {
    {"crc8", {ChecksumType::Crc, 8, false, 0x07, 0, 0}},
    {"crc16-ccitt", {ChecksumType::Crc, 16, false, 0x1021, 0xFFFF, 0}},
    {"crc16-xmodem", {ChecksumType::Crc, 16, false, 0x1021, 0, 0}},
    {"crc16-modbus", {ChecksumType::Crc, 16, true, 0x8005, 0xFFFF, 0}},
    {"crc24q", {ChecksumType::Crc, 24, false, 0x864CFB, 0, 0}},
    {"crc32", {ChecksumType::Crc, 32, true, 0x04C11DB7, 0xFFFFFFFF, 0xFFFFFFFF}},
    {"crc32c", {ChecksumType::Crc, 32, true, 0x1EDC6F41, 0xFFFFFFFF, 0xFFFFFFFF}},
    {"crc32-mpeg2", {ChecksumType::Crc, 32, false, 0x04C11DB7, 0xFFFFFFFF, 0}},
    {"sum", {ChecksumType::Sum}},
    {"sum16-le", {ChecksumType::Sum16Le}},
    {"sum16-be", {ChecksumType::Sum16Be}},
    {"sum32-le", {ChecksumType::Sum32Le}},
    {"sum32-be", {ChecksumType::Sum32Be}},
    {"xor", {ChecksumType::Xor}},
    {"internet", {ChecksumType::Internet}},
    {"fletcher8", {ChecksumType::Fletcher8}},
};

/// `arguments` is what follows "crc(", without spaces and in lower case.
ChecksumAlgorithm customCrc(std::string_view arguments)
{
    const auto usage = [] {
        return Error(Message(UNSPOOL_TEXT("Schema", "Write a CRC as crc(width, polynomial, initial, reflected, final "
                                                    "xor), such as crc(16, 0x1021, 0xFFFF, true, 0).")));
    };
    u64 values[5] = {};
    for (std::size_t i = 0; i < 5; ++i) {
        const std::size_t end = arguments.find(i < 4 ? ',' : ')');
        const std::string_view text = arguments.substr(0, end);
        const std::optional<Expression> value = parseExpression(text).expression;
        if (end == std::string_view::npos || !value || !value->isConstant() ||
            (i == 3) != (text == "true" || text == "false"))
            throw usage();
        values[i] = static_cast<u64>(value->value);
        arguments.remove_prefix(end + 1);
    }
    if (!arguments.empty())
        throw usage();
    if (values[0] < 8 || values[0] > 64)
        throw Error(Message(UNSPOOL_TEXT("Schema", "A CRC has 8 to 64 bits, not %1."), values[0]));
    const u64 mask = lowMask(static_cast<u32>(values[0]));
    // Some sources write the polynomial with its top term.
    if (values[1] >> 1 > mask || values[2] > mask || values[4] > mask)
        throw Error(Message(UNSPOOL_TEXT("Schema", "A parameter of this CRC has more than its %1 bits."), values[0]));
    return {ChecksumType::Crc, static_cast<u8>(values[0]), values[3] != 0, values[1] & mask, values[2], values[4]};
}

ChecksumAlgorithm complemented(ChecksumAlgorithm algorithm, bool isNegated)
{
    using Complement = ChecksumAlgorithm::Complement;
    if (algorithm.type != ChecksumType::Crc)
        algorithm.complement = isNegated ? Complement::Twos : Complement::Ones;
    else if (isNegated)
        throw Error(Message(UNSPOOL_TEXT("Schema", "A CRC can be inverted with ~, but not negated.")));
    else
        algorithm.finalXor ^= lowMask(algorithm.width);
    return algorithm;
}

} // namespace

std::optional<Primitive> primitiveNamed(std::string_view name)
{
    std::string word = lowerCase(name);
    word.erase(std::unique(word.begin(), word.end(), [](char a, char b) { return a == ' ' && b == ' '; }), word.end());
    for (const NamedPrimitive& entry : kPrimitives) {
        if (entry.name == word)
            return entry.primitive;
    }
    if (word.ends_with("_t"))
        word.resize(word.size() - 2);
    const char* end = word.data() + word.size();
    for (const auto& [stem, type] : kStems) {
        if (!word.starts_with(stem))
            continue;
        u32 bits = 0;
        const std::from_chars_result parsed = std::from_chars(word.data() + stem.size(), end, bits);
        if (parsed.ec == std::errc() && parsed.ptr == end)
            return Primitive{kNumber, type, bits};
    }
    return std::nullopt;
}

void suggestPrimitives(Suggestion& suggestion)
{
    for (const NamedPrimitive& entry : kPrimitives)
        suggestion.consider(entry.name);
    for (const auto& [stem, type] : kStems) {
        for (const char* width : {"8", "16", "32", "64"}) {
            const std::string name = std::string(stem) + width;
            if (type != NumberType::Float || width[0] != '8')
                suggestion.consider(name);
            if (type != NumberType::Float && stem.size() > 1)
                suggestion.consider(name + "_t");
        }
    }
}

std::optional<u16> byteOrderNamed(std::string_view letters, u32 bytes)
{
    const std::string word = lowerCase(letters);
    constexpr std::string_view kPlaces = "abcdefgh";
    if (bytes < 2 || bytes > kPlaces.size() || !std::ranges::is_permutation(word, kPlaces.substr(0, bytes)))
        return std::nullopt;
    std::vector<u8> significances;
    for (const char letter : word)
        significances.push_back(static_cast<u8>(bytes - 1 - kPlaces.find(letter)));
    return byteShuffleOf(significances.data(), bytes);
}

std::vector<std::string_view> checksumNames()
{
    std::vector<std::string_view> names;
    for (const auto& [name, algorithm] : kChecksums)
        names.push_back(name);
    return names;
}

ChecksumAlgorithm checksumNamed(std::string_view name)
{
    std::string word = lowerCase(name);
    std::erase(word, ' ');
    if (word.find_first_not_of("-~") == 1)
        return complemented(checksumNamed(word.substr(1)), word[0] == '-');
    if (word.starts_with("crc("))
        return customCrc(std::string_view(word).substr(4));
    Suggestion suggestion(word);
    std::string names;
    for (const auto& [known, algorithm] : kChecksums) {
        if (known == word)
            return algorithm;
        suggestion.consider(known);
        names.append(known).append(", ");
    }
    if (suggestion.found() && word != "crc16")
        throw Error(suggestion.after(Message(UNSPOOL_TEXT("Schema", "There is no checksum '%1'."), name)));
    throw Error(Message(UNSPOOL_TEXT("Schema", "There is no checksum '%1'. These are known: %2."), name,
                        names + "crc(width, polynomial, initial, reflected, final xor)"));
}

} // namespace unspool

#include "decoder/query/language/Spelling.h"

#include "decoder/base/Units.h"

#include <algorithm>

namespace unspool::query {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isWordCharacter(char c)
{
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<u8>(c) >= 0x80;
}

std::size_t symbolBytes(std::string_view text)
{
    constexpr std::string_view kPairs[] = {"||", "&&", "==", "!=", "<=", ">=", "<<", ">>", ".."};
    return std::find(std::begin(kPairs), std::end(kPairs), text.substr(0, 2)) != std::end(kPairs) ? 2 : 1;
}

std::string inQuotes(std::string_view text, char quote)
{
    std::string result(1, quote);
    for (const char c : text) {
        if (static_cast<u8>(c) < 0x20 || c == 0x7F)
            result += "\\x" + hexOf({&c, 1});
        else if (c == quote || c == '\\')
            result += {'\\', c};
        else
            result += c;
    }
    return result + quote;
}

std::string spellName(std::string_view name)
{
    const bool isWord = !name.empty() && !isDigit(name[0]) && std::all_of(name.begin(), name.end(), isWordCharacter);
    return isWord ? std::string(name) : inQuotes(name, '`');
}

std::string hexOf(std::string_view bytes)
{
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string digits;
    for (const char byte : bytes)
        digits += {kDigits[static_cast<u8>(byte) >> 4], kDigits[byte & 15]};
    return digits;
}

} // namespace unspool::query

#include "decoder/query/language/Spelling.h"

#include "decoder/expression/Lexer.h"

namespace unspool::query {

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
    return isWord(name) ? std::string(name) : inQuotes(name, '`');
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

#include "decoder/query/DraftTokens.h"

#include <algorithm>
#include <array>

namespace unspool {
namespace {

constexpr std::array<std::string_view, 9> kPairs{"==", "!=", "<=", ">=", "&&", "||", "<<", ">>", ".."};

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isNameCharacter(char c)
{
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}

size_t endOfQuote(std::string_view text, size_t at)
{
    const char quote = text[at];
    for (++at; at < text.size() && text[at] != quote; ++at)
        at += text[at] == '\\' ? 1 : 0;
    return std::min(at + 1, text.size());
}

size_t endOfWord(std::string_view text, size_t at)
{
    while (at < text.size() && text.substr(at, 2) != "..") {
        if (text[at] == '`')
            at = endOfQuote(text, at);
        else if (text[at] == '.' || isNameCharacter(text[at]))
            ++at;
        else
            break;
    }
    return at;
}

} // namespace

std::vector<DraftToken> draftTokens(std::string_view text)
{
    using Sort = DraftToken::Sort;
    std::vector<DraftToken> tokens;
    for (size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) != std::string_view::npos;) {
        const char first = text[at];
        Sort sort = Sort::Sign;
        size_t end = at + (std::find(kPairs.begin(), kPairs.end(), text.substr(at, 2)) == kPairs.end() ? 1 : 2);
        if (first == '"' || first == '\'') {
            sort = first == '"' ? Sort::Text : Sort::Number;
            end = endOfQuote(text, at);
        } else if (first == '`' || isNameCharacter(first)) {
            sort = isDigit(first) ? Sort::Number : Sort::Name;
            end = endOfWord(text, at);
        }
        tokens.push_back({sort, text.substr(at, end - at), at});
        at = end;
    }
    return tokens;
}

bool isPlainName(std::string_view name)
{
    return !name.empty() && !isDigit(name.front()) && std::all_of(name.begin(), name.end(), isNameCharacter);
}

} // namespace unspool

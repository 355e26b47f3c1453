#include "decoder/query/DraftTokens.h"

#include "decoder/query/language/Spelling.h"

#include <algorithm>

namespace unspool {
namespace {

using namespace query;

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
        else if (text[at] == '.' || isWordCharacter(text[at]))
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
        size_t end = at + symbolBytes(text.substr(at));
        if (first == '"' || first == '\'') {
            sort = first == '"' ? Sort::Text : Sort::Number;
            end = endOfQuote(text, at);
        } else if (first == '`' || isWordCharacter(first)) {
            sort = isDigit(first) ? Sort::Number : Sort::Name;
            end = endOfWord(text, at);
        }
        tokens.push_back({sort, text.substr(at, end - at), at});
        at = end;
    }
    return tokens;
}

} // namespace unspool

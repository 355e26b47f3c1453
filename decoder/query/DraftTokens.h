#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace unspool {

/// A piece of a filter that may be half typed. Unlike the parser's, these never fail.
struct DraftToken {
    enum class Sort : std::uint8_t {
        Name, ///< A word, or a whole path with its dots and backquotes.
        Number,
        Text, ///< With its quotes.
        Sign,
    };

    Sort sort = Sort::Sign;
    std::string_view text;
    size_t begin = 0;

    size_t end() const { return begin + text.size(); }
};

/// They point into `text`. An open quote reaches to its end.
std::vector<DraftToken> draftTokens(std::string_view text);

} // namespace unspool

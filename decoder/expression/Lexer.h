#pragma once

// The tokens of schema expressions and of filters. The text may be half typed, so nothing here throws.

#include "decoder/base/Message.h"
#include "decoder/base/Units.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace unspool {

/// Filters add reals, backquotes and sets to the expressions of schemas, and reserve more words. Where a schema
/// wants a real number, its expressions have reals too.
enum class Dialect : u8 { Schema, RealSchema, Filter };

/// What is wrong with a text, between two of its bytes.
class SyntaxError : public Error {
public:
    SyntaxError(Message message, u32 begin, u32 end) : Error(std::move(message)), m_begin(begin), m_end(end) {}

    u32 begin() const { return m_begin; }
    u32 end() const { return m_end; }

private:
    u32 m_begin;
    u32 m_end;
};

using Literal = std::variant<i128, double>;

struct Token {
    enum class Sort : u8 {
        End,
        Name, ///< A word, or a whole path with its dots and backquotes.
        Number,
        Text,
        Symbol,
    };

    Sort sort = Sort::End;
    u32 begin = 0;
    std::string_view text; ///< As it is written.
    Literal number;
    /// The parts of a Name, or the one content of a Text, without quotes and escapes.
    std::vector<std::string> words;
    /// Set where the token is malformed. An open quote reaches to the end of the text.
    std::optional<SyntaxError> fault;

    u32 end() const { return begin + static_cast<u32>(text.size()); }
    /// Whether it is this symbol or lower-case word, written in any case.
    bool is(std::string_view spelling) const;
};

/// The first token at or after a byte of UTF-8 text. It points into the text.
Token tokenAt(std::string_view text, u32 from, Dialect dialect);
/// All of a filter's, without the End. Here a space ends a path, since `header. and x` is likelier to be half typed.
std::vector<Token> tokensOf(std::string_view filter);

/// Whether a name can be written without backquotes, as far as its characters go.
bool isWord(std::string_view name);
/// `and`, `or`, `not` and `in`, in any case. No name in a filter starts with one.
bool isOperatorWord(std::string_view word);

} // namespace unspool

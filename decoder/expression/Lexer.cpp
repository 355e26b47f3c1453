#include "decoder/expression/Lexer.h"

#include "decoder/base/Suggestion.h"
#include "decoder/expression/Operators.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace unspool {
namespace {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Each byte of a character beyond ASCII is one. Whether it is a letter is checked where a name is declared.
bool isWordCharacter(char c)
{
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<u8>(c) >= 0x80;
}

/// In lower case, and without the underscores that may group them.
std::string digitsOf(std::string_view number)
{
    std::string digits = lowerCase(number);
    std::erase(digits, '_');
    return digits;
}

/// Reads one token.
class Scanner {
public:
    /// With `pathsTakeSpaces`, a path goes on where there are spaces around a dot.
    Scanner(std::string_view text, u32 from, Dialect dialect, bool pathsTakeSpaces)
        : m_text(text), m_isFilter(dialect == Dialect::Filter), m_takesReals(dialect != Dialect::Schema),
          m_pathsTakeSpaces(pathsTakeSpaces), m_at(afterSpaces(from))
    {
        m_token.begin = m_at;
    }

    Token scan() &&
    {
        if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1))))
            number();
        else if (peek() == '\'')
            character();
        else if (peek() == '"')
            quotedText();
        else if (startsName(m_at))
            path();
        else if (peek() == '@')
            packetWord();
        else if (m_at < m_text.size())
            symbol();
        m_token.text = taken();
        return std::move(m_token);
    }

private:
    char at(u32 place) const { return place < m_text.size() ? m_text[place] : '\0'; }
    char peek(u32 ahead = 0) const { return at(m_at + ahead); }
    std::string_view taken() const { return m_text.substr(m_token.begin, m_at - m_token.begin); }
    bool startsName(u32 place) const { return isWordCharacter(at(place)) || (at(place) == '`' && m_isFilter); }
    /// Two dots stand between the ends of a range.
    bool isSingleDot(u32 place) const { return at(place) == '.' && at(place + 1) != '.'; }

    u32 afterSpaces(u32 place) const
    {
        return static_cast<u32>(std::min(m_text.size(), m_text.find_first_not_of(" \t\r\n", place)));
    }

    /// Only the first fault is kept.
    void fail(Message message, u32 begin, u32 end)
    {
        if (!m_token.fault)
            m_token.fault.emplace(std::move(message), begin, end);
    }

    void fail(Message message) { fail(std::move(message), m_token.begin, m_at); }

    void symbol()
    {
        m_token.sort = Token::Sort::Symbol;
        const std::string_view pair = m_text.substr(m_at, 2);
        m_at += pair == ".." || findOperator(Operator::Notation::Infix, pair) ? static_cast<u32>(pair.size()) : 1;
    }

    void path()
    {
        m_token.sort = Token::Sort::Name;
        m_token.words.push_back(name());
        if (m_isFilter && isOperatorWord(taken()))
            return;
        const auto next = [&](u32 place) { return m_pathsTakeSpaces ? afterSpaces(place) : place; };
        while (isSingleDot(next(m_at))) {
            m_at = next(m_at) + 1;
            if (!startsName(next(m_at)))
                return fail(Message(UNSPOOL_TEXT("Expression", "A name is missing after a dot in '%1'."), taken()));
            m_at = next(m_at);
            m_token.words.push_back(name());
        }
    }

    /// A word about the packet, such as `@time`.
    void packetWord()
    {
        m_token.sort = Token::Sort::Name;
        ++m_at;
        while (isWordCharacter(peek()))
            ++m_at;
        m_token.words.emplace_back(taken());
    }

    std::string name()
    {
        if (peek() == '`')
            return quoted();
        std::string word;
        while (isWordCharacter(peek()))
            word += m_text[m_at++];
        return word;
    }

    void number()
    {
        m_token.sort = Token::Sort::Number;
        const auto takeDigits = [&] {
            while (isWordCharacter(peek()) || isSingleDot(m_at))
                ++m_at;
            return digitsOf(taken());
        };
        std::string digits = takeDigits();
        const int base = digits.starts_with("0x") ? 16 : digits.starts_with("0b") ? 2 : 10;
        if (base != 10 || !m_takesReals || digits.find_first_of(".e") == std::string::npos)
            return integer(std::string_view(digits).substr(base == 10 ? 0 : 2), base);

        if ((taken().back() | 32) == 'e' && (peek() == '+' || peek() == '-')) {
            ++m_at;
            digits = takeDigits();
        }
        double real = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), real);
        if (error == std::errc::result_out_of_range)
            failOutOfRange();
        if (error != std::errc() || end != digits.data() + digits.size())
            failMalformed();
        m_token.number = real;
    }

    void integer(std::string_view digits, int base)
    {
        // A filter's sums go past 64 bits, so its literals do too.
        i128 value = 0;
        for (const char& c : digits) {
            int digit = 0;
            if (std::from_chars(&c, &c + 1, digit, base).ec != std::errc())
                return failMalformed();
            if (value >= i128{1} << 120)
                return failOutOfRange();
            value = value * base + digit;
        }
        if (digits.empty())
            failMalformed();
        if (!m_isFilter && value >> 64 != 0)
            failOutOfRange();
        m_token.number = value;
    }

    void failMalformed()
    {
        fail(Message(m_takesReals
                         ? UNSPOOL_TEXT("Expression", "'%1' is not a number. Write one as 42, 0x2A, 0b101010 or 4.2e1.")
                         : UNSPOOL_TEXT("Expression", "'%1' is not an integer. Write one as 42, 0x2A or 0b101010."),
                     taken()));
    }

    void failOutOfRange()
    {
        fail(Message(m_isFilter ? UNSPOOL_TEXT("Expression", "%1 is out of range.")
                                : UNSPOOL_TEXT("Expression", "%1 does not fit in 64 bits."),
                     taken()));
    }

    void character()
    {
        m_token.sort = Token::Sort::Number;
        const u32 length = std::clamp(std::countl_one(static_cast<u8>(peek(1))), 1, 4);
        const std::size_t close = m_text.find('\'', m_at + 1);
        if (peek(length + 1) != '\'' && !m_isFilter && close != std::string_view::npos && peek(1) != '\\') {
            // Double quotes are awkward in an XML attribute.
            m_token.sort = Token::Sort::Text;
            m_token.words.emplace_back(m_text.substr(m_at + 1, close - m_at - 1));
            m_at = static_cast<u32>(close + 1);
            return;
        }
        if (peek(length + 1) != '\'') {
            m_at = static_cast<u32>(std::min(m_text.size() - 1, m_text.find('\'', m_at + 1)) + 1);
            return fail(Message(
                m_isFilter
                    ? UNSPOOL_TEXT("Expression", "Single quotes hold one character. Put a text in double quotes.")
                    : UNSPOOL_TEXT("Expression", "Single quotes hold exactly one character, without escapes. Write "
                                                 "a control character as a number, such as 10 for a line feed.")));
        }
        i128 value = static_cast<u8>(peek(1)) & (length == 1 ? 0xFF : 0x7F >> length);
        for (u32 i = 2; i <= length; ++i)
            value = value << 6 | (peek(i) & 0x3F);
        m_token.words.emplace_back(m_text.substr(m_at + 1, length));
        m_at += length + 2;
        m_token.number = value;
    }

    void quotedText()
    {
        m_token.sort = Token::Sort::Text;
        m_token.words.push_back(quoted());
    }

    std::string quoted()
    {
        const u32 begin = m_at;
        const char quote = m_text[m_at++];
        std::string content;
        while (m_at < m_text.size() && peek() != quote)
            content += peek() == '\\' && m_at + 1 < m_text.size() ? escape() : m_text[m_at++];
        if (m_at < m_text.size())
            ++m_at;
        else
            fail(Message(UNSPOOL_TEXT("Expression", "The closing %1 is missing."), std::string(1, quote)), begin, m_at);
        return content;
    }

    char escape()
    {
        const char letter = peek(1);
        m_at += 2;
        constexpr std::string_view kLetters = "\\\"`'nrt";
        if (const std::size_t which = kLetters.find(letter); which != std::string_view::npos)
            return "\\\"`'\n\r\t"[which];
        u8 byte = 0;
        const char digits[] = {peek(), peek(1)};
        if (letter == 'x' && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            m_at += 2;
        } else {
            fail(Message(UNSPOOL_TEXT("Expression", "After a backslash comes a backslash, a quote, n, r, t, or x and "
                                                    "two hex digits.")),
                 m_at - 2, m_at - 1);
        }
        return static_cast<char>(byte);
    }

    std::string_view m_text;
    bool m_isFilter;
    bool m_takesReals;
    bool m_pathsTakeSpaces;
    u32 m_at;
    Token m_token;
};

} // namespace

bool Token::is(std::string_view spelling) const
{
    return text.size() == spelling.size() && lowerCase(text) == spelling;
}

Token tokenAt(std::string_view text, u32 from, Dialect dialect)
{
    return Scanner(text, from, dialect, dialect == Dialect::Filter).scan();
}

std::vector<Token> tokensOf(std::string_view filter)
{
    std::vector<Token> tokens;
    for (u32 from = 0;; from = tokens.back().end()) {
        Token token = Scanner(filter, from, Dialect::Filter, false).scan();
        if (token.sort == Token::Sort::End)
            return tokens;
        tokens.push_back(std::move(token));
    }
}

bool isWord(std::string_view name)
{
    return !name.empty() && !isDigit(name[0]) && std::all_of(name.begin(), name.end(), isWordCharacter);
}

bool isOperatorWord(std::string_view word)
{
    const std::string lower = lowerCase(word);
    return lower == "and" || lower == "or" || lower == "not" || lower == "in";
}

} // namespace unspool

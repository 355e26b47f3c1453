#include "decoder/query/language/Tokens.h"

#include "decoder/query/Term.h"
#include "decoder/query/language/Spelling.h"
#include "decoder/schema/Reporter.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace unspool::query {
namespace {

class Scanner {
public:
    Scanner(std::string_view text, u32 from) : m_text(text)
    {
        m_token.begin = m_token.end = static_cast<u32>(std::min(text.size(), text.find_first_not_of(" \t\r\n", from)));
    }

    Token scan()
    {
        const char first = peek();
        if (m_token.end == m_text.size())
            return m_token;
        if (isDigit(first) || (first == '.' && isDigit(peek(1))))
            number();
        else if (first == '"' || first == '`')
            quoted(first);
        else if (first == '\'')
            character();
        else
            wordOrSymbol();
        return m_token;
    }

private:
    char peek(u32 ahead = 0) const { return m_token.end + ahead < m_text.size() ? m_text[m_token.end + ahead] : '\0'; }
    std::string_view taken() const { return m_text.substr(m_token.begin, m_token.end - m_token.begin); }
    [[noreturn]] void fail(Message message) const { throw QueryError(std::move(message), m_token.begin, m_token.end); }

    void wordOrSymbol()
    {
        while (isWordCharacter(peek()))
            ++m_token.end;
        m_token.sort = taken().empty() ? Token::Sort::Symbol : Token::Sort::Word;
        if (taken().empty())
            m_token.end += static_cast<u32>(symbolBytes(m_text.substr(m_token.begin)));
        m_token.text = taken();
    }

    void number()
    {
        const char marker = peek() == '0' ? static_cast<char>(peek(1) | 32) : '\0';
        const int base = marker == 'x' ? 16 : marker == 'b' ? 2 : 10;
        const auto continues = [&] {
            const bool afterExponent = !taken().empty() && (taken().back() | 32) == 'e';
            return isWordCharacter(peek()) || (peek() == '.' && peek(1) != '.') ||
                   (base == 10 && afterExponent && (peek() == '+' || peek() == '-'));
        };
        while (continues())
            ++m_token.end;
        m_token.sort = Token::Sort::Number;
        m_token.text = taken();
        std::string digits = lowerCase(taken());
        std::erase(digits, '_');
        const char* const end = digits.data() + digits.size();
        if (base == 10 && digits.find_first_of(".e") != std::string::npos) {
            double real = 0;
            check(std::from_chars(digits.data(), end, real), end);
            m_token.number = real;
            return;
        }
        // Sums go past 64 bits, so literals do too.
        i128 value = 0;
        const std::string_view rest = std::string_view(digits).substr(base == 10 ? 0 : 2);
        for (const char& c : rest) {
            int digit = 0;
            check(std::from_chars(&c, &c + 1, digit, base), &c + 1);
            if (value >= i128{1} << 120)
                check({end, std::errc::result_out_of_range}, end);
            value = value * base + digit;
        }
        if (rest.empty())
            check({end, std::errc::invalid_argument}, end);
        m_token.number = value;
    }

    void check(std::from_chars_result parsed, const char* end) const
    {
        if (parsed.ec == std::errc::result_out_of_range)
            fail(Message(UNSPOOL_TEXT("Filter", "%1 is out of range."), taken()));
        if (parsed.ec != std::errc() || parsed.ptr != end)
            fail(Message(UNSPOOL_TEXT("Filter", "'%1' is not a number. Write one as 42, 0x2A, 0b101010 or 4.2e1."),
                         taken()));
    }

    void character()
    {
        const u32 length = std::clamp(std::countl_one(static_cast<u8>(peek(1))), 1, 4);
        if (peek(length + 1) != '\'') {
            m_token.end = static_cast<u32>(std::min(m_text.size() - 1, m_text.find('\'', m_token.begin + 1)) + 1);
            fail(Message(UNSPOOL_TEXT("Filter", "Single quotes hold one character. Put a text in double quotes.")));
        }
        i128 value = static_cast<u8>(peek(1)) & (length == 1 ? 0xFF : 0x7F >> length);
        for (u32 i = 2; i <= length; ++i)
            value = value << 6 | (peek(i) & 0x3F);
        m_token.end += length + 2;
        m_token.sort = Token::Sort::Number;
        m_token.text = taken();
        m_token.number = value;
    }

    void quoted(char quote)
    {
        m_token.sort = quote == '"' ? Token::Sort::Text : Token::Sort::QuotedName;
        for (++m_token.end; peek() != quote; ++m_token.end) {
            if (m_token.end >= m_text.size())
                fail(Message(UNSPOOL_TEXT("Filter", "The closing %1 is missing."), std::string(1, quote)));
            m_token.text += peek() == '\\' && m_token.end + 1 < m_text.size() ? escape() : peek();
        }
        ++m_token.end;
    }

    /// Stops on the escape's last character.
    char escape()
    {
        const u32 start = m_token.end++;
        constexpr std::string_view kWritten = "\\\"`'nrt";
        if (const std::size_t which = kWritten.find(peek()); which != std::string_view::npos)
            return "\\\"`'\n\r\t"[which];
        u8 byte = 0;
        const char digits[] = {peek(1), peek(2)};
        if (peek() != 'x' || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) {
            throw QueryError(
                Message(UNSPOOL_TEXT("Filter", "After a backslash comes a backslash, a quote, n, r, t, or x and two "
                                               "hex digits.")),
                start, start + 1);
        }
        m_token.end += 2;
        return static_cast<char>(byte);
    }

    std::string_view m_text;
    Token m_token;
};

} // namespace

Token tokenAt(std::string_view filter, u32 from)
{
    return Scanner(filter, from).scan();
}

} // namespace unspool::query

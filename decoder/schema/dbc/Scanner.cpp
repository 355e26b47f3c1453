#include "decoder/schema/dbc/Scanner.h"

#include "decoder/schema/native/Attributes.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <unordered_set>

namespace unspool::dbc {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool isKeyword(std::string_view word)
{
    static const std::unordered_set<std::string_view> kKeywords = {"VERSION",
                                                                   "NS_",
                                                                   "NS_DESC_",
                                                                   "BS_",
                                                                   "BU_",
                                                                   "BO_",
                                                                   "SG_",
                                                                   "EV_",
                                                                   "CM_",
                                                                   "BA_DEF_",
                                                                   "BA_DEF_DEF_",
                                                                   "BA_",
                                                                   "VAL_",
                                                                   "VAL_TABLE_",
                                                                   "CAT_DEF_",
                                                                   "CAT_",
                                                                   "FILTER",
                                                                   "EV_DATA_",
                                                                   "ENVVAR_DATA_",
                                                                   "SGTYPE_",
                                                                   "SGTYPE_VAL_",
                                                                   "BA_DEF_SGTYPE_",
                                                                   "BA_SGTYPE_",
                                                                   "SIG_TYPE_REF_",
                                                                   "SIG_GROUP_",
                                                                   "SIG_VALTYPE_",
                                                                   "SIGTYPE_VALTYPE_",
                                                                   "BO_TX_BU_",
                                                                   "BA_DEF_REL_",
                                                                   "BA_REL_",
                                                                   "BA_DEF_DEF_REL_",
                                                                   "BU_SG_REL_",
                                                                   "BU_EV_REL_",
                                                                   "BU_BO_REL_",
                                                                   "SG_MUL_VAL_"};
    return kKeywords.contains(word);
}

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isInWord(char c)
{
    return c == '_' || isDigit(c) || ((c | 32) >= 'a' && (c | 32) <= 'z') || static_cast<u8>(c) >= 0x80;
}

/// Control codes count, such as the one that ends a DOS file.
bool isSpace(char c)
{
    return static_cast<u8>(c) <= ' ';
}

template <class Number>
std::optional<Number> numberIn(std::string_view numeral)
{
    numeral.remove_prefix(numeral.starts_with('+') ? 1 : 0);
    Number value{};
    const auto [end, error] = std::from_chars(numeral.data(), numeral.data() + numeral.size(), value);
    return error == std::errc() && end == numeral.data() + numeral.size() ? std::optional(value) : std::nullopt;
}

Fault unclosed(Location location)
{
    return {location, Message(UNSPOOL_TEXT("Schema", "This quote is never closed."))};
}

} // namespace

std::optional<double> realIn(std::string_view numeral)
{
    const std::optional<double> value = numberIn<double>(numeral);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::size_t Scanner::afterSpace(std::size_t offset) const
{
    while (offset < m_text.size()) {
        if (isSpace(m_text[offset]))
            ++offset;
        else if (m_text[offset] == '/' && at(offset + 1) == '/')
            offset = std::min(m_text.find('\n', offset), m_text.size());
        else
            break;
    }
    return offset;
}

std::string_view Scanner::wordAt(std::size_t offset) const
{
    std::size_t end = offset;
    while (isInWord(at(end)))
        ++end;
    return m_text.substr(offset, end - offset);
}

void Scanner::moveTo(std::size_t offset)
{
    for (; m_offset < offset; ++m_offset) {
        if (m_text[m_offset] == '\n')
            m_location = {m_location.line + 1, 1, m_location.file};
        else if ((static_cast<u8>(m_text[m_offset]) & 0xC0) != 0x80)
            ++m_location.column;
    }
}

std::string_view Scanner::take(std::size_t length)
{
    const std::string_view taken = m_text.substr(m_offset, length);
    moveTo(m_offset + taken.size());
    return taken;
}

void Scanner::skipSpace()
{
    if (m_isAtKeywordLine)
        return;
    const std::size_t next = afterSpace(m_offset);
    m_isAtKeywordLine = m_text.substr(m_offset, next - m_offset).find('\n') != kNowhere && isKeyword(wordAt(next));
    if (!m_isAtKeywordLine)
        moveTo(next);
}

bool Scanner::findStatement()
{
    m_isAtKeywordLine = false;
    moveTo(afterSpace(m_offset));
    while (at(m_offset) == ';')
        moveTo(afterSpace(m_offset + 1));
    return m_offset < m_text.size();
}

std::string_view Scanner::keyword()
{
    const std::string_view word = wordAt(m_offset);
    return take(isKeyword(word) ? word.size() : 0);
}

bool Scanner::isAtStatementEnd()
{
    skipSpace();
    return m_isAtKeywordLine || m_offset == m_text.size() || m_text[m_offset] == ';';
}

void Scanner::skipStatement()
{
    while (!isAtStatementEnd()) {
        const std::size_t closing = isAtQuote() ? closingQuote() : m_offset;
        moveTo((closing == kNowhere ? m_offset : std::min(closing, nextKeywordLine(m_offset, closing) - 1)) + 1);
    }
}

void Scanner::skipLine()
{
    moveTo(std::min(m_text.find('\n', m_offset), m_text.size()));
}

Location Scanner::location()
{
    skipSpace();
    return m_location;
}

bool Scanner::isAtQuote()
{
    skipSpace();
    return at(m_offset) == '"';
}

bool Scanner::isAtDigit()
{
    skipSpace();
    return isDigit(at(m_offset));
}

bool Scanner::accept(char sign)
{
    skipSpace();
    return !take(at(m_offset) == sign ? 1 : 0).empty();
}

char Scanner::sign(std::string_view signs)
{
    for (const char each : signs) {
        if (accept(each))
            return each;
    }
    expected(signs.size() == 1 ? Message::verbatim('\'' + std::string(signs) + '\'')
                               : Message(UNSPOOL_TEXT("Dbc", "'%1' or '%2'"), signs.substr(0, 1), signs.substr(1)));
}

std::string_view Scanner::name()
{
    skipSpace();
    const std::string_view word = wordAt(m_offset);
    if (word.empty())
        expected(Message(UNSPOOL_TEXT("Dbc", "a name")));
    return take(word.size());
}

std::string_view Scanner::numeral()
{
    skipSpace();
    std::size_t end = m_offset;
    const auto isSign = [&] {
        return (at(end) == '-' || at(end) == '+') && (end == m_offset || (at(end - 1) | 32) == 'e');
    };
    while (isInWord(at(end)) || at(end) == '.' || isSign())
        ++end;
    if (end == m_offset)
        expected(Message(UNSPOOL_TEXT("Dbc", "a number")));
    return take(end - m_offset);
}

double Scanner::real()
{
    Scanner before = *this;
    const std::optional<double> value = realIn(numeral());
    if (!value)
        before.expected(Message(UNSPOOL_TEXT("Dbc", "a number")));
    return *value;
}

i64 Scanner::integer()
{
    Scanner before = *this;
    const std::string_view digits = numeral();
    if (const std::optional<u64> value = numberIn<u64>(digits))
        return static_cast<i64>(*value);
    if (const std::optional<i64> value = numberIn<i64>(digits))
        return *value;
    const std::optional<double> value = realIn(digits);
    if (!value || std::abs(*value) > 0x1p53 || *value != std::floor(*value))
        before.expected(Message(UNSPOOL_TEXT("Dbc", "a whole number")));
    return static_cast<i64>(*value);
}

u32 Scanner::natural()
{
    Scanner before = *this;
    const std::optional<u32> value = numberIn<u32>(numeral());
    if (!value) {
        before.expected(Message(UNSPOOL_TEXT("Dbc", "a decimal number from 0 to %1"), std::numeric_limits<u32>::max()));
    }
    return *value;
}

/// Whether a statement can end at this offset, and the next one start.
bool Scanner::endsStatement(std::size_t offset) const
{
    std::size_t next = afterSpace(offset);
    if (at(next) == ';')
        next = afterSpace(next + 1);
    return next == m_text.size() ||
           (m_text.substr(offset, next - offset).find_first_of(";\n") != kNowhere && isKeyword(wordAt(next)));
}

/// The line break before it, or just past `limit` if there is none up to there.
std::size_t Scanner::nextKeywordLine(std::size_t from, std::size_t limit) const
{
    const std::string_view text = m_text.substr(0, limit);
    for (std::size_t end = text.find('\n', from); end != kNowhere; end = text.find('\n', end)) {
        const std::size_t lineBreak = end;
        while (end < text.size() && isSpace(text[end]))
            ++end;
        if (isKeyword(wordAt(end)))
            return lineBreak;
    }
    return text.size() + 1;
}

std::size_t Scanner::closingQuote()
{
    if (!isAtQuote())
        expected(Message(UNSPOOL_TEXT("Dbc", "a text in quotes")));
    if (m_offset < m_closingQuote)
        return m_closingQuote;
    // A path may end with a backslash.
    std::size_t quote = m_text.find('"', m_offset + 1);
    while (quote != kNowhere && m_text[quote - 1] == '\\' && !(at(quote + 1) == ';' && endsStatement(quote + 1)))
        quote = m_text.find('"', quote + 1);
    return m_closingQuote = quote;
}

std::string Scanner::takeText(std::size_t closing)
{
    if (closing == kNowhere || closing <= m_offset)
        throw unclosed(m_location);
    const std::string_view quoted = take(closing + 1 - m_offset);
    const std::string_view inside = Attributes::trimmed(quoted.substr(1, quoted.size() - 2));
    std::string text;
    for (std::size_t i = 0; i < inside.size(); ++i) {
        if (inside[i] != '\\' || !inside.substr(i + 1).starts_with('"'))
            text += inside[i];
    }
    return text;
}

std::string Scanner::text()
{
    const std::size_t closing = closingQuote();
    return takeText(closing == kNowhere || nextKeywordLine(m_offset, closing) < closing ? kNowhere : closing);
}

std::string Scanner::lastTextOfLine()
{
    if (!isAtQuote())
        expected(Message(UNSPOOL_TEXT("Dbc", "a text in quotes")));
    const std::string_view line = m_text.substr(m_offset, m_text.find('\n', m_offset) - m_offset);
    return takeText(m_offset + line.substr(0, line.find(" //")).rfind('"'));
}

std::string Scanner::lastText()
{
    const std::size_t closing = closingQuote();
    if (closing != kNowhere && (at(closing + 1) == ';' || endsStatement(closing + 1)))
        return takeText(closing);
    return takeText(m_text.rfind('"', nextKeywordLine(m_offset, m_text.size())));
}

void Scanner::expected(const Message& what)
{
    if (isAtStatementEnd())
        throw Fault(m_location, Message(UNSPOOL_TEXT("Dbc", "The statement ends before %1."), what));
    const std::string_view rest = m_text.substr(m_offset, 100);
    throw Fault(m_location, Message(UNSPOOL_TEXT("Dbc", "Expected %1, not '%2'."), what,
                                    abridged(rest.substr(0, rest.find_first_of(" \t\n")))));
}

} // namespace unspool::dbc

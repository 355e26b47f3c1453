#pragma once

#include "decoder/schema/Diagnostic.h"

#include <exception>
#include <optional>
#include <string>
#include <string_view>

namespace unspool::dbc {

/// A statement is not as the grammar has it.
struct Fault : std::exception {
    Fault(Location where, Message why) : location(where), message(std::move(why)) {}

    Location location;
    Message message;
};

/// Cuts a DBC into statements and their parts. Files that were edited by hand lack semicolons and quotes, so a
/// statement also ends before a line that starts with a keyword. What takes a part throws Fault if another stands
/// there.
class Scanner {
public:
    Scanner(std::string_view text, u32 file) : m_text(text), m_location{1, 1, file} {}

    /// Goes to the start of the next statement, from the end of one. False at the end of the file.
    bool findStatement();
    /// Takes the keyword that opens a statement. Empty if there is none.
    std::string_view keyword();
    bool isAtStatementEnd();
    void skipStatement();
    void skipLine();

    /// Of the next part.
    Location location();
    bool isAtQuote();
    bool isAtDigit();
    bool accept(char sign);
    /// Takes one of the signs.
    char sign(std::string_view signs);
    std::string_view name();
    /// The characters of a number, unchecked.
    std::string_view numeral();
    double real();
    /// One from 2^63 on is negative.
    i64 integer();
    u32 natural();

    /// A text in quotes.
    std::string text();
    /// The same where it is the last of its line, or of its statement, and so may hold quotes that are not escaped.
    std::string lastTextOfLine();
    std::string lastText();

    /// Throws a Fault at the next part.
    [[noreturn]] void expected(const Message& what);

private:
    char at(std::size_t offset) const { return offset < m_text.size() ? m_text[offset] : '\0'; }
    std::size_t afterSpace(std::size_t offset) const;
    std::string_view wordAt(std::size_t offset) const;
    bool endsStatement(std::size_t offset) const;
    std::size_t nextKeywordLine(std::size_t from, std::size_t limit) const;
    std::size_t closingQuote();
    std::string takeText(std::size_t closing);
    std::string_view take(std::size_t length);
    void moveTo(std::size_t offset);
    void skipSpace();

    std::string_view m_text;
    std::size_t m_offset = 0;
    Location m_location;
    std::size_t m_closingQuote = 0; ///< The last that was found, so that no search covers the same text again.
    bool m_isAtKeywordLine = false; ///< Only space lies between here and a keyword that starts a line.
};

/// Nothing unless all of the text is one finite number.
std::optional<double> realIn(std::string_view numeral);

} // namespace unspool::dbc

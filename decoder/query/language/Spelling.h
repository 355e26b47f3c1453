#pragma once

// The characters of the filter language, for all that reads or writes it.

#include <string>
#include <string_view>

namespace unspool::query {

bool isDigit(char c);
/// Each byte of a character beyond ASCII is one.
bool isWordCharacter(char c);
/// The length of the symbol that a text starts with: 2 for `==` and its like, else 1.
std::size_t symbolBytes(std::string_view text);

/// Between two of `quote`, with escapes.
std::string inQuotes(std::string_view text, char quote);
/// In backquotes, if its characters need them.
std::string spellName(std::string_view name);
/// Two digits for each byte.
std::string hexOf(std::string_view bytes);

} // namespace unspool::query

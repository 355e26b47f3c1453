#pragma once

// Text as a cell of CSV, for every CSV file that Unspool writes.

#include "decoder/export/TextBuffer.h"

#include <string>
#include <string_view>

namespace unspool {

/// In quotes where RFC 4180 or a semicolon calls for them, and with an apostrophe before what a spreadsheet would run
/// as a formula. An empty text has quotes, which tells it from an absent one.
std::string csvCell(std::string_view text);
void appendCsvCell(TextBuffer& out, std::string_view text);

/// Undoes csvCell().
std::string textOfCsvCell(std::string_view cell);

/// For text inside a cell whose quotes are open.
void appendWithDoubledQuotes(TextBuffer& out, std::string_view text);

/// Digits with a sign, a point and an exponent as JSON has them: nothing that a spreadsheet would compute.
bool isNumeral(std::string_view text);

} // namespace unspool

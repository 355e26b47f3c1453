#include "decoder/export/CsvCell.h"

#include <algorithm>

namespace unspool {
namespace {

/// Spreadsheets look past blanks and control characters, and some take the full-width signs for the plain ones.
bool startsFormula(std::string_view text)
{
    if (text.starts_with('\t') || text.starts_with('\r') || text.starts_with('\n'))
        return true;
    const auto first =
        std::find_if(text.begin(), text.end(), [](char letter) { return static_cast<u8>(letter) > ' '; });
    const std::string_view rest(first, text.end());
    constexpr std::string_view kSigns[] = {"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
    return std::any_of(std::begin(kSigns), std::end(kSigns), [&](auto sign) { return rest.starts_with(sign); }) &&
           !isNumeral(text);
}

} // namespace

bool isNumeral(std::string_view text)
{
    const auto skip = [&](std::string_view letters) {
        const bool isThere = !text.empty() && letters.find(text.front()) != std::string_view::npos;
        text.remove_prefix(isThere ? 1 : 0);
        return isThere;
    };
    const auto digits = [&] {
        const std::size_t count = std::min(text.size(), text.find_first_not_of("0123456789"));
        text.remove_prefix(count);
        return count != 0;
    };
    skip("-");
    if (!digits() || (skip(".") && !digits()))
        return false;
    if (!skip("e"))
        return text.empty();
    skip("+-");
    return digits() && text.empty();
}

void appendWithDoubledQuotes(TextBuffer& out, std::string_view text)
{
    for (std::size_t quote = text.find('"'); quote != std::string_view::npos; quote = text.find('"')) {
        (out += text.substr(0, quote + 1)) += '"';
        text.remove_prefix(quote + 1);
    }
    out += text;
}

void appendCsvCell(TextBuffer& out, std::string_view text)
{
    const bool isGuarded = startsFormula(text);
    const auto needsQuotes = [](char c) { return c == '"' || c == ',' || c == ';' || static_cast<u8>(c) < ' '; };
    if (!isGuarded && !text.empty() && text.front() != ' ' && text.back() != ' ' &&
        std::none_of(text.begin(), text.end(), needsQuotes)) {
        out += text;
        return;
    }
    appendWithDoubledQuotes(out += isGuarded ? "\"'" : "\"", text);
    out += '"';
}

std::string csvCell(std::string_view text)
{
    TextBuffer cell;
    appendCsvCell(cell, text);
    return std::string(cell.text());
}

std::string textOfCsvCell(std::string_view cell)
{
    if (!cell.starts_with('"'))
        return std::string(cell);
    cell = cell.substr(1, cell.size() - 2);
    if (cell.starts_with('\'') && startsFormula(cell.substr(1)))
        cell.remove_prefix(1);
    std::string text;
    for (std::size_t i = 0; i < cell.size(); i += cell[i] == '"' ? 2 : 1)
        text += cell[i];
    return text;
}

} // namespace unspool

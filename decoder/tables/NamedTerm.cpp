#include "decoder/tables/NamedTerm.h"

namespace unspool {
namespace {

std::string trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string_view::npos ? ""
                                           : std::string(text.substr(first, text.find_last_not_of(' ') + 1 - first));
}

} // namespace

NamedTerm NamedTerm::parse(std::string_view spelling)
{
    // A term has `=` only in a comparison, or in quotes.
    const std::size_t at = spelling.find_first_of("=<>!\"'`");
    if (at == std::string_view::npos || spelling[at] != '=' || spelling.substr(at).starts_with("=="))
        return {{}, trimmed(spelling)};
    return {trimmed(spelling.substr(0, at)), trimmed(spelling.substr(at + 1))};
}

} // namespace unspool

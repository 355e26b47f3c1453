#pragma once

// Writes names, texts and bytes as a filter has them.

#include <string>
#include <string_view>

namespace unspool::query {

/// Between two of `quote`, with escapes.
std::string inQuotes(std::string_view text, char quote);
/// In backquotes, if its characters need them.
std::string spellName(std::string_view name);
/// Two digits for each byte.
std::string hexOf(std::string_view bytes);

} // namespace unspool::query

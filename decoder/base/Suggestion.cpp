#include "decoder/base/Suggestion.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace unspool {
namespace {

constexpr std::size_t kLongestWord = 80;
constexpr u32 kMostCandidates = 2000;

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::array<std::array<std::size_t, kLongestWord + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i - 1) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], rows[(i - 2) % 3][j - 2] + 1);
        }
    }
    return rows[a.size() % 3][b.size()];
}

} // namespace

Suggestion::Suggestion(std::string_view word)
    : m_word(lowerCase(word)), m_distance(std::min<std::size_t>((word.size() + 1) / 3, 3) + 1)
{
}

bool Suggestion::consider(std::string_view candidate)
{
    const std::size_t longer = std::max(m_word.size(), candidate.size());
    const std::size_t shorter = std::min(m_word.size(), candidate.size());
    if (longer <= kLongestWord && longer - shorter < m_distance) {
        const std::size_t distance = editDistance(m_word, lowerCase(candidate));
        if (distance < m_distance) {
            m_distance = distance;
            m_best = candidate;
        }
    }
    return ++m_considered < kMostCandidates;
}

Message Suggestion::after(Message message) const
{
    return found() ? Message(UNSPOOL_TEXT("Schema", "%1 Did you mean '%2'?"), message, m_best) : std::move(message);
}

std::string lowerCase(std::string_view text)
{
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return result;
}

} // namespace unspool

#include "decoder/search/Distances.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace unspool {

void DistanceTally::add(std::span<const Match> matches)
{
    for (const Match& match : matches) {
        const u64 last = std::exchange(m_lastBit, match.bit).value_or(match.bit);
        const u64 bits = match.bit - last;
        if (bits == 0)
            continue;
        Distance& distance = bits < m_short.size() ? m_short[bits] : m_long[bits];
        if (distance.count++ == 0)
            distance = {bits, 1, last};
        ++m_total;
    }
}

std::vector<Distance> DistanceTally::commonest(u64 most) const
{
    std::vector<Distance> all = m_short;
    std::erase_if(all, [](const Distance& distance) { return distance.count == 0; });
    for (const auto& [bits, distance] : m_long)
        all.push_back(distance);
    const auto end = all.begin() + static_cast<i64>(std::min<u64>(most, all.size()));
    std::partial_sort(all.begin(), end, all.end(), [](const Distance& a, const Distance& b) {
        return std::tie(b.count, a.bits) < std::tie(a.count, b.bits);
    });
    return {all.begin(), end};
}

} // namespace unspool

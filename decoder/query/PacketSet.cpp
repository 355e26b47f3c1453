#include "decoder/query/PacketSet.h"

#include "decoder/base/HostDevice.h"

#include <algorithm>
#include <bit>

namespace unspool {
namespace {

constexpr u32 kRankWords = PacketSet::kRankPackets / 32;

} // namespace

PacketSet::PacketSet(u64 packets, std::vector<u32> words) : m_packets(packets)
{
    words.resize(divideUp(packets, 32));
    for (u64 i = 0; i < words.size(); ++i) {
        if (i % kRankWords == 0)
            m_ranks.push_back(m_ranks.back());
        m_ranks.back() += countOnes(words[i]);
    }
    const auto owner = std::make_shared<std::vector<u32>>(std::move(words));
    m_words = {owner, owner->data()};
}

PacketSet::PacketSet(u64 packets, std::shared_ptr<const u32> words, const std::vector<u32>& counts)
    : m_packets(packets), m_words(std::move(words))
{
    m_ranks.reserve(counts.size() + 1);
    for (const u32 count : counts)
        m_ranks.push_back(m_ranks.back() + count);
}

u64 PacketSet::countBefore(PacketNumber packet) const
{
    const u64 number = valueOf(packet);
    if (number >= m_packets)
        return count();
    u64 before = m_ranks[number / kRankPackets];
    for (u64 word = number / kRankPackets * kRankWords; word < number / 32; ++word)
        before += countOnes(words()[word]);
    return before + countOnes(words()[number / 32] & ((1U << number % 32) - 1));
}

PacketNumber PacketSet::at(u64 position) const
{
    const auto rank = std::upper_bound(m_ranks.begin(), m_ranks.end(), position) - 1;
    u64 word = static_cast<u64>(rank - m_ranks.begin()) * kRankWords;
    u64 left = position - *rank;
    for (; left >= countOnes(words()[word]); ++word)
        left -= countOnes(words()[word]);
    u32 bits = words()[word];
    for (; left != 0; --left)
        bits &= bits - 1;
    return PacketNumber{word * 32 + std::countr_zero(bits)};
}

} // namespace unspool

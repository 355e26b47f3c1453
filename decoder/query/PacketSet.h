#pragma once

#include "decoder/base/Units.h"

#include <memory>
#include <vector>

namespace unspool {

/// Some of a stream's packets: a bit for each, and a rank index. Immutable, so any thread may read it.
class PacketSet {
public:
    /// The rank index has an entry for each so many packets.
    static constexpr u32 kRankPackets = 4096;

    /// Bit i of word w stands for packet 32 w + i. Bits from `packets` on must be 0.
    PacketSet(u64 packets, std::vector<u32> words);
    /// For words in which the members of each kRankPackets packets are counted already.
    PacketSet(u64 packets, std::shared_ptr<const u32> words, const std::vector<u32>& counts);

    /// Of the stream. No later packet is a member.
    u64 packets() const { return m_packets; }
    u64 count() const { return m_ranks.back(); }
    const u32* words() const { return m_words.get(); }
    /// The members before each kRankPackets packets, and at the end all of them.
    const std::vector<u64>& ranks() const { return m_ranks; }

    bool contains(PacketNumber packet) const
    {
        return valueOf(packet) < m_packets && (words()[valueOf(packet) / 32] >> valueOf(packet) % 32 & 1) != 0;
    }
    /// How many members come before a packet, which may be any number.
    u64 countBefore(PacketNumber packet) const;
    /// The member that has `position` members before it. `position` is below count().
    PacketNumber at(u64 position) const;

private:
    u64 m_packets;
    std::shared_ptr<const u32> m_words;
    std::vector<u64> m_ranks{0};
};

} // namespace unspool

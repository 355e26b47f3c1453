#pragma once

#include "decoder/core/Walk.h"
#include "decoder/engine/Batch.h"

#include <memory>

namespace unspool {

/// Collects a batch's packets and rows as the walk finds them: a list for each run, so that nothing needs sorting.
class RowLists : public NullSink {
public:
    static constexpr bool kWantsRows = true;

    enum class Keep : u8 {
        Usual,
        Order,    ///< Also the run of each row, in stream order.
        Presence, ///< Also how many members every row has, for a packet that does not frame.
    };

    explicit RowLists(const Plan& plan, Keep keep = Keep::Usual);

    void clear(u64 origin);

    void beginPacket(u64 offset)
    {
        m_packetBit = static_cast<u32>(offset - m_origin) * 8;
        m_orderBeforePacket = m_order.size();
        m_bytesBeforePacket = m_bytes;
    }

    UNSPOOL_RULE void row(u32 run, const Row& row)
    {
        List& list = m_lists[run];
        if (__builtin_expect(list.size == list.capacity, 0))
            grow(list);
        const std::size_t stride = list.capacity + kSpareRows;
        u32* const words = list.words.get() + list.size;
        words[Owners * stride] = m_lists[list.owner].size - 1;
        words[Positions * stride] = m_packetBit + row.position;
        ++list.size;
        m_bytes += list.rowBytes;
        if (list.extras == 0)
            return;
        if ((list.extras & Cuts) != 0) {
            words[Present * stride] = row.present;
            words[Stored * stride] = row.stored;
        }
        if ((list.extras & Tails) != 0) {
            list.items += row.items;
            words[ItemOffsets * stride + 1] = static_cast<u32>(list.items);
            m_bytes += u64{row.items} * ((row.itemBits + 7) / 8);
        }
        if ((list.extras & Widths) != 0)
            words[ItemBits * stride] = row.itemBits;
        if ((list.extras & Ordered) != 0)
            m_order.push_back(run);
    }

    UNSPOOL_RULE void endPacket(const Walked& walked)
    {
        if (__builtin_expect(m_packets.size == m_packets.capacity, 0))
            grow(m_packets);
        const std::size_t stride = m_packets.capacity + kSpareRows;
        u32* const words = m_packets.words.get() + m_packets.size++;
        words[0] = m_packetBit / 8;
        words[stride] = walked.length;
        words[2 * stride] = packetStatus(walked.kind, walked.problems);
    }

    /// Takes back the rows since beginPacket().
    void dropPacket();

    /// About what the lists and their columns take.
    u64 bytes() const { return m_bytes; }
    const std::vector<u32>& order() const { return m_order; }

    /// Gives a batch these lists and its sizes. Its columns have no memory yet.
    void describe(Batch& batch) const;

    /// Vector code may read this many words past a list's end.
    static constexpr u32 kSpareRows = 24;

private:
    enum Word : u32 { Positions, Owners, ItemOffsets, Present, Stored, ItemBits, WordCount };
    enum Extra : u32 { Cuts = 1, Tails = 2, Widths = 4, Ordered = 8 };

    struct List {
        std::unique_ptr<u32[]> words; ///< One list of `capacity` + kSpareRows for each Word.
        u32 size = 0;
        u32 capacity = 0;
        u32 owner = 0;
        u32 extras = 0;
        u64 rowBytes = 0;
        u64 items = 0;

        u32* list(u32 word) const { return words.get() + std::size_t{word} * (capacity + kSpareRows); }
    };

    static void grow(List& list);

    const Plan& m_plan;
    Keep m_keep;
    std::vector<List> m_lists;
    List m_packets;
    std::vector<u32> m_order;
    std::size_t m_orderBeforePacket = 0;
    u64 m_origin = 0;
    u64 m_bytes = 0;
    u64 m_bytesBeforePacket = 0;
    u32 m_packetBit = 0;
};

} // namespace unspool

#pragma once

#include "decoder/columns/Batch.h"
#include "decoder/core/Walk.h"

#include <cstdlib>
#include <memory>

namespace unspool {

/// Collects a batch's packets and rows as the walk finds them: a list for each run, so that nothing needs sorting.
class RowLists {
public:
    enum class Keep : u8 {
        Usual,
        Order, ///< Also the run of each row, in stream order.
    };

    explicit RowLists(const Plan& plan, Keep keep = Keep::Usual);

    void clear(u64 origin);

    /// What a run's list holds.
    struct Shape {
        u64 rowBytes = 0;
        u32 owner = 0;
        u32 extras = 0;
    };
    UNSPOOL_RULE static Shape shapeOf(const Run& run)
    {
        return {run.rowBytes + WordCount * sizeof(u32), run.owner,
                (run.masked ? Cuts : 0U) | (run.hasTail ? Tails : 0U) |
                    (run.hasTail && run.tailBits == 0 ? Widths : 0U) | (run.inArray ? InArray : 0U) |
                    (run.computes ? Computes : 0U)};
    }

    /// The walk's sink. It is a local of the walking loop, so that its members stay in registers.
    class Writer;

    /// Takes back the rows of a packet that was begun and not ended.
    void dropPacket();

    /// Adds `count` packets like the last, one after another. It must have no row in an array.
    void repeatLast(u32 count, const std::vector<std::pair<u32, Row>>& rows);

    /// About what the lists and their columns take.
    u64 bytes() const { return m_bytes; }
    const std::vector<u32>& order() const { return m_order; }

    /// Gives a batch these lists and its sizes. Its columns have no memory yet.
    void describe(Batch& batch) const;

    /// Fills the columns of computed fields, which extraction leaves out, in a batch that describe() has seen.
    void fillComputed(const Batch& batch) const;

    /// Vector code may read this many words past a list's end.
    static constexpr u32 kSpareRows = 24;

private:
    enum Word : u32 { Positions, Owners, ItemOffsets, Present, Stored, ItemBits, WordCount };
    enum Extra : u32 { Cuts = 1, Tails = 2, Widths = 4, Ordered = 8, InArray = 16, Computes = 32 };

    struct Free {
        void operator()(u32* words) const { std::free(words); }
    };
    using Words = std::unique_ptr<u32[], Free>;

    struct alignas(64) List : Shape {
        Words words; ///< One list of `stride` words for each Word.
        std::size_t stride = 0;
        std::size_t size = 0;
        std::size_t capacity = 0;
        u64 items = 0;

        u32* list(u32 word) const { return words.get() + word * stride; }
    };

    static void grow(List& list, std::size_t more = 1);

    const Plan& m_plan;
    std::vector<List> m_lists;
    List m_packets;
    std::vector<u32> m_order;
    std::size_t m_orderEnded = 0; ///< Of the packets that were ended.
    u64 m_origin = 0;
    u64 m_bytes = 0;
};

class RowLists::Writer : public NullSink {
public:
    static constexpr bool kWantsRows = true;

    Writer(RowLists& rows, u64 offset)
        : m_rows(rows), m_lists(rows.m_lists.data()), m_packet(static_cast<u32>(rows.m_packets.size)),
          m_packetBit(static_cast<u32>(offset - rows.m_origin) * 8)
    {
    }

    UNSPOOL_RULE void row(u32 run, const Row& row)
    {
        if (__builtin_expect(!hasRoom(run), 0))
            grow(m_lists[run]);
        add(run, m_lists[run], row);
    }

    UNSPOOL_RULE bool hasRoom(u32 run) const { return m_lists[run].size != m_lists[run].capacity; }

    UNSPOOL_RULE void add(u32 run, const Shape& shape, const Row& row)
    {
        List& list = m_lists[run];
        const std::size_t stride = list.stride;
        const u32 extras = shape.extras;
        u32* const words = list.words.get() + list.size++;
        words[Positions * stride] = m_packetBit + row.position;
        words[Owners * stride] = m_packet;
        m_bytes += shape.rowBytes;
        if (extras == 0)
            return;
        if ((extras & Cuts) != 0) {
            words[Present * stride] = row.present;
            words[Stored * stride] = row.stored;
        }
        if ((extras & Tails) != 0) {
            list.items += row.items;
            words[ItemOffsets * stride + 1] = static_cast<u32>(list.items);
            m_bytes += u64{row.items} * ((row.itemBits + 7) / 8);
        }
        if (extras < Widths)
            return;
        if ((extras & (Widths | Computes)) != 0)
            words[ItemBits * stride] = row.itemBits;
        if ((extras & Computes) != 0)
            words[ItemOffsets * stride] = row.items;
        if ((extras & InArray) != 0)
            words[Owners * stride] = static_cast<u32>(m_lists[shape.owner].size - 1);
        if ((extras & Ordered) != 0)
            m_rows.m_order.push_back(run);
    }

    /// Takes over from a copy of itself.
    UNSPOOL_RULE void goOnFrom(const Writer& copy) { m_bytes = copy.m_bytes; }

    UNSPOOL_RULE void endPacket(const Walked& walked)
    {
        List& packets = m_rows.m_packets;
        if (__builtin_expect(packets.size == packets.capacity, 0))
            grow(packets);
        u32* const words = packets.words.get() + packets.size++;
        words[0] = m_packetBit / 8;
        words[packets.stride] = walked.length;
        words[2 * packets.stride] = packetStatus(walked.kind, walked.problems);
        m_rows.m_bytes += m_bytes;
        m_rows.m_orderEnded = m_rows.m_order.size();
    }

private:
    RowLists& m_rows;
    List* m_lists;
    u32 m_packet;
    u32 m_packetBit;
    u64 m_bytes = 0;
};

} // namespace unspool

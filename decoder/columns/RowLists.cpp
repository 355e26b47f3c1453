#include "decoder/columns/RowLists.h"

#include "decoder/plan/Plan.h"

#include <algorithm>

namespace unspool {

RowLists::RowLists(const Plan& plan, Keep keep) : m_plan(plan), m_lists(plan.runs.size())
{
    for (std::size_t i = 0; i < m_lists.size(); ++i) {
        static_cast<Shape&>(m_lists[i]) = shapeOf(plan.runs[i]);
        m_lists[i].extras |= keep == Keep::Order ? Ordered : 0U;
    }
    m_packets.extras = Tails; // Its first three words are offsets, lengths and statuses.
}

void RowLists::clear(u64 origin)
{
    m_origin = origin;
    m_bytes = 0;
    m_packets.size = 0;
    m_order.clear();
    m_orderEnded = 0;
    for (List& list : m_lists) {
        list.size = 0;
        list.items = 0;
    }
}

void RowLists::grow(List& list, std::size_t more)
{
    if (list.size + more <= list.capacity)
        return;
    const std::size_t capacity = list.size + greater(more, list.size / 2) + 8;
    // The system provides a large block's zeros as they are touched, so the words that a run lacks cost nothing.
    Words words(static_cast<u32*>(std::calloc(WordCount * (capacity + kSpareRows), sizeof(u32))));
    if (!words)
        throw std::bad_alloc();
    const u32 extras = list.extras;
    const bool cuts = (extras & Cuts) != 0;
    const bool isUsed[WordCount] = {true, true, (extras & (Tails | Computes)) != 0,
                                    cuts, cuts, (extras & (Widths | Computes)) != 0};
    for (u32 word = 0; word < WordCount && list.words; ++word) {
        if (isUsed[word])
            std::copy_n(list.list(word), list.size + 1, words.get() + word * (capacity + kSpareRows));
    }
    list.words = std::move(words);
    list.capacity = capacity;
    list.stride = capacity + kSpareRows;
}

void RowLists::repeatLast(u32 count, const std::vector<std::pair<u32, Row>>& rows)
{
    // Each word goes on from the last row's by a constant step.
    const auto extend = [count](List& list, u32 word, u32 step, u32 ahead = 0) {
        u32* const words = list.list(word) + list.size + ahead;
        const u32 last = words[-1];
        for (u32 i = 0; i < count; ++i)
            words[i] = last + (i + 1) * step;
    };
    const u32 length = m_packets.list(1)[m_packets.size - 1];
    grow(m_packets, count);
    for (u32 word = 0; word < 3; ++word)
        extend(m_packets, word, word == 0 ? length : 0);
    m_packets.size += count;

    for (const auto& [run, row] : rows) {
        List& list = m_lists[run];
        grow(list, count);
        extend(list, Positions, length * 8);
        extend(list, Owners, 1);
        if ((list.extras & Cuts) != 0) {
            extend(list, Present, 0);
            extend(list, Stored, 0);
        }
        if ((list.extras & Tails) != 0) {
            extend(list, ItemOffsets, row.items, 1);
            if ((list.extras & Widths) != 0)
                extend(list, ItemBits, 0);
            list.items += u64{count} * row.items;
            m_bytes += u64{count} * row.items * ((row.itemBits + 7) / 8);
        }
        if ((list.extras & Computes) != 0) {
            extend(list, ItemOffsets, 0);
            extend(list, ItemBits, 0);
        }
        list.size += count;
        m_bytes += count * list.rowBytes;
    }
}

void RowLists::dropPacket()
{
    m_order.resize(m_orderEnded);
    // A run comes after its owner, so the owner has been cut back by then.
    for (std::size_t i = 0; i < m_lists.size(); ++i) {
        List& list = m_lists[i];
        const std::size_t before = list.size;
        if (i == 0)
            list.size = m_packets.size;
        while (i != 0 && list.size > 0 && list.list(Owners)[list.size - 1] >= m_lists[list.owner].size)
            --list.size;
        if (list.size != before && (list.extras & Tails) != 0)
            list.items = list.list(ItemOffsets)[list.size];
    }
}

void RowLists::describe(Batch& batch) const
{
    batch.plan = &m_plan;
    batch.packets = {m_origin,         0, static_cast<u32>(m_packets.size), m_packets.list(0), m_packets.list(1),
                     m_packets.list(2)};
    batch.runs.assign(m_lists.size(), {});
    for (u32 i = 0; i < m_lists.size(); ++i) {
        const List& list = m_lists[i];
        if (list.size == 0)
            continue;
        if (list.items > kNone)
            throw std::bad_alloc();
        const Run& run = m_plan.runs[i];
        RunColumns& columns = batch.runs[i];
        columns.positions = list.list(Positions);
        columns.owners = run.total ? nullptr : list.list(Owners);
        columns.present = run.sized ? list.list(Present) : nullptr;
        columns.stored = (list.extras & Cuts) != 0 ? list.list(Stored) : nullptr;
        columns.itemOffsets = run.hasTail ? list.list(ItemOffsets) : nullptr;
        columns.itemBits = (list.extras & Widths) != 0 ? list.list(ItemBits) : nullptr;
        u32 leastBits = 64;
        u32 mostBits = 0;
        for (u32 row = 0; row < list.size && columns.itemBits != nullptr; ++row) {
            if (columns.itemOffsets[row] != columns.itemOffsets[row + 1]) {
                leastBits = lesser(leastBits, columns.itemBits[row]);
                mostBits = greater(mostBits, columns.itemBits[row]);
            }
        }
        batch.size(i, static_cast<u32>(list.size), static_cast<u32>(list.items), leastBits, mostBits);
    }
}

void RowLists::fillComputed(const Batch& batch) const
{
    for (std::size_t i = 0; i < m_lists.size(); ++i) {
        const List& list = m_lists[i];
        if ((list.extras & Computes) == 0 || list.size == 0)
            continue;
        const RunField field = m_plan.fields[m_plan.runs[i].firstField + m_plan.runs[i].storedFields()];
        u8* const column = batch.runs[i].column(field);
        const u32* const low = list.list(ItemOffsets);
        const u32* const high = list.list(ItemBits);
        for (std::size_t row = 0, rows = list.size; row < rows; ++row)
            storeValue(column, field.bytes, row, Row{.items = low[row], .itemBits = high[row]}.computed());
    }
}

} // namespace unspool

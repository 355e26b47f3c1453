#include "decoder/cpu/RowLists.h"

#include "decoder/plan/Plan.h"

#include <algorithm>

namespace unspool {

RowLists::RowLists(const Plan& plan, Keep keep) : m_plan(plan), m_keep(keep), m_lists(plan.runs.size())
{
    for (std::size_t i = 0; i < m_lists.size(); ++i) {
        const Run& run = plan.runs[i];
        m_lists[i].owner = run.owner;
        m_lists[i].rowBytes = run.rowBytes + WordCount * sizeof(u32);
        m_lists[i].extras = (run.masked || keep == Keep::Presence ? Cuts : 0U) | (run.hasTail ? Tails : 0U) |
                            (run.hasTail && run.tailBits == 0 ? Widths : 0U) | (keep == Keep::Order ? Ordered : 0U);
    }
}

void RowLists::clear(u64 origin)
{
    m_origin = origin;
    m_bytes = 0;
    m_packets.size = 0;
    m_order.clear();
    for (List& list : m_lists) {
        list.size = 0;
        list.items = 0;
    }
}

void RowLists::grow(List& list)
{
    List larger;
    larger.capacity = list.capacity + list.capacity / 2 + 8;
    larger.words = std::make_unique<u32[]>(std::size_t{WordCount} * (larger.capacity + kSpareRows));
    for (u32 word = 0; word < WordCount && list.words; ++word)
        std::copy_n(list.list(word), list.size + 1, larger.list(word));
    list.words = std::move(larger.words);
    list.capacity = larger.capacity;
}

void RowLists::dropPacket()
{
    m_order.resize(m_orderBeforePacket);
    m_bytes = m_bytesBeforePacket;
    // A run comes after its owner, so the owner has been cut back by then.
    for (std::size_t i = 0; i < m_lists.size(); ++i) {
        List& list = m_lists[i];
        const u32 before = list.size;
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
    batch.packets = {m_origin, 0, m_packets.size};
    if (m_packets.size != 0)
        batch.packets = {m_origin, 0, m_packets.size, m_packets.list(0), m_packets.list(1), m_packets.list(2)};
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
        columns.present = run.sized || m_keep == Keep::Presence ? list.list(Present) : nullptr;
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
        batch.size(i, list.size, static_cast<u32>(list.items), leastBits, mostBits);
    }
}

} // namespace unspool

#include "widgets/model/SelectedRows.h"

#include "widgets/model/OccurrenceRows.h"

#include <algorithm>
#include <utility>

namespace unspool {

SelectedRows::SelectedRows(const PacketStore& store, const Listing& listing, const Selection& selection)
    : m_store(store), m_listing(listing), m_selection(selection)
{
    connect(&store, &PacketStore::changed, this, [this] {
        // A gap at the end of a followed file may be gone once its packet is whole.
        if (!m_store.keptPackets() || (!m_ranges.empty() && m_ranges.rbegin()->second >= m_listing.rows()->count()))
            clear();
    });
    connect(&listing, &Listing::changed, this, [this] {
        if (std::exchange(m_question, m_listing.shown()) != m_listing.shown() || m_listing.isSorted() ||
            m_listing.isPending())
            clear();
    });
}

u64 SelectedRows::count() const
{
    u64 rows = 0;
    for (const auto& [first, last] : m_ranges)
        rows += last - first + 1;
    return rows;
}

bool SelectedRows::contains(u64 position) const
{
    const auto after = m_ranges.upper_bound(position);
    return after != m_ranges.begin() && std::prev(after)->second >= position;
}

std::shared_ptr<const PacketSet> SelectedRows::packets() const
{
    if (!m_store.index())
        return nullptr;
    std::vector<u32> words(m_store.index()->packets / 32 + 1);
    const auto rows = m_listing.rows();
    // Those who hear of a new snapshot first may ask while the ranges and the selection are still the last one's.
    for (const auto& [first, last] : m_ranges) {
        if (last < rows->count())
            rows->mark(first, last, words);
    }
    if (const OutlinePointer& one = m_selection.packet(); one && m_ranges.empty()) {
        if (const auto row = m_store.rowAt(one->row().offset))
            AllRows(m_store).mark(row->row, row->row, words);
    }
    auto packets = std::make_shared<const PacketSet>(m_store.index()->packets, std::move(words));
    return packets->count() > 0 ? packets : nullptr;
}

std::shared_ptr<const PacketSet> SelectedRows::occurrences() const
{
    const auto list = m_listing.rows();
    const OccurrenceRows* const rows = list->asOccurrences();
    if (rows == nullptr || m_ranges.empty())
        return nullptr;
    std::vector<u32> words(rows->each().count() / 32 + 1);
    for (const auto& [first, last] : m_ranges) {
        for (u64 position = first; position <= last && position < rows->count(); ++position) {
            const u64 number = rows->numberAt(position);
            words[number / 32] |= 1U << number % 32;
        }
    }
    return std::make_shared<const PacketSet>(rows->each().count(), std::move(words));
}

void SelectedRows::extend(u64 current, u64 position, bool adds)
{
    m_anchor = m_anchor.value_or(current);
    if (!adds)
        m_ranges.clear();
    add(std::min(*m_anchor, position), std::max(*m_anchor, position));
    emit changed();
}

void SelectedRows::toggle(std::optional<u64> current, u64 position)
{
    if (m_ranges.empty() && current)
        add(*current, *current);
    m_anchor = position;
    if (contains(position)) {
        const auto [first, last] = *std::prev(m_ranges.upper_bound(position));
        m_ranges.erase(first);
        if (first < position)
            add(first, position - 1);
        if (position < last)
            add(position + 1, last);
    } else {
        add(position, position);
    }
    emit changed();
}

void SelectedRows::clear()
{
    m_anchor.reset();
    if (!std::exchange(m_ranges, {}).empty())
        emit changed();
}

void SelectedRows::add(u64 first, u64 last)
{
    for (auto after = m_ranges.upper_bound(last); after != m_ranges.begin() && std::prev(after)->second >= first;) {
        first = std::min(first, std::prev(after)->first);
        last = std::max(last, std::prev(after)->second);
        m_ranges.erase(std::prev(after));
    }
    m_ranges[first] = last;
}

} // namespace unspool

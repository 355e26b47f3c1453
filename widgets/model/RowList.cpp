#include "widgets/model/RowList.h"

#include "decoder/base/HostDevice.h"
#include "decoder/query/Answers.h"
#include "decoder/query/PacketSet.h"

#include <algorithm>

namespace unspool {
namespace {

constexpr size_t kRemembered = 1024;

void markPacket(PacketNumber packet, std::vector<u32>& words)
{
    words[valueOf(packet) / 32] |= 1U << valueOf(packet) % 32;
}

/// The packets from `first` to `end` that are among `members`; without those, all of them.
void markRange(u64 first, u64 end, const u32* members, std::vector<u32>& words)
{
    for (u64 at = first; at < end; at += 32 - at % 32) {
        const auto mask = static_cast<u32>(lowMask(static_cast<u32>(std::min<u64>(end - at, 32))) << at % 32);
        words[at / 32] |= members != nullptr ? members[at / 32] & mask : mask;
    }
}

} // namespace

void AllRows::mark(u64 first, u64 last, std::vector<u32>& words) const
{
    const StreamRow back = at(last);
    markRange(valueOf(at(first).packet), valueOf(back.packet) + (back.isGap ? 0 : 1), nullptr, words);
}

StreamRow SomeRows::at(u64 position) const
{
    if (const auto found = m_seen.find(position); found != m_seen.end())
        return found->second;
    if (m_seen.size() == kRemembered)
        m_seen.clear();
    return m_seen[position] = find(position).value_or(StreamRow{.isGap = true});
}

/// Walks from row to row while the kind is common, and leaps over long stretches without it.
void KindRows::mark(u64 first, u64 last, std::vector<u32>& words) const
{
    for (u64 position = first; position <= last;) {
        const std::optional<StreamRow> start = find(position++);
        if (!start)
            return;
        markPacket(start->packet, words);
        for (u64 number = start->row + 1, lastMarked = start->row;
             position <= last && number - lastMarked <= kCheckpointPackets && number < m_store.rowCount(); ++number) {
            if (const StreamRow row = m_store.browser().row(number); holds(row)) {
                markPacket(row.packet, words);
                lastMarked = number;
                ++position;
            }
        }
    }
}

u64 FilteredRows::count() const
{
    return m_packets->count();
}

bool FilteredRows::holds(const StreamRow& row) const
{
    return !row.isGap && m_packets->contains(row.packet);
}

u64 FilteredRows::positionOf(const StreamRow& row) const
{
    return m_packets->countBefore(row.packet);
}

void FilteredRows::mark(u64 first, u64 last, std::vector<u32>& words) const
{
    markRange(valueOf(m_packets->at(first)), valueOf(m_packets->at(last)) + 1, m_packets->words(), words);
}

std::optional<StreamRow> FilteredRows::find(u64 position) const
{
    return m_store.browser().rowOfPacket(m_packets->at(position));
}

u64 SortedRows::count() const
{
    return m_order->count();
}

void SortedRows::mark(u64 first, u64 last, std::vector<u32>& words) const
{
    for (u64 position = first; position <= last; ++position)
        markPacket(m_order->at(position), words);
    // The positions no longer mean the rows that were chosen, and no packets are better than the wrong ones.
    if (m_order->isLost())
        std::fill(words.begin(), words.end(), 0);
}

std::optional<StreamRow> SortedRows::find(u64 position) const
{
    const PacketNumber packet = m_order->at(position);
    if (m_positions.size() >= 2 * kRemembered)
        m_positions.clear();
    m_positions[valueOf(packet)] = position;
    return m_store.browser().rowOfPacket(packet);
}

std::optional<u64> SortedRows::lookUp(const StreamRow& row) const
{
    if (row.isGap)
        return std::nullopt;
    const auto [place, isNew] = m_positions.try_emplace(valueOf(row.packet));
    if (isNew)
        place->second = m_order->positionOf(row.packet);
    return place->second;
}

} // namespace unspool

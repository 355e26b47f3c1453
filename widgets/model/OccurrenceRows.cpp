#include "widgets/model/OccurrenceRows.h"

#include "decoder/query/Answers.h"

namespace unspool {
namespace {

constexpr size_t kRememberedPackets = 256;

} // namespace

OccurrenceRows::OccurrenceRows(const PacketStore& store, std::shared_ptr<const StructureRows> each,
                               std::shared_ptr<const PacketSet> members, std::shared_ptr<const PacketOrder> order)
    : SomeRows(store), m_each(std::move(each)), m_members(std::move(members)), m_order(std::move(order))
{
}

u64 OccurrenceRows::count() const
{
    return m_order ? m_order->count() : m_members ? m_members->count() : m_each->count();
}

u64 OccurrenceRows::positionOf(const StreamRow& row) const
{
    return positionOfNumber(firstIn(row).value_or(m_each->before(row.packet)));
}

void OccurrenceRows::mark(u64 first, u64 last, std::vector<u32>& words) const
{
    for (u64 position = first; position <= last; ++position) {
        const u64 packet = valueOf(m_each->placeOf(numberAt(position)).packet);
        words[packet / 32] |= 1U << packet % 32;
    }
}

u64 OccurrenceRows::numberAt(u64 position) const
{
    return m_order ? valueOf(m_order->at(position)) : m_members ? valueOf(m_members->at(position)) : position;
}

bool OccurrenceRows::holdsNumber(u64 number) const
{
    return m_members ? m_members->contains(PacketNumber{number}) : number < m_each->count();
}

u64 OccurrenceRows::positionOfNumber(u64 number) const
{
    if (m_order)
        return m_order->positionOf(PacketNumber{number}).value_or(0);
    return m_members ? m_members->countBefore(PacketNumber{number}) : number;
}

std::optional<QString> OccurrenceRows::pathAt(u64 position, const PacketOutline& packet) const
{
    if (packet.tree().isEmpty())
        return std::nullopt;
    const StructureRows::Place place = m_each->placeOf(numberAt(position));
    if (m_paths.size() == kRememberedPackets)
        m_paths.clear();
    return m_paths.try_emplace(valueOf(place.packet), packet, *m_each).first->second.at(place.ordinal);
}

std::optional<StreamRow> OccurrenceRows::find(u64 position) const
{
    return m_store.browser().rowOfPacket(m_each->placeOf(numberAt(position)).packet);
}

std::optional<u64> OccurrenceRows::firstIn(const StreamRow& row) const
{
    if (row.isGap || !m_each->holders()->contains(row.packet))
        return std::nullopt;
    const u64 first = m_each->before(row.packet);
    if (!m_members)
        return first;
    const u64 earlier = m_members->countBefore(PacketNumber{first});
    const u64 end = m_each->before(PacketNumber{valueOf(row.packet) + 1});
    return m_members->countBefore(PacketNumber{end}) > earlier ? std::optional(valueOf(m_members->at(earlier)))
                                                               : std::nullopt;
}

} // namespace unspool

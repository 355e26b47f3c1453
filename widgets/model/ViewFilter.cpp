#include "widgets/model/ViewFilter.h"

#include "decoder/query/StructureRows.h"

#include <utility>

namespace unspool {

ViewFilter::ViewFilter(const PacketStore& store) : m_store(store)
{
    connect(&store, &PacketStore::changed, this, [this, &store] {
        if (m_index && !store.keptPackets())
            set(m_text, nullptr, nullptr, {m_rows.structure});
    });
}

ViewFilter::Join ViewFilter::joinFor(Qt::KeyboardModifiers keys)
{
    if (keys.testFlag(Qt::ControlModifier))
        return keys.testFlag(Qt::ShiftModifier) ? Join::Or : Join::AndNot;
    return keys.testFlag(Qt::ShiftModifier) ? Join::And : Join::Replace;
}

QuerySource ViewFilter::source() const
{
    QuerySource source(*m_store.index());
    // Those who hear of a new snapshot first may ask while the occurrences are still the last one's.
    source.each = m_rows.occurrences && m_rows.occurrences->plan() == source.plan ? m_rows.occurrences : nullptr;
    return source;
}

void ViewFilter::set(const QString& text, std::shared_ptr<const PacketSet> packets,
                     std::shared_ptr<const StreamIndex> index, Rows rows)
{
    const bool isPlain = text.isEmpty() && rows.structure.isEmpty();
    if (isPlain && m_text.isEmpty() && m_rows.structure.isEmpty())
        return;
    m_text = text;
    m_packets = packets || index || isPlain ? std::move(packets) : std::make_shared<PacketSet>(0, std::vector<u32>{});
    m_index = std::move(index);
    m_rows = std::move(rows);
    emit changed();
}

} // namespace unspool

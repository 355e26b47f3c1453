#include "widgets/model/ViewFilter.h"

#include <utility>

namespace unspool {

ViewFilter::ViewFilter(const PacketStore& store)
{
    connect(&store, &PacketStore::changed, this, [this, &store] {
        if (m_index && !store.keptPackets())
            set(m_text, nullptr, nullptr);
    });
}

ViewFilter::Join ViewFilter::joinFor(Qt::KeyboardModifiers keys)
{
    if (keys.testFlag(Qt::ControlModifier))
        return keys.testFlag(Qt::ShiftModifier) ? Join::Or : Join::AndNot;
    return keys.testFlag(Qt::ShiftModifier) ? Join::And : Join::Replace;
}

void ViewFilter::set(const QString& text, std::shared_ptr<const PacketSet> packets,
                     std::shared_ptr<const StreamIndex> index)
{
    if (text.isEmpty() && m_text.isEmpty())
        return;
    m_text = text;
    m_packets = packets || text.isEmpty() ? std::move(packets) : std::make_shared<PacketSet>(0, std::vector<u32>{});
    m_index = std::move(index);
    emit changed();
}

} // namespace unspool

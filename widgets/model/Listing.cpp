#include "widgets/model/Listing.h"

#include "widgets/model/OccurrenceRows.h"

#include <algorithm>
#include <utility>

namespace unspool {

Listing::Listing(const PacketStore& store, const ViewFilter& filter, const Presentation& presentation)
    : m_store(store), m_filter(filter), m_presentation(presentation)
{
    connect(&filter, &ViewFilter::changed, this, [this] {
        const auto& each = m_filter.occurrences();
        review(each && m_occurrences ? each->isSameAs(*m_occurrences) : each == m_occurrences);
    });
    connect(&presentation, &Presentation::sortChanged, this, [this] { review(true); });
    connect(&store, &PacketStore::changed, this, [this] {
        if (!kind())
            m_kindName.clear();
        if (m_store.keptPackets())
            return;
        if (needsAnswer() || m_packets || m_order || m_occurrences)
            review(false);
        else
            m_shown = question();
    });
}

void Listing::setKindName(const QString& name)
{
    m_kindName = name;
    review(false);
}

std::optional<u32> Listing::kind() const
{
    if (m_kindName.isEmpty() || !m_store.index())
        return std::nullopt;
    const auto& kinds = m_store.index()->layout->kinds;
    const auto found = std::find(kinds.begin(), kinds.end(), m_kindName.toStdString());
    return found == kinds.end() ? std::nullopt : std::optional(static_cast<u32>(found - kinds.begin()));
}

std::unique_ptr<RowList> Listing::rows() const
{
    if (m_occurrences)
        return std::make_unique<OccurrenceRows>(m_store, m_occurrences, m_packets, m_order);
    if (m_order)
        return std::make_unique<SortedRows>(m_store, m_order);
    if (m_packets)
        return std::make_unique<FilteredRows>(m_store, m_packets);
    if (const auto shownKind = kind())
        return std::make_unique<KindRows>(m_store, *shownKind);
    return std::make_unique<AllRows>(m_store);
}

bool Listing::needsAnswer() const
{
    return !m_presentation.choices().sort.term.isEmpty() || (m_filter.packets() && !m_kindName.isEmpty());
}

void Listing::setAnswer(std::shared_ptr<const PacketSet> packets, std::shared_ptr<const PacketOrder> order)
{
    m_occurrences = m_filter.occurrences();
    m_packets = std::move(packets);
    m_order = std::move(order);
    m_shown = question();
    m_pending = false;
    emit changed();
}

void Listing::review(bool rowsStay)
{
    if (m_filter.isPending() || (needsAnswer() && !rowsStay)) {
        m_packets = std::make_shared<PacketSet>(0, std::vector<u32>{});
        m_order.reset();
        m_occurrences.reset();
        m_pending = true;
        emit changed();
    } else if (!needsAnswer()) {
        setAnswer(m_filter.rows(), nullptr);
    }
    emit asked();
}

} // namespace unspool

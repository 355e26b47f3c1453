#include "widgets/model/PacketStore.h"

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

constexpr u64 kCacheBytes = 96 * kMiB;
/// What a packet's columns take at the least, whatever its length.
constexpr u64 kOutlineOverhead = 128 * kKiB;

} // namespace

PacketStore::PacketStore() : m_outlines(kCacheBytes) {}

void PacketStore::replaceStream(std::shared_ptr<const Stream> stream)
{
    m_stream = std::move(stream);
    m_index.reset();
    m_browser.reset();
    m_keptPackets = false;
    m_outlines.clear();
    emit changed(Change::Replaced);
}

void PacketStore::update(std::shared_ptr<const Stream> stream, std::shared_ptr<const StreamIndex> index, bool extends)
{
    const bool grown = index && m_index && index->plan == m_index->plan && index->stream == m_index->stream &&
                       index->packets >= m_index->packets && index->gaps >= m_index->gaps;
    m_keptPackets = extends && index && m_index && index->packets >= m_index->packets;
    m_index = std::move(index);
    m_stream = std::move(stream);
    if (m_index)
        m_stream = m_index->stream;
    m_browser = m_index ? std::make_unique<StreamBrowser>(m_index) : nullptr;
    if (!grown)
        m_outlines.clear();
    emit changed(grown ? Change::Grown : Change::Reframed);
}

std::optional<StreamRow> PacketStore::rowAt(ByteOffset offset) const
{
    return m_browser ? m_browser->rowAt(offset) : std::nullopt;
}

OutlinePointer PacketStore::outline(const StreamRow& row) const
{
    if (const OutlinePointer* cached = m_outlines.object(valueOf(row.offset)))
        return *cached;
    const bool troubled = row.isGap || row.problems != 0;
    auto outline = std::make_shared<const PacketOutline>(m_index, row, m_browser->tree(row),
                                                         troubled ? m_browser->reasons(row) : std::vector<Reason>{});
    const u64 bytes = kOutlineOverhead + outline->tree().fields().size() * sizeof(PacketTree::Field) +
                      (row.isGap ? 0 : 2 * row.length);
    m_outlines.insert(valueOf(row.offset), new OutlinePointer(outline),
                      static_cast<qsizetype>(std::min(bytes, kCacheBytes)));
    return outline;
}

QString PacketStore::kindName(const StreamRow& row) const
{
    return row.isGap ? tr("Gap") : QString::fromStdString(m_index->layout->kinds[row.kind]);
}

} // namespace unspool

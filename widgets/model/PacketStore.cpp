#include "widgets/model/PacketStore.h"

#include "decoder/platform/Stream.h"

#include <new>
#include <utility>

namespace unspool {
namespace {

constexpr u64 kKeptBytes = 96 * kMiB;
/// What an outline counts as at the least, for the items that its tree keeps.
constexpr u64 kOutlineOverhead = 128 * kKiB;

// The GUI thread reads a packet itself only within these limits, which let it read a screenful for one painting.
constexpr u64 kMostWorkAtOnce = 8192;
constexpr u64 kMostBytesAtOnce = 4 * kMiB;
/// Finding its reasons verifies its checksums.
constexpr u64 kMostMarkedBytesAtOnce = 128 * kKiB;

OutlinePointer read(StreamBrowser* browser, const std::shared_ptr<const StreamIndex>& index, const StreamRow& row,
                    u64 mostWork, const std::stop_token& stop)
{
    try {
        std::optional<StreamBrowser> own;
        return std::make_shared<PacketOutline>(browser != nullptr ? *browser : own.emplace(index), index, row, mostWork,
                                               stop);
    } catch (const std::bad_alloc&) {
        return std::make_shared<PacketOutline>(index, row,
                                               PacketStore::tr("There is not enough memory to read this packet."));
    }
}

} // namespace

void PacketStore::replaceStream(std::shared_ptr<const Stream> stream)
{
    m_stream = std::move(stream);
    m_index.reset();
    m_worded.reset();
    m_browser.reset();
    m_fileMap.setStream(m_stream, false);
    m_keptPackets = false;
    forgetAll();
    emit changed(Change::Replaced);
}

void PacketStore::update(std::shared_ptr<const Stream> stream, std::shared_ptr<const StreamIndex> index, bool extends,
                         std::shared_ptr<const StreamIndex> worded)
{
    worded = worded ? worded : index;
    const bool grown = index && m_index && worded->plan == m_worded->plan && index->stream == m_index->stream &&
                       index->clock == m_index->clock && index->packets >= m_index->packets &&
                       index->gaps >= m_index->gaps;
    m_keptPackets = extends && index && m_index && index->packets >= m_index->packets;
    m_index = std::move(index);
    m_worded = std::move(worded);
    m_stream = std::move(stream);
    if (m_index)
        m_stream = m_index->stream;
    m_browser = m_index ? std::make_unique<StreamBrowser>(m_worded) : nullptr;
    m_fileMap.setStream(m_stream, m_keptPackets);
    if (!grown)
        forgetAll();
    emit changed(grown ? Change::Grown : Change::Reframed);
}

const std::shared_ptr<const Stream>& PacketStore::file() const
{
    const Provenance* provenance = m_stream ? m_stream->provenance() : nullptr;
    return provenance != nullptr && provenance->file ? provenance->file : m_stream;
}

u64 PacketStore::fileOffsetOf(ByteOffset offset) const
{
    return m_stream ? m_stream->fileOffsetOf(valueOf(offset)) : valueOf(offset);
}

bool PacketStore::hasChannels() const
{
    // Carriers such as `length` put all their units into one channel without a name.
    return isCarried() && !m_stream->provenance()->channels.empty() &&
           !m_stream->provenance()->channels.back().name.empty();
}

QString PacketStore::channelName(const StreamRow& row) const
{
    const UnitList units = m_stream ? m_stream->units() : UnitList{};
    if (units.count == 0)
        return {};
    const u32 channel = units.marks[units.unitAt(valueOf(row.offset))].channel();
    return QString::fromStdString(m_stream->provenance()->channels[channel].name);
}

std::optional<StreamRow> PacketStore::rowAt(ByteOffset offset) const
{
    return m_browser ? m_browser->rowAt(offset) : std::nullopt;
}

OutlinePointer PacketStore::outline(const StreamRow& row)
{
    ++m_uses;
    if (!std::exchange(m_isInRound, true)) {
        m_lastRoundStart = std::exchange(m_roundStart, m_uses);
        QMetaObject::invokeMethod(
            this, [this] { m_isInRound = false; }, Qt::QueuedConnection);
    }
    if (const auto kept = m_kept.find(row.offset); kept != m_kept.end()) {
        kept->second.lastUse = m_uses;
        return kept->second.outline;
    }
    const bool isShort = row.isGap || row.length <= (row.problems != 0 ? kMostMarkedBytesAtOnce : kMostBytesAtOnce);
    OutlinePointer outline = isShort ? read(m_browser.get(), m_worded, row, kMostWorkAtOnce, {})
                                     : std::make_shared<const PacketOutline>(m_worded, row);
    keep(outline, m_uses);
    if (outline->isPending() && !m_reading)
        readNext();
    return outline;
}

void PacketStore::keep(OutlinePointer outline, u64 lastUse)
{
    Kept& kept = m_kept[outline->row().offset];
    m_keptBytes -= kept.bytes;
    const u64 bytes = kOutlineOverhead + (outline->tree().isEmpty() ? 0 : outline->tree().memoryBytes());
    kept = {std::move(outline), bytes, lastUse};
    m_keptBytes += bytes;
    if (m_keptBytes <= kKeptBytes)
        return;
    // What is in sight stays whatever it takes, since each painting would have it read again.
    std::map<u64, ByteOffset> unused;
    for (const auto& [offset, other] : m_kept) {
        if (&other != &kept && !isInUse(other))
            unused[other.lastUse] = offset;
    }
    for (auto oldest = unused.begin(); oldest != unused.end() && m_keptBytes > kKeptBytes * 3 / 4; ++oldest)
        m_keptBytes -= m_kept.extract(oldest->second).mapped().bytes;
}

void PacketStore::forgetAll()
{
    m_kept.clear();
    m_keptBytes = 0;
    if (std::exchange(m_reading, std::nullopt))
        m_run([](const std::stop_token&) { return [] {}; });
}

/// First those that a view holds, such as the selected one; then those in sight, from the top.
void PacketStore::readNext()
{
    m_reading.reset();
    std::optional<StreamRow> next;
    for (auto at = m_kept.begin(); at != m_kept.end();) {
        const Kept& kept = at->second;
        if (kept.outline->isPending() && !isInUse(kept)) {
            m_keptBytes -= kept.bytes;
            at = m_kept.erase(at);
            continue;
        }
        if (kept.outline->isPending() && (!next || kept.outline.use_count() > 1))
            next = kept.outline->row();
        ++at;
    }
    if (!next)
        return;
    m_reading = next->offset;
    m_run([this, index = m_worded, row = *next](const std::stop_token& stop) {
        return [this, outline = read(nullptr, index, row, ~u64{0}, stop)] {
            keep(outline, ++m_uses);
            readNext();
            emit packetRead();
        };
    });
}

bool PacketStore::isInUse(const Kept& kept) const
{
    return kept.outline.use_count() > 1 || kept.lastUse >= m_lastRoundStart;
}

QString PacketStore::kindName(const StreamRow& row) const
{
    return row.isGap ? tr("Gap") : QString::fromStdString(m_index->layout->kinds[row.kind]);
}

} // namespace unspool

#include "decoder/source/UnitWriter.h"

namespace unspool {

std::size_t UnitWriter::KeyHash::operator()(const ChannelKey& key) const noexcept
{
    constexpr u64 kOdd = 0x9E37'79B9'7F4A'7C15;
    u64 hash = key.number * kOdd;
    for (const u64 word : key.more)
        hash = (hash ^ hash >> 32 ^ word) * kOdd;
    return hash ^ hash >> 32;
}

void UnitWriter::throwTooManyChannels()
{
    throw Error(Message(UNSPOOL_TEXT("Carrier", "There are more than %1 channels, which is the limit. Choose some by a "
                                                "key of the carrier, such as a port or an id."),
                        kMostChannels));
}

u32 UnitWriter::addChannel(const LocalChannel& channel)
{
    if (m_channels.size() == kMostChannels)
        throwTooManyChannels();
    m_channels.push_back(channel);
    return static_cast<u32>(m_channels.size() - 1);
}

u32 UnitWriter::find(const ChannelKey& key)
{
    const auto known = m_channelsByKey.find(key);
    return known != m_channelsByKey.end() ? known->second : m_channelsByKey[key] = addChannel({key});
}

u32 UnitWriter::findOuter(u32 outer)
{
    const auto known = m_channelsByOuter.find(outer);
    return known != m_channelsByOuter.end() ? known->second : m_channelsByOuter[outer] = addChannel({{outer}, true});
}

u8* UnitWriter::addMade(u64 length, ByteRange from)
{
    m_copies.push_back({from, m_made.size(), length});
    m_made.resize(m_made.size() + length);
    m_bytes += length;
    return m_made.data() + m_copies.back().madeAt;
}

UnitKind UnitWriter::prepareUnusualUnit(UnitKind kind)
{
    if (m_channel == kNone)
        m_channel = findOuter(m_outerChannel);
    if (m_bytes != m_unitBegin || !m_keepsEmptyUnits)
        return kind;
    const Copy last = m_copies.empty() ? Copy() : m_copies.back();
    *addMade(1, {last.isMade() ? last.from.offset : last.from.end(), 1}) = 0;
    return UnitKind::Empty;
}

void UnitWriter::drop(const LossCause* cause, ByteRange range, bool extendsLast)
{
    // Where units keep the channel around them, so do losses.
    if (m_channel == kNone && !m_hasOwnChannels)
        m_channel = findOuter(m_outerChannel);
    m_drops.push_back({cause, range, m_channel, extendsLast, m_marks.size()});
}

void UnitWriter::lose(const LossCause& cause, ByteRange range)
{
    drop(&cause, range, false);
}

void UnitWriter::passOver(const LossCause& cause, ByteRange range)
{
    Dropped* const last = m_drops.size() > m_sealed.drops ? &m_drops.back() : nullptr;
    if (last != nullptr && last->cause == &cause && last->range.end() == range.offset && last->channel == m_channel &&
        last->marksBefore == m_marks.size())
        last->range.length += range.length;
    else if (range.length != 0)
        drop(&cause, range, true);
}

void UnitWriter::endStream()
{
    drop(nullptr, {}, false);
}

void UnitWriter::defer(ByteRange record)
{
    m_deferred.push_back({record, seal()});
}

UnitWriter::Position UnitWriter::seal()
{
    return m_sealed = {m_bytes, m_marks.size(), m_copies.size(), m_drops.size()};
}

void UnitWriter::clear()
{
    m_channel = m_selected = kNone;
    m_bytes = m_unitBegin = 0;
    m_sealed = {};
    m_marks.clear();
    m_times.clear();
    m_copies.clear();
    m_made.clear();
    m_drops.clear();
    m_deferred.clear();
    m_channels.clear();
    m_channelsByKey.clear();
    m_channelsByOuter.clear();
}

} // namespace unspool

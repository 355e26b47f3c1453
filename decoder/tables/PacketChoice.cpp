#include "decoder/tables/PacketChoice.h"

#include "decoder/query/PacketSet.h"

#include <algorithm>

namespace unspool {

PacketChoice::PacketChoice(std::shared_ptr<const PacketSet> set, std::vector<PacketSpan> spans, Routes required)
    : m_set(std::move(set)), m_required(std::move(required)), m_isAll(!m_set && spans.empty())
{
    if (spans.empty())
        spans.emplace_back();
    std::sort(spans.begin(), spans.end(), [](const PacketSpan& a, const PacketSpan& b) { return a.first < b.first; });
    u64 count = 0;
    for (const PacketSpan& span : spans) {
        const u64 begin = std::max(valueOf(span.first), m_spans.empty() ? 0 : m_spans.back().end);
        const u64 end = std::max(valueOf(span.last), valueOf(span.last) + 1);
        if (begin >= end)
            continue;
        m_spans.push_back({begin, end, count});
        count += membersBefore(end) - membersBefore(begin);
    }
}

std::vector<u32> PacketChoice::among(const Batch& batch, u32 begin, u32 end) const
{
    std::vector<u32> packets;
    packets.reserve(end - begin);
    RouteWalker walker(batch);
    for (u32 packet = begin; packet < end; ++packet) {
        if ((m_isAll || contains(batch.packets.firstPacket + packet)) &&
            (m_required.empty() || walker.holds(m_required, packet)))
            packets.push_back(packet);
    }
    return packets;
}

bool PacketChoice::contains(u64 packet) const
{
    const Span* span = spanAt(packet);
    return span != nullptr && packet < span->end && (!m_set || m_set->contains(PacketNumber{packet}));
}

u64 PacketChoice::countBefore(u64 packet) const
{
    const Span* span = spanAt(packet);
    if (span == nullptr)
        return 0;
    return span->countBefore + membersBefore(std::min(packet, span->end)) - membersBefore(span->begin);
}

u64 PacketChoice::at(u64 position, u64 packets) const
{
    u64 low = 0;
    for (u64 high = packets; high - low > 1;) {
        const u64 middle = low + (high - low) / 2;
        (countBefore(middle) <= position ? low : high) = middle;
    }
    return low;
}

u64 PacketChoice::membersBefore(u64 packet) const
{
    return m_set ? m_set->countBefore(PacketNumber{packet}) : packet;
}

const PacketChoice::Span* PacketChoice::spanAt(u64 packet) const
{
    const auto after =
        std::partition_point(m_spans.begin(), m_spans.end(), [&](const Span& span) { return span.begin <= packet; });
    return after == m_spans.begin() ? nullptr : &after[-1];
}

} // namespace unspool

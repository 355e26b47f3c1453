#include "decoder/export/PacketChoice.h"

#include "decoder/query/PacketSet.h"

#include <algorithm>

namespace unspool {

PacketChoice::PacketChoice(const ExportRequest& request)
    : m_set(request.packets), m_isAll(!request.packets && request.spans.empty())
{
    std::vector<PacketSpan> spans = request.spans.empty() ? std::vector<PacketSpan>(1) : request.spans;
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

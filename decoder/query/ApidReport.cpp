#include "decoder/query/ApidReport.h"

#include "decoder/columns/Batch.h"
#include "decoder/job/Occurrences.h"
#include "decoder/query/Continuity.h"

#include <algorithm>
#include <utility>

namespace unspool {

void ApidReport::Sequence::add(u32 count)
{
    if (packets++ == 0) {
        first = count;
    } else if (const std::optional<u64> skipped = jumpOf(last, count, kSequenceCountBits)) {
        ++jumps;
        missing += *skipped;
    }
    last = count;
}

void ApidReport::Sequence::append(const Sequence& later)
{
    add(later.first);
    packets += later.packets - 1;
    jumps += later.jumps;
    missing += later.missing;
    last = later.last;
}

std::unique_ptr<ApidReport> ApidReport::forLayout(const Layout& layout)
{
    const FramingNodes nodes = framingNodes(layout);
    return nodes.apid == kNone ? nullptr : std::make_unique<ApidReport>(nodes, layout.schema->namedApids);
}

ApidReport::ApidReport(const FramingNodes& nodes, std::vector<ValueRange> namedApids)
    : m_nodes(nodes), m_namedApids(std::move(namedApids)), m_sequences(kApidCount)
{
}

std::function<void()> ApidReport::consume(const Batch& batch)
{
    const ValueSpan apids = batch.valuesOf(m_nodes.apid);
    const ValueSpan counts = batch.valuesOf(m_nodes.sequenceCount);
    std::vector<u32> places(kApidCount, kNone);
    std::vector<std::pair<u32, Sequence>> seen;
    for (u32 i = 0; i < apids.count; ++i) {
        const auto apid = static_cast<u32>(apids[i]);
        if (places[apid] == kNone) {
            places[apid] = static_cast<u32>(seen.size());
            seen.emplace_back(apid, Sequence());
        }
        seen[places[apid]].second.add(static_cast<u32>(counts[i]));
    }
    return [this, seen = std::move(seen)] {
        for (const auto& [apid, sequence] : seen)
            m_sequences[apid].append(sequence);
    };
}

std::optional<std::vector<NodeId>> ApidReport::onlyElements() const
{
    return std::vector{m_nodes.apid, m_nodes.sequenceCount};
}

std::vector<ApidTally> ApidReport::tallies() const
{
    using Status = ApidTally::Status;
    std::vector<ApidTally> tallies;
    for (u32 apid = 0; apid < kApidCount; ++apid) {
        const Sequence& sequence = m_sequences[apid];
        if (sequence.packets == 0)
            continue;
        const auto holds = [&](const ValueRange& range) { return apid >= range.first && apid <= range.last; };
        const bool isKnown = m_namedApids.empty() || std::any_of(m_namedApids.begin(), m_namedApids.end(), holds);
        // Idle packets need not count at all.
        if (apid == kIdleApid)
            tallies.push_back({apid, Status::Idle, sequence.packets});
        else
            tallies.push_back(
                {apid, isKnown ? Status::Known : Status::Unknown, sequence.packets, sequence.jumps, sequence.missing});
    }
    return tallies;
}

std::optional<Occurrences> unusedBytesOf(const DecodeResult& result)
{
    const NodeId unused = framingNodes(*result.index->layout).unusedBytes;
    return unused == kNone ? std::nullopt : std::optional(occurrencesOf(*result.index->plan, result, unused));
}

} // namespace unspool

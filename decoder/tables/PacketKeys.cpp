#include "decoder/tables/PacketKeys.h"

#include "decoder/query/Clock.h"
#include "decoder/query/PacketPlaces.h"
#include "decoder/query/Partition.h"
#include "decoder/tables/Names.h"

#include <algorithm>

namespace unspool {
namespace {

struct BatchWithFacts : Batch {
    std::vector<PacketFacts> ownFacts;
    std::optional<query::Partition> terms;
};

} // namespace

PacketKeys::PacketKeys(const QuerySource& source, bool wantsChannel, bool wantsTime) : stream(source.stream)
{
    if (hasChannels(*stream))
        channels = channelNames(*stream);
    else if (wantsChannel)
        throw Error(whyNoChannel());
    if (!wantsTime && !hasUnitTimes(*stream))
        return;
    clock = source.clock ? source.clock : Clock::of(source.plan, stream);
    if (!clock)
        throw Error(whyNoTime());
}

void PacketKeys::addTerms(const QuerySource& source, const std::vector<NamedTerm>& named, bool raw)
{
    if (source.each && !named.empty())
        packetOfRow = compileTerm(source, "packet");
    UniqueNames names;
    for (const NamedTerm& each : named) {
        const TermColumn& term = terms.emplace_back(source, each, raw);
        if (!names.take(term.name))
            throw Error(Message(UNSPOOL_TEXT("Export", "Two terms are named '%1'."), term.name));
    }
}

std::shared_ptr<const Batch> PacketKeys::withFacts(const Batch& batch, const std::stop_token& stop) const
{
    if (!clock && terms.empty() && (!stream || !isCarried(*stream)))
        return nullptr;
    const auto made = std::make_shared<BatchWithFacts>(BatchWithFacts{batch, factsOf(*stream, batch.packets), {}});
    std::vector<PacketFacts>& facts = made->ownFacts;
    if (clock && clock->origin() != Clock::Origin::Carrier) {
        const std::vector<std::optional<i64>> ticks = clock->ticksIn(batch, stop);
        for (std::size_t i = 0; i < facts.size(); ++i)
            facts[i].ticks = ticks[i];
    }
    made->facts = facts.data();
    if (!terms.empty() && batch.packets.count != 0) {
        std::vector<query::SpecPointer> specs;
        for (const TermColumn& each : terms)
            specs.push_back(each.term.columns->series.front());
        if (packetOfRow)
            specs.push_back(packetOfRow->columns->series.front());
        made->terms = query::Partition::of(batch, *stream, specs, stop, terms.front().term.each);
    }
    return made;
}

const query::Partition& PacketKeys::termsIn(const Batch& batch)
{
    return static_cast<const BatchWithFacts&>(batch).terms.value();
}

u64 PacketKeys::firstTermRow(const Batch& batch, u32 packet) const
{
    if (!packetOfRow)
        return packet;
    const query::Partition& rows = termsIn(batch);
    const auto* const numbers = reinterpret_cast<const u64*>(rows.viewOf(*packetOfRow->columns->series.front()).values);
    return static_cast<u64>(std::lower_bound(numbers, numbers + rows.packets(), batch.packets.firstPacket + packet) -
                            numbers);
}

} // namespace unspool

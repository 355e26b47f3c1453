#include "decoder/tables/PacketKeys.h"

#include "decoder/query/Clock.h"
#include "decoder/query/PacketPlaces.h"

namespace unspool {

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

std::shared_ptr<const Batch> PacketKeys::withFacts(const Batch& batch, const std::stop_token& stop) const
{
    if (!clock && (!stream || !isCarried(*stream)))
        return nullptr;
    const auto both =
        std::make_shared<std::pair<Batch, std::vector<PacketFacts>>>(batch, factsOf(*stream, batch.packets));
    std::vector<PacketFacts>& facts = both->second;
    if (clock && clock->origin() != Clock::Origin::Carrier) {
        const std::vector<std::optional<i64>> ticks = clock->ticksIn(batch, stop);
        for (std::size_t i = 0; i < facts.size(); ++i)
            facts[i].ticks = ticks[i];
    }
    both->first.facts = facts.data();
    return {both, &both->first};
}

} // namespace unspool

#include "decoder/query/PacketPlaces.h"

#include "decoder/platform/Provenance.h"
#include "decoder/platform/Stream.h"

#include <algorithm>

namespace unspool {

bool isCarried(const Stream& stream)
{
    return stream.provenance() && stream.provenance()->file;
}

bool hasUnitTimes(const Stream& stream)
{
    return isCarried(stream) && stream.provenance()->times != nullptr;
}

bool hasChannels(const Stream& stream)
{
    if (!isCarried(stream))
        return false;
    const std::vector<Channel>& channels = stream.provenance()->channels;
    return channels.empty() ||
           std::any_of(channels.begin(), channels.end(), [](const Channel& channel) { return !channel.name.empty(); });
}

Message whyNoChannel()
{
    return Message(UNSPOOL_TEXT("Filter", "These packets have no channel, as no carrier gives one."));
}

std::shared_ptr<const Labels> channelNames(const Stream& stream)
{
    std::vector<std::string> names;
    for (const Channel& channel : stream.provenance()->channels)
        names.push_back(channel.name);
    return Labels::numbering(names);
}

std::vector<PacketFacts> factsOf(const Stream& stream, const PacketColumns& packets)
{
    std::vector<PacketFacts> facts(packets.count);
    for (u32 i = 0; i < packets.count; ++i)
        facts[i] = {packets.origin + packets.offsets[i], packets.lengths[i]};
    if (facts.empty() || !isCarried(stream))
        return facts;

    const Provenance& provenance = *stream.provenance();
    const PlaceList& places = provenance.places;
    u64 unit = provenance.units.unitAt(facts.front().offset);
    u64 place = places.placeAt(facts.front().offset);
    for (PacketFacts& packet : facts) {
        unit = provenance.units.unitFrom(unit, packet.offset);
        const UnitMark mark = provenance.units.marks[unit];
        while (place + 1 < places.count && places.places[place + 1].offset() <= packet.offset)
            ++place;
        packet.offset = places.count != 0 ? places.places[place].fileOffsetOf(packet.offset) : packet.offset;
        packet.length = mark.kind() == UnitKind::Empty ? 0 : packet.length;
        packet.channel = mark.channel();
        if (provenance.times != nullptr && provenance.times[unit] != kNoTime)
            packet.ticks = provenance.times[unit];
    }
    return facts;
}

} // namespace unspool

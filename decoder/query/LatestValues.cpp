#include "decoder/query/LatestValues.h"

#include "decoder/index/StreamBrowser.h"
#include "decoder/platform/Stream.h"
#include "decoder/query/Clock.h"

#include <map>
#include <set>

namespace unspool {
namespace {

using Values = std::vector<std::optional<LatestValue>>;

/// Goes backwards through one packet, and only into what can hold a node that is still wanted.
struct LastFinder {
    void search(const PacketTree::Handle& entry)
    {
        const Occurrence& member = tree.at(entry);
        const auto holdsWanted = [&] {
            const auto next = wanted.lower_bound(member.node);
            return next != wanted.end() && *next < parameters.layout()->nodes[member.node].end;
        };
        if (member.holdsOthers()) {
            for (u32 position = member.count; position > 0 && holdsWanted(); --position) {
                if (stop.stop_requested())
                    throw QueryStopped();
                search(tree.child(entry, position - 1));
            }
        } else if (wanted.contains(member.node)) {
            const u32 parameter = parameters.parameterOf(member.node);
            values[parameter] = {sighting, tree, entry};
            for (const NodeId node : parameters.all()[parameter].nodes)
                wanted.erase(node);
        }
    }

    const Parameters& parameters;
    const PacketTree tree;
    const Sighting sighting;
    std::set<NodeId>& wanted;
    Values& values;
    const std::stop_token& stop;
};

void addAges(Values& values, const Census& census, const Clock& clock, const std::vector<PacketNumber>& packets,
             const std::stop_token& stop)
{
    const std::vector<std::optional<Quantity>> ticks = valuesIn(census.index(), clock.ticks(), packets, stop);
    for (std::optional<LatestValue>& value : values) {
        if (!value || !ticks.back())
            continue;
        if (const auto& own =
                ticks[std::lower_bound(packets.begin(), packets.end(), value->sighting.packet) - packets.begin()])
            value->age = std::get<i128>(*ticks.back()) - std::get<i128>(*own);
    }
}

} // namespace

Values latestValues(const Census& census, const Parameters& parameters, PacketNumber packet, const Clock* clock,
                    const std::stop_token& stop)
{
    struct Wanted {
        ByteOffset offset{};
        std::set<NodeId> nodes;
    };
    const std::vector<std::optional<Sighting>> sightings = census.latest(packet, stop);
    std::map<PacketNumber, Wanted> wanted;
    for (const Parameter& parameter : parameters.all()) {
        std::optional<Sighting> last;
        for (const NodeId node : parameter.nodes)
            last = sightings[node] && (!last || last->packet < sightings[node]->packet) ? sightings[node] : last;
        for (const NodeId node : parameter.nodes) {
            if (sightings[node] && sightings[node]->packet == last->packet)
                wanted.try_emplace(last->packet, Wanted{last->offset}).first->second.nodes.insert(node);
        }
    }

    Values values(parameters.all().size());
    StreamBrowser browser(census.index());
    std::vector<PacketNumber> packets;
    for (auto& [number, own] : wanted) {
        const PacketTree tree = browser.tree({.offset = own.offset}, ~u64{0}, stop);
        if (tree.isEmpty())
            throw QueryStopped();
        LastFinder{parameters, tree, {number, own.offset}, own.nodes, values, stop}.search({});
        packets.push_back(number);
    }
    packets.push_back(packet);
    if (clock != nullptr)
        addAges(values, census, *clock, packets, stop);
    census.index()->stream->verify();
    return values;
}

u64 countOf(const Census& census, const Parameter& parameter)
{
    u64 count = 0;
    for (const NodeId node : parameter.nodes)
        count += census.count(node);
    return count;
}

} // namespace unspool

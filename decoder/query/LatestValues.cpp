#include "decoder/query/LatestValues.h"

#include "decoder/index/StreamBrowser.h"
#include "decoder/platform/Stream.h"
#include "decoder/platform/ThreadPool.h"
#include "decoder/query/Clock.h"
#include "decoder/query/Queries.h"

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

/// `packets` are those of the values in order, and last the one from which ages count.
void addAges(Values& values, const StreamIndex& index, const Clock& clock, const std::vector<Sighting>& packets,
             const DecodeOptions& options)
{
    std::vector<std::optional<Quantity>> ticks(packets.size());
    inParallel(packets.size(), options.threadCount(), [&](u64 i) {
        Decoder decoder;
        ticks[i] =
            query::valueAt(decoder, index.stream, clock.ticks(), packets[i].packet, packets[i].offset, options.stop);
    });
    for (std::optional<LatestValue>& value : values) {
        if (!value || !ticks.back())
            continue;
        const auto own = std::partition_point(
            packets.begin(), packets.end(), [&](const Sighting& each) { return each.packet < value->sighting.packet; });
        if (const std::optional<Quantity>& then = ticks[own - packets.begin()])
            value->age = std::get<i128>(*ticks.back()) - std::get<i128>(*then);
    }
}

} // namespace

Values latestValues(const Census& census, const Parameters& parameters, PacketNumber packet, const Clock* clock,
                    const DecodeOptions& options)
{
    const std::stop_token& stop = options.stop;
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
    std::vector<Sighting> packets;
    for (auto& [number, own] : wanted) {
        const PacketTree tree = browser.tree({.offset = own.offset}, ~u64{0}, stop);
        if (tree.isEmpty())
            throw QueryStopped();
        LastFinder{parameters, tree, {number, own.offset}, own.nodes, values, stop}.search({});
        packets.push_back({number, own.offset});
    }
    if (const std::optional<StreamRow> row = clock != nullptr ? browser.rowOfPacket(packet) : std::nullopt) {
        packets.push_back({packet, row->offset});
        addAges(values, *census.index(), *clock, packets, options);
    }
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

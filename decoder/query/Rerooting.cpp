#include "decoder/query/Rerooting.h"

#include "decoder/plan/Plan.h"

#include <algorithm>
#include <numeric>

namespace unspool::query {
namespace {

using Source = ColumnSpec::Source;

/// Items of an array outside the occurrences, which each of them gets a copy of, in one partition.
constexpr u64 kMostRepeatedItems = u64{1} << 26;

/// Whether a level of the packets has become the rows' own, as theirs and those around the sites have.
bool isAround(const StructureRows& each, Level level)
{
    return level == 0 || (level % 2 == 0 && !each.rowPlan()->runs[level / 2].startsItem);
}

Level realLevelOf(const Plan& plan, const ColumnSpec& spec, NodeId node)
{
    const Place& place = plan.places[node];
    return levelOfRun(plan, (spec.source == Source::Arrays && place.itemRun != kNone ? place.array : place.value).run);
}

/// The array or text whose items a level has. A tail is its run's last member.
NodeId arrayOfLevel(const Plan& plan, Level level)
{
    const Run& run = plan.runs[level / 2];
    if (level % 2 != 0)
        return plan.memberNodes[run.firstMember + run.memberCount - 1];
    const auto starts = [&](const Place& place) { return place.itemRun == level / 2; };
    return static_cast<NodeId>(std::find_if(plan.places.begin(), plan.places.end(), starts) - plan.places.begin());
}

} // namespace

Partition::Rerooting::Rerooting(Partition& rows, Processor& processor)
    : m_rows(rows), m_processor(processor), m_each(*rows.m_each), m_plan(*m_each.plan()), m_walk(m_each),
      m_packets(*rows.m_stream, rows.m_range, rows.m_packets)
{
}

bool Partition::Rerooting::isOfPacket(const StructureRows& each, const ColumnSpec& spec)
{
    const Plan& plan = *each.plan();
    const auto isOutside = [&](Level level, NodeId node) {
        while (!isAround(each, level))
            level = parentOf(plan, level);
        return level == 0 && each.siteAround(node) == kNone;
    };
    switch (spec.source) {
    case Source::Packets:
        return true;
    case Source::Items:
    case Source::Offsets:
        return isOutside(spec.level, arrayOfLevel(plan, spec.level));
    case Source::Members:
    case Source::Presence:
    case Source::Arrays:
        return std::all_of(spec.nodes.begin(), spec.nodes.end(),
                           [&](NodeId node) { return isOutside(realLevelOf(plan, spec, node), node); });
    case Source::Derived:
        break;
    default:
        return false;
    }
    const auto numbersRows = [](const Program& program) {
        return std::any_of(program.commands.begin(), program.commands.end(),
                           [](const Command& command) { return command.verb == Verb::PacketNumber; });
    };
    const std::vector<SpecPointer> inputs = inputsOf(spec);
    return std::none_of(spec.programs.begin(), spec.programs.end(), numbersRows) &&
           std::all_of(inputs.begin(), inputs.end(),
                       [&](const SpecPointer& input) { return isOfPacket(each, *input); });
}

void Partition::Rerooting::gather(const std::vector<SpecPointer>& specs, const Decode& decode,
                                  const std::stop_token& stop, bool hasWatchdog)
{
    std::vector<SpecPointer> needed = m_walk.specs();
    std::vector<std::vector<Origin>> origins;
    for (const SpecPointer& spec : specs) {
        for (const Origin& origin : origins.emplace_back(originsOf(spec))) {
            needed.push_back(origin.spec);
            needed.insert(needed.end(), origin.spec->path.begin(), origin.spec->path.end());
        }
        for (Level level = spec->level; level != 0; level = parentOf(m_plan, level))
            needed.push_back(offsetsOf(m_plan, level));
    }
    m_packets.provide(needed, m_processor, decode, stop, hasWatchdog);
    linkOccurrences();
    for (std::size_t i = 0; i < specs.size(); ++i) {
        if (stop.stop_requested())
            throw QueryStopped();
        linkItems(specs[i]->level);
        m_rows.m_columns.emplace(specs[i]->key, columnOf(*specs[i], origins[i]));
    }
    m_processor.finish(); // The links go.
}

std::vector<Partition::Rerooting::Origin> Partition::Rerooting::originsOf(const SpecPointer& spec) const
{
    if (spec->source == Source::Offsets)
        return {};
    if (spec->source == Source::Around)
        return {{spec->ofPacket}};
    if (spec->source == Source::Derived || spec->source == Source::Packets || spec->level != 0)
        return {{spec}};
    std::map<std::pair<Level, u32>, std::vector<NodeId>> groups;
    for (const NodeId node : spec->nodes) {
        // The array whose items are the occurrences lies around them.
        const u32 site = m_each.siteAround(node);
        const bool isTheirArray = spec->source == Source::Arrays && site != kNone && m_each.sites()[site] == node;
        groups[{realLevelOf(m_plan, *spec, node), isTheirArray ? kNone : site}].push_back(node);
    }
    std::vector<Origin> origins;
    for (auto& [place, nodes] : groups) {
        origins.push_back({seal(m_plan, {.source = spec->source,
                                         .level = place.first,
                                         .type = spec->type,
                                         .bytes = spec->bytes,
                                         .isSigned = spec->isSigned,
                                         .nodes = std::move(nodes)}),
                           place.second});
    }
    return origins;
}

void Partition::Rerooting::linkOccurrences()
{
    const bool areSeveral = m_each.sites().size() > 1;
    m_siteLinks.resize(areSeveral ? m_each.sites().size() : 0);
    std::vector<std::vector<Link*>> linksOfSite(m_each.sites().size());
    u64 rows = 0;
    m_walk.run(m_packets, m_processor, [&](u32 site, const std::vector<OccurrenceWalk::Owner>& owners) {
        std::vector<Link*>& links = linksOfSite[site];
        for (std::size_t i = links.size(); i < owners.size(); ++i)
            links.push_back(&m_links[owners[i].level]);
        for (std::size_t i = 0; i < owners.size(); ++i) {
            links[i]->from.push_back(owners[i].row);
            if (areSeveral && i != 0)
                links[i]->to.push_back(rows);
        }
        if (areSeveral) {
            m_siteLinks[site].from.push_back(owners.back().row);
            m_siteLinks[site].to.push_back(rows);
        }
        ++rows;
    });
    if (m_rows.m_rows.try_emplace(0, rows).first->second != rows)
        throwStreamChanged();
}

void Partition::Rerooting::linkItems(Level level)
{
    if (isAround(m_each, level) || m_offsets.contains(level))
        return;
    const Level parent = parentOf(m_plan, level);
    linkItems(parent);
    const bool isOfRows = isAround(m_each, parent);
    const Link& owners = linkOf(parent, isOfRows ? m_each.siteAround(arrayOfLevel(m_plan, level)) : kNone);
    const std::shared_ptr<const u8> onHost = m_packets.toHost(*offsetsOf(m_plan, level), m_processor);
    const auto* const real = reinterpret_cast<const u64*>(onHost.get());

    std::vector<u64>& offsets = m_offsets[level];
    offsets.resize(m_rows.rowsOf(isOfRows ? 0 : parent) + 1);
    for (u64 i = 0; i < owners.from.size(); ++i)
        offsets[(owners.to.empty() ? i : owners.to[i]) + 1] = real[owners.from[i] + 1] - real[owners.from[i]];
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    if (offsets.back() > greater(m_packets.rowsOf(level), kMostRepeatedItems)) {
        throw Error(Message(UNSPOOL_TEXT("Query", "'%1' has too many items to go with each %2. Take its min(), max(), "
                                                  "sum() or count(), or ask by packets."),
                            m_plan.layout->nodes[arrayOfLevel(m_plan, level)].member->name, m_each.name()));
    }
    m_rows.m_rows[level] = offsets.back();
    std::vector<u64>& items = m_links[level].from;
    items.reserve(offsets.back());
    for (const u64 owner : owners.from) {
        for (u64 item = real[owner]; item < real[owner + 1]; ++item)
            items.push_back(item);
    }
}

Partition::Rerooting::Link& Partition::Rerooting::linkOf(Level level, u32 site)
{
    return site != kNone && !m_siteLinks.empty() ? m_siteLinks[site] : m_links[level];
}

Partition::Column Partition::Rerooting::columnOf(const ColumnSpec& spec, const std::vector<Origin>& origins)
{
    Column column;
    if (spec.source == Source::Offsets) {
        const std::vector<u64>& offsets = m_offsets.at(spec.level);
        column.reshape(spec, m_processor, offsets.size(), spec.bytes, 0);
        m_processor.copy(column.values.get(), offsets.data(), offsets.size() * sizeof(u64));
        return column;
    }
    const u32 bytes = origins.empty() ? spec.bytes : m_packets.viewOf(*origins.front().spec).bytes;
    column.reshape(spec, m_processor, m_rows.rowsOf(spec.level), bytes, 0);
    for (const Origin& origin : origins) {
        Link& link = linkOf(origin.spec->level, origin.site);
        if (!link.fromThere) {
            link.fromThere = m_processor.copyOf(link.from);
            link.toThere = link.to.empty() ? nullptr : m_processor.copyOf(link.to);
        }
        m_processor.run(
            GatherLinked{m_packets.viewOf(*origin.spec), as<u64>(link.fromThere), column.view, as<u64>(link.toThere)},
            link.from.size());
    }
    return column;
}

} // namespace unspool::query

#include "tests/decoder/query/Rerooted.h"

#include "decoder/export/Export.h"
#include "decoder/generate/Random.h"
#include "decoder/tables/TableSelection.h"
#include "tests/decoder/query/Checks.h"

#include <algorithm>
#include <map>
#include <set>

namespace unspool::oracle {
namespace {

constexpr u64 kMostReadings = 300'000;

/// What docs/rows.md says that an occurrence sees.
class Sight {
public:
    Sight(const Layout& layout, const Structure* structure) : m_layout(layout)
    {
        for (NodeId id = layout.packet + 1; id < layout.nodes[layout.packet].end; ++id) {
            if (layout.nodes[id].structure != structure)
                continue;
            m_sites.insert(id);
            for (NodeId at = id; at != kNone; at = layout.nodes[at].parent) {
                if (layout.nodes[at].isArray())
                    m_arraysAround.insert(at);
            }
        }
    }

    NodeId siteOf(NodeId node) const
    {
        while (node != kNone && !m_sites.contains(node))
            node = m_layout.nodes[node].parent;
        return node;
    }

    /// The outermost array around a node that has several items for a row.
    NodeId listAround(NodeId node) const
    {
        NodeId found = kNone;
        for (; node != kNone; node = m_layout.nodes[node].parent)
            found = m_layout.nodes[node].isArray() && !m_arraysAround.contains(node) ? node : found;
        return found;
    }

    /// Without the items that it shares with the occurrence. The array of another use's items lies outside that use.
    std::optional<Reading> seenFrom(const Reading& occurrence, Reading reading, bool isArray) const
    {
        const NodeId site = siteOf(reading.node);
        if (site != kNone && site != occurrence.node && !(isArray && site == reading.node))
            return std::nullopt;
        for (const auto& item : reading.items) {
            if (m_arraysAround.contains(item.first) && std::ranges::count(occurrence.items, item) == 0)
                return std::nullopt;
        }
        std::erase_if(reading.items, [&](const auto& item) { return m_arraysAround.contains(item.first); });
        return reading;
    }

    /// False for a field whose name an element of the structure would take.
    bool adapt(Field& field) const
    {
        const auto isOutside = [&](NodeId node) { return siteOf(node) == kNone; };
        const Node& site = m_layout.nodes[*m_sites.begin()];
        if (!std::ranges::all_of(field.nodes, isOutside)) {
            std::erase_if(field.nodes, isOutside);
        } else {
            for (NodeId id = *m_sites.begin() + 1; id < site.end; ++id) {
                if (m_layout.nodes[id].member->name == m_layout.nodes[field.nodes[0]].member->name)
                    return false;
            }
        }
        describe(field);
        const auto share = [&](NodeId a, NodeId b) { return siteOf(a) == siteOf(b) && !areRivalCases(m_layout, a, b); };
        const bool isInArray = std::ranges::any_of(field.nodes, [&](NodeId id) { return listAround(id) != kNone; });
        field.isScattered &= isInArray || std::ranges::adjacent_find(field.nodes, share) != field.nodes.end();
        field.isList = field.isScattered || isInArray;
        return true;
    }

private:
    const Layout& m_layout;
    std::set<NodeId> m_sites;
    std::set<NodeId> m_arraysAround;
};

const Structure* pickStructure(const Recording& recording, u64 seed, const std::string& wanted)
{
    const Layout& layout = *recording.index->layout;
    std::map<std::string, std::pair<const Structure*, u64>> costs;
    for (const Recording::Packet& packet : recording.packets) {
        for (const Reading& reading : packet.readings) {
            if (const Structure* structure = layout.nodes[reading.node].structure) {
                costs[structure->name].first = structure;
                costs[structure->name].second += packet.readings.size();
            }
        }
    }
    if (!wanted.empty())
        return costs.at(wanted).first;
    // The busier of two, as those that repeat are what matters.
    std::vector<std::pair<const Structure*, u64>> fit;
    for (const auto& [name, cost] : costs) {
        const auto isNamesake = [own = cost.first](const Node& node) {
            return node.structure != nullptr && node.structure != own && node.structure->name == own->name;
        };
        if (cost.second <= kMostReadings && !name.empty() && std::ranges::none_of(layout.nodes, isNamesake))
            fit.push_back(cost);
    }
    if (fit.empty())
        return nullptr;
    generate::Random random(seed);
    const auto one = fit[random.below(fit.size())];
    const auto other = fit[random.below(fit.size())];
    return one.second > other.second ? one.first : other.first;
}

/// The number that each row of a preview starts with.
std::vector<u64> packetsExported(const Recording& recording, const ExportRequest& request)
{
    std::vector<u64> packets;
    const ExportPreview preview = previewExport(recording.index, request, kNone);
    for (const std::vector<std::string>& cells : preview.sheets.at(0).rows)
        packets.push_back(std::stoull(cells[0].substr(cells[0].find_first_of("0123456789"))));
    return packets;
}

} // namespace

void reroot(Recording& recording, u64 seed, const std::string& name)
{
    const Structure* structure = pickStructure(recording, seed, name);
    if (structure == nullptr)
        return;
    const Sight sight(*recording.index->layout, structure);
    std::vector<Recording::Packet> rows;
    for (const Recording::Packet& packet : recording.packets) {
        for (const Reading& occurrence : packet.readings) {
            if (sight.siteOf(occurrence.node) != occurrence.node)
                continue;
            Recording::Packet& row = rows.emplace_back(Recording::Packet{packet.info});
            row.info.number = PacketNumber{rows.size() - 1};
            recording.packetOfRow.push_back(packet.info.number);
            for (const bool areArrays : {false, true}) {
                for (const Reading& reading : areArrays ? packet.arrays : packet.readings) {
                    if (std::optional<Reading> seen = sight.seenFrom(occurrence, reading, areArrays))
                        (areArrays ? row.arrays : row.readings).push_back(*std::move(seen));
                }
            }
        }
    }
    recording.packets = std::move(rows);
    recording.each = occurrencesNamed(recording.index->plan, structure->name);
    std::vector<Field> fields;
    for (const Field& before : recording.fields) {
        if (Field field{before.layout, before.nodes, before.spellings}; sight.adapt(field))
            gather(fields.emplace_back(std::move(field)), recording.packets,
                   [&](NodeId id) { return sight.listAround(id); });
    }
    recording.fields = std::move(fields);
}

void checkRows(const Recording& recording, QueryEngine& engine, const QueryScope& scope)
{
    const std::vector<PacketNumber>& packets = recording.packetOfRow;
    QuerySource source = recording.source();
    source.each = engine.count(scope, recording.each);
    expectEqual("rows", i128{source.each->count()}, i128{packets.size()});
    std::vector<PacketNumber> numbers;
    std::vector<u32> words(packets.size() / 32 + 1);
    std::vector<u64> chosen;
    for (u64 row = 0; row < packets.size(); ++row) {
        const auto first = static_cast<u64>(std::ranges::lower_bound(packets, packets[row]) - packets.begin());
        const StructureRows::Place place = source.each->placeOf(row);
        expectEqual("packet", i128{valueOf(place.packet)}, i128{valueOf(packets[row])});
        expectEqual("ordinal", i128{place.ordinal}, i128{row - first});
        expectEqual("rows before", i128{source.each->before(place.packet)}, i128{first});
        if (row % 7 < 2 && chosen.size() < 40) {
            words[row / 32] |= 1U << row % 32;
            numbers.push_back(PacketNumber{row});
            chosen.push_back(valueOf(packets[row]));
        }
    }
    const std::vector<Result> found = valuesIn(recording.index, compileTerm(source, "packet"), numbers);
    for (std::size_t i = 0; i < found.size(); ++i)
        expectEqual("the word packet", found[i], i128{chosen[i]});

    const auto members = std::make_shared<const PacketSet>(packets.size(), words);
    for (const char* format : {"csv", "jsonl"}) {
        const ExportRequest request{
            .format = format, .packets = source.each->packetsOf(*members), .rows = {source.each, members}};
        if (packetsExported(recording, request) != chosen)
            throw Fault(std::string(format) + " has other rows");
    }
}

} // namespace unspool::oracle

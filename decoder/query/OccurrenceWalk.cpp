#include "decoder/query/OccurrenceWalk.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/ColumnCache.h"

namespace unspool::query {
namespace {

/// Words as a PacketSet has them.
struct Bits {
    std::vector<u32> words;
    u64 count = 0;

    void resize(u64 bits)
    {
        count = bits;
        words.resize(divideUp(bits, 32));
    }

    void set(u64 bit) { words[bit / 32] |= 1U << bit % 32; }

    void append(const Bits& next)
    {
        const u64 start = count;
        resize(count + next.count);
        for (u64 i = 0; i < next.words.size(); ++i) {
            const u64 shifted = u64{next.words[i]} << start % 32;
            words[start / 32 + i] |= static_cast<u32>(shifted);
            if (shifted >> 32 != 0)
                words[start / 32 + i + 1] = static_cast<u32>(shifted >> 32);
        }
    }
};

} // namespace

OccurrenceWalk::OccurrenceWalk(const StructureRows& each)
{
    const Plan& plan = *each.plan();
    const auto add = [this](SpecPointer spec) {
        m_specs.push_back(std::move(spec));
        return static_cast<u32>(m_specs.size() - 1);
    };
    for (u32 site = 0; site < each.sites().size(); ++site) {
        const NodeId node = each.sites()[site];
        const u32 run = plan.places[node].value.run;
        if (node == plan.layout->packet) {
            m_stops.push_back({site});
        } else if (run != kNone) {
            const SpecPointer presence =
                seal(plan, {.source = ColumnSpec::Source::Presence, .level = levelOfRun(plan, run), .nodes = {node}});
            std::vector<Stop>* stops = &m_stops;
            for (const SpecPointer& offsets : presence->path) {
                if (stops->empty() || stops->back().site != kNone || m_specs[stops->back().column]->key != offsets->key)
                    stops->push_back({kNone, add(offsets)});
                stops = &stops->back().inner;
            }
            stops->push_back({site, add(presence)});
        }
    }
}

std::shared_ptr<const StructureRows> countOccurrences(ColumnCache& cache, const QueryScope& scope,
                                                      const StructureRows& each)
{
    const OccurrenceWalk walk(each);
    std::vector<std::pair<Bits, Bits>> parts(cache.prepare(walk.specs()));
    cache.pass({scope.index, nullptr, scope.options, scope.onProgress}, [&](const ColumnCache::Visit& visit) {
        Bits& holders = parts[visit.index].first;
        Bits& firsts = parts[visit.index].second;
        holders.resize(visit.packets);
        u64 rows = 0;
        u64 latest = ~u64{0};
        walk.run(visit.partition, cache.processor(), [&](u32, const std::vector<OccurrenceWalk::Owner>& owners) {
            if (std::exchange(latest, owners[0].row) != owners[0].row) {
                holders.set(latest);
                firsts.resize(rows + 1);
                firsts.set(rows);
            }
            ++rows;
        });
        firsts.resize(rows);
    });
    Bits holders;
    Bits firsts;
    for (auto& part : parts) {
        holders.append(std::exchange(part.first, {}));
        firsts.append(std::exchange(part.second, {}));
    }
    return each.counted({holders.count, std::move(holders.words)}, {firsts.count, std::move(firsts.words)});
}

} // namespace unspool::query

#include "decoder/query/StructureRows.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/ColumnSpec.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/language/Spelling.h"
#include "decoder/schema/Ancestry.h"

#include <algorithm>
#include <set>

namespace unspool {
namespace {

std::shared_ptr<const Plan> rowPlanOf(const Plan& plan, const std::vector<NodeId>& sites)
{
    std::set<u32> itemsAround;
    for (const NodeId site : sites) {
        const u32 run = plan.places[site].value.run;
        for (query::Level level = run != kNone ? query::levelOfRun(plan, run) : 0; level != 0;
             level = query::parentOf(plan, level))
            itemsAround.insert(level / 2);
    }
    const auto rowPlan = std::make_shared<Plan>(plan);
    for (u32 i = 0; i < plan.runs.size(); ++i) {
        Run& run = rowPlan->runs[i];
        run.startsItem = run.startsItem && !itemsAround.contains(i);
        run.owner = itemsAround.contains(run.owner) ? 0 : run.owner;
        // The rows of one site lack the elements of the others.
        run.total = run.total && sites.size() == 1;
    }
    return rowPlan;
}

bool has(const PacketSet& set, u64 number)
{
    return set.contains(PacketNumber{number});
}

/// Calls `visit(packet, row)` for each row.
template <class Visit>
void forEachRow(const PacketSet& holders, const PacketSet& firsts, Visit visit)
{
    u64 packet = ~u64{0};
    for (u64 row = 0; row < firsts.packets(); ++row) {
        if (has(firsts, row)) {
            while (!has(holders, ++packet)) {
            }
        }
        visit(packet, row);
    }
}

} // namespace

StructureRows::StructureRows(std::shared_ptr<const Plan> plan, std::string name, std::vector<NodeId> sites)
    : m_plan(std::move(plan)), m_rowPlan(rowPlanOf(*m_plan, sites)), m_name(std::move(name)), m_sites(std::move(sites))
{
}

u32 StructureRows::siteAround(NodeId node) const
{
    const auto after = std::upper_bound(m_sites.begin(), m_sites.end(), node);
    const bool isInside = after != m_sites.begin() && encloses(*m_plan->layout, after[-1], node);
    return isInside ? static_cast<u32>(after - m_sites.begin() - 1) : kNone;
}

std::vector<NodeId> StructureRows::find(const FieldFinder& fields, const std::vector<std::string>& path) const
{
    const Layout& layout = *m_plan->layout;
    std::vector<NodeId> nodes = fields.find(path);
    const auto isOutside = [&](NodeId id) { return siteAround(id) == kNone; };
    const bool hasOwn = !std::all_of(nodes.begin(), nodes.end(), isOutside);
    if (hasOwn)
        std::erase_if(nodes, isOutside);
    if (!fields.leadsFromPacket(path)) {
        std::vector<NodeId> own = fields.findBelow(m_sites, path);
        return own.empty() ? nodes : own;
    }
    if (!hasOwn && fields.leadsFromAny(m_sites, path)) {
        const std::string name = spellPath(layout, nodes.front());
        const auto from = [&](NodeId top) { return query::spellName(layout.nodes[top].structure->name) + '.' + name; };
        throw Error(Message(UNSPOOL_TEXT("Filter", "'%1' is ambiguous. Write its path, such as %2 or %3."), name,
                            from(m_sites.front()), from(layout.packet)));
    }
    return nodes;
}

std::shared_ptr<const StructureRows> StructureRows::counted(PacketSet holders, PacketSet firsts) const
{
    const auto copy = std::make_shared<StructureRows>(*this);
    copy->m_holders = std::make_shared<const PacketSet>(std::move(holders));
    copy->m_firsts = std::make_shared<const PacketSet>(std::move(firsts));
    return copy;
}

u64 StructureRows::before(PacketNumber packet) const
{
    const u64 holders = m_holders->countBefore(packet);
    return holders < m_holders->count() ? valueOf(m_firsts->at(holders)) : count();
}

StructureRows::Place StructureRows::placeOf(u64 row) const
{
    const u64 holder = m_firsts->countBefore(PacketNumber{row + 1}) - 1;
    return {m_holders->at(holder), row - valueOf(m_firsts->at(holder))};
}

std::shared_ptr<const PacketSet> StructureRows::packetsOf(const PacketSet& rows) const
{
    std::vector<u32> words(divideUp(m_holders->packets(), 32));
    forEachRow(*m_holders, *m_firsts,
               [&](u64 packet, u64 row) { words[packet / 32] |= u32{has(rows, row)} << packet % 32; });
    return std::make_shared<const PacketSet>(m_holders->packets(), std::move(words));
}

std::shared_ptr<const PacketSet> StructureRows::rowsOf(const PacketSet& packets) const
{
    std::vector<u32> words(divideUp(count(), 32));
    forEachRow(*m_holders, *m_firsts,
               [&](u64 packet, u64 row) { words[row / 32] |= u32{has(packets, packet)} << row % 32; });
    return std::make_shared<const PacketSet>(count(), std::move(words));
}

} // namespace unspool

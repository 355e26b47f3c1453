#pragma once

#include "decoder/query/PacketSet.h"
#include "decoder/schema/Layout.h"

#include <optional>

namespace unspool {

class FieldFinder;
struct Plan;

/// The occurrences of a structure, as the rows of queries in place of the packets. Immutable.
///
/// They are numbered from 0, in the order of the stream. Whatever a query says of "packets", it says of these rows if
/// its terms were compiled for them: the members of a PacketSet, a PacketOrder, a Finding's number, a plot's x.
class StructureRows {
public:
    /// Where a row lies.
    struct Place {
        PacketNumber packet{};
        u64 ordinal = 0; ///< Among that packet's rows.
    };

    /// `sites` are uses of one structure, in reading order, none inside another. See occurrencesNamed().
    StructureRows(std::shared_ptr<const Plan> plan, std::string name, std::vector<NodeId> sites);

    const std::string& name() const { return m_name; }
    const std::vector<NodeId>& sites() const { return m_sites; }
    /// The index of the site that is or holds a node; else kNone.
    u32 siteAround(NodeId node) const;
    /// As FieldFinder::find(), but the structure's own elements come before their namesakes elsewhere. Throws Error
    /// for a path that leads both from the structure and from the packet.
    std::vector<NodeId> find(const FieldFinder& fields, const std::vector<std::string>& path) const;
    bool isSameAs(const StructureRows& other) const { return m_plan == other.m_plan && m_sites == other.m_sites; }

    const std::shared_ptr<const Plan>& plan() const { return m_plan; }
    /// What terms are compiled against: the plan as if the arrays around the sites had one item. It cannot decode.
    const std::shared_ptr<const Plan>& rowPlan() const { return m_rowPlan; }

    /// A copy that knows its rows. `holders` are the packets with any, and `firsts` the first row of each of those.
    std::shared_ptr<const StructureRows> counted(PacketSet holders, PacketSet firsts) const;
    /// Whether it comes from QueryEngine::count(), which all that follows needs.
    bool isCounted() const { return m_holders != nullptr; }

    u64 count() const { return m_firsts->packets(); }
    /// The packets that hold any, among those that were counted.
    const std::shared_ptr<const PacketSet>& holders() const { return m_holders; }
    /// The rows of all earlier packets. Any number will do.
    u64 before(PacketNumber packet) const;
    /// `row` is below count().
    Place placeOf(u64 row) const;
    /// The packets that hold any of some rows, and the rows of some packets.
    std::shared_ptr<const PacketSet> packetsOf(const PacketSet& rows) const;
    std::shared_ptr<const PacketSet> rowsOf(const PacketSet& packets) const;

private:
    std::shared_ptr<const Plan> m_plan;
    std::shared_ptr<const Plan> m_rowPlan;
    std::string m_name;
    std::vector<NodeId> m_sites;
    std::shared_ptr<const PacketSet> m_holders;
    std::shared_ptr<const PacketSet> m_firsts;
};

} // namespace unspool

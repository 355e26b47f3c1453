#pragma once

#include "decoder/query/Partition.h"
#include "decoder/query/QueryEngine.h"
#include "decoder/query/StructureRows.h"

namespace unspool::query {

/// Finds a structure's occurrences in a partition of packets. It does so on the host, from the offsets of the arrays
/// around the sites and from where those are present.
class OccurrenceWalk {
public:
    /// A level around an occurrence, and the row there that holds it.
    struct Owner {
        Level level = 0;
        u64 row = 0;
    };

    explicit OccurrenceWalk(const StructureRows& each);

    /// The columns that run() needs.
    const std::vector<SpecPointer>& specs() const { return m_specs; }

    /// Calls `visit(site, owners)` for each occurrence, in order. The owners go from the packet inwards.
    template <class Visit>
    void run(const Partition& packets, Processor& processor, Visit visit) const
    {
        std::vector<std::shared_ptr<const u8>> columns;
        for (const SpecPointer& spec : m_specs)
            columns.push_back(packets.toHost(*spec, processor));
        std::vector<Owner> owners(1);
        for (const u64 count = packets.packets(); owners[0].row < count; ++owners[0].row)
            follow(m_stops, columns, owners, visit);
    }

private:
    /// A site, or an array with the stops in each of its items.
    struct Stop {
        u32 site = kNone;
        u32 column = kNone; ///< The site's presence, unless it is the packet; the array's offsets.
        std::vector<Stop> inner;
    };

    template <class Visit>
    void follow(const std::vector<Stop>& stops, const std::vector<std::shared_ptr<const u8>>& columns,
                std::vector<Owner>& owners, Visit& visit) const
    {
        const u64 row = owners.back().row;
        for (const Stop& stop : stops) {
            if (stop.site != kNone) {
                if (stop.column == kNone || columns[stop.column].get()[row] != 0)
                    visit(stop.site, owners);
                continue;
            }
            const u64* const offsets = reinterpret_cast<const u64*>(columns[stop.column].get()) + row;
            for (owners.push_back({m_specs[stop.column]->level, offsets[0]}); owners.back().row < offsets[1];
                 ++owners.back().row)
                follow(stop.inner, columns, owners, visit);
            owners.pop_back();
        }
    }

    std::vector<Stop> m_stops;
    std::vector<SpecPointer> m_specs;
};

class ColumnCache;

/// For a cache of packets.
std::shared_ptr<const StructureRows> countOccurrences(ColumnCache& cache, const QueryScope& scope,
                                                      const StructureRows& each);

} // namespace unspool::query

#pragma once

#include "decoder/query/OccurrenceWalk.h"

namespace unspool::query {

/// Makes the gathered columns of a partition of occurrences from those of its packets. Each row of a level is linked to
/// the row of the packets' level that it repeats: an occurrence to its packet and to each item around it, the items of
/// any other array to themselves.
class Partition::Rerooting {
public:
    Rerooting(Partition& rows, Processor& processor);

    /// Whether a derived column has the same value for all rows of a packet, which then works it out just once.
    static bool isOfPacket(const StructureRows& each, const ColumnSpec& spec);

    /// With one decode. Throws QueryStopped.
    void gather(const std::vector<SpecPointer>& specs, const Decode& decode, const std::stop_token& stop,
                bool hasWatchdog);

private:
    struct Link {
        std::vector<u64> from;
        std::vector<u64> to; ///< Empty for 0, 1, 2 and so on.
        Buffer fromThere;    ///< In the processor's memory, like the next, once it is needed.
        Buffer toThere;
    };

    /// A column of the packets, and the one site whose rows see it, or kNone.
    struct Origin {
        SpecPointer spec;
        u32 site = kNone;
    };

    std::vector<Origin> originsOf(const SpecPointer& spec) const;
    void linkOccurrences();
    void linkItems(Level level);
    Link& linkOf(Level level, u32 site);
    Column columnOf(const ColumnSpec& spec, const std::vector<Origin>& origins);

    Partition& m_rows;
    Processor& m_processor;
    const StructureRows& m_each;
    const Plan& m_plan;
    const OccurrenceWalk m_walk;
    Partition m_packets;
    std::map<Level, Link> m_links;
    std::vector<Link> m_siteLinks; ///< Only with several sites: from each one's own level.
    std::map<Level, std::vector<u64>> m_offsets;
};

} // namespace unspool::query

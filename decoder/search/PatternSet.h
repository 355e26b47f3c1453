#pragma once

#include "decoder/search/MatchRule.h"
#include "decoder/search/PatternList.h"

namespace unspool {

/// Patterns, with the tables that MatchRule.h reads. Of patterns that are the same, only the first ever matches.
class PatternSet {
public:
    explicit PatternSet(PatternList list);
    PatternSet(const PatternSet&) = delete;
    PatternSet& operator=(const PatternSet&) = delete;

    const PatternList& list() const { return m_list; }
    const MatchTables& tables() const { return m_tables; }
    std::span<const Probe> probes() const { return m_probes; }
    /// Empty where every probe has one key.
    std::span<const u32> lookUp() const { return m_lookUp; }
    /// About how many words the rule may compare at one place, on the worst bytes.
    u64 worstWork() const { return m_worstWork; }

    /// The tables as they are where `place(vector)` says that each array is.
    template <class Place>
    MatchTables placed(Place place) const
    {
        MatchTables tables = m_tables;
        tables.probes = place(m_probes);
        tables.lookUp = place(m_lookUp);
        tables.buckets = place(m_buckets);
        tables.keyed = place(m_keyed);
        tables.extents = place(m_list.extents());
        tables.words = place(m_list.words());
        tables.repeats = place(m_repeats);
        return tables;
    }

private:
    void addProbe(u32 anchor, const std::vector<u32>& patterns);
    void fillLookUp();
    void countRepeats(u32 pattern);

    PatternList m_list;
    std::vector<Probe> m_probes;
    std::vector<u32> m_lookUp;
    std::vector<u32> m_buckets{0};
    std::vector<KeyedPattern> m_keyed;
    std::vector<u32> m_repeats;
    MatchTables m_tables;
    u64 m_worstWork = 1;
};

} // namespace unspool

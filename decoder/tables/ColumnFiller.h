#pragma once

#include "decoder/tables/ContextValues.h"
#include "decoder/tables/TablePlan.h"

#include <unordered_map>

namespace unspool {

/// Some rows of a table, in a batch.
struct TableRows {
    u32 stride = 1;
    /// `stride` for each row: its packet's index, then the item of each array around its site.
    std::vector<u32> owners;
    std::vector<u32> indices; ///< Beside `owners`: each item's place in its array, or kNone where there is none.
    std::vector<u32> sites;
    std::vector<u64> termRows; ///< In PacketKeys::termsIn(); empty where those are the packets.

    u32 count() const { return static_cast<u32>(sites.size()); }
    u32 owner(u32 row, u32 scope) const { return owners[u64{row} * stride + scope]; }
};

/// Turns a batch's columns into those of some rows of a table.
class ColumnFiller {
public:
    ColumnFiller(const Batch& batch, RouteWalker& walker, const ContextValues& contexts, bool raw,
                 const TablePlan& table, const TableRows& rows);

    /// Keeps the chunk's memory, and none of its contents. Throws Error where they pass 2 GiB.
    void fill(u32 column, ColumnChunk& chunk);

    /// Times that no date can stand for, and that were left absent.
    u64 lostTimes() const { return m_lostTimes; }

private:
    static constexpr u64 kMostEntries = (u64{1} << 31) - 1;

    /// A row of the table, and the row of a run that it reads.
    struct Hit {
        u32 row;
        u32 runRow;
    };

    struct Hits {
        std::vector<Hit> list;
        Validity rows;              ///< Of the table, with a hit. Empty if those are all, or few.
        u32 commonMembers = 0;      ///< Every hit has so many of the run's members.
        bool areConsecutive = true; ///< Among the run's rows, and every row of the table has one.
    };

    void fillKey();
    void fillTimes();
    void fillTerm();
    void scatter();
    std::vector<Hit> findHits(u32 site, u32 scope, u32 run);
    const Hits& hitsOf(u32 site, u32 scope, u32 run);
    /// Marks their rows as present, and gives their number.
    u32 markAll(const Hits& hits);
    template <class To>
    u32 copyField(NodeId node, const Hits& hits);
    u32 convertField(NodeId node, const Hits& hits);
    /// False, with nothing done, unless the column is one array of numbers that every row has as it is.
    bool copyArrays();

    void appendRows();
    bool appendIfPresent(const Route& route, u32 level, u32 owner);
    void appendAbsent(u32 level);
    void gather(const Route& route, u32 owner);
    void appendValues(const Route& route, u32 row);
    void appendValue(const Value& value);
    void appendText(std::string_view text);
    void closeList(u32 level);

    Value numberValue(NodeId node, u32 row, u32 item, u32 bits, i64 raw) const;
    /// False for a time that has no date.
    bool store(const Value& value, u32 index);
    void findCodes();

    const Batch& m_batch;
    const Plan& m_plan;
    RouteWalker& m_walker;
    const ContextValues& m_contexts;
    const Conversions& m_conversions;
    const Context m_noContext;
    const bool m_raw;
    const TablePlan& m_table;
    const TableRows& m_rows;
    std::vector<std::vector<u32>> m_rowsOfSite;
    std::unordered_map<u64, Hits> m_hits; ///< By site and run.
    u64 m_lostTimes = 0;

    // Of the column in hand.
    const Column* m_column = nullptr;
    const ColumnPlan* m_source = nullptr;
    ColumnChunk* m_chunk = nullptr;
    u32 m_width = 0;
    std::vector<std::vector<u32>> m_absent; ///< The entries of each level, values last.
};

} // namespace unspool

#pragma once

#include "decoder/tables/PacketKeys.h"
#include "decoder/tables/RowChoice.h"
#include "decoder/tables/TableSelection.h"
#include "decoder/tables/ValueForm.h"

namespace unspool {

/// Where a column's values come from.
struct ColumnPlan {
    enum class Role : u8 { Packet, Offset, Length, Kind, Problems, Channel, Time, Path, Index, Element, Term };

    Role role = Role::Element;
    u32 level = 0; ///< For an Index: of which array around the row, from 1.
    /// For each site, the ways to its elements. A value's tag says whether it ValueForm::isCopied.
    std::vector<Routes> routes;
    /// The outermost list holds what all the routes lead to. Otherwise the first route that is present counts.
    bool gathers = false;
    bool isMixed = false;
    std::shared_ptr<const Labels> labels;   ///< What Column::labels was made from.
    std::shared_ptr<const TermColumn> term; ///< For a Term.
};

/// A table has a row for each occurrence of one of its *sites*: the packet, or the uses of a structure.
struct TablePlan {
    Table table;
    std::vector<ColumnPlan> columns;
    Routes sites; ///< A value's tag is the site's number.
    u32 siteCount = 1;
    u32 depth = 0;                ///< The most arrays around a site.
    std::vector<u32> siteCodes;   ///< For the Path column.
    std::vector<u32> kinds;       ///< Where rows are likely to be.
    const Clock* clock = nullptr; ///< For the Time column.
    bool repeatsLists = false;    ///< Each of a packet's many rows may hold a copy of a long value.
};

struct TablePlans {
    /// The tables of a selection; with `oneTable` a single one, with a row for each packet.
    TablePlans(const Plan& plan, const TableSelection& selection, const ValueOptions& options, bool oneTable,
               PacketKeys packetKeys);
    /// A row for each packet, with these elements alone.
    TablePlans(const Plan& plan, const std::vector<NodeId>& elements, const ValueOptions& options,
               PacketKeys packetKeys);

    // These two hold the tables' descriptions and units, so the tables may outlive the plan.
    std::shared_ptr<const Layout> layout;
    std::shared_ptr<const Conversions> conversions;
    ValueOptions options;
    PacketKeys keys;
    std::vector<TablePlan> tables;
    RowChoice rows;                   ///< Whoever made the selection of one structure's rows may narrow them.
    bool isByKind = false;            ///< Table k takes the packets of kind k. Otherwise each takes all packets.
    std::vector<NodeId> contextNodes; ///< The elements whose calibration names others, sorted.

    /// The columns of the widest table, and of all together.
    u64 mostColumns() const;
    u64 allColumns() const;
};

/// The names of the kinds' files and tables.
std::vector<std::string> kindFileNames(const Layout& layout);

} // namespace unspool

#pragma once

#include "decoder/export/CsvText.h"
#include "decoder/export/ExportFormat.h"
#include "decoder/export/JsonKeys.h"
#include "decoder/export/PacketChoice.h"

namespace unspool {

/// A request, compiled for a plan. Immutable, so any thread may read it. It borrows both.
struct ExportPlan {
    /// Throws Error for a request that the schema or the format cannot serve.
    ExportPlan(const Plan& compiled, const ExportRequest& wanted);
    ExportPlan(const ExportPlan&) = delete;
    ExportPlan& operator=(const ExportPlan&) = delete;

    /// Those of a batch's packets from `begin` up to `end` that are exported.
    std::vector<u32> choose(const Batch& batch, u32 begin, u32 end) const;
    /// About the most memory that a packet takes on its way out.
    u64 weigh(const PacketColumns& packets, u32 index) const;

    const Plan& plan;
    const ExportRequest& request;
    const ExportFormat& format;
    const TableSelection selection;
    const PacketChoice choice;
    bool isFolder = false;

    /// For table formats; and for a split by value, a table whose columns after the keys hold that value.
    std::optional<TablePlans> tables;
    std::vector<CsvText> csv; ///< Beside the tables.
    std::optional<JsonKeys> jsonKeys;
    /// The names of the tables' or the kinds' files, without an extension.
    std::vector<std::string> fileStems;
    std::string splitPrefix; ///< Of the files of a split by value.

private:
    void planSplit();

    std::vector<u64> m_rowBytes; ///< By kind.
};

} // namespace unspool

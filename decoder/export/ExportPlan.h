#pragma once

#include "decoder/export/CsvText.h"
#include "decoder/export/ExportFormat.h"
#include "decoder/export/JsonKeys.h"
#include "decoder/tables/PacketChoice.h"
#include "decoder/tables/PacketKeys.h"

#include <unordered_map>

namespace unspool {

/// A request, compiled for a plan and a stream. Immutable, so any thread may read it. It borrows the plan and the
/// request.
struct ExportPlan {
    /// Throws Error for a request that the schema or the format cannot serve.
    ExportPlan(const QuerySource& source, const ExportRequest& wanted);
    ExportPlan(const ExportPlan&) = delete;
    ExportPlan& operator=(const ExportPlan&) = delete;

    const Plan& plan;
    const ExportRequest& request;
    const ExportFormat& format;
    const TableSelection selection;
    const PacketChoice choice;
    const PacketKeys keys;
    bool isFolder = false;

    /// For table formats; and for a split by value, a table whose columns after the keys hold that value.
    std::optional<TablePlans> tables;
    std::vector<CsvText> csv; ///< Beside the tables.
    std::optional<JsonKeys> jsonKeys;
    /// The names of the tables' or the kinds' files, without an extension.
    std::vector<std::string> fileStems;
    std::unordered_map<std::string_view, u32> tableOfStem;
    std::string splitPrefix; ///< Of the files of a split by value.

private:
    void planSplit();

    CsvText::LabelCells m_labelCells;
};

} // namespace unspool

#pragma once

#include "decoder/export/Export.h"
#include "decoder/export/ExportPlan.h"
#include "decoder/tables/SliceBudget.h"
#include "decoder/tables/SliceSink.h"

namespace unspool {

/// Where an export's packets go.
class Sink : public SliceSink {
public:
    /// Writes what is left, and counts it.
    virtual void finish(ExportResult& result) = 0;
    /// Gives the output its final name. May add warnings.
    virtual void commit(ExportResult& result) = 0;
};

/// Spark passes over a file or a folder whose name starts with an underscore. Scripts know tables by those names, so
/// they stay.
void warnOfHiddenTables(const std::vector<std::string>& fileNames, ExportResult& result);

// These open the output under a temporary name. `inputs` are the files that it may not replace.

/// For CSV, JSON Lines and raw packets.
std::unique_ptr<Sink> makeByteSink(const ExportPlan& plan, const ExportSource& source, const SliceBudget& budget,
                                   const std::vector<std::string>& inputs);
/// For the formats that have a TableWriter.
std::unique_ptr<Sink> makeTableSink(const ExportPlan& plan, const ExportSource& source, const SliceBudget& budget,
                                    const std::vector<std::string>& inputs, const std::stop_token& stop);

} // namespace unspool

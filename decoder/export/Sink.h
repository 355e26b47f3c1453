#pragma once

#include "decoder/export/Export.h"
#include "decoder/export/ExportPlan.h"

namespace unspool {

/// How an export shares out its memory.
struct ExportBudget {
    ExportBudget(const DecodeOptions& options, const ExportFormat& format);

    u32 threads;
    u64 memory;
    u64 sliceBytes;   ///< By ExportPlan::weigh().
    u64 threadBytes;  ///< What a thread may make of one slice before it has to wait for its turn.
    u64 waitingBytes; ///< What all the slices may hold that are ready before their turn.
};

/// Where an export's packets go, a *slice* at a time: consecutive packets of one batch.
class Sink {
public:
    using Work = TableWriter::Work;
    /// Takes work that may be done later, on any thread.
    using Defer = std::function<void(Work)>;

    struct Prepared {
        u64 bytes = 0; ///< That it holds.
        /// Called in stream order, one at a time. The batch may be gone by then.
        std::function<void(const Defer&)> append;
    };

    virtual ~Sink() = default;

    /// Called from several threads at once. A slice that outgrows ExportBudget::threadBytes calls `awaitTurn`, which
    /// throws or returns once all before it are appended, and from then on appends as it goes.
    virtual Prepared prepare(const Batch& batch, std::span<const u32> packets,
                             const std::function<const Defer&()>& awaitTurn) = 0;

    /// Writes what is left, and counts it.
    virtual void finish(ExportResult& result) = 0;
    /// Gives the output its final name. May add warnings.
    virtual void commit(ExportResult& result) = 0;
};

// These open the output under a temporary name. `inputs` are the files that it may not replace.

/// For CSV, JSON Lines and raw packets.
std::unique_ptr<Sink> makeByteSink(const ExportPlan& plan, const ExportSource& source, const ExportBudget& budget,
                                   const std::vector<std::string>& inputs);
/// For the formats that have a TableWriter.
std::unique_ptr<Sink> makeTableSink(const ExportPlan& plan, const ExportBudget& budget,
                                    const std::vector<std::string>& inputs, const std::stop_token& stop);

} // namespace unspool

#pragma once

// What a table format implements. A module needs only this header and links nothing.

#include "decoder/tables/Table.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace unspool {

/// All that a writer is given. It outlives the writer.
struct TableTarget {
    std::vector<const Table*> tables;
    std::string schemaName;
    bool raw = false;
    u64 streamBytes = 0; ///< A hint of how much is to come.

    /// The path of a new, empty file to write, for a table's next part; a format that keeps all tables in one file asks
    /// once, for table 0. Parts are in the order of these calls, which may come from any thread. The export gives
    /// files their final names once finish() has returned, and removes them otherwise.
    std::function<std::string(u32 table)> newFile;
    /// A writer with many files tells of each that is complete, so that the disk can begin on it.
    std::function<void(const std::string& path)> fileIsComplete;
    /// Calls `task` with each number below `count`, on the export's threads. Throws what one of them threw.
    std::function<void(u64 count, const std::function<void(u64)>& task)> inParallel;

    u32 threads = 1; ///< That call the writer.
    u64 memory = 0;  ///< For rows, those of unfinished Work included. ExportFormat::fixedMemory comes on top.
    std::stop_token stop;
};

/// Writes tables in two stages, of which only the first is serial. Whatever either throws ends the export, and
/// an exception's what() is shown as the reason why the output could not be written. The writer is then destroyed
/// without finish(), as it is after a cancel; Work that was not called is destroyed before it.
class TableWriter {
public:
    /// Called once, on any thread, beside other Work and later stages and in no order: encode a row group here, or
    /// write at an offset that was reserved. No more than TableTarget::threads of them wait at a time. One may wait for
    /// Work that was returned before it.
    using Work = std::function<void()>;

    virtual ~TableWriter() = default;

    /// Called in the order of the rows, one at a time among all tables. It should be brief. May return nothing.
    virtual Work append(std::shared_ptr<const TableChunk> chunk) = 0;

    /// After all Work: writes what is left, and the chosen tables that had no rows, and closes every file.
    virtual void finish() = 0;
};

} // namespace unspool

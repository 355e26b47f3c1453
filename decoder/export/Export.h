#pragma once

// The one way to export, for the window and the command line. Every function throws Error for a request that names
// what the schema lacks.

#include "decoder/engine/Decoder.h"
#include "decoder/export/ExportRequest.h"
#include "decoder/query/Term.h"

namespace unspool {

/// What a request will write.
struct ExportOutline {
    u64 tables = 0; ///< None for JSON Lines and raw packets.
    /// Whether its path becomes a folder: for several tables or a split, or if it is one or ends with a slash. A table
    /// that turns out to need several parts becomes a folder too.
    bool isFolder = false;
};

/// It reads no packets, and writes nothing.
ExportOutline outlineExport(const QuerySource& source, const ExportRequest& request);

struct ExportSource {
    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const Stream> stream;
    /// May be null. With one of the same plan and stream, only the stretch that holds the chosen packets is decoded,
    /// and its clock serves.
    std::shared_ptr<const StreamIndex> index;
};

struct ExportProgress {
    double share = 0; ///< From 0 to 1.
    u64 packets = 0;  ///< Exported so far.
};

struct ExportResult {
    /// After `cancelled`, nothing has changed under the request's path. Its index is empty where only a stretch was
    /// decoded.
    DecodeResult decode;
    u64 packets = 0; ///< Those that were exported.
    u64 bytes = 0;
    u64 files = 0;
    bool isFolder = false;
    std::vector<Message> warnings;
};

/// Blocks until all is written under its final name, or `options.stop` is requested. It sets the options' consumer and
/// range, and `auto` means the CPU's threads, since they do the formatting. `onProgress` is called about 20 times a
/// second, on any thread but never on two at once. Throws Error, and OutputClosed for a pipe without a reader.
ExportResult runExport(Decoder& decoder, const ExportSource& source, const ExportRequest& request,
                       DecodeOptions options, const std::function<void(const ExportProgress&)>& onProgress = {});

/// The start of an export, for a person to look at.
struct ExportPreview {
    struct Sheet {
        std::string name; ///< The table's; empty for JSON Lines and raw packets.
        std::vector<std::string> header;
        u64 moreColumns = 0; ///< Of a table too wide to look at: those after the header's.
        /// Cells as CSV spells them, without its quotes, and cut short where they are very long. JSON Lines has one
        /// cell in a row; raw packets have their number, offset, length, kind and first bytes.
        std::vector<std::vector<std::string>> rows;
    };

    /// The chosen tables, and those of the others that have rows.
    std::vector<Sheet> sheets;
};

// These two decode a bounded part of the stream on the calling thread, as far as the index reaches. That takes some
// tenths of a second at most, so the window's own thread should not call them. After a stop they return what they have.

/// At most `rows` rows of each table.
ExportPreview previewExport(const std::shared_ptr<const StreamIndex>& index, const ExportRequest& request, u32 rows,
                            const std::stop_token& stop = {});

struct ExportEstimate {
    u64 packets = 0;
    u64 bytes = 0; ///< For Parquet and HDF5, of the columns before any compression.
};

/// From samples spread over the chosen packets. Exact where there are few.
ExportEstimate estimateExport(const std::shared_ptr<const StreamIndex>& index, const ExportRequest& request,
                              const std::stop_token& stop = {});

} // namespace unspool

#pragma once

#include "decoder/base/Message.h"
#include "decoder/export/TableWriter.h"

namespace unspool {

struct FixedMemory;
struct TablePlans;

struct ExportFormat {
    enum class Shape : u8 {
        Lines,         ///< A line for each packet.
        Packets,       ///< The packets' own bytes.
        TextTables,    ///< A file for each table, with times as text.
        TablesInParts, ///< A file for each table, or a folder of `part-00000` and so on where the writer makes several.
        TablesInOneFile,
    };

    const char* name;      ///< After --format.
    const char* title;     ///< Such as "JSON Lines".
    const char* extension; ///< Without the dot.
    Shape shape;

    // For the last two shapes, which cannot go to standard output or a pipe.

    /// Throws Error, also where the format is not available.
    std::unique_ptr<TableWriter> (*makeWriter)(const TableTarget& target) = nullptr;
    /// Why it is not available on this machine, or an empty message. Null for one that always is.
    Message (*whyUnavailable)() = nullptr;
    /// How much of the stream the chunks of one round should cover, memory allowing; 0 for what suits a core's cache.
    u32 batchBytes = 0;
    /// What its writer holds for these tables before they have rows. Null where that is nothing.
    FixedMemory (*fixedMemory)(const TablePlans& tables) = nullptr;

    bool hasTables() const { return shape >= Shape::TextTables; }
    bool needsFile() const { return shape >= Shape::TablesInParts; }
};

const std::vector<ExportFormat>& exportFormats();
/// Throws Error for an unknown name.
const ExportFormat& exportFormat(std::string_view name);

} // namespace unspool

#pragma once

// What lies behind the public classes: a plan, and tables with their chunks.

#include "decoder/library/unspool/Unspool.h"
#include "decoder/schema/ReaderOptions.h"
#include "decoder/tables/Table.h"

#include <mutex>

namespace unspool {
struct Plan;
} // namespace unspool

namespace unspool::api {

struct Schema::Data {
    std::shared_ptr<const Plan> plan;
    std::vector<std::string> warnings;
    std::string path;
    ReaderOptions options;
};

/// The two share the ownership of their table and chunk.
struct Column::Data {
    std::shared_ptr<const unspool::Column> column;
    std::shared_ptr<const ColumnChunk> chunk;

    // The interface has these in other forms than tables do. Each is made when it is first asked for.
    mutable std::once_flag hasUnit;
    mutable std::string unit;
    mutable std::once_flag hasTruthBytes;
    mutable std::vector<u8> truthBytes;
};

struct Rows::Data {
    std::string table;
    std::vector<Column> columns;
};

struct Internals {
    static Schema::Data read(const std::string& path, const ReaderOptions& options);
    /// Reads the schema again where units are to be packets, and it does not say so itself.
    static std::shared_ptr<const Plan> planOf(const Schema& schema, bool unitFraming);
    static Rows rowsOf(const std::shared_ptr<const Table>& table, const std::shared_ptr<const TableChunk>& chunk);
};

} // namespace unspool::api

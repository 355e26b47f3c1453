#pragma once

// What lies behind the public classes: a plan, and tables with their chunks.

#include "decoder/library/unspool/Unspool.h"
#include "decoder/tables/Table.h"

namespace unspool {
struct Plan;
} // namespace unspool

namespace unspool::api {

struct Schema::Data {
    std::shared_ptr<const Plan> plan;
    std::vector<std::string> warnings;
};

/// The two share the ownership of their table and chunk.
struct Column::Data {
    std::shared_ptr<const unspool::Column> column;
    std::shared_ptr<const ColumnChunk> chunk;
};

struct Rows::Data {
    std::string table;
    std::vector<Column> columns;
};

struct Internals {
    static const std::shared_ptr<const Plan>& planOf(const Schema& schema) { return schema.m_data->plan; }
    static Rows rowsOf(const std::shared_ptr<const Table>& table, const std::shared_ptr<const TableChunk>& chunk);
};

} // namespace unspool::api

#pragma once

// Tables in Apache Arrow's terms.

#include "decoder/export/TableWriter.h"

namespace arrow {
class Array;
class Schema;
} // namespace arrow

namespace unspool {

/// With units, descriptions and labels as metadata: on the fields, and again on the whole for readers other than Arrow.
std::shared_ptr<arrow::Schema> arrowSchemaOf(const TableTarget& target, const Table& table);

/// A chunk's values, without the lists around them. It borrows the chunk's memory.
std::shared_ptr<arrow::Array> arrowValuesOf(const Column& column, const ColumnChunk& chunk);

} // namespace unspool

#pragma once

// Tables in Apache Arrow's terms.

#include "decoder/export/TableWriter.h"

namespace arrow {
class Array;
class DataType;
class Schema;
} // namespace arrow

namespace unspool {

/// With units, descriptions and labels as metadata: on the fields, and again on the whole for readers other than Arrow.
std::shared_ptr<arrow::Schema> arrowSchemaOf(const TableTarget& target, const Table& table);

/// Views the chunks of one column as Arrow's arrays.
class ArrowColumn {
public:
    explicit ArrowColumn(const Column& column);

    /// It borrows the chunk's memory.
    std::shared_ptr<arrow::Array> arrayOf(const ColumnChunk& chunk) const;

private:
    const Column& m_column;
    std::vector<std::shared_ptr<arrow::DataType>> m_types; ///< Of each level of lists, and then of the values.
    std::shared_ptr<arrow::Array> m_dictionary;
};

} // namespace unspool

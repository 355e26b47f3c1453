#pragma once

#include "decoder/python/ArrowAbi.h"
#include "decoder/tables/Table.h"

namespace unspool::python {

/// The types are those of the Parquet export, but that labels are a dictionary inside lists too.
ArrowSchema arrowSchemaOf(const Table& table);

/// A batch whose buffers are the chunk's own.
ArrowArray arrowBatchOf(const Table& table, const std::shared_ptr<const TableChunk>& chunk);

} // namespace unspool::python

#pragma once

// Fills a batch's columns on any processor. `data` is the stream at the batch's origin.

#include "decoder/columns/Batch.h"

namespace unspool {

/// Column by column, value by value, by the rules in core/ alone.
void extractPortably(const Batch& batch, const u8* data);
void extractFieldPortably(const RunColumns& columns, const RunField& field, const u8* data, u32 firstRow, u32 endRow);
void extractTailPortably(const Run& run, const RunColumns& columns, const u8* data, u32 row);

} // namespace unspool

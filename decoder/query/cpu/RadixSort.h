#pragma once

#include "decoder/query/Processor.h"

namespace unspool::query {

/// Processor::sort() on the CPU.
Buffer radixSort(const u64* keys, u32 count, u32 bits, const SortLimits& limits);

} // namespace unspool::query

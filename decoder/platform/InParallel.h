#pragma once

#include "decoder/base/Units.h"

#include <functional>

namespace unspool {

/// Calls `work` for each index below `count`, roughly in order, on up to `threads` threads with the caller's. After an
/// exception no more indices begin, and the first one is thrown again. Returns how many threads there were.
u32 inParallel(u64 count, u32 threads, const std::function<void(u64)>& work);

} // namespace unspool

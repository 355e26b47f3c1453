#pragma once

#include "tests/decoder/query/Recording.h"

namespace unspool::oracle {

/// Every parameter's count, kinds, and latest value at random packets, against a plain loop. Throws Fault.
void checkLatestValues(const Recording& recording, Backend backend, u64 seed);

} // namespace unspool::oracle

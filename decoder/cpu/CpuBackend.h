#pragma once

#include "decoder/job/DecodeJob.h"

#include <functional>

namespace unspool {

/// Moves a job forward with `dictionary`, `single` or `threads`: to its end, until it is stopped, or until
/// `handOver`, which is asked now and then with the offset reached, says that another backend should go on.
void decodeOnCpu(DecodeJob& job, Backend backend, const std::function<bool(u64)>& handOver = {});

} // namespace unspool

#pragma once

#include "decoder/search/SearchJob.h"

namespace unspool {

/// Moves a job to its end, or until it is stopped. The calling thread is one of the `threads`.
void searchOnCpu(SearchJob& job, u32 threads);

} // namespace unspool

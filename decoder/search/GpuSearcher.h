#pragma once

#include "decoder/job/Gpu.h"
#include "decoder/search/SearchJob.h"

namespace unspool {

/// Searching on a GPU, as plain C++ sees it.
class GpuSearcher : public Gpu::Extension {
public:
    static std::unique_ptr<GpuSearcher> forCuda(Gpu& gpu);

    /// Moves a job to its end, or until it is stopped. Throws GpuError.
    virtual void search(SearchJob& job) = 0;
};

} // namespace unspool

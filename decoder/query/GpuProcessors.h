#pragma once

#include "decoder/job/Gpu.h"
#include "decoder/query/Processor.h"

namespace unspool::query {

/// Where queries get their processors on a GPU.
class GpuProcessors : public Gpu::Extension {
public:
    static std::unique_ptr<GpuProcessors> forCuda(Gpu& gpu);

    /// One thread gives it work, and it spreads each task. Its failures are GpuErrors. It may outlive the GPU.
    virtual std::shared_ptr<Processor> make() = 0;
};

} // namespace unspool::query

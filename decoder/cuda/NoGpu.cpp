// Stands in for the CUDA backend in a build without nvcc.

#include "decoder/job/Gpu.h"
#include "decoder/query/Processor.h"

namespace unspool {

std::unique_ptr<Gpu> Gpu::start(GpuInfo& info)
{
    info.reason = Message(UNSPOOL_TEXT("Gpu", "this build has no CUDA; build again where nvcc is installed"));
    return nullptr;
}

std::shared_ptr<query::Processor> query::Processor::device()
{
    GpuInfo info;
    Gpu::start(info);
    throw GpuError(info.reason);
}

} // namespace unspool

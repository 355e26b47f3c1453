// Stands in for the CUDA backend in a build without nvcc.

#include "decoder/job/Gpu.h"

namespace unspool {
namespace {

Message noCuda()
{
    return Message(UNSPOOL_TEXT("Gpu", "this build has no CUDA; build again where nvcc is installed"));
}

} // namespace

std::unique_ptr<Gpu> Gpu::start(GpuInfo& info)
{
    info.reason = noCuda();
    return nullptr;
}

std::vector<std::string> gpuNames()
{
    return {};
}

void chooseGpu(u32 number)
{
    throw Error(Message(UNSPOOL_TEXT("Gpu", "GPU %1 cannot be used: %2."), number, noCuda()));
}

} // namespace unspool

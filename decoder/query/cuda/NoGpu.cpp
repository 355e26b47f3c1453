// A build without nvcc starts no CUDA GPU that could be extended.

#include "decoder/query/GpuProcessors.h"

#include <stdexcept>

namespace unspool::query {

std::unique_ptr<GpuProcessors> GpuProcessors::forCuda(Gpu& /*gpu*/)
{
    throw std::logic_error("no CUDA");
}

} // namespace unspool::query

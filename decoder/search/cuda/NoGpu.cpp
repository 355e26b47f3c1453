// A build without nvcc starts no CUDA GPU that could be extended.

#include "decoder/search/GpuSearcher.h"

#include <stdexcept>

namespace unspool {

std::unique_ptr<GpuSearcher> GpuSearcher::forCuda(Gpu& /*gpu*/)
{
    throw std::logic_error("no CUDA");
}

} // namespace unspool

// A kernel that fails as one does that the watchdog ends: with an error that sticks to the process.

#include "decoder/cuda/Kernels.h"

namespace unspool {
namespace {

__global__ void crashKernel()
{
    __trap();
}

} // namespace

void crashDevice(cudaStream_t queue)
{
    crashKernel<<<1, 1, 0, queue>>>();
}

} // namespace unspool

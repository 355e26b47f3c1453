#include "decoder/job/DecodeOptions.h"

#include "decoder/platform/System.h"
#include "decoder/platform/ThreadPool.h"

namespace unspool {

u32 DecodeOptions::threadCount() const
{
    return backend == Backend::Single || backend == Backend::Dictionary ? 1 : threadsToUse(threads);
}

u64 DecodeOptions::memoryLimit() const
{
    return memory != 0 ? memory : freeMemory() / 2;
}

} // namespace unspool

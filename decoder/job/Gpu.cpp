#include "decoder/job/Gpu.h"

namespace unspool {

GpuError GpuError::sticky(const std::string& cause)
{
    GpuError error(Message(
        UNSPOOL_TEXT("Gpu", "The GPU failed: %1. It cannot be used again until you restart the program."), cause));
    error.m_needsRestart = true;
    return error;
}

GpuError GpuError::tooLongForWatchdog(const Message& work)
{
    return GpuError(Message(UNSPOOL_TEXT("Gpu", "This GPU drives a display, which %1 would hold up for too long. Use "
                                                "the CPU or another GPU."),
                            work));
}

} // namespace unspool

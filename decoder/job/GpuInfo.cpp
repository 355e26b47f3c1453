#include "decoder/job/GpuInfo.h"

#include "decoder/base/HostDevice.h"

namespace unspool {

void requireCard(u32 number, const std::vector<GpuInfo>& cards)
{
    if (number < cards.size())
        return;
    std::string list;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        list += "\n  " + std::to_string(i) + "  " + cards[i].name + ", " +
                std::to_string(divideUp(cards[i].memory, kGiB)) + " GiB";
    }
    throw Error(Message(UNSPOOL_TEXT("Gpu", "There is no GPU %1. This machine has:%2"), number, list));
}

Message driverIsTooOld(const std::string& driverRelease, int driverCuda, int buildCuda)
{
    const std::string supported = std::to_string(driverCuda / 1000) + '.' + std::to_string(driverCuda % 1000 / 10);
    // Any driver for a major version of CUDA runs all of its minor versions.
    const int major = buildCuda / 1000;
    const std::string firstRelease = major == 12 ? "525" : major == 13 ? "580" : "";
    const auto withRelease = [](const std::string& cuda, const std::string& release) {
        return release.empty() ? Message::verbatim(cuda)
                               : Message(UNSPOOL_TEXT("Gpu", "%1 (driver %2)"), cuda, release);
    };
    return Message(
        UNSPOOL_TEXT("Gpu", "the NVIDIA driver supports CUDA %1, and this build needs CUDA %2; update the driver"),
        withRelease(supported, driverRelease), withRelease(std::to_string(major), firstRelease));
}

} // namespace unspool

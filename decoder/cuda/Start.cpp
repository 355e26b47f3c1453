// Finding the cards, starting CUDA on one of them, and saying why that fails.

#include "decoder/cuda/CudaGpu.h"

#include <algorithm>
#include <tuple>

namespace unspool {
namespace {

Message whyUnusable(cudaError_t status)
{
    int driver = 0;
    if (cudaDriverGetVersion(&driver) != cudaSuccess || driver == 0)
        return Message(UNSPOOL_TEXT("Gpu", "no NVIDIA driver is installed"));
    if (status == cudaErrorInsufficientDriver)
        return driverIsTooOld(nvidiaDriverRelease(), driver, CUDART_VERSION);
    if (status == cudaErrorNoDevice)
        return Message(UNSPOOL_TEXT("Gpu", "the NVIDIA driver finds no GPU"));
    if (status == cudaErrorNoKernelImageForDevice)
        return Message(UNSPOOL_TEXT("Gpu", "this build has no code for this GPU"));
    return Message(UNSPOOL_TEXT("Gpu", "CUDA does not start: %1"), cudaGetErrorString(status));
}

GpuInfo describe(const cudaDeviceProp& device)
{
    return {
        .name = device.name, .memory = device.totalGlobalMem, .computeCapability = device.major * 10 + device.minor};
}

struct Card {
    int device = 0;
    cudaDeviceProp properties{};
};

/// CUDA puts the fastest first. These are in the order of their places on the bus, as nvidia-smi has them.
cudaError_t findCards(std::vector<Card>& cards)
{
    int count = 0;
    cudaError_t status = cudaGetDeviceCount(&count);
    for (int device = 0; device < count && status == cudaSuccess; ++device)
        status = cudaGetDeviceProperties(&cards.emplace_back(Card{device}).properties, device);
    const auto placeOf = [](const Card& card) {
        return std::tuple(card.properties.pciDomainID, card.properties.pciBusID, card.properties.pciDeviceID,
                          card.device);
    };
    std::sort(cards.begin(), cards.end(), [&](const Card& a, const Card& b) { return placeOf(a) < placeOf(b); });
    return status;
}

} // namespace

std::vector<std::string> gpuNames()
{
    std::vector<Card> cards;
    std::vector<std::string> names;
    if (findCards(cards) == cudaSuccess) {
        for (const Card& card : cards)
            names.emplace_back(card.properties.name);
    }
    return names;
}

void chooseGpu(u32 number)
{
    std::vector<Card> cards;
    if (const cudaError_t status = findCards(cards); status != cudaSuccess)
        throw Error(Message(UNSPOOL_TEXT("Gpu", "GPU %1 cannot be used: %2."), number, whyUnusable(status)));
    std::vector<GpuInfo> described(cards.size());
    std::transform(cards.begin(), cards.end(), described.begin(),
                   [](const Card& card) { return describe(card.properties); });
    requireCard(number, described);
    chooseDevice(cards[number].device);
}

std::unique_ptr<Gpu> Gpu::start(GpuInfo& info)
try {
    throwIfLost();
    cudaDeviceProp device{};
    int hasWatchdog = 0;
    cudaError_t status = cudaGetDeviceProperties(&device, chosenDevice());
    if (status == cudaSuccess) {
        info = describe(device);
        status = cudaDeviceGetAttribute(&hasWatchdog, cudaDevAttrKernelExecTimeout, chosenDevice());
    }
    if (status == cudaSuccess)
        status = bindThread();
    if (status == cudaSuccess)
        status = probeKernels();
    if (status != cudaSuccess) {
        info.reason = whyUnusable(status);
        // The driver's libraries may be installed on any machine, but its kernel module loads only with a card.
        if (status != cudaErrorNoDevice && !nvidiaDriverRelease().empty())
            info.warning = Message(UNSPOOL_TEXT("Gpu", "The GPU is not used: %1."), info.reason);
        return nullptr;
    }
    info.hasWatchdog = hasWatchdog != 0;
    auto gpu = std::make_unique<CudaGpu>(
        DeviceShape{static_cast<u32>(device.multiProcessorCount), device.sharedMemPerMultiprocessor,
                    static_cast<u32>(10 * device.major + device.minor), info.hasWatchdog});
    info.usable = true;
    return gpu;
} catch (const GpuError& error) {
    info.reason = info.warning = error.message();
    info.needsRestart = error.needsRestart();
    return nullptr;
}

} // namespace unspool

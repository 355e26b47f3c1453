#pragma once

#include "decoder/job/DecodeResult.h"
#include "decoder/job/GpuInfo.h"
#include "decoder/plan/Compile.h"
#include "decoder/platform/Stream.h"

#include <memory>

namespace unspool {

class Gpu;

/// Does what Gpu::start() does. It is called at most once, on another thread.
using GpuStarter = std::function<std::unique_ptr<Gpu>(GpuInfo&)>;

/// Decodes streams. It holds what is worth keeping between decodes: the CUDA context, pinned buffers, and the last
/// stream's bytes on the device, so that the same Stream object decodes under another schema without a copy.
/// One thread uses it at a time.
class Decoder {
public:
    /// What became of work that was offered to the GPU.
    struct GpuAttempt {
        bool isDone = false; ///< Otherwise the CPU is to do it, or what is left of it.
        Message failure;
    };

    /// With CUDA's GPU.
    Decoder();
    explicit Decoder(GpuStarter startGpu);
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder();

    /// Writes every column of every packet. Throws Error, also where the preamble does not frame.
    DecodeResult decode(const std::shared_ptr<const Plan>& plan, const std::shared_ptr<const Stream>& stream,
                        const DecodeOptions& options = {});

    /// Starts CUDA if it has not been tried yet.
    const GpuInfo& gpu();
    /// Why a card that this machine has is not used, or no longer. Empty until CUDA has been tried; it does not try.
    Message gpuWarning() const;
    /// All work reaches the GPU through this. `auto` takes a GPU that has started already, and leaves to the CPU what
    /// ends in a GpuError. `cuda` waits for one, and throws Error if there is none or it fails; but see
    /// DecodeOptions::survivesGpuLoss.
    GpuAttempt tryGpu(const DecodeOptions& options, const std::function<void(Gpu&)>& work);
    /// Throws Error without a usable GPU.
    GpuRates measureGpu();
    /// Whether all of a stream's bytes are on the device.
    bool isOnDevice(const Stream& stream) const;
    /// Makes the next decode copy its stream to the device again.
    void forgetDeviceBytes();

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace unspool

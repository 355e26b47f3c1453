#pragma once

#include "decoder/job/DecodeResult.h"
#include "decoder/job/GpuInfo.h"
#include "decoder/plan/Compile.h"
#include "decoder/platform/Stream.h"

#include <memory>

namespace unspool {

class Gpu;

/// Decodes streams. It holds what is worth keeping between decodes: the CUDA context, pinned buffers, and the last
/// stream's bytes on the device, so that the same Stream object decodes under another schema without a copy.
/// One thread uses it at a time.
class Decoder {
public:
    Decoder();
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder();

    /// Writes every column of every packet. Throws Error, also where the preamble does not frame.
    DecodeResult decode(const std::shared_ptr<const Plan>& plan, const std::shared_ptr<const Stream>& stream,
                        const DecodeOptions& options = {});

    /// Starts CUDA if it has not been tried yet.
    const GpuInfo& gpu();
    /// The GPU for work other than a decode, or null for the CPU. `auto` takes one that has started already. `cuda`
    /// waits for one and throws Error if there is none; it gets null only after a stop.
    Gpu* gpuFor(const DecodeOptions& options);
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

#pragma once

#include "decoder/cuda/BatchDecoder.h"
#include "decoder/cuda/DeviceFramer.h"
#include "decoder/cuda/DeviceStream.h"
#include "decoder/cuda/DeviceUnits.h"
#include "decoder/cuda/GpuTier.h"

namespace unspool {

/// The CUDA backend: how the device's memory is shared out, and how jobs pass over a stream's bytes on it.
class CudaGpu final : public Gpu {
public:
    explicit CudaGpu(DeviceShape shape) : m_shape(shape) {}

    void decode(DecodeJob& job) override;
    GpuRates measure() override;
    bool holds(const Stream& stream) const override { return m_stream.holds(stream); }
    void forget() override
    {
        m_stream.forget();
        m_units.forget();
    }

    // The rest serves extensions too.

    /// Runs one job with the memory that it may use. After an exception all buffers are freed.
    void run(const DecodeOptions& options, const std::function<void(const DeviceBudget&, const DeviceShape&)>& job);
    const Queue& queue() const { return m_queue; }
    DeviceStream& stream() { return m_stream; }
    void releaseDecodeBuffers();

private:
    u64 deviceBytes() const;
    void release();
    DeviceBudget budgetFor(const DecodeOptions& options);
    void decodeSegment(DeviceJob& device, GpuTier& tier);
    void decodePartition(DeviceJob& device, u64 end);

    const DeviceShape m_shape;
    Queue m_queue;

    DeviceClock m_clock;
    DeviceStream m_stream;
    DeviceUnits m_units;
    DeviceBuffer m_plan;
    DeviceFramer m_framer;
    BatchDecoder m_batches;
    u64 m_lastLimit = 0;
};

} // namespace unspool

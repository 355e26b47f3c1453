#pragma once

#include "decoder/cuda/DeviceJob.h"

namespace unspool {

/// Finds all the packets of a partition of the stream on the device. Its buffers outlast a decode.
class DeviceFramer {
public:
    struct Partition {
        FramingState exit; ///< Unknown if the job was stopped.
        /// Each has its origin, count and offsets. They are valid until the next partition is framed.
        std::vector<PacketColumns> batches;
    };

    /// Frames from the job's cursor towards `end`, as far as memory allows.
    Partition frame(DeviceJob& device, u64 end);

    u64 deviceBytes() const { return m_chunks.size() + m_offsets.size() + m_patches.size(); }
    void release();

private:
    void cut(const DeviceJob& device, u64 end);
    const FramingReport& number(const DeviceJob& device);
    void refuseLongWalks(const DeviceJob& device) const;
    FramingState finishOnHost(const DeviceJob& device, bool nothingFramed);
    void sendPatches(const DeviceJob& device, std::vector<ChunkPatch>& patches, std::vector<u32>& starts);

    FramingJob m_job;
    u32 m_batches = 0;
    void* m_scratch = nullptr;
    u8* m_report = nullptr; ///< A FramingReport, then each batch's first packet.

    DeviceBuffer m_chunks;
    DeviceBuffer m_offsets;
    DeviceBuffer m_patches;
    PinnedBuffer m_hostReport;
    PinnedBuffer m_hostFramed;
};

} // namespace unspool

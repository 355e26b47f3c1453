#pragma once

#include "decoder/cuda/CudaGpu.h"
#include "decoder/search/GpuSearcher.h"
#include "decoder/search/cuda/SearchKernels.h"

namespace unspool {

/// Searches bytes that are on the device, a partition at a time. Its buffers outlast a search.
class DeviceSearcher final : public GpuSearcher {
public:
    explicit DeviceSearcher(CudaGpu& gpu) : m_gpu(gpu) {}

    void search(SearchJob& job) override;
    u64 deviceBytes() const override { return m_device.size(); }
    void release() override { m_device.clear(); }

private:
    /// The device and the host have one each.
    struct Results {
        u64* total = nullptr;
        u64* tileCounts = nullptr;
        Match* list = nullptr;
    };

    void searchWithin(SearchJob& job, const DeviceBudget& budget, const DeviceShape& shape);
    /// Sizes a job's buffers to about `room` beyond its tables, and returns the device memory that all will take.
    u64 plan(const SearchJob& job, const DeviceShape& shape, u64 room);
    /// Copies the planned job's tables to the device.
    void begin(const SearchJob& job, const Queue& queue);
    /// Counts, lists and commits the next partition, which ends at byte `end` or before. Stops early with the job.
    void searchPartition(SearchJob& job, const Queue& queue, const StreamView& stream, u64 end);
    Results carveResults(Carver& carver) const;
    /// Without memory it only measures, and copies nothing.
    u64 placeOnDevice(const SearchJob& job, u8* memory, const Queue* queue);
    u64 placeOnHost(const SearchJob& job, u8* memory);
    void list(SearchJob& job, const Queue& queue);

    CudaGpu& m_gpu;
    SearchPartition m_partition;
    std::vector<u32> m_sharedLookUp;
    u64 m_mostPlaces = 0;
    u64 m_listSlots = 0;
    u32 m_partitionNumber = 0;

    Results m_onDevice;
    Results m_onHost;
    /// The kernel reads these from the host's memory, since a copy would queue behind the stream's.
    TileToList* m_tilesToList = nullptr;
    const TileToList* m_tilesForKernel = nullptr;
    DeviceBuffer m_device;
    PinnedBuffer m_host;
};

} // namespace unspool

#pragma once

#include "decoder/cuda/DeviceJob.h"

namespace unspool {

/// Turns packets whose offsets are known into columns on the device. Its buffers outlast a decode.
///
/// The host waits for the device once a batch, to learn how large the columns are. It plans them while the device
/// summarises, and updates the index once the next batch is queued.
class BatchDecoder {
public:
    /// Forgets what it learnt about the last job's packets.
    void beginJob()
    {
        m_mostPackets = kNone;
        m_batchNumber = 0;
        m_walksVary = true;
    }

    /// Decodes and commits a partition's batches, each in parts if it needs too much memory. Stops early with the job.
    void decode(DeviceJob& device, const std::vector<PacketColumns>& batches);

    u64 deviceBytes() const { return m_counting.size() + m_report.size() + m_columns.size() + m_work.size(); }
    void release();

private:
    void decodeInParts(DeviceJob& device, PacketColumns packets);
    void commitFinished(DecodeJob& job);
    void count(const DeviceJob& device, const PacketColumns& packets);
    bool sizeColumns(const DeviceJob& device);
    u64 placeColumnsAndLists(u8* memory);
    void extract(const DeviceJob& device);
    void fetchSummary();
    u64 digest(const DeviceJob& device);
    void consume(const DeviceJob& device);

    /// The host's copy of something in the report.
    template <class T>
    const T* reported(const T* onDevice) const
    {
        return reinterpret_cast<const T*>(m_hostReport.data() +
                                          (reinterpret_cast<const u8*>(onDevice) - m_report.data()));
    }

    u32 m_mostPackets = kNone;
    u32 m_batchNumber = 0;
    bool m_walksVary = true;     ///< In the last batch a longer packet took a much longer walk.
    FinishedBatch m_finished;    ///< Its memory serves again, since fresh pages would keep the device waiting.
    bool m_awaitsCommit = false; ///< It is numbered, and not yet in the index.
    RowsJob m_rows;
    SummaryJob m_summary;
    Queue m_reports; ///< Copies to the host, which no kernel need wait for.
    // When each part of the report has arrived.
    Event m_counted;
    Event m_summarized;
    u64* m_digest = nullptr;
    Batch m_batch; ///< Points to device memory.
    u64 m_columnBytes = 0;
    u64 m_cutBytes = 0; ///< The last of those, which hold every `present` and `stored`.
    const RunColumns* m_deviceRuns = nullptr;

    DeviceBuffer m_counting;
    DeviceBuffer m_report;
    DeviceBuffer m_columns;
    DeviceBuffer m_work;
    PinnedBuffer m_hostReport;
    PinnedBuffer m_hostWork;
    PageBuffer m_hostColumns;
};

} // namespace unspool

#pragma once

#include "decoder/cuda/DeviceClock.h"
#include "decoder/platform/ThreadPool.h"

#include <condition_variable>
#include <mutex>

namespace unspool {

/// What one reading thread uses. It has two blocks of pinned memory: one is filled while the other is copied. A queue
/// of its own lets another lane's copy start in the gap between two of its own.
struct UploadLane {
    Queue copies;
    Event reached;
    PinnedBuffer memory;
    Event copied[2];
};

/// What an upload needs to know of the job that it serves.
struct UploadOrder {
    std::shared_ptr<const Stream> stream;
    const DecodeOptions& options;
    u64 memory = 0;
    bool mayStayMapped = false;
    /// For a decode, whose timing gets the upload's spans.
    DecodeJob* timed = nullptr;
    const DeviceClock* clock = nullptr;

    bool stopped() const { return options.stop.stop_requested(); }
    double now() const { return timed != nullptr ? timed->now() : 0; }
};

/// Copies part of a stream to the device in the background, from its start on.
///
/// One thread cannot fill the link from the page cache, and the device copies slowly from mapped pages. So several
/// threads each read a block into pinned memory and queue its copy.
class Upload {
public:
    /// Stream byte `i` goes to `device + i - begin`.
    Upload(const UploadOrder& order, std::deque<UploadLane>& lanes, u8* device, u64 begin, u64 end);
    Upload(const Upload&) = delete;
    Upload& operator=(const Upload&) = delete;
    /// Stops reading, and waits for the copies that were queued.
    ~Upload();

    /// Waits until the copies up to `offset` are queued, or the job is stopped. Makes `work` wait for them, and returns
    /// how far they reach. Throws what a reading thread threw.
    u64 reach(u64 offset, const Queue& work);

private:
    void read(UploadLane& lane);
    void readBlocks(UploadLane& lane, std::vector<Span>& spans);

    const UploadOrder& m_order;
    std::deque<UploadLane>& m_lanes;
    u8* const m_device;
    const u64 m_begin;
    const u64 m_end;
    u64 m_blockBytes = 0;

    std::mutex m_mutex; ///< Guards all below.
    std::condition_variable m_changed;
    std::vector<bool> m_queued; ///< By block.
    u64 m_nextBlock = 0;
    u64 m_queuedBlocks = 0; ///< From the first on, without a hole.
    u64 m_awaited = 0;
    std::exception_ptr m_error;
    std::vector<Span> m_spans;

    std::optional<Team> m_readers;
};

} // namespace unspool

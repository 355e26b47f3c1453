#pragma once

#include "decoder/cuda/Upload.h"

namespace unspool {

/// The part of a stream that is on the device, apart from any schema. Decodes and searches share it.
class DeviceStream {
public:
    /// How a job moves through the stream.
    struct Pass {
        UploadOrder order;
        u64 end = 0;       ///< Nothing that the job looks for starts here or later.
        u64 lookAhead = 0; ///< The bytes that a partition needs beyond its end.
        u64 room = 0;      ///< The most of the stream to hold.
        std::function<u64()> cursor;
        /// Moves the cursor towards `end`. The view's `data` points to device memory.
        std::function<void(const StreamView& view, u64 end)> work;
    };

    /// The bytes of a stream that fit in so much device memory.
    static u64 roomIn(u64 memory) { return memory - lesser(memory, 2 * Stream::kPadding); }
    /// Whether a pass could move on from its cursor.
    static bool fits(const Pass& pass);

    /// Works through as much of the stream as the device can hold at once, which is usually all of it. What is not yet
    /// there arrives meanwhile. The pass must fit.
    void passOverSegment(const Pass& pass, const Queue& queue);

    bool holds(const Stream& stream) const;
    void forget() { m_stream.reset(); }
    void release();
    u64 deviceBytes() const { return m_bytes.size(); }

private:
    void startOver(const Pass& pass);

    std::deque<UploadLane> m_lanes;
    DeviceBuffer m_bytes;
    std::weak_ptr<const Stream> m_stream;
    u64 m_heldBegin = 0;
    u64 m_heldEnd = 0;
};

} // namespace unspool

#include "decoder/cuda/DeviceStream.h"

#include <algorithm>

namespace unspool {
namespace {

/// While bytes are still arriving, the first partition is small so that results come early.
constexpr u64 kFirstPartitionBytes = 8 * kMiB;
/// Later ones wait for this much: enough to fill the device, and little to do once the last byte is there.
constexpr u64 kArrivingPartitionBytes = 256 * kMiB;

} // namespace

bool DeviceStream::fits(const Pass& pass)
{
    return pass.order.stream->size() - pass.cursor() <= pass.room || pass.room >= pass.lookAhead + 64 * kKiB;
}

void DeviceStream::passOverSegment(const Pass& pass, const Queue& queue)
{
    const u64 size = pass.order.stream->size();
    if (m_stream.lock() != pass.order.stream || pass.cursor() < m_heldBegin || pass.cursor() > m_heldEnd ||
        m_heldBegin + m_bytes.size() < size + 2 * Stream::kPadding)
        startOver(pass);
    const u64 end = std::min({size, pass.end + pass.lookAhead, m_heldBegin + roomIn(m_bytes.size())});
    u8* const first = m_bytes.data() + Stream::kPadding;

    queue.finish(); // The last segment's kernels must be done with these bytes.
    std::optional<Upload> upload;
    if (m_heldEnd < end)
        upload.emplace(pass.order, m_lanes, first + (m_heldEnd - m_heldBegin), m_heldEnd, end);
    const auto workable = [&](u64 held) {
        return lesser(pass.end, held == size ? size : held - lesser(held, pass.lookAhead));
    };
    for (u64 wanted = kFirstPartitionBytes; pass.cursor() < workable(end); wanted = kArrivingPartitionBytes) {
        if (upload && m_heldEnd < end)
            m_heldEnd = upload->reach(pass.cursor() + wanted + pass.lookAhead, queue);
        if (pass.order.stopped())
            return;
        pass.work({first - m_heldBegin, size, m_heldEnd}, workable(m_heldEnd));
    }
}

void DeviceStream::startOver(const Pass& pass)
{
    forget();
    const u64 size = pass.order.stream->size();
    m_heldBegin = m_heldEnd = size <= pass.room && pass.cursor() < kMiB ? 0 : pass.cursor();
    const double begin = pass.order.now();
    m_bytes.reserve(lesser(size - m_heldBegin, pass.room) + 2 * Stream::kPadding);
    if (pass.order.timed != nullptr)
        pass.order.timed->spans.push_back({Phase::Startup, begin, pass.order.now()});
    m_stream = pass.order.stream;
}

bool DeviceStream::holds(const Stream& stream) const
{
    return m_stream.lock().get() == &stream && m_heldBegin == 0 && m_heldEnd == stream.size();
}

void DeviceStream::release()
{
    forget();
    m_bytes.clear();
}

} // namespace unspool

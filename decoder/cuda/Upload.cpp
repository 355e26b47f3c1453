#include "decoder/cuda/Upload.h"

#include <algorithm>

namespace unspool {

Upload::Upload(const UploadOrder& order, std::deque<UploadLane>& lanes, u8* device, u64 begin, u64 end)
    : m_order(order), m_lanes(lanes), m_device(device), m_begin(begin), m_end(end)
{
    u64 threads = lesser(order.options.threadCount(), 16U);
    // Larger blocks keep the link busier. The buffers may take a quarter of the memory.
    m_blockBytes =
        std::clamp(lesser(order.memory / 8, (end - begin) / 2) / threads, 256 * kKiB, 4 * kMiB) / 4096 * 4096;
    m_queued.resize(divideUp(end - begin, m_blockBytes));
    threads = lesser<u64>(threads, m_queued.size());
    while (lanes.size() < threads)
        lanes.emplace_back();
    m_readers.emplace(static_cast<u32>(threads), [this](u32 lane) { read(m_lanes[lane]); });
    if (m_readers->size() == 0)
        throw GpuError(Message(UNSPOOL_TEXT("Gpu", "The system has no thread left to copy the stream to the GPU.")));
}

Upload::~Upload()
{
    {
        const std::lock_guard lock(m_mutex);
        m_nextBlock = m_queued.size();
    }
    m_readers.reset();
    for (const UploadLane& lane : m_lanes)
        cudaStreamSynchronize(lane.copies);
    if (m_order.timed != nullptr)
        m_order.timed->spans.insert(m_order.timed->spans.end(), m_spans.begin(), m_spans.end());
}

void Upload::read(UploadLane& lane)
{
    std::vector<Span> spans;
    std::exception_ptr error;
    try {
        readBlocks(lane, spans);
    } catch (...) {
        error = std::current_exception();
    }
    const std::lock_guard lock(m_mutex);
    m_spans.insert(m_spans.end(), spans.begin(), spans.end());
    m_error = m_error ? m_error : error;
    m_changed.notify_all();
}

void Upload::readBlocks(UploadLane& lane, std::vector<Span>& spans)
{
    if (lane.memory.size() < 2 * m_blockBytes) {
        const double begin = m_order.now();
        lane.memory.reserve(2 * m_blockBytes);
        spans.push_back({Phase::Startup, begin, m_order.now()});
    }
    // The link is busy, with this copy or others, from when it is queued until it is done.
    std::optional<double> queuedAt[2];
    const auto settle = [&](u32 half) {
        if (const std::optional<double> begin = std::exchange(queuedAt[half], std::nullopt)) {
            lane.copied[half].wait();
            if (m_order.clock != nullptr)
                spans.push_back(
                    {Phase::CopyToDevice, *begin, greater(*begin, m_order.clock->timeOf(lane.copied[half]))});
        }
    };

    for (u32 half = 0; !m_order.stopped(); half ^= 1) {
        settle(half);
        std::unique_lock lock(m_mutex);
        if (m_nextBlock == m_queued.size() || m_error)
            break;
        const u64 block = m_nextBlock++;
        lock.unlock();

        const u64 at = block * m_blockBytes;
        const std::span<u8> bytes(lane.memory.data() + half * m_blockBytes, lesser(m_blockBytes, m_end - m_begin - at));
        const double begin = m_order.now();
        if (m_order.mayStayMapped)
            m_order.stream->readPastCache(m_begin + at, bytes);
        else
            m_order.stream->read(m_begin + at, bytes);
        spans.push_back({Phase::Read, begin, m_order.now()});
        queuedAt[half] = spans.back().end;
        lane.copies.copy(m_device + at, bytes.data(), bytes.size());
        lane.copied[half].record(lane.copies);

        lock.lock();
        m_queued[block] = true;
        while (m_queuedBlocks < m_queued.size() && m_queued[m_queuedBlocks])
            ++m_queuedBlocks;
        if (m_begin + m_queuedBlocks * m_blockBytes >= m_awaited)
            m_changed.notify_all();
    }
    settle(0);
    settle(1);
}

u64 Upload::reach(u64 offset, const Queue& work)
{
    std::unique_lock lock(m_mutex);
    m_awaited = lesser(offset, m_end);
    const auto reached = [&] { return lesser(m_end, m_begin + m_queuedBlocks * m_blockBytes); };
    m_changed.wait(lock, [&] { return reached() >= m_awaited || m_error || m_order.stopped(); });
    if (m_error)
        std::rethrow_exception(m_error);
    const u64 end = reached();
    lock.unlock();
    for (UploadLane& lane : m_lanes) {
        lane.reached.record(lane.copies);
        lane.reached.holdBack(work);
    }
    return end;
}

} // namespace unspool

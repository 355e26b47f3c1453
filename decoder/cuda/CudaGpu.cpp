// The CUDA backend: where the stream's bytes live on the device, and the loop over its windows.

#include "decoder/cuda/BatchDecoder.h"
#include "decoder/cuda/Upload.h"
#include "decoder/cuda/WindowFramer.h"

#include <algorithm>

namespace unspool {
namespace {

/// While bytes are still arriving, the first window is small so that rows come early.
constexpr u64 kFirstWindowBytes = 8 * kMiB;
/// Later ones wait for this much: enough to fill the device, and little to do once the last byte is there.
constexpr u64 kArrivingWindowBytes = 256 * kMiB;

class CudaGpu final : public Gpu {
public:
    explicit CudaGpu(DeviceShape shape) : m_shape(shape) {}

    void decode(DecodeJob& job) override
    {
        job.result.backend = Backend::Cuda;
        job.result.threads = 1;
        if (job.done())
            return;
        try {
            DeviceJob device{job, m_queue, m_clock, budgetFor(job), m_shape};
            placePlan(device, m_plan);
            m_clock.start(m_queue, job);
            m_batches.beginJob();
            while (!job.done() && !job.stopped())
                decodeSegment(device);
            m_clock.collect(m_queue, job.spans);
        } catch (...) {
            cudaStreamSynchronize(m_queue);
            release();
            throw;
        }
    }

    GpuRates measure() override
    {
        std::size_t free = 0;
        std::size_t total = 0;
        check(cudaMemGetInfo(&free, &total));
        const u64 copyBytes = lesser<u64>(kGiB, free / 4);
        const u64 linkBytes = lesser(128 * kMiB, copyBytes);
        DeviceBuffer device;
        device.reserve(2 * copyBytes);
        PinnedBuffer host;
        host.reserve(linkBytes);
        const auto rate = [&](const u8* from, u64 bytes) {
            std::array<double, 5> seconds{};
            for (double& time : seconds) {
                Event begin;
                Event end;
                begin.record(m_queue);
                m_queue.copy(device.data(), from, bytes);
                end.record(m_queue);
                m_queue.finish();
                time = end.secondsSince(begin);
            }
            std::sort(seconds.begin(), seconds.end());
            return static_cast<double>(bytes) / seconds[seconds.size() / 2];
        };
        return {rate(host.data(), linkBytes), 2 * rate(device.data() + copyBytes, copyBytes)};
    }

    bool holds(const Stream& stream) const override
    {
        return m_stream.lock().get() == &stream && m_heldBegin == 0 && m_heldEnd == stream.size();
    }

    void forget() override { m_stream.reset(); }

private:
    u64 deviceBytes() const
    {
        return m_bytes.size() + m_plan.size() + m_framer.deviceBytes() + m_batches.deviceBytes();
    }

    void release()
    {
        forget();
        m_bytes.clear();
        m_plan.clear();
        m_framer.release();
        m_batches.release();
    }

    DeviceBudget budgetFor(const DecodeJob& job)
    {
        // Buffers that were sized under one limit could add up to more than another.
        const u64 limit = job.options().gpuMemory;
        if (std::exchange(m_lastLimit, limit) != limit)
            release();
        std::size_t free = 0;
        std::size_t total = 0;
        check(cudaMemGetInfo(&free, &total));
        const u64 usable = (free + deviceBytes()) / 10 * 9;
        return {limit != 0 ? lesser(limit, usable) : usable};
    }

    /// Decodes as much of the stream as the device can hold at once, which is usually all of it.
    void decodeSegment(DeviceJob& device)
    {
        DecodeJob& job = device.job;
        const u64 size = job.stream().size();
        const u64 cursor = job.cursor().offset();
        const u64 room = device.budget.stream() - lesser(device.budget.stream(), 2 * Stream::kPadding);
        // A window needs the bytes of its last packet, and frames best with those of the next few too.
        const u64 longest = job.tables().maxLength;
        const u64 lookAhead = std::clamp(room / 2, longest, 4 * longest);

        if (m_stream.lock().get() != &job.stream() || cursor < m_heldBegin || cursor > m_heldEnd ||
            m_heldBegin + m_bytes.size() < size + 2 * Stream::kPadding) {
            forget();
            m_heldBegin = m_heldEnd = size <= room && cursor < kMiB ? 0 : cursor;
            if (size - m_heldBegin > room && room < lookAhead + 64 * kKiB)
                throwTooLittleMemory(Message(UNSPOOL_TEXT("Gpu", "packets of this schema's max-length")),
                                     2 * longest + kMiB);
            const double begin = job.now();
            m_bytes.reserve(lesser(size - m_heldBegin, room) + 2 * Stream::kPadding);
            job.spans.push_back({Phase::Startup, begin, job.now()});
            m_stream = job.index().stream;
        }
        const u64 end = std::min({size, job.end() + lookAhead, m_heldBegin + m_bytes.size() - 2 * Stream::kPadding});
        u8* const first = m_bytes.data() + Stream::kPadding;
        device.stream = {first - m_heldBegin, size, m_heldEnd};

        m_queue.finish(); // The last segment's kernels must be done with these bytes.
        std::optional<Upload> upload;
        if (m_heldEnd < end)
            upload.emplace(job, m_clock, m_lanes, first + (m_heldEnd - m_heldBegin), m_heldEnd, end);
        const auto framable = [&](u64 held) {
            return lesser(job.end(), held == size ? size : held - lesser(held, lookAhead));
        };
        for (u64 wanted = kFirstWindowBytes; job.cursor().offset() < framable(end); wanted = kArrivingWindowBytes) {
            if (upload && m_heldEnd < end)
                device.stream.heldEnd = m_heldEnd = upload->reach(job.cursor().offset() + wanted + lookAhead, m_queue);
            if (job.stopped())
                return;
            decodeWindow(device, framable(m_heldEnd));
        }
    }

    void decodeWindow(DeviceJob& device, u64 end)
    {
        if (m_clock.isCrowded())
            m_clock.collect(m_queue, device.job.spans);
        const WindowFramer::Window window = m_framer.frame(device, end);
        m_batches.decode(device, window.batches);
        if (!device.job.stopped())
            device.job.commit({{}, window.exit});
    }

    const DeviceShape m_shape;
    Queue m_queue;

    DeviceClock m_clock;
    std::deque<UploadLane> m_lanes;
    DeviceBuffer m_plan;
    WindowFramer m_framer;
    BatchDecoder m_batches;
    u64 m_lastLimit = 0;

    // The part of a stream that is on the device, apart from any schema.
    DeviceBuffer m_bytes;
    std::weak_ptr<const Stream> m_stream;
    u64 m_heldBegin = 0;
    u64 m_heldEnd = 0;
};

Message whyUnusable(cudaError_t status)
{
    int driver = 0;
    if (cudaDriverGetVersion(&driver) != cudaSuccess || driver == 0)
        return Message(UNSPOOL_TEXT("Gpu", "no NVIDIA driver is installed"));
    if (status == cudaErrorInsufficientDriver) {
        return Message(
            UNSPOOL_TEXT("Gpu", "the NVIDIA driver supports CUDA %1, and this build needs CUDA %2; update the driver"),
            driver / 1000, CUDART_VERSION / 1000);
    }
    if (status == cudaErrorNoDevice)
        return Message(UNSPOOL_TEXT("Gpu", "the NVIDIA driver finds no GPU"));
    if (status == cudaErrorNoKernelImageForDevice)
        return Message(UNSPOOL_TEXT("Gpu", "this build has no code for this GPU"));
    return Message(UNSPOOL_TEXT("Gpu", "CUDA does not start: %1"), cudaGetErrorString(status));
}

} // namespace

std::unique_ptr<Gpu> Gpu::start(GpuInfo& info)
{
    cudaDeviceProp device{};
    cudaError_t status = cudaGetDeviceProperties(&device, 0);
    if (status == cudaSuccess) {
        info = {false, {}, device.name, device.totalGlobalMem, device.major * 10 + device.minor};
        status = probeKernels();
    }
    if (status != cudaSuccess) {
        info.reason = whyUnusable(status);
        return nullptr;
    }
    try {
        auto gpu = std::make_unique<CudaGpu>(
            DeviceShape{static_cast<u32>(device.multiProcessorCount), device.sharedMemPerMultiprocessor});
        info.usable = true;
        return gpu;
    } catch (const GpuError& error) {
        info.reason = error.message();
        return nullptr;
    }
}

} // namespace unspool

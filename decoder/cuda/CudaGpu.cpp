// The CUDA backend: how the device's memory is shared out, and how jobs pass over a stream's bytes on it.

#include "decoder/cuda/BatchDecoder.h"
#include "decoder/cuda/DeviceStream.h"
#include "decoder/cuda/WindowFramer.h"
#include "decoder/search/cuda/WindowSearcher.h"

#include <algorithm>

namespace unspool {
namespace {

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
            DeviceJob device{job, m_queue, m_clock, budgetFor(job.options()), m_shape};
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

    void search(SearchJob& job) override
    {
        try {
            if (!job.done())
                searchWithin(job, budgetFor(job.options()));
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

    bool holds(const Stream& stream) const override { return m_stream.holds(stream); }

    void forget() override { m_stream.forget(); }

private:
    u64 deviceBytes() const
    {
        return m_stream.deviceBytes() + m_plan.size() + m_framer.deviceBytes() + m_batches.deviceBytes() +
               m_searcher.deviceBytes();
    }

    void release()
    {
        m_stream.release();
        m_searcher.release();
        releaseDecodeBuffers();
    }

    void releaseDecodeBuffers()
    {
        m_plan.clear();
        m_framer.release();
        m_batches.release();
    }

    DeviceBudget budgetFor(const DecodeOptions& options)
    {
        // Buffers that were sized under one limit could add up to more than another.
        const u64 limit = options.gpuMemory;
        if (std::exchange(m_lastLimit, limit) != limit)
            release();
        std::size_t free = 0;
        std::size_t total = 0;
        check(cudaMemGetInfo(&free, &total));
        const u64 usable = (free + deviceBytes()) / 10 * 9;
        return {limit != 0 ? lesser(limit, usable) : usable};
    }

    void decodeSegment(DeviceJob& device)
    {
        DecodeJob& job = device.job;
        const u64 room = DeviceStream::roomIn(device.budget.stream());
        // A window needs the bytes of its last packet, and frames best with those of the next few too.
        const u64 longest = job.tables().maxLength;
        const DeviceStream::Pass pass{
            .order = {job.index().stream, job.options(), job.memory(), job.mayStayMapped(), &job, &m_clock},
            .end = job.end(),
            .lookAhead = std::clamp(room / 2, longest, 4 * longest),
            .room = room,
            .cursor = [&] { return job.cursor().offset(); },
            .work =
                [&](const StreamView& view, u64 end) {
                    device.stream = view;
                    decodeWindow(device, end);
                }};
        if (!DeviceStream::fits(pass))
            throwTooLittleMemory(Message(UNSPOOL_TEXT("Gpu", "packets of this schema's max-length")),
                                 2 * longest + kMiB);
        m_stream.passOverSegment(pass, m_queue);
    }

    void searchWithin(SearchJob& job, const DeviceBudget& budget)
    {
        const u64 needed = m_searcher.plan(job, m_shape, budget.searching());
        const DeviceStream::Pass pass{
            .order = {job.stream(), job.options(), job.memory(), job.mayStayMapped()},
            .end = job.end(),
            .lookAhead = divideUp(job.patterns().tables().longestBits, 8) + 1,
            .room = DeviceStream::roomIn(budget.stream()),
            .cursor = [&] { return job.cursor(); },
            .work = [&](const StreamView& view, u64 end) { m_searcher.search(job, m_queue, view, end); }};
        if (needed > budget.total - budget.stream() || !DeviceStream::fits(pass))
            throwTooLittleMemory(Message(UNSPOOL_TEXT("Gpu", "a search for these patterns")), 2 * needed + kMiB);
        // Large tables take the place of a decode's buffers, and give it back.
        const bool isLarge = needed > budget.searching();
        if (isLarge)
            releaseDecodeBuffers();
        m_searcher.begin(job, m_queue);
        while (!job.done() && !job.stopped())
            m_stream.passOverSegment(pass, m_queue);
        m_queue.finish();
        if (isLarge)
            m_searcher.release();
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
    DeviceStream m_stream;
    DeviceBuffer m_plan;
    WindowFramer m_framer;
    BatchDecoder m_batches;
    WindowSearcher m_searcher;
    u64 m_lastLimit = 0;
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

#include "decoder/cuda/CudaGpu.h"

#include "decoder/platform/Provenance.h"

#include <algorithm>
#include <array>

namespace unspool {

void CudaGpu::run(const DecodeOptions& options, const std::function<void(const DeviceBudget&, const DeviceShape&)>& job)
{
    DeviceShape shape = m_shape;
    shape.hasWatchdog = shape.hasWatchdog || options.tuning.assumeWatchdog;
    try {
        job(budgetFor(options), shape);
    } catch (...) {
        cudaStreamSynchronize(m_queue);
        release();
        throw;
    }
}

void CudaGpu::decode(DecodeJob& job)
{
    run(job.options(), [&](const DeviceBudget& budget, const DeviceShape& shape) {
        DeviceJob device{job, m_queue, m_clock, budget, shape};
        GpuTier tier(device);
        placePlan(device, m_plan);
        m_clock.start(m_queue, job);
        m_batches.beginJob();
        while (!job.done() && !job.stopped())
            decodeSegment(device, tier);
        m_clock.collect(m_queue, job.spans);
        tier.report();
    });
}

GpuRates CudaGpu::measure()
{
    const u64 copyBytes = lesser(kGiB, freeDeviceBytes() / 4);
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

u64 CudaGpu::deviceBytes() const
{
    u64 bytes = m_stream.deviceBytes() + m_units.deviceBytes() + m_plan.size() + m_framer.deviceBytes() +
                m_batches.deviceBytes();
    for (const auto& [kind, extension] : extensions())
        bytes += extension->deviceBytes();
    return bytes;
}

void CudaGpu::release()
{
    m_stream.release();
    for (const auto& [kind, extension] : extensions())
        extension->release();
    releaseDecodeBuffers();
}

void CudaGpu::releaseDecodeBuffers()
{
    m_plan.clear();
    m_units.release();
    m_framer.release();
    m_batches.release();
}

DeviceBudget CudaGpu::budgetFor(const DecodeOptions& options)
{
    // Buffers that were sized under one limit could add up to more than another.
    const u64 limit = options.gpuMemory;
    if (std::exchange(m_lastLimit, limit) != limit)
        release();
    const u64 usable = (freeDeviceBytes() + deviceBytes()) / 10 * 9;
    return {limit != 0 ? lesser(limit, usable) : usable};
}

void CudaGpu::decodeSegment(DeviceJob& device, GpuTier& tier)
{
    DecodeJob& job = device.job;
    const u64 unitBytes = DeviceUnits::bytesFor(job.stream(), device.budget.stream() / 2);
    const u64 room = DeviceStream::roomIn(device.budget.stream() - lesser(unitBytes, device.budget.stream()));
    // A partition needs the bytes of its last packet, and frames best with those of the next few too.
    const Provenance* const provenance = job.stream().provenance();
    const u64 longest = lesser<u64>(job.tables().maxLength, unitBytes != 0 ? provenance->longestUnit : ~u64{0});
    const DeviceStream::Pass pass{
        .order = {job.index().stream, job.options(), job.memory(), job.mayStayMapped(), &job, &m_clock},
        .end = job.end(),
        .lookAhead = std::clamp(room / 2, longest, 4 * longest),
        .room = room,
        .cursor = [&] { return job.cursor().offset(); },
        .work =
            [&](const StreamView& view, u64 end) {
                end = m_units.cover(job.index().stream, job.cursor().offset(), end, unitBytes, m_queue);
                device.stream = view;
                device.stream.units = m_units.list();
                decodePartition(device, tier.prepare(end));
                tier.note();
            }};
    if (!DeviceStream::fits(pass))
        throwTooLittleMemory(Message(UNSPOOL_TEXT("Gpu", "packets of this schema's max-length")), 2 * longest + kMiB);
    m_stream.passOverSegment(pass, m_queue);
}

void CudaGpu::decodePartition(DeviceJob& device, u64 end)
{
    if (m_clock.isCrowded())
        m_clock.collect(m_queue, device.job.spans);
    const DeviceFramer::Partition partition = m_framer.frame(device, end);
    m_batches.decode(device, partition.batches);
    if (!device.job.stopped())
        device.job.commit({{}, partition.exit});
}

} // namespace unspool

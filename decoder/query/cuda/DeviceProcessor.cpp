// Queries on the GPU: where their memory comes from, and how tasks are dealt out. An answer should take milliseconds,
// about as long as the driver needs to allocate or pin, so both kinds of memory are kept for the next query.

#include "decoder/cuda/Runtime.h"
#include "decoder/query/GpuProcessors.h"
#include "decoder/query/cuda/QueryKernels.h"

#include <algorithm>
#include <mutex>

namespace unspool::query {
namespace {

/// What a thread should have to look at, in tasks that carry something from one packet to the next.
constexpr u64 kRowsPerThread = 32;
constexpr std::size_t kSparePinnedBuffers = 4;

template <class Work>
constexpr bool kWantsRuns = !std::is_same_v<typename Work::Result, NoResult>;
template <class T>
constexpr bool kWantsRuns<Draw<T>> = true;
template <class T>
constexpr bool kWantsRuns<MakeKeys<T>> = true;
template <>
constexpr bool kWantsRuns<Scatter> = true;

class DeviceProcessor final : public Processor, public std::enable_shared_from_this<DeviceProcessor> {
public:
    DeviceProcessor()
    {
        cudaMemPoolProps properties{};
        properties.allocType = cudaMemAllocationTypePinned;
        properties.location.type = cudaMemLocationTypeDevice;
        properties.location.id = chosenDevice();
        check(cudaMemPoolCreate(&m_pool, &properties));
        u64 keep = ~u64{0};
        cudaMemPoolSetAttribute(m_pool, cudaMemPoolAttrReleaseThreshold, &keep);
    }

    DeviceProcessor(const DeviceProcessor&) = delete;
    DeviceProcessor& operator=(const DeviceProcessor&) = delete;

    ~DeviceProcessor() override
    {
        cudaStreamSynchronize(m_queue);
        cudaMemPoolDestroy(m_pool);
    }

    u64 freeBytes() const override
    {
        const u64 free = freeDeviceBytes();
        u64 reserved = 0;
        u64 used = 0;
        check(cudaMemPoolGetAttribute(m_pool, cudaMemPoolAttrReservedMemCurrent, &reserved));
        check(cudaMemPoolGetAttribute(m_pool, cudaMemPoolAttrUsedMemCurrent, &used));
        return free + reserved - used;
    }

    Buffer allocate(u64 bytes) override
    {
        Buffer buffer = take(bytes);
        m_queue.zero(buffer.get(), bytes);
        return buffer;
    }

    /// Not from the pool, which would use it again in the order of this queue alone.
    Buffer allocateToGiveAway(u64 bytes) override
    {
        void* memory = nullptr;
        check(bindThread());
        check(cudaMalloc(&memory, greater<u64>(bytes, 1)));
        return {static_cast<u8*>(memory), [](u8* data) {
                    bindThread();
                    cudaDeviceSynchronize();
                    cudaFree(data);
                }};
    }

    void copy(void* to, const void* from, u64 bytes) override { m_queue.copy(to, from, bytes); }

    void peek(void* to, const void* from, u64 bytes) const override
    {
        check(bindThread());
        check(cudaMemcpy(to, from, bytes, cudaMemcpyDeviceToHost));
    }

    std::shared_ptr<const u8> toHost(const Buffer& buffer, u64 bytes) override
    {
        std::unique_ptr<PinnedBuffer> pinned = sparePinned(bytes);
        m_queue.copy(pinned->data(), buffer.get(), bytes);
        m_queue.finish();
        const u8* const data = pinned->data();
        return {data, [owner = weak_from_this(), used = pinned.release()](const u8*) {
                    std::unique_ptr<PinnedBuffer> spare(used);
                    if (const std::shared_ptr<DeviceProcessor> processor = owner.lock())
                        processor->keepPinned(std::move(spare));
                }};
    }

    std::shared_ptr<const u8> fromHost(const std::shared_ptr<const u8>& bytes, u64 size) override
    {
        const Buffer buffer = take(size);
        m_queue.copy(buffer.get(), bytes.get(), size);
        m_queue.finish();
        return buffer;
    }

    void finish() override { m_queue.finish(); }

    Buffer sort(const u64* keys, u32 count, u32 bits, const SortLimits& /*limits*/) override
    {
        const Buffer sortedKeys = take(u64{count} * sizeof(u64));
        const Buffer indices = take(u64{count} * sizeof(u32));
        Buffer sorted = take(u64{count} * sizeof(u32));
        const SortJob job{keys, count, bits, as<u64>(sortedKeys), as<u32>(indices), as<u32>(sorted)};
        std::size_t scratchBytes = 0;
        check(sortIndices(job, nullptr, scratchBytes, m_queue));
        const Buffer scratch = take(scratchBytes);
        check(sortIndices(job, scratch.get(), scratchBytes, m_queue));
        m_queue.finish();
        return sorted;
    }

private:
    Buffer take(u64 bytes)
    {
        void* memory = nullptr;
        check(cudaMallocFromPoolAsync(&memory, greater<u64>(bytes, 1), m_pool, m_queue));
        return {static_cast<u8*>(memory),
                [self = shared_from_this()](u8* data) { cudaFreeAsync(data, self->m_queue); }};
    }

    std::unique_ptr<PinnedBuffer> sparePinned(u64 bytes)
    {
        const std::lock_guard lock(m_mutex);
        const auto fits = std::find_if(m_spares.begin(), m_spares.end(), [&](const auto& spare) {
            return spare->size() >= bytes && spare->size() <= 2 * bytes + 4 * kMiB;
        });
        std::unique_ptr<PinnedBuffer> pinned =
            fits != m_spares.end() ? std::move(*fits) : std::make_unique<PinnedBuffer>();
        std::erase(m_spares, nullptr);
        pinned->reserve(greater(bytes, 64 * kKiB));
        return pinned;
    }

    void keepPinned(std::unique_ptr<PinnedBuffer> spare)
    {
        const std::lock_guard lock(m_mutex);
        if (m_spares.size() == kSparePinnedBuffers)
            m_spares.erase(m_spares.begin());
        m_spares.push_back(std::move(spare));
    }

    void execute(const Task& task, u64 count, u64 rows, void* result) override
    {
        std::visit(
            [&]<class Work>(const Work&) {
                using Result = typename Work::Result;
                const u64 perThread = kWantsRuns<Work> ? divideUp(kRowsPerThread * count, rows) : 1;
                const Deal deal{count, rows, static_cast<u32>(perThread)};
                if constexpr (std::is_same_v<Result, NoResult>) {
                    launchTask(task, deal, nullptr, m_queue);
                    check(cudaGetLastError());
                } else {
                    const u64 bytes = u64{deal.blocks()} * sizeof(Result);
                    const Buffer results = take(bytes);
                    launchTask(task, deal, results.get(), m_queue);
                    const std::shared_ptr<const u8> onHost = toHost(results, bytes);
                    for (u32 block = 0; block < deal.blocks(); ++block)
                        static_cast<Result*>(result)->append(reinterpret_cast<const Result*>(onHost.get())[block]);
                }
            },
            task);
    }

    Queue m_queue;
    cudaMemPool_t m_pool = nullptr;
    std::mutex m_mutex; ///< For the spares, which any thread gives back.
    std::vector<std::unique_ptr<PinnedBuffer>> m_spares;
};

class DeviceProcessors final : public GpuProcessors {
public:
    std::shared_ptr<Processor> make() override { return std::make_shared<DeviceProcessor>(); }
};

} // namespace

std::unique_ptr<GpuProcessors> GpuProcessors::forCuda(Gpu& /*gpu*/)
{
    return std::make_unique<DeviceProcessors>();
}

} // namespace unspool::query

#pragma once

// A GPU that is the CPU, and fails when told to.

#include "decoder/cpu/CpuBackend.h"
#include "decoder/engine/Decoder.h"
#include "decoder/query/GpuProcessors.h"
#include "decoder/search/ChunkScanner.h"
#include "decoder/search/GpuSearcher.h"

#include <atomic>

namespace unspool {

/// What a test decides and sees. A *step* is a batch, a searched partition or a processor's call.
struct FakeDevice {
    static constexpr u64 kNever = ~u64{0};

    std::atomic<u64> steps = 0;
    std::atomic<u64> failingStep = kNever;
    std::atomic<bool> isSticky = false; ///< Then all later steps fail too.
    std::atomic<bool> holdsStreams = true;
    std::atomic<u64> firstDecodedOffset = kNever; ///< Of the last decode.
    bool hasWatchdog = false;
    std::shared_ptr<query::Processor> (*makeProcessor)() = query::Processor::host;

    void failAfter(u64 moreSteps, bool sticky)
    {
        isSticky = sticky;
        failingStep = steps + moreSteps;
    }

    bool stepFails()
    {
        const u64 step = steps++;
        return isSticky ? step >= failingStep : step == failingStep;
    }

    GpuError error() const
    {
        return isSticky ? GpuError::sticky("fake fault") : GpuError(Message::verbatim("fake lack of memory"));
    }

    void step()
    {
        if (stepFails())
            throw error();
    }
};

class FakeGpu final : public Gpu {
public:
    explicit FakeGpu(const std::shared_ptr<FakeDevice>& device) : m_device(device)
    {
        extend<GpuSearcher>(std::make_unique<Searcher>(device));
        extend<query::GpuProcessors>(std::make_unique<Processors>(device));
    }

    /// For a Decoder.
    static GpuStarter starter(const std::shared_ptr<FakeDevice>& device)
    {
        return [device](GpuInfo& info) {
            info = {.usable = true, .name = "Fake", .hasWatchdog = device->hasWatchdog};
            return std::make_unique<FakeGpu>(device);
        };
    }

    void decode(DecodeJob& job) override
    {
        m_device->firstDecodedOffset = job.cursor().offset();
        m_device->step();
        bool hasFailed = false;
        decodeOnCpu(job, Backend::Single, [&](u64) { return hasFailed = m_device->stepFails(); });
        job.result.backend = Backend::Cuda;
        if (hasFailed)
            throw m_device->error();
    }

    GpuRates measure() override { return {1, 1}; }
    bool holds(const Stream& /*stream*/) const override { return m_device->holdsStreams; }
    void forget() override {}

private:
    using Device = std::shared_ptr<FakeDevice>;

    struct Searcher final : GpuSearcher {
        explicit Searcher(Device fake) : device(std::move(fake)) {}

        /// It fails between listing a partition and committing it, so that the CPU comes upon listed matches.
        void search(SearchJob& job) override
        {
            std::vector<Match> matches;
            while (!job.done()) {
                const u64 end = lesser(job.cursor() + 64 * kKiB, job.end());
                const u64 count = ChunkScanner(job, matches, ~u64{0}).scan(job.cursor(), end);
                job.list(0, matches);
                device->step();
                job.commit(end, count);
            }
        }

        Device device;
    };

    struct Processor final : query::Processor {
        using Buffer = query::Buffer;
        using Bytes = std::shared_ptr<const u8>;

        explicit Processor(Device fake) : device(std::move(fake)) {}

        query::Processor& step() const
        {
            device->step();
            return *real;
        }

        u64 freeBytes() const override { return step().freeBytes(); }
        Buffer allocate(u64 bytes) override { return step().allocate(bytes); }
        void copy(void* to, const void* from, u64 bytes) override { step().copy(to, from, bytes); }
        void peek(void* to, const void* from, u64 bytes) const override { step().peek(to, from, bytes); }
        Bytes toHost(const Buffer& buffer, u64 bytes) override { return step().toHost(buffer, bytes); }
        Bytes fromHost(const Bytes& bytes, u64 size) override { return step().fromHost(bytes, size); }
        void finish() override { step().finish(); }

        Buffer sort(const u64* keys, u32 count, u32 bits, const query::SortLimits& limits) override
        {
            return step().sort(keys, count, bits, limits);
        }

        void execute(const query::Task& task, u64 count, u64 rows, void* result) override
        {
            std::visit(
                [&]<class Work>(const Work& work) {
                    *static_cast<typename Work::Result*>(result) = step().run(work, count, rows);
                },
                task);
        }

        Device device;
        std::shared_ptr<query::Processor> real = device->makeProcessor();
    };

    struct Processors final : query::GpuProcessors {
        explicit Processors(Device fake) : device(std::move(fake)) {}
        std::shared_ptr<query::Processor> make() override { return std::make_shared<Processor>(device); }

        Device device;
    };

    Device m_device;
};

} // namespace unspool

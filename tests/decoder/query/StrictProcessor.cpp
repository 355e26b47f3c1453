#include "tests/decoder/query/StrictProcessor.h"

#include <sys/mman.h>

#include <mutex>
#include <utility>

namespace unspool::query {
namespace {

constexpr u64 kArenaBytes = 16 * kGiB;
constexpr u64 kPageBytes = 4096;

class StrictProcessor final : public Processor, public std::enable_shared_from_this<StrictProcessor> {
public:
    StrictProcessor() = default;
    StrictProcessor(const StrictProcessor&) = delete;
    StrictProcessor& operator=(const StrictProcessor&) = delete;
    ~StrictProcessor() override { munmap(m_arena, kArenaBytes); }

    u64 freeBytes() const override { return m_host->freeBytes(); }
    void finish() override {}

    /// No page is given out twice, so each starts as zeros.
    Buffer allocate(u64 bytes) override
    {
        const std::lock_guard lock(m_mutex);
        const u64 taken = roundUp(bytes + 1, kPageBytes);
        if (m_arena == MAP_FAILED || taken > kArenaBytes - m_used)
            throw std::bad_alloc();
        return {static_cast<u8*>(m_arena) + std::exchange(m_used, m_used + taken),
                [taken, self = shared_from_this()](u8* data) { madvise(data, taken, MADV_DONTNEED); }};
    }

    void copy(void* to, const void* from, u64 bytes) override { peek(to, from, bytes); }

    void peek(void* to, const void* from, u64 bytes) const override
    {
        const Access access(*this);
        m_host->peek(to, from, bytes);
    }

    std::shared_ptr<const u8> toHost(const Buffer& buffer, u64 bytes) override
    {
        const Buffer onHost = m_host->allocate(bytes);
        copy(onHost.get(), buffer.get(), bytes);
        return onHost;
    }

    std::shared_ptr<const u8> fromHost(const std::shared_ptr<const u8>& bytes, u64 size) override
    {
        const Buffer buffer = allocate(size);
        copy(buffer.get(), bytes.get(), size);
        return buffer;
    }

    Buffer sort(const u64* keys, u32 count, u32 bits, const SortLimits& limits) override
    {
        std::vector<u64> onHost(count);
        copy(onHost.data(), keys, count * sizeof(u64));
        const Buffer order = m_host->sort(onHost.data(), count, bits, limits);
        return order ? std::const_pointer_cast<u8>(fromHost(order, count * sizeof(u32))) : nullptr;
    }

private:
    /// Opens the memory while it lasts.
    class Access {
    public:
        explicit Access(const StrictProcessor& owner) : m_owner(owner), m_lock(owner.m_mutex)
        {
            mprotect(owner.m_arena, owner.m_used, PROT_READ | PROT_WRITE);
        }
        Access(const Access&) = delete;
        Access& operator=(const Access&) = delete;
        ~Access() { mprotect(m_owner.m_arena, m_owner.m_used, PROT_NONE); }

    private:
        const StrictProcessor& m_owner;
        std::lock_guard<std::mutex> m_lock;
    };

    template <class Work>
    typename Work::Result inShares(const Work& work, u64 count, u64 rows)
    {
        using Result = typename Work::Result;
        // The others have a kernel of their own.
        if constexpr (requires { work.run(count, count); }) {
            const u64 each = 1 + m_tasks++ % 37;
            std::vector<Result> results(divideUp(count, each));
            for (u64 share = results.size(); share-- > 0;) {
                if constexpr (std::is_same_v<Result, NoResult>)
                    work.run(share * each, lesser(count, (share + 1) * each));
                else
                    results[share] = work.run(share * each, lesser(count, (share + 1) * each));
            }
            // As in a block of threads: in pairs, and with some that had nothing to do.
            if constexpr (!std::is_same_v<Result, NoResult>) {
                results.push_back(work.run(count, count));
                for (u64 step = 1; step < results.size(); step *= 2) {
                    for (u64 share = 0; share + step < results.size(); share += 2 * step)
                        results[share].append(results[share + step]);
                }
            }
            return results.front();
        } else {
            return m_host->run(work, count, rows);
        }
    }

    void execute(const Task& task, u64 count, u64 rows, void* result) override
    {
        const Access access(*this);
        std::visit(
            [&]<class Work>(const Work& work) {
                *static_cast<typename Work::Result*>(result) = inShares(work, count, rows);
            },
            task);
    }

    std::shared_ptr<Processor> m_host = host();
    void* m_arena = mmap(nullptr, kArenaBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    u64 m_used = 0;
    u64 m_tasks = 0;
    mutable std::mutex m_mutex;
};

} // namespace

std::shared_ptr<Processor> makeStrictProcessor()
{
    return std::make_shared<StrictProcessor>();
}

} // namespace unspool::query

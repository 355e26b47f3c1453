// Queries on the CPU. Threads take whole partitions, so a task simply runs from its first index to its last.

#include "decoder/platform/Scratch.h"
#include "decoder/platform/System.h"
#include "decoder/query/cpu/RadixSort.h"

#include <cstdlib>

namespace unspool::query {
namespace {

// A task is copied and all of it inlined, so that the compiler knows that no store changes it.

template <class Work>
[[gnu::flatten]] typename Work::Result runAll(const Work work, u64 count)
{
    if constexpr (std::is_same_v<typename Work::Result, NoResult>) {
        work.run(0, count);
        return {};
    } else {
        return work.run(0, count);
    }
}

template <class T>
[[gnu::flatten]] Spread runAll(const Distribute<T> work, u64 count)
{
    std::vector<u64> counts(work.binCount);
    const Spread spread = work.run(0, count, [bins = counts.data()](u32 bin) { ++bins[bin]; });
    for (u32 bin = 0; bin < work.binCount; ++bin)
        std::atomic_ref(work.bins[bin]).fetch_add(counts[bin], std::memory_order_relaxed);
    return spread;
}

UNSPOOL_RULE void match(const Match& work, u64 count)
{
    Machine<kLanes, true> machine;
    const u64 start = work.scope.firstPacket;
    for (u64 first = start; first < start + count;) {
        const u64 end = lesser(first / 32 * 32 + kLanes, start + count);
        machine.rows[0][0] = first - start;
        machine.run(work.routine, static_cast<u32>(end - first));
        for (u64 word = first / 32; word * 32 < end; ++word) {
            const u64 from = greater(first, word * 32);
            const u64 lanes = lesser(end, word * 32 + 32) - from;
            u64 bits = 0;
            for (u64 i = 0; i < lanes; ++i)
                bits |= machine.get<u64>(from - first + i) << i;
            bits = bits << from % 32 & (work.scope.words != nullptr ? work.scope.words[word] : ~u32{0});
            // A partition shares its first and last word with its neighbours.
            if (lanes < 32)
                std::atomic_ref(work.words[word]).fetch_or(static_cast<u32>(bits), std::memory_order_relaxed);
            else
                work.words[word] = static_cast<u32>(bits);
        }
        first = end;
    }
}

#if defined(__x86_64__) && defined(__OPTIMIZE__)
/// The compiler can vectorise comparisons of 64-bit values only from AVX2 on.
__attribute__((target("avx2"), flatten)) void matchWithVectors(const Match& work, u64 count)
{
    match(work, count);
}
#endif

NoResult runAll(const Match& work, u64 count)
{
#if defined(__x86_64__) && defined(__OPTIMIZE__)
    if (__builtin_cpu_supports("avx2")) {
        matchWithVectors(work, count);
        return {};
    }
#endif
    match(work, count);
    return {};
}

class HostProcessor final : public Processor {
public:
    u64 freeBytes() const override { return freeMemory(); }
    Buffer allocate(u64 bytes) override { return spaciousBuffer(bytes, false); }
    void copy(void* to, const void* from, u64 bytes) override { peek(to, from, bytes); }

    void peek(void* to, const void* from, u64 bytes) const override
    {
        if (bytes != 0)
            std::memcpy(to, from, bytes);
    }

    std::shared_ptr<const u8> toHost(const Buffer& buffer, u64 /*bytes*/) override { return buffer; }
    std::shared_ptr<const u8> fromHost(const std::shared_ptr<const u8>& bytes, u64 /*size*/) override { return bytes; }
    void finish() override {}

    Buffer sort(const u64* keys, u32 count, u32 bits, const SortLimits& limits) override
    {
        return radixSort(keys, count, bits, limits);
    }

private:
    void execute(const Task& task, u64 count, u64 /*rows*/, void* result) override
    {
        std::visit(
            [&]<class Work>(const Work& work) { *static_cast<typename Work::Result*>(result) = runAll(work, count); },
            task);
    }
};

} // namespace

std::shared_ptr<Processor> Processor::host()
{
    return std::make_shared<HostProcessor>();
}

Buffer spaciousBuffer(u64 bytes, bool inFile)
{
    if (inFile)
        return mapScratchFile(bytes);
    if (bytes >= 4 * kMiB) {
        const auto pages = std::make_shared<PageBuffer>();
        pages->reserve(bytes);
        return {pages, pages->data()};
    }
    Buffer buffer(static_cast<u8*>(std::calloc(greater<u64>(bytes, 1), 1)), std::free);
    if (!buffer)
        throw std::bad_alloc();
    return buffer;
}

} // namespace unspool::query

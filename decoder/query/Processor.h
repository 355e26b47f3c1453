#pragma once

#include "decoder/query/rules/Collect.h"
#include "decoder/query/rules/Derive.h"
#include "decoder/query/rules/Group.h"
#include "decoder/query/rules/Measure.h"
#include "decoder/query/rules/Plot.h"
#include "decoder/query/rules/Previous.h"
#include "decoder/query/rules/Trend.h"
#include "decoder/query/rules/Tuples.h"

#include <memory>
#include <stop_token>
#include <variant>
#include <vector>

namespace unspool::query {

/// A processor's memory. It may outlive the processor.
using Buffer = std::shared_ptr<u8>;

template <template <class> class... Typed>
using TaskVariant =
    std::variant<GatherPackets, GatherMember, GatherItems, GatherOffsets, GatherLinked, Match, CountBits, KeyRange,
                 MakeOrderKeys, Reorder, FindLasts, FindEnds, TakePrevious, FindTrend, FindKeys, Scatter, FindTopmost,
                 MeasureCadence, ReadTuples, Typed<i64>..., Typed<i128>..., Typed<double>...>;
using Task = TaskVariant<Collect, Derive, Summarize, Distribute, MakeKeys, Draw, FindClosest, BoundGroups, SumGroups>;

/// For each packet: a key, an index, and the sort's own two copies of both.
constexpr u64 kSortBytes = 36;

/// What a sort may use.
struct SortLimits {
    u32 threads = 1;
    u64 memory = 0;
    std::stop_token stop;
};

/// Where a query's columns live and its tasks run: all that differs between the CPU and the GPU.
class Processor {
public:
    /// Any number of threads may use it at once, and each does its own task.
    static std::shared_ptr<Processor> host();

    virtual ~Processor() = default;

    virtual u64 freeBytes() const = 0;
    /// Zeros.
    virtual Buffer allocate(u64 bytes) = 0;
    /// For another library, whose own work on it may still be under way when it lets go.
    virtual Buffer allocateToGiveAway(u64 bytes) { return allocate(bytes); }
    /// Between any two memories, in order with the tasks. What it copies to the host is there when it returns.
    virtual void copy(void* to, const void* from, u64 bytes) = 0;
    /// Reads what is finished already. Any thread may.
    virtual void peek(void* to, const void* from, u64 bytes) const = 0;
    /// These two copy only where they must.
    virtual std::shared_ptr<const u8> toHost(const Buffer& buffer, u64 bytes) = 0;
    virtual std::shared_ptr<const u8> fromHost(const std::shared_ptr<const u8>& bytes, u64 size) = 0;
    virtual void finish() = 0;

    /// The indices of the keys in their stable order, as u32. Only their low `bits` bits may be set. Null after a stop.
    virtual Buffer sort(const u64* keys, u32 count, u32 bits, const SortLimits& limits) = 0;

    /// Runs a task for the indices below `count`, which have `rows` rows to look at in all.
    template <class Work>
    typename Work::Result run(const Work& work, u64 count, u64 rows = 0)
    {
        typename Work::Result result;
        if (count != 0)
            execute(work, count, greater(rows, count), &result);
        return result;
    }

    template <class T>
    Buffer copyOf(const std::vector<T>& items)
    {
        Buffer buffer = allocate(items.size() * sizeof(T));
        copy(buffer.get(), items.data(), items.size() * sizeof(T));
        return buffer;
    }

protected:
    virtual void execute(const Task& task, u64 count, u64 rows, void* result) = 0;
};

/// Zeros on the host. `inFile` puts them in a temporary file, which the system pages in and out. Throws Error.
Buffer spaciousBuffer(u64 bytes, bool inFile);

template <class T>
T* as(const Buffer& buffer)
{
    return reinterpret_cast<T*>(buffer.get());
}

/// Calls `work` with a 0 of the C++ type that holds values of `type`.
template <class Work>
auto withType(ValueType type, Work work)
{
    return type == ValueType::Integer ? work(i64{}) : type == ValueType::Wide ? work(i128{}) : work(double{});
}

} // namespace unspool::query

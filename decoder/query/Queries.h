#pragma once

// Each query as passes over a cache. QueryEngine says what they answer.

#include "decoder/query/ColumnCache.h"

namespace unspool::query {

/// A term's columns in one partition.
struct BoundValues {
    Values values;
    u64 rows = 0;
    Buffer memory;
};

/// Throws Error for a list.
void requireOneValue(const Term& term);
/// Of a term that is no list. It decodes just that packet, of whose occurrences `ordinal` picks one.
std::optional<Quantity> valueAt(Decoder& decoder, const std::shared_ptr<const Stream>& stream, const Term& term,
                                PacketNumber packet, ByteOffset offset, const std::stop_token& stop = {},
                                u64 ordinal = 0, const StreamIndex* index = nullptr);

/// The columns that bindValues() needs.
std::vector<SpecPointer> specsOf(const TermColumns& term);
BoundValues bindValues(ColumnCache& cache, const ColumnCache::Visit& visit, const TermColumns& term);

template <class T>
Quantity quantityOf(const TermColumns& term, T value)
{
    if constexpr (std::is_same_v<T, double>)
        return term.isSingle ? Quantity(static_cast<float>(value)) : Quantity(value);
    else
        return i128{value};
}

/// Runs the task that `make(visit, values)` gives on each partition, and joins the results in stream order.
template <class Make>
auto fold(ColumnCache& cache, const QueryScope& scope, const TermColumns& term, std::size_t partitions, Make make,
          double from = 0, double to = 1)
{
    using Result = typename std::invoke_result_t<Make, const ColumnCache::Visit&, const Values&>::Result;
    std::vector<Result> results(partitions);
    const auto task = [&](const ColumnCache::Visit& visit) {
        const BoundValues bound = bindValues(cache, visit, term);
        results[visit.index] = cache.processor().run(make(visit, bound.values), visit.packets, bound.rows);
    };
    cache.pass(scope, task, from, to);
    Result all;
    for (const Result& result : results)
        all.append(result);
    return all;
}

template <class T>
Summary<T> summarize(ColumnCache& cache, const QueryScope& scope, const TermColumns& term, double from = 0,
                     double to = 1)
{
    const auto make = [](const ColumnCache::Visit&, const Values& values) { return Summarize<T>{values}; };
    return fold(cache, scope, term, cache.prepare(specsOf(term)), make, from, to);
}

std::shared_ptr<const PacketSet> match(ColumnCache& cache, const QueryScope& scope, const Program& test, double to = 1);
Statistics measure(ColumnCache& cache, const QueryScope& scope, const Term& term, u32 bins);
std::shared_ptr<const PacketOrder> sort(ColumnCache& cache, const QueryScope& scope, const TermColumns& term,
                                        bool descending, const std::function<void()>& onLost);
std::vector<Extent> plot(ColumnCache& cache, const QueryScope& scope, const PlotRequest& request);
std::optional<Finding> nearest(ColumnCache& cache, const QueryScope& scope, const PlotRequest& request, double y);

} // namespace unspool::query

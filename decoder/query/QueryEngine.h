#pragma once

#include "decoder/engine/Decoder.h"
#include "decoder/query/Answers.h"
#include "decoder/query/PacketSet.h"

#include <span>

namespace unspool {

namespace query {
class ColumnCache;
}

/// What a query runs on, and how.
struct QueryScope {
    /// Terms must be compiled for its plan. An incomplete one is asked as far as it reaches.
    std::shared_ptr<const StreamIndex> index;
    /// Null for every packet. For terms with Term::each, it is a set of those rows.
    std::shared_ptr<const PacketSet> packets;
    /// The backend, threads, memory, stop and tuning. Tuning::partitionBytes sets the size of the cache's partitions.
    DecodeOptions options;
    /// Called with the share that is done, from 0 to 1, on any thread but never on two at once.
    std::function<void(double)> onProgress;
};

/// Thrown by a query that was told to stop.
struct QueryStopped {};

/// Answers questions about a whole stream. It keeps the columns that they needed, within the memory limit, on the
/// device where the GPU does the work. One thread uses it, and its decoder, at a time. Every query may throw Error.
class QueryEngine {
public:
    explicit QueryEngine(Decoder& decoder);
    QueryEngine(const QueryEngine&) = delete;
    QueryEngine& operator=(const QueryEngine&) = delete;
    ~QueryEngine();

    /// Numbers a structure's occurrences in the whole index. Queries do so themselves where a term's are not yet.
    std::shared_ptr<const StructureRows> count(const QueryScope& scope,
                                               const std::shared_ptr<const StructureRows>& each);

    /// The packets of the scope for which a filter holds.
    std::shared_ptr<const PacketSet> filter(const QueryScope& scope, const Term& filter);

    /// With at most `bins` bins, of which there must be 2 or more.
    Statistics statistics(const QueryScope& scope, const Term& term, u32 bins = 64);

    /// Throws Error for a term that is a list. The order may stay on the GPU. If that fails later, the thread that
    /// reads the order calls `onLost` once, and the order is lost; without `onLost` it gets a GpuError.
    std::shared_ptr<const PacketOrder> sort(const QueryScope& scope, const Term& term, bool descending,
                                            const std::function<void()>& onLost = {});

    /// Of the finite values.
    Extent extent(const QueryScope& scope, const Term& term);
    /// The most values of a term that one packet has.
    u64 mostItems(const QueryScope& scope, const Term& term);
    /// The true extent of y in each cell, at xCell * itemCells + itemCell. NaN is left out.
    std::vector<Extent> plot(const QueryScope& scope, const PlotRequest& request);
    /// Among the values in any cell of a plot, the one nearest to `y`.
    std::optional<Finding> nearest(const QueryScope& scope, const PlotRequest& request, double y);

    /// For queries that have a header of their own: calls `passes` with the cache of the scope's backend. If a GPU
    /// fails, it may be called again with the CPU's.
    void run(const QueryScope& scope, const Term& term, const std::function<void(query::ColumnCache&)>& passes);

    /// The one that answered last; never Auto.
    Backend backend() const;
    u64 cachedBytes() const;
    /// Lets go of all columns.
    void forget();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// The value of a term that is no list in each of a few packets, as for the rows in view. It decodes just those, on the
/// calling thread, and needs no engine. Only a time that wraps, or `@backward`, needs the earlier packets too.
/// With Term::each, which must be counted, the numbers are those of its rows.
std::vector<std::optional<Quantity>> valuesIn(const std::shared_ptr<const StreamIndex>& index, const Term& term,
                                              std::span<const PacketNumber> packets, const std::stop_token& stop = {});

} // namespace unspool

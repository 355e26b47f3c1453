// Two passes: the first counts the values in each block of packets, and the second writes them to their places.

#include "decoder/query/ValueArray.h"

#include "decoder/query/Queries.h"

namespace unspool {
namespace {

using namespace query;

/// About as many rows make a block, which is what a GPU gives to one thread.
constexpr u64 kBlockRows = 128;

ValueArray shapeOf(ColumnCache& cache, const QueryScope& scope, const Term& term)
{
    const TermColumns& columns = *term.columns;
    if (columns.type == ValueType::Real)
        return {.cellBytes = columns.isSingle ? 4U : 8U, .isReal = true};
    const ColumnSpec& first = *columns.series.front();
    if (columns.series.size() == 1 && first.source != ColumnSpec::Source::Derived && first.bytes - 1 < 8)
        return {.cellBytes = first.bytes, .isSigned = first.isSigned};
    if (columns.type == ValueType::Integer)
        return {};
    const Summary<i128> all = summarize<i128>(cache, scope, columns, 0, 0);
    const bool fitsSigned = all.min == static_cast<i64>(all.min) && all.max == static_cast<i64>(all.max);
    if (!fitsSigned && (all.min < 0 || all.max != static_cast<u64>(all.max)))
        throw Error(Message::verbatim("The values of " + term.text + " do not fit 64 bits. Multiply it by 1.0."));
    return {.isSigned = fitsSigned};
}

template <class T>
void fill(ColumnCache& cache, const QueryScope& scope, const TermColumns& term, ValueArray& array)
{
    Processor& processor = cache.processor();
    std::vector<std::vector<u64>> places(cache.prepare(specsOf(term)));
    const auto visitor = [&](const ColumnCache::Visit& visit) {
        const BoundValues bound = bindValues(cache, visit, term);
        const u64 blockPackets = greater<u64>(kBlockRows * visit.packets / greater(bound.rows, visit.packets + 1), 1);
        std::vector<u64>& own = places[visit.index];
        own.resize(divideUp(visit.packets, blockPackets));
        const Buffer memory = processor.copyOf(own);
        processor.run(
            Collect<T>{bound.values, visit.packets, blockPackets, as<u64>(memory), array.cells.get(), array.cellBytes},
            own.size(), bound.rows);
        if (!array.cells)
            processor.copy(own.data(), memory.get(), own.size() * sizeof(u64));
        processor.finish();
    };
    cache.pass(scope, visitor, 0, 0.8);
    for (std::vector<u64>& counts : places) {
        for (u64& place : counts)
            array.count += std::exchange(place, array.count);
    }
    array.cells = processor.allocateToGiveAway(array.count * array.cellBytes);
    cache.pass(scope, visitor, 0.8, 1);
}

} // namespace

ValueArray collectValues(QueryEngine& engine, const QueryScope& scope, const Term& term)
{
    ValueArray array;
    engine.run(scope, term, [&](ColumnCache& cache) {
        array = shapeOf(cache, scope, term);
        array.isOnDevice = cache.options().backend == Backend::Cuda;
        withType(term.columns->type, [&]<class T>(T) { fill<T>(cache, scope, *term.columns, array); });
    });
    return array;
}

} // namespace unspool

// Points land anywhere in a grid, so cores that shared one would spend their time passing cache lines around. Each
// thread of the host therefore counts in a grid of its own, as far as memory allows, and those are added up at the end.

#include "decoder/query/Scatter.h"

#include "decoder/platform/ThreadPool.h"
#include "decoder/query/TupleSource.h"

#include <algorithm>
#include <mutex>

namespace unspool {
namespace {

using namespace query;

constexpr u64 kCellsAddedAtOnce = 1 << 14;

struct Layer {
    std::mutex mutex;
    Buffer counts; ///< Made by the first thread that needs it.
};

/// Locks a layer that nobody uses, or else waits for one.
Layer& lockOne(std::vector<Layer>& layers, std::size_t turn)
{
    for (Layer& layer : layers) {
        if (layer.mutex.try_lock())
            return layer;
    }
    Layer& layer = layers[turn % layers.size()];
    layer.mutex.lock();
    return layer;
}

Plane planeOf(const BoundTuples& bound, const ScatterRequest& request)
{
    return {bound.tuples, rulerOf(request.xAxis), rulerOf(request.yAxis)};
}

ScatterGrid scatter(ColumnCache& cache, const QueryScope& scope, const ScatterRequest& request)
{
    const u64 cells = cellsOf(request.xAxis.cells, request.yAxis.cells);
    if (cells == 0)
        return {};
    const u64 bytes = cells * sizeof(u64);
    const TupleSource source(request.x, request.y, request.shade);
    Processor& processor = cache.processor();
    const u32 threads = cache.options().threads;
    std::vector<Layer> layers(std::clamp<u64>(cache.budget() / 2 / bytes, 1, threads));
    const Buffer shades = request.shade ? processor.allocate(bytes) : nullptr;
    cache.prepare(source.specs());
    cache.pass(scope, [&](const ColumnCache::Visit& visit) {
        Layer& layer = lockOne(layers, visit.index);
        const std::lock_guard lock(layer.mutex, std::adopt_lock);
        if (!layer.counts)
            layer.counts = processor.allocate(bytes);
        const BoundTuples bound = source.bind(visit, processor);
        processor.run(Scatter{planeOf(bound, request), as<u64>(layer.counts), as<u64>(shades)}, visit.packets,
                      bound.rows);
    });

    std::vector<std::shared_ptr<const u8>> counted;
    for (const Layer& layer : layers) {
        if (layer.counts)
            counted.push_back(processor.toHost(layer.counts, bytes));
    }
    const std::shared_ptr<const u8> shaded = shades ? processor.toHost(shades, bytes) : nullptr;
    ScatterGrid grid{std::vector<u64>(cells), std::vector<double>(shades ? cells : 0)};
    inParallel(divideUp(cells, kCellsAddedAtOnce), threads, [&](u64 part) {
        const u64 first = part * kCellsAddedAtOnce;
        const u64 end = lesser(first + kCellsAddedAtOnce, cells);
        for (const std::shared_ptr<const u8>& counts : counted) {
            for (u64 i = first; i < end; ++i)
                grid.counts[i] += reinterpret_cast<const u64*>(counts.get())[i];
        }
        // The key 0 is that of a NaN.
        for (u64 i = first; shaded && i < end; ++i)
            grid.shades[i] = fromOrderedKey(reinterpret_cast<const u64*>(shaded.get())[i]);
    });
    return grid;
}

std::optional<PacketNumber> topmost(ColumnCache& cache, const QueryScope& scope, const ScatterRequest& request)
{
    const TupleSource source(request.x, request.y, request.shade);
    std::vector<Closest<double>> found(cache.prepare(source.specs()));
    cache.pass(scope, [&](const ColumnCache::Visit& visit) {
        const BoundTuples bound = source.bind(visit, cache.processor());
        found[visit.index] = cache.processor().run(FindTopmost{planeOf(bound, request)}, visit.packets, bound.rows);
    });
    Closest<double> all;
    for (const Closest<double>& each : found)
        all.append(each);
    return all.packet != kNoPacket ? std::optional(PacketNumber{all.packet}) : std::nullopt;
}

} // namespace

ScatterGrid scatterOf(QueryEngine& engine, const QueryScope& scope, const ScatterRequest& request)
{
    ScatterGrid answer;
    engine.run(scope, request.y, [&](ColumnCache& cache) { answer = scatter(cache, scope, request); });
    return answer;
}

std::optional<PacketNumber> topmostOf(QueryEngine& engine, const QueryScope& scope, const ScatterRequest& request)
{
    std::optional<PacketNumber> answer;
    engine.run(scope, request.y, [&](ColumnCache& cache) { answer = topmost(cache, scope, request); });
    return answer;
}

} // namespace unspool

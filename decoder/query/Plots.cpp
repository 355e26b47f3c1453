#include "decoder/query/Queries.h"
#include "decoder/query/TupleSource.h"

#include <algorithm>

namespace unspool::query {
namespace {

/// A request's points, partition by partition.
class PointSource {
public:
    PointSource(const PlotRequest& request, Processor& processor)
        : m_request(request), m_specs(specsOf(*request.y.columns))
    {
        requireSameRows(request.key, request.y);
        if (request.key) {
            const TermColumns& key = *request.key->columns;
            const std::vector<SpecPointer>& series = request.y.columns->series;
            if (request.key->isList &&
                (!key.asReal || series.size() != 1 || series.front()->level != key.asReal->level)) {
                throw Error(
                    Message(UNSPOOL_TEXT("Query", "%1 has several values in a packet, so it can be the key only "
                                                  "for elements of the same array."),
                            request.key->text));
            }
            m_specs.push_back(m_key = key.series.front());
            m_keys = processor.copyOf(request.keys);
        }
        if (!request.x)
            return;
        m_x = request.x->columns->asReal;
        const std::vector<SpecPointer>& series = request.y.columns->series;
        if (request.x->isList && (!m_x || series.size() != 1 || series.front()->level != m_x->level)) {
            throw Error(Message(UNSPOOL_TEXT("Query", "%1 has several values in a packet, so it can be the x axis only "
                                                      "for elements of the same array."),
                                request.x->text));
        }
        m_specs.push_back(m_x);
    }

    const std::vector<SpecPointer>& specs() const { return m_specs; }

    Points pointsOf(const ColumnCache::Visit& visit, const Values& values) const
    {
        return {values,
                m_x ? visit.partition.viewOf(*m_x) : ColumnView(),
                m_x && m_x->level != 0,
                rulerOf(m_request.xAxis),
                m_request.itemAxis ? rulerOf(*m_request.itemAxis) : Ruler(),
                {coordinateOf(visit, m_key), as<double>(m_keys), static_cast<u32>(m_key ? m_request.keys.size() : 0)}};
    }

private:
    const PlotRequest& m_request;
    std::vector<SpecPointer> m_specs;
    SpecPointer m_x;
    SpecPointer m_key;
    Buffer m_keys;
};

/// Against the packet's number, only the partitions in view are needed.
std::size_t prepare(ColumnCache& cache, const PlotRequest& request, const PointSource& source)
{
    return request.x ? cache.prepare(source.specs())
                     : cache.prepare(source.specs(), request.xAxis.begin, request.xAxis.end);
}

} // namespace

std::vector<Extent> plot(ColumnCache& cache, const QueryScope& scope, const PlotRequest& request)
{
    const u64 lines = request.key ? request.keys.size() : request.itemAxis.value_or(Axis()).cells;
    const u64 cells = cellsOf(request.xAxis.cells, lines);
    if (cells == 0)
        return {};
    const PointSource source(request, cache.processor());
    const TermColumns& term = *request.y.columns;
    Processor& processor = cache.processor();
    const Buffer extremes = processor.allocate(2 * cells * sizeof(u64));
    prepare(cache, request, source);
    cache.pass(scope, [&](const ColumnCache::Visit& visit) {
        const BoundValues bound = bindValues(cache, visit, term);
        withType(term.type, [&]<class T>(T) {
            processor.run(Draw<T>{source.pointsOf(visit, bound.values), as<u64>(extremes)}, visit.packets, bound.rows);
        });
    });

    const std::shared_ptr<const u8> onHost = processor.toHost(extremes, 2 * cells * sizeof(u64));
    const auto* const keys = reinterpret_cast<const u64*>(onHost.get());
    std::vector<Extent> extents(cells);
    for (u64 i = 0; i < cells; ++i) {
        if (keys[2 * i] != 0)
            extents[i] = {fromOrderedKey(~keys[2 * i]), fromOrderedKey(keys[2 * i + 1])};
    }
    return extents;
}

std::optional<Finding> nearest(ColumnCache& cache, const QueryScope& scope, const PlotRequest& request, double y)
{
    if (request.key && request.keys.empty())
        return std::nullopt;
    const PointSource source(request, cache.processor());
    const TermColumns& term = *request.y.columns;
    return withType(term.type, [&]<class T>(T) -> std::optional<Finding> {
        const auto make = [&](const ColumnCache::Visit& visit, const Values& values) {
            return FindClosest<T>{source.pointsOf(visit, values), y};
        };
        const Closest<T> closest = fold(cache, scope, term, prepare(cache, request, source), make);
        if (closest.packet == kNoPacket)
            return std::nullopt;
        return Finding{quantityOf(term, closest.value), PacketNumber{closest.packet}};
    });
}

} // namespace unspool::query

#include "app/plots/PlotReference.h"

#include "app/plots/PlotCompiler.h"
#include "decoder/query/Clock.h"

namespace unspool {
namespace {

/// As `@time` has it.
std::optional<double> firstSeconds(const Clock& clock, const std::stop_token& stop)
{
    const std::optional<i64> ticks = clock.firstTicks(stop);
    if (!ticks)
        return std::nullopt;
    const Time time = clock.timeAt(*ticks);
    return static_cast<double>(time.seconds) + static_cast<double>(time.nanoseconds % Time::kSecond) / Time::kSecond;
}

/// Calls `work` with the reference's own question, and with what is to be added to its x.
template <class Work>
void askAlike(const PlotReference& plot, const PlotQuestion& question, const QueryScope& like, Work work)
try {
    plot.reference->ask(like, plot.rows, [&](QueryEngine& engine, const QueryScope& scope, const QuerySource& source) {
        const CompiledPlot compiled = PlotCompiler(source, plot.setup, plot.x).compile(question.plot);
        const std::optional<Term>& x = compiled.question.x;
        if (!compiled.isAskable || x.has_value() != question.x.has_value())
            return;
        double shift = 0;
        if (plot.alignsStarts && x && x->clock && question.x->clock) {
            const std::optional<double> wanted = firstSeconds(*question.x->clock, scope.options.stop);
            const std::optional<double> first = firstSeconds(*x->clock, scope.options.stop);
            shift = wanted && first ? *wanted - *first : 0;
        }
        work(engine, scope, compiled.question, shift);
    });
} catch (const Error&) {
    return;
}

} // namespace

Extent PlotReference::widened(Extent reachOfX, const PlotQuestion& question, const QueryScope& scope) const
{
    askAlike(*this, question, scope,
             [&](QueryEngine& engine, const QueryScope& own, const PlotQuestion& alike, double shift) {
                 if (own.packets && own.packets->count() == 0)
                     return;
                 const Extent reach = alike.reachOfX(engine, own);
                 reachOfX = {std::min(reachOfX.low, reach.low + shift), std::max(reachOfX.high, reach.high + shift)};
             });
    return reachOfX;
}

void PlotReference::addCells(PlotData& data, const PlotQuestion& question, const QueryScope& scope) const
{
    askAlike(*this, question, scope,
             [&](QueryEngine& engine, const QueryScope& own, const PlotQuestion& alike, double shift) {
                 const Axis axis{data.x.begin - shift, data.x.end - shift, data.x.cells};
                 std::vector<std::vector<Extent>> cells;
                 for (const std::optional<Term>& term : alike.series)
                     cells.push_back(term ? engine.plot(own, {*term, alike.x, axis}) : std::vector<Extent>());
                 data.referenceCells = std::move(cells);
                 data.referenceName = name;
             });
}

} // namespace unspool

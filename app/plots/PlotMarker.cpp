#include "app/plots/PlotMarker.h"

#include "app/document/Failure.h"
#include "widgets/model/Inspection.h"
#include "widgets/model/RowNumbers.h"
#include "widgets/plots/PlotChart.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace unspool {
namespace {

/// Such a packet is not decoded again for each mark, nor beside the plots' own decode, which would double the memory.
constexpr u64 kHugePacketBytes = 256 * kKiB;

std::optional<double> valueIn(const std::shared_ptr<const StreamIndex>& index, const Term& term, PacketNumber packet,
                              const std::stop_token& stop)
{
    const std::optional<Quantity> value = valuesIn(index, term, {&packet, 1}, stop).front();
    return value && !std::isnan(toDouble(*value)) ? std::optional(toDouble(*value)) : std::nullopt;
}

std::optional<PacketNumber> selectedRow(const Inspection& inspection)
{
    const std::optional<u64> row = selectedRowNumber(inspection);
    return row ? std::optional(PacketNumber{*row}) : std::nullopt;
}

} // namespace

PlotMarker::PlotMarker(Document& document, const Inspection& inspection) : m_inspection(inspection), m_runner(document)
{
    connect(&m_runner, &QueryRunner::outdated, this, &PlotMarker::outdated);
}

void PlotMarker::stop()
{
    m_worker.drop();
    m_runner.cancel();
    m_marked.removeAll(nullptr);
}

void PlotMarker::forget()
{
    stop();
    m_marked.clear();
}

void PlotMarker::markItem(const Target& target) const
{
    const Selection& selection = m_inspection.selection;
    const PlotQuestion& question = target.question;
    const std::optional<u32> item = selection.packetNumber() && question.plot.isOfSelection() && !question.x
                                        ? selection.packet()->itemPosition(selection.element())
                                        : std::nullopt;
    PlotCanvas::Mark mark;
    for (const std::optional<Term>& term : question.series) {
        if (term && item &&
            selection.packet()->onlyArrayOf(term->nodes) ==
                Element{selection.packet()->tree().parent(selection.element().entry)})
            mark.x = *item;
    }
    target.chart->setMark(std::move(mark));
}

void PlotMarker::mark(const std::vector<Target>& targets)
{
    const std::optional<PacketNumber> packet = selectedRow(m_inspection);
    const auto& shown = m_inspection.filter.rows();
    std::vector<Target> open;
    for (const Target& target : targets) {
        const PlotSetup::Plot& plot = target.question.plot;
        if (m_marked.contains(target.chart))
            continue;
        if (!packet || !(plot.isLinked() || plot.isScatter())) {
            markItem(target);
            continue;
        }
        open.push_back(target);
        if (plot.isWaterfall() || (shown && !shown->contains(*packet)))
            open.back().question.series.clear();
    }
    if (open.empty())
        return;
    const auto markAll = [this, open, packet = *packet,
                          index = m_inspection.store.index()](const Worker::Job& job, QueryRunner::Context* context) {
        const auto find = [&](const Term& term) {
            return context != nullptr ? keptValueIn(context->engine(), context->scope, term, packet)
                                      : valueIn(index, term, packet, job.stop());
        };
        // What fails here fails the plot too, which says why.
        std::map<std::string, std::optional<double>> found;
        const auto tryToFind = [&](const std::optional<Term>& term) -> std::optional<double> {
            if (!term || term->isList)
                return {};
            const auto [value, isNew] = found.try_emplace(term->text);
            if (isNew)
                failureOf([&, place = value] { place->second = find(*term); });
            return value->second;
        };
        for (auto target = open.begin(); target != open.end() && !job.stop().stop_requested(); ++target) {
            const std::optional<Term>& x = target->question.x;
            PlotCanvas::Mark mark{x ? tryToFind(x) : static_cast<double>(valueOf(packet))};
            for (const std::optional<Term>& term : target->question.series)
                mark.y.push_back(tryToFind(term));
            if (context != nullptr && target->question.pairedY && !target->question.series.empty())
                failureOf([&] { mark.points = target->question.pointsOf(context->engine(), context->scope, packet); });
            job.post([this, chart = target->chart, mark] {
                m_marked << chart;
                chart->setMark(mark);
            });
        }
    };
    const bool hasItems =
        std::any_of(open.begin(), open.end(), [](const Target& target) { return target.question.pairedY.has_value(); });
    if (hasItems || m_inspection.selection.packet()->row().length >= kHugePacketBytes)
        m_runner.start([markAll](QueryRunner::Context& context) { markAll(context.job, &context); });
    else
        m_worker.start([markAll](const Worker::Job& job) { markAll(job, nullptr); });
}

} // namespace unspool

#include "widgets/timing/Charts.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/timing/Chart.h"

#include <algorithm>
#include <numeric>

namespace unspool {
namespace {

constexpr double kRowLines = 1.4;
constexpr double kCurveLines = 11;
constexpr double kGiga = 1e9;

/// Ticks at powers of two times the smallest size, as far apart as their labels need.
class SizeTicker : public QCPAxisTicker {
protected:
    int getSubTickCount(double) override { return 0; }
    QString getTickLabel(double tick, const QLocale& locale, QChar, int) override
    {
        return locale.formattedDataSize(static_cast<qint64>(tick), 0);
    }
    QVector<double> createTickVector(double, const QCPRange& range) override
    {
        const double step = range.upper / range.lower > 2000 ? 16 : 4;
        QVector<double> ticks{1};
        while (ticks.back() < range.upper)
            ticks.append(ticks.back() * step);
        return ticks;
    }
};

QColor backendColor(Backend backend)
{
    const Colors& all = colors();
    const QColor byBackend[] = {all.changed, all.dim, all.gap, all.accent, all.literal};
    return byBackend[valueOf(backend)];
}

QCPGraph* addCurve(Chart& chart, const QString& name, const QColor& color, Qt::PenStyle style = Qt::SolidLine)
{
    QCPGraph* curve = chart.addGraph();
    curve->setName(name);
    curve->setPen(QPen(color, style == Qt::SolidLine ? 2 : 1.5, style));
    if (style == Qt::SolidLine)
        curve->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, 5));
    curve->addToLegend();
    return curve;
}

void addLine(Chart& chart, QPointF from, QPointF to, const QPen& pen, const QCPLineEnding& ends = {})
{
    auto* line = new QCPItemLine(&chart);
    line->start->setCoords(from);
    line->end->setCoords(to);
    line->setPen(pen);
    line->setHead(ends);
    line->setTail(ends);
}

/// Keeps room beside the plotting area for a label after the longest bar.
void leaveRoomFor(Chart& chart, const QString& label)
{
    chart.axisRect()->setMinimumMargins({0, 8, chart.fontMetrics().horizontalAdvance(label) + 12, 0});
}

} // namespace

QWidget* Charts::phaseBars(const std::vector<TimedRun>& runs)
{
    // On the scale of one thread, the phases of a GPU would be thinner than a pixel.
    const auto fast = std::find_if(runs.begin(), runs.end(), [](const TimedRun& run) {
        return run.backend->backend == Backend::Threads || run.backend->backend == Backend::Cuda;
    });
    const auto longest = [](auto begin, auto end) {
        return std::accumulate(begin, end, 0.0,
                               [](double most, const TimedRun& run) { return std::max(most, run.timing->seconds); });
    };
    const bool apart = fast != runs.begin() && fast != runs.end() &&
                       (fast->backend->bytes != runs.front().backend->bytes ||
                        longest(runs.begin(), fast) > 5 * longest(fast, runs.end()));
    if (!apart)
        return barsOnOneScale(runs, runs);

    auto* both = new QWidget;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(barsOnOneScale({runs.begin(), fast}, {}));
    layout->addWidget(barsOnOneScale({fast, runs.end()}, runs));
    return both;
}

QWidget* Charts::barsOnOneScale(std::span<const TimedRun> runs, std::span<const TimedRun> inLegend)
{
    auto* chart = new Chart(tr("Time of each backend, by phase"), kRowLines * static_cast<double>(runs.size()));
    QCPBars* below = nullptr;
    const auto addSegment = [&](const QString& name, const QColor& color, const auto& secondsOf) {
        auto* bars = new QCPBars(chart->yAxis, chart->xAxis);
        bars->setName(name);
        bars->setPen(Qt::NoPen);
        bars->setBrush(color);
        bars->setWidth(0.7);
        bars->setStackingGap(0);
        for (std::size_t row = 0; row < runs.size(); ++row)
            bars->addData(static_cast<double>(row), 1e3 * secondsOf(*runs[row].timing));
        bars->moveAbove(std::exchange(below, bars));
        if (std::any_of(inLegend.begin(), inLegend.end(),
                        [&](const TimedRun& run) { return secondsOf(*run.timing) > 0; }))
            bars->addToLegend();
    };
    for (u8 phase = 0; phase < kPhaseCount; ++phase) {
        addSegment(Findings::phaseTitle(Phase{phase}), Chart::phaseColor(Phase{phase}),
                   [&](const Timing& timing) { return timing.phases[phase]; });
    }
    addSegment(tr("Other"), tint(colors().dim, 0.5F), [](const Timing& timing) {
        return std::max(0.0, timing.seconds - std::accumulate(timing.phases.begin(), timing.phases.end(), 0.0));
    });

    QStringList names;
    double longest = 1e-6;
    for (const TimedRun& run : runs) {
        const auto row = static_cast<double>(names.size());
        double end = 1e3 * run.timing->seconds;
        if (run.measurement != nullptr && run.measurement->samples.size() > 1) {
            end = 1e3 * run.measurement->samples.back();
            addLine(*chart, {1e3 * run.measurement->samples.front(), row}, {end, row}, chart->palette().text().color(),
                    QCPLineEnding(QCPLineEnding::esBar, 6));
        }
        names.append(run.name);
        longest = std::max(longest, end);
    }
    // The times form a column: at a whisker's end, a median would read as the slowest run.
    for (std::size_t row = 0; row < runs.size(); ++row)
        chart->addLabel(durationText(runs[row].timing->seconds), longest * 1.01, static_cast<double>(row));
    chart->setRows(names);
    chart->xAxis->setRange(0, longest * 1.01);
    chart->xAxis->ticker()->setTickCount(4);
    chart->xAxis->setLabel(tr("Milliseconds for %1").arg(sizeText(runs.front().backend->bytes)));
    leaveRoomFor(*chart, durationText(0.8888));
    if (!inLegend.empty())
        chart->showLegend(4);
    return chart;
}

QWidget* Charts::timeline(const Timing& timing)
{
    std::vector<Phase> phases;
    for (const Span& span : timing.spans)
        phases.push_back(span.phase);
    std::sort(phases.begin(), phases.end());
    phases.erase(std::unique(phases.begin(), phases.end()), phases.end());

    auto* chart = new Chart(tr("When each phase was at work"), kRowLines * static_cast<double>(phases.size()));
    QStringList names;
    for (const Phase phase : phases) {
        const auto row = static_cast<double>(names.size());
        auto* line = new QCPCurve(chart->xAxis, chart->yAxis);
        line->setPen(QPen(Chart::phaseColor(phase), chart->fontMetrics().height(), Qt::SolidLine, Qt::FlatCap));
        double busy = 0;
        for (const Span& span : timing.spans) {
            if (span.phase == phase) {
                line->addData(1e3 * span.begin, row);
                line->addData(1e3 * span.end, row);
                line->addData(1e3 * span.end, qQNaN());
                busy += span.end - span.begin;
            }
        }
        chart->addLabel(durationText(busy), 1e3 * timing.seconds, row);
        names.append(Findings::phaseTitle(phase));
    }
    chart->setRows(names);
    chart->xAxis->setRange(0, std::max(1e3 * timing.seconds, 1e-6));
    chart->xAxis->ticker()->setTickCount(4);
    chart->xAxis->setLabel(tr("Milliseconds from the start"));
    leaveRoomFor(*chart, durationText(0.8888));
    return chart;
}

QWidget* Charts::rateBySize(const BenchResult& result)
{
    auto* chart = new Chart(tr("Throughput against input size"), kCurveLines);
    const auto addBackend = [&](Backend backend, const QString& name, Qt::PenStyle style, double extraSeconds) {
        QCPGraph* curve = nullptr;
        for (const SweepPoint& point : result.sizeSweep) {
            if (point.backend != backend || point.rate() <= 0)
                continue;
            if (curve == nullptr)
                curve = addCurve(*chart, name, backendColor(backend), style);
            const auto bytes = static_cast<double>(point.bytes);
            curve->addData(bytes, bytes / (point.seconds + extraSeconds) / kGiga);
        }
    };
    for (const Backend backend : {Backend::Dictionary, Backend::Single, Backend::Threads, Backend::Cuda})
        addBackend(backend, backendName(backend), Qt::SolidLine, 0);
    addBackend(Backend::Auto, backendName(Backend::Auto), Qt::DotLine, 0);

    for (QCPAxis* axis : {chart->xAxis, chart->yAxis}) {
        axis->setScaleType(QCPAxis::stLogarithmic);
        axis->rescale();
        axis->setRange(axis->range().lower / 1.5, axis->range().upper * 1.5);
    }
    // Added after the ranges are set, since it starts decades below the others.
    addBackend(Backend::Cuda, tr("cuda with start-up"), Qt::DashLine, result.hardware.gpuStartupSeconds);
    chart->xAxis->setTicker(QSharedPointer<SizeTicker>::create());
    chart->xAxis->setLabel(tr("Input size"));
    const auto ticker = QSharedPointer<QCPAxisTickerLog>::create();
    chart->yAxis->setTicker(ticker);
    chart->yAxis->setLabel(tr("GB/s"));
    // Whole decades, so that the axis always has labels.
    const QCPRange rates = chart->yAxis->range();
    chart->yAxis->setRange(std::pow(10, std::floor(std::log10(rates.lower))),
                           std::pow(10, std::ceil(std::log10(rates.upper))));
    if (const std::optional<u64> from = result.gpuWinsFrom(false)) {
        const auto x = static_cast<double>(*from);
        addLine(*chart, {x, chart->yAxis->range().lower}, {x, chart->yAxis->range().upper},
                backendColor(Backend::Cuda));
    }
    chart->showLegend(3);
    return chart;
}

QWidget* Charts::rateByThreads(const BenchResult& result)
{
    auto* chart = new Chart(tr("Throughput against CPU threads"), kCurveLines);
    QCPGraph* measured = addCurve(*chart, backendName(Backend::Threads), backendColor(Backend::Threads));
    QCPGraph* ideal = addCurve(*chart, tr("in proportion to one thread"), colors().dim, Qt::DashLine);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const u32 most = result.threadSweep.back().threads;
    for (const SweepPoint& point : result.threadSweep) {
        measured->addData(point.threads, point.rate() / kGiga);
        ideal->addData(point.threads, point.threads * result.threadSweep.front().rate() / kGiga);
        if (point.threads == 1 || point.threads >= most / 8)
            ticker->addTick(point.threads, QString::number(point.threads));
    }
    chart->yAxis->rescale();
    chart->yAxis->setRange(0, chart->yAxis->range().upper * 1.05);
    chart->yAxis->setLabel(tr("GB/s"));
    chart->xAxis->setTicker(ticker);
    chart->xAxis->setRange(0.5, most + 0.5);
    chart->xAxis->setLabel(tr("CPU threads"));
    chart->showLegend(2);
    return chart;
}

void Charts::renderAsVectors(QWidget& widget, QPaintDevice& device)
{
    Chart::renderAsVectors(widget, device);
}

} // namespace unspool

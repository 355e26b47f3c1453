#include "widgets/timing/Findings.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

#include <QLocale>

#include <algorithm>

namespace unspool {
namespace {

/// Below this, waking threads and launching kernels weigh more than the bytes do.
constexpr double kShortRunSeconds = 0.003;

QString factorText(double factor)
{
    const QString number =
        factor < 0.095 ? QLocale().toString(factor, 'g', 1) : QLocale().toString(factor, 'f', factor < 9.95 ? 1 : 0);
    return number + QChar(0xD7);
}

/// Runs that differ more than twofold tell more of what else the machine did than of the backend.
bool isNoisy(const Measurement& runs)
{
    return !runs.empty() && runs.samples.back() > 2 * runs.samples.front();
}

bool isNoisy(const BackendResult* backend)
{
    return backend != nullptr && (isNoisy(backend->repeat) || isNoisy(backend->resident));
}

QString percentText(double part, double whole)
{
    return QLocale().toString(whole > 0 ? 100 * part / whole : 0, 'f', 0) + QLocale().percent();
}

double rateOf(const BackendResult& backend, const Measurement& measurement)
{
    return measurement.seconds() > 0 ? static_cast<double>(backend.bytes) / measurement.seconds() : 0;
}

Phase longestPhase(const Timing& timing)
{
    return static_cast<Phase>(std::max_element(timing.phases.begin(), timing.phases.end()) - timing.phases.begin());
}

QString colored(const QString& text, const QColor& color)
{
    return QString("<span style='color:%1'>%2</span>").arg(color.name(), text.toHtmlEscaped());
}

QString rowHtml(const QString& head, const QStringList& figures)
{
    QString html = "<tr><td style='white-space:nowrap'>" + head + "</td>";
    for (const QString& figure : figures)
        html += "<td align='right' style='white-space:nowrap'>" + figure + "</td>";
    return html + "</tr>";
}

} // namespace

QString Findings::phaseTitle(Phase phase)
{
    const QString titles[kPhaseCount] = {tr("Start-up"), tr("Reading"),    tr("Copy to device"), tr("Framing"),
                                         tr("Grouping"), tr("Extraction"), tr("Copy back")};
    return titles[valueOf(phase)];
}

std::vector<TimedRun> Findings::runs() const
{
    std::vector<TimedRun> runs;
    for (const BackendResult& each : m_result.backends) {
        if (!each.ran())
            continue;
        const QString name = backendName(each.backend);
        if (each.repeat.samples.size() == 1 && each.repeat.seconds() == each.first.seconds) {
            runs.push_back({&each, tr("%1, only run").arg(name), &each.first, nullptr});
            continue;
        }
        runs.push_back({&each, tr("%1, first run").arg(name), &each.first, nullptr});
        runs.push_back({&each, tr("%1, repeat").arg(name), &each.repeat.median, &each.repeat});
        if (!each.resident.empty())
            runs.push_back({&each, tr("%1, on the device").arg(name), &each.resident.median, &each.resident});
    }
    return runs;
}

const BackendResult* Findings::fastestOnCpu() const
{
    const BackendResult* fastest = nullptr;
    for (const BackendResult& each : m_result.backends) {
        if (each.backend != Backend::Cuda && each.rate() > (fastest != nullptr ? fastest->rate() : 0))
            fastest = &each;
    }
    return fastest;
}

QString Findings::answer() const
{
    const BackendResult* cpu = fastestOnCpu();
    const BackendResult* cuda = m_result.find(Backend::Cuda);
    if (cuda == nullptr || cuda->rate() <= 0) {
        return cpu == nullptr ? tr("There was nothing to time.")
                              : tr("No GPU was timed. The fastest backend is %1, at %2.")
                                    .arg(backendName(cpu->backend), rateText(cpu->rate()));
    }
    if (cpu == nullptr)
        return tr("The GPU decodes this stream at %1.").arg(rateText(cuda->rate()));

    const double gain = cuda->rate() / cpu->rate();
    QString text = gain > 1 ? tr("From the file, the GPU is %1 as fast as the CPU.").arg(factorText(gain))
                            : tr("From the file, the CPU is %1 as fast as the GPU.").arg(factorText(1 / gain));
    if (!cuda->resident.empty()) {
        text += ' ' + tr("With the bytes on the device, as after a schema edit, the GPU is %1 as fast.")
                          .arg(factorText(rateOf(*cuda, cuda->resident) / cpu->rate()));
    }
    return text + ' ' + tr("Starting it takes %1, once.").arg(durationText(m_result.hardware.gpuStartupSeconds));
}

QString Findings::crossover() const
{
    const auto onGpu = [](const SweepPoint& point) { return point.backend == Backend::Cuda; };
    if (fastestOnCpu() == nullptr || std::none_of(m_result.sizeSweep.begin(), m_result.sizeSweep.end(), onGpu))
        return {};
    const std::optional<u64> warm = m_result.gpuWinsFrom(false);
    const std::optional<u64> cold = m_result.gpuWinsFrom(true);
    if (!warm)
        return tr("The CPU still wins at %1.").arg(sizeText(m_result.bytes));
    if (!cold)
        return tr("The GPU wins from %1, but not if its start-up counts.").arg(sizeText(*warm));
    return tr("The GPU wins from %1, and from %2 if its start-up counts.").arg(sizeText(*warm), sizeText(*cold));
}

QString Findings::cudaLimit(const BackendResult& cuda) const
{
    const double link = m_result.hardware.rates.link;
    if (cuda.bytesFramedOnHost > cuda.bytes / 4) {
        return tr("Limited by the stream: in %1 of it the GPU cannot guess where packets start, so the CPU finds them.")
            .arg(percentText(static_cast<double>(cuda.bytesFramedOnHost), static_cast<double>(cuda.bytes)));
    }
    if (cuda.rate() >= 0.7 * link)
        return tr("Limited by the link to the device: it reaches %1 of %2.")
            .arg(percentText(cuda.rate(), link), rateText(link));
    if (cuda.repeat.seconds() < kShortRunSeconds)
        return tr("Limited by fixed costs: the stream is too short to fill the GPU.");
    const Phase longest = longestPhase(cuda.resident.empty() ? cuda.repeat.median : cuda.resident.median);
    const bool byKernels =
        cuda.resident.empty() ? longest >= Phase::Frame : cuda.resident.seconds() > cuda.repeat.seconds() / 2;
    if (byKernels)
        return tr("Limited by the work on the device, where the longest phase is: %1.").arg(phaseTitle(longest));
    return tr("Limited by how fast the CPU reads the file: the link is only %1 busy.")
        .arg(percentText(cuda.rate(), link));
}

QString Findings::threadsLimit(const BackendResult& threads) const
{
    if (threads.repeat.seconds() < kShortRunSeconds)
        return tr("Limited by fixed costs: the stream is too short to keep many threads busy.");
    const BackendResult* single = m_result.find(Backend::Single);
    if (single == nullptr || single->rate() <= 0 || threads.threads < 2)
        return tr("Limited by the number of cores, which is %1.").arg(threads.threads);
    const double gain = threads.rate() / single->rate();
    if (gain > 0 && gain < 0.95) {
        return tr("Limited by what threads share, such as memory and busy cores: one thread is %1 as fast as %2.")
            .arg(factorText(1 / gain))
            .arg(threads.threads);
    }
    return (gain >= 0.7 * threads.threads ? tr("Limited by the number of cores: %1 threads are %2 as fast as one.")
                                          : tr("Limited by what threads share, such as memory and busy cores: %1 "
                                               "threads are only %2 as fast as one."))
        .arg(threads.threads)
        .arg(factorText(gain));
}

QString Findings::limit(const BackendResult& backend) const
{
    if (backend.backend == Backend::Cuda)
        return cudaLimit(backend);
    if (backend.backend == Backend::Threads)
        return threadsLimit(backend);
    if (backend.backend == Backend::Dictionary)
        return tr(
            "The yardstick: a decoder as one is usually written by hand. On one core, it looks up each value's reader "
            "in a list, and calls it.");
    const Timing& timing = backend.repeat.median;
    const Phase longest = longestPhase(timing);
    return tr("Limited by one core, with %1 of the time in one phase: %2.")
        .arg(percentText(timing.phases[valueOf(longest)], timing.seconds), phaseTitle(longest));
}

QString Findings::tiers(const BackendResult& backend)
{
    if (backend.runsOf(Tier::Generated).empty())
        return backend.tierFailure.empty() ? QString() : translated(backend.tierFailure);
    const QString generated = rateText(rateOf(backend, backend.runsOf(Tier::Generated)));
    const QString wait = durationText(backend.compileSeconds);
    if (backend.otherTier.empty())
        return tr("It ran code generated for this schema, which was ready after %1.").arg(wait);
    return tr("From tables, as just after an edit: %1. With code generated for this schema: %2, ready after %3.")
        .arg(rateText(rateOf(backend, backend.runsOf(Tier::Tables))), generated, wait);
}

QString Findings::summaryHtml() const
{
    const Hardware& hardware = m_result.hardware;
    QStringList facts{tr("%1 (%2) under %3")
                          .arg(QString::fromStdString(m_result.stream), sizeText(m_result.bytes),
                               QString::fromStdString(m_result.schema)),
                      tr("%1, cores: %2").arg(QString::fromStdString(hardware.processor)).arg(hardware.cores)};
    if (!hardware.gpu.empty())
        facts.append(tr("%1 with %2").arg(QString::fromStdString(hardware.gpu), sizeText(hardware.gpuMemory)));

    QStringList noisy;
    for (const BackendResult& each : m_result.backends) {
        if (isNoisy(&each))
            noisy.append(backendName(each.backend));
    }
    QString html = "<b>" + answer().toHtmlEscaped() + "</b><br>";
    if (!noisy.isEmpty()) {
        html += colored(tr("These figures are not reliable: repeats differ more than twofold (%1). Run it again on an "
                           "idle machine, or on a longer stream.")
                            .arg(noisy.join(", ")),
                        colors().warning) +
                "<br>";
    }
    html += colored(facts.join(" · "), colors().dim);
    if (const std::optional<bool> identical = m_result.identical()) {
        html += "<br>" + (*identical ? colored(tr("The backends' results are identical."), colors().literal)
                                     : colored(tr("The backends' results DIFFER. This is a fault in Unspool: please "
                                                  "report it."),
                                               colors().problem));
    }
    return html;
}

QString Findings::rowsHtml(const BackendResult& backend) const
{
    const QString name = "<b>" + QString(backendName(backend.backend)) + "</b>";
    const auto note = [](const QString& head, const QString& text) {
        return "<tr><td>" + head + "</td><td colspan='5'>" + colored(text, colors().dim) + "</td></tr>";
    };
    if (!backend.ran())
        return note(name, tr("Unavailable: %1").arg(translated(backend.unavailable)));

    const auto figures = [&](const QString& first, const Measurement& runs) -> QStringList {
        const std::optional<double> speedUp = m_result.speedUp(backend.backend);
        const double rate = rateOf(backend, runs);
        const double median = runs.seconds();
        const QString spread = runs.samples.size() < 2
                                   ? tr("one run")
                                   : QString("−%1 +%2").arg(percentText(median - runs.samples.front(), median),
                                                            percentText(runs.samples.back() - median, median));
        QString factor;
        if (speedUp && backend.rate() > 0) {
            factor = isNoisy(runs) || isNoisy(m_result.find(Backend::Dictionary))
                         ? tr("uncertain")
                         : factorText(*speedUp * rate / backend.rate());
        }
        return {first, durationText(runs.seconds()), spread, rateText(rate), factor};
    };
    QString html = rowHtml(name, figures(durationText(backend.first.seconds), backend.repeat));
    if (!backend.resident.empty())
        html += rowHtml(tr("on the device"), figures({}, backend.resident));
    // The limit of `threads` is found by comparing it with `single`.
    const bool noisy =
        isNoisy(&backend) || (backend.backend == Backend::Threads && isNoisy(m_result.find(Backend::Single)));
    QString text = noisy && backend.backend != Backend::Dictionary ? tr("The runs are too noisy to say what limits it.")
                                                                   : limit(backend);
    if (backend.bytes < m_result.bytes)
        text += ' ' + tr("Timed on the first %1.").arg(sizeText(backend.bytes));
    if (const QString both = tiers(backend); !both.isEmpty())
        html += note({}, both);
    return html + note({}, text);
}

QString Findings::tableHtml() const
{
    QStringList heads{tr("First run"), tr("Median"), tr("Spread"), tr("Rate"), tr("Speed-up")};
    QString html = "<table width='100%' cellspacing='0' cellpadding='3'>" + rowHtml({}, heads);
    for (const BackendResult& backend : m_result.backends) {
        html += QString("<tr><td colspan='6' style='padding:0; font-size:1px; background:%1'></td></tr>")
                    .arg(colors().line.name());
        html += rowsHtml(backend);
    }
    return html + "</table>";
}

} // namespace unspool

#include "app/timing/BenchCsv.h"

#include "decoder/export/CsvCell.h"

#include <QByteArrayList>

namespace unspool {
namespace {

QByteArray textCell(const std::string& text)
{
    return QByteArray::fromStdString(csvCell(text));
}

QByteArray secondsCell(double seconds)
{
    return QByteArray::number(seconds, 'f', 9);
}

} // namespace

QByteArray benchToCsv(const std::vector<const BenchResult*>& results)
{
    QByteArrayList header{"processor", "gpu",  "stream",          "backend",        "run", "bytes", "threads",
                          "seconds",   "runs", "fastest_seconds", "slowest_seconds"};
    for (u8 phase = 0; phase < kPhaseCount; ++phase)
        header.append(phaseName(Phase{phase}) + QByteArray("_seconds"));
    QByteArray csv = header.join(',') + '\n';

    for (const BenchResult* result : results) {
        const auto addLine = [&](const char* run, const SweepPoint& point, const QByteArrayList& more = {}) {
            QByteArrayList cells{textCell(result->hardware.processor),
                                 textCell(result->hardware.gpu),
                                 textCell(result->stream),
                                 backendName(point.backend),
                                 run,
                                 QByteArray::number(qulonglong{point.bytes}),
                                 point.threads > 0 ? QByteArray::number(point.threads) : QByteArray(),
                                 secondsCell(point.seconds)};
            cells += more;
            cells.resize(header.size());
            csv += cells.join(',') + '\n';
        };
        const auto addRuns = [&](const char* run, const BackendResult& backend, const Measurement& runs) {
            if (!backend.ran() || runs.empty())
                return;
            QByteArrayList more{QByteArray::number(qulonglong{runs.samples.size()}), secondsCell(runs.samples.front()),
                                secondsCell(runs.samples.back())};
            for (const double seconds : runs.median.phases)
                more.append(secondsCell(seconds));
            addLine(run, {backend.backend, backend.bytes, backend.threads, runs.seconds()}, more);
        };
        for (const BackendResult& backend : result->backends) {
            addRuns("first", backend, {{backend.first.seconds}, backend.first});
            addRuns("repeat", backend, backend.repeat);
            addRuns("resident", backend, backend.resident);
            addRuns("edited", backend, backend.edited);
            if (!backend.otherTier.empty()) {
                for (const Tier tier : {Tier::Tables, Tier::Generated})
                    addRuns(tierName(tier), backend, backend.runsOf(tier));
            }
            if (backend.compileSeconds > 0)
                addLine("compile", {backend.backend, 0, 0, backend.compileSeconds});
        }
        for (const SweepPoint& point : result->sizeSweep)
            addLine("size_sweep", point);
        for (const SweepPoint& point : result->threadSweep)
            addLine("thread_sweep", point);
    }
    return csv;
}

} // namespace unspool

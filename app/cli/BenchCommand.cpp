#include "app/cli/Inputs.h"
#include "app/cli/Terminal.h"
#include "app/common/BenchJson.h"
#include "app/common/Language.h"
#include "decoder/bench/Benchmark.h"
#include "decoder/platform/Console.h"

#include <QLocale>

#include <algorithm>

namespace unspool::cli {
namespace {

/// Empty for all that this machine has.
std::vector<Backend> chosenBackends(const Arguments& arguments)
{
    std::vector<Backend> backends;
    for (const QString& name : arguments.texts("backend"))
        backends.push_back(backendNamed(name));
    std::sort(backends.begin(), backends.end());
    backends.erase(std::unique(backends.begin(), backends.end()), backends.end());
    return backends.empty() || backends.front() == Backend::Auto ? std::vector<Backend>() : backends;
}

QString hardwareText(const BenchResult& result)
{
    const Hardware& hardware = result.hardware;
    QList<QStringList> facts{
        {Cli::tr("Stream"), sizeText(result.bytes)},
        {Cli::tr("CPU"), Cli::tr("%1; cores: %2").arg(QString::fromStdString(hardware.processor)).arg(hardware.cores)}};
    if (result.find(Backend::Cuda) != nullptr) {
        facts.append({Cli::tr("GPU"), Cli::tr("%1, %2; start-up %3, link %4, copy on the device %5")
                                          .arg(QString::fromStdString(hardware.gpu), sizeText(hardware.gpuMemory),
                                               secondsText(hardware.gpuStartupSeconds), rateText(hardware.rates.link),
                                               rateText(hardware.rates.copy))});
    }
    return table(facts);
}

QString backendsText(const BenchResult& result)
{
    QList<QStringList> times{{Cli::tr("Backend"), Cli::tr("Decoded"), Cli::tr("First"), Cli::tr("Median"),
                              Cli::tr("Fastest"), Cli::tr("Slowest"), Cli::tr("Runs"), Cli::tr("Rate"),
                              Cli::tr("Speed-up")}};
    QList<QStringList> phases{{Cli::tr("Phases")}};
    for (u8 phase = 0; phase < kPhaseCount; ++phase)
        phases.front().append(phaseName(Phase{phase}));

    const BackendResult* baseline = result.find(Backend::Dictionary);
    const auto add = [&](const QString& name, u64 bytes, const QString& first, const Measurement& runs) {
        if (runs.empty())
            return;
        const double rate = runs.seconds() > 0 ? static_cast<double>(bytes) / runs.seconds() : 0;
        const bool comparable = baseline != nullptr && baseline->rate() > 0;
        times.append({name, sizeText(bytes), first, secondsText(runs.seconds()), secondsText(runs.samples.front()),
                      secondsText(runs.samples.back()), countText(runs.samples.size()), rateText(rate),
                      comparable ? QLocale().toString(rate / baseline->rate(), 'f', 1) + 'x' : "-"});
        phases.append(QStringList{name});
        for (const double seconds : runs.median.phases)
            phases.back().append(seconds > 0 ? secondsText(seconds) : "-");
    };
    for (const BackendResult& each : result.backends) {
        const QString name = backendName(each.backend);
        if (!each.ran())
            times.append({name, Cli::tr("unavailable: %1").arg(inUserLanguage(each.unavailable))});
        add(name, each.bytes, secondsText(each.first.seconds), each.repeat);
        add(Cli::tr("%1, on the device").arg(name), each.bytes, "-", each.resident);
        add(Cli::tr("%1, after an edit").arg(name), each.bytes, "-", each.edited);
    }
    return table(times, 1) + '\n' + table(phases, 1);
}

QString tiersText(const BenchResult& result)
{
    QList<QStringList> rows{
        {Cli::tr("Tiers"), tierName(Tier::Tables), tierName(Tier::Generated), Cli::tr("Code ready after")}};
    QStringList failures;
    for (const BackendResult& each : result.backends) {
        const auto rate = [&](Tier tier) {
            const double seconds = each.runsOf(tier).seconds();
            return seconds > 0 ? rateText(static_cast<double>(each.bytes) / seconds) : QString("-");
        };
        const QString name = backendName(each.backend);
        if (!each.runsOf(Tier::Generated).empty()) {
            rows.append({each.resident.empty() ? name : Cli::tr("%1, on the device").arg(name), rate(Tier::Tables),
                         rate(Tier::Generated), secondsText(each.compileSeconds)});
        } else if (!each.tierFailure.empty()) {
            failures.append('\n' + inUserLanguage(each.tierFailure) + '\n');
        }
    }
    failures.removeDuplicates();
    return (rows.size() > 1 ? '\n' + table(rows, 1) : QString()) + failures.join("");
}

QString sweepsText(const BenchResult& result)
{
    QList<QStringList> rows{
        {Cli::tr("Backend"), Cli::tr("Size"), Cli::tr("Threads"), Cli::tr("Median"), Cli::tr("Rate")}};
    for (const std::vector<SweepPoint>* sweep : {&result.sizeSweep, &result.threadSweep}) {
        for (const SweepPoint& point : *sweep) {
            rows.append({backendName(point.backend), sizeText(point.bytes),
                         sweep == &result.threadSweep ? countText(point.threads) : "-", secondsText(point.seconds),
                         rateText(point.rate())});
        }
    }
    QString text = rows.size() > 1 ? '\n' + table(rows, 1) : QString();
    if (const auto from = result.gpuWinsFrom(false))
        text += '\n' + Cli::tr("Once CUDA has started, the GPU wins from %1.").arg(sizeText(*from)) + '\n';
    return text;
}

ExitStatus run(const Arguments& arguments)
{
    BenchOptions options;
    options.decode = decodeOptions(arguments);
    const std::vector<Backend> chosen = chosenBackends(arguments);
    if (!chosen.empty())
        options.backends = chosen;
    options.runs = arguments.number("runs", 1, 1000, options.runs);
    options.slowLimit = arguments.size("slow-limit", 1);
    options.sweepSizes = options.sweepThreads = arguments.has("sweep");
    if (arguments.has("edited"))
        options.edited = readSchema(arguments, arguments.path(arguments.text("edited"))).layout;
    const Inputs inputs(arguments);

    const InterruptWatcher interrupt;
    options.decode.stop = interrupt.token();
    const std::optional<BenchResult> result = [&] {
        ProgressLine line;
        options.onProgress = [&](const BenchProgress& progress, const BenchResult&) {
            line.show(Cli::tr("Step %1 of %2: %3")
                          .arg(progress.step + 1)
                          .arg(progress.steps)
                          .arg(backendName(progress.backend)));
        };
        return runBenchmark(inputs.layout, inputs.stream, options);
    }();
    if (!result)
        throw Cancelled();

    if (arguments.has("json")) {
        print(benchToJson(*result));
    } else {
        print(hardwareText(*result) + '\n' + backendsText(*result) + tiersText(*result) + sweepsText(*result));
        if (result->identical() == true)
            print('\n' + Cli::tr("The results are identical.") + '\n');
    }
    if (result->identical() == false)
        throw Failure{Cli::tr("The backends' results differ. This is a fault in Unspool: please report it.")};
    for (const BackendResult& each : result->backends) {
        if (!each.ran() && !chosen.empty())
            throw Error(each.unavailable);
    }
    return ExitStatus::Done;
}

} // namespace

Command benchCommand()
{
    const Options own{
        {{"json"}, {}, Cli::tr("Print one JSON object, which the window's timing panel can open.")},
        {{"backend"},
         "NAME",
         Cli::tr("Run only this one: cuda, threads, single or dictionary. Repeatable."),
         backendNames().mid(1)},
        {{"tier"}, "NAME", Cli::tr("Time only this one: tables or generated. Default: auto, for both."), tierNames()},
        {{"runs"},
         "N",
         Cli::tr("Repeat runs; fewer once they have taken a second. Default: %1.").arg(BenchOptions().runs)},
        {{"slow-limit"}, "SIZE", Cli::tr("Give single and dictionary only this much of the stream.")},
        {{"sweep"}, {}, Cli::tr("Also time growing parts of the stream, and growing numbers of threads.")},
        {{"edited"}, "SCHEMA", Cli::tr("Also time cuda on changing to this schema, with the bytes on the device.")}};
    return {.name = "bench",
            .operands = {"SCHEMA", "STREAM"},
            .summary = Cli::tr("Times every backend of this machine, and checks that their results are equal."),
            .options = own + resourceOptions() + readerOptions(),
            .examples = {"radar.xml radar.bin", "radar.xml radar.bin --slow-limit 512M --sweep --json > server.json"},
            .run = run};
}

} // namespace unspool::cli

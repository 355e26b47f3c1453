#include "app/cli/StatsReport.h"
#include "app/cli/Terminal.h"
#include "app/cli/Troubles.h"
#include "app/cli/Where.h"
#include "decoder/platform/Console.h"

namespace unspool::cli {
namespace {

constexpr u32 kDefaultBins = 16;
constexpr u32 kMostBins = 4096;

ExitStatus run(const Arguments& arguments)
{
    arguments.require("field");
    if (arguments.texts("field").size() > 1)
        throw UsageError{Cli::tr("--field is given more than once. Each run describes one field.")};
    const auto bins = static_cast<u32>(arguments.number("bins", 2, kMostBins, kDefaultBins));
    DecodeOptions options = decodeOptions(arguments);
    const Inputs inputs(arguments);
    const Where where(arguments, inputs);
    StatsReport report;
    report.term = compileOption("field", arguments.text("field"), [&](const std::string& text) {
        return compileTerm(where.source(), text, arguments.has("raw"));
    });

    const InterruptWatcher interrupt;
    options.stop = interrupt.token();
    Decoder decoder;
    const DecodeResult result = inputs.decode(decoder, options);
    tellFallback(result);

    QueryEngine engine(decoder);
    QueryScope scope = scopeOf(result, options);
    scope.packets = where.run(engine, result, options);
    runQuery(scope, Cli::tr("Computing statistics"), [&](const QueryScope& watched) {
        report.statistics = engine.statistics(watched, report.term, bins);
        if (report.term.clock)
            report.backward =
                engine.filter(watched, compileFilter({inputs.plan, inputs.stream, report.term.clock}, "@backward"));
    });
    report.packets = result.index->packets;
    if (scope.packets)
        report.matched = scope.packets->count();
    report.backend = engine.backend();

    print(arguments.has("json") ? report.json() : report.text());
    return Troubles(result.index).conclude(arguments);
}

} // namespace

Command statsCommand()
{
    const Options own{
        {{"field"}, "PATH", Cli::tr("An element, or a term of the filter language such as max(samples). Required.")},
        {{"raw"}, {}, Cli::tr("Describe raw values in place of scaled values.")},
        whereOption(),
        eachOption(),
        {{"bins"}, "N", Cli::tr("The most bins of the histogram. Default: %1.").arg(kDefaultBins)},
        {{"json"}, {}, Cli::tr("Print one JSON object.")}};
    return {.name = "stats",
            .operands = {"SCHEMA", "STREAM"},
            .summary = Cli::tr("Prints the count, extremes, sum, mean, deviation and histogram of a field."),
            .options = own + timeOptions() + decodingOptions() + readerOptions(),
            .examples = {"radar.xml radar.bin --field temperature",
                         "radar.xml radar.bin --field 'max(samples)' --where 'header.id == \"Track\"' --json"},
            .run = run};
}

} // namespace unspool::cli

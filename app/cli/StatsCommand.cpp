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
    arguments.require(arguments.has("by") && !arguments.has("field") ? "by" : "field");
    if (arguments.texts("by").size() > 1)
        throw UsageError{Cli::tr("--by is given more than once. One term can join two keys, such as 'a * 256 + b'.")};
    if (arguments.texts("field").size() > 1)
        throw UsageError{Cli::tr("--field is given more than once. Each run describes one field.")};
    const auto bins = static_cast<u32>(arguments.number("bins", 2, kMostBins, kDefaultBins));
    DecodeOptions options = decodeOptions(arguments);
    const Inputs inputs(arguments);
    const Where where(arguments, inputs);
    StatsReport report;
    if (arguments.has("field")) {
        report.term = compileOption("field", arguments.text("field"), [&](const std::string& text) {
            return compileTerm(where.source(), text, arguments.has("raw"));
        });
    }
    if (arguments.has("by")) {
        compileOption("by", arguments.text("by"),
                      [&](const std::string& text) { return report.key.emplace(where.source(), text).term(); });
    }

    const InterruptWatcher interrupt;
    options.stop = interrupt.token();
    Decoder decoder;
    const DecodeResult result = inputs.decode(decoder, options);

    QueryEngine engine(decoder);
    QueryScope scope = scopeOf(result, options);
    scope.packets = where.run(engine, result, options);
    runQuery(scope, Cli::tr("Computing statistics"), [&](const QueryScope& watched) {
        if (const auto& key = report.key)
            report.groups =
                report.hasField() ? groupBy(engine, watched, *key, report.term) : countKeys(engine, watched, *key);
        if (report.hasField())
            report.statistics = engine.statistics(watched, report.term, bins);
        if (report.term.clock) {
            QuerySource timed = where.source();
            timed.clock = report.term.clock;
            report.backward = engine.filter(watched, compileFilter(timed, "@backward"));
        }
    });
    if (const auto rows = where.count(engine, result, options))
        report.placeRows(*rows);
    report.packets = result.index->packets;
    if (scope.packets)
        report.matched = scope.packets->count();
    report.backend = engine.backend();

    where.tellOfMixing([&](const MixedItems& mixed) {
        return (report.hasField() && mixed.areIn(report.term)) || (report.key && mixed.areIn(report.key->term()));
    });
    print(arguments.has("json") ? report.json() : report.text());
    return Troubles(result.index).conclude(arguments);
}

} // namespace

Command statsCommand()
{
    const Options own{
        {{"field"}, "PATH", Cli::tr("An element, or a term of the filter language such as max(samples).")},
        {{"by"}, "TERM", Cli::tr("Add the figures for each value of a term or a text. Without --field, count these.")},
        {{"raw"}, {}, Cli::tr("Describe raw values in place of scaled values.")},
        whereOption(),
        eachOption(),
        {{"bins"}, "N", Cli::tr("The most bins of the histogram. Default: %1.").arg(kDefaultBins)},
        {{"json"}, {}, Cli::tr("Print one JSON object.")}};
    return {.name = "stats",
            .operands = {"SCHEMA", "STREAM"},
            .summary = Cli::tr("Prints the count, extremes, sum, mean, deviation and histogram of a field."),
            .options = own + timeOptions() + decodingOptions() + readerOptions(),
            .examples = {"radar.xml radar.bin --field temperature", "radar.xml radar.bin --field temperature --by kind",
                         "radar.xml radar.bin --field 'max(samples)' --where 'header.id == \"Track\"' --json"},
            .run = run};
}

} // namespace unspool::cli

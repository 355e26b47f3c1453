// Times filters, statistics, plots and sorts of radar packets on each backend, and checks that their answers agree.

#include "decoder/generate/Generator.h"
#include "decoder/index/StreamBrowser.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/query/Groups.h"
#include "decoder/query/QueryEngine.h"
#include "decoder/query/Scatter.h"
#include "decoder/schema/SchemaLoader.h"
#include "tests/benchmarks/LatestBenchmark.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QFileInfo>

#include <algorithm>
#include <bit>
#include <cstdio>
#include <span>

using namespace unspool;

namespace {

constexpr u64 kTargetPackets = 100'000'000;
constexpr u64 kRowsInView = 50;
constexpr u32 kScatterCells = 1000;
constexpr u32 kPlotCells = 2000;
constexpr u32 kSampledPositions = 1000;

/// What must be the same on every backend.
struct Answer {
    std::vector<u64> exact;
    std::vector<double> rounded; ///< Sums of reals depend on their order.

    void add(double real) { exact.push_back(std::bit_cast<u64>(real + 0.0)); }

    bool agreesWith(const Answer& other) const
    {
        const auto near = [](double a, double b) { return std::abs(a - b) <= 1e-7 * std::max(std::abs(a), 1.0); };
        return exact == other.exact &&
               std::equal(rounded.begin(), rounded.end(), other.rounded.begin(), other.rounded.end(), near);
    }
};

/// Does the timed work, and gives what then reads its answer at leisure. Each repeat asks something else.
using Query = std::function<std::function<Answer()>(QueryEngine&, const QueryScope&, int repeat)>;

struct Case {
    const char* name;
    double gpuTarget; ///< In milliseconds, like the next.
    double cpuTarget;
    Query query;
};

/// Finds the rows in view, as the packet list does.
template <class Packets>
Answer firstRows(const QueryScope& scope, const Packets& packets)
{
    Answer answer{{packets.count()}};
    StreamBrowser browser(scope.index);
    for (u64 position = 0; position < std::min(kRowsInView, packets.count()); ++position)
        answer.exact.push_back(valueOf(browser.rowOfPacket(packets.at(position)).value().offset));
    return answer;
}

/// `pattern` has %1 and %2 for constants that change with each repeat, as they do while one types.
Query filter(const QString& pattern, double first, double second)
{
    return [=](QueryEngine& engine, const QueryScope& scope, int repeat) {
        const std::string text = pattern.arg(first + repeat).arg(second - repeat).toStdString();
        const auto packets = engine.filter(scope, compileFilter(scope.index->plan, text));
        return [packets, answer = firstRows(scope, *packets)]() mutable {
            u64 digest = 0;
            for (const u32 word : std::span(packets->words(), (packets->packets() + 31) / 32))
                digest = (digest ^ word) * 0x100000001B3;
            answer.exact.push_back(digest);
            return answer;
        };
    };
}

Query statistics(const std::string& text)
{
    return [=](QueryEngine& engine, const QueryScope& scope, int repeat) {
        return [found = engine.statistics(scope, compileTerm(scope.index->plan, text), 64 + repeat)] {
            Answer answer{{found.count, found.nans}, {toDouble(found.sum), found.mean, found.deviation}};
            for (const std::optional<Finding>& finding : {found.min, found.max}) {
                answer.add(toDouble(finding.value_or(Finding()).value));
                answer.exact.push_back(valueOf(finding.value_or(Finding()).packet));
            }
            for (const Statistics::Bin& bin : found.histogram)
                answer.exact.push_back(bin.count);
            if (found.counter)
                answer.exact.insert(answer.exact.end(), {found.counter->jumps, found.counter->repeats});
            return answer;
        };
    };
}

Query groups(const std::string& text, const std::string& key)
{
    return [=](QueryEngine& engine, const QueryScope& scope, int /*repeat*/) {
        return [found = groupBy(engine, scope, {*scope.index, key}, compileTerm(*scope.index, text))] {
            Answer answer;
            for (const Group& group : found) {
                answer.exact.insert(answer.exact.end(),
                                    {group.count, valueOf(group.min.packet), valueOf(group.max.packet)});
                answer.add(toDouble(group.sum));
                answer.add(group.deviation);
            }
            return answer;
        };
    };
}

/// Each repeat cuts a little more off both ends, so that nearly all packets stay in view.
Query plot(const std::string& text)
{
    return [=](QueryEngine& engine, const QueryScope& scope, int repeat) {
        const auto packets = static_cast<double>(scope.index->packets);
        const double margin = packets * repeat / 1000;
        const PlotRequest request{compileTerm(scope.index->plan, text), {}, {margin, packets - margin, kPlotCells}};
        return [cells = engine.plot(scope, request)] {
            Answer answer;
            for (const Extent& cell : cells) {
                answer.add(cell.low);
                answer.add(cell.high);
            }
            return answer;
        };
    };
}

/// Noise against noise, so that no two points in a row share a cell.
Query scatter(const std::string& xText, const std::string& yText)
{
    return [=, axes = std::vector<Axis>()](QueryEngine& engine, const QueryScope& scope, int repeat) mutable {
        ScatterRequest request{compileTerm(scope.index->plan, xText), compileTerm(scope.index->plan, yText)};
        if (repeat == 0) {
            axes.clear();
            for (const Extent extent : {engine.extent(scope, *request.x), engine.extent(scope, request.y)})
                axes.push_back({extent.low, extent.high + 1, kScatterCells});
        }
        request.xAxis = axes[0];
        request.yAxis = axes[1];
        request.xAxis.end += repeat;
        return [grid = scatterOf(engine, scope, request)] { return Answer{grid.counts}; };
    };
}

Query sort(const std::string& text)
{
    return [=](QueryEngine& engine, const QueryScope& scope, int repeat) {
        const auto order = engine.sort(scope, compileTerm(scope.index->plan, text), repeat % 2 != 0);
        return [order, answer = firstRows(scope, *order)]() mutable {
            for (u64 sample = 0; sample < kSampledPositions; ++sample)
                answer.exact.push_back(valueOf(order->at(order->count() * sample / kSampledPositions)));
            return answer;
        };
    };
}

std::vector<Case> cases()
{
    return {{"Filter: kind, scaled field of 8 cases, max of an array", 5, 100,
             filter(R"(kind == "TrackHeader" and technical_header.temperature > %1 and max(data.samples) >= %2)", 40.5,
                    2000)},
            {"Filter: three plain fields", 5, 100,
             filter("header.channel != 3 and header.counter > %1 and debug.line < %2", 4000, 50'000)},
            {"Filter: delta", 5, 100,
             filter("delta(header.microseconds) > %1 or delta(header.counter) < %2", 900'000, -60'000)},
            {"Filter: delta by a key", 5, 100,
             filter("delta(header.counter, header.channel) not in {%1..%2}", -60'000, 60'000)},
            {"Statistics: 32-bit field", 5, 100, statistics("header.microseconds")},
            {"Statistics: scaled field of 8 cases", 5, 100, statistics("technical_header.temperature")},
            {"Groups: 32-bit field by 10,000 keys", 20, 400, groups("header.microseconds", "debug.line % 10000")},
            {"Groups: scaled field by kind", 20, 400, groups("technical_header.temperature", "kind")},
            {"Plot: 32-bit field", 5, 100, plot("header.microseconds")},
            {"Plot: scaled field of 8 cases", 5, 100, plot("technical_header.temperature")},
            {"Scatter: 1,000 x 1,000 cells", 10, 200, scatter("header.microseconds", "header.counter")},
            {"Sort: 32-bit field", 20, 2000, sort("header.microseconds")}};
}

struct Measured {
    double cold = 0; ///< Milliseconds, like the next.
    double cached = 0;
    std::vector<Answer> answers;
};

Measured measure(QueryEngine& engine, const QueryScope& scope, const Query& query, int repeats)
{
    engine.forget();
    Measured measured;
    std::vector<double> times;
    for (int repeat = 0; repeat <= repeats; ++repeat) {
        QElapsedTimer timer;
        timer.start();
        const std::function<Answer()> read = query(engine, scope, repeat);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        measured.answers.push_back(read());
    }
    std::sort(times.begin() + 1, times.end());
    measured.cold = times.front();
    measured.cached = times[1 + repeats / 2];
    return measured;
}

/// Writes about that many packets of noise: 0.1% more than a sample's mean length asks for.
void generate(const Layout& layout, const std::string& path, u64 packets)
{
    const Generated sample = generateStream(layout, {.size = 64 * kMiB, .noise = true}, [](std::span<const u8>) {});
    const double bytesEach = static_cast<double>(sample.bytes) / static_cast<double>(sample.packets);
    OutputFile file(path);
    generateStream(layout, {.size = static_cast<u64>(bytesEach * 1.001 * static_cast<double>(packets)), .noise = true},
                   [&](std::span<const u8> bytes) {
                       file.write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
                   });
    file.commit();
}

/// Prints a row of the table, and gives whether the answers agree.
bool runCase(const Case& each, QueryEngine& engine, QueryScope scope, const std::vector<Backend>& backends, int repeats)
{
    std::printf("| %s |", each.name);
    std::vector<Answer> expected;
    bool agree = true;
    for (const Backend backend : backends) {
        scope.options.backend = backend;
        const Measured measured = measure(engine, scope, each.query, repeats);
        const double target = backend == Backend::Cuda ? each.gpuTarget : each.cpuTarget;
        const char* verdict = scope.index->packets < kTargetPackets ? "too few packets"
                              : measured.cached <= target           ? "met"
                                                                    : "MISSED";
        std::printf(" %.0f ms | %.2f ms | %g ms, %s |", measured.cold, measured.cached, target, verdict);
        if (expected.empty())
            expected = measured.answers;
        agree = agree && std::equal(expected.begin(), expected.end(), measured.answers.begin(),
                                    std::mem_fn(&Answer::agreesWith));
    }
    std::puts(backends.size() < 2 ? " not compared |" : agree ? " equal |" : " DIFFER |");
    std::fflush(stdout);
    return agree;
}

int run(const QCommandLineParser& parser)
{
    const LoadedSchema schema = loadSchema(parser.positionalArguments()[0].toStdString());
    if (!schema.layout)
        throw Error(schema.diagnostics.front().message);
    const QString path = parser.positionalArguments()[1];
    if (parser.isSet("generate") && !QFileInfo::exists(path))
        generate(*schema.layout, path.toStdString(), static_cast<u64>(parser.value("generate").toDouble()));

    Decoder decoder;
    std::vector<Backend> backends;
    for (const Backend backend : {Backend::Cuda, Backend::Threads}) {
        const bool isWanted = !parser.isSet("backend") || parser.value("backend") == backendName(backend);
        if (isWanted && (backend != Backend::Cuda || decoder.gpu().usable))
            backends.push_back(backend);
    }
    if (backends.empty())
        throw Error(Message::verbatim("This machine has no such backend."));

    QueryScope scope;
    scope.options = {.backend = Backend::Threads, .threads = parser.value("threads").toUInt()};
    const DecodeResult decoded =
        decoder.decode(compilePlan(schema.layout), Stream::open(path.toStdString()), scope.options);
    scope.index = decoded.index;
    if (scope.index->packets == 0)
        throw Error(Message::verbatim("The stream has no packets."));
    const int repeats = std::max(parser.value("repeats").toInt(), 1);
    std::printf("%s packets, %u threads, GPU: %s\n'Cold' includes decoding the columns. 'Cached' is the median of %d "
                "repeats.\n\n| Query |",
                std::to_string(scope.index->packets).c_str(), decoded.threads,
                decoder.gpu().usable ? decoder.gpu().name.c_str() : decoder.gpu().reason.text().c_str(), repeats);
    for (const Backend backend : backends)
        std::printf(" %s, cold | Cached | Target |", backendName(backend));
    std::printf(" Answers |\n|---|%s---|\n", qPrintable(QString("---|").repeated(3 * std::ssize(backends))));

    QueryEngine engine(decoder);
    bool agree = true;
    for (const Case& each : cases()) {
        if (QString(each.name).contains(parser.value("only"), Qt::CaseInsensitive))
            agree = runCase(each, engine, scope, backends, repeats) && agree;
    }
    if (QString("Latest values").contains(parser.value("only"), Qt::CaseInsensitive))
        agree = timeLatestValues(scope.index->packets, scope.options, repeats) && agree;
    return agree ? 0 : 1;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("SCHEMA", "radar.xml");
    parser.addPositionalArgument("STREAM", "Its packets. The targets are for 10^8.");
    parser.addOptions({{"generate", "Where STREAM does not exist, write it with so many packets, such as 1e8.", "N"},
                       {"backend", "Only cuda or threads.", "NAME"},
                       {"only", "Only the queries whose name holds this text.", "TEXT"},
                       {"threads", "CPU threads. Default: one for each core.", "N"},
                       {"repeats", "Cached runs of each query. Default: 9.", "N", "9"}});
    parser.process(application);
    if (parser.positionalArguments().size() != 2)
        parser.showHelp(2);
    try {
        return run(parser);
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

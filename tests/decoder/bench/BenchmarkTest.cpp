#include "decoder/bench/Benchmark.h"
#include "app/common/BenchJson.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/tier/Bitcode.h"
#include "tests/decoder/bench/SampleResult.h"

#include <QTest>

#include <numeric>

using namespace unspool;

namespace {

constexpr u64 kBytes = 400'000;

std::optional<BenchResult> benchmark(const BenchOptions& options)
{
    const char* schema = R"(<schema><packet><element name="value" type="u32"/></packet></schema>)";
    std::vector<u8> bytes(kBytes);
    std::iota(bytes.begin(), bytes.end(), 0);
    return runBenchmark(parseSchema(schema, "words.xml").layout, Stream::fromBytes(bytes), options);
}

QString readingError(const QByteArray& json)
{
    try {
        benchFromJson(json);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace

class BenchmarkTest : public QObject {
    Q_OBJECT

private slots:
    void everyBackendRunsOrSaysWhyNot()
    {
        const BenchResult result = benchmark({.runs = 3}).value();
        QCOMPARE(result.backends.size(), 4U);
        QCOMPARE(result.identical(), true);
        QCOMPARE(result.schema, "words.xml");
        QVERIFY(result.columnBytes >= kBytes);
        for (const BackendResult& each : result.backends) {
            if (each.backend == Backend::Cuda && !Decoder().gpu().usable) {
                QVERIFY(!each.unavailable.text().empty() && each.repeat.empty());
                continue;
            }
            QCOMPARE(each.outcome.packets, kBytes / 4);
            const std::vector<double>& samples = each.repeat.samples;
            QVERIFY(!samples.empty() && samples.size() <= 3 && std::is_sorted(samples.begin(), samples.end()));
            QCOMPARE(each.repeat.seconds(), samples[samples.size() / 2]);
            for (const Timing& timing : {each.first, each.repeat.median})
                QVERIFY(std::accumulate(timing.phases.begin(), timing.phases.end(), 0.0) <= timing.seconds * 1.000001);
        }
    }

    void bothTiersAreTimedAndCompared()
    {
        BenchResult result = benchmark({.backends = {Backend::Dictionary, Backend::Single}, .runs = 1}).value();
        BackendResult& single = result.backends[1];
        QCOMPARE(result.identical(), true);
        QVERIFY(result.backends[0].runsOf(Tier::Generated).empty() && !single.runsOf(Tier::Tables).empty());
        QCOMPARE(single.tierFailure.empty(), !cpuBitcode().empty());
        if (cpuBitcode().empty())
            QSKIP("This build has no generated tier.");
        QVERIFY(single.compileSeconds > 0);
        QVERIFY(single.repeat.seconds() <= single.otherTier.seconds());
        single.otherOutcome.value().digest ^= 1;
        QCOMPARE(result.identical(), false);
    }

    void slowBackendsAreComparedOnTheirHead()
    {
        const BenchResult result =
            benchmark({.backends = {Backend::Single, Backend::Threads}, .runs = 1, .slowLimit = 4002}).value();
        QCOMPARE(result.find(Backend::Single)->bytes, 4002U);
        QCOMPARE(result.find(Backend::Threads)->outcome.packets, kBytes / 4);
        QCOMPARE(result.find(Backend::Threads)->headOutcome.value().packets, 1000U);
        QCOMPARE(result.identical(), true);
    }

    void sweepsEndAtTheWholeStreamAndAllThreads()
    {
        BenchOptions options{.backends = {Backend::Threads}, .runs = 1, .sweepSizes = true, .sweepThreads = true};
        options.decode.threads = 3;
        QList<u32> stepsLeft;
        options.onProgress = [&](const BenchProgress& progress, const BenchResult&) {
            stepsLeft.append(progress.steps - progress.step);
        };
        const BenchResult result = benchmark(options).value();
        QList<u64> autoSizes;
        for (const SweepPoint& point : result.sizeSweep) {
            if (point.backend == Backend::Auto)
                autoSizes.append(point.bytes);
        }
        QCOMPARE(autoSizes, QList<u64>({65'536, 262'144, kBytes}));
        QCOMPARE(result.threadSweep.size(), 3U);
        QCOMPARE(result.threadSweep.back().threads, 3U);
        QCOMPARE(stepsLeft, QList<u32>({10, 9, 8, 7, 6, 5, 4, 3, 2, 1}));
        QVERIFY(!result.identical().has_value());
    }

    void aCancelGivesNoResult()
    {
        std::stop_source stop;
        BenchOptions options;
        options.decode.stop = stop.get_token();
        u32 lastStep = 0;
        options.onProgress = [&](const BenchProgress& progress, const BenchResult&) {
            lastStep = progress.step;
            if (progress.step == 1)
                stop.request_stop();
        };
        QVERIFY(!benchmark(options));
        QCOMPARE(lastStep, 1U);
    }

    void anyDifferenceIsNoticed()
    {
        QCOMPARE(sampleResult().identical(), true);
        BenchResult whole = sampleResult();
        whole.backends[2].outcome.digest ^= 1;
        QCOMPARE(whole.identical(), false);
        BenchResult head = sampleResult();
        ++head.backends[0].outcome.gaps;
        QCOMPARE(head.identical(), false);
    }

    void speedUpGoesByRate()
    {
        QCOMPARE(sampleResult().speedUp(Backend::Cuda), 32.0);
        QVERIFY(!sampleResult().speedUp(Backend::Single));
    }

    void theGpuWinsFromWhereItStaysAhead()
    {
        QCOMPARE(sampleResult().gpuWinsFrom(false), 1'000'000U);
        QCOMPARE(sampleResult().gpuWinsFrom(true), 8'000'000U);
    }

    void jsonReadsBackToTheSameResult()
    {
        BenchResult result = sampleResult();
        result.backends.push_back({.backend = Backend::Single, .unavailable = Message::verbatim("Not today")});
        const QByteArray json = benchToJson(result);
        const BenchResult read = benchFromJson(json);
        QCOMPARE(benchToJson(read), json);
        QCOMPARE(read.find(Backend::Cuda)->outcome.digest, 0xFEDCBA9876543210 + 8'000'000);
        QCOMPARE(read.find(Backend::Cuda)->first.spans.size(), 2U);
        for (const char* part : {R"("resident_seconds":0.125)", R"("link_rate":10000000)", R"("single":"Not today")"})
            QVERIFY2(json.contains(part), part);
    }

    void otherJsonIsRefusedWithAReason()
    {
        const QByteArray json = benchToJson(sampleResult());
        const auto with = [&](const char* from, const char* to) { return QByteArray(json).replace(from, to); };
        QVERIFY(readingError("{}").contains("not a whole result"));
        QVERIFY(readingError(json.left(json.size() / 2)).contains("not a whole result"));
        QVERIFY(readingError(with(R"("version":1)", R"("version":2)")).contains("later version"));
        QVERIFY(readingError(with(R"("seconds":4)", R"("seconds":-4)")).contains("\"seconds\""));
        QVERIFY(readingError(with("[2,4,8]", "[]")).contains("\"samples\""));
    }
};

QTEST_APPLESS_MAIN(BenchmarkTest)
#include "BenchmarkTest.moc"

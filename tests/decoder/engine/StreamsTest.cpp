// Damaged, misleading, large and changing streams, on every backend.

#include "decoder/index/StreamBrowser.h"
#include "tests/decoder/engine/Fixtures.h"

#include <QTemporaryFile>

#include <numeric>

using namespace unspool;

namespace {

constexpr const char* kLengthOnly = R"(<packet max-length="70000"><element name="length" type="u16"/>
    <element name="body" type="bytes" size="length"/></packet>)";

/// Each row's length, a gap's with a minus and a marked packet's with an exclamation mark.
QString rowsOf(const DecodeResult& result)
{
    StreamBrowser browser(result.index);
    QStringList rows;
    for (u64 i = 0; i < browser.rowCount(); ++i) {
        const StreamRow row = browser.row(i);
        rows << (row.isGap ? "-" : "") + QString::number(row.length) + (row.problems != 0 ? "!" : "");
    }
    return rows.join(' ');
}

class Stopper : public BatchConsumer {
public:
    std::function<void()> consume(const Batch& /*batch*/) override
    {
        source.request_stop();
        return {};
    }

    std::stop_source source;
};

} // namespace

class StreamsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addBackendRows(); }
    void init() { skipCudaWithoutGpu(); }

    void framingFollowsTheRuleAtAnyChunkSize_data()
    {
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("rows");
        const auto row = [](const char* name, const char* attributes, const char* hex, const char* rows) {
            QTest::newRow(name) << QString(attributes) << QByteArray(hex) << QString(rows);
        };
        row("a bad sum before a packet is marked", "", "A501A4 A50200 A503A6", "3 3! 3");
        row("so is one at the end", "", "A501A4 A50200", "3 3!");
        row("a bad sum before junk is a gap", "", "A501A4 A50200 77 A503A6", "3 -4 3");
        row("a good sum before junk is a packet", "", "A501A4 A502A7 77 A503A6", "3 3 -1 3");
        row("a search wants a sound packet", "", "77 A50200 A503A6", "-4 3");
        row("confirm wants packets in a row", R"(confirm="2")", "77 A501A4 77 A502A7 A503A6 77", "-5 3 3 -1");
        row("but fewer at the end", R"(confirm="5")", "77 A501A4 A502A7", "-1 3 3");
        row("resume tests only the first", R"(confirm="2" resume="x == 2")", "77 A501A4 A502A7 A503A6", "-4 3 3");
    }

    void framingFollowsTheRuleAtAnyChunkSize()
    {
        QFETCH(QString, attributes);
        QFETCH(QByteArray, hex);
        QFETCH(QString, rows);
        const Subject subject("<packet " + attributes.toStdString() + R"(><element name="sync" type="u8" const="0xA5"/>
            <element name="x" type="u8"/><element name="sum" type="u8" checksum="xor"/></packet>)",
                              QByteArray::fromHex(hex));
        DecodeOptions options = currentOptions();
        for (u32& bytes = options.tuning.chunkBytes; bytes < 8; ++bytes)
            QCOMPARE(rowsOf(subject.decode(options)), rows);
    }

    void streamsThatDefeatGuessingAreExact_data()
    {
        QTest::addColumn<QString>("schema");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("packets");
        QTest::addColumn<int>("gapBytes");
        QTest::newRow("zeros") << kLengthOnly << QByteArray(300'001, 0) << 150'000 << 1;
        QTest::newRow("ones") << kLengthOnly << QByteArray(9 * qsizetype{65'537}, '\xFF') << 9 << 0;
        QTest::newRow("zeros after an odd packet")
            << kLengthOnly << QByteArray::fromHex("0001") + QByteArray(300'001, 0) << 150'001 << 0;
        QTest::newRow("one byte each") << R"(<packet><element name="x" type="u8"/></packet>)" << noise(300'000)
                                       << 300'000 << 0;
        QTest::newRow("nothing frames") << kSyncAndLength << QByteArray(300'000, 7) << 0 << 300'000;
        QByteArray nested;
        for (int i = 0; i < 2000; ++i)
            nested.append('\xA5')
                .append(static_cast<char>(200 + i % 7 * 2))
                .append(QByteArray::fromHex("A500").repeated(100 + i % 7));
        QTest::newRow("packets in payloads") << kSyncAndLength << nested << 2000 << 0;
        QTest::newRow("searches that read far")
            << R"(<packet max-length="2000"><element name="s" type="string"/><element name="end" type="u8" const="1"/></packet>)"
            << QByteArray(20'000, 'x') << 0 << 20'000;
    }

    void streamsThatDefeatGuessingAreExact()
    {
        QFETCH(QString, schema);
        QFETCH(QByteArray, bytes);
        QFETCH(int, packets);
        QFETCH(int, gapBytes);
        const Subject subject(schema.toStdString(), bytes);
        DecodeOptions options = currentOptions();
        options.digest = true;
        const u64 digest = subject.decode({.backend = Backend::Dictionary, .digest = true}).digest;
        for (const u32 chunkBytes : {0, 1000}) {
            options.tuning.chunkBytes = chunkBytes;
            const DecodeResult result = subject.decode(options);
            QCOMPARE(result.index->packets, static_cast<u64>(packets));
            QCOMPARE(result.index->gapBytes, static_cast<u64>(gapBytes));
            QCOMPARE(result.digest, digest);
        }
    }

    /// One bit becomes a byte, so the columns outgrow the limit too.
    void littleMemoryChangesNothing()
    {
        const Subject subject(R"(<packet max-length="300"><element name="n" type="u8" valid="n &lt; 250"/>
            <element name="bits" type="bool" count="n * 8"/></packet>)",
                              noise(3'000'000));
        DecodeOptions options = currentOptions();
        options.digest = true;
        const DecodeResult roomy = subject.decode(options);
        options.memory = options.gpuMemory = 2 * kMiB;
        const DecodeResult tight = subject.decode(options);
        QVERIFY(roomy.index->gaps > 100);
        QCOMPARE(tight.index->packets, roomy.index->packets);
        QCOMPARE(tight.digest, roomy.digest);
        QVERIFY(!Subject::decoder().isOnDevice(*subject.stream));
    }

    void theIndexStaysSmallWithAGapAfterEveryFewPackets()
    {
        const QByteArray block = syncedPackets(4) + "junk";
        const auto index = Subject(kSyncAndLength, block.repeated(50'000)).decode(currentOptions()).index;
        QCOMPARE(index->packets, 200'000U);
        QCOMPARE(index->gaps, 50'000U);
        QVERIFY(index->memoryBytes() < index->packets / 4);
        const StreamRow last = StreamBrowser(index).row(249'994);
        QVERIFY(last.isGap);
        QCOMPARE(valueOf(last.offset), static_cast<u64>(block.size()) * 49'999 - 4);
    }

    void aGrownStreamDecodesOnlyItsEnd()
    {
        const QByteArray bytes =
            syncedPackets(5000) + QByteArray(5000, 'x') + syncedPackets(9000) + 'x' + syncedPackets(3000);
        const Subject whole(kSyncAndLength, bytes);
        Subject part = whole;
        part.stream = whole.stream->head(whole.stream->size() * 2 / 3);
        DecodeOptions options = currentOptions();
        const DecodeResult fresh = whole.decode(options);
        options.earlier = part.decode(options).index;
        const DecodeResult grown = whole.decode(options);
        QCOMPARE(rowsOf(grown), rowsOf(fresh));
        QCOMPARE(grown.index->kinds[0].bytes, fresh.index->kinds[0].bytes);
        QCOMPARE(grown.index->gapBytes, 5001U);
        QVERIFY(grown.columnBytes < fresh.columnBytes * 2 / 3);
    }

    void aCancelLeavesAUsableIndex()
    {
        const Subject subject(kSyncAndLength, syncedPackets(100'000));
        Stopper stopper;
        DecodeOptions options = currentOptions();
        options.consumer = &stopper;
        options.stop = stopper.source.get_token();
        options.tuning = {.chunkBytes = 4096, .batchBytes = 4096};
        const DecodeResult result = subject.decode(options);
        QVERIFY(result.cancelled && !result.index->complete);
        QVERIFY(result.index->packets > 0 && result.index->packets < 50'000);
        const StreamRow last = StreamBrowser(result.index).row(result.index->packets - 1);
        QCOMPARE(valueOf(last.offset) + last.length, result.index->packetsEnd);
        QCOMPARE(subject.decode(currentOptions()).index->packets, 100'000U);
    }

    void aFileThatIsCutWhileOpenIsAnError()
    {
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(syncedPackets(100'000)) > 0 && file.flush());
        Subject subject(kSyncAndLength, {});
        subject.stream = Stream::open(file.fileName().toStdString());
        QVERIFY(file.resize(5000));
        QVERIFY_THROWS_EXCEPTION(Error, subject.decode(currentOptions()));
    }

    void phasesNeverAddUpToMoreThanTheWallTime()
    {
        DecodeOptions options = currentOptions();
        options.tuning = {.chunkBytes = 1024, .batchBytes = 1024};
        const Timing timing = Subject(kSyncAndLength, syncedPackets(50'000)).decode(options).timing;
        QVERIFY(timing.phases[valueOf(Phase::Frame)] > 0);
        QVERIFY(std::accumulate(timing.phases.begin(), timing.phases.end(), 0.0) <= timing.seconds * (1 + 1e-9));
    }

    void aFailingGpuIsAnErrorOrLeftForTheCpu()
    {
        if (currentOptions().backend != Backend::Cuda)
            QSKIP("Only a GPU can fail this way.");
        const Subject subject(kSyncAndLength, syncedPackets(20'000) + "junk" + syncedPackets(20'000));
        DecodeOptions options = currentOptions();
        options.tuning = {.batchBytes = 50'000, .failGpuAtBatch = 3};
        QVERIFY_THROWS_EXCEPTION(Error, subject.decode(options));

        // With the bytes on the device, `auto` starts there.
        const Outcome expected = subject.exported(currentOptions());
        QVERIFY(Subject::decoder().isOnDevice(*subject.stream));
        options.backend = Backend::Auto;
        const Outcome rescued = subject.exported(options);
        QCOMPARE(rescued.result.backend, Backend::Threads);
        QVERIFY(QString::fromStdString(rescued.result.fallback.text()).contains("out of memory"));
        QCOMPARE(findDifference(expected, rescued), "");
    }
};

QTEST_APPLESS_MAIN(StreamsTest)
#include "StreamsTest.moc"

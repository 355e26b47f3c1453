#include <unspool/Unspool.h>

#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <numeric>

namespace unspool::api {
namespace {

constexpr const char* kSchema = R"(<schema>
<enum name="Mode"><item value="1" name="Idle"/></enum>
<structure name="Row"><element name="n" type="u8"/><element name="cells" type="i8" count="n"/></structure>
<packet confirm="1">
  <element name="sync" type="u8" const="0xAA"/>
  <element name="mode" type="u8" enum="Mode"/>
  <element name="big" type="u64" if="mode == 1"/>
  <element name="volts" type="u8" scale="0.5" unit="V"/>
  <element name="name" type="string" if="mode != 3"/>
  <element name="count" type="u8"/>
  <element name="rows" type="Row" count="count" if="mode != 3"/>
</packet></schema>)";

/// Three packets, and before the last a gap of two bytes.
QByteArray sampleStream()
{
    return QByteArray::fromHex("AA 01 FFFFFFFFFFFFFFFE 07 68C3A900 03 02FF05 00 0180"
                               "AA 02 10 00 00"
                               "5555"
                               "AA 03 FF 00");
}

template <class Value>
std::vector<Value> listOf(std::span<const Value> values)
{
    return {values.begin(), values.end()};
}

template <class Action>
QString errorOf(const Action& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace

#define VERIFY_ERROR(expression, part)                                                                                 \
    QVERIFY2(errorOf([&] { expression; }).contains(part), qPrintable(errorOf([&] { expression; })))

/// It links only the shared library, as a user's program does.
class LibraryTest : public QObject {
    Q_OBJECT

    std::string write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write a test file");
        return file.fileName().toStdString();
    }

    Summary decodeSample(const Request& request, const std::function<void(const Rows&)>& receive, int copies = 1) const
    {
        return decode(Schema(write("s.xml", kSchema)), write("s.bin", sampleStream().repeated(copies)), request,
                      receive);
    }

    /// They outlive their decode and their schema.
    Rows sampleRows(const Request& request = {}) const
    {
        std::vector<Rows> received;
        decodeSample(request, [&](const Rows& rows) { received.push_back(rows); });
        if (received.size() != 1)
            qFatal("The sample came in %zu pieces", received.size());
        return received.front();
    }

    QTemporaryDir m_folder;

private slots:
    void numbersComeInTheirOwnTypeWithTheirPackets()
    {
        const Rows rows = sampleRows();
        QCOMPARE(rows.table(), "Packet");
        QCOMPARE(listOf(rows.packets()), (std::vector<std::uint64_t>{0, 1, 2}));
        QCOMPARE(listOf(rows.column("offset").values<std::uint64_t>()), (std::vector<std::uint64_t>{0, 22, 29}));
        const Column& volts = rows.column("volts");
        QCOMPARE(volts.type(), Type::F64);
        QCOMPARE(volts.unit(), "V");
        QCOMPARE(listOf(volts.values<double>()), (std::vector{3.5, 8.0, 127.5}));
        QCOMPARE(listOf(sampleRows({.raw = true}).column("volts").values<std::uint8_t>()),
                 (std::vector<std::uint8_t>{7, 16, 255}));
    }

    void truthValuesComeAsBytes()
    {
        const Schema schema(
            write("b.xml", "<schema><packet><element name='b' type='bool' count='8'/></packet></schema>"));
        std::vector<Column> received;
        decode(schema, write("b.bin", QByteArray::fromHex("C138")), {},
               [&](const Rows& rows) { received.push_back(rows.column("b")); });
        QCOMPARE(listOf(received.at(0).values<std::uint8_t>()),
                 (std::vector<std::uint8_t>{1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0, 0}));
        QCOMPARE(received.at(0).number(9), 0.0);
        QCOMPARE(received.at(0).number(10), 1.0);
    }

    void anOptionalElementKeepsItsRows()
    {
        const Column big = sampleRows().column("big");
        QCOMPARE(listOf(big.values<std::uint64_t>()), (std::vector<std::uint64_t>{0xFFFFFFFFFFFFFFFE, 0, 0}));
        QVERIFY(big.isPresent(0) && !big.isPresent(1) && !big.isPresent(2));
        QCOMPARE(big.number(0), 0x1p64);
        QVERIFY(std::isnan(big.number(1)));
    }

    void textAndLabelsAreRead()
    {
        const Rows rows = sampleRows();
        const Column& name = rows.column("name");
        QCOMPARE(name.text(0), "hé");
        QVERIFY(name.text(1).empty() && name.isPresent(1));
        QVERIFY(name.text(2).empty() && !name.isPresent(2));
        QCOMPARE(rows.column("mode").text(0), "Idle");
        QCOMPARE(rows.column("mode").text(1), "2");
        QCOMPARE(rows.column("mode").number(0), 1.0);
    }

    void arraysInArraysHaveOffsetsAndPresence()
    {
        const Column cells = sampleRows({.fields = {"mode", "rows.cells"}}).column("cells");
        QCOMPARE(cells.depth(), 2U);
        QCOMPARE(listOf(cells.offsets(0)), (std::vector<std::uint32_t>{0, 3, 3, 3}));
        QCOMPARE(listOf(cells.offsets(1)), (std::vector<std::uint32_t>{0, 2, 2, 3}));
        QCOMPARE(listOf(cells.values<std::int8_t>()), (std::vector<std::int8_t>{-1, 5, -128}));
        QVERIFY(cells.isArrayPresent(1) && !cells.isArrayPresent(2) && cells.isArrayPresent(1, 1));
    }

    void aStructureHasARowForEachOccurrence()
    {
        const Rows rows = sampleRows({.structures = {"Row"}, .fields = {"volts"}});
        QCOMPARE(rows.table(), "Row");
        QCOMPARE(listOf(rows.packets()), (std::vector<std::uint64_t>{0, 0, 0}));
        QCOMPARE(listOf(rows.column("n").values<std::uint8_t>()), (std::vector<std::uint8_t>{2, 0, 1}));
        QCOMPARE(listOf(rows.column("volts").values<double>()), (std::vector{3.5, 3.5, 3.5}));
    }

    void aLongStreamComesInOrderAndIsCounted()
    {
        std::vector<std::uint64_t> packets;
        int calls = 0;
        const auto receive = [&](const Rows& rows) {
            packets.insert(packets.end(), rows.packets().begin(), rows.packets().end());
            ++calls;
        };
        const Summary summary = decodeSample({.fields = {"mode"}, .threads = 3}, receive, 50'000);
        std::vector<std::uint64_t> expected(150'000);
        std::iota(expected.begin(), expected.end(), 0);
        QVERIFY(calls > 1 && packets == expected);
        QCOMPARE(summary.packets, 150'000U);
        QCOMPARE(summary.gaps, 50'000U);
        QCOMPARE(summary.gapBytes, 100'000U);
    }

    void whatTheReceiverThrowsEndsTheDecode()
    {
        struct Enough {};
        int calls = 0;
        const auto receive = [&](const Rows&) {
            ++calls;
            throw Enough();
        };
        QVERIFY_THROWS_EXCEPTION(Enough, decodeSample({.fields = {"mode"}, .threads = 3}, receive, 50'000));
        QCOMPARE(calls, 1);
    }

    void xtceTakesItsFraming()
    {
        const Schema schema("tests/docs/files/mission.xml", {.framing = XtceOptions::Framing::Layout, .prefix = 1});
        double current = 0;
        decode(schema, write("x.bin", QByteArray::fromHex("FF 0000 0000 0000 0102")), {},
               [&](const Rows& rows) { current = rows.column("Current").number(0); });
        QCOMPARE(current, 258.0);
        VERIFY_ERROR(Schema(write("s.xml", kSchema), {.prefix = 1}), "no XTCE schema");
    }

    void partsOfARecordingAreReadThroughTheirCarriers()
    {
        // KISS frames of ports 0, 1 and 0. The seam lies inside the second, whose first byte is an escaped C0.
        const Schema schema(write("k.xml", "<schema><packet><element name='ms' type='u16'/></packet></schema>"));
        RecordingFiles files{.paths = {write("1.bin", QByteArray::fromHex("C0 00 0001 C0 C0 10 DB")),
                                       write("2.bin", QByteArray::fromHex("DC 02 C0 C0 00 0003 C0"))},
                             .via = "kiss",
                             .time = "ms / 1000",
                             .epoch = "UNIX"};
        QStringList seen;
        const RecordingSummary summary = decodeRecording(schema, files, {}, [&](const Rows& rows) {
            for (std::size_t row = 0; row < rows.size(); ++row) {
                seen << QString("%1 at %2, %3")
                            .arg(std::string(rows.column("channel").text(row)).c_str())
                            .arg(rows.column("offset").values<std::uint64_t>()[row])
                            .arg(rows.column("time").values<std::int64_t>()[row]);
            }
        });
        QCOMPARE(seen, QStringList({"kiss 0 at 2, 1000000", "kiss 1 at 7, 49154000000", "kiss 0 at 13, 3000000"}));
        QCOMPARE(summary.via, "kiss");
        QCOMPARE(summary.losses, 0U);

        const auto ignore = [](const Rows&) {};
        const Schema oneByte(write("b.xml", "<schema><packet><element name='ms' type='u8'/></packet></schema>"));
        QCOMPARE(decodeRecording(oneByte, files, {}, ignore).packets, 6U);
        files.unitFraming = true;
        QCOMPARE(decodeRecording(oneByte, files, {}, ignore).packets, 3U);
        files.via = "kis";
        VERIFY_ERROR(decodeRecording(schema, files, {}, ignore), "'kis'");
        VERIFY_ERROR(decodeRecording(schema, {}, {}, ignore), "at least one file");
    }

    void aLogIsKnownByItsContent()
    {
        const Schema schema(
            write("k.xml", "<schema><packet><element name='n' type='u16' const='0x0102'/></packet></schema>"));
        std::vector<std::int64_t> times;
        decode(schema, write("can.log", "(1700000000.000001) can0 0D2#0102\n(1700000000.500000) can0 0D2#0102\n"), {},
               [&](const Rows& rows) { times = listOf(rows.column("time").values<std::int64_t>()); });
        QCOMPARE(times, (std::vector<std::int64_t>{1'700'000'000'000'001'000, 1'700'000'000'500'000'000}));
    }

    void aRecordingAnswersManyQuestions_data()
    {
        QTest::addColumn<bool>("onGpu");
        QTest::newRow("threads") << false;
        QTest::newRow("cuda") << true;
    }

    void aRecordingAnswersManyQuestions()
    {
        QFETCH(bool, onGpu);
        const std::string path = write("kept.bin", sampleStream().repeated(100));
        const Recording recording(Schema(write("s.xml", kSchema)), {.paths = {path}}, {.onGpu = onGpu});
        QVERIFY(QFile::remove(path.c_str()));
        if (const QString error = errorOf([&] { recording.summary(); }); onGpu && error.contains("cannot run"))
            QSKIP(qPrintable(error));
        QCOMPARE(recording.summary().gapBytes, 200);
        QCOMPARE(recording.isOnDevice(), onGpu);
        QCOMPARE(recording.count({.where = "volts > 4"}), 200);
        QCOMPARE(recording.count({.each = "Row"}), 300);
        const Statistics cells = recording.statistics("cells", {.where = "n == 2", .each = "Row"});
        QCOMPARE((std::array{cells.sum, cells.min, cells.max, cells.mean, cells.deviation}),
                 (std::array{400.0, -1.0, 5.0, 2.0, 3.0}));

        std::vector<std::uint64_t> packets;
        recording.read({.fields = {"volts"}}, {.where = "volts > 100 and packet < 7"}, [&](const Rows& rows) {
            packets.insert(packets.end(), rows.packets().begin(), rows.packets().end());
            QCOMPARE(recording.count(), 300);
        });
        QCOMPARE(packets, (std::vector<std::uint64_t>{2, 5}));
        VERIFY_ERROR(recording.count({.where = "vlots > 1"}), "vlots");
    }

    void mistakesAreErrorsThatNameTheirCause()
    {
        VERIFY_ERROR(Schema(write("bad.xml", "<schema>\n<pakcet/></schema>")), "bad.xml:2:");
        VERIFY_ERROR(decode(Schema(write("s.xml", kSchema)), "missing.bin", {}, [](const Rows&) {}), "missing.bin");
        VERIFY_ERROR(sampleRows({.fields = {"vlots"}}), "vlots");
        const Rows rows = sampleRows();
        VERIFY_ERROR(rows.column("amps"), "no column amps");
        VERIFY_ERROR(rows.column("big").values<std::int64_t>(), "holds uint64_t, not int64_t");
        VERIFY_ERROR(rows.column("name").number(0), "no numbers");
        VERIFY_ERROR(rows.column("volts").text(0), "no text");
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, rows.column("volts").number(3));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, rows.column("volts").offsets());
    }
};

} // namespace unspool::api

QTEST_APPLESS_MAIN(unspool::api::LibraryTest)
#include "LibraryTest.moc"

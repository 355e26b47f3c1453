#include "decoder/export/Export.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/query/PacketSet.h"
#include "decoder/tables/ChunkMaker.h"
#include "tests/decoder/engine/Fixtures.h"
#include "tests/decoder/xtce/Sample.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <numeric>
#include <thread>

using namespace unspool;

namespace {

constexpr int kPackets = 6000;

/// Packet i holds i, and i % 5 samples that count down from -i. The last alone is of the kind Rare.
constexpr const char* kCounted = R"(<structure name="Usual"><element name="n" type="u8"/>
    <element name="samples" type="i16" count="n"/></structure><structure name="Rare"/>
    <packet><element name="sync" type="u8" const="0xA5"/><element name="i" type="u16"/>
    <switch name="body" on="i"><case value="5999" type="Rare"/><default type="Usual"/></switch></packet>)";

QByteArray countedPackets()
{
    QByteArray bytes;
    const auto append16 = [&](int value) {
        bytes.append(static_cast<char>(value >> 8)).append(static_cast<char>(value));
    };
    for (int i = 0; i < kPackets; ++i) {
        bytes.append('\xA5');
        append16(i);
        if (i == kPackets - 1)
            break;
        bytes.append(static_cast<char>(i % 5));
        for (int k = 0; k < i % 5; ++k)
            append16(-i - k);
    }
    return bytes;
}

std::shared_ptr<const PacketSet> setOf(std::initializer_list<u32> members)
{
    std::vector<u32> words(divideUp(kPackets, 32));
    for (const u32 member : members)
        words[member / 32] |= 1U << member % 32;
    return std::make_shared<PacketSet>(kPackets, std::move(words));
}

QByteArray contentsOf(const std::string& path)
{
    QFile file(QString::fromStdString(path));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Keeps the chunks of a decode.
struct Chunks : BatchConsumer {
    Chunks(const Plan& plan, const ValueOptions& options)
        : plans(plan, TableSelection(plan, {}, {}), options, false, {})
    {
    }

    std::function<void()> consume(const Batch& batch) override
    {
        std::vector<u32> packets(batch.packets.count);
        std::iota(packets.begin(), packets.end(), 0);
        lostTimes += makeChunks(
            plans, batch, packets, kMiB, [&]() -> TableChunk& { return all.emplace_back(); }, [](const TableChunk&) {});
        return {};
    }

    TablePlans plans;
    std::vector<TableChunk> all;
    u64 lostTimes = 0;
};

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    ExportRequest requestFor(const char* format) const
    {
        ExportRequest request;
        request.format = format;
        request.path = m_folder.filePath(QTest::currentTestFunction()).toStdString();
        request.oneTable = true;
        return request;
    }

    ExportResult run(const ExportRequest& request, const DecodeOptions& options = {}) const
    {
        return runExport(Subject::decoder(), {m_counted.plan, m_counted.stream, m_index}, request, options);
    }

    /// The CSV of an XTCE stream, with a bar for each line break.
    QByteArray xtceTable(const QString& xml, const char* hex, std::vector<std::string> structures = {}) const
    {
        ExportRequest request = requestFor("csv");
        request.structures = std::move(structures);
        const auto plan = compilePlan(sample::load(xml, sample::ownLayout()).layout);
        runExport(Subject::decoder(), {plan, Subject::streamOf(QByteArray::fromHex(hex)), nullptr}, request, {});
        return contentsOf(request.path).trimmed().replace("\r\n", "|");
    }

    QTemporaryDir m_folder;
    Subject m_counted{kCounted, countedPackets()};
    std::shared_ptr<const StreamIndex> m_index = m_counted.decode({Backend::Single}).index;

private slots:
    void everyBackendWritesEveryValueInOrder_data() { addBackendRows(); }
    void everyBackendWritesEveryValueInOrder()
    {
        QFETCH(Backend, backend);
        if (backend == Backend::Cuda && !Subject::decoder().gpu().usable)
            QSKIP("There is no usable GPU.");
        for (const u32 chunkBytes : {0U, 700U}) {
            DecodeOptions options{.backend = backend, .threads = 4, .memory = kMiB};
            options.tuning.chunkBytes = chunkBytes;
            ExportRequest request = requestFor("jsonl");
            QCOMPARE(run(request, options).packets, kPackets);
            const QByteArrayList lines = contentsOf(request.path).split('\n');
            request.format = "csv";
            request.fields = {"i", "samples"};
            run(request, options);
            const QByteArrayList rows = contentsOf(request.path).split('\n');
            QCOMPARE(lines.size(), kPackets + 1);
            QCOMPARE(rows.size(), kPackets + 2);
            for (int i = 0; i < kPackets - 1; ++i) {
                QJsonArray samples;
                for (int k = 0; k < i % 5; ++k)
                    samples.append(-i - k);
                const QJsonObject fields{
                    {"sync", 0xA5}, {"i", i}, {"body", QJsonObject{{"n", i % 5}, {"samples", samples}}}};
                QCOMPARE(QJsonDocument::fromJson(lines[i])["fields"].toObject(), fields);
                QCOMPARE(rows[i + 1].split(',')[2].toInt(), i);
                QCOMPARE(QJsonDocument::fromJson(rows[i + 1].split('"')[1]), QJsonDocument(samples));
            }
        }
    }

    void aSetAndSpansChooseTogether()
    {
        ExportRequest request = requestFor("csv");
        request.fields = {"i"};
        request.packets = setOf({3, 255, 256, 257, 4000, 5999});
        request.spans = parsePacketSpans("5000.., 256..300,250..256");
        QCOMPARE(run(request).packets, 4);
        QByteArrayList numbers;
        for (const QByteArray& row : contentsOf(request.path).trimmed().split('\n').mid(1))
            numbers.append(row.split(',')[0] + '=' + row.split(',')[2].trimmed());
        QCOMPARE(numbers.join(' '), "255=255 256=256 257=257 5999=5999");

        request.path = "out.csv";
        request.csv.decimalComma = true;
        const std::vector<std::string> words{"--format",      "csv",         "--field",         "i",  "--packets",
                                             "255..257,5999", "--one-table", "--decimal-comma", "-o", "out.csv"};
        QCOMPARE(exportArguments(request), words);
    }

    void aStopLeavesTheEarlierFile()
    {
        const ExportRequest request = requestFor("raw");
        run(request);
        const QStringList entries = QDir(m_folder.path()).entryList();
        ExportRequest lines = request;
        lines.format = "jsonl";
        std::stop_source stop;
        DecodeOptions options{.backend = Backend::Threads, .threads = 4, .memory = kMiB};
        options.stop = stop.get_token();
        options.tuning.chunkBytes = 4000;
        const ExportResult result = runExport(Subject::decoder(), {m_counted.plan, m_counted.stream, nullptr}, lines,
                                              options, [&](const ExportProgress&) { stop.request_stop(); });
        QVERIFY(result.decode.cancelled);
        QCOMPARE(contentsOf(request.path), countedPackets());
        QCOMPARE(QDir(m_folder.path()).entryList(), entries);
    }

    void threadsShareOneFileInMemoryBackedStorage()
    {
        const QTemporaryDir folder("/dev/shm/unspool-test-XXXXXX");
        if (!folder.isValid())
            QSKIP("There is no /dev/shm.");
        constexpr qsizetype kPiece = 100001;
        constexpr qsizetype kThreads = 4;
        const QByteArray bytes = noise(kPiece * 64);
        const std::string path = folder.filePath("out").toStdString();
        OutputFile file(path);
        std::vector<std::jthread> threads;
        for (qsizetype first = 0; first < kThreads; ++first) {
            threads.emplace_back([&, first] {
                for (qsizetype at = first * kPiece; at < bytes.size(); at += kThreads * kPiece)
                    file.writeAt(at, {bytes.constData() + at, kPiece});
            });
        }
        threads.clear();
        file.commit();
        QVERIFY(contentsOf(path) == bytes);
    }

    void thePreviewShowsTheFirstRowsOfEachKind()
    {
        ExportRequest request = requestFor("csv");
        request.oneTable = false;
        request.spans = parsePacketSpans("2..");
        const ExportPreview preview = previewExport(m_index, request, 2);
        QCOMPARE(preview.sheets.size(), 2);
        QCOMPARE(preview.sheets[0].name, "Rare");
        QCOMPARE(preview.sheets[1].name, "Usual");
        using Rows = std::vector<std::vector<std::string>>;
        QCOMPARE(preview.sheets[1].rows,
                 (Rows{{"2", "10", "165", "2", "2", "[-2,-3]", ""}, {"3", "18", "165", "3", "3", "[-3,-4,-5]", ""}}));
        QCOMPARE(preview.sheets[0].rows.at(0).at(0), "5999");
        request.format = "raw";
        QCOMPARE(previewExport(m_index, request, 1).sheets.at(0).rows,
                 (Rows{{"2", "10", "8", "Usual", "a5000202fffefffd"}}));
    }

    void theEstimateOfFewPacketsIsExact()
    {
        for (const char* format : {"csv", "jsonl", "raw"}) {
            ExportRequest request = requestFor(format);
            request.spans = parsePacketSpans("7,100..999,5990..");
            const ExportEstimate estimate = estimateExport(m_index, request);
            run(request);
            QCOMPARE(estimate.packets, 911);
            QCOMPARE(estimate.bytes, static_cast<u64>(contentsOf(request.path).size()));
        }
    }

    void columnsHaveTheNarrowestTypesAndKeepUnitsAndLabels()
    {
        const Subject subject(R"(<enum name="E"><item value="1" name="On"/></enum><packet>
            <element name="w" type="uint" bits="8" unit="m"/><element name="e" type="int" bits="12" enum="E" count="2"/>
            <element name="v" type="uint" bits="w" if="w"/><element name="s" type="u8" scale="2" unit="V"/></packet>)",
                              QByteArray::fromHex("08 001FFF 07 03  00 FFF005 04"));
        Chunks chunks(*subject.plan, {});
        subject.decode({.backend = Backend::Single, .consumer = &chunks});
        const std::vector<Column>& columns = chunks.plans.tables.at(0).table.columns;
        const std::vector<ColumnChunk>& values = chunks.all.at(0).columns;
        QVERIFY(columns[2].type == ColumnType::U8 && columns[2].unit == "m" && !columns[2].nullable);
        QVERIFY(columns[3].type == ColumnType::I16 && columns[3].depth == 1 && columns[3].showsLabels);
        QCOMPARE(values[3].lists[0].offsets, (std::vector<u32>{0, 2, 4}));
        QCOMPARE(values[3].codes, (std::vector<u32>{0, 1, 1, 2}));
        QCOMPARE(values[3].unlabelled, (std::vector<std::string>{"-1", "5"}));
        QVERIFY(columns[4].type == ColumnType::U64 && columns[4].nullable);
        QVERIFY(values[4].values<u64>()[0] == 7 && isPresent(values[4].validity, 0) &&
                !isPresent(values[4].validity, 1));
        QVERIFY(columns[5].type == ColumnType::F64 && columns[5].unit == "V" && values[5].values<double>()[1] == 8);

        const Column raw = Chunks(*subject.plan, {.raw = true}).plans.tables.at(0).table.columns[5];
        QVERIFY(raw.type == ColumnType::U8 && raw.unit.empty());
    }

    void truthValuesAreBitsAndColumnsShareTheirLabels()
    {
        const Subject subject(R"(<enum name="E"><item value="1" name="On"/><item value="2" name="Off"/></enum><packet>
            <element name="b" type="bool" count="8"/><element name="e" type="u8" enum="E"/>
            <element name="f" type="u8" enum="E"/></packet>)",
                              QByteArray::fromHex("C1 01 02  38 02 09"));
        Chunks chunks(*subject.plan, {});
        subject.decode({.backend = Backend::Single, .consumer = &chunks});
        const std::vector<Column>& columns = chunks.plans.tables.at(0).table.columns;
        const std::vector<ColumnChunk>& values = chunks.all.at(0).columns;
        // The stream has its first bit at the top of a byte, and Arrow at the bottom.
        QCOMPARE(values[2].data, (std::vector<u8>{0x83, 0x1C}));
        QCOMPARE(columns[3].labels, columns[4].labels);
        QCOMPARE(values[3].dictionary(columns[3]).get(), &columns[3].labels->names);
        QCOMPARE(values[4].dictionary(columns[4])->letters, "OnOff9");
        QCOMPARE(values[4].dictionary(columns[4])->offsets, (std::vector<u32>{0, 2, 5, 6}));
        QCOMPARE(values[4].codes, (std::vector<u32>{1, 2}));
    }

    void thePreviewOfAWideTableCountsTheColumnsThatItLeavesOut()
    {
        QByteArray elements;
        for (int i = 0; i < 1000; ++i)
            elements += "<element name='e" + QByteArray::number(i) + "' type='u8'/>";
        const Subject subject(("<packet>" + elements + "</packet>").constData(), QByteArray(1000, 7));
        const ExportPreview::Sheet sheet =
            previewExport(subject.decode({Backend::Single}).index, requestFor("csv"), 5).sheets.at(0);
        QCOMPARE(sheet.header.size(), 250);
        QCOMPARE(sheet.rows.at(0).size(), 250);
        QCOMPARE(sheet.moreColumns, 1003 - 250);
    }

    void timesAreMicrosecondsOrText()
    {
        const QString xml =
            sample::single("<AbsoluteTimeParameterType name='T'><Encoding><FloatDataEncoding/></Encoding>"
                           "<ReferenceTime><Epoch>2000-01-01T00:00:00Z</Epoch></ReferenceTime>"
                           "</AbsoluteTimeParameterType>");
        const char* const hex = "3FC00000 7FC00000"; // 1.5 and NaN
        QCOMPARE(xtceTable(xml, hex), "packet,offset,v,problems|0,0,2000-01-01T00:00:01.500Z,|1,4,NaN,");

        const auto plan = compilePlan(sample::load(xml, sample::ownLayout()).layout);
        Chunks chunks(*plan, {});
        Subject::decoder().decode(plan, Subject::streamOf(QByteArray::fromHex(hex)),
                                  {.backend = Backend::Single, .consumer = &chunks});
        const ColumnChunk& times = chunks.all.at(0).columns.at(2);
        QCOMPARE(times.values<i64>()[0], 946684801500000);
        QVERIFY(!isPresent(times.validity, 1));
        QCOMPARE(chunks.lostTimes, 1);
    }

    void aRepeatedParameterIsAListInReadingOrder()
    {
        using namespace sample;
        const QString twice = tag("RepeatEntry", tag("Count", fixed(2)));
        const QString xml = schema({}, "a:u8 b:u8",
                                   container("P", entries("a") + include("G", twice) + entry("a", twice)) +
                                       container("G", entries("a b a")));
        const char* const hex = "01 020304 050607 0809";
        QCOMPARE(xtceTable(xml, hex), "packet,offset,a,b,problems|0,0,\"[1,2,4,5,7,8,9]\",\"[3,6]\",");
        QCOMPARE(xtceTable(xml, hex, {"G"}), "packet,offset,index,a,b|0,0,0,\"[2,4]\",3|0,0,1,\"[5,7]\",6");
    }

    void aContainerHasWhatItInheritsAndItsContextCalibrations()
    {
        using namespace sample;
        const QString tenfold = tag("Calibrator", tag("PolynomialCalibrator", "<Term coefficient='10' exponent='1'/>"));
        const QString contexts = tag("ContextCalibratorList",
                                     tag("ContextCalibrator", tag("ContextMatch", compare("m", "==", "1")) + tenfold));
        const QString xml =
            schema(tag("FloatParameterType", tag("IntegerDataEncoding", contexts), "name='T'"), "id:u8 m:u8 v:T",
                   container("P", entries("id")) + child("C", "P", compare("id", "==", "7"), entries("m v")));
        QCOMPARE(xtceTable(xml, "070103 01 070004 070105", {"C"}),
                 "packet,offset,id,m,v|0,0,7,1,30.0|2,4,7,0,4.0|3,7,7,1,50.0");
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "ExportTest.moc"

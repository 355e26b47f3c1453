#include "decoder/generate/Generator.h"
#include "decoder/engine/Decoder.h"
#include "decoder/schema/SchemaLoader.h"

#include <QDir>
#include <QTest>

#include <algorithm>
#include <bitset>

using namespace unspool;

namespace {

using LayoutPointer = std::shared_ptr<const Layout>;

struct Made {
    Generated counts;
    std::vector<u8> bytes;
};

LayoutPointer layoutOf(const std::string& content)
{
    const LoadedSchema loaded = parseSchema("<schema>" + content + "</schema>", "test.xml");
    if (!loaded.layout)
        qFatal("%s", loaded.diagnostics.at(0).message.text().c_str());
    return loaded.layout;
}

Made make(const LayoutPointer& layout, const GenerateOptions& options)
{
    Made made;
    made.counts = generateStream(*layout, options, [&](std::span<const u8> bytes) {
        made.bytes.insert(made.bytes.end(), bytes.begin(), bytes.end());
    });
    return made;
}

std::shared_ptr<const StreamIndex> decode(const LayoutPointer& layout, const std::shared_ptr<const Stream>& stream)
{
    return Decoder().decode(compilePlan(layout), stream, {Backend::Single}).index;
}

void verifyValid(const LayoutPointer& layout, bool visitsEveryKind)
{
    QVERIFY(layout);
    for (const bool noise : {false, true}) {
        const Made made = make(layout, {60'000, 1, noise});
        const auto index = decode(layout, Stream::fromBytes(made.bytes));
        QVERIFY(made.counts.packets > 10 && made.bytes.size() <= 60'000);
        QCOMPARE(made.counts.bytes, made.bytes.size());
        QCOMPARE(index->gaps, 0U);
        QCOMPARE(index->marked, 0U);
        QCOMPARE(index->packets, made.counts.packets);
        for (std::size_t kind = 1; visitsEveryKind && kind < index->kinds.size(); ++kind)
            QVERIFY2(index->kinds[kind].packets > 0, layout->kinds[kind].c_str());
    }
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleGetsAValidStream_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir("resources/schemas").entryInfoList({"*.xml"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void everyExampleGetsAValidStream()
    {
        QFETCH(QString, path);
        // A capture has one link type, and the link layer's own structure is the kind only where nothing in it is.
        verifyValid(loadSchema(path.toStdString()).layout, !path.endsWith("pcap.xml"));
    }

    void everyPublicSchemaGetsAValidStream()
    {
        if (!QDir("../shared/corpus").exists())
            QSKIP("../shared/corpus is missing");
        for (const char* group : {"../shared/corpus/formats", "../shared/corpus/xtce"}) {
            for (const QFileInfo& folder : QDir(group).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                verifyValid(loadSchema(folder.filePath().toStdString() + "/schema.xml").layout, false);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(folder.filePath()));
            }
        }
    }

    /// The counts are those of the independent decoders that the corpus names.
    void theExamplesDecodePublicRecordings()
    {
        if (!QDir("../shared/corpus").exists())
            QSKIP("../shared/corpus is missing");
        const std::tuple<std::string, std::string, u64> rows[] = {{"asterix", "formats/asterix", 100},
                                                                  {"pcap", "formats/asterix", 100},
                                                                  {"mavlink2", "formats/mavlink2", 3412},
                                                                  {"mpegts", "formats/mpegts", 997},
                                                                  {"rtcm3", "formats/rtcm3", 1143},
                                                                  {"ubx-nmea", "formats/ubx-nmea", 978},
                                                                  {"vdif", "formats/vdif", 16}};
        for (const auto& [example, recording, packets] : rows) {
            const auto index = decode(loadSchema("resources/schemas/" + example + ".xml").layout,
                                      Stream::open("../shared/corpus/" + recording + "/stream.bin"));
            QVERIFY2(index->packets == packets && index->marked == 0, example.c_str());
        }
    }

    void hardConstraintsAreMet_data()
    {
        QTest::addColumn<QString>("members");
        const char* const rows[][2] = {
            {"a narrow range", "<element name='n' type='u32' valid='n >= 1000 and 1003 >= n'/>"
                               "<element name='b' type='bytes' size='n'/>"},
            {"a remainder", "<element name='n' type='u32' valid='n % 1000 == 7'/>"},
            {"a complement",
             "<element name='a' type='u32'/><element name='b' type='u32' valid='(a ^ b) == 0xFFFFFFFF'/>"},
            {"an id in two parts",
             "<element name='a' type='u16'/><element name='b' type='u16'/><switch name='s' "
             "on='a * 65536 | b'><case value='0x12345678' type='A'/><case value='7' type='B'/></switch>"},
            {"a length in bcd",
             "<element name='n' type='bcd' bits='16'/><element name='w' type='Words' size='n * 4 - 12'/>"},
            {"items that fill a fixed size", "<element name='r' type='Records' size='100'/>"},
            {"a rare end", "<element name='v' type='u32' until='v == 0xDEADBEEF'/>"},
            {"a checksum over a later one",
             "<element name='outer' type='u16' checksum='crc16-ccitt' to='end'/><element "
             "name='a' type='A'/><element name='inner' type='u8' checksum='sum' from='2'/>"},
            {"content cut by its size", "<element name='w' type='Cut' size='3' fill='zero'/>"},
            {"bits that two elements share",
             "<element name='n' type='u4' const='5'/><element name='l' type='Little'/>"},
            {"texts",
             "<element name='s' type='string' size='6' const='abc'/><element name='t' type='u3'/><element name='u' "
             "type='string' terminator=\"'A'\"/><element name='v' type='bytes' bits='16' const='B5 62'/>"},
        };
        for (const auto& row : rows)
            QTest::newRow(row[0]) << row[1];
    }

    void hardConstraintsAreMet()
    {
        QFETCH(QString, members);
        verifyValid(layoutOf(R"(
            <structure name="A"><element name="x" type="u8"/></structure>
            <structure name="B"><element name="x" type="f32"/></structure>
            <structure name="Words"><element name="words" type="u24" count="*"/></structure>
            <structure name="Record"><element name="n" type="u16"/><element name="b" type="bytes" size="n"/></structure>
            <structure name="Records"><element name="records" type="Record" count="*"/></structure>
            <structure name="Cut"><element name="a" type="u16"/><element name="n" type="u16"/><element name="s" type="string"/>
                                  <element name="b" type="u8" count="n"/></structure>
            <structure name="Little" endian="little"><element name="n" type="u8"/><element name="b" type="u8" count="n"/></structure>
            <packet>)" + members.toStdString() +
                             "</packet>"),
                    true);
    }

    void aLengthIsThatOfItsContent()
    {
        const Made made =
            make(layoutOf("<structure name='S'><element name='x' type='u24'/></structure><packet>"
                          "<element name='n' type='u8'/><element name='s' type='S' size='n - 2'/></packet>"),
                 {403, 1, true});
        QCOMPARE(made.bytes.size(), 400U);
        for (std::size_t at = 0; at < made.bytes.size(); at += 4)
            QCOMPARE(made.bytes[at], 5);
    }

    void countersCountAndNoiseTakesEveryValidValue()
    {
        const auto layout = layoutOf("<packet><element name='counter' type='u8' valid='100 > counter'/></packet>");
        const Made counted = make(layout, {300});
        for (std::size_t i = 0; i < 256; ++i)
            QCOMPARE(counted.bytes.at(i), i % 100);
        std::bitset<256> seen;
        for (const u8 byte : make(layout, {3000, 1, true}).bytes)
            seen.set(byte);
        QCOMPARE(seen, ~std::bitset<256>() >> 156);
    }

    void theBytesDependOnTheSeedButNotOnTheThreads()
    {
        const auto layout =
            layoutOf("<packet><element name='n' type='u8'/><element name='b' type='bytes' size='n * 9'/></packet>");
        const Made alone = make(layout, {3 * kMiB, 7, true, 0.1, 1});
        QVERIFY(alone.bytes == make(layout, {3 * kMiB, 7, true, 0.1, 4}).bytes);
        QVERIFY(alone.bytes != make(layout, {3 * kMiB, 8, true, 0.1, 1}).bytes);
    }

    void damageSpoilsItsShareOfPackets()
    {
        const auto layout =
            layoutOf("<packet><element name='x' type='u64'/><element name='c' type='u32' checksum='crc32'/></packet>");
        const Made made = make(layout, {24'000, 1, true, 0.1});
        const auto index = decode(layout, Stream::fromBytes(made.bytes));
        QVERIFY(made.counts.damaged > 150 && made.counts.damaged < 250);
        QVERIFY(index->gaps > 0);
        QVERIFY(made.counts.packets - (index->packets - index->marked) > made.counts.damaged * 3 / 4);
    }

    void anImpossibleSchemaIsRefusedByElement()
    {
        const auto layout = layoutOf("<structure name='S'>\n<element name='x' type='u4' valid='x > 15'/></structure>"
                                     "<packet><element name='s' type='S'/></packet>");
        try {
            make(layout, {1000});
            QFAIL("It generated a stream.");
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains("'s.x' (schema line 2)"), error.what());
        }
    }

    void aStopOrAFailedWriteEndsIt()
    {
        const auto layout = layoutOf("<packet><element name='b' type='bytes' size='1000'/></packet>");
        std::stop_source stop;
        int writes = 0;
        const Generated made = generateStream(*layout, {1024 * kGiB, 1, false, 0, 2, stop.get_token()}, [&](auto) {
            ++writes;
            stop.request_stop();
        });
        QCOMPARE(writes, 1);
        QCOMPARE(made.bytes, made.packets * 1000);
        const auto failingWrite = [](auto) { throw Error(Message::verbatim("full")); };
        QVERIFY_THROWS_EXCEPTION(Error, generateStream(*layout, {1024 * kGiB}, failingWrite));
    }
};

QTEST_APPLESS_MAIN(GeneratorTest)
#include "GeneratorTest.moc"

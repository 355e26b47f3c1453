#include "decoder/source/Recognition.h"
#include "decoder/plan/Compile.h"
#include "decoder/schema/SchemaLoader.h"
#include "tests/decoder/source/CaptureWriters.h"
#include "tests/decoder/source/Seeded.h"

namespace unspool {
namespace {

using namespace writers;

constexpr const char* kSynced = R"(<packet><element name="sync" type="u16" const="0x4142"/>
                                           <element name="value" type="u16"/></packet>)";
constexpr const char* kAnyByte = R"(<packet><element name="value" type="u8"/></packet>)";

/// The carriers that are taken, and after a question mark those that are only named in a warning.
QString choiceFor(const std::string& file, const std::string& schema)
{
    const auto layout = parseSchema("<schema>" + schema + "</schema>", "test.xml", {}, [](const std::string&) {
                            return std::string();
                        }).layout;
    const Recognition found =
        recognise(Recording({streamOfBytes(file)}), schema.empty() ? nullptr : compilePlan(layout));
    const std::string taken = found.chain.empty() ? "" : textOf(found.chain);
    return QString::fromStdString(found.warning.empty() ? taken : taken + '?' + textOf(found.proposal));
}

std::string captureOf(const std::string& inUdp, const std::string& inTcp)
{
    const CaptureFormat format;
    const Flow flow;
    return format.header() + format.record(0, flow.ip(17, flow.udp(inUdp))) +
           format.record(0, flow.ip(6, flow.tcp(1, inTcp)));
}

/// One stored block. Recognition needs no trailer.
std::string gzipOf(const std::string& plain)
{
    return big(0x1F8B'0800, 4) + little(0, 6) + little(1, 1) + little(plain.size(), 2) + little(~plain.size(), 2) +
           plain;
}

class RecognitionTest : public QObject {
    Q_OBJECT

private slots:
    void aCaptureGoesThroughTheProtocolWhoseBytesFrame()
    {
        const std::string other(200, '.');
        QCOMPARE(choiceFor(captureOf("AB12AB34", other), kSynced), "udp");
        QCOMPARE(choiceFor(captureOf(other, "AB12AB34"), kSynced), "tcp");
        QCOMPARE(choiceFor(gzipOf(captureOf(other, "AB12AB34")), kSynced), "gzip tcp");
        QCOMPARE(choiceFor(gzipOf("AB12AB34"), kSynced), "gzip");
        QCOMPARE(choiceFor("AB12AB34", kSynced), "");
    }

    void withoutASchemaTheContentDecides()
    {
        QCOMPARE(choiceFor(captureOf("long", "no"), ""), "udp");
        QCOMPARE(choiceFor(captureOf("no", "long"), ""), "tcp");
        QCOMPARE(choiceFor(gzipOf("(1.0) can0 123#11\n"), ""), "gzip can");
        QCOMPARE(choiceFor("Some words.\n", ""), "");
    }

    void aTieStaysFlatWithAWarning()
    {
        QCOMPARE(choiceFor(captureOf("long", "no"), kAnyByte), "?udp");
        QCOMPARE(choiceFor(gzipOf("anything"), kAnyByte), "?gzip");
    }

    void aPreambleThatFramesKeepsTheFileAsItIs()
    {
        const std::string magic = R"(<preamble><element name="magic" type="u32" const="0xD4C3B2A1"/></preamble>)";
        QCOMPARE(choiceFor(captureOf("AB12", "AB34"), magic + kSynced), "");
        QCOMPARE(choiceFor(gzipOf(captureOf("AB12", "AB34")), magic + kSynced), "gzip");
        const std::string anything = R"(<preamble><element name="title" type="u32"/></preamble>)";
        QCOMPARE(choiceFor(gzipOf("....AB12"), anything + kSynced), "?gzip");
    }
};

} // namespace

int testRecognition(const QStringList& arguments)
{
    RecognitionTest test;
    return QTest::qExec(&test, arguments);
}

} // namespace unspool

#include "RecognitionTest.moc"

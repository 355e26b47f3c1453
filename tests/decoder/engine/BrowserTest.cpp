#include "decoder/index/StreamBrowser.h"
#include "tests/decoder/engine/Fixtures.h"

using namespace unspool;

namespace {

// One member a line, so that a line number tells them apart.
constexpr const char* kSchema = R"(<structure name="A"><element name="x" type="u16"/></structure>
    <structure name="B"><element name="n" type="u8"/><element name="v" type="u8" count="n - 1"/></structure>
    <packet max-length="40">
    <element name="sync" type="bytes" size="2" const="EB 90"/>
    <element name="id" type="u8" valid="id &lt; 9"/>
    <element name="length" type="u8"/>
    <switch name="body" on="id" size="length"><case value="1" type="A"/><case value="2" type="B"/></switch>
    <element name="sum" type="u8" checksum="xor" from="2"/>
    </packet>)";
constexpr const char* kA = "EB90 01 02 0007 04";
constexpr const char* kB = "EB90 02 02 0205 07";

std::shared_ptr<const StreamIndex> indexOf(const QByteArray& hex)
{
    return Subject(kSchema, QByteArray::fromHex(hex)).decode({Backend::Single}).index;
}

} // namespace

class BrowserTest : public QObject {
    Q_OBJECT

private slots:
    void aReasonNamesTheElementItsValueAndTheLine_data()
    {
        QTest::addColumn<QString>("hex");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<int>("bit");
        const auto row = [](const char* name, const char* hex, const char* reason, int bit) {
            QTest::newRow(name) << QString(hex) << QString(reason) << bit;
        };
        row("const", "EB91 0000", "sync is EB 91, but must be EB 90 (schema line 4)", 0);
        row("valid", "EB90 0C00", "id is not valid: expected “id < 9” with id = 12 (0x0C) (schema line 5)", 16);
        row("no case", "EB90 0300 03", "body has no case for id = 3 (schema line 7)", 32);
        row("negative count", "EB90 0201 00 03",
            "body.v (a count of -1, from “n - 1” with n = 0) is negative (schema line 2)", 40);
        row("short body", "EB90 0101 00 00",
            "body.x does not fit in the sized element around it, which ends at byte 5 of the packet (schema line 1)",
            32);
        row("max-length", "EB90 0170",
            "body (a size of 112, from length = 112 (0x70)) passes the packet's max-length of 40 bytes (schema line 7)",
            32);
        row("cut", "EB90 01", "the packet is cut: the stream ends 3 bytes into it, in length (schema line 6)", 24);
        row("a length past the end, with a packet after it", "EB90 0120 EB90 0102 0007 04",
            "body (a size of 32, from length = 32 (0x20)) passes the end of the stream (schema line 7)", 32);
        row("junk before a cut packet", "7777 EB90 01",
            "sync is 77 77, but must be EB 90 (schema line 4); what starts like a packet at offset 9 is cut", 0);
        row("checksum", "EB90 0102 0007 05", "sum is 0x05, but the packet's bytes give 0x04 (schema line 8)", 48);
        row("checksum before junk", "EB90 0102 0007 05 77",
            "sum is 0x05, but the packet's bytes give 0x04 (schema line 8), and no packet follows it", 48);
    }

    void aReasonNamesTheElementItsValueAndTheLine()
    {
        QFETCH(QString, hex);
        QFETCH(QString, reason);
        QFETCH(int, bit);
        StreamBrowser browser(indexOf(kA + hex.toLatin1()));
        const std::vector<Reason> reasons = browser.reasons(browser.row(1));
        QCOMPARE(reasons.size(), 1U);
        QCOMPARE(QString::fromStdString(reasons[0].message.text()), reason);
        QCOMPARE(valueOf(reasons[0].position), static_cast<u64>(bit));
        QCOMPARE(reasons[0].cut, reason.startsWith("the packet is cut"));
    }

    void aLongGapSaysWhatKeptItOpen()
    {
        const auto reason = [](const std::string& attributes, const char* hex) {
            const Subject subject("<packet " + attributes + R"(><element name="x" type="u8" valid="x != 0"/></packet>)",
                                  QByteArray::fromHex(hex));
            StreamBrowser browser(subject.decode({Backend::Single}).index);
            return QString::fromStdString(browser.reasons(browser.row(0)).at(0).message.text()).section("; ", 1);
        };
        QCOMPARE(reason(R"(resume="x == 9")", "00 01 01 01"),
                 "a packet frames at offset 1, but fails the test for resuming after a gap (resume)");
        QCOMPARE(reason("", "00 00 01 01 00"),
                 "a packet frames at offset 2, but not the 3 in a row that end a gap (confirm)");
    }

    void packetsOfAKindAndTroubleAreFoundAcrossBlocks()
    {
        // Packets 0, 3, 6 and so on are of kind B. A long gap precedes packet 6000, and junk ends the stream.
        const QByteArray three = QByteArray(kB) + kA + kA;
        const auto index = indexOf(three.repeated(2000) + QByteArray(10'000, '7') + three.repeated(1500) + "77");
        const auto& kinds = index->layout->kinds;
        const auto kind = static_cast<u32>(std::find(kinds.begin(), kinds.end(), "B") - kinds.begin());
        StreamBrowser browser(index);
        const auto rowOf = [](const std::optional<StreamRow>& row) { return row ? static_cast<i64>(row->row) : -1; };

        QCOMPARE(rowOf(browser.packetOfKind(kind, 1500)), 4500);
        QCOMPARE(rowOf(browser.packetOfKind(kind, 3499)), 10'498);
        QCOMPARE(rowOf(browser.packetOfKind(kind, 3500)), -1);
        QCOMPARE(browser.countOfKindBefore(kind, PacketNumber{9001}), 3001U);
        QCOMPARE(rowOf(browser.rowAt(ByteOffset{42'000 + 4999})), 6000);
        QCOMPARE(rowOf(browser.nextTrouble(0)), 6000);
        QCOMPARE(rowOf(browser.nextTrouble(6000)), 10'501);
        QCOMPARE(rowOf(browser.nextTrouble(10'501, true)), 6000);
        QCOMPARE(rowOf(browser.nextTrouble(6000, true)), -1);
    }

    void aGapsTreeHasWhatWasReadBeforeTheFailure()
    {
        StreamBrowser browser(indexOf("EB90 0C00"));
        const PacketTree tree = browser.tree(browser.row(0));
        QCOMPARE(tree.at({}).count, 2U);
        QCOMPARE(tree.read(tree.child({}, 1)).raw, 12);
        QCOMPARE(tree.at(tree.child({}, 1)).position, 16U);
    }
};

QTEST_APPLESS_MAIN(BrowserTest)
#include "BrowserTest.moc"

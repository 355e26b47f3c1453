#include "decoder/export/JsonLines.h"
#include "decoder/index/StreamBrowser.h"
#include "decoder/query/ApidReport.h"
#include "tests/decoder/xtce/Sample.h"

#include <QTest>

#include <random>

using namespace unspool;
using namespace unspool::sample;

namespace {

/// APID 100 holds one byte, v. The header's parameters have names that say nothing.
QString spacePackets()
{
    QString types;
    for (const int bits : {5, 11, 32})
        types += tag("IntegerParameterType", QString("<IntegerDataEncoding sizeInBits='%1'/>").arg(bits),
                     QString("name='u%1'").arg(bits));
    return schema(types, "x:u5 y:u11 z:u32 v:u8",
                  container("Header", entries("x y z"), "abstract='true'") +
                      child("Report", "Header", compare("y", "==", "100"), entries("v")));
}

/// Unsegmented telemetry with a secondary header.
QByteArray packet(int apid, int count, const char* hex)
{
    const QByteArray data = QByteArray::fromHex(hex);
    QByteArray bytes;
    for (const qsizetype word : {qsizetype{0x800 | apid}, qsizetype{0xC000 | count}, data.size() - 1})
        bytes.append(static_cast<char>(word >> 8)).append(static_cast<char>(word));
    return bytes + data;
}

/// Each row's kind, or "gap", and its length.
QString rows(const QByteArray& stream, const XtceOptions& options = {}, const QString& xml = spacePackets())
{
    const DecodeResult result = decode(load(xml, options).layout, stream);
    StreamBrowser browser(result.index);
    QStringList found;
    for (u64 i = 0; i < browser.rowCount(); ++i) {
        const StreamRow row = browser.row(i);
        found +=
            QString("%1:%2").arg(row.isGap ? "gap" : result.index->layout->kinds[row.kind].c_str()).arg(row.length);
    }
    return found.join(' ');
}

} // namespace

class XtceFramingTest : public QObject {
    Q_OBJECT

private slots:
    void lengthFieldAloneFramesALockedStream()
    {
        QCOMPARE(rows(packet(100, 0, "01") + packet(900, 0, "0102") + packet(2047, 0, "00") + packet(100, 1, "010203")),
                 "Report:7 Header:8 Header:7 Report:9");
        QCOMPARE(rows(packet(100, 0, "01") + packet(100, 1, "0102").chopped(1)), "Report:7 gap:7");
        QCOMPARE(rows(packet(100, 0, QByteArray(2 * 65536, 'a'))), "Report:65542");
    }

    void prefixBelongsToItsPacket()
    {
        const QByteArray stream = "\xff\xff" + packet(100, 0, "2a");
        QCOMPARE(rows(stream + stream, {.prefix = 2}), "Report:9 Report:9");
        QCOMPARE(packets(spacePackets(), stream.toHex(), {.prefix = 2}),
                 "Report {'x':1,'y':100,'z':3221225472,'v':42}");
    }

    void fixedAndLayoutFramingCheckNoVersion()
    {
        const QByteArray stream = QByteArray::fromHex("f064000000002a").repeated(2);
        QCOMPARE(rows(stream, ownLayout()), "Report:7 Report:7");
        QCOMPARE(rows(stream, fixedLength(14)), "Report:14");
        QVERIFY(diagnostics(spacePackets(), fixedLength(0)).contains("error"));
    }

    void criteriaOnTheVersionHoldUnderEveryFraming()
    {
        const QString xml = schema(
            tag("IntegerParameterType", "<IntegerDataEncoding sizeInBits='3'/>", "name='u3'"), "version:u3",
            container("R", entries("version")) + child("Any", "R", {}) +
                child("One", "R", compare("version", "==", "1")) + child("Zero", "R", compare("version", "==", "0")));
        QCOMPARE(rows(packet(1, 0, "00"), {}, xml), "Zero:7");
        QCOMPARE(rows(QByteArray::fromHex("00 20 40"), fixedLength(1), xml), "Zero:1 One:1 Any:1");
    }

    void layoutEndsAtTheFurthestBitRoundedUp()
    {
        const QString back =
            entry("b", tag("LocationInContainerInBits", fixed(0), "referenceLocation='containerStart'"));
        QCOMPARE(
            rows(QByteArray(6, '\1'), ownLayout(), schema({}, "a:u16 b:u4", container("P", entries("a b") + back))),
            "P:3 P:3");
    }

    void spoiltHeaderCostsOnlyItsPacket()
    {
        // Its zeros frame as packets of 7 bytes, up to the next true header.
        QByteArray spoilt = packet(100, 1, "0000000000000000000000000000");
        spoilt[0] = '\xff';
        const QByteArray good = packet(100, 2, "01");
        QCOMPARE(rows(good + spoilt + good), "Report:7 gap:20 Report:7");
        QCOMPARE(rows(good + spoilt + packet(110, 0, "0102030405") + good), "Report:7 gap:20 Header:11 Report:7");
    }

    void aFlippedBitInALengthCostsOnlyItsPacket()
    {
        for (const int victim : {100, 333}) {
            const QByteArray before = packet(100, 0, "01") + packet(333, 0, "0102");
            const QByteArray after = (packet(100, 2, "01") + packet(100, 3, "01") +
                                      packet(333, 2, "000000000000000000000000000000000000000000000000000000000102"))
                                         .repeated(1500);
            const QString rest = rows(after);
            // Zeros, and what looks like a header of 7 bytes.
            const QByteArray whole =
                packet(victim, 1, "00000000000000000102000000000000000000000000000000000000000000000000");
            const auto endsAtAPacket = [&](int length) {
                return length >= whole.size() && QList{0, 7, 14}.contains((length - whole.size()) % 50);
            };
            for (int bit = 0; bit < 16; ++bit) {
                QByteArray spoilt = whole;
                spoilt[5 - bit / 8] = static_cast<char>(spoilt[5 - bit / 8] ^ 1 << bit % 8);
                if (!endsAtAPacket((33 ^ 1 << bit) + 7))
                    QCOMPARE(rows(before + spoilt + after), "Report:7 Header:8 gap:40 " + rest);
            }
        }
    }

    void aTrueLengthOutlastsDamageToTheNextHeader()
    {
        // With one bit flipped, each of these lengths would end at a later packet.
        const QByteArray overlong = packet(100, 0, "01020304050607080910");
        const QByteArray spoilt(16, '\xff');
        QCOMPARE(rows(overlong + spoilt + overlong + overlong), "Report:16 gap:16 Report:16 Report:16");
        QCOMPARE(rows(packet(100, 0, "01") + spoilt + overlong), "Report:7 gap:16 Report:16");
    }

    void anUndamagedStreamIsFramedByItsLengthsAlone()
    {
        std::mt19937 random(1);
        QByteArray stream;
        QList<int> lengths;
        for (int i = 0; i < 3000; ++i) {
            // Any flags and APID, and often packets inside.
            const QByteArray data = packet(100, i, "01").repeated(random() % 4) + QByteArray(1 + random() % 9, '\0');
            QByteArray one = packet(random() % 8 == 0 ? 100 : static_cast<int>(random() % 0x2000), i + 1, data.toHex());
            one[2] = static_cast<char>(random());
            stream += one;
            lengths += static_cast<int>(one.size());
        }
        QList<int> found;
        for (const QString& row : rows(stream).split(' '))
            found += row.section(':', 1).toInt();
        QCOMPARE(found, lengths);
    }

    void apidsAreCountedWithTheirJumps()
    {
        QByteArray stream =
            packet(100, 16383, "01") + packet(7, 5, "01") + packet(2047, 0, "00") + packet(2047, 0, "00");
        for (const int count : {0, 1, 5, 5, 2, 3})
            stream += packet(100, count, "01");
        const auto layout = load(spacePackets()).layout;
        const auto report = ApidReport::forLayout(*layout);
        decode(layout, stream, {.consumer = report.get()});
        QStringList found;
        for (const ApidTally& tally : report->tallies())
            found += QString("%1 %2 %3 %4 %5")
                         .arg(tally.apid)
                         .arg("KUI"[valueOf(tally.status)])
                         .arg(tally.packets)
                         .arg(tally.jumps)
                         .arg(tally.missing);
        QCOMPARE(found, QStringList({"7 U 1 0 0", "100 K 7 3 3", "2047 I 2 0 0"}));
        QVERIFY(!ApidReport::forLayout(*load(spacePackets(), ownLayout()).layout));
    }

    void jumpsAreFoundAcrossBatches()
    {
        QByteArray stream;
        for (int i = 0; i < 5000; ++i)
            stream += packet(100, 3 * i, "01");
        const auto layout = load(spacePackets()).layout;
        const auto report = ApidReport::forLayout(*layout);
        decode(layout, stream,
               {.backend = Backend::Threads, .threads = 2, .consumer = report.get(), .tuning = {.chunkBytes = 512}});
        QCOMPARE(report->tallies().at(0).jumps, 4999U);
        QCOMPARE(report->tallies().at(0).missing, 9998U);
    }

    void unusedBytesAreCountedAndMarkNothing()
    {
        const DecodeResult result = decode(load(spacePackets()).layout,
                                           packet(100, 0, "01") + packet(100, 1, "010203") + packet(100, 2, "0102"));
        QCOMPARE(unusedBytesOf(result).value_or(Occurrences()).count, 2U);
        QCOMPARE(unusedBytesOf(result).value_or(Occurrences()).items, 3U);
        QCOMPARE(result.index->marked, 0U);

        const QString back =
            entry("b", tag("LocationInContainerInBits", fixed(0), "referenceLocation='containerStart'"));
        const auto layout =
            load(schema({}, "a:u16 b:u4", container("P", entries("a b") + back)), fixedLength(5)).layout;
        QCOMPARE(unusedBytesOf(decode(layout, QByteArray(5, '\0'))).value_or(Occurrences()).items, 2U);
    }

    void onePacketsJsonIsItsLineOfTheExport()
    {
        const QString xml = schema({}, "a:u8 b:i8", container("P", entries("a b a")));
        const DecodeResult result = decode(load(xml, ownLayout()).layout, QByteArray::fromHex("000000 01fe03"));
        StreamBrowser browser(result.index);
        const StreamRow row = browser.row(1);
        const std::string json =
            packetJson(*result.index, {row.packet, row.offset, 3, row.kind}, browser.tree(row), false);
        QCOMPARE(QString::fromStdString(json).replace('"', '\''),
                 "{'packet':1,'offset':3,'length':3,'kind':'P','fields':{'a':[1,3],'b':-2}}");
    }
};

QTEST_APPLESS_MAIN(XtceFramingTest)
#include "XtceFramingTest.moc"

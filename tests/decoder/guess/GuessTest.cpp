#include "tests/decoder/guess/Made.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <bit>
#include <cmath>

using namespace unspool;

#define VERIFY_HAS(text, part) QVERIFY2((text).contains(part), qPrintable((text).right(1000)))

namespace {

QByteArray hex(const char* digits)
{
    return QByteArray::fromHex(digits);
}

/// As RTCM 3 frames its messages.
Made framesWithCrc()
{
    Made made;
    for (int i = 0; i < 200; ++i) {
        const int length = made.between(4, 300);
        const QByteArray frame = hex("D3") + big(length, 2) + big(4001 << 4, 2) + made.noise(length - 2);
        made.add(frame + big(plainCrc(frame, 24, 0x864CFB, 0), 3));
    }
    return made;
}

void write(const QString& path, const QByteArray& text)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(text);
}

} // namespace

class GuessTest : public QObject {
    Q_OBJECT

private slots:
    void aLengthAndItsChecksumAreFoundAmongForeignBytes()
    {
        Made made;
        made.bytes = made.noise(11);
        for (int i = 0; i < 300; ++i) {
            const int words = made.between(1, 40);
            const QByteArray covered = little(words << 3 | made.between(0, 7), 2) + made.noise(4 * words);
            made.add(hex("A55A") + covered + little(plainCrc(covered, 16, 0x8005, 0xFFFF), 2));
            made.bytes += i % 9 == 4 ? made.noise(made.between(1, 50)) : QByteArray();
        }
        const QString schema = made.schema();
        QCOMPARE(made.startsBy(schema), made.starts);
        VERIFY_HAS(schema, R"(const="A55A")");
        VERIFY_HAS(schema, R"x(checksum="crc(16, 0x8005, 0xFFFF, false, 0)" from="2")x");
    }

    void aLengthNeedsNoSyncWord()
    {
        Made made;
        made.bytes = QByteArray("A recording of nothing in particular, version 1").leftJustified(200, ' ');
        for (int i = 0; i < 400; ++i) {
            const int length = made.between(5, 180);
            made.add(made.noise(3) + little(length, 2) + made.noise(length));
        }
        QCOMPARE(made.startsBy(made.schema()), made.starts);
    }

    void theKindCanTellTheLength()
    {
        Made made;
        for (int i = 0; i < 500; ++i) {
            const int kind = made.between(0, 3);
            made.add(hex("7E") + big(hex("21 05 9C 40")[kind], 1) + made.noise(hex("11 50 08 2B")[kind]));
        }
        made.bytes.chop(3);
        made.starts.removeLast();
        const QString schema = made.schema();
        QCOMPARE(made.startsBy(schema), made.starts);
        VERIFY_HAS(schema, R"(<case value="0x9C")");
    }

    void aCycleOfKindsIsNotOnePacket()
    {
        Made made;
        for (int i = 0; i < 300; ++i) {
            const int length = hex("30 0A 21")[i % 3];
            made.add(big(0x0A10 + i % 3, 2) + big(i / 3, 2) + big(length, 2) + QByteArray(5, char('a' + i % 3)) +
                     made.noise(length - 4));
        }
        QCOMPARE(made.startsBy(made.schema()), made.starts);
    }

    void recordsInsideAPacketAreNoPackets()
    {
        Made made;
        for (int i = 0; i < 100; ++i) {
            const int records = made.between(5, 30);
            QByteArray packet = hex("C0FFEE") + big(records, 1) + big(i, 4) + made.noise(4);
            for (int k = 0; k < records; ++k)
                packet += hex("5511") + big(k, 1) + made.noise(9);
            made.add(packet);
        }
        QCOMPARE(made.startsBy(made.schema()), made.starts);
    }

    void withoutALengthPacketsAreSplitAtTheirWord()
    {
        Made made;
        for (int i = 0; i < 200; ++i)
            made.add(hex("FAF320") + made.noise(made.between(10, 200)));
        const QString schema = made.schema();
        QCOMPARE(made.startsBy(schema), made.starts);
        VERIFY_HAS(schema, R"(via="split:word=FAF320")");
    }

    void framesMayLieAtAnyBit()
    {
        Made made;
        std::vector<bool> bits(3);
        for (int i = 0; i < 200; ++i) {
            made.starts += bits.size() / 8;
            const QByteArray frame = hex("FE6B2840") + made.noise(60);
            for (int bit = 0; bit < 501; ++bit)
                bits.push_back((frame[bit / 8] >> (7 - bit % 8) & 1) != 0);
        }
        made.bytes.fill(0, std::ssize(bits) / 8 + 1);
        for (qsizetype bit = 0; bit < std::ssize(bits); ++bit)
            made.bytes[bit / 8] = static_cast<char>(made.bytes[bit / 8] | (bits[bit] ? 0x80 >> bit % 8 : 0));
        const QString schema = made.schema();
        VERIFY_HAS(schema, R"(via="sync:word=FE6B2840,bits=501")");
        QCOMPARE(made.startsBy(schema), made.starts);
    }

    void elementsGetTheirTypes()
    {
        Made made;
        for (int i = 0; i < 600; ++i) {
            const QByteArray header =
                hex("EB90") + little(i, 2) + little(1'700'000'000 + 7 * i + made.between(0, 6), 4);
            const auto real = static_cast<float>(100 * std::sin(i / 30.0));
            const QByteArray values =
                little(std::bit_cast<u32>(real), 4) + made.noise(6) + little(std::lround(9000 * std::sin(i / 90.0)), 2);
            const QByteArray text = ("<a href=\"%2\">&" + QByteArray::number(i)).leftJustified(20, 0);
            made.add(header + (made.between(0, 1) == 0 ? hex("01") + values + made.noise(8) : hex("02") + text));
        }
        const QString schema = made.schema();
        QCOMPARE(made.startsBy(schema), made.starts);
        for (const char* part :
             {R"(endian="little")", R"("counter_2" type="u16")", R"("time_4" type="u32" epoch="UNIX")", R"(on="type")",
              R"("real_9" type="f32")", R"("unknown_13" type="bytes" size="6")", R"("value_19" type="i16")",
              R"("text_9" type="string")", "&lt;a href=&quot;%2&quot;"})
            VERIFY_HAS(schema, part);
        QVERIFY(!schema.contains("checksum"));
    }

    void theTopOfAClockIsNoSyncWord()
    {
        // It changes only well after the sample.
        Made made;
        for (int i = 0; i < 1500; ++i)
            made.add(big(0x5A17'0000 + 50 * i, 4) + hex("33") + big(i, 2) + made.noise(993));
        QCOMPARE(made.startsBy(made.schema()), made.starts);
    }

    void norAreTheZerosOfACounter()
    {
        Made made;
        for (int i = 0; i < 1500; ++i)
            made.add(little(i + 64'300, 4) + made.noise(500) + QByteArray(496, 0));
        QCOMPARE(made.startsBy(made.schema()), made.starts);
    }

    void norAreTheyInADamagedStream()
    {
        // The counter's next bit is set only in the last packets, long after the sample.
        Made made;
        for (int i = 0; i < 8400; ++i) {
            made.add(hex("15") + little(i, 2) + made.noise(247).replace('\x15', '-'));
            made.bytes += i % 1000 == 500 ? hex("FFFEFD") : QByteArray();
        }
        QCOMPARE(made.startsBy(made.schema()), made.starts);
    }

    void norIsItAmongForeignBytes_data()
    {
        QTest::addColumn<int>("changesAt");
        QTest::addColumn<bool>("hasChecksum");
        QTest::newRow("halfway") << 1100 << false;
        QTest::newRow("late") << 1920 << true;
        QTest::newRow("in the last few") << 1994 << false;
    }

    void norIsItAmongForeignBytes()
    {
        QFETCH(int, changesAt);
        QFETCH(bool, hasChecksum);
        Made made;
        for (int i = 0; i < 2000; ++i) {
            const int length = made.between(4, 60);
            const QByteArray packet =
                hex("A55A") + little(length, 2) + little(0x6554'0000 - changesAt + i, 4) + made.noise(length);
            made.add(packet + (hasChecksum ? big(plainCrc(packet, 24, 0x864CFB, 0), 3) : QByteArray()));
            made.bytes += i % 30 == 7 ? made.noise(made.between(1, 40)) : QByteArray();
        }
        const QString schema = made.schema();
        QCOMPARE(made.startsBy(schema), made.starts);
        QVERIFY(!hasChecksum || (!schema.contains("marker_") && !schema.contains("check_")));
    }

    void aLengthThatEqualsTheSyncWordIsALengthToo()
    {
        Made made;
        for (int i = 0; i < 2000; ++i) {
            const int length = made.between(1, 30);
            made.add(hex("02") + big(length, 1) + big(i, 1) + made.noise(length + 1) + hex("03"));
            made.bytes += i % 400 == 99 ? hex("FFFEFD") : QByteArray();
        }
        const QString schema = made.schema();
        QCOMPARE(made.startsBy(schema), made.starts);
        QVERIFY(!schema.contains("pick("));
    }

    void aRuleThatLeapsOverForeignBytesExplainsNothing()
    {
        Made made;
        for (int i = 0; i < 3000; ++i) {
            const int words = made.between(1, 30);
            made.add(hex("7E") + big(words, 1) + big(i, 2) + made.noise(4 * words));
            made.bytes += i % 40 == 7 ? made.noise(made.between(1, 40)).replace('\x7E', '-') : QByteArray();
        }
        const QString schema = made.schema();
        QCOMPARE(made.startsBy(schema), made.starts);
        VERIFY_HAS(schema, "length * 4 + 4 bytes");
    }

    void shortPacketsNeedLittleBeforeTheirLength()
    {
        Made made;
        for (int i = 0; i < 2000; ++i) {
            const int length = hex("02 04 08 14")[made.between(0, 3)];
            const QByteArray packet = big(made.between(1, 3), 1) + hex("03") + big(length, 1) + made.noise(length);
            made.add(packet + big(plainCrc(packet, 16, 0x1021, 0xFFFF), 2));
        }
        QCOMPARE(made.startsBy(made.schema()), made.starts);
    }

    void aChecksumTellsWherePacketsStart()
    {
        Made made;
        made.bytes = made.noise(9);
        for (int i = 0; i < 400; ++i) {
            const int length = made.between(10, 90);
            const QByteArray packet = made.noise(5) + big(length, 2) + big(i, 2) + made.noise(length);
            made.add(packet + big(plainCrc(packet, 16, 0x1021, 0xFFFF), 2));
        }
        made.bytes.chop(4);
        made.starts.removeLast();
        QCOMPARE(made.startsBy(made.schema()), made.starts);
    }

    void theLowByteOfAClockPicksNoKind()
    {
        Made made;
        for (u64 i = 0; i < 1000; ++i)
            made.add(little(1'700'000'000'000'000'000 + i * 10'000'000, 8) + made.noise(12) + little(i, 4));
        const QString schema = made.schema();
        QCOMPARE(made.startsBy(schema), made.starts);
        QVERIFY(!schema.contains("<switch"));
    }

    void proseHasNoPacketsButLinesMayBe()
    {
        const QList<QByteArray> words =
            QByteArray("a packet of bytes is read from its file when we ask for one").split(' ');
        Made prose;
        Made lines;
        for (int i = 0; i < 300; ++i) {
            QByteArray line;
            for (int k = lines.between(6, 14); k > 0; --k)
                line += words[lines.between(0, 12)] + ' ';
            prose.bytes += line + (i % 2 == 0 ? "and\n" : "then ");
            lines.add("$LOG," + line + '\n');
        }
        QCOMPARE(prose.schema(), QString());
        QCOMPARE(lines.startsBy(lines.schema()), lines.starts);
    }

    void aSmallTableDoesNotFrameTheFileAroundIt()
    {
        Made made;
        for (int i = 0; i < 200; ++i)
            made.bytes += little(0x2'3000 + 8 * i, 8) + little(8, 8) + little(made.between(0, 0xFFFF), 8);
        made.bytes += made.noise(200'000);
        QCOMPARE(made.schema(), QString());
    }

    void aKnownSchemaThatIsOutOfStepRanksBelowANewOne()
    {
        Made made;
        for (int i = 0; i < 1000; ++i) {
            const int length = made.between(3, 200);
            made.add(big(length + 6, 4) + big(i, 2) + made.noise(length));
        }
        const Guesses guesses = made.guess({.library = {"resources/schemas/asterix-blocks.xml"}, .via = {}});
        QCOMPARE(made.startsBy(QString::fromStdString(schemaTextOf(guesses.ranked.at(0)))), made.starts);
    }

    void nothingIsInvented()
    {
        Made made;
        QByteArray words;
        QByteArray wave;
        for (int i = 0; i < 20'000; ++i) {
            words += QByteArray::number(made.between(0, 999)) + (i % 3 == 0 ? " and " : " or ");
            wave += little(std::lround(3000 * std::sin(i / 17.3)) + made.between(-200, 200), 2);
        }
        for (const QByteArray& bytes :
             {QByteArray(), hex("00"), QByteArray(9000, 0), wave, qCompress(words), made.noise(60'000)}) {
            made.bytes = bytes;
            const Guesses guesses = made.guess({.library = {"resources/schemas"}, .via = {}});
            QVERIFY2(guesses.ranked.empty(), qPrintable(bytes.left(16).toHex()));
            QCOMPARE(guesses.whyNone.text().find("noise") != std::string::npos, bytes.size() > 9000 && bytes != wave);
        }
    }

    void aKnownSchemaRanksFirstUnlessItFramesAnything()
    {
        const QTemporaryDir folder;
        write(folder.filePath("anything.xml"),
              R"(<schema><packet><element name="b" type="bytes" size="7"/></packet></schema>)");
        write(folder.filePath("broken.xml"), "<schema><packet>");
        const Made made = framesWithCrc();
        const Guesses guesses = made.guess({.library = {folder.path().toStdString(), "resources/schemas"}, .via = {}});
        QCOMPARE(guesses.ranked.size(), 2U);
        QCOMPARE(guesses.ranked[0].path, "resources/schemas/rtcm3.xml");
        QCOMPARE(guesses.ranked[0].packets, 200U);
        VERIFY_HAS(QString::fromStdString(guesses.ranked[1].text), R"(checksum="crc24q")");
        QCOMPARE(made.startsBy(QString::fromStdString(schemaTextOf(guesses.ranked[0]))), made.starts);
    }

    void aCopyOfAKnownSchemaKeepsItsIncludesAndCarriers()
    {
        const QTemporaryDir folder;
        write(folder.filePath("part.xml"),
              R"(<schema><structure name="S"><element name="x" type="u16"/></structure></schema>)");
        write(folder.filePath("main.xml"),
              R"(<schema><include file="part.xml"/><packet><element name="s" type="S"/></packet></schema>)");
        Made made;
        made.bytes = hex("02 AABB 04 CCDDEEFF");
        const SchemaGuess guess{folder.filePath("main.xml").toStdString(), {}, parseChain("length:bytes=1"), {}};
        QCOMPARE(made.startsBy(QString::fromStdString(schemaTextOf(guess))), QList<u64>({1, 4, 6}));
    }

    void aCaptureIsLookedInto()
    {
        Made made;
        made.bytes = hex("D4C3B2A1 02000400 00000000 00000000 FFFF0000 65000000");
        for (int i = 0; i < 100; ++i) {
            const int size = made.between(20, 90);
            made.bytes += little(1'700'000'000 + i, 8) + little(size + 28, 4) + little(size + 28, 4) + hex("4500") +
                          big(size + 28, 2) + hex("00000000 4011 0000 0A000001 0A000002 1388 1389") + big(size + 8, 2) +
                          hex("0000");
            made.add(big(i, 2) + made.noise(size - 2));
        }
        const Guesses guesses = made.guess({.library = {"resources/schemas/pcap.xml"}, .via = {}});
        QVERIFY(!guesses.ranked.empty());
        QCOMPARE(textOf(guesses.ranked.front().chain), "udp");
        QCOMPARE(made.startsBy(QString::fromStdString(guesses.ranked.front().text)), made.starts);
    }

    void threadsChangeNothingAndAStopGivesNothing()
    {
        const Made made = framesWithCrc();
        GuessOptions options;
        options.threads = 1;
        const std::string alone = made.guess(options).ranked.at(0).text;
        options.threads = 5;
        QCOMPARE(made.guess(options).ranked.at(0).text, alone);
        std::stop_source source;
        source.request_stop();
        options.stop = source.get_token();
        QVERIFY(made.guess(options).ranked.empty());
    }
};

QTEST_GUILESS_MAIN(GuessTest)
#include "GuessTest.moc"

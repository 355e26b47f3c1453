// <ErrorDetectCorrect>. CRCs of "123456789" are the check values of the usual catalogue.

#include "tests/decoder/xtce/Sample.h"

#include <QTest>

using namespace unspool;
using namespace unspool::sample;

namespace {

constexpr const char* kDigits = "313233343536373839";
constexpr const char* kCcitt = "<Polynomial>1021</Polynomial><InitRemainder>FFFF</InitRemainder>";

QString integerType(const QString& name, const QString& attributes, const QString& content = {})
{
    return tag("IntegerParameterType", tag("IntegerDataEncoding", content, attributes), "name='" + name + "'");
}

QString binaryType(const QString& name, int bits)
{
    return tag("BinaryParameterType", tag("BinaryDataEncoding", tag("SizeInBits", fixed(bits))), "name='" + name + "'");
}

QString checked(const QString& checks, QString container)
{
    return container.insert(container.indexOf("<EntryList"), tag("BinaryEncoding", tag("ErrorDetectCorrect", checks)));
}

/// `digits` takes nine bytes, and `v` is of the type T.
QString withDigits(const QString& types, const QString& containers)
{
    return schema(binaryType("Nine", 72) + types, "digits:Nine a:u8 b:u8 v:T", containers);
}

QString afterDigits(const QString& check, int bits)
{
    return withDigits(integerType("T", QString("sizeInBits='%1'").arg(bits)),
                      checked(check, container("P", entries("digits v"))));
}

/// "ok" or the problems, for each packet.
QString verdicts(const QString& xml, const QString& hex, const XtceOptions& options)
{
    QStringList lines = packets(xml, hex, options).split(" | ");
    for (QString& line : lines)
        line = line.endsWith('}') ? "ok" : line.section("} ", -1);
    return lines.join(' ');
}

} // namespace

class XtceChecksTest : public QObject {
    Q_OBJECT

private slots:
    void eachAlgorithmIsVerified_data()
    {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("value");
        const auto crc = [](const QString& attributes, const QString& polynomial, const QString& initial,
                            const QString& last) {
            return tag("CRC", tag("Polynomial", polynomial) + tag("InitRemainder", initial) + tag("FinalXOR", last),
                       "parameterRef='v' " + attributes);
        };
        const auto sum = [](const QString& name) { return "<Checksum parameterRef='v' name='" + name + "'/>"; };
        const QString reflected = " reflectData='true' reflectRemainder='true'";
        QTest::newRow("CRC-16/IBM-3740") << crc("width='16'", "1021", "FFFF", "00") << "29b1";
        QTest::newRow("CRC-32") << crc("width='32'" + reflected, "04C11DB7", "FFFFFFFF", "FFFFFFFF") << "cbf43926";
        QTest::newRow("CRC-16/MODBUS") << crc("width='16' direction='leastSignificantBitFirst'", "8005", "FFFF", "00")
                                       << "4b37";
        QTest::newRow("CRC-16/MODBUS, mirrored")
            << crc("width='16' reflectData='true'", "8005", "FFFF", "00") << "ecd2";
        QTest::newRow("CRC-12/UMTS") << crc("width='12' reflectRemainder='true'", "080F", "00", "00") << "0daf";
        QTest::newRow("CRC-5/USB") << crc("width='5'" + reflected, "05", "1F", "1F") << "19";
        QTest::newRow("CRC-7/MMC") << crc("width='7'", "09", "00", "00") << "75";
        QTest::newRow("CRC-64/ECMA-182") << crc("width='64'", "42F0E1EBA9EA3693", "00", "00") << "6c40df5f0b497347";
        QTest::newRow("sum8") << sum("sum8") << "dd";
        QTest::newRow("sum8 in 16 bits") << sum("sum8") << "00dd";
        QTest::newRow("sum24") << sum("sum24") << "0001dd";
        QTest::newRow("fletcher16") << sum("fletcher16") << "1ede";
        QTest::newRow("adler32") << sum("adler32") << "091e01de";
        QTest::newRow("XOR") << "<XOR parameterRef='v'/>"
                             << "31";
        QTest::newRow("even parity") << "<Parity parameterRef='v' type='Even'/>"
                                     << "01";
        QTest::newRow("odd parity") << "<Parity parameterRef='v' type='Odd'/>"
                                    << "00";
    }

    void eachAlgorithmIsVerified()
    {
        QFETCH(QString, check);
        QFETCH(QString, value);
        const QString xml = afterDigits(check, static_cast<int>(value.size()) * 4);
        QCOMPARE(diagnostics(xml), "");
        QCOMPARE(verdicts(xml, kDigits + value + "303233343536373839" + value,
                          fixedLength(9 + static_cast<u32>(value.size()) / 2)),
                 "ok checksum");
    }

    void checkOnATypeCoversThePacketBeforeItWithoutThePrefix()
    {
        const QString type = integerType("T", "sizeInBits='16' byteOrder='leastSignificantByteFirst'",
                                         tag("ErrorDetectCorrect", tag("CRC", kCcitt, "width='16'")));
        const QString xml =
            withDigits(type, container("P", entries("digits") + include("End")) + container("End", entries("v")));
        XtceOptions options = ownLayout();
        options.prefix = 1;
        QCOMPARE(packets(xml, QString("ee%1 b129 ee%1 b229").arg(kDigits), options),
                 "P {'digits':'313233343536373839','v':10673} | P {'digits':'313233343536373839','v':10674} checksum");
    }

    void bitsAreSkippedAtTheStartOrTheEnd()
    {
        const auto covering = [](const QString& attributes, const QString& parameters) {
            return withDigits(integerType("T", "sizeInBits='16'"),
                              checked(tag("CRC", kCcitt, "parameterRef='v' width='16' " + attributes),
                                      container("P", entries(parameters))));
        };
        for (const XtceOptions& options : {fixedLength(12), ownLayout()}) {
            QCOMPARE(verdicts(covering("bitsFromReference='8'", "a digits v"),
                              QString("07%1 29b1 07%1 29b0").arg(kDigits), options),
                     "ok checksum");
            QCOMPARE(verdicts(covering("reference='end' bitsFromReference='24'", "digits a v"),
                              QString("%1 07 29b1 %1 07 29b0").arg(kDigits), options),
                     "ok checksum");
            QCOMPARE(verdicts(covering("bitsFromReference='24'", "v a digits"),
                              QString("29b1 07%1 29b0 07%1").arg(kDigits), options),
                     "ok checksum");
        }
        QCOMPARE(verdicts(covering("reference='end'", "digits v"), QString("%1 29b1").arg(kDigits), fixedLength(11)),
                 "ok");
    }

    void baseChecksAParameterOfItsChildren()
    {
        const QString xml =
            withDigits(integerType("T", {}), checked("<XOR parameterRef='v'/>", container("R", entries("a"))) +
                                                 child("X", "R", compare("a", "==", "1"), entries("v b")) +
                                                 child("Y", "R", compare("a", "==", "2"), entries("b v")));
        QCOMPARE(verdicts(xml, "010109 020406 020407 030000", fixedLength(3)), "ok ok checksum ok");
    }

    void includedContainerChecksOnlyItself()
    {
        const QString xml =
            withDigits(integerType("T", {}), container("P", entries("a") + include("Part")) +
                                                 checked("<XOR parameterRef='v'/>", container("Part", entries("b v"))));
        QCOMPARE(verdicts(xml, "090505 09050c", fixedLength(3)), "ok checksum");
    }

    void valueMayBeSignedOrBytes()
    {
        const QString container =
            checked("<Checksum parameterRef='v' name='sum8'/>", sample::container("P", entries("a v")));
        QCOMPARE(
            packets(withDigits(integerType("T", "encoding='twosComplement'"), container), "ffff fffe", fixedLength(2)),
            "P {'a':255,'v':-1} | P {'a':255,'v':-2} checksum");
        QCOMPARE(packets(withDigits(binaryType("T", 8), container), "ffff fffe", fixedLength(2)),
                 "P {'a':255,'v':'ff'} | P {'a':255,'v':'fe'} checksum");
    }

    void parityMayBeTheLastBitOfAByte()
    {
        const QString types = integerType("Seven", "sizeInBits='7'") + integerType("T", "sizeInBits='1'");
        const QString xml = schema(types, "a:u8 s:Seven v:T",
                                   checked("<Parity parameterRef='v' type='Odd'/>", container("P", entries("a s v"))));
        QCOMPARE(verdicts(xml, "0001 0100 0103 0000 0101 0102", fixedLength(2)), "ok ok ok checksum checksum checksum");
    }

    void whatCannotBeVerifiedGetsAWarningAndMarksNothing_data()
    {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no parameter") << "<XOR/>"
                                      << "needs the attribute 'parameterRef'";
        QTest::newRow("not read") << "<XOR parameterRef='a'/>"
                                  << "'a' is not a single value among the entries";
        QTest::newRow("custom") << "<Checksum parameterRef='v' name='custom'/>"
                                << "name='custom' is not supported";
        QTest::newRow("narrow") << "<Checksum parameterRef='v' name='adler32'/>"
                                << "the check's width, which is 32";
        QTest::newRow("bits") << "<XOR parameterRef='v' bitsFromReference='3'/>"
                              << "must be whole bytes";
        QTest::newRow("polynomial") << tag("CRC", tag("Polynomial", "1021"), "parameterRef='v' width='8'")
                                    << "not a hex number of 8 bits";
    }

    void whatCannotBeVerifiedGetsAWarningAndMarksNothing()
    {
        QFETCH(QString, check);
        QFETCH(QString, cause);
        const QString said = diagnostics(afterDigits(check, 8));
        QVERIFY2(said.contains(cause) && said.endsWith("is not verified."), qPrintable(said));
        QCOMPARE(verdicts(afterDigits(check, 8), QString(kDigits) + "00", fixedLength(10)), "ok");
    }

    void checkInARepeatedEntryGetsAWarning()
    {
        const QString repeated = entry("v", tag("RepeatEntry", tag("Count", fixed(2))));
        const QString xml = withDigits(integerType("T", {}, tag("ErrorDetectCorrect", "<XOR/>")),
                                       container("P", entries("a") + repeated));
        QVERIFY(diagnostics(xml).contains("lies in an array or a repeated entry"));
    }
};

QTEST_GUILESS_MAIN(XtceChecksTest)
#include "XtceChecksTest.moc"

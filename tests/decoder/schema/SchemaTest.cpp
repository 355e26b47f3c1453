#include "decoder/schema/SchemaLoader.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace unspool;

namespace {

LoadedSchema parse(const QByteArray& xml)
{
    return parseSchema(xml.toStdString(), "test.xml");
}

/// A line for each diagnostic, like "3:5: error: ...".
QString report(const LoadedSchema& loaded)
{
    QStringList lines;
    for (const Diagnostic& d : loaded.diagnostics) {
        lines << QString("%1:%2: %3: ")
                         .arg(d.line)
                         .arg(d.column)
                         .arg(d.severity == Severity::Error ? "error" : "warning") +
                     QString::fromStdString(d.message.text());
    }
    return lines.join('\n');
}

QByteArray schemaOf(const QByteArray& members, const QByteArray& declarations = {})
{
    return "<schema><enum name='Mode'><item value='80' name='Search'/></enum>"
           "<structure name='Pair'><element name='low' type='u8'/><element name='real' type='f32'/></structure>" +
           declarations + "<packet><element name='first' type='u8'/>" + members + "</packet></schema>";
}

/// Structures S0 to S(depth - 1), each with `uses` of the next, and one number in the last.
QByteArray nested(int depth, int uses)
{
    QByteArray xml = "<schema><packet><element name='top' type='S0'/></packet>";
    for (int level = 0; level < depth; ++level) {
        xml += "<structure name='S" + QByteArray::number(level) + "'>";
        const QByteArray type = level + 1 < depth ? "S" + QByteArray::number(level + 1) : "u8";
        for (int use = 0; use < uses; ++use)
            xml += "<element name='e" + QByteArray::number(use) + "' type='" + type + "'/>";
        xml += "</structure>";
    }
    return xml + "</schema>";
}

QStringList examples()
{
    QStringList paths;
    for (const QFileInfo& file : QDir("resources/schemas").entryInfoList({"*.xml"}))
        paths << file.filePath();
    return paths;
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultyMemberGetsOneErrorThatNamesTheCause_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("words");
        const char* const rows[][2] = {
            {"<elemnt name='a' type='u8'/>", "Did you mean 'element'?"},
            {"<element name='a' type='u8' endain='big'/>", "Did you mean 'endian'?"},
            {"<element name='a' type='unit16'/>", "Did you mean 'uint16'?"},
            {"<element name='a' type='pair'/>", "Did you mean 'Pair'?"},
            {"<element name='a' type='Mode'/>", "is an enum"},
            {"<element name='a' type='u8' enum='Mood'/>", "no enum 'Mood'"},
            {"<element name='a' type='u8' endian='litle'/>", "Did you mean 'little'?"},
            {"<element name='a' type='u8' count='frist'/>", "Did you mean 'first'?"},
            {"<element name='a' type='u8' count='Mode.Serch'/>", "Did you mean 'Search'?"},
            {"<element name='p' type='Pair'/><pad bits='p.lwo'/>", "Did you mean 'low'?"},
            {"<element name='p' type='Pair'/><pad bits='low'/>", "write 'p.low'"},
            {"<element name='p' type='Pair' count='2'/><pad bits='low'/>", "write 'p[0].low'"},
            {"<element name='a' type='int16[first]'/>", "Write type=\"int16\" count=\"first\""},
            {"<element name='a' type='u8[2][3]'/>", "count=\"2, 3\""},
            {"<element name='a' type='u8' const='Search'/>", "'Mode.Search'"},
            {"<element name='a' type='u8' count='popcnt(first)'/>", "Did you mean 'popcount'?"},
            {"<element name='a' type='u32' checksum='crc23'/>", "Did you mean 'crc32'?"},
            {"<element name='a'/>", "needs the attribute 'type'"},
            {"<element name='2a' type='u8'/>", "cannot be a name"},
            {"<element name='first' type='u8'/>", "named 'first' already"},
            {"<element name='a' type='uint'/>", "needs 'bits'"},
            {"<element name='a' type='u65'/>", "1 to 64 bits"},
            {"<element name='a' type='uint' bits='Mode.Search'/>", "1 to 64 bits"},
            {"<element name='a' type='float' bits='first'/>", "16, 32 or 64"},
            {"<element name='a' type='u8' size='1'/>", "'size' does not apply"},
            {"<element name='a' type='Pair' endian='big'/>", "'endian' does not apply"},
            {"<element name='a' type='f32' const='1'/>", "'const' does not apply"},
            {"<element name='a' type='i8' const='0xFF'/>", "-128 to 127"},
            {"<element name='a' type='signmag' bits='8' const='-128'/>", "-127 to 127"},
            {"<element name='a' type='u8' scale='0,5'/>", "decimal number"},
            {"<element name='a' type='u8' count='1' until='a'/>", "not both"},
            {"<element name='a' type='bytes'/>", "needs 'size' or 'bits'"},
            {"<element name='a' type='bytes' bits='12'/>", "multiple of 8"},
            {"<element name='a' type='bytes' size='2' const='B5 6'/>", "hex digits"},
            {"<element name='a' type='bytes' size='2' const='B5'/>", "has 1 byte,"},
            {"<element name='a' type='string' charset='latin1' const='&#x3A9;'/>", "Latin-1 cannot"},
            {"<element name='a' type='Pair' fill='zero'/>", "needs 'size'"},
            {"<element name='a' type='u8' count='b'/><element name='b' type='u8'/>", "not been read yet"},
            {"<element name='a' type='u8' count='2'/><pad bits='a'/>", "is an array"},
            {"<element name='p' type='Pair'/><pad bits='p.real'/>", "is a float"},
            {"<element name='p' type='Pair'/><pad bits='p'/>", "is no number"},
            {"<element name='s' type='string'/><pad bits='s'/>", "holds text"},
            {"<element name='a' type='u8' checksum='xor' to='a'/>", "not been read yet"},
            {"<element name='a' type='u8' checksum='crc32'/>", "has only 8"},
            {"<element name='a' type='u16' checksum='crc(16, 0x1021, 0)'/>", "Write a CRC as"},
            {"<element name='a' type='u12' checksum='sum'/>", "whole bytes"},
            {"<pad bits='3'/><element name='a' type='u8' checksum='sum'/>", "middle of a byte"},
            {"<element name='a' type='u8' from='1'/>", "needs 'checksum'"},
            {"<switch name='s' on='first'><case value='1' type='u8'/></switch>", "cannot be a number"},
            {"<switch name='s' on='first'><default type='bytes'/></switch>", "with a 'size'"},
            {"<switch name='s' on='first'><default/><default/></switch>", "at most one"},
            {"<switch name='s' on='first'><case value='80-87'/></switch>", "80..87"},
            {"<switch name='s' on='first'><case value='5..3'/></switch>", "is empty"},
            {"<align bits='0'/>", "limited to 1"},
            {"<pad bits='first = 1'/>", "'=='"},
            {"<pad bits='(first + 1'/>", "')' is missing"},
            {"<pad bits='1.5'/>", "not an integer"},
            {"<pad bits='0x1_0000_0000_0000_0000'/>", "64 bits"},
            {"<pad bits='pick(first, 1, 2)'/>", "a default"},
            {"<pad bits='first & 1'/>", "'&amp;'"},
            {"<pad bits='first < 1'/>", "'&lt;'"},
            {"<pad bits='1'>", "end it with '/>'"},
            {"<pad bits='1'>eight</pad>", "holds no text"},
        };
        for (const auto& row : rows)
            QTest::newRow(row[0]) << QByteArray(row[0]) << row[1];
    }

    void aFaultyMemberGetsOneErrorThatNamesTheCause()
    {
        QFETCH(QByteArray, members);
        QFETCH(QString, words);
        const LoadedSchema loaded = parse(schemaOf(members));
        QVERIFY2(!loaded.layout && loaded.diagnostics.size() == 1 && report(loaded).contains(words),
                 qPrintable(report(loaded)));
    }

    void aFaultyFileIsRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* words, const QByteArray& xml) { QTest::newRow(words) << xml << words; };
        const auto packet = [](const QByteArray& attributes) -> QByteArray {
            return "<schema><packet " + attributes + "><pad bits='8'/></packet></schema>";
        };
        row("is empty", " \n");
        row("binary data", QByteArray("<\x01\x00\x47\x1F", 5));
        row("Kaitai Struct", "meta:\n  id: gif\nseq:\n  - id: header\n");
        row("DFDL", "<xs:schema xmlns:xs='http://www.w3.org/2001/XMLSchema' xmlns:dfdl='http://www.ogf.org/dfdl/'/>");
        row("starts with <html>", "<html/>");
        row("needs a <packet>", "<schema/>");
        row("ends before this <packet>", "<schema><packet>");
        row("newer Unspool", "<schema version='2' novelty='1'><novelty/></schema>");
        row("1:1: error: Entities are not expanded",
            "<!DOCTYPE schema [<!ENTITY e '8'>]>" + schemaOf("<pad bits='&e;'/>"));
        row("'max-length' is limited", packet("max-length='67108865'"));
        row("'confirm' is limited", packet("confirm='65'"));
        row("A > B > A", schemaOf("", "<structure name='A'><element name='b' type='B'/></structure>"
                                      "<structure name='B'><element name='a' type='A'/></structure>"));
        row("'h' is not finished",
            schemaOf("<element name='h' type='H'/>", "<structure name='H'><element name='n' "
                                                     "type='u8'/><pad bits='h.n'/></structure>"));
        row("inside an array",
            schemaOf("<element name='c' type='C' count='2'/>",
                     "<structure name='C'><element name='c' type='u8' checksum='xor'/></structure>"));
        row("fill=\"zero\"", schemaOf("<element name='f' type='F' size='9' fill='zero'/>",
                                      "<structure name='F'><element name='p' type='Pair' size='5'/></structure>"));
        row("nested more than 64 deep", nested(65, 1));
        row("1,000,000 elements", nested(60, 2));
        row("There are more than 1,000,000", schemaOf(QByteArray("<switch/>").repeated(1'000'000)));
        row("Tags are nested", "<schema>" + QByteArray("<a>").repeated(300));
        row("nested more than 256",
            schemaOf("<pad bits='" + QByteArray(257, '(') + "1" + QByteArray(257, ')') + "'/>"));
        row("chains more than", schemaOf("<pad bits='first" + QByteArray("-1").repeated(50'000) + "'/>"));
    }

    void aFaultyFileIsRefusedByName()
    {
        QFETCH(QByteArray, xml);
        QFETCH(QString, words);
        const LoadedSchema loaded = parse(xml);
        QVERIFY2(!loaded.layout && loaded.diagnostics.size() == 1 && report(loaded).contains(words),
                 qPrintable(report(loaded)));
    }

    void aSchemaAtTheLimitsLoads()
    {
        QCOMPARE(report(parse(nested(64, 1))), "");
        QCOMPARE(report(parse(schemaOf("<pad bits='" + QByteArray(256, '(') + "1" + QByteArray(256, ')') + "'/>"))),
                 "");
        QCOMPARE(report(parse("<schema><packet max-length='67108864' confirm='64'><pad bits='8'/></packet></schema>")),
                 "");
    }

    void anOversizedFileIsRefusedUnread()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge.xml"));
        QVERIFY(file.open(QFile::WriteOnly) && file.write("<?xml version='1.0'?>") > 0 && file.resize(256 * kMiB + 1));
        QVERIFY(report(loadSchema(file.fileName().toStdString())).contains("256 MiB"));
        QVERIFY(report(loadSchema(folder.filePath("missing.xml").toStdString())).contains("cannot be read"));
        QVERIFY(report(loadSchema(folder.path().toStdString())).contains("cannot be read"));
    }

    void allErrorsComeAtOnceInOrderAndEachOnlyOnce()
    {
        const LoadedSchema loaded = parse("<schema>\r\n"
                                          "  <structure name='S'>\r\n"
                                          "    <element name='\xC3\xA9' type='u8' count='nothing'/>\r\n"
                                          "  </structure>\r\n"
                                          "  <packet><element name='a' type='S'/><element name='b' type='S'/>\r\n"
                                          "    <element name='c'\r\n"
                                          "             type='Missing'/> <pad bits='c.x' colour='red'/>\r\n"
                                          "  </packet>\r\n"
                                          "</schema>");
        QStringList places;
        for (const Diagnostic& d : loaded.diagnostics)
            places << QString("%1:%2:%3").arg(d.file.c_str()).arg(d.line).arg(d.column);
        QCOMPARE(places.join(' '), "test.xml:3:33 test.xml:7:14 test.xml:7:47");
    }

    void everyBareAmpersandIsFound()
    {
        const QString text = report(parse("<schema><packet>\n<pad bits='1 & 1'/>\n<!-- it's & -->\n"
                                          "<pad bits='1 &amp; 1 < 2'/></packet></schema>"));
        QCOMPARE(text, "2:14: error: XML wants '&' written as '&amp;'.\n4:22: error: XML wants '<' written as '&lt;'.");
    }

    void likelyMistakesInBitOrderGetAWarning()
    {
        const QByteArray little = "<element name='a' type='u12' endian='little'/><element name='b' type='u4'/>";
        const LoadedSchema loaded = parse(schemaOf(little));
        QVERIFY(loaded.layout && report(loaded).contains("warning: 'a' is little-endian"));
        QCOMPARE(report(parse("<schema bit-order='msb'><packet>" + little + "</packet></schema>")), "");
        QCOMPARE(report(parse(schemaOf("<element name='a' type='u16' endian='little'/>"))), "");

        const QByteArray inner = "<structure name='L' endian='little'><element name='x' type='u8'/></structure>";
        QVERIFY(report(parse(schemaOf("<element name='a' type='u4'/><element name='l' type='L'/>", inner)))
                    .contains("warning: The bit order changes in the middle of a byte at 'x'"));
        QCOMPARE(report(parse(schemaOf("<element name='l' type='L'/><element name='a' type='u4'/>", inner))), "");
    }

    void aSchemaLoadsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString body =
            QString::fromUtf8("<schema><packet>\n<element name='température' type='u16' endian='little' "
                              "unit='°C' valid='température > 0'/></packet></schema>");
        const auto declared = [&](const char* name) {
            return QString("<?xml version='1.0' encoding='%1'?>").arg(name) + body;
        };
        const auto encoded = [](const QString& text, QStringConverter::Encoding encoding, bool marked) -> QByteArray {
            return QStringEncoder(encoding,
                                  marked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)(text);
        };
        const auto changed = [&](const char* from, const char* to) { return QString(body).replace(from, to).toUtf8(); };
        QTest::newRow("UTF-8 with a mark") << encoded(declared("UTF-8"), QStringConverter::Utf8, true);
        QTest::newRow("UTF-16 LE") << encoded(declared("UTF-16"), QStringConverter::Utf16LE, true);
        QTest::newRow("UTF-16 BE without a mark") << encoded(body, QStringConverter::Utf16BE, false);
        QTest::newRow("UTF-16 that declares UTF-8") << encoded(declared("UTF-8"), QStringConverter::Utf16LE, true);
        QTest::newRow("Latin-1") << declared("ISO-8859-1").toLatin1();
        QTest::newRow("a space before the declaration") << (' ' + declared("UTF-8")).toUtf8();
        QTest::newRow("CRLF") << changed("\n", "\r\n");
        QTest::newRow("CR") << changed("\n", "\r");
        QTest::newRow("comments") << changed("<packet>", "<!-- <a> & b --><packet><?editor fold?>");
        QTest::newRow("a namespace") << changed("<schema>", "<schema xmlns='urn:unspool' xsi:schemaLocation='a b' "
                                                            "xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'>");
        QTest::newRow("a prefix")
            << changed("<", "<u:").replace("<u:/", "</u:").replace("<u:schema", "<u:schema xmlns:u='u'");
        QTest::newRow("spaces") << changed("='", " = ' ").replace("'/>", " '/>").replace("e' t", "e ' t");
        QTest::newRow("capitals") << changed("u16", "UINT16_T").replace("little", "LE");
    }

    void aSchemaLoadsTheSameHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder(QDir::tempPath() + QString::fromUtf8("/schéma 图-XXXXXX"));
        QFile file(folder.filePath("s.xml"));
        QVERIFY(file.open(QFile::WriteOnly) && file.write(bytes) > 0 && file.flush());
        const std::string path = QFile::encodeName(file.fileName()).toStdString();
        QVERIFY(looksLikeSchema(path));
        const LoadedSchema loaded = loadSchema(path);
        QCOMPARE(report(loaded), "");
        const Member& member = loaded.layout->schema->packet.members.at(0);
        QCOMPARE(member.name, "température");
        QCOMPARE(member.meaning->unit, "°C");
        QCOMPARE(member.bits->expression.value, 16);
        QCOMPARE(member.location.line, 2U);
        QVERIFY(member.format.littleEndian);
    }

    void theExamplesLoadWithoutAWarning()
    {
        QVERIFY(examples().size() >= 9);
        for (const QString& path : examples())
            QCOMPARE(report(loadSchema(path.toStdString())), "");
    }

    void theXsdAcceptsTheExamplesAndRefusesAMisspelling()
    {
        const QString xmllint = QStandardPaths::findExecutable("xmllint");
        if (xmllint.isEmpty())
            QSKIP("xmllint is not installed");
        const auto validates = [&](const QStringList& files, const QByteArray& input = {}) {
            QProcess process;
            process.start(xmllint, QStringList{"--noout", "--schema", "resources/schemas/unspool.xsd"} + files);
            process.write(input);
            process.closeWriteChannel();
            return process.waitForFinished() && process.exitCode() == 0;
        };
        QVERIFY(validates(examples()));
        QVERIFY(validates({"-"}, schemaOf("<element name='a' type='u8' endian='Little'/>")));
        QVERIFY(!validates({"-"}, schemaOf("<element name='a' type='u8' endian='litle'/>")));
        QVERIFY(!validates({"-"}, schemaOf("<element name='a' type='u8' endain='big'/>")));
    }
};

QTEST_GUILESS_MAIN(SchemaTest)
#include "SchemaTest.moc"

#include "decoder/schema/SchemaLoader.h"
#include "decoder/schema/TextFile.h"

#include <QTest>

using namespace unspool;

namespace {

QByteArray declaration(const QByteArray& name)
{
    return name.isEmpty() ? QByteArray() : "<?xml version='1.0' encoding='" + name + "'?>";
}

QByteArray nativeSchema(const QByteArray& description)
{
    return "\n<schema><packet description='" + description + "'><pad bits='8'/></packet></schema>";
}

QByteArray xtceSchema(const QByteArray& description)
{
    return "\n<SpaceSystem name='S'><TelemetryMetaData><ContainerSet><SequenceContainer name='P' shortDescription='" +
           description + "'><EntryList/></SequenceContainer></ContainerSet></TelemetryMetaData></SpaceSystem>";
}

} // namespace

class EncodingTest : public QObject {
    Q_OBJECT

private slots:
    // The bytes are those that Python's codecs give.
    void bothLanguagesAreReadInTheDeclaredEncoding_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QByteArray& bytes, const char* text, const char* warning = "") {
            QTest::addRow("%s %s", name, bytes.toHex().constData()) << declaration(name) << bytes << text << warning;
        };
        row("ISO-8859-2", "\xA3\xF3\x64\xBC", "Łódź");
        row("ISO-8859-15", "\xA4\xBD", "€œ");
        row("iso-8859-1", "\xA4\xBD", "¤½");
        row("windows-1252", "\x80", "€");
        row("KOI8-R", "\xF4\xCF\xCB", "Ток");
        row("GB2312", "\xCE\xC2\xB6\xC8", "温度");
        row("Shift_JIS", "\x89\xB7\x93\x78\x95\x5C", "温度表");
        row("", "°€", "°€");
        row("", "\xB0\x80", "°€", "Line 2 is not valid UTF-8. The file is read as Windows-1252.");
        row("UTF-8", "\xB0", "°", "Line 2 is not valid UTF-8. The file is read as Windows-1252.");
        row("ISO-8859-1", "\x80", "€", "Line 2 is not valid ISO-8859-1. The file is read as Windows-1252.");
        row("ISO-8859-1", "€", "€", "Line 2 is not valid ISO-8859-1. The file is read as UTF-8.");
        row("US-ASCII", "°", "°", "Line 2 is not valid US-ASCII. The file is read as UTF-8.");
        row("UTF-16", "°", "°", "Line 1 is not valid UTF-16. The file is read as UTF-8.");
        row("ANSI", "\xB0", "°", "The encoding 'ANSI' is unknown. The file is read as Windows-1252.");
        row("ANSI", "°", "°", "The encoding 'ANSI' is unknown. The file is read as UTF-8.");
        QTest::newRow("a mark outranks the declaration")
            << QByteArray("\xEF\xBB\xBF" + declaration("ISO-8859-2")) << QByteArray("Ł") << "Ł"
            << "";
    }

    void bothLanguagesAreReadInTheDeclaredEncoding()
    {
        QFETCH(QByteArray, start);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, text);
        QFETCH(QString, warning);
        for (const QByteArray& body : {nativeSchema(bytes), xtceSchema(bytes)}) {
            const LoadedSchema loaded = parseSchema(QByteArray(start + body).toStdString(), "test.xml");
            QString said;
            for (const Diagnostic& diagnostic : loaded.diagnostics)
                said += QString::fromStdString(diagnostic.message.text());
            QCOMPARE(said, warning);
            QVERIFY(loaded.layout);
            QCOMPARE(QString::fromStdString(loaded.layout->schema->packet.description), text);
        }
    }

    void savingChangesOnlyWhatWasEdited_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, const char* from, const char* to,
                            const QByteArray& after) { QTest::newRow(name) << before << from << to << after; };
        const QByteArray latin2 = declaration("ISO-8859-2");
        const QByteArray utf8 = declaration("UTF-8");
        row("UTF-8", "<a>é</a>\n", "é", "ñ", "<a>ñ</a>\n");
        row("a mark and CRLF", "\xEF\xBB\xBF<a>é</a>\r\n", "é", "\n", "\xEF\xBB\xBF<a>\r\n</a>\r\n");
        row("CR", "<a>é</a>\r", "é", "\n", "<a>\r</a>\r");
        row("UTF-16", QByteArray::fromHex("fffe3c00e9000a00"), "é", "温", QByteArray::fromHex("fffe3c00296e0a00"));
        row("UTF-16 unmarked", QByteArray::fromHex("003c00e9"), "é", "温", QByteArray::fromHex("003c6e29"));
        row("Latin-2", latin2 + "<a>\xA3</a>", "Ł", "ź", latin2 + "<a>\xBC</a>");
        row("Shift_JIS", declaration("Shift_JIS") + "<a>\x89\xB7</a>", "温", "表",
            declaration("Shift_JIS") + "<a>\x95\x5C</a>");
        row("a guess", "<a>\xE9</a>", "é", "€", "<a>\x80</a>");
        row("a character that it lacks", latin2 + "<a>\xA3</a>", "<a>", "<a><!--温-->", utf8 + "<a><!--温-->Ł</a>");
        row("one that the guess lacks", "<a>\xE9</a>", "é", "é温", "<a>é温</a>");
        row("a guess that would become UTF-8", "<a>\xE9</a>", "é", "Ã©", "<a>Ã©</a>");
        row("declared anew", utf8 + "<a>Ł</a>", "UTF-8", "ISO-8859-2", latin2 + "<a>\xA3</a>");
        row("declared as UTF-8", latin2 + "<a>\xA3</a>", "ISO-8859-2", "UTF-8", utf8 + "<a>Ł</a>");
        row("declared as nonsense", latin2 + "<a>\xA3</a>", "ISO-8859-2", "ISO-88", utf8 + "<a>Ł</a>");
        row("no longer declared", latin2 + "<a>\xA3</a>", latin2, "", "<a>Ł</a>");
    }

    void savingChangesOnlyWhatWasEdited()
    {
        QFETCH(QByteArray, before);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QByteArray, after);
        TextFormat format;
        QString text = decodeText(before.toStdString(), format);
        QCOMPARE(QByteArray::fromStdString(encodeText(text, format)), before);
        QCOMPARE(QByteArray::fromStdString(encodeText(text.replace(from, to), format)), after);
    }
};

QTEST_GUILESS_MAIN(EncodingTest)
#include "EncodingTest.moc"

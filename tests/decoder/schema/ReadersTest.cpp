#include "decoder/schema/SchemaLoader.h"

#include <QTemporaryDir>
#include <QTest>

using namespace unspool;

namespace {

constexpr const char* kNative = "<schema><packet><pad bits='8'/></packet></schema>";
constexpr const char* kXtce = "<SpaceSystem name='S'><TelemetryMetaData><ContainerSet><SequenceContainer name='P'>"
                              "<EntryList/></SequenceContainer></ContainerSet></TelemetryMetaData></SpaceSystem>";

/// A line for each diagnostic, like "3:5: ...".
QString report(const LoadedSchema& loaded)
{
    QStringList lines;
    for (const Diagnostic& d : loaded.diagnostics)
        lines << QString("%1:%2: ").arg(d.line).arg(d.column) + QString::fromStdString(d.message.text());
    return lines.join('\n');
}

} // namespace

class ReadersTest : public QObject {
    Q_OBJECT

    std::string file(const QByteArray& bytes)
    {
        QFile written(m_folder.filePath(QString::number(++m_files)));
        written.open(QFile::WriteOnly);
        written.write(bytes);
        return written.fileName().toStdString();
    }

    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    void aLanguageIsKnownByItsContentEvenAfterALongComment()
    {
        for (const QByteArray& start : {QByteArray(), QByteArray("<!--" + QByteArray(100'000, 'x') + "-->")}) {
            for (const auto& [xml, name] : {std::pair(kNative, "Unspool"), std::pair(kXtce, "XTCE")}) {
                const LoadedSchema loaded = loadSchema(file(start + xml));
                QCOMPARE(report(loaded), "");
                QCOMPARE(loaded.reader->name, name);
            }
        }
    }

    void aFileOfNoLanguageIsCalledWhatItIs()
    {
        const std::pair<QByteArray, const char*> rows[] = {
            {QByteArray("\x1A\xCF\x00", 3), "This file holds binary data, not a schema."},
            {"Dear reader\n", "This text is not recognised as a schema."},
            {"<html/>", "This XML starts with <html>, and so is not a schema."},
        };
        for (const auto& [bytes, what] : rows) {
            const LoadedSchema loaded = loadSchema(file(bytes));
            QVERIFY(!loaded.layout && loaded.reader == nullptr);
            const QString expected = QString("0:0: %1 These languages can be read: Unspool (<schema>), XTCE").arg(what);
            QVERIFY2(report(loaded).startsWith(expected), qPrintable(report(loaded)));
        }
        QCOMPARE(report(parseSchema("\n<schema name='a&b'/>", "s")), "2:16: XML wants '&' written as '&amp;'.");
    }

    void filesAreSwappedOnlyIfTheSecondIsTheSchemaAndTheFirstIsNone()
    {
        const std::string stream = file(QByteArray("\x1A\xCF\x00", 3));
        QVERIFY(areSwapped(stream, file(kNative)));
        QVERIFY(areSwapped(file("$GPGGA,1\r\n"), file(kXtce)));
        QVERIFY(!areSwapped(file(kNative), stream));
        QVERIFY(!areSwapped(stream, stream));
        QVERIFY(!areSwapped(stream, file("<log><entry/></log>")));
        QVERIFY(!areSwapped(file("<schema"), file(kNative)));
        QVERIFY(!areSwapped(stream + ".missing", file(kNative)));
    }

    void aReaderTakesOnlyItsOwnOptions()
    {
        ReaderOptions options{.given = {{"framing", {"12"}}, {"prefix", {"4"}}}};
        const LoadedSchema xtce = parseSchema(kXtce, "s", options);
        QCOMPARE(xtce.layout->schema->maxLength, 16U);
        QVERIFY(foreignOption(*xtce.reader, options) == nullptr);

        const SchemaReader& native = *parseSchema(kNative, "s").reader;
        QCOMPARE(foreignOption(native, options)->name, "framing");
        QVERIFY(foreignOption(native, {.given = {{"framing", {"ccsds"}}, {"prefix", {"0"}}}}) == nullptr);

        options.reader = "another";
        QCOMPARE(parseSchema(kXtce, "s", options).layout->schema->maxLength, 65'542U);
    }

    void brokenXtceIsExplainedAndApostrophesInTextAreNoQuotes()
    {
        QCOMPARE(report(parseSchema("<SpaceSystem>\n<Header><a/></Header><b>R & D's</b>\n"
                                    "<c><![CDATA[&]]></c><d e='1 < 2'/></SpaceSystem>",
                                    "s")),
                 "2:27: XML wants '&' written as '&amp;'.\n3:29: XML wants '<' written as '&lt;'.");
        QCOMPARE(report(parseSchema("<SpaceSystem>" + QByteArray("<a>").repeated(128).toStdString(), "s")),
                 "1:395: Tags are nested more than 128 deep, which is the limit.");
    }

    void aFurtherFileIsNamedInItsOwnDiagnostics()
    {
        const std::string other = file("<SpaceSystem name='T'>\n<!-- \xB0 -->\n<a></SpaceSystem>");
        const LoadedSchema loaded = parseSchema(kXtce, "s", {.given = {{"with", {other}}}});
        QCOMPARE(loaded.diagnostics.size(), 2U);
        QVERIFY(loaded.diagnostics[0].file == other && loaded.diagnostics[1].file == other);
        QVERIFY2(report(loaded).contains("Windows-1252.\n3:4: This does not close the <a>"),
                 qPrintable(report(loaded)));
    }
};

QTEST_GUILESS_MAIN(ReadersTest)
#include "ReadersTest.moc"

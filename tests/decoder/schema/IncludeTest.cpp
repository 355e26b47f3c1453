#include "decoder/schema/SchemaLoader.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace unspool;

namespace {

QString include(const QString& file)
{
    return "<include file='" + file + "'/>";
}

QString structure(const QString& name)
{
    return "<structure name='" + name + "'><element name='x' type='u16'/></structure>";
}

QString packetOf(const QString& type)
{
    return "<packet><element name='a' type='" + type + "'/></packet>";
}

} // namespace

class IncludeTest : public QObject {
    Q_OBJECT

    void write(const QString& name, const QString& content, const QString& attributes = {}) const
    {
        QFile file(m_folder->filePath(name));
        QDir().mkpath(QFileInfo(file).path());
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(("<schema " + attributes + ">\n" + content + "</schema>").toUtf8());
    }

    LoadedSchema load(const QString& content) const
    {
        write("main.xml", content);
        return loadSchema(m_folder->filePath("main.xml").toStdString());
    }

    /// A line for each diagnostic, like "main.xml:3: ...".
    QString report(const LoadedSchema& loaded) const
    {
        QStringList lines;
        for (const Diagnostic& d : loaded.diagnostics)
            lines << QString("%1:%2: %3").arg(d.file.c_str(), QString::number(d.line), d.message.text().c_str());
        return lines.join('\n').remove(m_folder->path() + '/');
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(QDir::tempPath() + "/schéma 图-XXXXXX"); }

    void anIncludedStructureKeepsItsOwnFilesByteOrder()
    {
        write("lib/a.xml", include("..\\b.xml") + structure("A") + packetOf("Unknown"), "endian='little'");
        write("b.xml", "<enum name='E'><item value='7' name='Seven'/></enum>");
        const LoadedSchema loaded = load("<packet><element name='a' type='A'/>"
                                         "<element name='b' type='u16' const='E.Seven'/></packet>" +
                                         include("lib/a.xml"));
        QCOMPARE(report(loaded), "");
        const Schema& schema = *loaded.layout->schema;
        QVERIFY(schema.structures.at(0).members.at(0).format.littleEndian);
        QVERIFY(!schema.packet.members.at(1).format.littleEndian);
        QCOMPARE(schema.packet.members.at(1).constNumber, 7);
        QCOMPARE(schema.files.size(), 3U);
        QCOMPARE(schema.files[2], m_folder->filePath("b.xml").toStdString());
    }

    void aFileThatIsReachedInSeveralWaysCountsOnce()
    {
        write("base.xml", structure("Base"));
        write("left.xml", include("base.xml"));
        write("deep/right.xml", include("../base.xml"));
        QVERIFY(QFile::link(m_folder->filePath("base.xml"), m_folder->filePath("link.xml")));
        QCOMPARE(report(load(include("left.xml") + include("deep/right.xml") + include("link.xml") + packetOf("Base"))),
                 "");
    }

    void aCircleIsAnError()
    {
        write("a.xml", include("b.xml"));
        write("b.xml", '\n' + include("./a.xml"));
        QCOMPARE(report(load(include("a.xml") + packetOf("u8"))),
                 "b.xml:3: A file includes itself: a.xml > b.xml > a.xml.");
        QCOMPARE(report(load(include("main.xml") + packetOf("u8"))),
                 "main.xml:2: A file includes itself: main.xml > main.xml.");
    }

    void errorsNameTheirFile()
    {
        write("a.xml", "\n<structure name='A'><element name='x' type='u8' count='n'/></structure>");
        QCOMPARE(report(load(include("a.xml") + packetOf("A"))), "a.xml:3: There is no earlier element or enum 'n'.");
        write("a.xml", structure("A"));
        QCOMPARE(report(load(include("a.xml") + structure("A") + packetOf("A"))),
                 "a.xml:2: Another <structure> is named 'A' already, in main.xml.");
        write("a.xml", "<enum name='a&b'/>");
        QCOMPARE(report(load(include("a.xml") + packetOf("A"))), "a.xml:2: XML wants '&' written as '&amp;'.");
        write("a.xml", {}, "version='2'");
        QVERIFY(report(load(include("a.xml") + packetOf("A"))).startsWith("a.xml:1: This schema asks for version 2"));
    }

    void onlyLocalSchemasAreRead()
    {
        const auto refusal = [&](const QString& file) { return report(load(include(file) + packetOf("A"))); };
        QCOMPARE(refusal("file:///a.xml"), "main.xml:2: 'file' takes the path of a local file, not 'file:///a.xml'.");
        QVERIFY(refusal("none.xml").startsWith("main.xml:2: none.xml cannot be included. The file cannot be read"));
        write("folder/a.xml", {});
        QCOMPARE(refusal("folder"), "main.xml:2: folder cannot be included. It is not a plain file.");
        write("a.xsd", {}, "xmlns='http://www.w3.org/2001/XMLSchema'");
        QCOMPARE(refusal("a.xsd"), "main.xml:2: a.xsd cannot be included. It is not a <schema> of Unspool's.");
    }

    void limitsHoldOverAllFiles()
    {
        const auto refusal = [&](const FileReader& readFile) {
            const QString main = "<schema>" + include("a") + include("b") + packetOf("u8") + "</schema>";
            return report(parseSchema(main.toStdString(), m_folder->filePath("main.xml").toStdString(), {}, readFile));
        };
        int files = 0;
        QVERIFY(refusal([&](const std::string&) {
                    return "<schema><include file='" + std::to_string(++files) + "'/></schema>";
                }).endsWith("included at most 64 deep."));
        QCOMPARE(files, 64);
        // Each file alone is within the limit. The first is broken, which spares the test its parsing.
        const std::string elements = "<schema>&" + QByteArray("<element/>").repeated(600'000).toStdString();
        QVERIFY(refusal([&](const std::string&) { return elements; }).contains("b:1: There are more than 1,000,000"));
        QVERIFY(refusal([&](const std::string&) {
                    return std::string(130 * kMiB, 'x');
                }).endsWith("b cannot be included. Together the files have more than 256 MiB, which is the limit."));
    }

    void onlyAnEditThatMattersChangesTheFingerprint()
    {
        const QString main = include("a.xml") + "<packet><element name='a' type='A'/><pad bits='8'/></packet>";
        const auto fingerprint = [&](const QString& content) {
            const LoadedSchema loaded = load(content);
            return loaded.layout ? loaded.fingerprint.value() : throw std::logic_error(qPrintable(report(loaded)));
        };
        const auto with = [&](const char* before, const char* after) {
            return fingerprint(QString(main).replace(before, after));
        };
        write("a.xml", structure("A"));
        const u64 first = fingerprint(main);
        QCOMPARE(with("<pad", "\n\n<!-- spare -->  <pad description='Spare'"), first);
        QCOMPARE(with("name='a' type='A'", "type=\"A\"\n name='a'"), first);
        QCOMPARE(fingerprint(structure("Unused") + main), first);
        QVERIFY(with("'8'", "'16'") != first);
        QVERIFY(with("'a'", "'b'") != first);
        QVERIFY(with("<element name='a' type='A'/><pad bits='8'/>", "<pad bits='8'/><element name='a' type='A'/>") !=
                first);
        QVERIFY(fingerprint(structure("u16").replace("'u16'/", "'u8'/") + main) != first);
        write("a.xml", structure("A"), "endian='little'");
        QVERIFY(fingerprint(main) != first);
    }
};

QTEST_GUILESS_MAIN(IncludeTest)
#include "IncludeTest.moc"

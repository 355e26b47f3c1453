#include "widgets/schema/SchemaCompletion.h"
#include "decoder/expression/Operators.h"
#include "decoder/expression/RealExpression.h"
#include "decoder/schema/SchemaLoader.h"
#include "tests/app/document/SampleStream.h"
#include "widgets/schema/CompletionKeys.h"
#include "widgets/schema/SchemaEditor.h"

#include <QTest>
#include <QTreeWidget>

using namespace unspool;

namespace {

constexpr const char* kIncluded = "<schema><enum name='Mode'><item value='1' name='Track'/></enum>"
                                  "<structure name='Header'><element name='id' type='u8' description='Which'/>"
                                  "<element name='length' type='u16' unit='B'/></structure></schema>";

Grammar grammar()
{
    return Grammar(sample::read("resources/schemas/unspool.xsd"));
}

/// A bar stands for the cursor.
SchemaCompletion completionIn(QString text)
{
    const qsizetype cursor = text.indexOf('|');
    return completeSchema(grammar(), text.remove(cursor, 1), cursor, {kIncluded});
}

QStringList offeredIn(const QString& text)
{
    QStringList texts;
    for (const SchemaCompletion::Proposal& each : completionIn(text).proposals)
        texts << each.text;
    return texts;
}

/// Calls `visit` with the path of each tag.
void forEachTag(const Grammar& language, const QStringList& path, const std::function<void(const QStringList&)>& visit)
{
    visit(path);
    for (const Grammar::Word& tag : path.size() < 6 ? language.tagsIn(path) : QList<Grammar::Word>())
        forEachTag(language, path + QStringList{tag.text}, visit);
}

} // namespace

class SchemaCompletionTest : public QObject {
    Q_OBJECT

private slots:
    void proposesWhatMayStandAtTheCursor_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& text, const QString& expected) {
            QTest::newRow(name) << text << expected;
        };
        const QString packet = "<schema><packet><element name='header' type='Header'/>";
        row("the root", "<?xml version='1.0'?>\n<|", "schema");
        row("a declaration", "<schema><enum name='E'></enum><p|", "preamble packet");
        row("a member", "<schema><packet><sw|\n<pad bits='8'/></packet></schema>", "switch");
        row("a case", packet + "<switch name='s' on='1'><|", "case default");
        row("an end tag", packet + "</|", "packet");
        row("an attribute not yet given", packet + "<element endian='big' en| enum='Mode'/>", "encoding");
        row("a keyword", packet + "<element endian=\"li|", "little");
        row("a type", packet + "<element type='u1|'/>", "u16");
        row("an included structure", packet + "<element type='he|'/>", "Header");
        row("an enum", packet + "<element enum='|'/>", "Mode");
        row("an item in a range", packet + "<switch><case value='0..M|'/>", "Mode.Track");
        row("a name by its last part", packet + "<switch on='id|'>", "header.id");
        row("after a dot", packet + "<pad bits='8 * header.|'/>", "header.id header.length");
        row("only earlier names", packet + "<pad bits='zz|'/><element name='zz1' type='u8'/>", "");
        row("its own name", packet + "<element name='zz1' type='u8' valid='zz|'/>", "zz1");
        row("around a use",
            "<schema><structure name='S'><element name='zz1' type='u8'/><pad bits='zz|'/></structure>"
            "<preamble><element name='zz3' type='u8'/></preamble><packet><element name='zz2' type='u8'/>"
            "<switch name='s'><case type='S'/></switch><element name='zz4' type='u8'/></packet></schema>",
            "zz1 zz2 zz3");
        row("a structure in itself",
            "<schema><structure name='S'><element name='zz' type='S'/><pad bits='zz.|'/></structure>", "zz.zz.");
        row("a function", packet + "<pad bits='popc|'/>", "popcount(");
        row("a comment", "<schema><!-- <| -->", "");
        row("XTCE", "<SpaceSystem><|", "");
    }

    void proposesWhatMayStandAtTheCursor()
    {
        QFETCH(QString, text);
        QTEST(offeredIn(text).join(' '), "expected");
    }

    void aNamesHelpIsWhatTheSchemaSaysOfIt()
    {
        const auto proposals =
            completionIn("<schema><packet><element name='h' type='Header'/><pad bits='h.|").proposals;
        QCOMPARE(proposals.at(0).help, "u8 – Which");
        QCOMPARE(proposals.at(1).help, "u16, B");
    }

    void anyCutOfASchemaCanBeCompletedAnywhere()
    {
        const Grammar language = grammar();
        const QString whole = sample::schema();
        for (qsizetype at = 0; at <= whole.size(); ++at) {
            for (const QString& text : {whole, whole.left(at)}) {
                const SchemaCompletion completion = completeSchema(language, text, at);
                QVERIFY(completion.proposals.isEmpty() ||
                        (completion.begin <= at && at <= completion.end && completion.end <= text.size()));
            }
        }
    }

    void eachWordHasHelp()
    {
        const Grammar language = grammar();
        QStringList bare;
        const auto check = [&](const QList<Grammar::Word>& words) {
            for (const Grammar::Word& word : words) {
                if (word.help.isEmpty() && !bare.contains(word.text))
                    bare << word.text;
            }
        };
        forEachTag(language, {}, [&](const QStringList& path) {
            check(language.tagsIn(path));
            check(language.attributesOf(path));
            for (const Grammar::Word& attribute : language.attributesOf(path))
                check(language.keywordsOf(path, attribute.text));
        });
        check(language.keywordsOfType("Function"));
        QCOMPARE(bare.join(' '), "");
    }

    void eachFunctionIsOffered()
    {
        QStringList names;
        for (const Operator& each : operators::kAll) {
            if (each.notation == Operator::Notation::Function)
                names << QString::fromStdString(std::string(each.spelling));
        }
        for (const RealFunction& each : kRealFunctions)
            names << QString::fromStdString(std::string(each.name));
        for (const QString& name : std::as_const(names))
            QVERIFY2(offeredIn("<schema><packet><pad bits='" + name + '|').join(' ').contains(name + '('),
                     qPrintable(name));
    }

    void theReaderKnowsEachTagAndAttributeThatIsOffered()
    {
        const Grammar language = grammar();
        forEachTag(language, {"schema"}, [&](const QStringList& path) {
            for (const Grammar::Word& attribute : language.attributesOf(path)) {
                QString xml = '<' + path.back() + ' ' + attribute.text + "='1'/>";
                for (qsizetype level = path.size() - 2; level >= 0; --level)
                    xml = '<' + path[level] + '>' + xml + "</" + path[level] + '>';
                for (const Diagnostic& each : parseSchema(xml.toStdString(), "test.xml").diagnostics) {
                    const QString message = QString::fromStdString(each.message.text());
                    QVERIFY2(!message.contains("has no attribute") && !message.contains("may not stand"),
                             qPrintable(message));
                }
            }
        });
    }

    void tabWritesATagAndTypingItOutGivesTheSame()
    {
        for (const QString keys : {"<el\tna\tx\" ty\tu1\t/>", "<element name=\"x\" type=\"u16\"/>"}) {
            QWidget window;
            SchemaEditor editor(&window);
            new CompletionKeys(editor, grammar(), [] { return QStringList(); });
            window.show();
            editor.load("<schema><packet>\n</packet></schema>");
            editor.moveCursor(QTextCursor::EndOfLine);
            QTest::keyClicks(&editor, keys);
            QCOMPARE(editor.text(), "<schema><packet><element name=\"x\" type=\"u16\"/>\n</packet></schema>");
            QCOMPARE(window.findChild<QTreeWidget*>()->isHidden(), true);
        }
    }
};

QTEST_MAIN(SchemaCompletionTest)
#include "SchemaCompletionTest.moc"

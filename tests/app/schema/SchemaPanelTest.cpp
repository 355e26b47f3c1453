#include "widgets/schema/SchemaPanel.h"
#include "app/document/ReaderOptionsJson.h"
#include "decoder/schema/SchemaLoader.h"
#include "widgets/schema/OptionsForm.h"
#include "widgets/schema/SchemaEditor.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>

using namespace unspool;

namespace {

using Given = decltype(ReaderOptions::given);

LoadedSchema xtceWithTwoBases()
{
    return parseSchema("<SpaceSystem name='S'><TelemetryMetaData><ContainerSet>"
                       "<SequenceContainer name='A'><EntryList/></SequenceContainer>"
                       "<SequenceContainer name='B'><EntryList/></SequenceContainer>"
                       "</ContainerSet></TelemetryMetaData></SpaceSystem>",
                       "test.xml");
}

} // namespace

class SchemaPanelTest : public QObject {
    Q_OBJECT

private slots:
    void storedOptionsComeBackWholeThroughTheForm_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("given");
        QTest::newRow("the defaults of 0.2.0")
            << QByteArray(R"({"framing":"ccsds","length":0,"prefix":0,"root":"","with":[]})") << "";
        QTest::newRow("every key of 0.2.0")
            << QByteArray(R"({"framing":"fixed","length":256,"prefix":4,"root":"/S/B","with":["../types.xml"]})")
            << "framing=256 prefix=4 root=/S/B with=/data/types.xml ";
        QTest::newRow("several roots")
            << QByteArray(R"({"framing":"layout","length":0,"prefix":0,"root":["B","A"],"with":["a.xml","b.xml"]})")
            << "framing=layout root=B root=A with=/data/pass/a.xml with=/data/pass/b.xml ";
    }

    void storedOptionsComeBackWholeThroughTheForm()
    {
        QFETCH(QByteArray, json);
        const LoadedSchema schema = xtceWithTwoBases();
        const QDir folder("/data/pass");
        const ReaderOptions read = readerOptionsFrom(*schema.reader, QJsonDocument::fromJson(json).object(), folder);
        QString said;
        for (const auto& [name, values] : read.given) {
            for (const std::string& value : values)
                said += QString("%1=%2 ").arg(name.c_str(), value.c_str());
        }
        QTEST(said, "given");
        const ReaderOptions answered = OptionsForm(schema, read).options();
        QVERIFY(answered == read);
        QCOMPARE(QJsonDocument(toJson(*schema.reader, answered, folder)).toJson(QJsonDocument::Compact), json);
    }

    void theListOfErrorsDoesNotCoverTheLineBeingTyped()
    {
        SchemaPanel panel;
        panel.resize(500, 400);
        panel.show();
        SchemaEditor& editor = *panel.findChild<SchemaEditor*>();
        editor.load(QString("<a/>\n").repeated(200));
        editor.moveCursor(QTextCursor::End);
        const int height = editor.height();
        panel.setDiagnostics({{Severity::Error, "", 201, 1, Message::verbatim("Wrong.")}});
        QTRY_VERIFY(editor.height() < height);
        QVERIFY(editor.viewport()->rect().contains(editor.cursorRect()));
    }

    void aVeryLongLineIsBrokenBetweenItsTags()
    {
        SchemaEditor editor;
        editor.load("<s><t/>\n<![CDATA[<p><q>]]><u></u>" + QString("<a/>").repeated(3000) + "<b c='d'/>\n<z/></s>");
        QCOMPARE(editor.text(),
                 "<s><t/>\n<![CDATA[<p><q>]]>\n<u></u>" + QString("\n<a/>").repeated(3000) + "\n<b c='d'/>\n<z/></s>");
        const auto textFrom = [&editor](Location place) {
            editor.goTo(place);
            return editor.text().mid(editor.textCursor().position());
        };
        QCOMPARE(textFrom({2, 25 + 12'000 + 4}), "c='d'/>\n<z/></s>");
        QCOMPARE(textFrom({3, 5}), "</s>");
        editor.insertPlainText(" ");
        QCOMPARE(textFrom({3005, 6}), "</s>");
    }

    void theFormTakesANumberAndSeveralRoots()
    {
        OptionsForm form(xtceWithTwoBases(), {});
        form.show();
        const auto box = [&](int index) { return form.findChildren<QComboBox*>().at(index); };
        QSpinBox* length = form.findChild<QSpinBox*>();
        QVERIFY(!length->isEnabled());
        QTest::keyClick(box(0), Qt::Key_End);
        length->selectAll();
        QTest::keyClicks(length, "64");
        QTest::keyClick(box(1), Qt::Key_Down);
        QTest::keyClicks(box(2)->lineEdit(), "/S/B");
        QCOMPARE(form.findChildren<QComboBox*>().size(), 4);
        QVERIFY(form.options().given == (Given{{"framing", {"64"}}, {"root", {"A", "/S/B"}}}));
    }

    void aLineWithManyErrorsIsTintedOnce()
    {
        SchemaEditor editor;
        editor.load("first\n<a b='1' c='2' d='3'/>");
        editor.setDiagnostics(
            {{Severity::Error, "s", 2, 4, {}}, {Severity::Error, "s", 2, 10, {}}, {Severity::Warning, "s", 2, 16, {}}});
        int tints = 0;
        int underlines = 0;
        for (const QTextEdit::ExtraSelection& mark : editor.extraSelections()) {
            if (mark.cursor.blockNumber() == 1)
                ++(mark.format.hasProperty(QTextFormat::BackgroundBrush) ? tints : underlines);
        }
        QCOMPARE(tints, 1);
        QCOMPARE(underlines, 3);
    }
};

QTEST_MAIN(SchemaPanelTest)
#include "SchemaPanelTest.moc"

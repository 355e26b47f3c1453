#include "tests/app/window/WindowFixture.h"
#include "widgets/elements/ElementModel.h"
#include "widgets/problems/ProblemPanel.h"
#include "widgets/schema/SchemaEditor.h"
#include "widgets/schema/SchemaPanel.h"

#include <QComboBox>
#include <QSignalSpy>
#include <QTest>
#include <QTextBlock>
#include <QTreeView>

using namespace unspool;

class SchemaEditingTest : public WindowFixture {
    Q_OBJECT

    SchemaSource& source() const { return document().schemaSource(); }
    SchemaEditor& editor() const { return find<SchemaEditor>(); }

    /// The sample's structures are in common.xml, on the lines that they have in the sample.
    void openWithInclude(const QByteArray& stream)
    {
        const QByteArray whole = sample::schema();
        sample::write(path("common.xml"), whole.left(whole.indexOf("  <packet")) + "</schema>\n");
        open(stream, "<schema><include file='common.xml'/>\n" + whole.mid(whole.indexOf("  <packet")));
    }

    void replaceInEditor(const QString& before, const QString& after) const
    {
        editor().moveCursor(QTextCursor::Start);
        QVERIFY(editor().find(before));
        editor().insertPlainText(after);
        settle();
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aHarmlessEditDecodesNothingAndShowsItsWords()
    {
        open(sample::damaged());
        inspection().presentation.setFilter("kind == \"Ping\"");
        settle();
        goTo("600");
        const auto index = document().index();
        const auto matches = inspection().filter.packets();
        QSignalSpy decodes(&document(), &Document::stateChanged);
        press("Ctrl+E");
        replaceInEditor("<enum", "<!-- two -->\n<structure name='Unused'/>\n<enum");
        replaceInEditor("Signal level", "Strength");

        QCOMPARE(decodes.size(), 0);
        QCOMPARE(document().index(), index);
        QCOMPARE(inspection().filter.packets(), matches);
        QCOMPARE(selectedPacket(), 600U);
        QVERIFY(elementIndex("header.level", 0).data(Qt::ToolTipRole).toString().contains("Strength"));
        QCOMPARE(selection().packet()->reasons().at(0).location.line, sample::kVoltsLine + 2U);
        const QAbstractItemModel& causes = *find<ProblemPanel>().findChild<QTreeView*>()->model();
        QCOMPARE(causes.index(0, ProblemModel::LineColumn).data().toString(), "line 6");

        replaceInEditor("scale='0.01'", "scale='0.1'");
        QVERIFY(document().index() != index);
    }

    void anIncludedFileIsEditedAndSaved()
    {
        openWithInclude(sample::packets(0, 4));
        const QByteArray main = sample::read(path("schema.xml"));
        selection().selectElement(selection().packet()->row(), *selection().packet()->find(u"body.volts"),
                                  Selection::Move::Jump);
        press("F12");
        QCOMPARE(editor().textCursor().blockNumber() + 1, sample::kVoltsLine);
        replaceInEditor("unit='V'", "unit='kV'");
        QCOMPARE(elementText("body.volts", ElementModel::ValueColumn), "12 kV");
        auto* chooser = find<SchemaPanel>().findChild<QComboBox*>();
        QCOMPARE(chooser->currentText(), "common.xml (not saved)");

        QTest::keyClick(chooser, Qt::Key_Up);
        QTRY_COMPARE(editor().text(), QString(main));
        press("Ctrl+S");
        QVERIFY(sample::read(path("common.xml")).contains("unit='kV'"));
        QCOMPARE(sample::read(path("schema.xml")), main);
        QVERIFY(!source().isModified());
        QVERIFY_THROWS_EXCEPTION(Error, source().save(path("common.xml"), {}));
    }

    void anIncludedFileIsWatchedEvenBeforeItExists()
    {
        open(sample::packets(0, 4), "<schema><include file='common.xml'/>"
                                    "<packet><element name='a' type='A'/></packet></schema>");
        QVERIFY(notices().contains("common.xml cannot be included"));
        const auto packetsWith = [&](const QByteArray& type) {
            sample::write(path("common.xml"),
                          "<schema>\n<structure name='A'><element name='x' type='" + type + "'/></structure></schema>");
        };
        packetsWith("u8");
        QTRY_VERIFY(document().index() && document().index()->packets == 64);
        packetsWith("u32");
        QTRY_COMPARE(document().index()->packets, 16U);
        packetsWith("u33");
        QTRY_VERIFY(notices().startsWith("common.xml, line 2"));
        clickButton("Show the Line");
        QVERIFY(editor().textCursor().block().text().contains("u33"));
    }

    void unsavedEditsOfAnIncludedFileComeBackAfterACrash()
    {
        openWithInclude(sample::packets(0, 4));
        source().edit(source().files().at(1).text + "<!-- more -->", path("common.xml"));
        settle();
        const auto recovers = [&] {
            SchemaSource next;
            next.open(path("schema.xml"));
            return QTest::qWaitFor([&] { return !next.isBusy(); }) && next.files().at(1).isRecovered &&
                   next.files().at(1).text.endsWith("<!-- more -->");
        };
        QTRY_VERIFY(recovers());
        source().discardEdits();
        QTRY_VERIFY(!recovers());
    }
};

QTEST_MAIN(SchemaEditingTest)
#include "SchemaEditingTest.moc"

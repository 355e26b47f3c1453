#include "tests/app/window/WindowFixture.h"
#include "widgets/carriers/CarrierBar.h"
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

    void computedValuesMeaningsAndRowsAreShown()
    {
        open(
            QByteArray::fromHex("43 ff 32 010203040506"),
            "<schema><enum name='S' flags='true'><item value='1' name='Armed'/><item value='2' name='Hot'/></enum>"
            "<packet><element name='status' type='u8' enum='S'/><element name='gone' type='u8' missing='255' unit='V'/>"
            "<element name='heat' type='u8' warn-outside='-10..40.5'/><element name='m' type='u8' count='2, 3'/>"
            "<element name='sum' type='u16' value='heat + m[1][2]' encoding='hex'/></packet></schema>");
        using Model = ElementModel;
        QCOMPARE(elementText("status", Model::ValueColumn), "Armed|Hot|0x40");
        QCOMPARE(elementText("gone", Model::ValueColumn), "n/a");
        QCOMPARE(elementText("gone", Model::RawColumn), "255");
        QVERIFY(elementIndex("heat", 0).data(Qt::ToolTipRole).toString().contains("warning range: expected -10..40.5"));
        QCOMPARE(elementText("sum", Model::ValueColumn), "0x0038");
        QCOMPARE(elementText("sum", Model::BitColumn) + elementText("sum", Model::OrderColumn), "");
        QCOMPARE(elementText("sum", Model::DescriptionColumn), "= heat + m[1][2]");
        QCOMPARE(elementText("m", Model::TypeColumn), "u8[2][3]");
        QCOMPARE(elementText("m", Model::ValueColumn), "[[1, 2, 3], [4, 5, 6]]");
        QCOMPARE(elementText("m[1]", Model::ValueColumn), "[4, 5, 6]");
        QCOMPARE(elementText("m[1].m[2]", Model::ValueColumn), "6");
        goTo("@7");
        QCOMPARE(selectedPath(), "m[1][1]");
    }

    void aSchemaThatNeedsUnitsSaysSoOnAPlainFile()
    {
        open("abcd", "<schema><packet>\n<element name='all' type='u8' count='*'/></packet></schema>");
        QVERIFY2(notices().contains("schema.xml:2:") && notices().contains("carrier"), qPrintable(notices()));
        QVERIFY(find<CarrierBar>().isVisible());
        document().carrierSource().setChoice({parseChain("slip")});
        sample::write(path("stream.bin"), "\xC0xy\xC0z\xC0");
        document().streamSource().reload();
        settle();
        QCOMPARE(document().index()->packets, 2U);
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
        packetsWith("u3x");
        QTRY_VERIFY(notices().startsWith("common.xml, line 2"));
        clickButton("Show the Line");
        QVERIFY(editor().textCursor().block().text().contains("u3x"));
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

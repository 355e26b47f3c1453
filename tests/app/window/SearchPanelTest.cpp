#include "widgets/search/SearchPanel.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/bytes/BitDiagram.h"
#include "widgets/bytes/HexView.h"
#include "widgets/common/ListView.h"
#include "widgets/packets/PacketView.h"
#include "widgets/schema/SchemaEditor.h"
#include "widgets/search/SearchForm.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QStatusBar>
#include <QTest>

using namespace unspool;

class SearchPanelTest : public WindowFixture {
    Q_OBJECT

    SearchPanel& panel() const { return find<SearchPanel>(); }

    void searchFor(const QString& text) const
    {
        press("Ctrl+Shift+F");
        type(text);
        press("Return");
        settle();
    }

    void openBytes(const QByteArray& bytes)
    {
        window().open({sample::write(path("stream.bin"), bytes)});
        settle();
    }

    static QString rowText(const QAbstractItemModel& model, int row)
    {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column)
            cells << model.index(row, column).data().toString();
        return cells.join('|');
    }

    u64 stepTo(const char* key) const
    {
        press(key);
        settle();
        return selection().bits().firstByte();
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aTextBoxLeavesTheEditorItsKey()
    {
        // Text boxes claim the key only on X11, so this one stands in for them.
        struct ClaimingBox : QLineEdit {
            using QLineEdit::QLineEdit;
            bool event(QEvent* event) override
            {
                if (event->type() != QEvent::ShortcutOverride)
                    return QLineEdit::event(event);
                event->accept();
                return true;
            }
        };
        open(sample::packets(0, 4));
        ClaimingBox box(&window());
        box.show();
        box.setFocus();
        press("Ctrl+E");
        QTRY_VERIFY(find<SchemaEditor>().hasFocus());
        press("Ctrl+E");
        QTRY_VERIFY(list().hasFocus());
    }

    void matchesLeadToTheirBytesAndPacket()
    {
        open(sample::packets(0, 300) + QByteArray(7, 0) + sample::packets(300, 400));
        searchFor("A5 3D 00 00");
        QVERIFY(panel().isVisible());
        QCOMPARE(panel().summary(), "Matches: 200.");
        QCOMPARE(rowText(panel().matches(), 150), "4,807|300|39 B|A5 3D 00 00");
        QCOMPARE(rowText(panel().distances(), 0), "32 B|198|99.5%");

        find<BitDiagram>().parentWidget()->raise();
        click(panel().matchView(), panel().matches().index(20, 0));
        QCOMPARE(selectedPacket(), 40U);
        QVERIFY(selection().bits() == BitRange::ofBytes(640, 4));
        const HexView& bytes = find<HexView>();
        QVERIFY(panel().matchView().hasFocus());
        QVERIFY(!bytes.viewport()->visibleRegion().isEmpty() &&
                bytes.viewport()->rect().contains(bytes.digitsRect(640).toRect()));
        QCOMPARE(stepTo("F3"), 672U);
        QCOMPARE(stepTo("Shift+F3"), 640U);
        goTo("101");
        QCOMPARE(stepTo("F3"), 102U * 16);
        QCOMPARE(panel().matchView().currentIndex().row(), 51);
        click(panel().distanceView(), panel().distances().index(1, 0));
        QCOMPARE(selectedPacket(), 298U);
    }

    void bitsAreFoundWithoutASchema()
    {
        openBytes(QByteArray::fromHex("00 1D72 00 0000 EB90 00"));
        panel().form().setQuery({Notation::Binary, {}, 1, true});
        searchFor("1110 1011 1001, 1110 1?11");
        QCOMPARE(panel().summary(), "Matches: 4.");
        QCOMPARE(rowText(panel().matches(), 0), "1, bit 3|||1110 1011 1001");
        QCOMPARE(rowText(panel().distances(), 0), "37 bit|1|100.0%");
        for (const BitRange& expected : {BitRange{11, 12}, {11, 8}, {48, 12}, {48, 8}, {48, 8}}) {
            press("F3");
            QVERIFY(selection().bits() == expected);
        }
        QCOMPARE(window().statusBar()->currentMessage(), "There is no further match.");
    }

    void faultsShowUnderThePatterns()
    {
        openBytes("abcabcabc");
        searchFor("61");
        searchFor("61, 6G");
        QVERIFY(panel().form().error().startsWith("The pattern '6G' has 'G' as character 2."));
        QCOMPARE(panel().matches().rowCount(), 0);
        type("1");
        QCOMPARE(panel().form().error(), "");

        panel().form().setQuery({});
        searchFor(sample::write(path("patterns"), "61\n\nbin:012\n"));
        QVERIFY(panel().form().error().startsWith(path("patterns") + ":3: The pattern '012'"));
        sample::write(path("patterns"), "61\ntext:ca\n");
        panel().form().setQuery({{}, path("patterns"), 2});
        clickButton("Search");
        settle();
        QCOMPARE(panel().form().error(), "");
        QCOMPARE(panel().summary(), "Matches: 3.");
        QCOMPARE(rowText(panel().matches(), 1), "2||2 B|ca");
    }

    void theSelectionCanBeSearchedFor()
    {
        open(sample::packets(0, 100));
        selection().selectByte(ByteOffset{16 + 8}, 0xFF, Selection::Move::Jump);
        selection().extendTo(ByteOffset{16 + 10});
        press("Ctrl+F3");
        settle();
        QCOMPARE(panel().form().query().text, "02 03 04");
        QCOMPARE(panel().summary(), "Matches: 50.");

        selection().selectByte(ByteOffset{1}, 0x01, Selection::Move::Jump);
        QCOMPARE(selectedPath(), "header.level");
        press("Ctrl+F3");
        QCOMPARE(panel().form().query().text, "???11101");
    }

    void nextAndPreviousGoBeyondTheList()
    {
        panel().setPageSize(40);
        openBytes(QByteArray("ab").repeated(1000));
        searchFor("62");
        QCOMPARE(panel().summary(), "Matches: 1,000. Listed: 1 to 40.");
        QCOMPARE(rowText(panel().distances(), 0), "2 B|999|100.0%");
        click(panel().matchView(), panel().matches().index(39, 0));
        QCOMPARE(stepTo("F3"), 81U);
        QCOMPARE(panel().summary(), "Matches: 1,000. Listed: 20 to 59.");
        goTo("@1998");
        QCOMPARE(stepTo("F3"), 1999U);
        QCOMPARE(stepTo("F3"), 1999U);
        goTo("@500");
        QCOMPARE(stepTo("Shift+F3"), 499U);
    }

    void aSearchCanBeCancelledAndStartedAgain()
    {
        openBytes(QByteArray(100, 'a'));
        press("Ctrl+F");
        type("61");
        // No event is handled in between, so no answer can have come.
        QTest::keyClick(window().focusWidget(), Qt::Key_Return);
        QVERIFY(panel().summary().startsWith("Searching…"));
        QTest::keyClick(window().focusWidget(), Qt::Key_Escape);
        settle();
        QVERIFY(panel().summary().startsWith("Cancelled."));
        QCOMPARE(panel().matches().rowCount(), 0);
        clickButton("Search");
        settle();
        QCOMPARE(panel().summary(), "Matches: 100.");
    }

    void aLayoutSavedWithoutThePanelGivesItAPlace()
    {
        openBytes("abc");
        auto* dock = static_cast<QDockWidget*>(panel().parentWidget());
        static_cast<QMainWindow*>(dock->parentWidget())->removeDockWidget(dock);
        restart();
        openBytes("abc");
        searchFor("62");
        QCOMPARE(panel().summary(), "Matches: 1.");
        QVERIFY(!panel().matchView().viewport()->visibleRegion().isEmpty());
        open(sample::packets(0, 10));
        const auto* desk = static_cast<QMainWindow*>(panel().parentWidget()->parentWidget());
        QVERIFY(
            desk->tabifiedDockWidgets(window().findChild<QDockWidget*>("elements")).contains(panel().parentWidget()));
    }

    void matchesFollowTheirFile()
    {
        open(sample::packets(0, 10));
        press("Ctrl+Shift+F");
        type("A55D");
        QTest::keyClick(window().focusWidget(), Qt::Key_Return);
        document().setOptions({.backend = Backend::Single});
        settle();
        QCOMPARE(panel().summary(), "Matches: 5.");

        sample::write(path("stream.bin"), sample::packets(1, 8));
        press("F5");
        settle();
        QCOMPARE(panel().summary(), "Matches: 4.");
        window().open({sample::write(path("other.bin"), sample::packets(0, 2))});
        settle();
        QCOMPARE(panel().summary(), "");
        QCOMPARE(panel().matches().rowCount(), 0);
    }
};

QTEST_MAIN(SearchPanelTest)
#include "SearchPanelTest.moc"

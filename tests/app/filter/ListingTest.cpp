#include "tests/app/filter/FilterFixture.h"
#include "widgets/common/ListView.h"
#include "widgets/elements/ElementPanel.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QSignalSpy>
#include <QStatusBar>

using namespace unspool;

namespace {

constexpr int kFirstAdded = ListColumns::FixedCount;

/// Packets 0, 2, 4 and 5 are Pings of 3, 1, 3 and 2 volts. Packets 1, 3 and 6 have 5, 0 and 9 samples.
QByteArray mixed()
{
    using namespace sample;
    return ping(7, 300) + samples(5) + ping(~u64{0}, 100) + samples(0) + ping(~u64{0} - 1, 300) + ping(0, 200) +
           samples(9);
}

constexpr const char* kScans = R"(<schema>
<structure name="Report"><element name="aircraft" type="u8"/><element name="height" type="u8"/></structure>
<packet><element name="scan" type="u8"/><element name="size" type="u8"/>
<element name="reports" type="Report" count="size"/></packet></schema>)";

/// Aircraft 7 is at 90 in packet 0 and at 91 in packet 3, each time beside another. Packet 1 has no report.
QByteArray scans()
{
    return QByteArray::fromHex("0102 075A 081E  0200  0301 081F  0402 0937 075B");
}

} // namespace

class ListingTest : public FilterFixture {
    Q_OBJECT

    QPoint titleOf(int column) const
    {
        const QHeaderView& header = *list().header();
        return {header.sectionViewportPosition(column) + header.sectionSize(column) / 2, header.height() / 2};
    }

    void clickTitle(int column) const
    {
        QTest::mouseClick(list().header()->viewport(), Qt::LeftButton, {}, titleOf(column));
        settle();
    }

    void chooseFromTitle(int column, const QString& text) const
    {
        QWidget* header = list().header()->viewport();
        QContextMenuEvent event(QContextMenuEvent::Mouse, titleOf(column), header->mapToGlobal(titleOf(column)));
        QApplication::sendEvent(header, &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr && command(*menu, text) != nullptr);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(command(*menu, text)).center());
        settle();
    }

    void selectElement(const QString& packet, const QString& elementPath) const
    {
        goTo(packet);
        click(find<ElementPanel>().view(), elementIndex(elementPath, ElementModel::ValueColumn));
    }

    void addColumn(const QString& packet, const QString& elementPath) const
    {
        selectElement(packet, elementPath);
        press("Ctrl+L");
    }

    QString column(int number) const
    {
        QStringList cells;
        for (u64 line = 0; line < list().lineCount(); ++line) {
            if (list().columns().cell(list().lines().at(line), number).isPending)
                settle();
            cells << list().columns().cell(list().lines().at(line), number).text;
        }
        return cells.join('|');
    }

    QString selectedPackets() const
    {
        const auto packets = inspection().selectedRows.packets();
        QStringList numbers;
        for (u64 i = 0; packets && i < packets->count(); ++i)
            numbers << QString::number(valueOf(packets->at(i)));
        return numbers.join(' ');
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void clicksOnATitleSortUpDownAndNoMore()
    {
        open(mixed());
        addColumn("2", "body.volts");
        clickTitle(kFirstAdded);
        QCOMPARE(listed(), "2 5 0 4 1 3 6");
        QCOMPARE(list().header()->sortIndicatorSection(), kFirstAdded);
        QCOMPARE(message(), "Sorted by body.volts, ascending.");
        clickTitle(kFirstAdded);
        QCOMPARE(listed(), "0 4 5 2 1 3 6");
        QCOMPARE(list().header()->sortIndicatorOrder(), Qt::DescendingOrder);
        QCOMPARE(selectedPacket(), u64{2});
        clickTitle(kFirstAdded);
        QCOMPARE(listed(), "0 1 2 3 4 5 6");
        QCOMPARE(list().header()->sortIndicatorSection(), -1);
        clickTitle(ListColumns::LengthColumn);
        QCOMPARE(listed(), "3 1 6 0 2 4 5");
    }

    void aFilterThatMixesItemsOffersThemAsRows()
    {
        open(scans(), kScans);
        filter("aircraft == 7");
        QVERIFY(message().contains("every Report"));
        clickButton("Show Report as Rows");
        settle();
        QVERIFY(message().startsWith("Matching rows: 2 of 5"));
        QCOMPARE(listed(), "0 3");
        QCOMPARE(column(kFirstAdded + 1), "90|91");
        clickCell(1, kFirstAdded + 1, Qt::LeftButton);
        QCOMPARE(selectedPath(), "reports[1].height");
        press("Up");
        QCOMPARE(selectedPath(), "reports[0].height");
        QCOMPARE(selectedPacket(), u64{0});

        press("Ctrl+L");
        clickTitle(kFirstAdded);
        clickTitle(kFirstAdded);
        QCOMPARE(column(kFirstAdded), "91|90");

        clickButton("Show all packets");
        settle();
        QCOMPARE(list().columns().columnCount(), kFirstAdded + 1);
        QVERIFY(message().startsWith("Matching packets: 2 of 4"));
    }

    void rowsOfAStructureSortFilterAndSeeTheirPacket()
    {
        open(scans(), kScans);
        addColumn("2", "scan");
        for (const QAction* action : list().actions()) {
            if (action->text() == "Show as &Rows")
                emit action->menu()->aboutToShow();
        }
        choose(list(), "Report");
        inspection().presentation.setTermShown("height + scan", true);
        settle();
        QCOMPARE(selectedPacket(), u64{2});
        QCOMPARE(column(kFirstAdded), "1|1|3|4|4");
        QCOMPARE(column(kFirstAdded + 1), "91|31|34|59|95");
        clickTitle(kFirstAdded + 3);
        QCOMPARE(column(kFirstAdded + 3), "30|31|55|90|91");
        clickCell(2, ListColumns::NumberColumn, Qt::LeftButton);
        QCOMPARE(selectedPath(), "reports[0]");
        clickCell(4, ListColumns::NumberColumn, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(selectedPackets(), "3");
        QCOMPARE(inspection().selectedRows.occurrences()->count(), u64{2});
        clickCell(1, kFirstAdded + 2, Qt::MiddleButton);
        QCOMPARE(edit().text(), "Report.aircraft == 8");
        QCOMPARE(column(kFirstAdded + 3), "30|31");

        // A schema without the structure lists packets, until it is back.
        filter("scan < 4");
        replaceInSchema(R"(type="Report")", R"(type="u16")");
        QVERIFY(message().contains("Report"));
        QCOMPARE(listed(), "0 1 2");
        replaceInSchema(R"(type="u16")", R"(type="Report")");
        QCOMPARE(listed(), "0 2 0");
    }

    void rowsOfAStructureAreRemembered()
    {
        open(scans(), kScans);
        inspection().presentation.setRows("Report");
        settle();
        inspection().presentation.setSort({"Report.height", true});
        settle();
        restart();
        open(scans(), kScans);
        QCOMPARE(column(kFirstAdded + 1), "91|90|55|31|30");
        list().setFocus();
        press("Esc");
        settle();
        QCOMPARE(listed(), "0 1 2 3");
    }

    void filterKindAndSortCombine()
    {
        open(mixed());
        filter("packet != 0");
        list().showKind("Ping");
        settle();
        QCOMPARE(listed(), "2 4 5");
        QCOMPARE(selectedPacket(), u64{2});
        const int serial = list().columns().columnCount() - 2;
        clickTitle(serial);
        QCOMPARE(listed(), "5 4 2");
        filter("packet != 4");
        QCOMPARE(listed(), "5 0 2");
        goTo("3");
        settle();
        QCOMPARE(listed(), "0 1 2 3 5 6");
        QCOMPARE(selectedPacket(), u64{3});
    }

    void packetsExpandInASortedList()
    {
        open(mixed());
        chooseFromTitle(ListColumns::NumberColumn, "Sort Descending");
        goTo("0");
        press("Right");
        goTo("5");
        press("Right");
        QCOMPARE(lineText(1), "5|Ping|65|16|");
        QCOMPARE(lineText(9), "volts|2 V|bit 112|16 bits|u16");
        QCOMPARE(lineText(10), "4|Ping|49|16|");
        QCOMPARE(lineText(14), "0|Ping|0|16|");
        press("End");
        QCOMPARE(selectedPacket(), u64{0});
        QCOMPARE(selectedPath(), "body.volts");
    }

    void anArrayIsRefusedAndItsMaximumSorts()
    {
        open(mixed());
        addColumn("1", "body.values");
        clickTitle(kFirstAdded);
        QVERIFY(window().statusBar()->currentMessage().contains("max(body.values)"));
        QCOMPARE(list().header()->sortIndicatorSection(), -1);
        choose(find<ElementPanel>().view(), "Maximum");
        choose(find<ElementPanel>().view(), "Sum");
        QCOMPARE(column(kFirstAdded + 1), "|4|||||8");
        QCOMPARE(list().columns().cell(list().lines().at(6), kFirstAdded + 2).text, "36");
        chooseFromTitle(kFirstAdded + 1, "Sort Descending");
        QCOMPARE(listed(), "6 1 0 2 3 4 5");
        chooseFromTitle(kFirstAdded + 1, "Remove Column");
        QCOMPARE(listed(), "0 1 2 3 4 5 6");
        clickCell(1, kFirstAdded + 1, Qt::MiddleButton);
        QCOMPARE(edit().text(), "sum(Samples.values) == 10");
        QCOMPARE(listed(), "1");
    }

    void aTypedTermBecomesAColumn()
    {
        open(mixed());
        chooseFromTitle(0, "Add a Column…");
        QWidget* dialog = QApplication::activeModalWidget();
        QVERIFY(dialog != nullptr);
        auto* term = dialog->findChild<TermEdit*>();
        QTest::keyClicks(term, "2 * voltz\r");
        QCOMPARE(term->errorRange(), std::optional(std::pair(4, 9)));
        QTest::keyClick(term, Qt::Key_Backspace);
        QTest::keyClicks(term, "\t\r");
        QVERIFY(!dialog->isVisible());
        QCOMPARE(column(kFirstAdded), "6||2||6|4|");
    }

    void aSortAndItsColumnFollowSchemaEdits()
    {
        open(mixed());
        inspection().presentation.setTermShown("serial", true);
        clickTitle(kFirstAdded);
        QCOMPARE(listed(4), "5 0 4 2");
        replaceInSchema("u64", "i64");
        QCOMPARE(column(kFirstAdded), "-2|-1|0|7|||");
        replaceInSchema("serial", "number");
        QCOMPARE(column(kFirstAdded), "?|?|?|?|?|?|?");
        QVERIFY2(message().startsWith("The list cannot be sorted."), qPrintable(message()));
        QCOMPARE(listed(4), "0 1 2 3");
    }

    void aSchemaEditMayTakeAwayTheClickedColumnOfATable()
    {
        const auto schema = [](int elements) {
            QByteArray text = "<schema><packet>";
            for (int i = 0; i < elements; ++i)
                text += "<element name='e" + QByteArray::number(i) + "' type='u8'/>";
            return text + "</packet></schema>";
        };
        open(QByteArray(400, 1), schema(200));
        list().showKind(inspection().store.kindName(selection().packet()->row()));
        QVERIFY(list().pointAt(list().cellRect(0, kFirstAdded + 199).center()));
        QCOMPARE(selectedPath(), "e199");
        QVERIFY(command(list(), "Plot This")->isEnabled());
        document().schemaSource().edit(schema(1));
        settle();
        QCOMPARE(list().columns().columnCount(), kFirstAdded + 1);
        QVERIFY(!command(list(), "Plot This")->isEnabled());
    }

    void plotsAndStatisticsAreAskedForByTerm()
    {
        open(mixed());
        const QSignalSpy plots(&inspection().terms, &TermRequests::plotRequested);
        const QSignalSpy statistics(&inspection().terms, &TermRequests::statisticsRequested);
        selectElement("1", "body.values");
        choose(find<ElementPanel>().view(), "Plot This");
        clickCell(0, ListColumns::LengthColumn, Qt::RightButton);
        choose(list(), "Plot This");
        chooseFromTitle(ListColumns::OffsetColumn, "Statistics");
        QCOMPARE(QList<QVariantList>(plots), QList<QVariantList>({{"Samples.values"}, {"length"}}));
        QCOMPARE(QList<QVariantList>(statistics), QList<QVariantList>({QVariantList{"offset"}}));
        selectElement("1", "header");
        QVERIFY(!command(list(), "Plot This")->isEnabled());
    }

    void shiftAndCtrlSelectSeveralPackets()
    {
        open(sample::damaged());
        goTo("298");
        QCOMPARE(selectedPackets(), "298");
        press("Shift+Down,Shift+Down,Shift+Down");
        QCOMPARE(selectedPackets(), "298 299 300");
        QCOMPARE(packetPanel().note(), "Selected rows: 4");
        press("Down");
        QCOMPARE(selectedPackets(), "301");
        press("Ctrl+A");
        QCOMPARE(inspection().selectedRows.packets()->count(), u64{1000});

        filter("packet % 15 == 0");
        press("Home");
        clickCell(4, 1, Qt::LeftButton, Qt::ShiftModifier);
        clickCell(1, 1, Qt::LeftButton, Qt::ControlModifier);
        clickCell(6, 1, Qt::LeftButton, Qt::ControlModifier);
        clickCell(3, 1, Qt::RightButton);
        QCOMPARE(selectedPackets(), "0 30 45 60 90");
        chooseFromTitle(ListColumns::NumberColumn, "Sort Descending");
        QCOMPARE(selectedPackets(), "45");
        press("Home,Shift+Down");
        QCOMPARE(selectedPackets(), "975 990");

        filter("");
        chooseFromTitle(ListColumns::NumberColumn, "Stream Order");
        list().showKind("Samples");
        press("Home,Shift+Down,Shift+Down");
        QCOMPARE(selectedPackets(), "1 3 5");
    }

    void aRareKindIsSelectedAcrossLongStretchesWithoutIt()
    {
        const QByteArray others = sample::samples(1).repeated(10'000);
        const QByteArray one = sample::ping(1, 1);
        open(one + one + others + one + sample::samples(1) + one + others + one + one);
        list().showKind("Ping");
        press("Home,Down,Shift+Down,Shift+Down,Shift+Down");
        QCOMPARE(selectedPackets(), "1 10002 10004 20005");
    }

    void selectedRowsCanBeAskedForWhileTheListShrinks_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("expected");
        QTest::newRow("all") << "Ctrl+A"
                             << ""
                             << "";
        QTest::newRow("the last") << "End"
                                  << "length > 0"
                                  << "1";
    }

    void selectedRowsCanBeAskedForWhileTheListShrinks()
    {
        QFETCH(QString, keys);
        QFETCH(QString, condition);
        QFETCH(QString, expected);
        open(QByteArray(20'000, 1), "<schema><packet><element name='bytes' type='u8' count='1'/></packet></schema>");
        filter(condition);
        press(qPrintable(keys));
        QStringList answers;
        const QObject listener;
        const auto ask = [&] { answers << selectedPackets(); };
        connect(&inspection().filter, &ViewFilter::changed, &listener, ask);
        connect(&selection(), &Selection::changed, &listener, ask);
        replaceInSchema("count='1", "count='10000");
        QCOMPARE(list().lineCount(), u64{2});
        QCOMPARE(answers.value(0, "(none)"), expected);
    }
};

QTEST_MAIN(ListingTest)
#include "ListingTest.moc"

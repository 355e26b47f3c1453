#include "decoder/schema/NameSearch.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/common/TermDrag.h"
#include "widgets/elements/ElementPanel.h"
#include "widgets/elements/ParameterView.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/plots/PlotPanel.h"

#include <QApplication>
#include <QDropEvent>
#include <QTest>

using namespace unspool;

/// The search for elements, and the list of all parameters.
class ParametersTest : public WindowFixture {
    Q_OBJECT

    ParameterView& view() const { return find<ParameterView>(); }

    /// The cells of the rows in sight, but for descriptions.
    static QStringList rowsOf(const QTreeView& tree, int columns = ParameterModel::DescriptionColumn)
    {
        QStringList rows;
        for (QModelIndex at = tree.indexAt({0, 0}); at.isValid(); at = tree.indexBelow(at)) {
            QStringList cells;
            for (int column = 0; column < columns; ++column)
                cells << at.siblingAtColumn(column).data().toString();
            cells.removeAll(QString());
            rows << cells.join('|');
        }
        return rows;
    }

    void search(const QString& words) const
    {
        press("Ctrl+P");
        type(words);
        settle();
    }

    QModelIndex firstFound() const { return view().model()->index(0, 0, view().model()->index(0, 0)); }

    void dropOnList(const QModelIndex& index) const
    {
        const std::unique_ptr<QMimeData> data(view().model()->mimeData({index}));
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&packetPanel(), &enter);
        QDropEvent drop({9, 9}, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&packetPanel(), &drop);
        settle();
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void theSearchForgivesCaseSeparatorsAndGaps()
    {
        for (const char* typed :
             {"zynqtemp", "ZYNQ_TEMP", "temp zynq", "ana2", "reelle", "zynq RÉELLE", " ", "anatemp"})
            QVERIFY2(NameSearch(typed).finds("ana_zynq_die_temp_2", "Température réelle"), typed);
        for (const char* typed : {"zynqvolt", "zynq volt", "azdt", "temp3", "diezynq", "temp22"})
            QVERIFY2(!NameSearch(typed).finds("ana_zynq_die_temp_2", "Température réelle"), typed);
        QVERIFY(NameSearch("温度").finds("t", "电池温度"));
    }

    void valuesAndAgesFollowTheSelectedPacket()
    {
        open(sample::samples(2) + sample::ping(7, 1250) + sample::samples(3) + sample::samples(1) +
             sample::ping(8, 90));
        QVERIFY(!view().isVisible());
        search("volt");
        QCOMPARE(rowsOf(view()), (QStringList{"Ping", "volts|–|2|Ping"}));
        goTo("3");
        settle();
        QCOMPARE(rowsOf(view()).back(), "volts|12.5 V|2 packets|2|Ping");
        document().setTime({"packet / 4"});
        settle();
        QCOMPARE(rowsOf(view()).back(), "volts|12.5 V|0.5 s|2|Ping");
        goTo("4");
        settle();
        QCOMPARE(rowsOf(view()).back(), "volts|0.9 V|0.0 s|2|Ping");
        search("signal");
        QCOMPARE(rowsOf(view()).back(), "header.level|-3|0.0 s|5|Ping +1");
    }

    void aPacketThatIsCutShortLeavesTheEarlierValue()
    {
        open(sample::ping(7, 1250) + sample::samples(1) + sample::packet(1, sample::bytesOf(qToBigEndian<u64>(9))));
        goTo("2");
        search("ping");
        QCOMPARE(rowsOf(view(), 3).mid(1), (QStringList{"serial|9|0 packets", "volts|12.5 V|2 packets"}));
    }

    void countsGrowWithAFollowedFileAndEndWithIt()
    {
        open(sample::packets(0, 10));
        search("volt");
        document().streamSource().setFollowing(true);
        sample::write(path("stream.bin"), sample::packets(10, 16), QIODevice::Append);
        QTRY_COMPARE(rowsOf(view()).back(), "volts|12 V|0 packets|8|Ping");
        window().open({sample::write(path("other.bin"), sample::samples(1))});
        settle();
        QCOMPARE(rowsOf(view()).back(), "volts|–|0|Ping");
    }

    void aParameterBecomesAColumnOrAPlot()
    {
        open(sample::packets(0, 10));
        search("volt");
        dropOnList(firstFound());
        QCOMPARE(lineText(2), "2|Ping|32|16||12.02 V");
        view().setCurrentIndex(firstFound());
        QTest::keyClick(&view(), Qt::Key_Return);
        settle();
        QCOMPARE(find<PlotPanel>().setup().plots.at(0).terms, QStringList("Ping.volts"));
    }

    void theSameSearchNarrowsThePacketsElements()
    {
        open(sample::packets(0, 10));
        const QTreeView& elements = find<ElementPanel>().view();
        const QStringList all = rowsOf(elements, 1);
        find<ElementPanel>().setFocus();
        press("Ctrl+F");
        type("signal");
        QCOMPARE(rowsOf(elements, 1), (QStringList{"header", "level"}));
        press("Esc");
        QCOMPARE(rowsOf(elements, 1), all);
    }
};

QTEST_MAIN(ParametersTest)
#include "ParametersTest.moc"

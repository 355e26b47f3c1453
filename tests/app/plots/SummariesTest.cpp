#include "tests/app/plots/PlotsFixture.h"
#include "widgets/common/ListView.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/packets/StreamStrip.h"
#include "widgets/problems/ProblemPanel.h"
#include "widgets/statistics/GroupTable.h"

#include <QLabel>

namespace unspool {

using namespace telemetry;

class SummariesTest : public PlotsFixture {
    Q_OBJECT

private slots:
    void init()
    {
        static const QByteArray stream = packets();
        begin();
        open(stream, schema());
    }

    void cleanup() { end(); }

    void groupsSortAndAClickFiltersWhileTheyStay()
    {
        filter("packet >= 100");
        sumUp("volts");
        emit inspection().terms.groupingRequested("mode");
        settle();
        GroupTable& table = statistics().groups();
        const auto cell = [&](int row, int column) { return table.model()->index(row, column); };
        QCOMPARE(table.model()->rowCount(), 3);
        QVERIFY(figure("Idle").startsWith("6633|12|600|"));
        table.sortByColumn(GroupModel::CountColumn, Qt::DescendingOrder);
        QCOMPARE(cell(0, 0).data().toString() + cell(0, 1).data().toString(), "Run6,634");
        for (const auto& [row, label] : {std::pair(0, "Run"), std::pair(2, "Test")}) {
            click(table, cell(row, 0));
            settle();
            QCOMPARE(inspection().filter.text(), QString("packet >= 100 and mode == \"%1\"").arg(label));
            QCOMPARE(table.model()->rowCount(), 3);
        }
        emit table.doubleClicked(cell(1, GroupModel::MaxColumn));
        QCOMPARE(selectedPacket(), u64{kSpike});
        filter("packet == 77");
        QVERIFY(figure("3").startsWith("1|"));
        enter(statistics().keyEntry(), "mdoe");
        QVERIFY(statistics().error().contains("mode") && !table.report());
    }

    void violationsLeadToTheirPacketsAndGrowWithTheFile()
    {
        const QByteArray limited = schema()
                                       .replace("unit='V'", "unit='V' alarm-outside='..20'")
                                       .replace("'i16'", "'i16' warn-outside='..200'");
        open(packets(0, kHot), limited);
        QLabel& summary = *find<ProblemPanel>().findChild<QLabel*>("limits");
        QVERIFY2(summary.text().endsWith(">1</a> of 15,000. With only warnings: 0."), qPrintable(summary.text()));
        showPanel(&find<ProblemPanel>());
        ListView& view = find<ProblemPanel>().view();
        const QModelIndex heading = view.model()->index(0, 0);
        QCOMPARE(heading.data().toString(), "volts: 600 V, out of limits");
        click(view, view.model()->index(1, 0, heading));
        QCOMPARE(selectedPacket(), u64{kSpike});
        QCOMPARE(selectedPath(), "volts");
        emit summary.linkActivated("2");
        settle();
        QCOMPARE(matches(), 1U);
        filter({});

        QFile file(path("stream.bin"));
        QVERIFY(file.open(QIODevice::Append) && file.write(packets(kHot)) > 0 && file.flush());
        QTRY_VERIFY_WITH_TIMEOUT(notices().contains("has changed"), 60'000);
        clickButton("Follow");
        QTRY_VERIFY_WITH_TIMEOUT(summary.text().contains("of 20,000. With only warnings: <a href='1'>1<"), 30'000);
        QVERIFY(summary.text().contains("<a href='2'>1<"));
        settle();
        StreamStrip& strip = packetPanel().strip();
        QTest::mouseClick(&strip, Qt::LeftButton, {}, {strip.width() - 3, strip.height() * kHot / kPackets});
        QCOMPARE(selectedPacket(), u64{kHot});
    }

    void statisticsEqualAPlainLoopAndLeadToTheirPackets()
    {
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < kPackets; ++i) {
            sum += rawVolts(i);
            squares += std::pow(rawVolts(i), 2);
        }
        const double mean = sum / kPackets;
        sumUp("volts");
        QCOMPARE(figure("Count"), "20,000");
        QCOMPARE(figure("Minimum"), "12 V|in packet 43");
        QCOMPARE(figure("Maximum"), "600 V|in packet 12,345");
        QVERIFY(std::abs(figure("Mean").chopped(2).toDouble() - mean / 100) < 1e-9);
        QVERIFY(std::abs(figure("Deviation").chopped(2).toDouble() -
                         std::sqrt(squares / kPackets - mean * mean) / 100) < 1e-6);
        clickLink("in packet 12,345");
        QCOMPARE(selectedPacket(), u64{kSpike});
        toggleRaw(statistics());
        QCOMPARE(figure("Sum"), QString::number(static_cast<qint64>(sum)));
        toggleRaw(statistics());

        // 20,000 × (2^64 - 1) - 19,999 × 10,000
        enter(statistics().entry(), "serial");
        QCOMPARE(figure("Sum"), "368934881474190832310000");
        enter(statistics().entry(), "gain");
        QCOMPARE(figure("NaN"), "20");
        QCOMPARE(figure("Maximum"), "Infinity|in packet 5,000");
        enter(statistics().entry(), "gian");
        QVERIFY(!statistics().report());
        QVERIFY(statistics().error().contains("gian"));
    }

    void aCounterShowsItsJumpsRepeatsAndWraps()
    {
        int wraps = 0;
        for (int i = 1; i < kPackets; ++i)
            wraps += counter(i - 1) == 255 && counter(i) == 0 ? 1 : 0;
        sumUp("counter");
        QCOMPARE(figure("Counter jumps"), "1|first in packet 7,000");
        QCOMPARE(figure("Counter repeats"), "1|first in packet 9,001");
        QCOMPARE(figure("Counter wraps").section('|', 0, 0).toInt(), wraps);
        clickLink("first in packet 9,001");
        QCOMPARE(selectedPacket(), u64{kRepeat});
    }

    void aLabelFiltersAndTheStatisticsFollow()
    {
        sumUp("mode");
        QCOMPARE(figure("Test"), "6,665|33.3%");
        QCOMPARE(figure("Off"), "0|0.0%");
        clickLink("Without a label");
        QCOMPARE(matches(), u64{1});
        filter({});
        clickLink("Run");
        QCOMPARE(matches(), u64{6667});
        QCOMPARE(figure("Count"), "6,667");
    }

    void aBinFiltersByExactlyItsValues_data()
    {
        QTest::addColumn<QString>("term");
        QTest::addColumn<bool>("raw");
        QTest::addColumn<bool>("last");
        QTest::newRow("scaled") << "volts" << false << false;
        QTest::newRow("raw") << "volts" << true << true;
        QTest::newRow("float") << "gain" << false << true;
        QTest::newRow("huge") << "serial" << false << false;
        QTest::newRow("negative") << "min(samples)" << false << false;
        QTest::newRow("raw term") << "volts - counter" << true << false;
        QTest::newRow("list") << "samples" << false << true;
    }

    void aBinFiltersByExactlyItsValues()
    {
        QFETCH(QString, term);
        QFETCH(bool, raw);
        QFETCH(bool, last);
        sumUp(term);
        if (raw)
            toggleRaw(statistics());
        const std::vector<Statistics::Bin> bins = statistics().report()->statistics().histogram;
        const int bin = last ? static_cast<int>(bins.size()) - 1 : 0;
        clickBin(bin);
        QCOMPARE(matches(), bins.at(bin).count);
    }
};

} // namespace unspool

QTEST_MAIN(unspool::SummariesTest)
#include "SummariesTest.moc"

// The packets' time in the window. Expected texts are worked out by hand: 1,700,000,000 is 2023-11-14T22:13:20Z.

#include "app/files/ProjectKeeper.h"
#include "tests/app/plots/PlotsFixture.h"
#include "widgets/common/ErrorLine.h"
#include "widgets/export/ExportDialog.h"
#include "widgets/filter/FilterBar.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/filter/TimeDialog.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/packets/PacketView.h"
#include "widgets/packets/StreamStrip.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QStatusBar>

using namespace unspool;

namespace {

constexpr int kPackets = 3000;
constexpr int kLate = 2000;
constexpr const char* kDated = R"(time="1700000000 + us / 1e6" epoch="UNIX")";

QByteArray schemaWith(const QByteArray& time)
{
    return "<schema><packet " + time + R"(><element name="timed" type="u8"/>
        <element name="us" type="u32" unit="us" if="timed"/><element name="volts" type="u8"/></packet></schema>)";
}

/// Ten a second and a microsecond more each. Packets 2 and 3 have no time, and one is a second late.
QByteArray timedPackets(int first = 0, int end = kPackets)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (int i = first; i < end; ++i) {
        const bool isTimed = i != 2 && i != 3;
        stream << u8{isTimed};
        if (isTimed)
            stream << static_cast<u32>(500'000 + i * 100'001 - (i == kLate ? 1'000'000 : 0));
        stream << static_cast<u8>(i);
    }
    return bytes;
}

} // namespace

class TimeTest : public PlotsFixture {
    Q_OBJECT

    QString timeCell(u64 line) const
    {
        const auto cell = [&] { return list().columns().cell(list().lines().at(line), ListColumns::TimeColumn); };
        for (int round = 0; round < 3 && cell().isPending; ++round)
            settle();
        return list().header()->isSectionHidden(ListColumns::TimeColumn) ? "(hidden)" : cell().text;
    }

    void trigger(const QString& title) const
    {
        for (QAction* action : window().findChildren<QAction*>()) {
            if (action->text().remove('&') == title && action->isEnabled()) {
                action->trigger();
                return settle();
            }
        }
        QFAIL(qPrintable("There is no command " + title));
    }

    u64 packetAt(const QString& time) const
    {
        goTo(time);
        settle();
        return selectedPacket();
    }

    void useAsTime(const QString& term) const
    {
        emit inspection().terms.timeRequested(term);
        settle();
    }

    QString preview() const { return find<TimeDialog>().findChild<QLabel*>("preview")->text(); }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void theColumnShowsTheTimeInThreeWays()
    {
        open(timedPackets(), schemaWith(kDated));
        QCOMPARE(timeCell(0), "2023-11-14 22:13:20.500000");
        QCOMPARE(timeCell(1), "2023-11-14 22:13:20.600001");
        QCOMPARE(timeCell(2), "");
        trigger("Show It Since the Start");
        QCOMPARE(timeCell(2999), "299.902999");
        trigger("Show It Since the Previous Packet");
        QCOMPARE(timeCell(0), "");
        QCOMPARE(timeCell(4), "0.300003");
        QCOMPARE(timeCell(kLate), "-0.899999");
        filter("packet % 1000 == 1");
        QCOMPARE(timeCell(1), "100.001000");
        trigger("Hide the Column");
        QCOMPARE(timeCell(1), "(hidden)");
    }

    void goToTakesATimeInEachForm()
    {
        open(timedPackets(), schemaWith(kDated));
        QCOMPARE(packetAt("2023-11-14 22:13:30.5001"), 100U);
        QCOMPARE(packetAt("\"2023-11-14T23:13:30.500100001+01:00\""), 101U);
        QCOMPARE(packetAt("22:14"), 395U);
        QCOMPARE(packetAt("+1,00001 s"), 10U);
        QCOMPARE(packetAt("1700000199.502s"), u64{kLate});
        QCOMPARE(packetAt("2030-01-01"), 2999U);
        filter("packet % 50 == 0");
        QCOMPARE(packetAt("+1s"), 50U);
    }

    void goToSaysWhyATimeCannotBeFound()
    {
        open(timedPackets(), schemaWith(""));
        goTo("08:30");
        QVERIFY(window().statusBar()->currentMessage().contains("have no time"));
        restart();
        open(timedPackets(), schemaWith(R"(time="us / 1e6")"));
        QCOMPARE(timeCell(1), "0.600001");
        goTo("08:30");
        QVERIFY(window().statusBar()->currentMessage().contains("no date"));
        QCOMPARE(packetAt("0.6s"), 1U);
    }

    void aStepBackIsFoundAndCounted()
    {
        open(timedPackets(), schemaWith(kDated));
        goTo("0");
        press("F9");
        settle();
        QCOMPARE(selectedPacket(), u64{kLate});
        sumUp("@time");
        QCOMPARE(figure("Latest"), "2023-11-14 22:18:20.402999 UTC|in packet 2,999");
        QCOMPARE(figure("Span"), "299.902999 s");
        QCOMPARE(figure("Steps back"), "1|first in packet 2,000");
    }

    void plotsGoAgainstTheTimeAndSayWhatTheyLeaveOut()
    {
        open(timedPackets(), schemaWith(kDated));
        plot("volts");
        QVERIFY(std::abs(chart().projection().x.low - 1'700'000'000.5) < 2);
        QVERIFY(plots().frames().front()->remark().contains("no time: 2."));
        plot("us");
        QCOMPARE(plots().frames().back()->remark(), "");
        enter(plots().xEntry(), "packet");
        QVERIFY(std::abs(chart().projection().x.high - kPackets) < 20);
        QCOMPARE(plots().frames().front()->remark(), "");
    }

    void valuesThatAllLackATimeArePlottedAgainstThePacket()
    {
        open(timedPackets(), schemaWith(kDated));
        filter("not timed");
        plot("volts");
        QVERIFY(chart().data()->hasValues());
        QVERIFY(chart().projection().x.high < 10);
        QCOMPARE(plots().xEntry().placeholderText(), "packet");
    }

    void theStripNamesTimesWhereTheyLie()
    {
        open(timedPackets(), schemaWith(kDated));
        const StreamStrip& strip = packetPanel().strip();
        const std::map<int, QString> labels = strip.timeLabels();
        QVERIFY(labels.size() >= 2);
        for (const auto& [y, text] : labels)
            QVERIFY2(std::abs(QTime(22, 13, 20).secsTo(QTime::fromString(text)) - 300 * y / strip.height()) <= 2,
                     qPrintable(text));
    }

    void anElementBecomesTheTimeAndStaysInTheProject()
    {
        open(timedPackets(), schemaWith(""));
        QCOMPARE(timeCell(0), "(hidden)");
        const auto decoded = document().result().timing.seconds;
        useAsTime("us");
        auto& dialog = find<TimeDialog>();
        QCOMPARE(dialog.termEdit().text(), "us / 1e6");
        dialog.findChild<QComboBox*>()->setEditText("noon");
        QVERIFY(find<TimeDialog>().findChild<QLabel*>("preview")->isHidden());
        dialog.findChild<QComboBox*>()->setEditText("2024-05-17");
        settle();
        QCOMPARE(preview(), "The time of packet 0 is 2024-05-17 00:00:00.500 UTC.");
        dialog.accept();
        settle();
        QCOMPARE(timeCell(1), "2024-05-17 00:00:00.600001");
        QCOMPARE(document().result().timing.seconds, decoded);
        filter(R"(@time < "2024-05-17T00:00:01")");
        QCOMPARE(matches(), 3U);

        // The filter and the plots follow another time.
        plot("volts");
        document().setTime({"us / 1e7", "2024-05-17", ""});
        settle();
        QCOMPARE(matches(), 93U);
        QVERIFY(std::abs(chart().projection().x.high - 1'715'904'001) < 0.1);

        trigger("Show It Since the Start");
        QVERIFY(find<ProjectKeeper>().saveAs(path("p.unspool")));
        restart();
        window().open({path("p.unspool")});
        settle();
        QCOMPARE(matches(), 93U);
        QCOMPARE(timeCell(1), "0.010000100");
    }

    void aTimeThatTheSchemaLacksIsNamed()
    {
        open(timedPackets(), schemaWith(kDated));
        document().setTime({"ms / 1000", "GPS", ""});
        settle();
        QVERIFY2(notices().contains("There is no field 'ms'"), qPrintable(notices()));
        QCOMPARE(timeCell(1), "2023-11-14 22:13:20.600001");
        clickButton("Drop It");
        settle();
        QCOMPARE(notices(), "");
    }

    void aCounterThatWrapsGoesOnInAFollowedFile()
    {
        open(timedPackets(0, 1000), schemaWith(R"(time="us % 10000000 / 1e6" epoch="UNIX" wrap="10")"));
        plot("volts");
        QCOMPARE(timeCell(999), "1970-01-01 00:01:40.400999");
        document().streamSource().setFollowing(true);
        QFile file(path("stream.bin"));
        QVERIFY(file.open(QIODevice::Append) && file.write(timedPackets(1000)) > 0 && file.flush());
        QTRY_COMPARE_WITH_TIMEOUT(document().index()->packets, u64{kPackets}, 60'000);
        settle();
        QCOMPARE(timeCell(2999), "1970-01-01 00:05:00.402999");
        QVERIFY(std::abs(chart().projection().x.high - 300.4) < 2);
    }

    void theExportOffersTimestamps()
    {
        open(timedPackets(0, 1), schemaWith(kDated));
        const auto exported = [&](const QString& name) {
            find<ExportDialog>().findChild<QLineEdit*>("path")->setText(path(name));
            emit find<ExportDialog>().startRequested();
            settle();
            return sample::read(path(name));
        };
        press("Ctrl+Shift+E");
        settle();
        auto* timestamps = find<ExportDialog>().findChild<QCheckBox*>("timestamps");
        timestamps->click();
        QVERIFY(exported("a.csv").contains("0,0,2023-11-14T22:13:20.500Z,1,"));
        document().setTime({"us", "UNIX", ""});
        settle();
        QVERIFY(timestamps->isChecked() && !timestamps->isEnabled());
        QVERIFY(exported("b.csv").contains("0,0,1970-01-06T18:53:20.000Z,1,"));
    }

    void theFilterBarCompletesWordsAndChannels()
    {
        open("(1700000000.000001) can0 0D2#0007\n(1700000000.25) can0 123#0008\n",
             schemaWith("").replace("<schema>", "<schema via='can'>"));
        QCOMPARE(timeCell(1), "2023-11-14 22:13:20.250000");
        const TermEdit& edit = packetPanel().filterBar().edit();
        press("Ctrl+/");
        type("@t");
        QCOMPARE(edit.offered(), QStringList{"@time"});
        press("Backspace");
        type("channel == ");
        QCOMPARE(edit.offered(), QStringList({"\"can 0D2\"", "\"can 123\""}));
    }
};

QTEST_MAIN(TimeTest)
#include "TimeTest.moc"

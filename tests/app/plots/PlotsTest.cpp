#include "app/plots/PlotController.h"
#include "tests/app/plots/PlotsFixture.h"
#include "widgets/common/ElidedLabel.h"
#include "widgets/common/TaskLine.h"
#include "widgets/filter/TermEdit.h"

#include <QDockWidget>
#include <QProgressBar>
#include <QSignalSpy>
#include <QToolButton>

namespace unspool {

using namespace telemetry;

class PlotsTest : public PlotsFixture {
    Q_OBJECT

private slots:
    void init()
    {
        static const QByteArray stream = packets();
        begin();
        open(stream, schema());
    }

    void cleanup() { end(); }

    void oneSpikeStaysVisibleAndAClickSelectsItsPacket()
    {
        plot("volts");
        QCOMPARE(chart().data()->x.cells, static_cast<u32>(chart().projection().area.width()));
        QVERIFY(chart().data()->x.cells > 600);
        verifyColumns(volts);
        const QImage picture = chart().grab().toImage();
        QVERIFY(inked(picture, pointOf(kSpike, 595), 2) > 0);
        QCOMPARE(inked(picture, pointOf(kSpike + 500, 595), 2), 0);
        QCOMPARE(chart().yScale().unit, "V");

        moveMouse(chart(), pointOf(kSpike, 590) + QPoint(4, 0));
        QVERIFY2(plots().taskLine().text().contains(" … 600 V"), qPrintable(plots().taskLine().text()));
        clickAt(kSpike + 100, 590);
        QCOMPARE(selectedPacket(), u64{kSpike});
        QCOMPARE(chart().mark().x, kSpike);
        QCOMPARE(chart().mark().y.at(0), 600);
    }

    void theWheelZoomsLinkedPlotsDownToSinglePackets()
    {
        plot("volts");
        plot("mode");
        const auto before = chart(1).data();
        turnWheel(pointOf(100, 1, 1), 18, 1);
        QCOMPARE(chart(1).data(), before);
        settle();
        const Extent range = chart().projection().x;
        QVERIFY(range.high - range.low < 40 && range.low > 50 && range.high < 150);
        QCOMPARE(chart(1).projection().x.low, range.low);
        QCOMPARE(chart(1).projection().area.left(), chart().projection().area.left());
        QCOMPARE(chart(1).projection().area.width(), chart().projection().area.width());
        verifyColumns(volts);
        verifyColumns(mode, 1);

        const int packet = static_cast<int>(range.low + range.high) / 6 * 3 + 1;
        QVERIFY(inked(chart(1).grab().toImage(), pointOf(packet, 1, 1), 3) >= 9);
        moveMouse(chart(1), pointOf(packet, 1, 1));
        QCOMPARE(plots().taskLine().text(), QString("Packet %1  ·  mode = Run (1)").arg(packet));
        QVERIFY(chart(1).yScale().ticks({-0.5, 2.5}, 200, window().fontMetrics(), Qt::Vertical).values() ==
                QStringList({"Idle", "Run", "Test"}));
        clickAt(packet, 1, 1);
        QCOMPARE(selectedPacket(), static_cast<u64>(packet));
    }

    void aBoxZoomsADragPansAndShowAllReturns()
    {
        plot("volts");
        drag(pointOf(4000, 300), pointOf(8000, 100), Qt::ShiftModifier);
        QVERIFY(std::abs(chart().projection().x.low - 4000) < 40 && std::abs(chart().projection().x.high - 8000) < 40);
        QVERIFY(std::abs(chart().projection().y.low - 100) < 5 && std::abs(chart().projection().y.high - 300) < 5);
        drag(pointOf(7000, 200), pointOf(5000, 200));
        QVERIFY(std::abs(chart().projection().x.low - 6000) < 60);
        verifyColumns(volts);
        QCOMPARE(selectedPacket(), u64{0});
        clickButton("Show All");
        settle();
        QVERIFY(chart().data()->x.begin < 0 && chart().data()->x.end > kPackets - 1);
        QVERIFY(chart().projection().y.high > 600);
    }

    void plotsFollowTheFilterAndTheRawSwitch()
    {
        plot("volts");
        filter("mode == \"Run\"");
        verifyColumns([](int i) { return mode(i) == 1 ? std::optional(volts(i)) : std::nullopt; });
        toggleRaw(plots());
        verifyColumns([](int i) { return mode(i) == 1 ? std::optional<double>(rawVolts(i)) : std::nullopt; });
        filter("volts < 0");
        QCOMPARE(chart().note(), "There are no values here.");
    }

    void termsArePlottedTogetherAgainstAnElement()
    {
        showPanel(&plots());
        enter(plots().entry(), "volts - ");
        QVERIFY(plots().error().startsWith("volts - cannot be plotted."));
        QVERIFY(plots().frames().empty());
        QVERIFY(plots().entry().errorRange());
        plots().entry().clear();
        QTest::keyClicks(&plots().entry(), "vo");
        QCOMPARE(plots().entry().offered().value(0), "volts");
        enter(plots().entry(), "volts");
        clickButton("+");
        enter(plots().frames().at(0)->entry(), "max(samples)");
        QCOMPARE(plots().frames().size(), 1U);
        verifyColumns(
            [](int i) { return i == 3 ? std::nullopt : std::optional<double>(sampleAt(i, i == kHot ? kHotItem : 0)); },
            0, 1);

        enter(plots().xEntry(), "time");
        QCOMPARE(chart().xScale().title(), "time [ms]");
        clickAt(telemetry::time(kHot), 30'000);
        QCOMPARE(selectedPacket(), u64{kHot});
        QCOMPARE(chart().mark().x, telemetry::time(kHot));

        choose(0, "Move to a New Plot");
        QCOMPARE(chart(1).plot().terms, QStringList{"volts"});
        choose(0, "Remove");
        clickButton("Remove the Plot");
        QVERIFY(plots().frames().empty());
    }

    void infinitiesConstantsAndHugeValuesShow()
    {
        plot("gain");
        QVERIFY(chart().projection().y.high < 3);
        const QPoint top(pointOf(kInfinite, 0).x(), static_cast<int>(chart().projection().area.top()) + 5);
        QVERIFY(inked(chart().grab().toImage(), top, 3) > 15);
        QTest::mouseClick(&chart(), Qt::LeftButton, {}, top);
        settle();
        QCOMPARE(selectedPacket(), u64{kInfinite});

        for (const auto& [term, value] : {std::pair{"items * 0", 0.0}, std::pair{"serial", 0x1p64}}) {
            clickButton("Remove the Plot");
            plot(term);
            QVERIFY2(inked(chart().grab().toImage(), pointOf(10'000, value), 2) > 0, term);
        }
    }

    void aWaveformFollowsTheSelection()
    {
        plot("samples");
        for (const int packet : {17, kHot}) {
            goTo(QString::number(packet));
            settle();
            std::vector<double> shown;
            for (const Extent& cell : chart().data()->cells.at(0)) {
                if (!cell.empty())
                    shown.push_back(cell.high);
            }
            QCOMPARE(static_cast<int>(shown.size()), items(packet));
            for (int item = 0; item < items(packet); ++item)
                QCOMPARE(shown[item], sampleAt(packet, item));
        }
        clickAt(kHotItem, 30'000);
        QCOMPARE(selectedPath(), "samples[5]");
        QCOMPARE(chart().mark().x, kHotItem);
        goTo("3");
        settle();
        QCOMPARE(chart().note(), "This packet has no such values.");
    }

    void aHugePacketIsMarkedLikeAnyOther()
    {
        open(QByteArray(300'000, 7) + QByteArray(300'000, 9),
             R"(<schema><packet max-length="300000"><element name="v" type="u8" count="300000"/></packet></schema>)");
        plot("sum(v)");
        enter(plots().xEntry(), "max(v)");
        QCOMPARE(chart().mark().y.at(0), 2'100'000);
        goTo("1");
        settle();
        QCOMPARE(chart().mark().x, 9);
        QCOMPARE(chart().mark().y.at(0), 2'700'000);
    }

    void aWaveformIsDrawnAgainstItsOwnArray()
    {
        open(QByteArray::fromHex("03 0A01 1E09 1405"), R"(<schema>
            <structure name="Point"><element name="x" type="u8"/><element name="y" type="u8"/></structure>
            <packet><element name="n" type="u8"/><element name="points" type="Point" count="n"/></packet></schema>)");
        plot("points.y");
        enter(plots().xEntry(), "points.x");
        const PlotData& data = *chart().data();
        QMap<double, double> shown;
        for (u32 i = 0; i < data.x.cells; ++i) {
            if (const Extent& cell = data.cells.at(0).at(i); !cell.empty())
                shown[middleOf(data.x, i)] = cell.high;
        }
        QCOMPARE(shown, (QMap<double, double>{{10, 1}, {20, 5}, {30, 9}}));
        QCOMPARE(plots().frames().at(0)->remark(), "");

        enter(plots().xEntry(), "n");
        QVERIFY(plots().frames().at(0)->remark().startsWith("Not plotted against n, which has one value in a packet."));
    }

    void aFurtherPlotLeavesTheOthersAlone()
    {
        open(QByteArray::fromHex("010203"), "<schema><packet><element name='v' type='u8'/></packet></schema>");
        PlotSetup setup;
        for (int i = 0; i < 20; ++i)
            setup.plots.push_back({{QString("v + %1").arg(100 + i)}});
        plot("v");
        plots().setSetup(setup);
        settle();
        const std::shared_ptr<const PlotData> earlier = chart(10).data();
        QCOMPARE(earlier->finiteExtent().high, 113);
        plot("v + 120");
        QVERIFY(chart(10).data() == earlier);
        QVERIFY(!chart(10).isInSight());
        QVERIFY(chart(20).isInSight());
    }

    void aWaterfallShowsOneHotSample()
    {
        plot("samples");
        choose(0, "Waterfall");
        QCOMPARE(chart().data()->items.cells, 8U);
        const QImage picture = chart().grab().toImage();
        QVERIFY(inked(picture, pointOf(kHot, kHotItem), 2, true) > 0);
        QCOMPARE(inked(picture, pointOf(kHot, kHotItem - 1), 2, true), 0);
        const QRectF area = chart().projection().area;
        QCOMPARE(inked(picture, pointOf(kHot, 0), 2, true), 0);
        turnWheel(area.bottomRight() + QPointF(20, 0), 16);
        settle();
        QVERIFY(inked(chart().grab().toImage(), pointOf(kHot, 0), 2, true) > 0);
        turnWheel(pointOf(kHot, kHotItem), 14);
        settle();
        clickAt(kHot, kHotItem);
        QCOMPARE(selectedPacket(), u64{kHot});
        moveMouse(chart(), pointOf(kHot, kHotItem));
        QCOMPARE(plots().taskLine().text(), "Packet 15,000  ·  Item 5  ·  samples = 30,000");
    }

    void aSchemaEditAsksAgainAndShowsNothingStale()
    {
        plot("volts");
        plot("gain");
        bool stale = false;
        const auto watch = connect(&inspection().store, &PacketStore::changed, this,
                                   [&] { stale = stale || (!inspection().store.keptPackets() && chart().data()); });
        const auto index = document().index();
        sample::write(path("schema.xml"), schema().replace("0.01", "0.5").replace("gain", "boost"));
        QTRY_VERIFY_WITH_TIMEOUT(document().index() != index, 60'000);
        settle();
        disconnect(watch);
        QVERIFY(!stale);
        verifyColumns([](int i) { return rawVolts(i) * 0.5; });
        QVERIFY(plots().frames().at(1)->error().startsWith("gain cannot be plotted."));
        QVERIFY(!chart(1).data());
    }

    void plotsAreSavedButNeverOverTheStream()
    {
        plot("volts");
        QVERIFY(find<PlotController>().save(path("plot.png")));
        const QPoint spike = pointOf(kSpike, 590) + QPoint(0, plots().frames().at(0)->headingHeight());
        QVERIFY(inked(QImage(path("plot.png")), spike, 2) > 0);
        QVERIFY(find<PlotController>().save(path("plot.pdf")));
        QVERIFY(sample::read(path("plot.pdf")).startsWith("%PDF"));
        QVERIFY(sample::read(path("plot.pdf")).contains("/FontDescriptor"));

        QVERIFY(QFile::link(path("stream.bin"), path("stream.png")));
        QVERIFY(!find<PlotController>().save(path("stream.png")));
        QVERIFY(!plots().error().isEmpty());
        QCOMPARE(sample::read(path("stream.bin")), packets());
    }

    void aProjectKeepsItsPlotsAndNeedsNone()
    {
        QVERIFY(find<ProjectKeeper>().saveAs(path("bare.unspool")));
        QVERIFY(!sample::read(path("bare.unspool")).contains("plots"));
        plot("volts");
        plot("samples");
        choose(1, "Waterfall");
        enter(plots().xEntry(), "time");
        QVERIFY(find<ProjectKeeper>().saveAs(path("plots.unspool")));

        restart();
        window().open({path("plots.unspool")});
        settle();
        const PlotSetup expected{{{{"volts"}}, {{"samples"}, PlotSetup::Style::Waterfall}}, "time"};
        QVERIFY(plots().setup() == expected);
        QVERIFY(chart().data() && chart(1).data());
        QCOMPARE(chart().data()->finiteExtent().high, 600);
        window().open({path("bare.unspool")});
        settle();
        QVERIFY(plots().frames().empty());
    }

    void aRememberedLayoutWithoutThePanelsGetsThem()
    {
        for (const char* name : {"plots", "statistics"}) {
            auto* dock = window().findChild<QDockWidget*>(name);
            static_cast<QMainWindow*>(dock->parentWidget())->removeDockWidget(dock);
        }
        restart();
        open(packets(), schema());
        QVERIFY(window().findChild<QDockWidget*>("bytes")->x() > 0);
        QVERIFY(!plots().isInSight() && !statistics().isInSight());
        plot("volts");
        QVERIFY(chart().data() && chart().width() > 600);
    }

    void aSlowAnswerShowsProgressAndCanBeCancelledAndTriedAgain_data()
    {
        QTest::addColumn<bool>("isPlot");
        QTest::newRow("plot") << true;
        QTest::newRow("statistics") << false;
    }

    void aSlowAnswerShowsProgressAndCanBeCancelledAndTriedAgain()
    {
        QFETCH(bool, isPlot);
        const TaskLine& line = isPlot ? plots().taskLine() : statistics().taskLine();
        const auto* progress = line.findChild<QProgressBar*>();
        auto other = occupyDecoder();
        TermRequests& terms = inspection().terms;
        emit isPlot ? terms.plotRequested("volts") : terms.statisticsRequested("volts");
        QTRY_VERIFY(progress->isVisible());
        clickButton("Cancel");
        other.reset();
        settle();
        QCOMPARE(line.text(), "Cancelled.");
        QVERIFY(!progress->isVisible());
        QVERIFY(isPlot ? !chart().data() : !statistics().report());

        const QSignalSpy steps(progress, &QProgressBar::valueChanged);
        clickButton("Try Again");
        settle();
        QVERIFY(!steps.isEmpty());
        QVERIFY(!line.findChild<QToolButton*>()->isVisible());
        if (isPlot)
            verifyColumns(volts);
        else
            QCOMPARE(figure("Maximum"), "600 V|in packet 12,345");
    }

    void tryAgainGoesAwayAfterACancelledClick()
    {
        plot("volts");
        auto other = occupyDecoder();
        QTest::mouseClick(&chart(), Qt::LeftButton, {}, pointOf(kSpike, 590));
        const auto* button = plots().taskLine().findChild<QToolButton*>();
        QTRY_VERIFY(button->isVisible());
        clickButton("Cancel");
        other.reset();
        clickButton("Try Again");
        settle();
        QVERIFY(!button->isVisible());
        QCOMPARE(selectedPacket(), u64{0});
    }

    void suggestionsFollowTheirDockOutOfTheWindow()
    {
        showPanel(&plots());
        for (const bool floating : {false, true, false}) {
            window().findChild<QDockWidget*>("plots")->setFloating(floating);
            settle();
            plots().entry().clear();
            QTest::keyClicks(&plots().entry(), "vo");
            const QList<QWidget*> overlays = plots().window()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
            QVERIFY(std::any_of(overlays.begin(), overlays.end(), [](const QWidget* widget) {
                return widget->accessibleName() == "Suggestions" && widget->isVisible();
            }));
        }
    }

    void aPlotSpansThePacketsOfTheFilter()
    {
        filter("packet in {1000..1059}");
        plot("volts");
        QCOMPARE(chart().data()->x.begin, 999.5);
        QCOMPARE(chart().data()->x.end, 1059.5);
        filter({});
        QVERIFY(chart().data()->x.begin < 0 && chart().data()->x.end > kPackets - 1);
    }

    void aCloseLonePairIsDrawnAsPoints()
    {
        filter("packet in {0, 10000, 10050, 19999}");
        plot("packet == 10000 ? 5 : packet == 0 ? 10 : 0");
        QVERIFY(inked(chart().grab().toImage(), pointOf(10'000, 5), 3) >= 9);
    }

    void secondsSinceAnEpochKeepTheirMicroseconds()
    {
        const QString term = "1700000000 + (packet + 1) / 1e6";
        const auto cellOf = [this](const QString& text) {
            const StreamRow packet = *inspection().store.browser().rowOfPacket(PacketNumber{6});
            inspection().termValues.text(text, packet);
            settle();
            return inspection().termValues.text(text, packet).value_or("pending");
        };
        QCOMPARE(cellOf(term), "1700000000.000007");
        QCOMPARE(cellOf("4941 * 0.01"), "49.41");
        sumUp(term);
        QCOMPARE(figure("Minimum"), "1700000000.000001|in packet 0");
        QVERIFY(statistics().report()->bin(0).name.contains(" … 1700000000.0003"));
        QCOMPARE(Scale().text({1700000000.000001, 1700000000.000001}), "1,700,000,000.000001");
    }

    void aNarrowPanelLeavesRoomToType()
    {
        PlotPanel panel;
        panel.resize(400, 300);
        panel.show();
        QTRY_VERIFY(panel.entry().width() > 150 && panel.xEntry().width() > 100);
    }

    void aReadOutThatIsCutSaysSo()
    {
        TaskLine line;
        line.setReadOut("Packet 1,234  ·  volts = 1,234,567,890,123");
        line.resize(120, line.height());
        line.show();
        const auto* label = dynamic_cast<ElidedLabel*>(line.findChild<QLabel*>());
        QVERIFY(label != nullptr && label->shownText().endsWith("…"));
    }

    void ticksOfATimeAreRoundInUtc()
    {
        // 2000-01-01T12:00:00Z, and from 10 minutes to 190 minutes after it.
        const Scale time{.format = {.epoch = Epoch{{946'728'000}}}};
        const auto ticks = time.ticks({600, 11'400}, 400, window().fontMetrics(), Qt::Horizontal);
        QCOMPARE(ticks.keys(), QList<double>({3600, 7200, 10'800}));
        QCOMPARE(ticks.first(), "13:00:00\n2000-01-01");
    }
};

} // namespace unspool

QTEST_MAIN(unspool::PlotsTest)
#include "PlotsTest.moc"

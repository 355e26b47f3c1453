#include "app/plots/PlotJson.h"
#include "tests/app/plots/PlotsFixture.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/TermDrag.h"
#include "widgets/export/ExportDialog.h"
#include "widgets/export/ExportForm.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/packets/PacketView.h"

#include <QComboBox>
#include <QDropEvent>
#include <QJsonDocument>

#include <numbers>

namespace unspool {
namespace {

constexpr int kCount = 4000;
constexpr int kHole = 3000; ///< 500 seconds are missing before it.
constexpr double kTurn = 2 * std::numbers::pi;

constexpr const char* kSchema = R"(<schema endian="little">
  <enum name="Source"><item value="4" name="Port"/><item value="7" name="Starboard"/></enum>
  <packet>
    <element name="second" type="u32"/>
    <element name="source" type="u8" enum="Source"/>
    <element name="level" type="u8" scale="0.5" unit="V" warn-outside="..30" alarm-outside="2..90"/>
    <element name="east" type="f64"/>
    <element name="north" type="f64"/>
    <element name="wave" type="f32" count="8"/>
  </packet>
</schema>)";

/// A circle of radius 100, clockwise from north. The wave has the amplitude 2, and half-way its period goes from 8
/// samples to 4.
QByteArray circle()
{
    QByteArray bytes;
    const auto put = [&bytes](auto number) { bytes += sample::bytesOf(qToLittleEndian(number)); };
    for (int i = 0; i < kCount; ++i) {
        put(static_cast<u32>(i + (i >= kHole ? 500 : 0)));
        put(static_cast<u8>(i % 2 == 0 ? 4 : 7));
        put(static_cast<u8>(i % 2 == 0 ? 20 : 80));
        put(100 * std::sin(kTurn * i / kCount));
        put(100 * std::cos(kTurn * i / kCount));
        for (int item = 0; item < 8; ++item)
            put(static_cast<float>(2 * std::sin(kTurn * item / (i < kCount / 2 ? 8 : 4))));
    }
    return bytes;
}

} // namespace

class PlotStylesTest : public PlotsFixture {
    Q_OBJECT

    template <class Control>
    Control& control(const QString& name) const
    {
        for (Control* found : plots().frames().at(0)->findChildren<Control*>()) {
            if (found->accessibleName() == name && found->isVisible())
                return *found;
        }
        qFatal("The plot has no control %s", qPrintable(name));
    }

    /// The pixels around a place that are far from grey.
    int coloured(double x, double y, int radius = 2) const
    {
        const QImage image =
            chart().grab(QRect(pointOf(x, y), QSize(1, 1)).adjusted(-radius, -radius, radius, radius)).toImage();
        int count = 0;
        for (int i = 0; i < image.width() * image.height(); ++i)
            count += image.pixelColor(i % image.width(), i / image.width()).hsvSaturation() > 60 ? 1 : 0;
        return count;
    }

    void plotCircle() const
    {
        plot("north");
        choose(0, "Scatter");
        choose(0, "Own Horizontal Axis…");
        enter(control<QLineEdit>("on its own axis"), "east");
    }

    /// Where a series or a column has its greatest value.
    static u32 peakOf(std::span<const Extent> cells)
    {
        const auto isLower = [](const Extent& a, const Extent& b) { return a.high < b.high; };
        return static_cast<u32>(std::max_element(cells.begin(), cells.end(), isLower) - cells.begin());
    }

private slots:
    void init()
    {
        begin();
        open(circle(), kSchema);
    }

    void cleanup() { end(); }

    void aScatterOfACircleIsHollowAndAClickSelectsThePacket()
    {
        plotCircle();
        clickButton("Equal axes");
        settle();
        QVERIFY(std::abs((pointOf(100, 0) - pointOf(0, 0)).x() - (pointOf(0, 0) - pointOf(0, 100)).y()) <= 1);
        QVERIFY(coloured(60, 80) > 0 && coloured(-100, 0) > 0);
        QCOMPARE(coloured(0, 0, 30), 0);
        double points = 0;
        for (const Extent& cell : chart().data()->cells.at(0))
            points += cell.empty() ? 0 : cell.high;
        QCOMPARE(points, kCount);

        turnWheel(pointOf(100, 0), 12);
        settle();
        clickAt(100, 0);
        QVERIFY(std::abs(static_cast<int>(selectedPacket()) - kCount / 4) < 12);
        goTo("1001");
        settle();
        clickAt(*chart().mark().x, *chart().mark().y.at(0));
        QCOMPARE(selectedPacket(), u64{1001});
    }

    void aScatterIsShadedByATermOrColouredByAKey()
    {
        plotCircle();
        choose(0, "Shade by a Term…");
        enter(control<QLineEdit>("shaded by"), "second");
        QCOMPARE(chart().data()->finiteExtent().high, kCount + 499);
        choose(0, "Colour by a Key…");
        enter(control<QLineEdit>("for each"), "east < 0");
        const QImage picture = chart().grab().toImage();
        QVERIFY(inked(picture, pointOf(60, 80), 2) > 0 && inked(picture, pointOf(-60, 80), 2, true) > 0);
        QCOMPARE(inked(picture, pointOf(-60, 80), 2), 0);
    }

    void aPolarViewGoesClockwiseFromNorth()
    {
        filter("packet in {30, 90, 200}");
        plot("packet");
        choose(0, "Polar Plan View");
        QCOMPARE(chart().note(), "Type the azimuth above.");
        enter(control<QLineEdit>("at azimuth"), "second");
        QVERIFY(coloured(15, 25.98) > 8 && coloured(-68.4, -187.9) > 8);
        clickAt(90, 0);
        QCOMPARE(selectedPacket(), u64{90});
    }

    void aSpectrumAndASpectrogramShowBothTones()
    {
        filter("packet < 2000");
        plot("wave");
        choose(0, "Spectrum");
        QCOMPARE(chart().xScale().title(), "Cycles per sample");
        enter(control<QLineEdit>("Rate in Hz"), "8e3");
        QCOMPARE(chart().xScale().title(), "Frequency [Hz]");
        const u32 peak = peakOf(chart().data()->cells.at(0));
        QCOMPARE(middleOf(chart().data()->x, peak), 1000);
        QVERIFY(std::abs(chart().data()->cells[0][peak].high - 3.0103) < 1e-4);

        filter({});
        QVERIFY(!plots().taskLine().text().contains("Click"));
        choose(0, "Spectrogram");
        emit control<QComboBox>("The samples of a segment").activated(2);
        settle();
        const PlotData& data = *chart().data();
        for (const auto& [second, hertz] : {std::pair{1.0, 1000.0}, std::pair{3.0, 2000.0}}) {
            const std::span<const Extent> cells = data.cells.at(0);
            const u32 row = peakOf(cells.subspan(size_t{cellAt(data.x, second)} * data.items.cells, data.items.cells));
            QCOMPARE(middleOf(data.items, row), hertz);
        }
        clickAt(3, 2000);
        QVERIFY(std::abs(static_cast<int>(selectedPacket()) - 3000) < 16);
    }

    void aTraceSplitByAKeyHasALineForEach()
    {
        plot("level");
        choose(0, "Split by a Key…");
        enter(control<QLineEdit>("for each"), "source");
        QCOMPARE(chart().data()->keys.names, QStringList({"Port", "Starboard"}));
        QCOMPARE(coloured(2000, 20), 0);
        clickAt(2000, 40);
        QCOMPARE(selectedPacket() % 2, u64{1});
        moveMouse(chart(), pointOf(2000, 10));
        QVERIFY2(plots().taskLine().text().endsWith("level (Port) = 10 V"), qPrintable(plots().taskLine().text()));

        enter(control<QLineEdit>("for each"), "packet % 70");
        QCOMPARE(chart().data()->cells.size(), 64U);
        QCOMPARE(plots().frames().at(0)->remark(), "Rarer keys are left out: 6.");
        enter(control<QLineEdit>("for each"), "kind");
        QCOMPARE(chart().data()->finiteExtent().high, 40);
        enter(control<QLineEdit>("for each"), "sauce");
        QVERIFY(plots().frames().at(0)->error().startsWith("sauce cannot be plotted."));
    }

    void plotsTakeTheRowsOfAStructure()
    {
        open(QByteArray::fromHex("02 010A 0214  03 011E 0228 0132"), R"(<schema>
            <structure name="Track"><element name="id" type="u8"/><element name="height" type="u8"/></structure>
            <packet><element name="n" type="u8"/><element name="tracks" type="Track" count="n"/></packet></schema>)");
        plots().setSetup({{{{"height"}, PlotSetup::Style::Scatter}, {{"height"}, PlotSetup::Style::Trace, "id"}}});
        showPanel(&plots());
        inspection().presentation.setRows("Track");
        filter("id == 2");
        QCOMPARE(chart().xScale().name, "Track");
        QCOMPARE(plots().xEntry().placeholderText(), "the row's number");
        QCOMPARE(chart(1).data()->keys.names, QStringList{"2"});
        QCOMPARE(chart(1).data()->finiteExtent().low, 20);
        clickAt(3, 40);
        QCOMPARE(selectedPacket(), u64{1});
        QVERIFY2(selectedPath().startsWith("tracks[1]"), qPrintable(selectedPath()));
        QCOMPARE(chart().mark().x, 3);
        QCOMPARE(chart(1).mark().y.at(0), 40);

        inspection().presentation.setRows({});
        settle();
        QCOMPARE(chart().xScale().name, "Packet");
        QCOMPARE(chart(1).data()->keys.names, QStringList({"1", "2"}));
    }

    void aLineBreaksAtADropout()
    {
        plot("second * 0");
        enter(plots().xEntry(), "second");
        QVERIFY(coloured(kHole - 250, 0) > 0);
        QCOMPARE(coloured(kHole + 250, 0), 0);
        // Only the two values around the hole are left in sight.
        chart().setZoom({Extent{kHole - 1.5, kHole + 500.5}});
        settle();
        QCOMPARE(coloured(kHole + 250, 0), 0);
        chart().setZoom({Extent{10, 20}});
        settle();
        QVERIFY(coloured(14.5, 0) > 0);
    }

    void limitsAreDrawnAndThePassedOnesAreInSight()
    {
        using Limits = std::vector<TermLimit>;
        const auto limits = [this](size_t plot) {
            Limits found = chart(plot).yScale().limits;
            std::sort(found.begin(), found.end(), [](auto& a, auto& b) { return a.value < b.value; });
            return found;
        };
        filter("source == \"Starboard\"");
        plot("level");
        QVERIFY(limits(0) == Limits({{2, false, false}, {30, true, true}, {90, true, false}}));
        QVERIFY(chart().projection().y.low < 30 && chart().projection().y.high < 45);
        QVERIFY(coloured(2000, 30, 5) > 0);
        plot("raw(level)");
        QVERIFY(limits(1) == Limits({{4, false, false}, {60, true, true}, {180, true, false}}));
        plot("level * 2");
        QVERIFY(limits(2).empty());
    }

    void theRangeInSightIsFilteredAndExported()
    {
        plot("level");
        chart().setZoom({Extent{99.5, 299.5}});
        choose(0, "Filter to the Range in Sight");
        QCOMPARE(inspection().filter.text(), "packet in {100..299}");
        filter({});
        plots().setSetup({});
        plotCircle();
        chart().setZoom({Extent{-200, -1e-3}, Extent{1e-3, 200}});
        choose(0, "Export the Range in Sight…");
        QCOMPARE(matches(), u64{kCount / 4 - 1});
        QVERIFY(find<ExportDialog>().isVisible());
        QVERIFY(find<ExportDialog>().form().scope() == ExportForm::Scope::Filtered);
    }

    void theRangeInSightAndTheRingsTakeXAndYFromOneItem()
    {
        // (10, 50) and (50, 10); (10, 10); x = 10 alone, and (50, 10); (10, 50).
        open(QByteArray::fromHex("02 0A0132 32010A  01 0A010A  02 0A00 32010A  01 0A0132"), R"(<schema>
            <structure name="Point"><element name="x" type="u8"/><element name="known" type="u8"/>
              <element name="y" type="u8" if="known"/></structure>
            <packet><element name="n" type="u8"/><element name="points" type="Point" count="n"/></packet></schema>)");
        const auto picked = [this](const PlotSetup::Plot& plot, const std::optional<Extent>& up) {
            filter({});
            plots().setSetup({{plot}, "x"});
            settle();
            chart().setZoom({Extent{5, 15}, up});
            choose(0, "Filter to the Range in Sight");
            QString numbers;
            for (u64 i = 0; inspection().filter.packets() && i < matches(); ++i)
                numbers += QString::number(valueOf(inspection().filter.packets()->at(i)));
            return numbers;
        };
        QCOMPARE(picked({{"y"}, PlotSetup::Style::Scatter}, Extent{5, 15}), "1");
        QCOMPARE(picked({{"y"}}, Extent{5, 15}), "1");
        QCOMPARE(picked({{"y"}}, {}), "013");
        QCOMPARE(picked({{"y", "y - 40"}}, Extent{5, 15}), "013");

        filter({});
        plots().setSetup({{{{"y"}, PlotSetup::Style::Scatter}}, "x"});
        settle();
        goTo("0");
        settle();
        QVERIFY(chart().mark().points == std::vector<QPointF>({{10, 50}, {50, 10}}));
        goTo("2");
        settle();
        QVERIFY(chart().mark().points == std::vector<QPointF>({{50, 10}}));
    }

    void aTraceAgainstATermThatIsNotInOrderBecomesAScatter()
    {
        plot("north");
        enter(plots().xEntry(), "east");
        QVERIFY(chart().plot().isScatter());
        QCOMPARE(coloured(0, 0, 30), 0);
        plot("level");
        QVERIFY(chart(1).plot().isScatter());
        for (const char* ordered : {"second", "-second", "packet % 256"}) {
            enter(plots().xEntry(), ordered);
            QVERIFY2(chart().plot().isLinked() && chart(1).plot().isLinked(), ordered);
        }
        const QString interleaved = "second + source * 1000";
        enter(plots().xEntry(), interleaved);
        QVERIFY(chart().plot().isScatter());
        filter("source == \"Port\"");
        enter(plots().xEntry(), interleaved + " + 1");
        QVERIFY(chart().plot().isLinked());

        enter(plots().xEntry(), "east");
        QVERIFY(chart().plot().isScatter());
        choose(0, "Trace");
        QVERIFY(find<ProjectKeeper>().saveAs(path("plots.unspool")));
        restart();
        window().open({path("plots.unspool")});
        settle();
        QVERIFY(chart().plot().isLinked());
    }

    void aKeyKeepsItsColourUnderAFilter()
    {
        plot("level");
        for (const PlotSetup::Style style : {PlotSetup::Style::Trace, PlotSetup::Style::Scatter}) {
            filter({});
            plots().setSetup({{{{"north"}, style, "packet >= 2000"}}});
            settle();
            filter("packet >= 2000");
            const QImage picture = chart().grab().toImage();
            QVERIFY(inked(picture, pointOf(3000, 0), 4, true) > 0);
            QCOMPARE(inked(picture, pointOf(3000, 0), 4), 0);
        }
    }

    void aScatterLeavesFiveRowsWithTheSelectedOne()
    {
        window().resize(1366, 768);
        settle();
        const PacketView& list = find<PacketView>();
        const u64 last = list.pageLines() - 1;
        goTo(QString::number(last));
        plotCircle();
        QVERIFY(list.pageLines() >= 5 && list.pageLines() < last);
        QVERIFY(list.topLine() <= last && last < list.topLine() + list.pageLines());
    }

    void plotInGroupedStatisticsKeepsTheKey()
    {
        sumUp("level");
        enter(statistics().keyEntry(), "source");
        clickButton("Plot");
        settle();
        QCOMPARE(chart().data()->keys.names, QStringList({"Port", "Starboard"}));
    }

    void aDroppedTermJoinsAPlotOrGetsItsOwn()
    {
        plot("east");
        for (const QWidget* target : std::initializer_list<QWidget*>{&chart(), &plots().taskLine()}) {
            const std::unique_ptr<QMimeData> terms(dragOfTerms({"north"}));
            const QPoint point = target->mapTo(&plots(), QPoint(9, 9));
            QDragEnterEvent arrival(point, Qt::CopyAction, terms.get(), Qt::LeftButton, {});
            QApplication::sendEvent(&plots(), &arrival);
            QDropEvent drop(point, Qt::CopyAction, terms.get(), Qt::LeftButton, {});
            QApplication::sendEvent(&plots(), &drop);
        }
        QVERIFY(plots().setup() == PlotSetup({{{{"east", "north"}}, {{"north"}}}}));
    }

    void aProjectKeepsTheSettingsAndTheZoom()
    {
        const QJsonObject stored = QJsonDocument::fromJson(R"({"raw": false, "joined": true, "x": "second", "stack": [
            {"terms": ["level"], "style": "trace", "key": "source"},
            {"terms": ["north"], "style": "scatter", "x": "east", "shade": "level", "equal_axes": true},
            {"terms": ["east"], "style": "spectrum", "quadrature": "north", "length": 64, "window": "blackman",
             "rate": 2.5, "decibels": false},
            {"terms": ["wave"], "style": "spectrogram", "iq": true}]})")
                                       .object();
        plots().setSetup(plotSetupFrom(stored));
        settle();
        chart().setZoom({Extent{100, 200}, Extent{0, 50}});
        QVERIFY(find<ProjectKeeper>().saveAs(path("plots.unspool")));
        restart();
        window().open({path("plots.unspool")});
        settle();
        QCOMPARE(toJson(plots().setup()), stored);
        QCOMPARE(chart().projection().x.high, 200);
        QCOMPARE(chart().projection().y.high, 50);
        for (size_t i = 0; i < 4; ++i)
            QVERIFY(chart(i).data()->hasValues() && chart(i).isZoomed() == (i == 0));
    }
};

} // namespace unspool

QTEST_MAIN(unspool::PlotStylesTest)
#include "PlotStylesTest.moc"

#include "app/commands/GpuChoice.h"
#include "tests/app/filter/FilterFixture.h"
#include "tests/decoder/engine/FakeGpu.h"
#include "widgets/status/NoticeBar.h"

using namespace unspool;

/// What the window says and does about GPUs, with a fake one.
class GpuWindowTest : public FilterFixture {
    Q_OBJECT

    std::shared_ptr<FakeDevice> openOnGpu()
    {
        auto device = std::make_shared<FakeDevice>();
        restart(FakeGpu::starter(device));
        document().setBackend(Backend::Cuda);
        open(sample::packets(0, 20'000));
        return device;
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aDriverThatIsTooOldIsNamedWithBothVersions()
    {
        restart([](GpuInfo& info) {
            info.reason = driverIsTooOld("535.183", 12020, 13000);
            info.warning = info.reason;
            return std::unique_ptr<Gpu>();
        });
        document().setBackend(Backend::Cuda);
        open(sample::packets(0, 10));
        clickButton("Use the CPU");
        settle();
        QCOMPARE(listed(3), "0 1 2");
        QVERIFY2(notices().contains("535") && notices().contains("580"), qPrintable(notices()));
    }

    void aGpuThatFailsInADecodeLeavesItToTheCpuAndSaysSoOnce()
    {
        openOnGpu()->failAfter(0, true);
        QCOMPARE(notices(), "");
        press("F5");
        settle();
        QCOMPARE(list().lineCount(), u64{20'000});
        QVERIFY2(notices().count("fake fault") == 1 && notices().contains("restart", Qt::CaseInsensitive),
                 qPrintable(notices()));
    }

    void aListThatWasSortedOnAFailedGpuIsSortedAgain()
    {
        const auto device = openOnGpu();
        // What is in the stream's order, or in the opposite one, would not be sorted at all.
        inspection().presentation.setSort({"packet ^ 1", true});
        settle();
        QCOMPARE(listed(2), "19998 19999");
        device->failAfter(0, true);
        list().lines().rows().at(10'000);
        settle();
        QCOMPARE(list().lines().rows().at(10'000).packet, PacketNumber{9'998});
        QVERIFY2(notices().contains("restart", Qt::CaseInsensitive), qPrintable(notices()));
    }

    void theChoiceAmongSeveralGpusIsRemembered()
    {
        Settings settings;
        NoticeBar bar;
        QMenu menu;
        const GpuChoice choice(menu, settings, bar, [] { return GpuChoice::Names{"Small", "R&D"}; });
        emit menu.aboutToShow();
        QTRY_COMPARE_WITH_TIMEOUT(menu.actions().size(), 4, 60'000);
        QVERIFY(command(menu, "The Fastest GPU")->isChecked());
        QCOMPARE(menu.actions().back()->text(), "GPU 1: R&&D");
        menu.actions().back()->trigger();
        QCOMPARE(Settings().gpu(), std::optional<u32>(1));
        QCOMPARE(bar.text(), "“GPU 1: R&D” applies when Unspool next starts.");
        choose(menu, "The Fastest GPU");
        QVERIFY(!Settings().gpu());
    }
};

QTEST_MAIN(GpuWindowTest)
#include "GpuWindowTest.moc"

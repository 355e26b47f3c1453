#include "app/common/BenchJson.h"
#include "app/timing/TimingController.h"
#include "decoder/schema/SchemaLoader.h"
#include "tests/decoder/bench/SampleResult.h"
#include "widgets/common/Theme.h"
#include "widgets/timing/Chart.h"
#include "widgets/timing/Findings.h"
#include "widgets/timing/TimingPanel.h"

#include <QSignalSpy>
#include <QTest>

using namespace unspool;
using Source = TimingPanel::Source;

class TimingTest : public QObject {
    Q_OBJECT

    QString shownText() const
    {
        QString text;
        for (const QLabel* label : m_panel->findChildren<QLabel*>()) {
            if (label->isVisibleTo(m_panel.get()))
                text += QTextDocumentFragment::fromHtml(label->text()).toPlainText() + '\n';
        }
        return text;
    }

    template <class Widget>
    Widget* named(const QString& name) const
    {
        for (Widget* widget : m_panel->findChildren<Widget*>()) {
            if (widget->accessibleName() == name || widget->property("text") == name)
                return widget;
        }
        qFatal("The panel has no \"%s\"", qPrintable(name));
    }

    /// The lengths of the bars, from the top.
    QList<double> barLengths() const
    {
        QList<double> lengths;
        for (const QCustomPlot* chart : m_panel->findChildren<QCustomPlot*>()) {
            const qsizetype top = lengths.size();
            for (QCPBars* segment : chart->findChildren<QCPBars*>()) {
                lengths.resize(top + segment->dataCount());
                for (int row = 0; row < segment->dataCount(); ++row)
                    lengths[top + row] += segment->dataMainValue(row);
            }
        }
        return lengths;
    }

    void giveInputs()
    {
        const char* schema = R"(<schema><packet><element name="value" type="u32"/></packet></schema>)";
        m_controller->setInputs(parseSchema(schema, "words.xml").layout, Stream::fromBytes(std::vector<u8>(200'000)));
    }

    QByteArray saved(const QString& name)
    {
        QFile file(m_folder.filePath(name));
        return m_controller->save(file.fileName()) && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir m_folder;
    std::unique_ptr<TimingPanel> m_panel;
    TimingController* m_controller = nullptr;

private slots:
    void init()
    {
        QLocale::setDefault(QLocale::English);
        applyTheme(Theme::Light);
        m_panel = std::make_unique<TimingPanel>();
        m_controller = new TimingController(m_panel.get());
        m_panel->show();
    }
    void cleanup() { m_panel.reset(); }

    void theAnswerComesFromTheRates()
    {
        BenchResult result = sampleResult();
        const Findings findings(result);
        QCOMPARE(findings.answer(),
                 "From the file, the GPU is 2.0× as fast as the CPU. With the bytes on the device, as after a "
                 "schema edit, the GPU is 16× as fast. Starting it takes 500 ms, once.");
        result.backends[2].repeat.median.seconds = 6;
        QVERIFY(findings.answer().startsWith("From the file, the CPU is 3.0× as fast"));
    }

    void theLimitOfTheGpuFollowsTheEvidence()
    {
        BenchResult result = sampleResult();
        BackendResult& cuda = result.backends[2];
        const Findings findings(result);
        QCOMPARE(findings.limit(cuda), "Limited by the link to the device: it reaches 80% of 10.0 MB/s.");
        result.hardware.rates.link = 80e6;
        QVERIFY(findings.limit(cuda).endsWith("reads the file: the link is only 10% busy."));
        cuda.resident.median.seconds = 0.9;
        QVERIFY(findings.limit(cuda).endsWith("longest phase is: Extraction."));
        cuda.bytesFramedOnHost = 4'000'000;
        QVERIFY(findings.limit(cuda).contains("in 50% of it the GPU cannot guess"));
    }

    void noisyRunsGetAWarningAndNeitherSpeedUpNorCause()
    {
        BenchResult result = sampleResult();
        for (BackendResult& each : result.backends) {
            each.repeat.samples = {each.repeat.seconds(), 1.5 * each.repeat.seconds()};
            if (!each.resident.empty())
                each.resident.samples = {each.resident.seconds()};
        }
        const Findings findings(result);
        QVERIFY(!findings.summaryHtml().contains("not reliable") && !findings.tableHtml().contains("uncertain"));
        QVERIFY(findings.tableHtml().contains("Limited by the link"));
        result.backends[2].repeat.samples.back() = 30;
        QVERIFY(findings.summaryHtml().contains("not reliable: repeats differ more than twofold (cuda)"));
        QCOMPARE(findings.tableHtml().count("uncertain"), 1);
        QVERIFY(!findings.tableHtml().contains("Limited by the link"));
    }

    void threadsThatAreSlowerThanOneSaySo()
    {
        BenchResult result;
        result.backends = {{.backend = Backend::Single, .bytes = 1000},
                           {.backend = Backend::Threads, .bytes = 1000, .threads = 2}};
        result.backends[0].repeat.median.seconds = 1;
        result.backends[1].repeat.median.seconds = 25;
        QVERIFY(Findings(result).limit(result.backends[1]).endsWith("one thread is 25× as fast as 2."));
    }

    void barsAreAsLongAsTheWallTimeThoughPhasesOverlap()
    {
        BenchResult result = sampleResult();
        result.backends.erase(result.backends.begin());
        m_panel->setResult(Source::Local, "Here", result);
        QCOMPARE(barLengths(), QList<double>({4000, 2000, 2000, 1000, 125}));
    }

    void aPartOfTheStreamGetsAScaleOfItsOwn()
    {
        m_panel->setResult(Source::Local, "Here", sampleResult());
        const QList<QCustomPlot*> charts = m_panel->findChildren<QCustomPlot*>();
        QCOMPARE(charts[0]->xAxis->label(), "Milliseconds for 976.6 KiB");
        QCOMPARE(charts[1]->xAxis->label(), "Milliseconds for 7.6 MiB");
        QCOMPARE(barLengths(), QList<double>({8000, 4000, 4000, 2000, 2000, 1000, 125}));
        QVERIFY(shownText().contains("Timed on the first 976.6 KiB"));
    }

    void theTimelineShowsTheChosenRun()
    {
        m_panel->setResult(Source::Local, "Here", sampleResult());
        QCOMPARE(named<QCustomPlot>("When each phase was at work")->xAxis->range().upper, 1000.0);
        named<QComboBox>("Run shown in the timeline")->setCurrentText("dictionary, first run");
        QCOMPARE(named<QCustomPlot>("When each phase was at work")->xAxis->range().upper, 8000.0);
    }

    void aMissingBackendHasAReasonAndNoBar()
    {
        BenchResult result = sampleResult();
        result.backends[2] = {.backend = Backend::Cuda, .unavailable = Message::verbatim("No <driver>.")};
        m_panel->setResult(Source::Local, "Here", result);
        QVERIFY(shownText().contains("Unavailable: No <driver>."));
        QCOMPARE(barLengths().size(), 4);
    }

    void differentResultsAreCalledOut()
    {
        BenchResult result = sampleResult();
        ++result.backends[2].outcome.digest;
        m_panel->setResult(Source::Local, "Here", result);
        QVERIFY(shownText().contains("DIFFER") && !shownText().contains("identical"));
    }

    void aRunFillsThePanelFromTheBackground()
    {
        auto* button = named<QPushButton>("Run Benchmark");
        QVERIFY(!button->isEnabled());
        giveInputs();
        QSignalSpy finished(m_controller, &TimingController::finished);
        button->click();
        QCOMPARE(button->text(), "Cancel");
        QVERIFY(finished.wait(120'000));
        QCOMPARE(finished[0][0], true);
        QCOMPARE(m_panel->result(Source::Local)->find(Backend::Single)->outcome.packets, 50'000U);
        QVERIFY(shownText().contains("results are identical"));
        QVERIFY(named<QCustomPlot>("Throughput against CPU threads")->graph(0)->dataCount() > 0);
    }

    void aCancelBringsTheEarlierResultBack()
    {
        m_panel->setResult(Source::Local, "Here", sampleResult());
        giveInputs();
        QSignalSpy finished(m_controller, &TimingController::finished);
        named<QPushButton>("Run Benchmark")->click();
        named<QPushButton>("Cancel")->click();
        QVERIFY(finished.wait(120'000));
        QCOMPARE(finished[0][0], false);
        QCOMPARE(m_panel->result(Source::Local)->stream, "test.bin");
        // The panel is then destroyed under a run.
        named<QPushButton>("Run Benchmark")->click();
    }

    void aSavedResultOpensBesideTheLocalOne()
    {
        m_panel->setResult(Source::Local, "Here", sampleResult());
        QCOMPARE(saved("server.json"), benchToJson(sampleResult()));
        QVERIFY(m_controller->open(m_folder.filePath("server.json")));
        QCOMPARE(shownText().count("Test GPU with 16.0 GiB"), 2);

        const QByteArray csv = saved("both.csv");
        QCOMPARE(csv.count(R"(Test GPU,test.bin,cuda,repeat,8000000,1,1.000000000,3,0.500000000,2.000000000,)"), 2);
        for (const QByteArray& line : csv.trimmed().split('\n'))
            QCOMPARE(line.count(','), 17);

        QVERIFY(!m_controller->open(m_folder.filePath("both.csv")));
        QVERIFY(shownText().contains("not a whole result"));
        named<QPushButton>("Close Saved")->click();
        QVERIFY(m_panel->result(Source::Saved) == nullptr);
    }

    void theCsvGuardsNamesThatASpreadsheetWouldRun()
    {
        BenchResult result = sampleResult();
        result.hardware.processor = "@home";
        result.hardware.gpu = "+a";
        result.stream = "=SUM(1,\"2\").bin";
        m_panel->setResult(Source::Local, "Here", result);
        QVERIFY(saved("guarded.CSV").contains("\n\"'@home\",\"'+a\",\"'=SUM(1,\"\"2\"\").bin\",cuda,"));
    }

    void picturesHoldTheChartsInTheTheme()
    {
        m_panel->setResult(Source::Local, "Here", sampleResult());
        QVERIFY(saved("page.pdf").startsWith("%PDF"));
        QVERIFY(QImage::fromData(saved("light.png")).pixelColor(0, 0).lightness() > 200);
        applyTheme(Theme::Dark);
        const QImage dark = QImage::fromData(saved("dark.png")).convertToFormat(QImage::Format_RGB32);
        QVERIFY(dark.pixelColor(0, 0).lightness() < 80);
        const auto* pixels = reinterpret_cast<const QRgb*>(dark.constBits());
        QVERIFY(std::count(pixels, pixels + dark.width() * dark.height(), Chart::phaseColor(Phase::Extract).rgb()) >
                999);
    }

    void aFailedSaveSaysWhy()
    {
        m_panel->setResult(Source::Local, "Here", sampleResult());
        QVERIFY(saved("page.doc").isEmpty() && shownText().contains(".json, .csv"));
        QVERIFY(saved("absent/page.csv").isEmpty() && shownText().contains("folder does not exist"));
    }
};

QTEST_MAIN(TimingTest)
#include "TimingTest.moc"

#include "app/files/ProjectKeeper.h"
#include "app/timing/TimingController.h"
#include "decoder/generate/Generator.h"
#include "tests/app/filter/FilterFixture.h"
#include "widgets/bookmarks/BookmarkPanel.h"
#include "widgets/elements/ElementModel.h"
#include "widgets/plots/PlotPanel.h"
#include "widgets/structures/StructurePanel.h"
#include "widgets/timing/TimingPanel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QJsonDocument>
#include <QMimeData>
#include <QWindow>

#include <sys/stat.h>

using namespace unspool;

/// What outlasts the window: the last state of each stream, projects and settings.
class SavedStateTest : public FilterFixture {
    Q_OBJECT

    static QByteArray released(const QString& name) { return sample::read("tests/released/0.2.0/" + name); }

    void openAgain(const QStringList& names) const
    {
        QStringList paths;
        for (const QString& name : names)
            paths << path(name);
        window().open(paths);
        settle();
    }

    QString plotted() const
    {
        QStringList terms;
        for (const PlotSetup::Plot& plot : find<PlotPanel>().setup().plots)
            terms << plot.terms;
        return terms.join(' ');
    }

    QStringList lastStates() const
    {
        QStringList paths;
        for (const QFileInfo& file : QDir(path("data/unspool/unspool/streams")).entryInfoList(QDir::Files))
            paths << file.filePath();
        return paths;
    }

    void work()
    {
        open(sample::packets(0, 10));
        goTo("@38");
        press("Ctrl+L,Ctrl+2");
        filter("volts > 12.03");
        inspection().presentation.setSort({"offset", true});
        emit inspection().terms.plotRequested("volts");
        settle();
    }

    void checkWork() const
    {
        QCOMPARE(edit().text(), "volts > 12.03");
        QCOMPARE(listed(), "8 6 4");
        QCOMPARE(lineText(0), "8|Ping|128|16||0xFFFFFFFFFFFFFFF7");
        QCOMPARE(plotted(), "volts");
    }

    void checkBlank() const
    {
        QCOMPARE(listed(3), "0 1 2");
        QCOMPARE(lineText(0), "0|Ping|0|16|");
        QCOMPARE(plotted(), "");
    }

    /// Long enough for its index to be kept, with gaps, a marked packet and long packets.
    void saveLongProject()
    {
        sample::write(path("stream.bin"),
                      sample::damaged() + sample::samples(1'000'000).repeated(17) + sample::packets(0, 9));
        sample::write(path("schema.xml"), sample::schema());
        QTest::qWait(30); // A file that has just been written may change again unseen.
        stopCheckingModels();
        openAgain({"schema.xml", "stream.bin"});
        QVERIFY(indexes().isEmpty());
        QVERIFY(find<ProjectKeeper>().saveAs(path("long.unspool")));
        QTRY_COMPARE(indexes().size(), 1);
    }

    QFileInfoList indexes() const { return QDir(path("cache/unspool/indexes")).entryInfoList({"*.entry"}); }

    bool reopensFromCache()
    {
        QTest::qWait(30);
        restart();
        stopCheckingModels();
        openAgain({"long.unspool"});
        return document().isRecalled();
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aStreamComesBackAsItWasLeftAtQuitting()
    {
        work();
        restart();
        openAgain({"stream.bin"});
        openAgain({"schema.xml"});
        checkWork();
        QCOMPARE(notices(), "The filter, columns and plots are as you left them with this stream.");

        clickButton("Clear Them");
        settle();
        checkBlank();
        restart();
        QCOMPARE(lastStates(), QStringList());
    }

    void eachStreamHasAStateOfItsOwn()
    {
        work();
        sample::write(path("other.bin"), sample::packets(0, 20));
        openAgain({"other.bin"});
        QCOMPARE(listed(3), "18 16 14");
        filter("packet == 11");
        openAgain({"stream.bin"});
        checkWork();
        openAgain({"other.bin"});
        QCOMPARE(listed(), "11");
    }

    void anotherSchemaInBetweenLosesNothing()
    {
        work();
        sample::write(path("other.xml"), sample::schema());
        openAgain({"other.xml"});
        checkBlank();
        press("Ctrl+W");
        openAgain({"stream.bin", "schema.xml"});
        checkWork();
    }

    void aStateThatTheSchemaNoLongerFitsIsExplainedAndKept()
    {
        work();
        restart();
        open(sample::packets(0, 10), sample::schema().replace("volts", "amps").replace("serial", "number"));
        QCOMPARE(listed(3), "9 8 7");
        QVERIFY2(edit().errorRange() && message().contains("volts"), qPrintable(message()));
        QVERIFY(find<PlotPanel>().frames().at(0)->error().startsWith("volts cannot be plotted."));
        restart();
        open(sample::packets(0, 10));
        checkWork();
    }

    void aDamagedOrNewerStateIsPassedOver()
    {
        for (const auto& [old, changed] : {std::pair("\"version\": 1", "\"version\": 3"), {"{", "<"}}) {
            work();
            restart();
            const QString state = lastStates().value(0);
            QVERIFY(sample::read(state).contains(old));
            sample::write(state, sample::read(state).replace(old, changed));
            open(sample::packets(0, 10));
            checkBlank();
            QCOMPARE(notices(), "");
        }
    }

    void aRunWithoutAUserNeitherTakesNorChangesTheState()
    {
        work();
        restart();
        window().setUnattended();
        open(sample::packets(0, 10));
        checkBlank();
        restart();
        open(sample::packets(0, 10));
        checkWork();
    }

    void theStatesThatWereLeftLongestAgoAreDropped()
    {
        const QString folder = path("data/unspool/unspool/streams/");
        QVERIFY(QDir().mkpath(folder));
        for (int age = 1; age <= 200; ++age) {
            QFile file(folder + QString::number(age) + ".unspool");
            QVERIFY(file.open(QIODevice::WriteOnly));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-age), QFile::FileModificationTime));
        }
        work();
        restart();
        QCOMPARE(lastStates().size(), 200);
        QVERIFY(QFile::exists(folder + "199.unspool") && !QFile::exists(folder + "200.unspool"));
    }

    void allPipesShareOneState()
    {
        QCOMPARE(mkfifo(qPrintable(path("pipe")), 0600), 0);
        LastStates().write({.schema = path("schema.xml"), .streams = {path("pipe")}, .json = {{"filter", "marked"}}});
        QCOMPARE(LastStates().read({"-"}, path("schema.xml")).json.value("filter").toString(), "marked");
    }

    void aStateThatCannotBeKeptSaysSo()
    {
        QVERIFY(QDir().mkpath(path("data/unspool/unspool")));
        sample::write(path("data/unspool/unspool/streams"), "not a folder");
        work();
        press("Ctrl+W");
        QTRY_VERIFY_WITH_TIMEOUT(notices().contains("plots of stream.bin were not kept"), 60'000);
    }

    void aSuffixCountsInAnyLetterCase()
    {
        work();
        QVERIFY(find<ProjectKeeper>().saveAs(path("P.UNSPOOL")));
        press("Ctrl+W");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path("P.UNSPOOL"))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &enter);
        QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &drop);
        settle();
        checkWork();

        press("Ctrl+W");
        QTimer::singleShot(0, this, [this] {
            auto& dialog = find<QFileDialog>();
            dialog.findChild<QLineEdit*>()->setText(path("P.UNSPOOL"));
            static_cast<QDialog&>(dialog).accept();
        });
        choose(*window().menuWidget(), "Open…");
        checkWork();

        openAgain({QFileInfo(sample::write(path("broken.XtCe"), "?")).fileName()});
        QCOMPARE(document().schemaSource().path(), path("broken.XtCe"));
    }

    void aFileNameInAQuestionOrTheTitleStaysText()
    {
        window().open({sample::write(path("<b>[*].xml"), sample::schema())});
        settle();
        QCOMPARE(window().windowHandle()->title(), "<b>[*].xml – Unspool");
        QVERIFY(find<ProjectKeeper>().saveAs(path("<i>.unspool")));
        document().schemaSource().edit(sample::schema() + ' ');
        inspection().presentation.setFilter("marked");
        QStringList plain;
        QTimer answering;
        connect(&answering, &QTimer::timeout, this, [&plain] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                plain << (box->textFormat() == Qt::PlainText ? box->text() : QString());
                box->button(QMessageBox::Discard)->click();
            }
        });
        answering.start(10);
        QVERIFY(window().close());
        QCOMPARE(plain, (QStringList{"Save the changes to <b>[*].xml?", "Save the changes to <i>.unspool?"}));
    }

    void aReleasedProjectOpensWholeAndIsSavedTheSame()
    {
        const QString schema = sample::write(path("radar.xml"), sample::read(":/schemas/radar.xml"));
        QByteArray stream;
        generateStream(*loadSchema(schema.toStdString()).layout, {.size = 256 * kKiB}, [&](std::span<const u8> bytes) {
            stream.append(reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size()));
        });
        sample::write(path("radar.bin"), stream);
        window().open({sample::write(path("radar.unspool"), released("radar.unspool"))});
        settle();
        QCOMPARE(notices(), "");
        QCOMPARE(document().streamSource().path(), path("radar.bin"));
        QCOMPARE(inspection().filter.text(), "temperature > 41");
        QVERIFY2(message().endsWith("Sorted by offset, descending."), qPrintable(message()));
        QCOMPARE(plotted(), "max(samples)");
        QCOMPARE(find<PlotPanel>().frames().at(0)->error(), "");

        document().setBackend(Backend::Auto);
        QVERIFY(find<ProjectKeeper>().saveAs(path("again.unspool")));
        QCOMPARE(sample::read(path("again.unspool")), released("radar.unspool"));
    }

    void releasedSettingsApplyAndKeepTheirKeys()
    {
        QVERIFY(QDir().mkpath(path("old/unspool")));
        const QString file = sample::write(path("old/unspool/unspool.conf"), released("unspool.conf"));
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("old"));
        restart();
        open(sample::packets(0, 10));
        QCOMPARE(Settings().filters(),
                 (QStringList{"temperature > 41", "temperature > 40.5", "phase == \"Ascent\"",
                              "I048_220_VALUE == 0x3c5eeb", "SHCOARSE in {481168540..481168560}"}));
        // Qt applies a geometry only on a screen of about the same width.
        QVERIFY(Settings().geometry().startsWith("\x01\xd9\xd0\xcb"));
        // Qt parks the tabs behind the front one outside the window.
        QVERIFY(find<BookmarkPanel>().parentWidget()->x() >= 0 && find<StructurePanel>().parentWidget()->x() < 0);
        QVERIFY(find<PlotPanel>().isInSight());
        restart();
        QCOMPARE(sample::read(file).count(R"(\"framing\":\"ccsds\")"), 2);
    }

    void aProjectRestoresItsSelectionWithoutAskingAboutIt()
    {
        open(sample::damaged());
        goTo("@14429");
        QCOMPARE(selectedPacket(), u64{900});
        QVERIFY(find<ProjectKeeper>().saveAs(path("work.unspool")));
        goTo("5");
        restart();
        openAgain({"work.unspool"});
        QCOMPARE(selectedPacket(), u64{900});
        QCOMPARE(selectedPath(), "body.volts");
        openAgain({"stream.bin"});
        QCOMPARE(selectedPacket(), u64{0});
    }

    void aProjectsIndexComesFromTheCache()
    {
        saveLongProject();
        QVERIFY(reopensFromCache());
        const StreamIndex& index = *document().index();
        QCOMPARE((std::array{index.packets, index.gaps, index.gapBytes, index.marked}),
                 (std::array<u64, 4>{1026, 2, 14, 1}));
        goTo("1025");
        QCOMPARE(valueOf(selection().cursor()), u64{16'014 + 17 * 1'000'006 + 8 * 16});
        QCOMPARE(elementText("body.volts", ElementModel::ValueColumn), "12.08 V");
        press("F5");
        settle();
        QVERIFY(!document().isRecalled());
    }

    void aStaleOrDamagedIndexIsNotUsed()
    {
        saveLongProject();
        const QString entry = indexes().front().filePath();
        QByteArray bytes = sample::read(entry);
        bytes[bytes.size() - 100] = static_cast<char>(bytes[bytes.size() - 100] ^ 1);
        sample::write(entry, bytes);
        QVERIFY(!reopensFromCache());

        // One byte changes, and the time of modification is put back.
        restart();
        const std::filesystem::path stream = path("stream.bin").toStdString();
        const auto modified = std::filesystem::last_write_time(stream);
        QFile file(path("stream.bin"));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(400 * 16 + 7) && file.putChar(0) && file.flush());
        std::filesystem::last_write_time(stream, modified);
        QVERIFY(!reopensFromCache());
        QCOMPARE(document().index()->gaps, u64{3});
        QVERIFY(reopensFromCache());

        restart();
        sample::write(path("schema.xml"), sample::schema().replace("65535", "65534"));
        QVERIFY(!reopensFromCache());
        QCOMPARE(document().index()->marked, u64{0});
    }

    void aReleasedBenchmarkOpensInTheTimingPanel()
    {
        QVERIFY(find<TimingController>().open(sample::write(path("bench.json"), released("bench.json"))));
        const BenchResult& result = *find<TimingPanel>().result(TimingPanel::Source::Saved);
        QCOMPARE(result.stream, "radar.bin");
        QCOMPARE(result.hardware.processor, "AMD EPYC");
        QCOMPARE(result.bytes, u64{2'097'059});
        QCOMPARE(result.columnBytes, u64{2'798'166});
        QCOMPARE(result.find(Backend::Dictionary)->first.seconds, 0.010259875);
        for (const Backend backend : {Backend::Dictionary, Backend::Single, Backend::Threads})
            QCOMPARE(result.find(backend)->outcome.digest, u64{0x77e6'6646'd865'0c99});
        QVERIFY(result.find(Backend::Cuda) == nullptr);
    }
};

QTEST_MAIN(SavedStateTest)
#include "SavedStateTest.moc"

#include "app/window/StatusLine.h"
#include "tests/app/document/SampleCarriers.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/bytes/BytePanel.h"
#include "widgets/bytes/HexView.h"
#include "widgets/carriers/CarrierBar.h"
#include "widgets/carriers/CarrierForm.h"
#include "widgets/carriers/ChannelPanel.h"
#include "widgets/common/ListView.h"
#include "widgets/export/ExportDialog.h"
#include "widgets/packets/PacketView.h"
#include "widgets/problems/ProblemPanel.h"
#include "widgets/search/SearchPanel.h"

#include <QClipboard>
#include <QDropEvent>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTest>

using namespace unspool;

class CarriersTest : public WindowFixture {
    Q_OBJECT

    static QByteArray capture() { return sample::captureHeader() + sample::datagrams(0, 30); }

    u64 packets() const { return document().index() ? document().index()->packets : 0; }
    QString chain() const { return QString::fromStdString(textOf(document().carrierSource().found().chain)); }
    QString byteSummary() const { return find<BytePanel>().summary(); }

    void openAlone(const QString& name, const QByteArray& bytes)
    {
        window().open({sample::write(path(name), bytes)});
        settle();
    }

    static QString rowText(const QModelIndex& index)
    {
        QStringList cells;
        for (int column = 0; index.isValid() && column < index.model()->columnCount(); ++column)
            cells << index.siblingAtColumn(column).data().toString();
        return cells.join('|');
    }

    void enterKey(const char* key, const QString& value) const
    {
        auto* box = find<CarrierBar>().form()->findChild<QLineEdit*>(key);
        box->selectAll();
        QTest::keyClicks(box, value);
        settle();
    }

    void addCarrier(const QString& name) const
    {
        for (QAction* action : find<CarrierBar>().findChild<QMenu*>()->actions()) {
            if (action->text().startsWith(name + ':'))
                action->trigger();
        }
        settle();
    }

    /// The shades of the file's bytes: . for a carrier's, - for a unit's, o for the selected packet's and # for marked.
    QString shadesInFile(ByteRange bytes) const
    {
        QString text;
        for (const ShownByte& byte : readFilePage(inspection(), bytes)) {
            text += byte.marked != 0                            ? '#'
                    : byte.shade == ShownByte::Shade::Selected  ? 'o'
                    : byte.shade == ShownByte::Shade::Elsewhere ? '.'
                                                                : '-';
        }
        return text;
    }

    void exportTo(const QString& name) const
    {
        auto* box = find<ExportDialog>().findChild<QLineEdit*>("path");
        box->selectAll();
        QTest::keyClicks(box, path(name));
        settle();
        emit find<ExportDialog>().startRequested();
        settle();
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aPlainFileShowsNothingOfCarriersUntilAsked()
    {
        open(sample::packets(0, 10));
        QVERIFY(!find<CarrierBar>().isVisible() && find<ChannelPanel>().parentWidget()->isHidden());
        QCOMPARE(lineText(1), "1|Samples|16|16|");
        press("Ctrl+U");
        QVERIFY(find<CarrierBar>().isVisible());
    }

    void aCaptureIsRecognisedAndItsOffsetsAreTheFiles()
    {
        open(capture());
        QVERIFY(find<CarrierBar>().isVisible());
        QCOMPARE(chain(), "udp");
        QVERIFY2(lineText(3).contains("|Samples|2023-11-14 22:13:21.000|udp 10.0.0.1:4000>10.0.0.2:5000|160|16|"),
                 qPrintable(lineText(3)));
        goTo("@166");
        QCOMPARE(selectedPacket(), u64{3});
        QCOMPARE(byteSummary(), "body.values[0]: offset 166 (0xA6), length 1");

        press("Ctrl+D,Return");
        QCOMPARE(valueOf(inspection().bookmarks.bookmarks().at(0).offset), u64{160});
        press("Ctrl+Shift+F");
        type("FFFFFFFFFFFFFFFD");
        press("Return");
        settle();
        QVERIFY(rowText(find<SearchPanel>().matches().index(0, 0)).startsWith("150|2|"));
    }

    void aCopiedPacketHasItsOffsetInTheFile()
    {
        open(capture());
        goTo("3");
        press("Ctrl+J");
        QCOMPARE(QJsonDocument::fromJson(QApplication::clipboard()->text().toUtf8())["offset"].toInt(), 160);
    }

    void theBytesAreShownAmongThoseOfTheCarrier()
    {
        open(capture());
        goTo("@166");
        press("Ctrl+Shift+B");
        QCOMPARE(shadesInFile({140, 40}), "....----------------oooooo#ooooooooo....");
        HexView& view = find<BytePanel>().view();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.digitsRect(144).center().toPoint());
        QCOMPARE(byteSummary(), "header.sync: offset 144 (0x90), length 1");
        QCOMPARE(selectedPacket(), u64{2});

        // The port of the third datagram is in no unit.
        press("Ctrl+Shift+B");
        goTo("@214");
        QVERIFY(find<BytePanel>().fileAction()->isChecked());
        QCOMPARE(selectedPacket(), u64{4});
        view.setFocus();
        press("Shift+Right,Ctrl+H");
        QCOMPARE(byteSummary(), "In the file: offset 214 (0xD6), length 2");
        QCOMPARE(QApplication::clipboard()->text().remove(' '), "1388");
    }

    void editingTheChainShowsAtOnceAndBookmarksStayOnTheirBytes()
    {
        open(capture());
        goTo("6");
        press("Ctrl+D,Return");
        clickButton("udp");
        enterKey("port", "7000");
        QCOMPARE(packets(), u64{20});
        QCOMPARE(inspection().bookmarks.index(0, 0).data().toString(), "2");
        enterKey("port", "seven");
        QCOMPARE(chain(), "udp:port=7000");
        enterKey("port", "9");
        QVERIFY2(notices().contains("give nothing"), qPrintable(notices()));
        enterKey("port", "7000, 5000");
        QCOMPARE(packets(), u64{60});

        addCarrier("trim");
        enterKey("head", "16");
        QCOMPARE(chain(), "udp:port=7000,port=5000 trim:head=16");
        QCOMPARE(document().index()->kinds.at(2).packets, u64{30});
        QCOMPARE(packets(), u64{30});
        clickButton("Remove");
        settle();
        QCOMPARE(packets(), u64{60});
        clickButton("Automatic");
        settle();
        QCOMPARE(chain(), "udp");
        QCOMPARE(inspection().bookmarks.index(0, 0).data().toString(), "6");
    }

    void eachUnitCanBeOnePacket()
    {
        open(capture());
        clickButton("Each unit is one packet");
        settle();
        QCOMPARE(packets(), u64{30});
        clickButton("Automatic");
        settle();
        QCOMPARE(packets(), u64{60});
    }

    void transferFramesAreUnwrappedInOneClick()
    {
        window().open({":/schemas/ccsds.xml", sample::write(path("pass"), sample::cadus(40))});
        settle();
        QVERIFY2(notices().contains("cadu:length=256 tm:length=256"), qPrintable(notices()));
        clickButton("Unwrap");
        settle();
        QCOMPARE(packets(), u64{200});
        QVERIFY2(lineText(5).contains("|vc 5|270|50|"), qPrintable(lineText(5)));
        QCOMPARE(notices(), QString());
    }

    void aCarrierThatIsAddedGetsKeysFromTheData()
    {
        openAlone("pass", sample::cadus(40));
        press("Ctrl+U");
        addCarrier("cadu");
        QCOMPARE(chain(), "cadu:length=256");
        clickButton("Use tm:length=256");
        settle();
        QCOMPARE(document().stream()->size(), u64{200 * 50});
    }

    void channelsAreCountedSortedAndFilteredBy()
    {
        open(capture());
        ListView& view = find<ChannelPanel>().view();
        showPanel(&find<ChannelPanel>());
        view.sortByColumn(ChannelModel::UnitsColumn, Qt::AscendingOrder);
        // 32 bytes every 3 seconds.
        QCOMPARE(rowText(view.model()->index(0, 0)), "udp 10.0.0.1:4000>10.0.0.2:7000|10|320|10.7 B/s|0");
        click(view, view.model()->index(1, 0));
        settle();
        QCOMPARE(list().lineCount(), u64{40});
        QVERIFY(lineText(0).startsWith("2|"));
        clickButton("Clear the filter");
        settle();
        QCOMPARE(list().lineCount(), u64{60});
    }

    void theChannelGivesWayInANarrowList()
    {
        open(capture());
        const auto channelWidth = [this] { return list().header()->sectionSize(ListColumns::ChannelColumn); };
        const int whole = list().fontMetrics().horizontalAdvance("udp 10.0.0.1:4000>10.0.0.2:7000");
        window().resize(2400, 768);
        QTRY_VERIFY(channelWidth() > whole);
        window().resize(1100, 768);
        QTRY_VERIFY(channelWidth() < whole);
    }

    void aLogWithoutASchemaShowsAllItsChannels()
    {
        constexpr int kChannels = 260'000;
        stopCheckingModels();
        QByteArray log;
        for (int id = kChannels; id > 0; --id)
            log += "(1700000000.000000) can0 " + QByteArray::number(id, 16).rightJustified(8, '0') + "#1122\n";
        openAlone("log", log);
        QCOMPARE(chain(), "can");
        QVERIFY(find<StatusLine>().text().startsWith("260,000 units"));
        ListView& view = find<ChannelPanel>().view();
        showPanel(&find<ChannelPanel>());
        QCOMPARE(view.model()->rowCount(), kChannels);
        QCOMPARE(rowText(view.model()->index(0, 0)), "can 00000001|1|2||0");
        click(view, view.model()->index(kChannels - 2, 0));
        QCOMPARE(selection().bits(), BitRange::ofBytes(2, 2));
        QCOMPARE(shadesInFile({72, 7}), ".####..");
    }

    void aLossIsAProblemThatLeadsToItsPlace()
    {
        open(sample::captureHeader() + sample::datagrams(0, 2) + sample::datagram(2, 5000, sample::packets(4, 6), 9) +
             sample::datagram(3, 5000, sample::packets(6, 7) + "junk"));
        QVERIFY2(find<StatusLine>().text().contains("1 loss"), qPrintable(find<StatusLine>().text()));
        ListView& view = find<ProblemPanel>().view();
        showPanel(&find<ProblemPanel>());
        const QModelIndex cause = view.model()->index(0, 0);
        QVERIFY2(rowText(cause).startsWith("Lost in udp: ") && rowText(cause).contains("|1|"),
                 qPrintable(rowText(cause)));
        click(view, cause);
        // The third record lies from 176 to 243.
        const ByteRange place = selection().fileBytes().value();
        QVERIFY(place.offset >= 176 && place.end() <= 243 && find<BytePanel>().fileAction()->isChecked());
        QCOMPARE(selectedPacket(), u64{4});
        QVERIFY(rowText(view.model()->index(0, 0, view.model()->index(1, 0))).startsWith("Offset 303: "));
    }

    void droppedPartsAreOneRecordingInNaturalOrder()
    {
        const QByteArray all = sample::packets(0, 30);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(sample::write(path("part10"), all.mid(300))),
                      QUrl::fromLocalFile(sample::write(path("schema.xml"), sample::schema())),
                      QUrl::fromLocalFile(sample::write(path("part9"), all.mid(100, 200))),
                      QUrl::fromLocalFile(sample::write(path("part1"), all.left(100)))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &enter);
        QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &drop);
        settle();
        QCOMPARE(packets(), u64{30});
        QCOMPARE(document().index()->gaps, u64{0});
        QVERIFY(window().windowTitle().startsWith("part1 +2 – "));

        window().open({path("part1"), path("part10"), path("part9")});
        QCOMPARE(document().streamSource().paths(), (QStringList{path("part1"), path("part9"), path("part10")}));
        window().open({path("part9"), path("part1")});
        QCOMPARE(document().streamSource().paths(), (QStringList{path("part9"), path("part1")}));
    }

    void noPartIsOverwrittenAndTheCommandMakesTheSameExport()
    {
        const QByteArray second = sample::captureHeader() + sample::datagrams(30, 60);
        window().open({sample::write(path("schema.xml"), sample::schema()), sample::write(path("a"), capture()),
                       sample::write(path("b.csv"), second)});
        document().carrierSource().setChoice({parseChain("udp:port=7000"), true});
        settle();
        QVERIFY(!find<ProjectKeeper>().saveAs(path("b.csv")));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 document().schemaSource().save(path("b.csv"), document().streamSource().paths()));
        press("Ctrl+Shift+E");
        settle();
        exportTo("b.csv");
        QCOMPARE(sample::read(path("b.csv")), second);

        exportTo("out");
        const QByteArray fromDialog = sample::read(path("out/Ping.csv"));
        QCOMPARE(fromDialog.count('\n'), 1 + 20);
        QVERIFY(QDir(path("out")).removeRecursively());
        QProcess shell;
        shell.setEnvironment({"PATH=" + QFileInfo(UNSPOOL_CLI).path()});
        shell.start("/bin/sh", {"-c", find<ExportDialog>().findChild<QPlainTextEdit*>("command")->toPlainText()});
        QVERIFY2(shell.waitForFinished() && shell.exitCode() == 0, shell.readAllStandardError());
        QCOMPARE(sample::read(path("out/Ping.csv")), fromDialog);
    }

    void aProjectAndTheLastStateKeepPartsAndChain()
    {
        const QStringList files{sample::write(path("schema.xml"), sample::schema()),
                                sample::write(path("a"), capture()),
                                sample::write(path("b"), sample::captureHeader() + sample::datagrams(30, 60))};
        window().open(files);
        settle();
        clickButton("udp");
        enterKey("port", "7000");
        clickButton("Each unit is one packet");
        QVERIFY(find<ProjectKeeper>().saveAs(path("p.unspool")));
        const QJsonDocument json = QJsonDocument::fromJson(sample::read(path("p.unspool")));
        QCOMPARE(json["version"].toInt(), 2);
        QCOMPARE(json["stream"].toArray(), (QJsonArray{"a", "b"}));
        QCOMPARE(json["via"].toString() + ' ' + json["framing"].toString(), "udp:port=7000 unit");

        for (const QStringList& again : {files, QStringList(path("p.unspool"))}) {
            restart();
            window().open(again);
            settle();
            QCOMPARE(packets(), u64{20});
            QCOMPARE(notices(), QString());
        }
        window().open({path("a")});
        settle();
        QCOMPARE(packets(), u64{60});
    }

    void theCommandLineNamesCarriers()
    {
        const auto run = [this](const QStringList& options) {
            QProcess process;
            process.setProcessChannelMode(QProcess::MergedChannels);
            process.start(UNSPOOL_PROGRAM,
                          options + QStringList{sample::write(path("schema.xml"), sample::schema()),
                                                sample::write(path("a"), capture()), "--screenshot", path("shot.png")});
            process.waitForFinished(120'000);
            return QString::number(process.exitCode()) + ' ' + process.readAll();
        };
        const QString output = run({"--via", "udp:port=5000", "--via", "trim:tail=16"});
        QVERIFY2(output.startsWith("0 ") && output.contains("20 packets"), qPrintable(output));
        QVERIFY(run({"--via", "pigeon"}).startsWith("2 "));
    }
};

QTEST_MAIN(CarriersTest)
#include "CarriersTest.moc"

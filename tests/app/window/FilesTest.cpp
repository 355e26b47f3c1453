#include "app/schema/SchemaController.h"
#include "app/shell/Desk.h"
#include "app/window/StatusLine.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/bytes/HexView.h"
#include "widgets/common/ListView.h"
#include "widgets/dropouts/DropoutPanel.h"
#include "widgets/elements/ElementModel.h"
#include "widgets/elements/ElementPanel.h"
#include "widgets/packets/PacketView.h"
#include "widgets/schema/OptionsForm.h"
#include "widgets/schema/SchemaEditor.h"
#include "widgets/start/StartPage.h"
#include "widgets/structures/StructurePanel.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>
#include <QProgressBar>
#include <QScreen>
#include <QSpinBox>
#include <QTest>
#include <QWindow>

using namespace unspool;

namespace {

/// A CCSDS header, and for APID 5 a temperature that is valid up to 100.
QByteArray xtceSchema()
{
    QByteArray types;
    QByteArray parameters;
    QByteArray entries;
    for (const auto& [name, bits] : {std::pair("start", "5"), {"apid", "11"}, {"sequence", "16"}, {"length", "16"}}) {
        const QByteArray quoted = QByteArray("'") + name + "'";
        types += "<IntegerParameterType name=" + quoted + "><IntegerDataEncoding sizeInBits='" + bits +
                 "'/></IntegerParameterType>";
        parameters += "<Parameter name=" + quoted + " parameterTypeRef=" + quoted + "/>";
        entries += "<ParameterRefEntry parameterRef=" + quoted + "/>";
    }
    return "<SpaceSystem name='Craft'><TelemetryMetaData><ParameterTypeSet>" + types +
           "<IntegerParameterType name='heat'><IntegerDataEncoding/><ValidRange minInclusive='0' maxInclusive='100'/>"
           "</IntegerParameterType></ParameterTypeSet><ParameterSet>" +
           parameters +
           "<Parameter name='heat.now[1]' parameterTypeRef='heat'/></ParameterSet><ContainerSet>"
           "<SequenceContainer name='Header'><EntryList>" +
           entries +
           "</EntryList></SequenceContainer><SequenceContainer name='Thermal'><EntryList>"
           "<ParameterRefEntry parameterRef='heat.now[1]'/></EntryList><BaseContainer containerRef='Header'>"
           "<RestrictionCriteria><Comparison parameterRef='apid' value='5'/></RestrictionCriteria></BaseContainer>"
           "</SequenceContainer></ContainerSet></TelemetryMetaData></SpaceSystem>";
}

/// After a prefix of 2 bytes each: APID 5 with the counts 1 and 4, an idle packet, and APID 9.
QByteArray spacePackets()
{
    return QByteArray::fromHex(
        "eeee 0005c0010000 32  eeee 0005c0040000 c8  eeee 07ffc0000000 00  eeee 0009c0000000 00");
}

} // namespace

class FilesTest : public WindowFixture {
    Q_OBJECT

    void replaceInEditor(const QString& old, const QString& typed) const
    {
        auto& editor = find<SchemaEditor>();
        editor.moveCursor(QTextCursor::Start);
        QVERIFY(editor.find(old, QTextDocument::FindCaseSensitively));
        editor.setFocus();
        type(typed);
        settle();
    }

    void clickStartEntry(const QString& title) const
    {
        for (QListWidget* entries : find<StartPage>().findChildren<QListWidget*>()) {
            for (const QListWidgetItem* item : entries->findItems(title, Qt::MatchExactly)) {
                click(*entries, entries->indexFromItem(item));
                settle();
                return;
            }
        }
        QFAIL(qPrintable("The start page has no " + title));
    }

    /// Returns the exit status, and then all that it printed.
    QString runProgram(const QStringList& arguments, const QString& program = UNSPOOL_PROGRAM) const
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", path("settings"));
        environment.insert("XDG_RUNTIME_DIR", path({})); // Without one, Qt's warning comes first.
        environment.insert("LC_ALL", "C.UTF-8");
        if (QFile::exists(path("fonts.conf")))
            environment.insert("FONTCONFIG_FILE", path("fonts.conf"));
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
            return "crashed or hung";
        return QString::number(process.exitCode()) + ' ' + QString::fromUtf8(process.readAll());
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void droppedFilesAreToldApartAndOpened()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(sample::write(path("a"), sample::damaged())),
                      QUrl::fromLocalFile(sample::write(path("b"), sample::schema()))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &drop);
        settle();
        QCOMPARE(window().windowHandle()->title(), "a – b – 1000 packets – Unspool");
        const QString status = find<StatusLine>().text();
        QVERIFY2(status.startsWith("1,000 packets") && status.contains("B/s") && status.contains("2 gaps, 1 marked") &&
                     status.contains("threads"),
                 qPrintable(status));
    }

    void rowsAppearWhileDecodingAndCancelKeepsThem()
    {
        // Far more than any machine decodes in the time that the test waits.
        if (!QFile::resize(sample::write(path("stream.bin"), {}), 256 * kGiB))
            QSKIP("This file system has no large sparse files.");
        window().open(
            {path("stream.bin"),
             sample::write(path("schema.xml"), "<schema><packet><element name='a' type='u64'/></packet></schema>")});
        QTRY_VERIFY_WITH_TIMEOUT(list().lineCount() > 5 && find<StatusLine>().findChild<QProgressBar*>()->isVisible(),
                                 60'000);
        QVERIFY2(find<StatusLine>().text().contains(" of 256.0 GiB") && find<StatusLine>().text().contains("B/s"),
                 qPrintable(find<StatusLine>().text()));
        clickButton("Cancel");
        settle();
        QVERIFY2(notices().startsWith("Decoding was cancelled after "), qPrintable(notices()));
        QCOMPARE(lineText(5), "5|Packet|40|8|");
        clickButton("Decode Again");
        QTRY_COMPARE_WITH_TIMEOUT(document().state(), Document::State::Decoding, 60'000);
        QVERIFY(window().close());
    }

    void eachFailureSaysWhatToDo()
    {
        window().open({path("missing.bin"), path("missing.xml")});
        settle();
        QVERIFY2(notices().contains("missing.bin") && notices().contains("missing.xml"), qPrintable(notices()));
        open(sample::damaged(), sample::schema().replace("type='u64'", "type='wrong'"));
        QVERIFY2(notices().startsWith("schema.xml, line 10, column "), qPrintable(notices()));
        clickButton("Show the Line");
        QCOMPARE(find<SchemaEditor>().textCursor().blockNumber() + 1, 10);
        open(QByteArray(500, 'x'));
        QVERIFY2(notices().startsWith("Nothing in this stream matches the schema.") && notices().contains("sync"),
                 qPrintable(notices()));
        open({});
        QCOMPARE(notices(), "stream.bin is empty.");
        open(sample::damaged());
        QCOMPARE(notices(), "");
    }

    void aStreamShowsItsBytesUntilItGetsASchema()
    {
        window().open({sample::write(path("stream.bin"), sample::packets(0, 100))});
        settle();
        QVERIFY(notices().contains("A schema turns them into packets"));
        QCOMPARE(find<HexView>().lineCount() * find<HexView>().bytesPerLine(), u64{1600});
        goTo("@806");
        window().open({sample::write(path("schema.xml"), sample::schema())});
        settle();
        QCOMPARE(selectedPacket(), u64{50});
        QVERIFY(list().topLine() <= 50 && 50 < list().topLine() + list().pageLines());
        QCOMPARE(notices(), "");
    }

    void anEditDecodesAgainAndKeepsThePlace()
    {
        open(sample::packets(0, 100'000));
        goTo("90000");
        press("Right,Down,Down,Down,Down,Ctrl+E");
        const u64 top = list().topLine();
        QCOMPARE(selectedPath(), "header.level");

        replaceInEditor("type='int'", "type='nonsense'");
        QVERIFY2(notices().contains("line 6") && notices().contains("last good result"), qPrintable(notices()));
        const auto marks = find<SchemaEditor>().extraSelections();
        QCOMPARE(marks.back().format.underlineStyle(), QTextCharFormat::WaveUnderline);
        QCOMPARE(marks.back().cursor.blockNumber() + 1, 6);
        QCOMPARE(elementText("header.level", ElementModel::ValueColumn), "-3");

        replaceInEditor("nonsense", "uint");
        QCOMPARE(notices(), "");
        QCOMPARE(elementText("header.level", ElementModel::ValueColumn), "29");
        QCOMPARE(selectedPacket(), u64{90'000});
        QCOMPARE(selectedPath(), "header.level");
        QCOMPARE(list().topLine(), top);
        QCOMPARE(lineText(90'004), "level|29|bit 11|5 bits|uint");

        QVERIFY(window().isWindowModified());
        press("Ctrl+S");
        QCOMPARE(sample::read(path("schema.xml")), sample::schema().replace("type='int'", "type='uint'"));
        QVERIFY(!window().isWindowModified());
    }

    void aSaveInAnotherEditorReachesTheEditorAndTheRows()
    {
        open(sample::packets(0, 10));
        press("Ctrl+E");
        const QByteArray changed = sample::schema().replace("Ping", "Pong");
        sample::write(path("schema.xml"), changed);
        QTRY_COMPARE_WITH_TIMEOUT(lineText(0), "0|Pong|0|16|", 60'000);
        QCOMPARE(find<SchemaEditor>().text(), QString(changed));
        QVERIFY(!window().isWindowModified());
    }

    void aLongSchemaComesIntoTheEditorWhole()
    {
        const QByteArray schema = sample::schema() + QByteArray("<!-- no\xC2\xA0"
                                                                "break -->\n")
                                                         .repeated(5000);
        open(sample::packets(0, 10), schema);
        press("Ctrl+E");
        QTRY_VERIFY_WITH_TIMEOUT(!find<SchemaEditor>().isLoading(), 60'000);
        QVERIFY(find<SchemaEditor>().text() == QString(schema));
        QVERIFY(!window().isWindowModified());
    }

    void closingAsksAboutUnsavedEdits()
    {
        open(sample::packets(0, 10));
        press("Ctrl+E");
        replaceInEditor("Signal", "Noise");
        answer(QMessageBox::Cancel);
        QVERIFY(!window().close());
        answer(QMessageBox::Save);
        QVERIFY(window().close());
        QVERIFY(sample::read(path("schema.xml")).contains("Noise level"));
    }

    void followingShowsNewPacketsAtTheEnd()
    {
        open(sample::packets(0, 100));
        sample::write(path("stream.bin"), sample::packets(100, 150), QIODevice::Append);
        QTRY_COMPARE_WITH_TIMEOUT(notices(), "stream.bin has changed since it was opened.", 60'000);
        clickButton("Follow");
        QTRY_COMPARE_WITH_TIMEOUT(list().lineCount(), u64{150}, 60'000);
        QCOMPARE(list().topLine(), u64{0});
        list().setFocus();
        press("End");
        sample::write(path("stream.bin"), sample::packets(150, 300), QIODevice::Append);
        QTRY_COMPARE_WITH_TIMEOUT(list().lineCount(), u64{300}, 60'000);
        QVERIFY(list().isAtEnd());
        QCOMPARE(selectedPacket(), u64{149});
        settle();
        QVERIFY2(find<StatusLine>().text().startsWith("300 packets  ·  4.7 KiB  ·  the last "),
                 qPrintable(find<StatusLine>().text()));
    }

    void aFileThatIsCutShowsNothingUntilItIsReloaded()
    {
        open(sample::packets(0, 50'000));
        QVERIFY(QFile::resize(path("stream.bin"), 160));
        press("End,Right,PgUp,Ctrl+J,Ctrl+Up,F8");
        QVERIFY(!window().grab().isNull());
        QTRY_VERIFY_WITH_TIMEOUT(notices().contains("stream.bin"), 60'000);
        QCOMPARE(list().lineCount(), u64{0});
        QVERIFY(!document().stream() && !inspection().store.stream());
        press("End,Right,PgUp,Ctrl+J,Ctrl+Up,F8");
        QVERIFY(!window().grab().isNull());
        clickButton("Reload");
        settle();
        QCOMPARE(list().lines().rows().count(), u64{10});

        QVERIFY(QFile::resize(path("stream.bin"), 80));
        QTRY_COMPARE_WITH_TIMEOUT(list().lineCount(), u64{0}, 60'000);
        press("Ctrl+T");
        QTRY_COMPARE_WITH_TIMEOUT(list().lineCount(), u64{5}, 60'000);
        QVERIFY(QFile::resize(path("stream.bin"), 32));
        QTRY_COMPARE_WITH_TIMEOUT(list().lineCount(), u64{2}, 60'000);
        QCOMPARE(notices(), "");
    }

    void aBrokenDraftOpensInTheEditorAndTheFileDecodes()
    {
        const QString draft = sample::schema().replace("type='u64'", "type='wrong'");
        {
            SchemaSource crashed;
            crashed.open(sample::write(path("schema.xml"), sample::schema()));
            QTRY_VERIFY_WITH_TIMEOUT(!crashed.isBusy(), 60'000);
            crashed.edit(draft);
            QTRY_VERIFY_WITH_TIMEOUT(!crashed.isBusy(), 60'000);
        }
        open(sample::packets(0, 10));
        QCOMPARE(list().lineCount(), u64{10});
        QVERIFY(find<SchemaEditor>().isVisible());
        QCOMPARE(find<SchemaEditor>().text(), draft);
        QVERIFY2(notices().contains("line 10") && notices().contains("last good result"), qPrintable(notices()));
        clickButton("Load the File");
    }

    void aNewSchemaIsOfferedAFreeNameBesideTheStream()
    {
        sample::write(path("stream.xml"), "taken");
        open(sample::packets(0, 10));
        QStringList offered;
        QTimer::singleShot(0, this, [&] {
            offered = find<QFileDialog>().selectedFiles();
            find<QFileDialog>().reject();
        });
        find<SchemaController>().create();
        QCOMPARE(offered, QStringList{path("stream-2.xml")});
    }

    void quittingWithUnsavedEditsLeavesThePanelsWhereTheUserHadThem()
    {
        const auto area = [this] {
            return find<Desk>().dockWidgetArea(window().findChild<QDockWidget*>("structures"));
        };
        open(sample::packets(0, 10));
        press("Ctrl+E");
        type(" ");
        QTRY_COMPARE(area(), Qt::BottomDockWidgetArea);
        // Events go on while the question is open.
        QTimer::singleShot(0, this, [this] { answer(QMessageBox::Discard); });
        restart();
        open(sample::packets(0, 10));
        press("Ctrl+E");
        QVERIFY(!find<SchemaEditor>().isVisible());
        QTRY_COMPARE(area(), Qt::LeftDockWidgetArea);
    }

    void aRestoredWindowLiesOnTheScreen()
    {
        const QRect room = window().screen()->availableGeometry();
        window().setGeometry(room.translated(40, 40));
        Settings().setLayout(window().saveGeometry(), {});
        window().restoreLayout();
        // The offscreen display is narrower than the window can be.
        QCOMPARE(window().geometry().left(), room.left());
        QCOMPARE(window().geometry().bottom(), room.bottom());
    }

    void aProjectKeepsTheWorkAndMovesWithItsFolder()
    {
        QVERIFY(QDir(path({})).mkdir("old"));
        window().open({sample::write(path("old/s.xml"), sample::schema()),
                       sample::write(path("old/s.bin"), sample::packets(0, 10))});
        settle();
        goTo("@38");
        press("Ctrl+L,Ctrl+2,Ctrl+D");
        type("here");
        press("Return");
        QVERIFY(find<ProjectKeeper>().saveAs(path("old/p.unspool")));
        QVERIFY(!find<ProjectKeeper>().saveAs(path("old/s.bin")));
        restart();

        QVERIFY(QDir(path({})).rename("old", "new"));
        QJsonObject json = QJsonDocument::fromJson(sample::read(path("new/p.unspool"))).object();
        QCOMPARE(json["stream"].toString(), "s.bin");
        json["plots"] = QJsonArray{1};
        window().open({sample::write(path("new/p.unspool"), QJsonDocument(json).toJson())});
        settle();
        QCOMPARE(lineText(2), "2|Ping|32|16||0xFFFFFFFFFFFFFFFD");
        QCOMPARE(inspection().bookmarks.bookmarks(), (std::vector<Bookmark>{{ByteOffset{32}, "here"}}));
        press("Alt+3,Ctrl+Shift+S");
        json = QJsonDocument::fromJson(sample::read(path("new/p.unspool"))).object();
        QCOMPARE(json["encoding"].toString(), "bin");
        QCOMPARE(json["plots"].toArray(), QJsonArray{1});
    }

    void aProjectThatCannotBeReadSaysWhy_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("newer") << "{\"format\": \"unspool-project\", \"version\": 3}"
                               << "needs a newer Unspool";
        QTest::newRow("damaged") << "{\n\"format\": ?}"
                                 << "damaged at line 2";
        QTest::newRow("carriers") << R"({"format": "unspool-project", "version": 2, "via": "pigeon"})"
                                  << "pigeon";
        QTest::newRow("foreign") << "[]"
                                 << "is not an Unspool project";
    }

    void aProjectThatCannotBeReadSaysWhy()
    {
        QFETCH(QString, text);
        QFETCH(QString, reason);
        window().open({sample::write(path("p.unspool"), text.toUtf8())});
        QVERIFY2(notices().contains(reason), qPrintable(notices()));
    }

    void xtceAsksForItsFramingOnceAndReportsApids()
    {
        open(spacePackets(), xtceSchema());
        auto& form = find<OptionsForm>();
        QSpinBox* prefix = form.findChildren<QSpinBox*>().at(1);
        prefix->selectAll();
        QTest::keyClicks(prefix, "2");
        clickButton("OK");
        settle();
        QCOMPARE(lineText(1), "1|Thermal|9|9|");
        auto& dropouts = find<DropoutPanel>();
        QVERIFY2(dropouts.summary().startsWith("Idle packets: 1. Packets of unknown APIDs: 1."),
                 qPrintable(dropouts.summary()));
        showPanel(&dropouts);
        const QAbstractItemModel& sources = *dropouts.view().model();
        QTRY_COMPARE(sources.rowCount(), 3);
        QCOMPARE(sources.index(0, DropoutPanel::SkippedColumn).data().toString(), "2");
        QCOMPARE(sources.index(1, DropoutPanel::NoteColumn).data().toString(), "not in the schema");
        click(dropouts.view(), sources.index(2, 0));
        QCOMPARE(selectedPacket(), u64{2});
        const QModelIndex jump = sources.index(0, DropoutPanel::JumpsColumn, sources.index(0, 0));
        QCOMPARE(jump.data().toString(), "1 → 4");
        click(dropouts.view(), jump);
        QCOMPARE(selectedPacket(), u64{1});
        document().setTime({"packet == 3 ? 100 : packet"});
        dropouts.setTerms("true", {});
        QTRY_COMPARE(sources.index(0, DropoutPanel::DropoutsColumn, sources.index(0, 0)).data().toString(), "98.0 s");
        dropouts.setTerms({}, {});
        goTo("0");
        showPanel(&find<ElementPanel>());

        restart();
        clickStartEntry("stream.bin + schema.xml");
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(list().lineCount(), u64{4});
        const auto standsOut = [this] {
            return elementIndex("heat.now[1]", ElementModel::ValueColumn).data(Qt::BackgroundRole).isValid();
        };
        QVERIFY(!standsOut());
        press("Down");
        QCOMPARE(elementText("heat.now[1]", ElementModel::ValueColumn), "200");
        QVERIFY(standsOut());
    }

    void anExampleOpensWithAGeneratedStream()
    {
        clickStartEntry("mpegts.xml");
        QCOMPARE(notices(), "");
        QCOMPARE(list().lineCount(), 4 * kMiB / 188);
        press("Ctrl+W");
        QVERIFY(find<StartPage>().isVisible());
    }

    void theLayoutAndTheThemeAreRemembered()
    {
        open(sample::packets(0, 10));
        find<StructurePanel>().parentWidget()->close();
        press("Ctrl+E");
        for (QAction* action : window().findChildren<QAction*>()) {
            if (action->text() == "&Dark")
                action->trigger();
        }
        applyTheme(Theme::Light);
        restart();
        open(sample::packets(0, 10));
        QVERIFY(!find<StructurePanel>().isVisible());
        QVERIFY(find<SchemaEditor>().isVisible());
        QVERIFY(window().palette().base().color().lightness() < 64);
    }

    void everyControlHasAnAccessibleNameAndItsOwnShortcut()
    {
        open(sample::packets(0, 10));
        for (const QWidget* widget : window().findChildren<QWidget*>()) {
            if ((widget->inherits("QAbstractScrollArea") && !widget->inherits("QScrollArea")) ||
                widget->inherits("QAbstractSpinBox") ||
                (widget->inherits("QLineEdit") && !widget->parent()->inherits("QAbstractSpinBox")))
                QVERIFY2(widget->inherits("QHeaderView") || !widget->accessibleName().isEmpty(),
                         widget->metaObject()->className());
        }
        QSet<QKeySequence> taken;
        for (const QAction* action : window().findChildren<QAction*>()) {
            QVERIFY2(action->shortcut().isEmpty() || !taken.contains(action->shortcut()), qPrintable(action->text()));
            taken.insert(action->shortcut());
        }
        QVERIFY(taken.size() > 30);
    }

    void withoutSystemFontsTheProgramUsesThoseBesideIt()
    {
        const QString font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
        if (!QFile::exists(font))
            QSKIP("DejaVu is not installed.");
        sample::write(path("fonts.conf"), "<fontconfig/>");
        QVERIFY(QDir().mkpath(path("bin")) && QDir().mkpath(path("share/unspool/fonts")));
        QVERIFY(QFile::copy(UNSPOOL_PROGRAM, path("bin/unspool")));
        QVERIFY(runProgram({"--screenshot", path("boxes.png")}, path("bin/unspool")).startsWith("0 "));
        QVERIFY(QFile::copy(font, path("share/unspool/fonts/DejaVuSans.ttf")));
        QVERIFY(runProgram({"--screenshot", path("letters.png")}, path("bin/unspool")).startsWith("0 "));
        QVERIFY(QImage(path("letters.png")) != QImage(path("boxes.png")));
    }

    void theProgramTakesAScreenshotAndPrintsItsStatus()
    {
        const QString schema = sample::write(path("schema.xml"), sample::schema());
        const QString stream = sample::write(path("stream.bin"), sample::damaged());
        const QString output = runProgram({stream, schema, "--backend", "single", "--screenshot", path("shot.png")});
        QVERIFY2(output.startsWith("0 ") && output.contains("1,000 packets") && output.contains("single"),
                 qPrintable(output));
        QCOMPARE(QImage(path("shot.png")).size(), QSize(1366, 768));
        QVERIFY(runProgram({schema, path("missing.bin"), "--screenshot", path("shot.png")}).startsWith("1 "));
        QVERIFY(runProgram({schema, stream, "--screenshot", stream}).startsWith("1 "));
        QCOMPARE(sample::read(stream), sample::damaged());
        QVERIFY(runProgram({"--backend", "abacus"}).startsWith("2 "));
        QVERIFY(runProgram({"--gpu", "first"}).startsWith("2 "));
        const QString refusal = runProgram({"--gpu", "99", "--screenshot", path("shot.png")});
        QVERIFY2(refusal.startsWith("1 ") && refusal.contains("unspool: "), qPrintable(refusal));
        Settings().setGpu(99);
        const QString remark = runProgram({"--screenshot", path("shot.png")});
        QVERIFY2(remark.startsWith("0 ") && remark.contains("unspool: "), qPrintable(remark));
    }
};

QTEST_MAIN(FilesTest)
#include "FilesTest.moc"

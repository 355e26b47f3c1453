#include "widgets/export/ExportDialog.h"
#include "decoder/export/ExportFormat.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/common/Theme.h"
#include "widgets/export/TickModel.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QProgressBar>
#include <QRadioButton>
#include <QStyle>
#include <QTest>
#include <QTreeView>

using namespace unspool;

namespace {

using Files = QMap<QString, QByteArray>;

/// Packets whose export takes long enough to do something meanwhile.
constexpr int kLongThousands = 1500;

/// Of a file, or of all the files in a folder.
Files contentsOf(const QString& path)
{
    Files files;
    if (QFileInfo(path).isFile())
        files[{}] = sample::read(path);
    for (QDirIterator each(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
        const QString file = each.next();
        files[file.mid(path.size())] = sample::read(file);
    }
    return files;
}

} // namespace

class ExportDialogTest : public WindowFixture {
    Q_OBJECT

    template <class Widget>
    Widget& part(const char* name) const
    {
        auto* found = find<ExportDialog>().findChild<Widget*>(name);
        if (found == nullptr)
            qFatal("The dialog has no %s", name);
        return *found;
    }

    QString label(const char* name) const { return part<QLabel>(name).text(); }

    void openDialog()
    {
        press("Ctrl+Shift+E");
        QVERIFY(find<ExportDialog>().isVisible());
        new QAbstractItemModelTester(&find<ExportDialog>().ticks(), &window());
        new QAbstractItemModelTester(part<QTreeView>("preview").model(), &window());
        settle();
    }

    QModelIndex item(const QString& itemPath) const
    {
        const TickModel& ticks = find<ExportDialog>().ticks();
        return ticks.match(ticks.index(0, 0), TickModel::kPathRole, itemPath, 1, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0);
    }

    void toggle(const QString& itemPath) const
    {
        QVERIFY2(item(itemPath).isValid(), qPrintable(itemPath));
        part<QTreeView>("ticks").setCurrentIndex(item(itemPath));
        QTest::keyClick(&part<QTreeView>("ticks"), Qt::Key_Space);
    }

    void enter(const char* name, const QString& text) const
    {
        part<QLineEdit>(name).selectAll();
        QTest::keyClicks(&part<QLineEdit>(name), text);
    }

    void choose(const QString& text) const
    {
        for (QAbstractButton* button : find<ExportDialog>().findChildren<QAbstractButton*>()) {
            if (button->text() == text)
                return button->click();
        }
        QFAIL(qPrintable("There is no choice " + text));
    }

    void chooseFormat(const QString& name) const
    {
        part<QComboBox>("format").setCurrentIndex(part<QComboBox>("format").findData(name));
    }

    /// The header and the rows, with bars between the cells.
    QStringList preview() const
    {
        settle();
        const QAbstractItemModel& model = *part<QTreeView>("preview").model();
        QStringList lines;
        for (int row = -1; row < model.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < model.columnCount(); ++column)
                cells << (row < 0 ? model.headerData(column, Qt::Horizontal) : model.index(row, column).data())
                             .toString();
            lines << cells.join('|');
        }
        return lines;
    }

    void exportTo(const QString& name) const
    {
        enter("path", path(name));
        clickButton("Export");
        settle();
    }

    QString copiedCommand() const
    {
        choose("Co&py");
        return QApplication::clipboard()->text();
    }

    void checkCommandMakesTheSame(const QString& name) const
    {
        exportTo(name);
        const Files fromDialog = contentsOf(path(name));
        QVERIFY2(!fromDialog.isEmpty() && !fromDialog.first().isEmpty(), qPrintable(label("status")));
        QVERIFY(QDir().rename(path(name), path("from the dialog")));
        QProcess shell;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QFileInfo(UNSPOOL_CLI).path());
        shell.setProcessEnvironment(environment);
        QVERIFY(copiedCommand().contains(" export "));
        shell.start("/bin/sh", {"-c", copiedCommand()});
        QVERIFY(shell.waitForFinished());
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError());
        QCOMPARE(contentsOf(path(name)), fromDialog);
    }

    /// The window hears of its end no sooner than events are handled again.
    void startExport(int thousands)
    {
        stopCheckingModels();
        open(sample::packets(0, 1000).repeated(thousands));
        openDialog();
        chooseFormat("jsonl");
        QVERIFY(QDir().mkdir(path("out")));
        enter("path", path("out/long.jsonl"));
        settle();
        emit find<ExportDialog>().startRequested();
        QVERIFY(find<ExportDialog>().findChild<QProgressBar*>()->isVisible());
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void aSearchHidesWhatItDoesNotFind()
    {
        open(sample::packets(0, 10));
        openDialog();
        const auto isInSight = [this](const QString& itemPath) {
            return !part<QTreeView>("ticks").visualRect(item(itemPath)).isEmpty();
        };
        find<ExportDialog>().findChild<QLineEdit*>("search")->setText("pingvolt");
        QVERIFY(isInSight("Ping.volts") && !isInSight("Ping.serial") && !isInSight("header"));
        find<ExportDialog>().findChild<QLineEdit*>("search")->clear();
        QVERIFY(isInSight("header"));
    }

    void needsADecodedStream()
    {
        press("Ctrl+Shift+E");
        QVERIFY(window().findChild<ExportDialog*>() == nullptr);
    }

    void countsWhatCanBeTicked()
    {
        open(sample::packets(0, 1001));
        openDialog();
        const auto count = [&](const char* name) { return item(name).siblingAtColumn(1).data().toString(); };
        QCOMPARE(count("header"), "1,001");
        QCOMPARE(count("Ping"), "501");
        QCOMPARE(count("Ping.volts"), "501");
        QCOMPARE(count("Samples.values"), "500");
        QVERIFY(label("summary").startsWith("1,001 packets"));
        QCOMPARE(part<QLineEdit>("path").text(), path("stream-csv"));
    }

    void writesWhatThePreviewShows()
    {
        open(sample::packets(0, 4));
        openDialog();
        toggle("Ping");
        toggle("header.id");
        QCOMPARE(preview(), QStringList({"packet|offset|serial|volts|header.id", "0|0|18446744073709551615|12.0|Echo",
                                         "2|32|18446744073709551613|12.02|Echo"}));
        const QByteArray expected = preview().join("\r\n").replace('|', ',').toUtf8() + "\r\n";
        QCOMPARE(label("summary"), QString("2 packets  ·  about %1 bytes").arg(expected.size()));
        clickButton("Export");
        settle();
        QCOMPARE(sample::read(path("stream-export.csv")), expected);
        QVERIFY(label("status").startsWith("Exported 2 packets to "));
    }

    void untickingAnElementKeepsItsNeighbours()
    {
        open(sample::packets(0, 4));
        openDialog();
        toggle("header");
        QCOMPARE(item("header.sync").data(Qt::CheckStateRole), Qt::Checked);
        toggle("header.sync");
        QCOMPARE(item("header").data(Qt::CheckStateRole), Qt::PartiallyChecked);
        QCOMPARE(preview().value(0), "packet|offset|header.id|header.level|header.length");
        clickButton("Clear the Ticks");
        QCOMPARE(item("header").data(Qt::CheckStateRole), Qt::Unchecked);
    }

    void tickingUnknownBytesLeavesTheOtherCasesOut()
    {
        open(QByteArray::fromHex("0007017802ab"),
             "<schema><structure name='A'><element name='v' type='u8'/></structure><packet>"
             "<element name='id' type='u8'/><switch name='body' on='id' size='1'><case value='0' type='A'/>"
             "<case value='1' type='string'/><default type='bytes'/></switch></packet></schema>");
        openDialog();
        toggle("bytes.body");
        QCOMPARE(item("bytes.body").data().toString(), "body (bytes)");
        QCOMPARE(item("string.body").data(Qt::CheckStateRole), Qt::Unchecked);
        QCOMPARE(preview(), QStringList({"packet|offset|body", "2|4|ab"}));
        checkCommandMakesTheSame("unknown.csv");
    }

    void aWideTableShowsItsFirstColumnsAndCountsTheRest()
    {
        QByteArray schema = "<schema><packet>";
        for (int i = 0; i < 300; ++i)
            schema += "<element name='e" + QByteArray::number(i) + "' type='u8'/>";
        schema += "</packet></schema>";
        open(QByteArray(300, 7), schema.constData());
        openDialog();
        QVERIFY(preview().value(0).endsWith("|e246|e247|More columns: 53"));
        toggle("e299");
        QCOMPARE(preview(), QStringList({"packet|offset|e299", "0|0|7"}));
    }

    void anUntickedChoiceStandsOutInTheDark()
    {
        open(sample::packets(0, 4));
        applyTheme(Theme::Dark);
        openDialog();
        QRadioButton& range = *find<ExportDialog>().findChildren<QRadioButton*>().last();
        QVERIFY(range.isEnabled() && !range.isChecked());
        const int width = range.style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth);
        const QImage image = range.grab(QRect(0, 0, width, range.height())).toImage();
        const int background = range.palette().window().color().lightness();
        applyTheme(Theme::Light);
        int lightest = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                lightest = std::max(lightest, image.pixelColor(x, y).lightness());
        }
        QVERIFY(lightest > background + 48);
    }

    void takesTheSelectedPacketsOrARange()
    {
        open(sample::packets(0, 100));
        clickLine(3, 0);
        openDialog();
        chooseFormat("raw");
        choose("&Selected (1)");
        exportTo("one.bin");
        QCOMPARE(sample::read(path("one.bin")), sample::packets(3, 4));

        inspection().selectedRows.toggle(3, 6);
        choose("&Selected (2)");
        checkCommandMakesTheSame("two.bin");
        QCOMPARE(sample::read(path("two.bin")), sample::packets(3, 4) + sample::packets(6, 7));

        enter("range", "10..12, 98..");
        exportTo("range.bin");
        QCOMPARE(sample::read(path("range.bin")), sample::packets(10, 13) + sample::packets(98, 100));
        enter("range", "ten");
        QCOMPARE(preview(), QStringList({""}));
        exportTo("nothing.bin");
        QVERIFY(!QFileInfo::exists(path("nothing.bin")));
    }

    void takesTheFilteredPackets()
    {
        open(sample::packets(0, 100));
        inspection().filter.request("kind == \"Ping\" and volts > 12.955");
        settle();
        openDialog();
        chooseFormat("raw");
        checkCommandMakesTheSame("filtered.bin");
        QCOMPARE(sample::read(path("filtered.bin")), sample::packets(96, 97) + sample::packets(98, 99));
    }

    void theCommandGivesTheSameBytes_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QStringList>("ticks");
        QTest::addColumn<int>("choice");
        QTest::newRow("a table for each kind") << "csv" << QStringList() << 0;
        QTest::newRow("decimal comma") << "csv" << QStringList{"Ping", "header.sync"} << 2;
        QTest::newRow("lines") << "jsonl" << QStringList{"Samples.values"} << 0;
        QTest::newRow("split by kind") << "raw" << QStringList() << 1;
        QTest::newRow("split by value") << "raw" << QStringList() << 2;
        QTest::newRow("parquet") << "parquet" << QStringList{"Ping", "Samples"} << 0;
        QTest::newRow("hdf5") << "hdf5" << QStringList{"Ping", "header"} << 0;
    }

    void theCommandGivesTheSameBytes()
    {
        QFETCH(QString, format);
        QFETCH(QStringList, ticks);
        QFETCH(int, choice);
        if (const auto why = exportFormat(format.toStdString()).whyUnavailable; why != nullptr && !why().empty())
            QSKIP(why().text().c_str());
        open(sample::damaged());
        openDialog();
        chooseFormat(format);
        for (const QString& tick : ticks)
            toggle(tick);
        part<QComboBox>(format == "raw" ? "split" : "separators").setCurrentIndex(choice);
        part<QComboBox>("splitField").setCurrentText("header.id");
        part<QCheckBox>("encodings").setChecked(choice == 2);
        part<QCheckBox>("raw").setChecked(format == "jsonl");
        checkCommandMakesTheSame("it's $HOME & more");
    }

    void termsBecomeColumns()
    {
        open(sample::packets(0, 10));
        inspection().presentation.setTermShown("delta(packet) == ';'", true);
        openDialog();
        toggle("Ping.volts");
        enter("terms", "half = packet / 2.0;");
        choose("A&dd the List's");
        QVERIFY2(preview().first().endsWith("|half|delta(packet) == ';'"), qPrintable(preview().first()));
        checkCommandMakesTheSame("terms.csv");
    }

    void theCommandServesABuiltInSchema()
    {
        window().open({":/schemas/ccsds.xml", sample::write(path("s.bin"), QByteArray(70, 0))});
        settle();
        openDialog();
        checkCommandMakesTheSame("out");
    }

    void asksBeforeReplacing()
    {
        open(sample::packets(0, 4));
        openDialog();
        chooseFormat("raw");
        sample::write(path("old.bin"), "earlier");
        enter("path", path("old.bin"));
        settle();
        for (const auto button : {QMessageBox::No, QMessageBox::Yes}) {
            answer(button);
            emit find<ExportDialog>().startRequested();
            settle();
            QCOMPARE(sample::read(path("old.bin")), button == QMessageBox::No ? "earlier" : sample::packets(0, 4));
        }
    }

    void neverReplacesItsInputs()
    {
        open(sample::packets(0, 4));
        openDialog();
        chooseFormat("jsonl");
        for (const char* name : {"stream.bin", "schema.xml"}) {
            const QByteArray before = sample::read(path(name));
            exportTo(name);
            QVERIFY2(label("status").contains("overwrite the input"), qPrintable(label("status")));
            QCOMPARE(sample::read(path(name)), before);
        }
    }

    void cancelLeavesNothing()
    {
        startExport(kLongThousands);
        clickButton("Cancel");
        settle();
        QCOMPARE(label("status"), "The export was cancelled. Nothing was written.");
        QCOMPARE(contentsOf(path("out")).keys(), QStringList());
    }

    void goesOnThroughASchemaEditWithTheDialogClosed()
    {
        startExport(10);
        find<ExportDialog>().close();
        QVERIFY(notices().startsWith("Exporting to "));
        document().schemaSource().edit(sample::schema().replace("serial", "renamed"));
        settle();
        QVERIFY2(notices().contains("Exported 10,000 packets to "), qPrintable(notices()));
        const QByteArray lines = sample::read(path("out/long.jsonl"));
        QCOMPARE(lines.count("\"serial\""), 5'000);
        QCOMPARE(lines.count('\n'), 10'000);
    }

    void ticksOutlastASchemaEdit()
    {
        open(sample::packets(0, 4));
        openDialog();
        toggle("Ping");
        document().schemaSource().edit(sample::schema().replace("serial", "renamed"));
        QCOMPARE(preview().value(0), "packet|offset|renamed|volts");
        QVERIFY(label("caveat").contains("saved schema"));
    }

    void closingTheWindowAsksAndLeavesNothing()
    {
        startExport(kLongThousands);
        answer(QMessageBox::No);
        QVERIFY(!window().close());
        answer(QMessageBox::Yes);
        restart();
        QCOMPARE(contentsOf(path("out")).keys(), QStringList());
    }
};

QTEST_MAIN(ExportDialogTest)
#include "ExportDialogTest.moc"

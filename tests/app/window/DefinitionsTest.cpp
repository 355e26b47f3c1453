#include "app/document/Document.h"
#include "app/schema/SchemaController.h"
#include "app/storage/Project.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/elements/ElementModel.h"
#include "widgets/schema/OptionsForm.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

using namespace unspool;

class DefinitionsTest : public WindowFixture {
    Q_OBJECT

    SchemaSource& source() const { return document().schemaSource(); }
    QString value(const QString& element) const { return elementText(element, ElementModel::ValueColumn); }

    QList<QComboBox*> boxes(const QString& label) const
    {
        QList<QComboBox*> all = find<OptionsForm>().findChildren<QComboBox*>();
        all.removeIf([&](const QComboBox* box) { return box->accessibleName() != label; });
        return all;
    }

    bool formSays(const QString& words) const
    {
        const QList<QLabel*> labels = find<OptionsForm>().findChildren<QLabel*>();
        return std::any_of(labels.begin(), labels.end(),
                           [&](const QLabel* each) { return each->text().contains(words); });
    }

    QStringList tables() const
    {
        return {sample::write(path("power.csv"), "name,bits\nvolts,8\n"),
                sample::write(path("science.csv"), "name,bits\ncount,8\n"),
                sample::write(path("stream.bin"), QByteArray::fromHex("0005c00000002a"))};
    }

    void openTables()
    {
        window().open(tables());
        settle();
        QVERIFY(formSays("Say which packets each table is for, with a case for each APID."));
        QCOMPARE(boxes("Cases:").at(1)->itemText(2), "science");
        QTest::keyClicks(boxes("Cases:").at(0)->lineEdit(), "5");
        boxes("Cases:").at(1)->setCurrentIndex(2);
        QTRY_VERIFY(formSays("Kinds of packet (1): science"));
        settle();
    }

    /// A compiler that leaves a trace.
    QString tellTale() const
    {
        const QString program = sample::write(path("tell"), "#!/bin/sh\ntouch \"$0.ran\"\nexit 1\n");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        return program;
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void tablesOpenTogetherAndAreRememberedAndWatched()
    {
        openTables();
        QCOMPARE(value("data.count"), "42");
        clickButton("OK");
        restart();
        window().open({path("power.csv"), path("stream.bin")});
        settle();
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(value("data.count"), "42");
        sample::write(path("science.csv"), "name,bits,scale\ncount,8,0.5\n");
        QTRY_COMPARE(value("data.count"), "21");
    }

    void cancellingTakesThePreviewBack()
    {
        openTables();
        boxes("Columns:").at(0)->setCurrentText("nonsense");
        QTRY_VERIFY(formSays("ROLE=TITLE"));
        QVERIFY(source().loaded().takesOptions());
        clickButton("Cancel");
        settle();
        QVERIFY(!source().options().given.contains("case"));
    }

    void aDefinitionThatLeavesNothingOpenAsksNothing()
    {
        window().open({sample::write(path("car.dbc"),
                                     "VERSION \"\"\nBU_:\nBO_ 16 Wheel: 1 X\n SG_ speed : 0|8@1+ (1,0) [0|0] \"\" X\n"),
                       sample::write(path("drive.log"), "(1.000000) can0 010#2A\n")});
        settle();
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QVERIFY2(lineText(0).contains("Wheel"), qPrintable(lineText(0) + notices()));

        window().open(tables().mid(1));
        settle();
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QCOMPARE(value("data.count"), "42");
    }

    void convertingOpensASchemaAndSparesTheTables()
    {
        openTables();
        clickButton("OK");
        settle();
        const auto convertTo = [&](const QString& name) {
            QTimer::singleShot(0, this, [&] {
                auto& dialog = find<QFileDialog>();
                dialog.setOption(QFileDialog::DontConfirmOverwrite);
                if (!name.isEmpty())
                    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(name);
                static_cast<QDialog&>(dialog).accept();
            });
            find<SchemaController>().convert();
            settle();
        };
        convertTo("science.csv");
        QCOMPARE(sample::read(path("science.csv")), "name,bits\ncount,8\n");
        QCOMPARE(source().path(), path("power.csv"));
        convertTo({});
        QCOMPARE(source().path(), path("power.xml"));
        QVERIFY(source().text().contains(R"(<case value="5" type="science"/>)"));
        QCOMPARE(value("data.count"), "42");
    }

    void selectorsAreOfferedBeforeAnyCase()
    {
        window().open({sample::write(path("icd.h"), "struct a { int id; };\nstruct b { int id, more; };\n")});
        settle();
        QVERIFY(formSays("Say which struct packets start with, or give a selector and cases. There are: a, b."));
        QCOMPARE(boxes("Selector:").at(0)->itemText(1), "id");
        clickButton("Cancel");
    }

    void onlyTheUserChoosesAProgram()
    {
        const QString program = tellTale();
        sample::write(path("icd.h"), "#include <stdint.h>\ntypedef struct { uint8_t a; } message;\n");
        const QString json =
            R"({"format":"%1","version":1,"schema":"icd.h","c":{"root":"message","compiler":"%2","cflag":["-wrapper","%2"]}})";
        window().open({sample::write(path("p.unspool"),
                                     json.arg(toJson(Project(), QDir())["format"].toString(), program).toUtf8())});
        settle();
        QVERIFY2(source().layout() != nullptr, qPrintable(notices()));
        QVERIFY(!QFile::exists(program + ".ran"));

        find<SchemaController>().askForOptions();
        boxes("Compiler:").at(0)->setCurrentText(program);
        boxes("Macros:").at(0)->setCurrentText("A");
        QTRY_VERIFY(source().options().given.contains("define"));
        settle();
        QVERIFY(!QFile::exists(program + ".ran"));
        clickButton("OK");
        QTRY_VERIFY(QFile::exists(program + ".ran"));

        writeProject({.schema = path("icd.h"), .options = source().options()}, path("p.unspool"));
        QVERIFY(!sample::read(path("p.unspool")).contains("compiler"));
        answer(QMessageBox::Discard);
        window().open({path("p.unspool")});
        settle();
        QCOMPARE(source().options().given.at("compiler").front(), program.toStdString());
    }
};

QTEST_MAIN(DefinitionsTest)
#include "DefinitionsTest.moc"

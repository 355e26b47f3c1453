#include "app/manual/Manual.h"

#include "app/window/WindowKeeper.h"
#include "widgets/manual/ManualWindow.h"

#include <QDir>
#include <QLineEdit>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTest>
#include <QTextBlock>
#include <QTextTable>
#include <QTreeWidget>

namespace unspool {

class ManualTest : public QObject {
    Q_OBJECT

    /// Two pages, long enough to scroll.
    static QByteArray readSample(const QString& path)
    {
        const QByteArray filler = QByteArray("Words.\n\n").repeated(200);
        if (path == "docs/a.md")
            return "# First\n\n[onward](b.md#its-second-part)\n\n" + filler;
        return "# Second\n\n" + filler + "## Its `second` part!\n\nA needle.\n\n" + filler;
    }

    static ManualPage& pageOf(const QWidget& manual)
    {
        return *static_cast<ManualPage*>(manual.findChild<QTextBrowser*>());
    }

    static QString topLine(const ManualPage& page) { return page.cursorForPosition({30, 8}).block().text(); }

    static QList<QTextCharFormat> formatsOf(const QTextDocument& document)
    {
        QList<QTextCharFormat> formats;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            for (auto each = block.begin(); !each.atEnd(); ++each)
                formats.append(each.fragment().charFormat());
        }
        return formats;
    }

private slots:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void f1OpensOneManualThatListsEveryPage()
    {
        const WindowKeeper keeper;
        MainWindow& window = keeper.window();
        window.show();
        for (int i = 0; i < 2; ++i) {
            window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            QTest::keyClick(&window, Qt::Key_F1);
        }
        const QList<QWidget*> manuals = window.findChildren<QWidget*>("manual");
        QCOMPARE(manuals.size(), 1);
        QVERIFY(manuals[0]->isVisible());
        QVERIFY(pageOf(*manuals[0]).toPlainText().startsWith("The window"));
        QCOMPARE(manuals[0]->findChild<QTreeWidget*>()->topLevelItemCount(), 1 + QDir("docs", "*.md").count());
    }

    void aLinkLeadsToItsHeadingAndBack()
    {
        ManualWindow manual({"docs/a.md", "docs/b.md"}, readSample);
        manual.show();
        QVERIFY(QTest::qWaitForWindowActive(&manual));
        manual.goTo(QUrl("docs/a.md"));
        ManualPage& page = pageOf(manual);
        const QPoint link = page.cursorRect(page.document()->find("onw")).center();
        QTest::mouseClick(page.viewport(), Qt::LeftButton, {}, link);
        QCOMPARE(topLine(page), "Its second part!");
        QCOMPARE(manual.findChild<QTreeWidget*>()->currentItem()->text(0), "Its second part!");
        QTest::keySequence(&manual, QKeySequence::Back);
        QCOMPARE(topLine(page), "First");
        QTest::keySequence(&manual, QKeySequence::Forward);
        QCOMPARE(topLine(page), "Its second part!");
    }

    void theSearchGoesOnToOtherPages()
    {
        ManualWindow manual({"docs/a.md", "docs/b.md"}, readSample);
        manual.goTo(QUrl("docs/a.md"));
        QTest::keyClicks(manual.findChild<QLineEdit*>(), "NEEDLE\r");
        QCOMPARE(pageOf(manual).path(), "docs/b.md");
        QCOMPARE(pageOf(manual).textCursor().selectedText(), "needle");
    }

    void everyPageHasItsTablesImagesAndAnchors()
    {
        ManualPage page(readManual);
        page.resize(700, 500);
        page.show();
        ManualPage other(readManual);
        int images = 0;
        for (const QString& path : manualPages()) {
            page.showPage(path);
            QCOMPARE(page.document()->rootFrame()->childFrames().size(), readManual(path).count("\n|--"));
            for (const QTextCharFormat& format : formatsOf(*page.document())) {
                if (format.isImageFormat()) {
                    const double width = format.toImageFormat().width();
                    QVERIFY2(width > 100 && width < 700, qPrintable(format.toImageFormat().name()));
                    ++images;
                } else if (const QUrl place = page.resolved(format.anchorHref());
                           place.isRelative() && place.hasFragment()) {
                    other.showPage(place.path());
                    other.showAnchor(place.fragment());
                    QVERIFY2(!other.textCursor().atStart(), qPrintable(path + ": " + place.toString()));
                }
            }
        }
        QVERIFY(images > 0);
    }

    void theExampleSchemasCanBeRead()
    {
        ManualPage page(readManual);
        page.showPage("resources/schemas");
        const QTextCursor link = page.document()->find("radar.xml");
        page.showPage(page.resolved(link.charFormat().anchorHref()).path());
        QVERIFY2(page.toPlainText().contains("<packet"), qPrintable(page.toPlainText()));
    }
};

} // namespace unspool

QTEST_MAIN(unspool::ManualTest)
#include "ManualTest.moc"

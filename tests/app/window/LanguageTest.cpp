#include "app/common/Language.h"
#include "app/window/Application.h"
#include "app/window/MainWindow.h"
#include "app/window/StatusLine.h"
#include "app/window/WindowKeeper.h"
#include "decoder/base/Plural.h"
#include "tests/app/document/SampleStream.h"
#include "widgets/plots/PlotPanel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

using namespace unspool;

class LanguageTest : public QObject {
    Q_OBJECT

    MainWindow& window() const { return m_keeper->window(); }

    void start(const QString& language)
    {
        m_keeper.reset();
        Settings().setLanguage(language);
        setUpApplication();
        m_keeper = std::make_unique<WindowKeeper>();
        m_keeper->document().setOptions({.backend = Backend::Single});
        window().show();
    }

    void settle() const
    {
        QApplication::processEvents();
        QVERIFY(QTest::qWaitFor([this] { return !window().isBusy(); }, 120'000));
    }

    /// Its packets are single bytes.
    void open(const QByteArray& stream) const
    {
        const QByteArray schema = "<schema><packet><element name='a' type='u8'/></packet></schema>";
        window().open(
            {sample::write(m_folder.filePath("s.bin"), stream), sample::write(m_folder.filePath("s.xml"), schema)});
        settle();
    }

    /// Picks a language from the menu, and presses the button with `answer` in the question that follows.
    void choose(const QString& title, QMessageBox::ButtonRole answer)
    {
        QTimer::singleShot(0, this, [answer] {
            auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            QVERIFY(question != nullptr);
            for (QAbstractButton* button : question->buttons()) {
                if (question->buttonRole(button) == answer)
                    button->click();
            }
        });
        const QList<QAction*> actions = window().findChild<QMenu*>("languages")->actions();
        const auto action =
            std::find_if(actions.begin(), actions.end(), [&](const QAction* each) { return each->text() == title; });
        QVERIFY2(action != actions.end(), qPrintable(title));
        (*action)->trigger();
        settle();
    }

    QTemporaryDir m_folder;
    std::unique_ptr<WindowKeeper> m_keeper;

private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_folder.filePath("data").toUtf8());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.filePath("settings"));
        qputenv("LANGUAGE", "en");
        QLocale::setDefault(QLocale(QLocale::English));
        setUpApplication();
    }

    void cleanup()
    {
        m_keeper.reset();
        QDir(m_folder.filePath("data")).removeRecursively();
    }

    void theFirstBuiltInLanguageIsTakenInAnyCountry_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("fr-CA") << "fr";
        QTest::newRow("de_AT") << "de";
        QTest::newRow("zh_SG") << "zh_CN";
        QTest::newRow("zh") << "zh_CN";
        QTest::newRow("zh_TW") << "en";
        QTest::newRow("zh_HK:zh") << "en";
        QTest::newRow("zh_TW:zh_CN") << "zh_CN";
        QTest::newRow("sv:de:fr") << "de";
        QTest::newRow("en_GB:fr") << "en";
        QTest::newRow("C") << "en";
    }

    void theFirstBuiltInLanguageIsTakenInAnyCountry()
    {
        QFETCH(QString, expected);
        QCOMPARE(languageFor(QString(QTest::currentDataTag()).split(':')), expected);
    }

    void countsHaveTheirPluralsAndSeparators_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("count");
        for (const auto& [language, count, text] : {std::tuple{"en", 0, "0 packets"},
                                                    {"en", 1, "1 packet"},
                                                    {"en", 1200, "1,200 packets"},
                                                    {"fr", 0, "0 paquet"},
                                                    {"fr", 2, "2 paquets"},
                                                    {"de", 1, "1 Paket"},
                                                    {"de", 1200, "1.200 Pakete"},
                                                    {"zh_CN", 2, "2 个数据包"},
                                                    {"unknown", 2, "2 packets"}})
            QTest::newRow(text) << language << count;
    }

    void countsHaveTheirPluralsAndSeparators()
    {
        QFETCH(QString, language);
        QFETCH(int, count);
        start(language);
        open(QByteArray(count, 'a'));
        QCOMPARE(window().findChild<StatusLine*>()->text().section("  ", 0, 0), QTest::currentDataTag());
    }

    void aCountBeyondAnIntIsPlural()
    {
        installLanguage("en");
        QCOMPARE(StatusLine::tr("%1 packets", nullptr, pluralOf((u64{1} << 32) + 1)), "%1 packets");
    }

    void theMenuReopensTheWindowWithItsFilesAndTheWorkOnThem()
    {
        start({});
        open("abc");
        m_keeper->inspection().bookmarks.setBookmarks({{ByteOffset{1}, "here"}});
        m_keeper->inspection().presentation.setChoices({.columns = {"a"}, .filter = "a == 98"});
        emit m_keeper->inspection().terms.plotRequested("a");
        choose("Deutsch", QMessageBox::AcceptRole);
        QVERIFY(window().isVisible());
        QCOMPARE(window().windowTitle(), "s.bin – s.xml[*] – 3 Pakete – Unspool");
        QCOMPARE(m_keeper->inspection().bookmarks.bookmarks().size(), 1U);
        QCOMPARE(m_keeper->inspection().filter.text(), "a == 98");
        QCOMPARE(m_keeper->inspection().presentation.choices().columns, QStringList{"a"});
        QCOMPARE(window().findChild<PlotPanel*>()->frames().size(), 1U);
        QCOMPARE(m_keeper->document().options().backend, Backend::Single);
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel).buttons().front()->text().remove('&'), "Abbrechen");

        choose("Wie das &System", QMessageBox::AcceptRole);
        QCOMPARE(window().menuBar()->actions().front()->text(), "&File");
        QCOMPARE(QLocale().toString(0.5), "0.5");
    }

    void aChoiceForLaterIsRemembered()
    {
        start({});
        choose("Français", QMessageBox::RejectRole);
        QCOMPARE(window().menuBar()->actions().front()->text(), "&File");
        start(Settings().language());
        QCOMPARE(window().menuBar()->actions().front()->text(), "&Fichier");
    }

    void noMenuHasAMnemonicTwice()
    {
        QStringList doubled;
        for (const QString& language : languages()) {
            start(language);
            QList<QWidget*> menus{window().menuBar()};
            for (QWidget* widget : window().findChildren<QWidget*>()) {
                if (widget->inherits("QMenu") || widget->contextMenuPolicy() == Qt::ActionsContextMenu)
                    menus << widget;
            }
            for (const QWidget* menu : menus) {
                QHash<QKeySequence, QString> taken;
                for (const QAction* action : menu->actions()) {
                    const QKeySequence key = QKeySequence::mnemonic(action->text());
                    if (!key.isEmpty() && taken.contains(key))
                        doubled << language + ": " + taken[key] + " and " + action->text();
                    taken[key] = action->text();
                }
            }
        }
        doubled.removeDuplicates();
        QVERIFY2(doubled.isEmpty(), qUtf8Printable(doubled.join('\n')));
    }

    /// Finds texts that are not marked, or are looked up under another context than lupdate gave them.
    void noEnglishPhraseIsLeftInAChineseWindow()
    {
        start("zh_CN");
        const QRegularExpression english("^[^\\p{Han}]*([a-z] [A-Za-z][a-z]|&[A-Za-z][a-z])[^\\p{Han}]*$");
        QStringList texts;
        for (const QObject* object : window().findChildren<QObject*>()) {
            for (const char* name : {"text", "title", "windowTitle", "toolTip", "placeholderText", "accessibleName"})
                texts << object->property(name).toString().remove(QRegularExpression("<[^>]*>"));
            if (const auto* model = qobject_cast<const QAbstractItemModel*>(object)) {
                for (int row = 0; row < model->rowCount(); ++row) {
                    for (const QVariant& value : model->itemData(model->index(row, model->columnCount() - 1)))
                        texts << value.toString();
                }
            }
        }
        QVERIFY(texts.contains("文件(&F)"));
        QVERIFY(!texts.filter("虚构的雷达记录").isEmpty());
        QVERIFY2(texts.filter(english).isEmpty(), qUtf8Printable(texts.filter(english).join('\n')));
    }
};

QTEST_MAIN(LanguageTest)
#include "LanguageTest.moc"

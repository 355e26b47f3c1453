#include "app/document/QueryRunner.h"
#include "decoder/query/ValueFilter.h"
#include "tests/app/filter/FilterFixture.h"
#include "widgets/common/ListView.h"
#include "widgets/elements/ElementPanel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSemaphore>
#include <QSignalSpy>
#include <QStatusBar>
#include <QTreeWidget>

#include <cmath>
#include <limits>

using namespace unspool;

namespace {

constexpr const char* kOddSchema = "<schema name='odd' endian='little'>"
                                   "<enum name='State'><item value='1' name='On'/></enum>"
                                   "<packet>"
                                   "<element name='state' type='u8' enum='State'/>"
                                   "<element name='length' type='u64'/>"
                                   "<element name='depth' type='i64'/>"
                                   "<element name='single' type='f32'/>"
                                   "<element name='real' type='f64'/>"
                                   "<element name='scaled' type='u8' scale='0.1'/>"
                                   "<element name='flag' type='bool' bits='8'/>"
                                   "<element name='größe' type='string' size='4'/>"
                                   "<element name='blob' type='bytes' size='2'/>"
                                   "<element name='items' type='u8' count='2'/>"
                                   "</packet>"
                                   "</schema>";

/// Packets 0 and 2 are alike. Packet 1 differs from them in every value, mostly by the least that it can.
QByteArray oddStream()
{
    using sample::bytesOf;
    const QByteArray first = "\x01" + bytesOf(~u64{0}) + bytesOf(std::numeric_limits<i64>::min()) + bytesOf(0.1F) +
                             bytesOf(std::numeric_limits<double>::quiet_NaN()) + "\x03\x02" + "a\"\\\t" + "\xB5\x62" +
                             "\x07\x08";
    const QByteArray second = "\x02" + bytesOf(~u64{0} - 1) + bytesOf(std::numeric_limits<i64>::min() + 1) +
                              bytesOf(std::nextafter(0.1F, 1.0F)) + bytesOf(-HUGE_VAL) + '\x04' + '\0' + "abcd" +
                              "\xB5\x63" + "\x07\x09";
    return first + second + first;
}

/// Keeps the decoder to itself until it is told to stop.
void hogDecoder(QueryRunner& runner)
{
    QSemaphore begun;
    runner.start([&begun](QueryRunner::Context& context) {
        QSemaphore stopped;
        const std::stop_callback wake(context.scope.options.stop, [&stopped] { stopped.release(); });
        begun.release();
        stopped.acquire();
        context.post([] { QFAIL("A stopped task was heard"); });
    });
    begun.acquire();
}

} // namespace

class FilterTest : public FilterFixture {
    Q_OBJECT

    void middleClickElement(const QString& elementPath, Qt::KeyboardModifiers keys = {}) const
    {
        ListView& view = find<ElementPanel>().view();
        const QModelIndex index = elementIndex(elementPath, ElementModel::ValueColumn);
        view.scrollTo(index);
        QTest::mouseClick(view.viewport(), Qt::MiddleButton, keys, view.visualRect(index).center());
        settle();
    }

    QString marked() const
    {
        const auto range = edit().errorRange();
        return range ? edit().text().mid(range->first, range->second - range->first) : "(nothing)";
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void theListAnswersAsTheUserTypes()
    {
        open(sample::damaged());
        typeFilter("volts > 21.925");
        QCOMPARE(listed(), "600 994 996 998");
        QVERIFY2(message().startsWith("Matching packets: 4 of 1,000, found in "), qPrintable(message()));
        type(" and not marked");
        settle();
        QCOMPARE(listed(), "994 996 998");
        QCOMPARE(lineText(0), "994|Ping|15,918|16|");
        typeFilter("length > 16");
        QCOMPARE(list().lineCount(), u64{0});
        QVERIFY(message().startsWith("Matching packets: 0 of 1,000"));
        press("Esc");
        QCOMPARE(list().lineCount(), u64{1002});
        QCOMPARE(message(), "");
        QVERIFY(list().hasFocus());
    }

    void anErrorIsMarkedInPlaceAndTheLastGoodResultStays()
    {
        open(oddStream(), kOddSchema);
        press("Ctrl+/");
        edit().insert("größe == \"abcd\"");
        settle();
        type(" and stat == 1");
        press("Return");
        settle();
        QCOMPARE(marked(), "stat");
        QVERIFY2(message().contains("'stat'") && message().endsWith("Still in force: größe == \"abcd\""),
                 qPrintable(message()));
        QCOMPARE(listed(), "1");
        QVERIFY(edit().hasFocus());
        typeFilter("state == 1");
        QCOMPARE(marked(), "(nothing)");
        QCOMPARE(listed(), "0 2");
    }

    void halfTypedTextsAreCompleted_data()
    {
        QTest::addColumn<QString>("typed"); // The bar is the cursor.
        QTest::addColumn<QString>("completed");
        QTest::newRow("bare name") << "vol|"
                                   << "body.volts";
        QTest::newRow("path") << "not (header.le|"
                              << "not (header.level";
        QTest::newRow("any case") << "SER|"
                                  << "body.serial";
        QTest::newRow("from a structure") << "Ping.v|"
                                          << "Ping.volts";
        QTest::newRow("function") << "1 < cou|"
                                  << "1 < count(";
        QTest::newRow("function before its bracket") << "su|(values)"
                                                     << "sum(values)";
        QTest::newRow("argument") << "max(val|) > 1"
                                  << "max(body.values) > 1";
        QTest::newRow("kind") << "kind == \"S|"
                              << "kind == \"Samples\"";
        QTest::newRow("kind before more") << "kind == \"P| or id == \"Echo\""
                                          << "kind == \"Ping\" or id == \"Echo\"";
        QTest::newRow("label") << "id != w|"
                               << "id != \"Wave\"";
        QTest::newRow("label in a set") << "header.id in {1, |}"
                                        << "header.id in {1, \"Echo\"}";
        QTest::newRow("constant") << "raw(id) == Id.W|"
                                  << "raw(id) == Id.Wave";
        QTest::newRow("operator") << "marked a|"
                                  << "marked and";
        QTest::newRow("number") << "length > 1|"
                                << "length > 1";
    }

    void halfTypedTextsAreCompleted()
    {
        QFETCH(QString, typed);
        QFETCH(QString, completed);
        open(sample::packets(0, 4));
        press("Ctrl+/");
        type(QString(typed).remove('|'));
        edit().setCursorPosition(static_cast<int>(typed.indexOf('|')));
        press("Ctrl+Space,Tab");
        QCOMPARE(edit().text(), completed);
    }

    void suggestionsComeUnaskedAndAreTakenByKeyOrClick()
    {
        open(sample::packets(0, 4));
        typeFilter("header.l");
        QCOMPARE(edit().offered(), QStringList({"header.level", "header.length"}));
        press("Down,Down,Return");
        QCOMPARE(edit().text(), "header.length");
        type(" > 0 and id == ");
        QCOMPARE(edit().offered(), QStringList({"\"Echo\"", "\"Wave\""}));
        auto* offers = window().findChild<QTreeWidget*>(QString(), Qt::FindDirectChildrenOnly);
        click(*offers, offers->model()->index(1, 0));
        settle();
        QCOMPARE(listed(), "1 3");
        type(" o");
        press("Esc");
        QCOMPARE(edit().offered(), QStringList());
        QCOMPARE(edit().text(), "header.length > 0 and id == \"Wave\" o");
    }

    void everyOfferedFieldCompiles()
    {
        open(oddStream(), QByteArray(kOddSchema).replace("depth", "and"));
        const Completer completer(document().layout());
        int fields = 0;
        for (const Proposal& each : completer.complete("", 0).proposals) {
            if (each.sort == Proposal::Sort::Field && ++fields > 0)
                compileFilter(document().plan(), "has(" + each.text + ')');
        }
        QCOMPARE(fields, 10);
    }

    void goodFiltersAreRememberedForTheNextRun()
    {
        open(sample::damaged());
        for (const char* text : {"marked", "packet < 3", "nonsense >", "marked"})
            filter(text);
        restart();
        open(sample::damaged());
        press("Ctrl+/,Down");
        QCOMPARE(edit().offered(), QStringList({"marked", "packet < 3"}));
        press("Down,Return");
        settle();
        QCOMPARE(listed(), "0 1 2");
    }

    void aClickOnAValueFiltersByIt_data()
    {
        QTest::addColumn<QString>("packet");
        QTest::addColumn<QString>("element");
        QTest::addColumn<QString>("text");
        QTest::newRow("label") << "0"
                               << "state"
                               << "state == \"On\"";
        QTest::newRow("no label") << "1"
                                  << "state"
                                  << "state == 2";
        QTest::newRow("64 bits") << "0"
                                 << "length"
                                 << "`length` == 18446744073709551615";
        QTest::newRow("least") << "0"
                               << "depth"
                               << "depth == -9223372036854775808";
        QTest::newRow("float") << "0"
                               << "single"
                               << "single == 0.1";
        QTest::newRow("NaN") << "0"
                             << "real"
                             << "real != real";
        QTest::newRow("infinity") << "1"
                                  << "real"
                                  << "real == -Infinity";
        QTest::newRow("scaled") << "0"
                                << "scaled"
                                << "raw(scaled) == 3";
        QTest::newRow("true") << "0"
                              << "flag"
                              << "flag ";
        QTest::newRow("false") << "1"
                               << "flag"
                               << "flag == false";
        QTest::newRow("string") << "0"
                                << "größe"
                                << "größe == \"a\\\"\\\\\\x09\"";
        QTest::newRow("bytes") << "1"
                               << "blob"
                               << "blob == \"b563\"";
        QTest::newRow("item") << "1"
                              << "items[1]"
                              << "items == 9";
    }

    void aClickOnAValueFiltersByIt()
    {
        QFETCH(QString, packet);
        QFETCH(QString, element);
        QFETCH(QString, text);
        open(oddStream(), kOddSchema);
        goTo(packet);
        middleClickElement(element);
        QVERIFY2(edit().text().startsWith(text), qPrintable(edit().text()));
        QCOMPARE(listed(), packet == "0" ? "0 2" : "1");
        QCOMPARE(selectedPacket(), packet.toULongLong());
    }

    void elementsOfRealRecordingsMakeFilters_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QJsonObject>("source");
        if (!QDir("../shared/corpus").exists())
            QSKIP("../shared/corpus is missing");
        for (const QString group : {"formats", "xtce", "edges"}) {
            for (const QFileInfo& folder :
                 QDir("../shared/corpus/" + group).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                const QJsonObject source =
                    QJsonDocument::fromJson(sample::read(folder.filePath() + "/source.json")).object();
                if (source["packets"] != 0)
                    QTest::newRow(qPrintable(folder.fileName())) << folder.absoluteFilePath() << source;
            }
        }
    }

    void elementsOfRealRecordingsMakeFilters()
    {
        QFETCH(QString, folder);
        QFETCH(QJsonObject, source);
        const QStringList arguments = source["options"].toVariant().toStringList();
        ReaderOptions options;
        for (const ReaderOption* option : allReaderOptions()) {
            if (const qsizetype at = arguments.indexOf(QString("--") + option->name); at >= 0)
                options.set(*option, {arguments.at(at + 1).toStdString()});
        }
        Document document;
        document.setOptions({.backend = Backend::Single});
        document.schemaSource().open(folder + "/schema.xml", options);
        document.streamSource().open(folder + "/stream.bin");
        QTRY_VERIFY_WITH_TIMEOUT(!document.isBusy(), 60'000);
        QVERIFY(document.index());
        QCOMPARE(document.index()->packets, static_cast<u64>(source["packets"].toInteger()));
        StreamBrowser browser(document.index());
        const PacketNumber packet{document.index()->packets / 2};
        const PacketTree tree = browser.tree(*browser.rowOfPacket(packet));
        const ValueFilter values(document.index(), packet);
        QSet<NodeId> seen{document.layout()->packet};
        QStringList without;
        // Some packets have a thousand elements, most of them alike.
        std::vector<PacketTree::Handle> entries{{}};
        for (size_t i = 0; i < entries.size(); ++i) {
            for (u32 child = 0; tree.at(entries[i]).holdsOthers() && child < tree.at(entries[i]).count; ++child)
                entries.push_back(tree.child(entries[i], child));
        }
        for (size_t i = 1; i < entries.size(); i += entries.size() / 40 + 1) {
            const PacketEntry field = tree.read(entries[i]);
            const bool tooLong = field.shape == EntryShape::Text && field.bits / 8 > ValueFilter::kLongestText;
            if (!seen.contains(field.node) && !tooLong && values.ofField(field).empty())
                without << QString::fromStdString(document.layout()->path(field.node));
            seen << field.node;
        }
        QCOMPARE(without.join(' '), "");
    }

    void cellsOfTheListAddToTheFilter()
    {
        open(sample::damaged());
        clickCell(1, ListColumns::KindColumn, Qt::LeftButton, Qt::AltModifier);
        QCOMPARE(edit().text(), "kind == \"Samples\"");
        QCOMPARE(listed(3), "1 3 5");
        filter("packet < 4 or marked");
        clickCell(0, ListColumns::LengthColumn, Qt::MiddleButton, Qt::ShiftModifier);
        QCOMPARE(edit().text(), "(packet < 4 or marked) and length == 16");
        clickCell(4, ListColumns::ProblemsColumn, Qt::RightButton);
        choose(list(), "With And Not");
        QCOMPARE(edit().text(), "(packet < 4 or marked) and length == 16 and not (marked)");
        QCOMPARE(listed(), "0 1 2 3");

        filter("packet == 5");
        goTo("8");
        middleClickElement("body.volts", Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(edit().text(), "packet == 5 or raw(Ping.volts) == 1208");
        QCOMPARE(listed(), "5 8");
        press("Ctrl+/,Ctrl+Z");
        QCOMPARE(edit().text(), "packet == 5");
    }

    void theSelectionStaysOrComesBack()
    {
        open(sample::damaged());
        goTo("501");
        filter("packet > 100");
        QCOMPARE(selectedPacket(), u64{501});
        QVERIFY(list().topLine() <= 400 && 400 < list().topLine() + list().pageLines());
        typeFilter("has(volts)");
        QCOMPARE(selectedPacket(), u64{502});
        press("Esc");
        QCOMPARE(selectedPacket(), u64{501});
    }

    void aJumpToAHiddenPacketSaysSo()
    {
        open(sample::damaged());
        filter("packet % 10 == 0");
        goTo("333");
        QCOMPARE(packetPanel().note(), "The filter hides the selected packet, 333.");
        QCOMPARE(elementText("header.id", ElementModel::ValueColumn), "Wave");
        press("Down");
        QCOMPARE(selectedPacket(), u64{340});
        QCOMPARE(packetPanel().note(), "");
        goTo("333");
        clickButton("Show it");
        QCOMPARE(edit().text(), "");
        QCOMPARE(selectedPacket(), u64{333});
    }

    void nextAndPreviousKeepToTheFilter()
    {
        open(sample::damaged());
        filter("packet % 3 == 0");
        for (const auto& [keys, packet] :
             {std::pair{"Ctrl+Down", u64{6}}, {"Ctrl+Down", 12}, {"Ctrl+Up", 6}, {"F8", 600}, {"F8", 600}}) {
            press(keys);
            settle();
            QCOMPARE(selectedPacket(), packet);
        }
        QCOMPARE(selectedPath(), "body.volts");
        QCOMPARE(window().statusBar()->currentMessage(), "No further marked packet matches the filter.");
    }

    void aSchemaEditAsksAgainAndNeverShowsTheOldAnswer()
    {
        open(sample::damaged());
        filter("volts < 12.05");
        QCOMPARE(listed(), "0 2 4");
        const Inspection& inspection = this->inspection();
        const QObject watcher;
        connect(&inspection.store, &PacketStore::changed, &watcher, [this] { QCOMPARE(list().lineCount(), u64{0}); });
        replaceInSchema("0.01", "0.01002");
        QCOMPARE(listed(), "0 2");
        disconnect(&inspection.store, nullptr, &watcher, nullptr);
        replaceInSchema("name='volts' type='u16' endian='little' scale='0.01002' unit='V' valid='volts != 65535'",
                        "name='v' type='u16'");
        QCOMPARE(marked(), "volts");
        QCOMPARE(list().lineCount(), u64{1002});
        replaceInSchema("name='v'", "name='volts' endian='little' scale='0.01'");
        QCOMPARE(listed(), "0 2 4");
    }

    void aFollowedFileIsFilteredAsItGrows()
    {
        open(sample::packets(0, 100));
        filter("has(volts)");
        press("Ctrl+T,End");
        const QObject watcher;
        connect(&list(), &PacketView::scrolled, &watcher, [this] { QVERIFY(list().lineCount() >= 50); });
        sample::write(path("stream.bin"), sample::packets(100, 300), QIODevice::Append);
        QTRY_COMPARE_WITH_TIMEOUT(list().lineCount(), u64{150}, 60'000);
        QVERIFY(list().isAtEnd());
        QCOMPARE(selectedPacket(), u64{98});
    }

    void aLongFilterCanBeStoppedAndRunAgain()
    {
        open(sample::damaged());
        filter("marked");
        QueryRunner other(document());
        hogDecoder(other);
        press("Ctrl+/");
        type("packet < 2");
        QTRY_COMPARE_WITH_TIMEOUT(message(), "Filtering…", 60'000);
        QCOMPARE(listed(), "600");
        clickButton("Stop");
        other.cancel();
        settle();
        QCOMPARE(message(), "Stopped. Enter runs the filter again. Still in force: marked");
        QCOMPARE(listed(), "600");
        press("Return");
        settle();
        QCOMPARE(listed(), "0 1");
    }

    void aNewDecodeStopsAQueryAndHasItAskedAgain()
    {
        open(sample::damaged());
        QueryRunner runner(document(), QueryRunner::Needs::Stream);
        const QSignalSpy outdated(&runner, &QueryRunner::outdated);
        hogDecoder(runner);
        QVERIFY(window().isBusy());
        replaceInSchema("type='int'", "type='uint'");
        QCOMPARE(elementText("header.level", ElementModel::ValueColumn), "29");
        QCOMPARE(outdated.count(), 1);
    }

    void aProjectKeepsItsFilterSortAndTerms()
    {
        open(sample::damaged());
        QVERIFY(find<ProjectKeeper>().saveAs(path("plain.unspool")));
        QVERIFY(!sample::read(path("plain.unspool")).contains("filter"));
        QJsonObject json = QJsonDocument::fromJson(sample::read(path("plain.unspool"))).object();
        json["filter"] = "packet < 5";
        json["terms"] = QJsonArray{"packet * 2"};
        json["sort"] = QJsonObject{{"term", "packet * 2"}, {"descending", true}};
        window().open({sample::write(path("full.unspool"), QJsonDocument(json).toJson())});
        settle();
        QCOMPARE(edit().text(), "packet < 5");
        QCOMPARE(lineText(0), "4|Ping|64|16||8");
        QVERIFY(find<ProjectKeeper>().saveAs(path("again.unspool")));
        const QJsonObject again = QJsonDocument::fromJson(sample::read(path("again.unspool"))).object();
        for (const char* key : {"filter", "terms", "sort"})
            QCOMPARE(again[key], json.value(key));

        window().open({path("plain.unspool")});
        settle();
        QCOMPARE(edit().text(), "");
        QCOMPARE(list().lineCount(), u64{1002});
    }
};

QTEST_MAIN(FilterTest)
#include "FilterTest.moc"

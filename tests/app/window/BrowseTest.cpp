#include "tests/app/window/BrowseFixture.h"
#include "widgets/bookmarks/BookmarkPanel.h"
#include "widgets/bytes/BitDiagram.h"
#include "widgets/model/KindColors.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/packets/PacketView.h"
#include "widgets/packets/StreamStrip.h"
#include "widgets/problems/ProblemPanel.h"
#include "widgets/schema/SchemaEditor.h"
#include "widgets/structures/StructurePanel.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStatusBar>
#include <QTest>

using namespace unspool;

class BrowseTest : public BrowseFixture {
    Q_OBJECT

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void listsPacketsAndGaps()
    {
        open(sample::damaged());
        QCOMPARE(list().lineCount(), u64{1002});
        QCOMPARE(lineText(1), "1|Samples|16|16|");
        QCOMPARE(lineText(300), "–|Gap|4,800|7|const");
        QCOMPARE(lineText(601), "600|Ping|9,607|16|invalid");
        QCOMPARE(list().columns().preview(list().lines().at(2)), "serial=18446744073709551613,  volts=12.02 V");
        QCOMPARE(selectedPacket(), u64{0});
    }

    void theHeaderPaintsItsTitles()
    {
        open(sample::packets(0, 4));
        const QImage picture = list().header()->grab().toImage();
        int inked = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                inked += picture.pixelColor(x, y).lightness() < 128 ? 1 : 0;
        }
        QVERIFY(inked > 100);
    }

    void keysMoveThroughTheTreeAndExpandIt()
    {
        open(sample::packets(0, 1000));
        press("Down,Down,Right");
        QCOMPARE(list().lineCount(), u64{1008});
        QCOMPARE(lineText(3), "header||bit 0|48 bits|Header");
        QCOMPARE(lineText(6), "level|-3|bit 11|5 bits|int");
        QCOMPARE(lineText(10), "volts|12.02 V|bit 112|16 bits|u16");
        QCOMPARE(lineText(11), "3|Samples|48|16|");
        press("Down,Down,Down");
        QCOMPARE(selectedPath(), "header.id");
        press("Left,Left");
        QCOMPARE(selectedPath(), "header");
        QCOMPARE(list().lineCount(), u64{1004});
        press("End");
        QCOMPARE(selectedPacket(), u64{999});
        QVERIFY(list().isAtEnd());
        press("PgUp");
        QCOMPARE(selectedPacket(), 999 - list().pageLines());
    }

    void theMouseSelectsAndExpands()
    {
        open(sample::packets(0, 100));
        clickLine(4, ListColumns::KindColumn);
        QCOMPARE(selectedPacket(), u64{4});
        const QPoint chevron = list().cellRect(1, 0).topLeft() + QPoint(10, 8);
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, chevron);
        QCOMPARE(lineText(8), "values|[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]|bit 48|80 bits|u8[10]");
        clickLine(8, ListColumns::KindColumn);
        QCOMPARE(selectedPath(), "body.values");
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, chevron);
        QCOMPARE(list().lineCount(), u64{100});
    }

    void aMillionItemsExpandInPages()
    {
        stopCheckingModels();
        open(sample::ping(0, 0) + sample::samples(1'000'000));
        press("Down,Right,End,Right");
        QCOMPARE(list().lineCount(), u64{9 + 100});
        press("End,Right");
        QCOMPARE(selectedPath(), "body.values[990000…999999]");
        press("End,Right,End");
        QCOMPARE(list().lineCount(), u64{9 + 300});
        QCOMPARE(lineText(308), "[999999]|99|bit 8,000,040|8 bits|u8");
        QCOMPARE(selection().bits(), (BitRange{(16 + 6 + 999'999) * 8, 8}));
    }

    void everyItemOfAPagedArrayIsFoundFromItsByte()
    {
        open(sample::samples(10'101));
        for (const int item : {0, 99, 100, 9'999, 10'000, 10'099, 10'100}) {
            goTo(QString("@%1").arg(6 + item));
            const QModelIndex current = find<ElementPanel>().view().currentIndex();
            QCOMPARE(current.data().toString(), QString("[%1]").arg(item));
            QCOMPARE(current.siblingAtColumn(ElementModel::ValueColumn).data().toInt(), item % 100);
        }
    }

    void aBillionRowsScrollJumpAndExpand()
    {
        // Decoding a billion packets would take too long, so their index is written out here.
        constexpr u64 kPackets = 1'000'000'000;
        open("x", "<schema><packet><element name='byte' type='u8'/></packet></schema>");
        QVERIFY(QFile::resize(sample::write(path("sparse.bin"), {}), kPackets - 1));
        sample::write(path("sparse.bin"), "*", QIODevice::Append);
        auto index = std::make_shared<StreamIndex>(*document().index());
        index->stream = Stream::open(path("sparse.bin").toStdString());
        index->packets = index->bytesDone = index->packetsEnd = kPackets;
        for (u64 offset = kCheckpointPackets; offset < kPackets; offset += kCheckpointPackets) {
            index->checkpoints.append({ByteOffset{offset}});
            index->checkpoints.seal(index->checkpoints.size());
        }
        inspection().store.update(index->stream, index);

        press("End,Right");
        QCOMPARE(lineText(kPackets), "byte|42|bit 0|8 bits|u8");
        goTo("765,432,109");
        QCOMPARE(selectedPacket(), u64{765'432'109});
        const u64 top = list().topLine();
        QVERIFY(top <= 765'432'109 && 765'432'109 < top + list().pageLines());
        QScrollBar* bar = list().verticalScrollBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, {bar->width() / 2, bar->height() - 4});
        QCOMPARE(list().topLine(), top + 1);
    }

    void aTerabyteScrollsByExactLinesWithoutASchema()
    {
        constexpr u64 kBytes = u64{1} << 40;
        if (!QFile::resize(sample::write(path("sparse.bin"), {}), kBytes))
            QSKIP("This file system has no sparse files of a terabyte.");
        window().open({path("sparse.bin")});
        settle();
        auto& hex = find<HexView>();
        QScrollBar* bar = hex.verticalScrollBar();
        bar->setValue(bar->maximum());
        QCOMPARE(hex.topLine(), kBytes / hex.bytesPerLine() - hex.pageLines());
        goTo("0x8000000003");
        QCOMPARE(selection().bits(), BitRange::ofBytes(0x8000000003, 1));
        const u64 top = hex.topLine();
        QTest::mouseClick(bar, Qt::LeftButton, {}, {bar->width() / 2, 4});
        QCOMPARE(hex.topLine(), top - 1);
    }

    void describesEachElement()
    {
        open(sample::packets(0, 4));
        const auto row = [this](const QString& elementPath) {
            QStringList cells;
            for (int column = ElementModel::RawColumn; column < ElementModel::ColumnCount; ++column)
                cells << elementText(elementPath, column);
            return elementText(elementPath, ElementModel::ValueColumn) + '|' + cells.join('|');
        };
        QCOMPARE(row("header.sync"), "0xA5|0xA5|u8|big|0|8|");
        QCOMPARE(row("header.id"), "Echo|1|uint|big|8|3|");
        QCOMPARE(row("header.level"), "-3|-3|int|big|11|5|Signal level");
        QCOMPARE(row("body.serial"), "18446744073709551615|18446744073709551615|u64|big|48|64|");
        QCOMPARE(row("body.volts"), "12 V|1200|u16|little|112|16|");
    }

    void anOffsetLeavesNoRoundingNoise()
    {
        open(QByteArray::fromHex("708F6AB36AB200000001"),
             "<schema name='s'><packet><element name='a' type='u16' scale='0.01' offset='-273.15'/>"
             "<element name='b' type='u16' scale='0.01' offset='-273.15'/>"
             "<element name='c' type='u16' scale='0.01' offset='-273.15'/>"
             "<element name='d' type='u32' scale='1e-9' offset='-180'/></packet></schema>");
        QCOMPARE(elementText("a", ElementModel::ValueColumn), "15");
        QCOMPARE(elementText("b", ElementModel::ValueColumn), "0");
        QCOMPARE(elementText("c", ElementModel::ValueColumn), "-0.01");
        QCOMPARE(elementText("d", ElementModel::ValueColumn), "-179.999999999");
    }

    void encodingsSwitchForOneElementOrForAll()
    {
        open(sample::packets(0, 4));
        clickElement("header.level");
        press("Ctrl+3");
        QCOMPARE(elementText("header.level", ElementModel::ValueColumn), "0b11101");
        QCOMPARE(elementText("header.length", ElementModel::ValueColumn), "10");
        press("Alt+2");
        QCOMPARE(elementText("header.level", ElementModel::ValueColumn), "0x1D");
        QCOMPARE(elementText("body.serial", ElementModel::ValueColumn), "0xFFFFFFFFFFFFFFFF");
        QCOMPARE(elementText("body.volts", ElementModel::RawColumn), "0x04B0");
        press("Alt+1");
        QCOMPARE(elementText("header.sync", ElementModel::ValueColumn), "165");
        press("Alt+0");
        QCOMPARE(elementText("header.sync", ElementModel::ValueColumn), "0xA5");
    }

    void copiesValuePathJsonAndBytes()
    {
        open(sample::packets(0, 4));
        press("Down,Down,Ctrl+H");
        QCOMPARE(copied(), "A5 3D 00 00 00 0A FF FF FF FF FF FF FF FD B2 04");
        clickElement("body.serial");
        press("Ctrl+C");
        QCOMPARE(copied(), "18446744073709551613");
        press("Ctrl+Shift+C");
        QCOMPARE(copied(), "body.serial");
        press("Ctrl+J");
        QCOMPARE(
            copied(),
            "{\"packet\":2,\"offset\":32,\"length\":16,\"kind\":\"Ping\",\"fields\":{\"header\":{\"sync\":165,"
            "\"id\":\"Echo\",\"level\":-3,\"length\":10},\"body\":{\"serial\":18446744073709551613,\"volts\":12.02}}}");
    }

    void aClickMakesAnElementAColumn()
    {
        open(sample::packets(0, 4));
        clickElement("body.volts", ElementModel::ListedColumn);
        QCOMPARE(lineText(1), "1|Samples|16|16||");
        QCOMPARE(lineText(2), "2|Ping|32|16||12.02 V");
        clickLine(2, ListColumns::FixedCount);
        QCOMPARE(selectedPacket(), u64{2});
        QCOMPARE(selectedPath(), "body.volts");
        press("Ctrl+L");
        QCOMPARE(lineText(2), "2|Ping|32|16|");
    }

    void bytesAndElementsAreInStepToTheBit()
    {
        open(sample::packets(0, 4));
        clickElement("header.level");
        QCOMPARE(paintedBits(1), "00011111");
        press("Ctrl+B");
        clickBit(17, 2);
        QCOMPARE(selectedPacket(), u64{1});
        QCOMPARE(selectedPath(), "header.id");
        QCOMPARE(paintedBits(17), "11100000");
        clickBit(17, 3);
        QCOMPARE(selectedPath(), "header.level");
        clickBit(25, 0);
        QCOMPARE(selectedPath(), "body.values[3]");
        QCOMPARE(find<ElementPanel>().view().currentIndex(), elementIndex("body.values[3]", 0));
    }

    void leastSignificantBitsComeFirstInALittleStructure()
    {
        open("\x21\xF3", "<schema endian='little'><packet><element name='a' type='uint' bits='12'/>"
                         "<element name='b' type='uint' bits='4'/></packet></schema>");
        clickBit(1, 7);
        QCOMPARE(selectedPath(), "a");
        QCOMPARE(paintedBits(0) + paintedBits(1), "1111111100001111");
        clickBit(1, 0);
        QCOMPARE(selectedPath(), "b");
    }

    void undescribedBytesAndGapsCanBeSelectedAndCopied()
    {
        open(sample::ping(1, 2, "ab") + QByteArray(3, 0x11) + sample::samples(1));
        clickBit(16, 0);
        QCOMPARE(find<HexView>().accessibleDescription(), "Not described by the schema: offset 16 (0x10), length 1");
        QTest::mouseClick(find<HexView>().viewport(), Qt::LeftButton, Qt::ShiftModifier, pointOfBit(19, 0));
        press("Ctrl+H");
        QCOMPARE(copied(), "61 62 11 11");
        clickBit(20, 0);
        QVERIFY(selection().packet()->row().isGap);
    }

    void theDiagramDrawsBitsToScaleAndSelects()
    {
        open(sample::packets(0, 4));
        auto& diagram = find<BitDiagram>();
        showPanel(&diagram);
        settle();
        const auto rects = [&](const char* name) {
            return diagram.rectsOf(*selection().packet()->find(QString(name)));
        };
        QVERIFY(std::abs(rects("header.id").at(0).width() * 8 - rects("header.sync").at(0).width() * 3) <= 11);
        QCOMPARE(rects("header.length").size(), size_t{2});
        QTest::mouseClick(diagram.viewport(), Qt::LeftButton, {}, rects("header.level").at(0).center());
        QCOMPARE(selectedPath(), "header.level");
        press("Right");
        QCOMPARE(selectedPath(), "header.length");
    }

    void choosingAKindShowsItsTable()
    {
        open(sample::packets(0, 1000) + sample::ping(7, 5));
        auto& kinds = find<StructurePanel>();
        const QModelIndex first = kinds.model()->index(0, 0);
        QCOMPARE(first.data().toString(), "Ping");
        QCOMPARE(first.siblingAtColumn(KindModel::PacketsColumn).data().toString(), "501");
        QCOMPARE(first.siblingAtColumn(KindModel::ShareColumn).data().toString(), "50.0%");
        click(kinds, first);
        QCOMPARE(list().lineCount(), u64{501});
        QCOMPARE(lineText(500), "1,000|16,000|16|0xA5|Echo|-3|10|7|0.05 V");
        list().setFocus();
        press("Down");
        QCOMPARE(selectedPacket(), u64{2});
        goTo("3");
        QCOMPARE(list().lineCount(), u64{1001});
        QVERIFY(!kinds.selectionModel()->hasSelection());
    }

    void columnsFitNumbersInEveryEncoding()
    {
        open(sample::packets(0, 4));
        clickElement("body.serial", ElementModel::ListedColumn);
        list().expandSelected();
        const int wide = list().fontMetrics().horizontalAdvance("0b" + QString(64, '1'));
        const QTreeView& elements = find<ElementPanel>().view();
        const auto columnsWiderThan = [&](int width) {
            return std::ranges::count_if(std::array{list().header()->sectionSize(ListColumns::FixedCount),
                                                    list().header()->sectionSize(ListColumns::KindColumn),
                                                    elements.columnWidth(ElementModel::ValueColumn),
                                                    elements.columnWidth(ElementModel::RawColumn)},
                                         [width](int size) { return size > width; });
        };
        QCOMPARE(columnsWiderThan(list().fontMetrics().horizontalAdvance("18446744073709551615")), 4);
        press("Alt+3");
        QCOMPARE(columnsWiderThan(wide), 4);
        press("Alt+1");
        QCOMPARE(columnsWiderThan(wide), 0);
    }

    void escapeLeavesATableFromStructures()
    {
        open(sample::packets(0, 4));
        auto& kinds = find<StructurePanel>();
        click(kinds, kinds.model()->index(0, 0));
        kinds.setFocus();
        QCOMPARE(list().lineCount(), u64{2});
        press("Esc");
        QCOMPARE(list().lineCount(), u64{4});
        QVERIFY(kinds.isRowHidden(2, {}));
        QVERIFY(!kinds.isRowHidden(0, {}) && !kinds.isRowHidden(1, {}));
    }

    void theEditorTakesItsRoomFromStructures()
    {
        open(sample::packets(0, 4));
        const QRect before = packetPanel().parentWidget()->geometry();
        QVERIFY(before.left() > 0);
        press("Ctrl+E");
        QTRY_COMPARE(packetPanel().parentWidget()->x(), 0);
        QVERIFY(find<SchemaEditor>().hasFocus());
        QVERIFY(!find<ElementPanel>().visibleRegion().isEmpty());
        restart();
        open(sample::packets(0, 4));
        QTRY_COMPARE(packetPanel().parentWidget()->x(), 0);
        press("Ctrl+E");
        QTRY_COMPARE(packetPanel().parentWidget()->x(), before.x());
        QTRY_VERIFY(!find<StructurePanel>().viewport()->visibleRegion().isEmpty());
    }

    void kindsThatOccurGetTheClearestColours()
    {
        StreamIndex few;
        few.kinds.resize(3);
        StreamIndex many;
        many.kinds.resize(50);
        many.kinds[20].packets = many.kinds[41].packets = 1;
        const std::vector<QColor> given = kindColors(many);
        QCOMPARE((std::vector{given[0], given[20], given[41]}), kindColors(few));
    }

    void theStripMapsTheFileAndAClickGoesThere_data()
    {
        QTest::addColumn<int>("copies");
        QTest::newRow("framed") << 1;
        QTest::newRow("from checkpoints") << 150;
    }

    void theStripMapsTheFileAndAClickGoesThere()
    {
        QFETCH(int, copies);
        const int half = 1000 * copies;
        open(sample::ping(1, 1).repeated(half) + QByteArray(7, 0) + sample::samples(10).repeated(half / 2) +
             sample::ping(1, 65535) + sample::samples(10).repeated(half / 2));
        auto& strip = find<StreamStrip>();
        const auto& stretches = strip.map().stretches;
        QCOMPARE(stretches.at(100).kinds.size(), size_t{1});
        QCOMPARE(stretches.at(100).kinds.at(0).kind, 1U);
        QCOMPARE(stretches.at(900).kinds.at(0).kind, 2U);
        for (int i = 0; i < 1024; ++i) {
            QVERIFY(stretches.at(i).gapShare == 0 || std::abs(i - 511) <= 1);
            QVERIFY(!stretches.at(i).marked || std::abs(i - 767) <= 1);
        }
        QVERIFY(stretches.at(511).gapShare + stretches.at(510).gapShare > 0);
        QVERIFY(stretches.at(767).marked || stretches.at(766).marked);

        QTest::mouseClick(&strip, Qt::LeftButton, {}, {5, strip.height() / 4});
        QVERIFY(std::abs(static_cast<int>(selectedPacket()) - half / 2) < half / 50);
        QTest::mouseClick(&strip, Qt::LeftButton, {}, {strip.width() - 3, strip.height() * 3 / 4});
        QCOMPARE(selectedPacket(), static_cast<u64>(half * 3 / 2));
    }

    void problemsAreGroupedAndLeadToBytesAndSchema()
    {
        open(sample::damaged());
        showPanel(&find<ProblemPanel>());
        settle();
        ListView& view = find<ProblemPanel>().view();
        const QAbstractItemModel& model = *view.model();
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.index(0, 0).data().toString(), "Gap: header.sync differs from its constant");
        QCOMPARE(model.index(0, ProblemModel::CountColumn).data().toString(), "2");
        QCOMPARE(model.index(0, ProblemModel::BytesColumn).data().toString(), "14");
        click(view, model.index(1, 0, model.index(0, 0)));
        QCOMPARE(valueOf(selection().packet()->row().offset), u64{800 * 16 + 7});

        click(view, model.index(1, ProblemModel::LineColumn));
        QCOMPARE(selection().bits().firstByte(), u64{9607 + 14});
        QVERIFY(elementIndex("body.volts", ElementModel::ValueColumn).data(Qt::BackgroundRole).isValid());
        QVERIFY(find<SchemaEditor>().isVisible());
        QCOMPARE(find<SchemaEditor>().textCursor().blockNumber() + 1, sample::kVoltsLine);
    }

    void groupingProblemsIsBounded()
    {
        open(sample::ping(1, 65535).repeated(50));
        const ProblemSurvey survey = surveyProblems(document().index(), {}, {.rows = 20, .examples = 5});
        QCOMPARE(survey.rows, u64{50});
        QCOMPARE(survey.rowsGrouped, u64{20});
        QCOMPARE(survey.causes.at(0).rows, u64{20});
        QCOMPARE(survey.causes.at(0).examples.size(), size_t{5});
    }

    void goesToPacketsOffsetsKindsAndProblemsAndBack()
    {
        open(sample::damaged());
        goTo("@1601");
        QCOMPARE(selectedPacket(), u64{100});
        press("Ctrl+Down");
        QCOMPARE(selectedPacket(), u64{102});
        press("F8");
        QVERIFY(selection().packet()->row().isGap);
        press("F8");
        QCOMPARE(selectedPacket(), u64{600});
        QCOMPARE(selectedPath(), "body.volts");
        press("Ctrl+Up");
        QCOMPARE(selectedPacket(), u64{598});
        press("Alt+Left,Alt+Left,Alt+Left");
        QCOMPARE(selectedPacket(), u64{102});
        press("Alt+Right");
        QCOMPARE(selectedPacket(), u64{300});
        goTo("1000");
        QCOMPARE(window().statusBar()->currentMessage(), "The packets run from 0 to 999.");
    }

    void bookmarksTakeNotesAndLeadBack()
    {
        open(sample::packets(0, 1000));
        goTo("700");
        press("Ctrl+D");
        type("first spike");
        press("Return");
        QVERIFY(list().hasFocus());
        QCOMPARE(inspection().bookmarks.bookmarks(), (std::vector<Bookmark>{{ByteOffset{11'200}, "first spike"}}));
        press("Home,Ctrl+]");
        QCOMPARE(selectedPacket(), u64{700});
        press("End");
        auto& panel = find<BookmarkPanel>();
        click(panel, panel.model()->index(0, 0));
        QCOMPARE(selectedPacket(), u64{700});
        press("Ctrl+D");
        QCOMPARE(panel.model()->rowCount(), 0);
    }

    void aPinnedPacketShowsWhereAnotherDiffers()
    {
        open(sample::packets(0, 4));
        press("Ctrl+K,Down,Down");
        QCOMPARE(elementText("header.level", ElementModel::PinnedColumn), "");
        QCOMPARE(elementText("body.serial", ElementModel::PinnedColumn), "18446744073709551615");
        QCOMPARE(elementText("body.volts", ElementModel::PinnedColumn), "12 V");
        press("Down");
        QCOMPARE(elementText("header.id", ElementModel::PinnedColumn), "Echo");
        QCOMPARE(elementText("body", ElementModel::PinnedColumn), "Ping, also with serial, volts");
        QCOMPARE(elementText("body.values", ElementModel::PinnedColumn), "absent");
        press("Ctrl+K");
        QVERIFY(find<ElementPanel>().view().isColumnHidden(ElementModel::PinnedColumn));
    }
};

QTEST_MAIN(BrowseTest)
#include "BrowseTest.moc"

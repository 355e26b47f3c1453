#include "tests/app/window/BrowseFixture.h"
#include "widgets/filter/FilterBar.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/packets/PacketView.h"
#include "widgets/packets/StreamMap.h"

#include <QScrollBar>
#include <QTextDocumentFragment>

#include <cstdlib>
#include <new>
#include <utility>

using namespace unspool;

namespace {

thread_local bool failsNextAllocation = false;

const QByteArray kPairSchema = R"(<schema>
    <structure name="Pair"><element name="x" type="u8"/><element name="y" type="u8" if="x &amp; 0 == 0"/></structure>
    <packet max-length="1000000"><element name="n" type="u32"/><element name="pairs" type="Pair" count="n"/></packet>
    </schema>)";

/// 30,000 pairs, of which pair i is (i mod 256, i / 256).
QByteArray pairs()
{
    QByteArray bytes = QByteArray::fromHex("00007530");
    for (int i = 0; i < 30'000; ++i)
        bytes.append(static_cast<char>(i)).append(static_cast<char>(i / 256));
    return bytes;
}

QByteArray wideSchema(int width)
{
    QByteArray schema = "<schema><packet>";
    for (int i = 0; i < width; ++i)
        schema += "<element name='e" + QByteArray::number(i) + "' type='u8'/>";
    return schema + "</packet></schema>";
}

/// Byte i is i mod 251.
QByteArray counting(int size)
{
    QByteArray bytes;
    for (int i = 0; i < size; ++i)
        bytes.append(static_cast<char>(i % 251));
    return bytes;
}

} // namespace

void* operator new(std::size_t size)
{
    void* const memory = std::exchange(failsNextAllocation, false) ? nullptr : std::malloc(size + (size == 0 ? 1 : 0));
    return memory != nullptr ? memory : throw std::bad_alloc();
}

__attribute__((noinline)) void operator delete(void* memory) noexcept
{
    std::free(memory);
}

__attribute__((noinline)) void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}

class HeavyPacketsTest : public BrowseFixture {
    Q_OBJECT

    StreamRow row(u64 number) const { return inspection().store.browser().row(number); }
    ListColumns::Cell cell(u64 line, int column) const
    {
        return list().columns().cell(list().lines().at(line), column);
    }

private slots:
    void init()
    {
        begin();
        stopCheckingModels();
    }

    void cleanup() { end(); }

    void aSmallPacketIsThereAtOnce()
    {
        open(QByteArray::fromHex("00000000 00000001 0507"), kPairSchema);
        selection().selectByte(ByteOffset{9}, 0xFF, Selection::Move::Jump);
        QCOMPARE(selectedPath(), "pairs[0].y");
        QCOMPARE(elementText("pairs[0].y", ElementModel::ValueColumn), "7");
    }

    void aByteOfAHeavyPacketLeadsToItsElementOnceThatIsRead()
    {
        open(pairs() + pairs(), kPairSchema);
        selection().selectByte(ByteOffset{60'004 + 4 + 2 * 29'876 + 1}, 0xFF, Selection::Move::Jump);
        QVERIFY(selection().packet()->isPending());
        QCOMPARE(selectedPacket(), 1U);
        settle();
        QCOMPARE(selectedPath(), "pairs[29876].y");
        QCOMPARE(elementText("pairs[29876].x", ElementModel::ValueColumn), "180");
        QCOMPARE(elementText("pairs[29876].y", ElementModel::ValueColumn), "116");
        QCOMPARE(paintedBits(60'004 + 4 + 2 * 29'876 + 1), "11111111");

        selection().selectRow(row(0), Selection::Move::Jump);
        settle();
        QCOMPARE(selectedPath(), "pairs[29876].y");
    }

    void aHeavyPacketExpandsOnceItIsRead()
    {
        open(pairs() + pairs(), kPairSchema);
        selection().selectRow(row(1), Selection::Move::Jump);
        list().expandSelected();
        QCOMPARE(list().lineCount(), 2U);
        settle();
        QCOMPARE(list().lineCount(), 4U);
        QCOMPARE(cell(3, ListColumns::KindColumn).text, "30,000 items");
    }

    void aPinnedPacketDiffersOnlyAroundTheChangedItem()
    {
        QByteArray changed = pairs();
        changed[4 + 2 * 25'432] = 0;
        open(pairs() + changed, kPairSchema);
        selection().setPinned(true);
        selection().selectRow(row(1), Selection::Move::Jump);
        settle();
        QCOMPARE(elementText("pairs[10000…19999]", ElementModel::PinnedColumn), "");
        QCOMPARE(elementText("pairs[25500…25599]", ElementModel::PinnedColumn), "");
        QCOMPARE(elementText("pairs[25400…25499]", ElementModel::PinnedColumn), "100 items");
        QCOMPARE(elementText("pairs[25432].x", ElementModel::PinnedColumn), "88");
    }

    void aHeavyPacketIsCopiedInTheBackground()
    {
        open(pairs(), kPairSchema);
        list().setFocus();
        press("Ctrl+J");
        QTRY_VERIFY_WITH_TIMEOUT(copied().contains(R"({"x":46,"y":117},{"x":47,"y":117}])"), 120'000);
    }

    void lackOfMemoryIsSaid()
    {
        open(pairs() + pairs(), kPairSchema);
        BackgroundJob job;
        inspection().store.setRunner([&job](BackgroundJob next) { job = std::move(next); });
        selection().selectRow(row(1), Selection::Move::Jump);
        failsNextAllocation = true;
        job({})();
        QCOMPARE(selection().packet()->failure(), "There is not enough memory to read this packet.");
        QVERIFY(list().columns().toolTip(list().lines().at(1), 0).contains("not enough memory"));
    }

    void aWideStructureHasPages()
    {
        open(counting(2 * 2500), wideSchema(2500));
        QCOMPARE(find<ElementPanel>().view().model()->rowCount(), 25);
        QCOMPARE(elementText("[2400…2499]", ElementModel::NameColumn), "e2400 … e2499");
        clickElement("[2400…2499]");
        QCOMPARE(selection().bits(), BitRange::ofBytes(2400, 100));
        selection().selectByte(ByteOffset{2500 + 2345}, 0xFF, Selection::Move::Jump);
        QCOMPARE(selectedPath(), "e2345");
        QCOMPARE(elementText("e2345", ElementModel::ValueColumn), "76");
    }

    void aKindsTableFitsItsColumnsAsTheyComeIntoSight()
    {
        open(counting(2 * 2500), wideSchema(2500));
        int resized = 0;
        const QObject counter;
        connect(list().header(), &QHeaderView::sectionResized, &counter, [&resized] { ++resized; });
        list().showKind(inspection().store.kindName(row(0)));
        const int last = ListColumns::FixedCount + 2499;
        const int unfitted = list().header()->sectionSize(last);
        list().horizontalScrollBar()->setValue(list().horizontalScrollBar()->maximum());
        QVERIFY(list().header()->sectionSize(last) < unfitted);
        QVERIFY(resized < 100);
        QCOMPARE(cell(1, last).text, "230");
    }

    void anAddedColumnWidensForLongerNumbersFurtherDown()
    {
        open(QByteArray(4 * 100, 0) + QByteArray(4 * 100, '\xFF'),
             "<schema><packet><element name='v' type='u32'/></packet></schema>");
        inspection().presentation.toggleColumn("v");
        const int needed = list().fontMetrics().horizontalAdvance("4294967295");
        QVERIFY(list().header()->sectionSize(ListColumns::FixedCount) < needed);
        list().setTopLine(150);
        QTRY_VERIFY(list().header()->sectionSize(ListColumns::FixedCount) > needed);
    }

    void veryManyNamesAreCompletedInTheBackground()
    {
        open(counting(12'000), wideSchema(12'000));
        TermEdit& edit = find<FilterBar>().edit();
        edit.setFocus();
        QTest::keyClicks(&edit, "e1199");
        QTest::keyClick(&edit, Qt::Key_Space, Qt::ControlModifier);
        QCOMPARE(edit.offered(), QStringList());
        QTRY_COMPARE_WITH_TIMEOUT(edit.offered().join(' '),
                                  "e1199 e11990 e11991 e11992 e11993 e11994 e11995 e11996 e11997 e11998 e11999",
                                  120'000);
    }

    void theMapKeepsSomeOfManyKindsAndTheShareOfACommonOne()
    {
        QByteArray schema = "<schema>";
        QByteArray cases;
        QByteArray round;
        for (int i = 0; i < 128; ++i) {
            const QByteArray number = QByteArray::number(i);
            schema += "<structure name='K" + number + "'><element name='v' type='u8'/></structure>";
            cases += "<case value='" + number + "' type='K" + number + "'/>";
            round.append(2, static_cast<char>(i)).append(2, '\0');
        }
        open(round.repeated(300), schema + "<packet><element name='id' type='u8'/><switch name='body' on='id'>" +
                                      cases + "</switch></packet></schema>");
        const StreamMap map = mapStream(inspection().store.index());
        const std::vector<StreamMap::Share>& shares = map.stretches.at(500).kinds;
        QCOMPARE(shares.size(), 17U);
        QCOMPARE(inspection().store.index()->layout->kinds.at(shares.front().kind), std::string("K0"));
        QCOMPARE(shares.front().share, 0.5F);
    }

    void aTermIsWorkedOutInTheBackground()
    {
        open(pairs(), kPairSchema);
        inspection().presentation.setTermShown("max(pairs.y)", true);
        QVERIFY(cell(0, ListColumns::FixedCount).isPending);
        settle();
        QCOMPARE(cell(0, ListColumns::FixedCount).text, "117");
    }

    void aTermsToolTipsAreText()
    {
        open(QByteArray::fromHex("00000000"), kPairSchema);
        const QString term = "n <b> 1 &amp; 2";
        inspection().presentation.setTermShown(term, true);
        const auto shown = [](const QString& tip) {
            return Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText() : tip;
        };
        QCOMPARE(
            shown(list().columns().headerData(ListColumns::FixedCount, Qt::Horizontal, Qt::ToolTipRole).toString()),
            term);
    }
};

QTEST_MAIN(HeavyPacketsTest)
#include "HeavyPacketsTest.moc"

#include "decoder/index/StreamBrowser.h"
#include "tests/decoder/engine/Fixtures.h"

using namespace unspool;

namespace {

/// Groups of pairs, whose `y` is there only after an even `x`.
constexpr const char* kGroups = R"(
    <structure name="Pair"><element name="x" type="u8"/><element name="y" type="u8" if="x &amp; 1 == 0"/></structure>
    <structure name="Group"><element name="n" type="u32"/><element name="pairs" type="Pair" count="n"/>
    <element name="end" type="u8"/></structure>
    <packet max-length="1000000"><element name="n" type="u8"/><element name="groups" type="Group" count="n"/>
    <element name="last" type="u8"/></packet>)";
constexpr u32 kPairs = 20'000;

/// Pair i has x = 2i mod 256 and y = i / 128 + the group's number. Each group ends in 0xE0 + its number.
QByteArray groups(int count)
{
    QByteArray bytes(1, static_cast<char>(count));
    for (int group = 0; group < count; ++group) {
        bytes += QByteArray::fromHex("00004E20");
        for (u32 i = 0; i < kPairs; ++i)
            bytes.append(static_cast<char>(2 * i)).append(static_cast<char>(i / 128 + group));
        bytes.append(static_cast<char>(0xE0 + group));
    }
    return bytes.append('\x77');
}

PacketTree::Handle follow(const PacketTree& tree, std::initializer_list<u32> positions)
{
    PacketTree::Handle entry;
    for (const u32 position : positions)
        entry = tree.child(entry, position);
    return entry;
}

} // namespace

class PacketTreeTest : public QObject {
    Q_OBJECT

private slots:
    void aFarItemIsReadWithoutThoseBeforeIt()
    {
        StreamBrowser browser(Subject(kGroups, groups(3)).decode({Backend::Single}).index);
        const PacketTree tree = browser.tree(browser.row(0));
        const u64 whole = tree.work();
        QCOMPARE(tree.descendantCount({}), 3U);
        QVERIFY(tree.memoryBytes() < u64{3} * kPairs * sizeof(u32));
        QCOMPARE(tree.read(follow(tree, {2})).raw, 0x77);
        QCOMPARE(tree.read(follow(tree, {1, 1, 2})).raw, 0xE1);
        QCOMPARE(tree.at(follow(tree, {1, 2, 1})).count, kPairs);

        const PacketTree::Handle y = follow(tree, {1, 2, 1, 19'999, 1});
        QCOMPARE(tree.read(y).raw, 156 + 2);
        QCOMPARE(tree.at(y).position, 8U * (1 + 2 * 40'005 + 4 + 39'999));
        QCOMPARE(tree.positionInParent(tree.parent(y)), 19'999U);
        QVERIFY(tree.work() - whole < whole / 20);
    }

    void everyItemHasItsValuesInAnyOrder()
    {
        StreamBrowser browser(Subject(kGroups, groups(1)).decode({Backend::Single}).index);
        const PacketTree tree = browser.tree(browser.row(0));
        for (u32 step = 0; step < 700; ++step) {
            const u32 i = step * 337 % 700;
            QCOMPARE(tree.read(follow(tree, {1, 0, 1, i, 0})).raw, 2 * i % 256);
            QCOMPARE(tree.read(follow(tree, {1, 0, 1, i, 1})).raw, i / 128);
        }
    }

    void aBitLeadsToItsEntry()
    {
        StreamBrowser browser(Subject(kGroups, groups(3)).decode({Backend::Single}).index);
        const PacketTree tree = browser.tree(browser.row(0));
        const u64 whole = tree.work();
        const u32 bit = 8 * (1 + 40'005 + 4 + 2 * 12'345);
        const auto startingWith = [&](EntryShape shape) {
            return tree.find(bit, bit, [&](const Occurrence& m) { return m.position == bit && m.shape == shape; });
        };
        QVERIFY(startingWith(EntryShape::Number) == follow(tree, {1, 1, 1, 12'345, 0}));
        QVERIFY(startingWith(EntryShape::Structure) == follow(tree, {1, 1, 1, 12'345}));
        QVERIFY(startingWith(EntryShape::Structure) != follow(tree, {1, 1, 1, 12'344}));
        QVERIFY(!startingWith(EntryShape::Text));
        QVERIFY(tree.work() - whole < whole / 20);
    }

    void digestsDifferOnlyAroundAChangedValue()
    {
        QByteArray changed = groups(1);
        changed[1 + 4 + 2 * 15'000 + 1] = 1;
        StreamBrowser browser(Subject(kGroups, groups(1) + changed).decode({Backend::Single}).index);
        const PacketTree a = browser.tree(browser.row(0));
        const PacketTree b = browser.tree(browser.row(1));
        const auto agree = [&](std::initializer_list<u32> array, u32 first, u32 count) {
            return a.digest(follow(a, array), first, count) == b.digest(follow(b, array), first, count);
        };
        QVERIFY(agree({1, 0, 1}, 0, 15'000));
        QVERIFY(!agree({1, 0, 1}, 15'000, 1));
        QVERIFY(agree({1, 0, 1}, 15'001, 4'999));
        QVERIFY(!agree({1}, 0, 1));
    }

    void readingGivesUpWhenItMust()
    {
        StreamBrowser browser(Subject(kGroups, groups(1)).decode({Backend::Single}).index);
        QVERIFY(browser.tree(browser.row(0), 1000).isEmpty());
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(browser.tree(browser.row(0), ~u64{0}, stop.get_token()).isEmpty());
    }

    void theIndexKeepsLongPackets_data() { addBackendRows(); }

    void theIndexKeepsLongPackets()
    {
        QFETCH(Backend, backend);
        if (backend == Backend::Cuda && !Subject::decoder().gpu().usable)
            QSKIP(Subject::decoder().gpu().reason.text().c_str());
        const auto index =
            Subject(kGroups, groups(2) + groups(0) + groups(1)).decode({.backend = backend, .threads = 2}).index;
        QCOMPARE(index->longPackets.size(), 2U);
        QCOMPARE(valueOf(index->longPackets[1].offset), 80'014U);
        StreamBrowser browser(index);
        QCOMPARE(browser.row(0).length, 80'012U);
        QCOMPARE(browser.row(1).length, 2U);
        QCOMPARE(browser.row(2).length, 40'007U);
    }
};

QTEST_APPLESS_MAIN(PacketTreeTest)
#include "PacketTreeTest.moc"

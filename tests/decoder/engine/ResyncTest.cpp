// Finding the stream again where a string or an array has no end in sight.

#include "decoder/index/HostFramer.h"
#include "decoder/plan/Plan.h"
#include "tests/decoder/engine/Fixtures.h"

#include <limits>

using namespace unspool;

namespace {

using Extents = std::vector<std::pair<u64, u32>>;

std::string packetOf(const std::string& members, int maxLength = 1 << 20)
{
    return R"(<structure name="Part"><element name="n" type="uint" bits="2"/><pad bits="6"/>
                <element name="data" type="bytes" size="n"/><element name="end" type="u8"/></structure>
              <packet confirm="2" max-length=")" +
           std::to_string(maxLength) + "\">" + members + "</packet>";
}

/// The packets that a HostFramer finds, and how often it came back because its work was spent.
std::pair<Extents, int> framed(const Subject& subject)
{
    const Tables tables = subject.plan->hostTables({});
    const StreamView view{subject.stream->data(), subject.stream->size(), subject.stream->size()};
    HostFramer framer(tables, view);
    Extents found;
    int turns = 0;
    for (FramingState state(0, true); state.offset() < view.size; ++turns) {
        state = framer.run(state, view.size, [&](u64 offset, u32 length) {
            found.emplace_back(offset, length);
            return true;
        });
    }
    return {found, turns};
}

/// The rule as it stands, with nothing remembered.
Extents framedPlainly(const Subject& subject)
{
    const Tables tables = subject.plan->hostTables({});
    const StreamView view{subject.stream->data(), subject.stream->size(), subject.stream->size()};
    std::vector<i64> registers(tables.frame.registers);
    Extents found;
    Framer<NullSink>(tables, {registers.data()}, view, std::numeric_limits<i64>::max())
        .run({0, true}, view.size, {tables.confirm}, [&](u64 offset, u32 length) {
            found.emplace_back(offset, length);
            return true;
        });
    return found;
}

void addShapes()
{
    QTest::addColumn<QString>("members");
    QTest::newRow("string") << R"(<element name="s" type="string" terminator="255"/>)";
    QTest::newRow("string inside bytes") << R"(<pad bits="1"/><element name="s" type="string" terminator="255"/>)";
    QTest::newRow("bytes") << R"(<element name="v" type="u8" until="v == 255"/>)";
    QTest::newRow("words") << R"(<element name="v" type="u16" until="v >= 0xFF00"/>)";
    QTest::newRow("structures") << R"(<element name="v" type="Part" until="v.end == 255"/>)";
}

} // namespace

class ResyncTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsRememberedChangesNoPacket_data() { addShapes(); }

    void whatIsRememberedChangesNoPacket()
    {
        QFETCH(QString, members);
        const std::string trailer = R"(<align bits="8"/><element name="t" type="u8" valid="t &lt; 40"/>)";
        std::size_t packets = 0;
        for (unsigned seed = 1; seed <= 4; ++seed) {
            QByteArray bytes = noise(5000, seed);
            std::mt19937 random(seed);
            for (char& byte : bytes)
                byte = static_cast<char>(byte & 0x7E);
            for (qsizetype at = 0; at < bytes.size() - 2; at += random() % 500)
                bytes.replace(at, 2, at % 2 == 0 ? "\xFF\xFF" : "\xFF\x01");
            const Subject subject(packetOf(members.toStdString() + trailer, seed % 2 == 0 ? 300 : 700), bytes);
            const Extents expected = framedPlainly(subject);
            QVERIFY(framed(subject).first == expected);
            packets += expected.size();
        }
        QVERIFY(packets > 0);
    }

    void workGrowsWithTheGapAndNotItsSquare_data() { addShapes(); }

    void workGrowsWithTheGapAndNotItsSquare()
    {
        QFETCH(QString, members);
        constexpr int kBytes = 30'000;
        const Subject subject(packetOf(members.toStdString()),
                              QByteArray("some text, and no terminator. ").repeated(1000));
        const auto [found, turns] = framed(subject);
        QVERIFY(found.empty());
        QVERIFY2(turns * kWorkBetweenStops < 600 * kBytes, qPrintable(QString::number(turns)));
    }

    void anEndThatDependsOnThePacketStopsTheSearchAndNamesMaxLength_data()
    {
        QTest::addColumn<QString>("members");
        QTest::newRow("until") << R"(<element name="id" type="u8"/><element name="v" type="u8" until="v > id + 200"/>)";
        QTest::newRow("count") << R"(<element name="n" type="u16"/><element name="v" type="Part" count="n"/>
                                     <element name="end" type="u8" const="0"/>)";
    }

    void anEndThatDependsOnThePacketStopsTheSearchAndNamesMaxLength()
    {
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
        QSKIP("This takes 100 million items, too many without optimisation or with a sanitizer.");
#endif
        QFETCH(QString, members);
        const Subject subject(packetOf(members.toStdString()), QByteArray(200'000, 'a'));
        try {
            subject.decode({Backend::Single});
            QFAIL("It ran to the end.");
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains("max-length"), error.what());
        }
    }
};

QTEST_APPLESS_MAIN(ResyncTest)
#include "ResyncTest.moc"

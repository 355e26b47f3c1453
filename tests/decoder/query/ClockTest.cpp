// A clock's queries on every backend, across the seams of partitions. test_times.py has the time codes themselves.

#include "decoder/query/Clock.h"
#include "decoder/index/StreamBrowser.h"
#include "decoder/source/Recording.h"
#include "tests/decoder/engine/Fixtures.h"

#include <algorithm>
#include <numeric>

using namespace unspool;

namespace {

constexpr i64 kPackets = 30'000;
constexpr i64 kStart = i64{1'700'000'000} * Time::kSecond;
/// `count` is nanoseconds, and wraps every 65.536 microseconds.
constexpr const char* kSchema = R"(<packet time="1700000000 + count / 1e9" epoch="UNIX" wrap="65536e-9">
    <element name="timed" type="u8"/><element name="count" type="u16" if="timed"/></packet>)";

/// Every seventh packet has no time, and every hundredth is late.
std::optional<i64> elapsedAt(i64 packet)
{
    return packet % 7 == 3 ? std::nullopt : std::optional(packet * 50 - (packet % 100 == 99 ? 175 : 0));
}

QByteArray timedPackets()
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (i64 packet = 0; packet < kPackets; ++packet) {
        const std::optional<i64> elapsed = elapsedAt(packet);
        stream << u8{elapsed.has_value()};
        if (elapsed)
            stream << static_cast<u16>(*elapsed);
    }
    return bytes;
}

} // namespace

class ClockTest : public QObject {
    Q_OBJECT

    static QueryScope scopeOf(const Subject& subject)
    {
        QueryScope scope{subject.decode({Backend::Single}).index, nullptr, currentOptions()};
        scope.options.tuning = {.chunkBytes = 1024, .partitionBytes = 8 * kKiB};
        return scope;
    }

    Subject m_subject{kSchema, timedPackets()};
    QueryEngine m_engine{Subject::decoder()};
    QueryScope m_scope;
    std::shared_ptr<const Clock> m_clock;

private slots:
    void initTestCase_data() { addBackendRows(); }

    void init()
    {
        skipCudaWithoutGpu();
        m_scope = scopeOf(m_subject);
        m_clock = Clock::of(m_subject.plan, m_subject.stream);
        m_engine.forget();
    }

    void rowsHaveTheirTimesInAnyOrder()
    {
        const std::vector<PacketNumber> packets{PacketNumber{1}, PacketNumber{kPackets - 1}, PacketNumber{3},
                                                PacketNumber{14'000}};
        const auto ticks = valuesIn(m_scope.index, m_clock->ticks(), packets);
        for (std::size_t i = 0; i < packets.size(); ++i) {
            const std::optional<i64> elapsed = elapsedAt(static_cast<i64>(valueOf(packets[i])));
            QVERIFY(ticks[i] == (elapsed ? std::optional<Quantity>(i128{kStart + *elapsed}) : std::nullopt));
        }
        QCOMPARE(m_clock->text(kStart + 50), "2023-11-14T22:13:20.000000050Z");
    }

    void stepsBackAreFoundAndWrapsAreNone()
    {
        const auto found = m_engine.filter(m_scope, compileFilter(*m_scope.index, "@backward"));
        for (i64 packet = 0; packet < kPackets; ++packet)
            QCOMPARE(found->contains(static_cast<PacketNumber>(packet)), packet % 100 == 99 && elapsedAt(packet));
    }

    void sortingTellsTimesApartThatShareADouble()
    {
        std::vector<i64> expected(kPackets);
        std::iota(expected.begin(), expected.end(), 0);
        std::stable_sort(expected.begin(), expected.end(),
                         [](i64 a, i64 b) { return elapsedAt(a).value_or(kStart) < elapsedAt(b).value_or(kStart); });
        const auto order = m_engine.sort(m_scope, compileTerm(*m_scope.index, "@time"), false);
        for (u64 position = 0; position < kPackets; ++position)
            QCOMPARE(order->at(position), static_cast<PacketNumber>(expected[position]));
    }

    void goingToATimeFindsALatePacket()
    {
        const auto at = [&](i64 elapsed) { return packetAtTime(m_engine, m_scope, *m_clock, kStart + elapsed); };
        QCOMPARE(at(*elapsedAt(20'099) - 1), PacketNumber{20'099});
        QCOMPARE(at(-5), PacketNumber{0});
        QCOMPARE(at(Time::kSecond), PacketNumber{kPackets - 3});
    }

    void aStoppedScanGoesOnLater()
    {
        const Term backward = compileFilter({m_subject.plan, m_subject.stream, m_clock}, "@backward");
        std::stop_source source;
        QueryScope stopped = m_scope;
        stopped.options.stop = source.get_token();
        stopped.onProgress = [&](double) { source.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(QueryStopped, m_engine.filter(stopped, backward));
        QCOMPARE(m_engine.filter(m_scope, backward)->count(), 257U);
    }

    void aGrownStreamKeepsWhatWasFound()
    {
        // The first stream ends inside packet 99, which is a late one.
        const auto cut = static_cast<u64>(99 * 3 - 14 * 2 + 2);
        const auto first = Clock::of(m_subject.plan, m_subject.stream->head(cut));
        QCOMPARE(first->firstTicks(), kStart);
        const auto grown = Clock::of(m_subject.plan, m_subject.stream, {}, first.get());
        const auto found =
            m_engine.filter(m_scope, compileFilter({m_subject.plan, m_subject.stream, grown}, "@backward"));
        QVERIFY(found->contains(PacketNumber{99}));
        QCOMPARE(found->count(), 257U);
    }

    void queriesKnowWhatACarrierDoes()
    {
        // Each line is a millisecond after the last but the 4000th, has one of three ids, and holds two packets.
        constexpr int kLines = 5000;
        QByteArray log;
        for (int i = 0; i < kLines; ++i) {
            const int ms = i == 4000 ? 0 : i;
            log +=
                QString::asprintf("(%d.%03d000) can0 00%d#%04X0000\n", 1'700'000'000 + ms / 1000, ms % 1000, i % 3, i)
                    .toLatin1();
        }
        Subject subject(R"(<packet><element name="n" type="u16"/></packet>)", log);
        subject.stream = Recording({subject.stream}).unwrap(parseChain("can"), subject.plan);
        const QueryScope scope = scopeOf(subject);
        const auto count = [&](const std::string& text) {
            return m_engine.filter(scope, compileFilter(*scope.index, text))->count();
        };
        QCOMPARE(count(R"(@channel == "can 002")"), 2U * (kLines / 3));
        QCOMPARE(count(R"(@time == "2023-11-14T22:13:24.321" and n == 4321 and @channel == "can 001")"), 1U);
        QCOMPARE(count("@backward"), 1U);
        QCOMPARE(count("@backward and packet == 8000"), 1U);
        QCOMPARE(count("n == 4999 and offset == " + std::to_string(log.lastIndexOf('#') + 1)), 1U);
        const Statistics times = m_engine.statistics(scope, compileTerm(*scope.index, "@time"));
        QVERIFY(times.ticks == std::pair(kStart, kStart + i64{kLines - 1} * 1'000'000));
    }

    void aLeapSecondRepeatsInArithmetic()
    {
        // GPS second 1,167,264,017 is 2016-12-31T23:59:60.
        const Subject subject(R"(<packet time="1167264015 + n" epoch="GPS"><element name="n" type="u8"/></packet>)",
                              QByteArray("\0\1\2\3", 4));
        const QueryScope scope = scopeOf(subject);
        const auto count = [&](const char* text) {
            return m_engine.filter(scope, compileFilter(*scope.index, text))->count();
        };
        QCOMPARE(count(R"(@time == "2016-12-31T23:59:60" and n == 2)"), 1U);
        QCOMPARE(count("@time == 1483228799 and n in {1, 2}"), 2U);
        QCOMPARE(count("@time == 1483228800 and n == 3"), 1U);
    }

    /// Conversions and queries compute an element's time in different ways.
    void aQueryFindsEachElementByTheTimeThatItShows()
    {
        std::mt19937 random(16);
        const auto any = [&](std::initializer_list<const char*> words) {
            return std::string(words.begin()[random() % words.size()]);
        };
        u64 compared = 0;
        for (unsigned round = 0; round < 60; ++round) {
            std::string attributes = " type='" + any({"u32", "i32", "u64", "i64", "f32", "f64", "u16"});
            attributes += "' scale='" + any({"1", "1e-9", "-1e-3", "1.52587890625e-05", "3.3333333333333335e-10",
                                             "0.7071067811865476"});
            attributes += "' offset='" + any({"0", "-0.25", "1e9", "0.1234567890123456"});
            attributes += "' epoch='" + any({"UNIX", "J2000", "GPS", "1999-12-31T23:59:59.999999999"});
            const Subject subject("<packet><element name='t'" + attributes + "'/></packet>", noise(64, round));
            const QueryScope scope = scopeOf(subject);
            StreamBrowser browser(scope.index);
            for (u64 packet = 0; packet < scope.index->packets; ++packet) {
                const PacketTree tree = browser.tree(browser.row(packet));
                const Value shown = tree.read(tree.child({}, 0)).value;
                if (!std::holds_alternative<Time>(shown))
                    continue;
                const std::string filter = "t == \"" + exactText(shown) + '"';
                QVERIFY2(m_engine.filter(scope, compileFilter(subject.plan, filter))->contains(PacketNumber{packet}),
                         (attributes + ' ' + filter).c_str());
                ++compared;
            }
        }
        QVERIFY(compared > 300);
    }
};

QTEST_GUILESS_MAIN(ClockTest)
#include "ClockTest.moc"

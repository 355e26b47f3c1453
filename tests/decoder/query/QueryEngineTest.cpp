// What the engine does beside answering: stopping, keeping to its memory, and following a stream that grows.

#include "decoder/query/QueryEngine.h"
#include "tests/decoder/engine/Fixtures.h"

#include <QTemporaryFile>

#include <algorithm>

using namespace unspool;

namespace {

constexpr u32 kPackets = 40'000;
constexpr u32 kPacketBytes = 8;
constexpr const char* kSchema =
    R"(<packet><element name="down" type="u32"/><element name="digit" type="u32"/></packet>)";

/// `down` falls from kPackets to 1, and `digit` is the last one of the packet's number.
QByteArray countedPackets()
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (u32 number = 0; number < kPackets; ++number)
        stream << kPackets - number << number % 10;
    return bytes;
}

} // namespace

class QueryEngineTest : public QObject {
    Q_OBJECT

    Term term(const char* text) const { return compileTerm(m_subject.plan, text); }
    u64 sevens(const QueryScope& scope)
    {
        return m_engine.filter(scope, compileFilter(m_subject.plan, "digit == 7"))->count();
    }

    std::vector<std::function<void(const QueryScope&)>> everyQuery()
    {
        const PlotRequest request{term("down"), {}, {0, kPackets, 100}};
        return {[=, this](const QueryScope& scope) { sevens(scope); },
                [=, this](const QueryScope& scope) { m_engine.statistics(scope, request.y); },
                [=, this](const QueryScope& scope) { m_engine.sort(scope, request.y, false); },
                [=, this](const QueryScope& scope) { m_engine.extent(scope, request.y); },
                [=, this](const QueryScope& scope) { m_engine.plot(scope, request); },
                [=, this](const QueryScope& scope) { m_engine.nearest(scope, request, 5); }};
    }

    Subject m_subject{kSchema, countedPackets()};
    QueryEngine m_engine{Subject::decoder()};
    QueryScope m_scope;

private slots:
    void initTestCase_data() { addBackendRows(); }

    void init()
    {
        skipCudaWithoutGpu();
        m_scope = {m_subject.decode({Backend::Single}).index, nullptr, currentOptions()};
        m_scope.options.tuning = {.chunkBytes = 1024, .partitionBytes = 8 * kKiB};
        m_engine.forget();
    }

    void aStoppedQueryThrowsAndSpoilsNoLaterOne()
    {
        for (const auto& query : everyQuery()) {
            for (const bool isMidway : {false, true}) {
                m_engine.forget();
                std::stop_source stopper;
                QueryScope scope = m_scope;
                scope.options.stop = stopper.get_token();
                scope.onProgress = [&](double) { stopper.request_stop(); };
                if (!isMidway)
                    stopper.request_stop();
                QVERIFY_THROWS_EXCEPTION(QueryStopped, query(scope));
            }
            QCOMPARE(sevens(m_scope), kPackets / 10);
            QCOMPARE(toText(m_engine.statistics(m_scope, term("down")).sum), "800020000");
        }
    }

    void progressNeverGoesBack()
    {
        for (const auto& query : everyQuery()) {
            m_engine.forget();
            std::vector<double> shares;
            m_scope.onProgress = [&](double share) { shares.push_back(share); };
            query(m_scope);
            QVERIFY(!shares.empty() && shares.front() >= 0 && shares.back() <= 1);
            QVERIFY(std::is_sorted(shares.begin(), shares.end()));
        }
    }

    void columnsAreKeptUntilTheyAreForgotten()
    {
        sevens(m_scope);
        const u64 kept = m_engine.cachedBytes();
        QVERIFY(kept >= kPackets * 4);
        sevens(m_scope);
        QCOMPARE(m_engine.cachedBytes(), kept);
        m_engine.forget();
        QCOMPARE(m_engine.cachedBytes(), 0U);
    }

    void columnsAndSortsLargerThanMemoryStillGiveAnswers()
    {
        m_scope.options.memory = 100 * kKiB;
        if (m_scope.options.backend == Backend::Cuda)
            m_scope.options.gpuMemory = 64 * kMiB;
        for (const auto& query : everyQuery()) {
            query(m_scope);
            QVERIFY(m_engine.cachedBytes() <= std::max(m_scope.options.memory, m_scope.options.gpuMemory));
        }
        const auto order = m_engine.sort(m_scope, term("digit"), true);
        m_engine.forget();
        for (u32 position = 0; position < kPackets; ++position) {
            const u32 packet = position % (kPackets / 10) * 10 + 9 - position / (kPackets / 10);
            QCOMPARE(valueOf(order->at(position)), packet);
            if (position % 997 == 0)
                QCOMPARE(order->positionOf(PacketNumber{packet}), position);
        }
    }

    void aGrowingStreamIsAskedAsFarAsItReaches()
    {
        for (const u32 packets : {5'008U, 5'018U, 20'000U, kPackets, 7U}) {
            const auto head = m_subject.stream->head(u64{packets} * kPacketBytes);
            m_scope.index = Subject::decoder().decode(m_subject.plan, head, {Backend::Single}).index;
            QCOMPARE(sevens(m_scope), (packets + 2) / 10);
        }
    }

    void anIncompleteIndexIsAskedAsFarAsItReaches()
    {
        std::shared_ptr<const StreamIndex> early;
        DecodeOptions options{Backend::Single};
        options.tuning.chunkBytes = 50'000;
        options.onProgress = [&](const std::shared_ptr<const StreamIndex>& index) { early = early ? early : index; };
        const auto whole = m_subject.decode(options).index;
        QVERIFY(early && early->packets < kPackets);
        for (const auto& index : {early, whole, early}) {
            m_scope.index = index;
            QCOMPARE(sevens(m_scope), (index->packets + 2) / 10);
        }
    }

    void aSetOfAShorterStreamHoldsNoLaterPacket()
    {
        m_scope.packets = std::make_shared<PacketSet>(9, std::vector<u32>{0x1FF});
        QCOMPARE(sevens(m_scope), 1U);
        QCOMPARE(m_engine.statistics(m_scope, term("down")).count, 9U);
        QCOMPARE(m_engine.sort(m_scope, term("down"), false)->at(0), PacketNumber{8});
    }

    void aSumPast128BitsKeepsItsMeanAndDeviation()
    {
        const Statistics spread =
            m_engine.statistics(m_scope, term("digit * 0x100_0000_0000_0000_0000_0000_0000_0000"));
        QCOMPARE(toDouble(spread.sum), 4.5 * kPackets * 0x1p120);
        QCOMPARE(spread.mean, 4.5 * 0x1p120);
        QVERIFY(std::abs(spread.deviation / 0x1p120 - std::sqrt(8.25)) < 1e-9);

        const Statistics close = m_engine.statistics(m_scope, term("digit - 0x100_0000_0000_0000_0000_0000_0000_0000"));
        QCOMPARE(close.mean, -0x1p120);
        QVERIFY(std::abs(close.deviation - std::sqrt(8.25)) < 1e-9);
    }

    void valuesThatDifferOnlyAbove64BitsAreSorted()
    {
        const auto order = m_engine.sort(m_scope, term("digit * 0x1_0000_0000_0000_0000"), true);
        QCOMPARE(order->at(1), PacketNumber{19});
        QCOMPARE(order->at(kPackets - 1), PacketNumber{kPackets - 10});
    }

    void aListCannotBeSorted()
    {
        const Subject list(R"(<packet><element name="pair" type="u8" count="2"/></packet>)", "abcd");
        m_scope.index = list.decode({Backend::Single}).index;
        QVERIFY_THROWS_EXCEPTION(Error, m_engine.sort(m_scope, compileTerm(list.plan, "pair"), false));
    }

    void aFileThatWasCutIsAnError()
    {
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(countedPackets()) > 0 && file.flush());
        const auto stream = Stream::open(file.fileName().toStdString());
        m_scope.index = Subject::decoder().decode(m_subject.plan, stream, {Backend::Single}).index;
        QVERIFY(file.resize(100));
        QVERIFY_THROWS_EXCEPTION(Error, sevens(m_scope));
    }
};

QTEST_APPLESS_MAIN(QueryEngineTest)
#include "QueryEngineTest.moc"

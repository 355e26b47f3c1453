// How work moves between the CPU and a GPU that starts late, fails or is lost. The last tests need a real one.

#include "decoder/query/QueryEngine.h"
#include "decoder/search/Search.h"
#include "tests/decoder/engine/FakeGpu.h"
#include "tests/decoder/engine/Fixtures.h"

#include <thread>

using namespace unspool;

namespace {

constexpr u64 kPackets = 23 * 500;

/// Two arrays of `count` bytes in each packet.
constexpr const char* kTwoArrays = R"(<packet><element name="count" type="u16"/>
    <element name="a" type="u8" count="count"/><element name="b" type="u8" count="count"/></packet>)";

bool says(const Message& message, const char* words)
{
    return message.text().find(words) != std::string::npos;
}

template <class Work>
Message errorOf(Work work)
try {
    work();
    return {};
} catch (const Error& error) {
    return error.message();
}

/// A stream whose packet `i` has the length `i % 23`, and a decoder with a GPU that has started.
struct Rig {
    explicit Rig(const GpuStarter& starter) : decoder(starter) { decoder.gpu(); }

    Outcome decode(DecodeOptions options)
    {
        options.tuning.chunkBytes = 4096;
        options.tuning.batchBytes = 8192;
        return decodeWith(decoder, subject.plan, subject.layout, subject.stream, options);
    }

    QueryScope scope(const DecodeOptions& options) const { return {expected.result.index, nullptr, options}; }
    Term term(const char* text) const { return compileTerm(subject.plan, text); }

    u64 countFives(const DecodeOptions& options)
    {
        return engine.filter(scope(options), compileFilter(subject.plan, "`length` == 5"))->count();
    }

    const Subject subject{kSyncAndLength, syncedPackets(kPackets)};
    const Outcome expected = subject.exported({.backend = Backend::Single});
    Decoder decoder;
    QueryEngine engine{decoder};
};

/// Whether an order is that of the rig's packets by their lengths.
bool isByLength(const PacketOrder& order)
{
    for (u64 position = 0; position < kPackets; ++position) {
        if (valueOf(order.at(position)) != position % 500 * 23 + position / 500)
            return false;
    }
    return order.count() == kPackets;
}

/// Searches at any bit, on so long a stream that `auto` takes a GPU. Its matches are at the multiples of 1,000 bytes.
struct Finder {
    static constexpr u64 kMatches = 4000;

    SearchResult run(Decoder& decoder, DecodeOptions options)
    {
        PatternList list(true);
        list.add(Notation::Hex, "FF");
        SearchRequest request{.patterns = std::make_shared<PatternSet>(std::move(list)), .anyBit = true};
        listed = 0;
        request.onMatches = [&](std::span<const Match> matches) {
            for (const Match& match : matches)
                wrong += match.bit != 8000 * listed++ ? 1 : 0;
        };
        options.threads = 1;
        return search(decoder, stream, request, options);
    }

    bool listedEachOnce() const { return listed == kMatches && wrong == 0; }

    std::shared_ptr<const Stream> stream = Subject::streamOf(("\xFF" + QByteArray(999, 0)).repeated(kMatches));
    u64 listed = 0;
    u64 wrong = 0;
};

} // namespace

class GpuFailureTest : public QObject {
    Q_OBJECT

    std::shared_ptr<FakeDevice> m_device;

private slots:
    void init() { m_device = std::make_shared<FakeDevice>(); }

    void aReadyGpuTakesOverFromASlowCpuAtAPacket()
    {
        Rig rig(FakeGpu::starter(m_device));
        m_device->holdsStreams = false;
        DecodeOptions options{.threads = 1};
        options.onProgress = [](const auto&) { std::this_thread::sleep_for(std::chrono::milliseconds(20)); };
        const Outcome outcome = rig.decode(options);
        QCOMPARE(outcome.result.backend, Backend::Cuda);
        QVERIFY(m_device->firstDecodedOffset > 0 && m_device->firstDecodedOffset < rig.subject.stream->size());
        QCOMPARE(findDifference(rig.expected, outcome), "");
    }

    void theCpuFinishesADecodeAndTheGpuGetsTheNext()
    {
        Rig rig(FakeGpu::starter(m_device));
        for (const u64 steps : {0, 1, 7}) {
            m_device->failAfter(steps, false);
            const Outcome outcome = rig.decode({.threads = 3});
            QCOMPARE(outcome.result.backend, Backend::Threads);
            QVERIFY(says(outcome.result.fallback, "lack of memory"));
            QCOMPARE(findDifference(rig.expected, outcome), "");
        }
        QVERIFY(rig.decoder.gpuWarning().empty());
        QCOMPARE(rig.decode({}).result.backend, Backend::Cuda);
    }

    void theCudaBackendFailsAloud()
    {
        Rig rig(FakeGpu::starter(m_device));
        const DecodeOptions cuda{.backend = Backend::Cuda};
        m_device->failAfter(2, false);
        QVERIFY(says(errorOf([&] { rig.decode({.backend = Backend::Cuda, .survivesGpuLoss = true}); }), "memory"));
        m_device->failAfter(2, true);
        QVERIFY(says(errorOf([&] { rig.decode(cuda); }), "restart"));
        QVERIFY(says(errorOf([&] { rig.countFives(cuda); }), "restart"));
        QVERIFY(says(errorOf([&] { Finder().run(rig.decoder, cuda); }), "restart"));
    }

    void afterAStickyErrorAllWorkIsTheCpus()
    {
        for (const Backend backend : {Backend::Auto, Backend::Cuda}) {
            init();
            Rig rig(FakeGpu::starter(m_device));
            const DecodeOptions options{.backend = backend, .survivesGpuLoss = true};
            QCOMPARE(rig.countFives(options), 500U);
            QCOMPARE(rig.engine.backend(), Backend::Cuda);

            m_device->failAfter(3, true);
            QCOMPARE(findDifference(rig.expected, rig.decode(options)), "");
            QVERIFY(says(rig.decoder.gpuWarning(), "restart"));
            QVERIFY(!rig.decoder.gpu().usable);

            const u64 steps = m_device->steps;
            QCOMPARE(rig.countFives(options), 500U);
            QCOMPARE(findDifference(rig.expected, rig.decode(options)), "");
            Finder finder;
            QCOMPARE(finder.run(rig.decoder, options).backend, Backend::Threads);
            QVERIFY(finder.listedEachOnce());
            QCOMPARE(m_device->steps.load(), steps);
        }
    }

    void theCpuFinishesASearchAndListsNoMatchTwice()
    {
        Rig rig(FakeGpu::starter(m_device));
        Finder finder;
        QCOMPARE(finder.run(rig.decoder, {}).backend, Backend::Cuda);
        m_device->failAfter(5, false);
        const SearchResult result = finder.run(rig.decoder, {});
        QCOMPARE(result.backend, Backend::Threads);
        QVERIFY(says(result.fallback, "lack of memory"));
        QCOMPARE(result.matches, Finder::kMatches);
        QVERIFY(finder.listedEachOnce());
    }

    void theCpuAnswersAQueryWhereverTheGpuFails()
    {
        const Subject subject(kSyncAndLength, syncedPackets(46));
        const QueryScope scope{subject.decode({.backend = Backend::Single}).index};
        const Term term = compileTerm(subject.plan, "`length`");
        for (u64 steps = 0;; ++steps) {
            init();
            Decoder decoder(FakeGpu::starter(m_device));
            decoder.gpu();
            QueryEngine engine(decoder);
            m_device->failAfter(steps, steps % 2 == 0);
            const auto order = engine.sort(scope, term, true);
            if (engine.backend() == Backend::Cuda) {
                QVERIFY(steps > 10);
                break;
            }
            QCOMPARE(valueOf(order->at(1)), 45U);
            QCOMPARE(decoder.gpuWarning().empty(), steps % 2 != 0);
        }
    }

    void anOrderThatIsLostSaysSoOnceAndIsSortedAgainOnTheCpu()
    {
        Rig rig(FakeGpu::starter(m_device));
        int losses = 0;
        const auto order = rig.engine.sort(rig.scope({}), rig.term("`length`"), false, [&] { ++losses; });
        const auto unheeded = rig.engine.sort(rig.scope({}), rig.term("`length`"), false);
        QVERIFY(isByLength(*order) && !order->isLost());

        m_device->failAfter(0, true);
        QCOMPARE(valueOf(order->at(7)), 7U);
        QCOMPARE(order->positionOf(PacketNumber{9000}), 9000U);
        QVERIFY(order->isLost());
        QCOMPARE(losses, 1);
        QVERIFY_THROWS_EXCEPTION(GpuError, unheeded->at(7));

        QVERIFY(isByLength(*rig.engine.sort(rig.scope({}), rig.term("`length`"), false)));
        QVERIFY(says(rig.decoder.gpuWarning(), "restart"));
    }

    void underAWatchdogLongArraysArePairedOnTheCpu()
    {
        m_device->hasWatchdog = true;
        for (const int count : {100, 1100}) {
            Decoder decoder(FakeGpu::starter(m_device));
            decoder.gpu();
            const char head[] = {static_cast<char>(count >> 8), static_cast<char>(count)};
            const Subject subject(kTwoArrays, (QByteArray(head, 2) + QByteArray(2 * qsizetype{count}, 1)).repeated(3));
            QueryEngine engine(decoder);
            const QueryScope scope{subject.decode({.backend = Backend::Single}).index};
            QCOMPARE(engine.filter(scope, compileFilter(subject.plan, "a == b"))->count(), 3U);
            QCOMPARE(engine.backend(), count == 100 ? Backend::Cuda : Backend::Threads);
        }
    }

    void aWarningIsPassedOnButStartsNoGpu()
    {
        std::atomic<int> starts = 0;
        Decoder decoder([&](GpuInfo& info) {
            ++starts;
            info.reason = info.warning = driverIsTooOld("535.183.01", 12020, 13000);
            return nullptr;
        });
        const Subject small(kSyncAndLength, syncedPackets(10));
        QVERIFY(decoder.decode(small.plan, small.stream).gpuWarning.empty());
        QVERIFY(decoder.gpuWarning().empty());
        QCOMPARE(starts.load(), 0);

        decoder.gpu();
        const DecodeResult result = decoder.decode(small.plan, small.stream);
        QVERIFY(result.fallback.empty());
        QVERIFY(says(result.gpuWarning, "supports CUDA 12.2 (driver 535.183.01)"));
        QVERIFY(says(result.gpuWarning, "needs CUDA 13 (driver 580)"));
    }

    void aWrongNumberGetsTheListOfCards()
    {
        const std::vector<GpuInfo> cards{{.name = "Small", .memory = 4 * kGiB}, {.name = "Large", .memory = 80 * kGiB}};
        QVERIFY(errorOf([&] { requireCard(1, cards); }).empty());
        QCOMPARE(errorOf([&] { requireCard(2, cards); }).text(),
                 "There is no GPU 2. This machine has:\n  0  Small, 4 GiB\n  1  Large, 80 GiB");
        QVERIFY(says(errorOf([] { chooseGpu(999); }), "GPU 999"));
    }

    void aRealGpuKeepsToAWatchdogsBounds()
    {
        Rig rig(Gpu::start);
        if (!rig.decoder.gpu().usable)
            QSKIP(rig.decoder.gpu().reason.text().c_str());
        const DecodeOptions watched{.backend = Backend::Cuda, .tuning = {.assumeWatchdog = true}};
        QCOMPARE(rig.countFives(watched), 500U);
        Finder finder;
        finder.run(rig.decoder, watched);
        QVERIFY(finder.listedEachOnce());

        const auto decode = [&](const QByteArray& bytes, DecodeOptions options) {
            const Subject subject(R"(<structure name="Item"><element name="n" type="u8"/>
                <element name="body" type="bytes" size="n"/></structure>
                <packet max-length="4000000"><element name="sync" type="u8" const="0xA5"/>
                <element name="count" type="uint" bits="24"/><element name="items" type="Item" count="count"/></packet>)",
                                  bytes);
            options.digest = true;
            return rig.decoder.decode(subject.plan, subject.stream, options).digest;
        };
        const QByteArray shortOnes = QByteArray::fromHex("A5 000002 0107 00").repeated(100'000);
        const QByteArray withGap = shortOnes + QByteArray(2 * kMiB, 0) + shortOnes;
        QCOMPARE(decode(withGap, watched), decode(withGap, {.backend = Backend::Threads}));
        const QByteArray withLongOne =
            shortOnes + QByteArray::fromHex("A5 200000") + QByteArray(2 * kMiB, 0) + shortOnes;
        QVERIFY(says(errorOf([&] { decode(withLongOne, watched); }), "2097156 bytes at offset 700000"));
    }

    /// This one is last, since the process has no GPU afterwards.
    void aRealStickyErrorLeavesAllToTheCpu()
    {
        if (!Decoder().gpu().usable)
            QSKIP("There is no usable GPU.");
        chooseGpu(0);
        Rig rig(Gpu::start);
        DecodeOptions options{.backend = Backend::Cuda, .survivesGpuLoss = true};
        int losses = 0;
        const auto order = rig.engine.sort(rig.scope(options), rig.term("`length`"), false, [&] { ++losses; });
        QVERIFY(isByLength(*order));

        options.tuning.crashGpuAtBatch = 3;
        const Outcome outcome = rig.decode(options);
        QVERIFY(says(outcome.result.fallback, "restart"));
        QCOMPARE(findDifference(rig.expected, outcome), "");
        QCOMPARE(valueOf(order->at(7)), 7U);
        QCOMPARE(losses, 1);
        QVERIFY(isByLength(*rig.engine.sort(rig.scope(options), rig.term("`length`"), false)));
        Finder finder;
        finder.run(rig.decoder, options);
        QVERIFY(finder.listedEachOnce());

        Decoder later;
        QVERIFY(later.gpu().needsRestart);
        QVERIFY(says(errorOf([&] { later.decode(rig.subject.plan, rig.subject.stream, {Backend::Cuda}); }), "restart"));
    }
};

QTEST_APPLESS_MAIN(GpuFailureTest)
#include "GpuFailureTest.moc"

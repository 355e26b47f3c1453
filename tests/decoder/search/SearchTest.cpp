// UNSPOOL_SEEDS=FIRST..LAST runs other random searches than the first few.

#include "decoder/search/Search.h"
#include "decoder/search/Distances.h"
#include "decoder/search/PatternSet.h"
#include "tests/decoder/engine/Fixtures.h"
#include "tests/decoder/search/PlainSearch.h"

#include <QTemporaryFile>
#include <QtEndian>

#include <bitset>

using namespace unspool;

namespace {

using Matches = std::vector<Match>;
using StreamPointer = std::shared_ptr<const Stream>;

SearchRequest requestFor(PatternList list)
{
    return {.patterns = std::make_shared<PatternSet>(std::move(list))};
}

SearchRequest requestForHex(std::initializer_list<const char*> patterns)
{
    PatternList list;
    for (const char* pattern : patterns)
        list.add(Notation::Hex, pattern);
    return requestFor(std::move(list));
}

struct Found : SearchResult {
    Matches listed;
    u64 mostAtOnce = 0;
};

Found find(const StreamPointer& stream, SearchRequest request, const DecodeOptions& options)
{
    Found found;
    request.onMatches = [&](std::span<const Match> matches) {
        found.listed.insert(found.listed.end(), matches.begin(), matches.end());
        found.mostAtOnce = std::max<u64>(found.mostAtOnce, matches.size());
    };
    static_cast<SearchResult&>(found) = search(Subject::decoder(), stream, request, options);
    return found;
}

/// Empty where they are equal.
QString difference(const Matches& actual, const Matches& expected)
{
    const auto [is, should] = std::mismatch(actual.begin(), actual.end(), expected.begin(), expected.end());
    const auto text = [](auto at, const Matches& all) {
        return at == all.end() ? "nothing" : QString("pattern %1 at bit %2").arg(at->pattern).arg(at->bit);
    };
    if (is == actual.end() && should == expected.end())
        return {};
    return QString("match %1 is %2, not %3").arg(is - actual.begin()).arg(text(is, actual), text(should, expected));
}

/// Empty if listing all, listing some and only counting give what the plain loop does.
QString faultOf(u64 seed, DecodeOptions options)
{
    const PlainSearch plain = PlainSearch::random(seed);
    const Matches expected = plain.matches();
    PatternList list;
    for (const PlainPattern& pattern : plain.patterns)
        list.add(pattern.notation, pattern.text);
    SearchRequest request = requestFor(std::move(list));
    request.stride = plain.stride;
    request.anyBit = plain.anyBit;
    const StreamPointer stream = Stream::fromBytes(plain.bytes);

    if (const u64 count = search(Subject::decoder(), stream, request, options).matches; count != expected.size())
        return QString("counted %1, not %2").arg(count).arg(expected.size());
    if (seed % 4 != 0) {
        const u32 piece = std::array{1U, 61U, 64U, 1000U, 9000U}[seed % 5] + static_cast<u32>(plain.bytes.size() / 500);
        options.tuning = {piece, piece, 16 * (1 + seed % 7 + expected.size() / 200), seed % 4 == 1};
    }
    const Found all = find(stream, request, options);
    if (all.matches != expected.size() || all.cancelled || all.backend != options.backend)
        return QString("counted %1 while listing, not %2").arg(all.matches).arg(expected.size());
    if (QString fault = difference(all.listed, expected); !fault.isEmpty())
        return fault;

    request.end = plain.bytes.size() - plain.bytes.size() / 5;
    request.firstListed = expected.size() / 3;
    request.mostListed = expected.size() / 2;
    u64 before = 0;
    Matches wanted;
    for (const Match& match : expected) {
        if (match.bit / 8 < request.end && before++ >= request.firstListed && wanted.size() < request.mostListed)
            wanted.push_back(match);
    }
    const Found some = find(stream, request, options);
    if (some.matches != before)
        return QString("counted %1 before the end, not %2").arg(some.matches).arg(before);
    return difference(some.listed, wanted);
}

/// Every place of a text, by Qt's search.
Matches placesOf(const QByteArray& bytes, const QByteArray& text)
{
    Matches places;
    for (qsizetype at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1))
        places.push_back({8 * static_cast<u64>(at), 0});
    return places;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Backend>("backend");
        for (const Backend backend : {Backend::Single, Backend::Threads, Backend::Cuda})
            QTest::newRow(backendName(backend)) << backend;
    }

    void init() { skipCudaWithoutGpu(); }

    void randomSearchesFindWhatAPlainLoopFinds()
    {
        const QList<QByteArray> range = qgetenv("UNSPOOL_SEEDS").split('.');
        const bool isChosen = range.size() > 1;
        const u64 last = isChosen ? range.last().toULongLong() : 90;
        for (u64 seed = isChosen ? range.first().toULongLong() : 1; seed <= last; ++seed) {
            const QString fault = faultOf(seed, currentOptions());
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void overlapsAndBothEndsAreFoundInOrder()
    {
        const auto stream = Subject::streamOf(QByteArray::fromHex("AAAAAA 1F AA"));
        const Found found = find(stream, requestForHex({"AA AA", "?A", "aaaa", "AA 00", "1?"}), currentOptions());
        QCOMPARE(difference(found.listed, {{0, 0}, {0, 1}, {8, 0}, {8, 1}, {16, 1}, {24, 4}, {32, 1}}), "");
    }

    void bytesPastTheEndOfAHeadDoNotMatch()
    {
        const auto stream = Subject::streamOf(QByteArray(200, 'a'))->head(128);
        QCOMPARE(search(Subject::decoder(), stream, requestForHex({"616161"}), currentOptions()).matches, 126U);
    }

    void aMillionWordsTakeOnePass()
    {
        static constexpr u32 kWords = 1'000'000;
        // Multiplying by an odd number can be undone, which tells whether a word is among them.
        static constexpr u32 kFactor = 0x2545F491;
        static constexpr u32 kInverse = 0x41444C71;
        static_assert(kFactor * kInverse == 1);
        static const SearchRequest request = [] {
            PatternList list;
            for (u32 i = 0; i < kWords; ++i)
                list.add(Notation::Hex, QByteArray::number(u64{1} << 32 | i * kFactor, 16).constData() + 1);
            return requestFor(std::move(list));
        }();
        QCOMPARE(request.patterns->probes().size(), 1U);

        QByteArray bytes = noise(300'000);
        for (u32 i = 0; i < 3000; ++i)
            qToBigEndian<u32>(i * 333 * kFactor, bytes.data() + 97 * i);
        Matches expected;
        for (qsizetype at = 0; at + 4 <= bytes.size(); ++at) {
            if (const u32 number = qFromBigEndian<u32>(bytes.constData() + at) * kInverse; number < kWords)
                expected.push_back({8 * static_cast<u64>(at), number});
        }
        QVERIFY(expected.size() > 3000);
        DecodeOptions options = currentOptions();
        for (const bool portable : {false, true}) {
            options.tuning.portableCode = portable;
            QCOMPARE(difference(find(Subject::streamOf(bytes), request, options).listed, expected), "");
        }
    }

    void theLongestPatternIsFoundAcrossEveryEdge()
    {
        const QByteArray pattern = noise(PatternList::kLongestBytes, 2);
        const QByteArray bytes =
            pattern + noise(77) + pattern.chopped(1) + "x" + pattern + pattern + pattern.left(9999);
        DecodeOptions options = currentOptions();
        options.gpuMemory = kMiB / 2;
        const Found found = find(Subject::streamOf(bytes), requestForHex({pattern.toHex().constData()}), options);
        QCOMPARE(found.matches, 3U);
        QCOMPARE(difference(found.listed, placesOf(bytes, pattern)), "");
    }

    void longFillIsSteppedOverExactly()
    {
        // Stretches of a byte, of two and of four, around the patterns' lengths and at every alignment.
        QByteArray bytes;
        for (int extra = 0; extra < 14; ++extra) {
            bytes += QByteArray(92 + extra, 0) + "\x01" + QByteArray(50, 0) + "\x80" + QByteArray(95 + extra, '\xFF');
            bytes += QByteArray("AB").repeated(45 + extra) + "x" + QByteArray("ABCD").repeated(20 + extra);
        }
        bytes += QByteArray(101, 0);
        const auto times = [](const char* hex, int count) { return QByteArray(hex).repeated(count).toStdString(); };
        PlainSearch plain{{bytes.begin(), bytes.end()}};
        PatternList list;
        for (const std::string& hex :
             {times("00", 100), times("00", 97) + "01" + times("00", 40), times("00", 50) + "??" + times("00", 49),
              times("0?", 120), "01" + times("??", 60) + times("FF", 80), times("FF", 99), times("4142", 50),
              times("42434441", 25), times("00", 90) + times("??", 9) + times("00", 36)}) {
            list.add(Notation::Hex, hex);
            std::string& bits = plain.patterns.emplace_back().bits;
            for (const char digit : hex)
                bits +=
                    digit == '?' ? "????" : std::bitset<4>(std::stoul(std::string(1, digit), nullptr, 16)).to_string();
        }
        SearchRequest request = requestFor(std::move(list));
        for (const bool anyBit : {false, true}) {
            plain.anyBit = request.anyBit = anyBit;
            const Matches expected = plain.matches();
            QVERIFY(expected.size() > 150);
            QCOMPARE(difference(find(Subject::streamOf(bytes), request, currentOptions()).listed, expected), "");
        }
    }

    /// Comparing them in full at each place would take 3 * 10^10 steps.
    void theLongestPatternsOfZerosAreCountedInZeros()
    {
        const std::string zeros(2 * PatternList::kLongestBytes - 2, '0');
        SearchRequest request = requestForHex({(zeros + "00").c_str(), (zeros + "01").c_str()});
        request.mostListed = 1;
        const Found found = find(Subject::streamOf(QByteArray(kMiB, 0) + "\x01"), request, currentOptions());
        QCOMPARE(found.matches, (kMiB - PatternList::kLongestBytes + 1) + 1);
    }

    void runsOfZerosBetweenWildcardsAreCountedInZeros()
    {
        const std::string zeros(40'000, '0');
        const std::string hex = zeros + "??" + zeros + std::string(200, '?') + zeros + "0?";
        SearchRequest request = requestForHex({hex.c_str()});
        request.mostListed = 1;
        const Found found = find(Subject::streamOf(QByteArray(kMiB, 0) + "\x01"), request, currentOptions());
        QCOMPARE(found.matches, kMiB + 1 - hex.size() / 2 + 1);
    }

    void denseMatchesAreCountedExactlyAndListedInBoundedPieces()
    {
        const auto zeros = Subject::streamOf(QByteArray(kMiB, 0));
        DecodeOptions options = currentOptions();
        options.memory = kMiB;
        SearchRequest request = requestForHex({"00", "0000"});
        request.anyBit = true;
        request.firstListed = 1'000'000;
        request.mostListed = 100'000;
        const Found found = find(zeros, request, options);
        QCOMPARE(found.matches, (8 * kMiB - 7) + (8 * kMiB - 15));
        QCOMPARE(found.listed.size(), 100'000U);
        QVERIFY(found.listed.front() == (Match{500'000, 0}) && found.listed.back() == (Match{549'999, 1}));
        QVERIFY(found.mostAtOnce * sizeof(Match) <= kMiB / 4);
    }

    void aFileLargerThanBothMemoryLimitsIsSearchedWhole()
    {
        QByteArray bytes = noise(3'000'000);
        for (qsizetype at = 0; at < bytes.size() - 9; at += 7)
            std::copy_n("ABCDEFG", at % 1001 == 0 ? 6 : 7, bytes.data() + at);
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(bytes) == bytes.size() && file.flush());
        DecodeOptions options = currentOptions();
        options.memory = options.gpuMemory = kMiB;
        const auto stream = Stream::open(file.fileName().toStdString());
        const Found found = find(stream, requestForHex({"4546474142434445464741"}), options);
        QCOMPARE(difference(found.listed, placesOf(bytes, "EFGABCDEFGA")), "");

        QVERIFY(file.resize(1000));
        QVERIFY_THROWS_EXCEPTION(Error, find(stream, requestForHex({"00"}), options));
    }

    void aStopLeavesTheExactCountOfWhatIsDone()
    {
        std::stop_source stop;
        DecodeOptions options = currentOptions();
        options.stop = stop.get_token();
        options.tuning = {4096, 4096};
        SearchRequest request = requestForHex({"00"});
        SearchProgress told;
        request.onProgress = [&](const SearchProgress& progress) {
            told = progress;
            stop.request_stop();
        };
        const SearchResult result =
            search(Subject::decoder(), Subject::streamOf(QByteArray(kMiB, 0)), request, options);
        QVERIFY(result.cancelled);
        QCOMPARE(result.bytesDone, 4096U);
        QCOMPARE(result.matches, 4096U);
        QCOMPARE(told.matches, 4096U);
    }

    void anErrorInTheReceiverEndsTheSearch()
    {
        SearchRequest request = requestForHex({"00"});
        int calls = 0;
        request.onMatches = [&](std::span<const Match>) { throw Error(Message::verbatim(std::to_string(++calls))); };
        DecodeOptions options = currentOptions();
        options.tuning = {1000, 1000};
        QVERIFY_THROWS_EXCEPTION(Error,
                                 search(Subject::decoder(), Subject::streamOf(QByteArray(kMiB, 0)), request, options));
        QCOMPARE(calls, 1);
    }

    void searchesAndDecodesAlternateOnOneStream()
    {
        const QByteArray bytes = syncedPackets(50'000);
        const Subject subject(kSyncAndLength, bytes);
        const bool onGpu = currentOptions().backend == Backend::Cuda;
        const auto digest = [&](Backend backend) {
            return subject.decode({.backend = backend, .digest = true}).digest;
        };
        for (const bool decodesFirst : {true, false}) {
            Subject::decoder().forgetDeviceBytes();
            if (decodesFirst)
                digest(currentOptions().backend);
            QCOMPARE(Subject::decoder().isOnDevice(*subject.stream), onGpu && decodesFirst);
            const Found found = find(subject.stream, requestForHex({"A5"}), currentOptions());
            QCOMPARE(difference(found.listed, placesOf(bytes, "\xA5")), "");
            QCOMPARE(Subject::decoder().isOnDevice(*subject.stream), onGpu);
            QCOMPARE(digest(currentOptions().backend), digest(Backend::Single));
        }
    }

    void theCpuFinishesForAFailedGpuOnlyUnderAuto()
    {
        if (currentOptions().backend != Backend::Cuda)
            QSKIP("Only a GPU can fail");
        const QByteArray bytes = noise(16 * kMiB);
        const auto stream = Subject::streamOf(bytes);
        SearchRequest request = requestForHex({"ABCD"});
        request.anyBit = true;
        const Matches expected = find(stream, request, currentOptions()).listed;
        DecodeOptions options{.backend = Backend::Auto, .threads = 1};
        options.tuning = {.partitionBytes = kMiB, .failGpuAtBatch = 3};
        const Found found = find(stream, request, options);
        QVERIFY(found.backend == Backend::Threads && !found.fallback.empty());
        QCOMPARE(found.matches, expected.size());
        QCOMPARE(difference(found.listed, expected), "");
        options.backend = Backend::Cuda;
        QVERIFY_THROWS_EXCEPTION(Error, find(stream, request, options));
    }

    void distancesAreRankedByHowOftenTheyOccur()
    {
        QByteArray bytes(4000, 0);
        for (const int at : {5, 15, 1015, 1025, 1028, 2028, 2038, 2040})
            bytes[at] = 0x47;
        DistanceTally tally;
        SearchRequest request = requestForHex({"47", "4?"});
        request.onMatches = [&](std::span<const Match> matches) { tally.add(matches); };
        DecodeOptions options = currentOptions();
        options.tuning = {100, 100, 16};
        search(Subject::decoder(), Subject::streamOf(bytes), request, options);
        QCOMPARE(tally.total(), 7U);
        QVERIFY(tally.commonest(3) == (std::vector<Distance>{{80, 3, 40}, {8000, 2, 120}, {16, 1, 8 * 2038}}));
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "SearchTest.moc"

#include "decoder/tier/Bitcode.h"
#include "decoder/tier/Request.h"
#include "tests/decoder/engine/Fixtures.h"
#include "tests/decoder/properties/RandomSchema.h"

#include <QTemporaryDir>

#include <array>

using namespace unspool;

namespace {

#define REQUIRE_COMPILER()                                                                                             \
    if (cpuBitcode().empty())                                                                                          \
    QSKIP("This build has no generated tier.")

/// Leaves a pattern wherever the stack or the heap is used next.
[[gnu::noinline]] void soilMemory(char pattern)
{
    std::array<volatile char, 200'000> stack;
    std::fill(stack.begin(), stack.end(), pattern);
    std::vector<std::string> heap;
    for (std::size_t size = 16; size < 60'000; size += size / 8)
        heap.insert(heap.end(), 8, std::string(size, pattern));
}

std::string requestOf(const std::string& xml)
{
    return flatten(requestFor(*compilePlan(parseSchema(xml, "test.xml").layout)));
}

DecodeOptions inTier(Tier tier, Backend backend = Backend::Threads)
{
    return {.backend = backend, .tier = tier, .threads = 3, .digest = true};
}

} // namespace

class TierTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_cache.path().toUtf8()); }

    void equalPlansAreEqualRequests()
    {
        REQUIRE_COMPILER();
        for (u64 seed = 1; seed <= 100; ++seed) {
            soilMemory(0);
            const std::string first = requestOf(randomSchema(seed));
            soilMemory(-1);
            QVERIFY2(requestOf(randomSchema(seed)) == first, randomSchema(seed).c_str());
        }
    }

    void namesDoNotReachTheCompilerButNumbersDo()
    {
        REQUIRE_COMPILER();
        const auto request = [](const std::string& name, const std::string& sync) {
            return requestOf("<schema name='" + name + "'><packet><element name='" + name + "' type='u8' const='" +
                             sync + "' unit='" + name + "'/></packet></schema>");
        };
        QVERIFY(request("one", "1") == request("other", "1"));
        QVERIFY(request("one", "1") != request("one", "2"));
    }

    void oneCodeServesStreamsWithOtherPreambles()
    {
        REQUIRE_COMPILER();
        Subject subject(R"(<preamble><element name="size" type="u8"/></preamble>
            <packet><element name="sync" type="u8" const="7"/><element name="body" type="bytes" size="size"/></packet>)",
                        {});
        for (const int size : {2, 5}) {
            subject.stream = Subject::streamOf(static_cast<char>(size) + QByteArray(600, 7));
            const DecodeResult result = subject.decode(inTier(Tier::Generated, Backend::Single));
            QCOMPARE(result.tier, Tier::Generated);
            QCOMPARE(result.index->packets, 600U / (size + 1));
        }
    }

    void whatIsTooMuchToCompileIsLeftToTheTables()
    {
        REQUIRE_COMPILER();
        std::string sum = "0";
        for (int i = 0; i < 100; ++i)
            sum += " + (id ^ " + std::to_string(i) + ") % 2";
        std::string structures;
        std::string cases;
        for (int kind = 0; kind < 30; ++kind) {
            const std::string name = "K" + std::to_string(kind);
            structures +=
                "<structure name='" + name + "'><element name='b' type='bytes' size='" + sum + "'/></structure>";
            cases += "<case value='" + std::to_string(kind) + "' type='" + name + "'/>";
        }
        QByteArray bytes;
        for (int i = 0; i < 900; ++i)
            bytes.append(static_cast<char>(i % 30)).append(noise(50, i));
        const Subject subject(structures + "<packet><element name='id' type='u8'/><switch name='body' on='id'>" +
                                  cases + "</switch></packet>",
                              bytes);
        QVERIFY(nodesIn(*subject.plan) > 2 * kMostCompiledNodes);
        const Outcome outcome = subject.exported(inTier(Tier::Generated));
        QCOMPARE(outcome.result.index->packets, 900U);
        QCOMPARE(findDifference(subject.exported(inTier(Tier::Tables)), outcome), "");
    }

    void likeCasesShareTheirCode()
    {
        REQUIRE_COMPILER();
        const auto withKinds = [](int kinds) {
            std::string structures;
            std::string cases;
            for (int kind = 0; kind < kinds; ++kind) {
                const std::string name = "K" + std::to_string(kind);
                structures += "<structure name='" + name + "'><element name='a' type='u8'/>";
                structures += "<element name='b' type='int' bits='" + std::to_string(kind + 1) + "'/></structure>";
                cases += "<case value='" + std::to_string(kind) + "' type='" + name + "'/>";
            }
            // Many of these bodies are too short for their kind.
            return Subject(structures + "<packet><element name='id' type='uint' bits='5'/>" +
                               "<element name='size' type='uint' bits='3'/><switch name='body' on='id' size='size'>" +
                               cases + "</switch></packet>",
                           noise(20'000));
        };
        const Subject subject = withKinds(30);
        QCOMPARE(nodesIn(*subject.plan), nodesIn(*withKinds(3).plan));
        const Outcome outcome = subject.exported(inTier(Tier::Generated));
        QVERIFY(outcome.result.index->marked > 500 && outcome.result.index->marked < outcome.result.index->packets);
        QCOMPARE(findDifference(subject.exported(inTier(Tier::Tables)), outcome), "");
    }

    void autoChangesTierInMidStreamWithTheSameResult()
    {
        REQUIRE_COMPILER();
        const Subject subject(kSyncAndLength, syncedPackets(3000) + noise(500) + syncedPackets(3000));
        DecodeOptions options = inTier(Tier::Auto);
        options.tuning.chunkBytes = 256;
        const Outcome before = subject.exported(options);
        QCOMPARE(before.result.tier, Tier::Tables);
        QCOMPARE(before.result.compileSeconds, 0);
        // From here on the code is ready, and chunks alternate until one tier has won.
        subject.decode(inTier(Tier::Generated));
        const Outcome after = subject.exported(options);
        QVERIFY(after.result.compileSeconds > 0);
        QCOMPARE(findDifference(before, after), "");
        QCOMPARE(subject.decode(inTier(Tier::Tables)).tier, Tier::Tables);
    }

    void aCancelDoesNotWaitForTheCompiler()
    {
        REQUIRE_COMPILER();
        const Subject subject("<packet><element name='sync' type='u16' const='0xCA9C'/></packet>", noise(1000));
        std::stop_source stop;
        stop.request_stop();
        DecodeOptions options = inTier(Tier::Generated);
        options.stop = stop.get_token();
        const DecodeResult result = subject.decode(options);
        QVERIFY(result.cancelled);
        QCOMPARE(subject.decode(inTier(Tier::Generated)).tier, Tier::Generated);
    }

private:
    QTemporaryDir m_cache;
};

QTEST_APPLESS_MAIN(TierTest)
#include "TierTest.moc"

#include "tests/decoder/source/CaptureWriters.h"
#include "tests/decoder/source/Seeded.h"

#include <algorithm>
#include <map>

namespace unspool {
namespace {

using namespace writers;
using Texts = std::vector<std::string>;

constexpr i64 kSecond = 1'000'000'000;
constexpr i64 kStart = 1'700'000'000 * kSecond;
constexpr u8 kTcp = 6;
constexpr u8 kUdp = 17;
constexpr u8 kSyn = 2;

CaptureFormat randomFormat(Random& random)
{
    constexpr u16 kLinks[] = {1, 1, 0, 101, 113, 276};
    return {random.oneIn(2), random.oneIn(2), random.oneIn(2), kLinks[random.below(6)],
            static_cast<u32>(random.below(3))};
}

/// A millisecond apart.
std::string captureOf(const Texts& packets, const CaptureFormat& format = {})
{
    std::string file = format.header();
    for (std::size_t i = 0; i < packets.size(); ++i)
        file += format.record(kStart + static_cast<i64>(i) * 1'000'000, packets[i]);
    return file;
}

/// Datagrams of several flows between other traffic, in several files that follow one another.
struct Datagrams {
    Datagrams(Random& random, bool withFragments)
    {
        CaptureFormat format;
        i64 time = kStart;
        for (u16 id = 0; id < 120; ++id) {
            if (id == 0 || random.oneIn(50))
                file += (format = randomFormat(random)).header();
            const Flow flow{random.oneIn(3), static_cast<u16>(random.below(3))};
            if (random.oneIn(8))
                file += format.record(time, flow.ip(1, big(0x0303'0000'0000'0000, 8) + flow.ip(kUdp, flow.udp("no"))));
            const std::string data = noise(random, 12 + random.below(random.oneIn(5) ? 1400 : 60));
            Texts packets{flow.ip(kUdp, flow.udp(data))};
            if (withFragments && random.oneIn(6))
                packets = flow.fragments(kUdp, flow.udp(data), 24 + 8 * random.below(30), id);
            std::swap(packets.front(), packets[random.below(packets.size())]);
            for (const std::string& packet : packets)
                file += format.record(time += format.hasNanoseconds ? 2000 : 1000, packet);
            units.push_back({data, flow.channel("udp"), file.find(data.substr(0, 12)), time});
            ends.push_back(file.size());
        }
    }

    std::string file;
    std::vector<Unwrapped::Unit> units;
    std::vector<u64> ends; ///< Of each unit's last record.
};

/// The streams of some connections, in segments that overlap, repeat and come late.
struct Segments {
    explicit Segments(Random& random)
    {
        for (u16 port = 1; port <= 3; ++port) {
            const Flow flow{random.oneIn(3), port};
            const std::string& stream = streams[flow.channel("tcp")] = noise(random, 3000 + random.below(3000));
            const auto first = static_cast<u32>(random.oneIn(2) ? random.next() : -random.below(stream.size()));
            Texts own;
            for (u64 at = 0, length = 0; at < stream.size(); at += length) {
                length = 2 + random.below(400);
                const u64 begin = at - (random.oneIn(4) ? random.below(at + 1) % 50 : 0);
                own.insert(own.end(), random.oneIn(10) ? 2 : 1,
                           flow.ip(kTcp, flow.tcp(first + begin, stream.substr(begin, at + length - begin))));
                std::swap(own.back(), own[own.size() - 1 - random.below((own.size() - 1) % 5 + 1)]);
            }
            if (random.oneIn(2))
                own.insert(own.begin(), flow.ip(kTcp, flow.tcp(first - 1, "", kSyn)));
            auto place = packets.begin();
            for (const std::string& packet : own)
                place = packets.insert(place + (std::min(packets.end() - place, random.between(0, 3))), packet) + 1;
        }
    }

    Texts packets;
    std::map<std::string, std::string> streams;
};

/// Each channel's bytes, with a bar where something is missing.
std::map<std::string, std::string> streamsOf(const Unwrapped& unwrapped)
{
    std::map<std::string, std::string> streams;
    for (const Unwrapped::Unit& unit : unwrapped.units)
        streams[unit.channel] += (unit.kind == UnitKind::AfterLoss ? "|" : "") + unit.bytes;
    return streams;
}

QString onlyStreamOf(const Unwrapped& unwrapped)
{
    const std::map<std::string, std::string> streams = streamsOf(unwrapped);
    return streams.size() == 1 ? QString::fromStdString(streams.begin()->second) : "(not one channel)";
}

QString errorOf(const std::string& file, std::string_view chain)
try {
    Recording({streamOfBytes(file)}).unwrap(parseChain(chain), nullptr);
    return {};
} catch (const Error& error) {
    return error.what();
}

std::string segment(u32 sequence, const std::string& data, u8 flags = 0)
{
    return Flow().ip(kTcp, Flow().tcp(sequence, data, flags));
}

std::string datagram(const std::string& data, const Flow& flow = {})
{
    return flow.ip(kUdp, flow.udp(data));
}

class CaptureTest : public QObject {
    Q_OBJECT

private slots:
    void datagramsComeBackWithChannelPlaceAndTime()
    {
        forEachSeed([](Random& random) {
            const Datagrams made(random, true);
            const Unwrapped found = unwrapEveryWay(made.file, "udp");
            QCOMPARE(found.lost(), 0U);
            QVERIFY(found.units == made.units);
        });
    }

    void aCutCaptureGivesItsWholeRecordsAndTheNextPartIsRead()
    {
        forEachSeed([](Random& random) {
            const Datagrams first(random, false);
            const Datagrams second(random, false);
            const u64 whole = 1 + random.below(first.units.size() - 1);
            const std::string cut = first.file.substr(0, first.ends[whole] - 1 - random.below(30));
            Texts expected;
            for (u64 i = 0; i < whole; ++i)
                expected.push_back(first.units[i].bytes);
            const Unwrapped alone = unwrapEveryWay(cut, "udp");
            QVERIFY(alone.bytes() == expected);
            QCOMPARE(alone.count("cut-record"), 1U);

            for (const Unwrapped::Unit& unit : second.units)
                expected.push_back(unit.bytes);
            const Unwrapped both(
                *Recording({streamOfBytes(cut), streamOfBytes(second.file)}).unwrap(parseChain("udp"), nullptr));
            QVERIFY(both.bytes() == expected);
            QVERIFY(both.lost() != 0);
        });
    }

    void bytesThatAreMissingCostOnlyTheirRecordsAndInventNothing()
    {
        forEachSeed([](Random& random) {
            const CaptureFormat format = randomFormat(random);
            Texts expected;
            Texts packets;
            for (int i = 0; i < 60; ++i)
                packets.push_back(datagram(expected.emplace_back(noise(random, 100 + random.below(200)))));
            std::string file = captureOf(packets, format);
            const i64 hit = random.between(1, 55);
            file.erase(file.find(expected[hit]) + 20, 1 + random.below(60));
            expected.erase(expected.begin() + hit);
            const Unwrapped found = unwrapEveryWay(file, "udp");
            QVERIFY(found.bytes() == expected);
            QCOMPARE(found.lost(), 1U);
            QVERIFY(found.units[hit].kind == UnitKind::AfterLoss);
        });
    }

    void damagedCapturesReadTheSameEveryWay()
    {
        forEachSeed([](Random& random) {
            const Datagrams made(random, true);
            const Unwrapped found = unwrapEveryWay(damaged(random, made.file, made.ends[5]), "udp");
            QVERIFY(found.units.size() >= 6 && std::equal(&made.units[0], &made.units[6], found.units.begin()));
            const Segments segments(random);
            unwrapEveryWay(damaged(random, captureOf(segments.packets, randomFormat(random)), 120), "tcp");
        });
    }

    void keysChooseEitherEnd()
    {
        const std::string file = captureOf({datagram("a", {false, 1, 2}), datagram("b", {true, 2, 3}),
                                            datagram("c", {false, 3, 4}), datagram("d", {true, 5, 6})});
        QVERIFY((unwrapEveryWay(file, "udp:port=2").bytes() == Texts{"a", "b"}));
        QVERIFY((unwrapEveryWay(file, "udp:port=1,port=6").bytes() == Texts{"a", "d"}));
        QVERIFY((unwrapEveryWay(file, "udp:host=10.0.0.2,port=3").bytes() == Texts{"c"}));
        QVERIFY((unwrapEveryWay(file, "udp:host=[2001:db8::1]").bytes() == Texts{"b", "d"}));
        QVERIFY(errorOf(file, "udp:host=radar").contains("'radar' is not an IP address"));
        QVERIFY(errorOf(std::string(100, 'x'), "udp").contains("not a capture"));
    }

    void anIpLengthOfZeroMeansTheFrames()
    {
        const std::string data(100, 'x');
        QVERIFY(unwrapEveryWay(captureOf({datagram(data).replace(2, 2, big(0, 2))}), "udp").bytes() == Texts{data});
    }

    void aSnapLengthLosesWhatItCuts()
    {
        const CaptureFormat format;
        const Unwrapped udp =
            unwrapEveryWay(format.header() + format.record(kStart, datagram("one")) +
                               format.record(kStart, datagram("two"), 1) + format.record(kStart, datagram("three")),
                           "udp");
        QCOMPARE(onlyStreamOf(udp), "one|three");
        QCOMPARE(udp.count("snap-length"), 1U);
        const Unwrapped tcp = unwrapEveryWay(format.header() + format.record(kStart, segment(0, "abcd"), 1) +
                                                 format.record(kStart, segment(4, "efgh")),
                                             "tcp");
        QCOMPARE(onlyStreamOf(tcp), "abc|efgh");
    }

    void fragmentsWaitFor30Seconds()
    {
        const CaptureFormat format;
        const Texts pieces = Flow().fragments(kUdp, Flow().udp("0123456789abcdef"), 16, 7);
        const auto withWait = [&](i64 seconds) {
            return unwrapEveryWay(format.header() + format.record(kStart, datagram("a")) +
                                      format.record(kStart, pieces[0]) +
                                      format.record(kStart + seconds * kSecond, pieces[1]) +
                                      format.record(kStart + seconds * kSecond, datagram("z")),
                                  "udp");
        };
        QCOMPARE(onlyStreamOf(withWait(30)), "a0123456789abcdefz");
        QCOMPARE(onlyStreamOf(withWait(31)), "a|z");
        QVERIFY(withWait(31).count("missing-fragment") != 0);
    }

    void segmentsComeBackInOrder()
    {
        forEachSeed([](Random& random) {
            const Segments made(random);
            const Unwrapped found = unwrapEveryWay(captureOf(made.packets, randomFormat(random)), "tcp");
            QCOMPARE(found.lost(), 0U);
            QVERIFY(streamsOf(found) == made.streams);
        });
    }

    void theFirstCopyOfAByteWins()
    {
        const std::string file = captureOf({segment(0, "ab"), segment(4, "ef"), segment(1, "BcdEFg")});
        QCOMPARE(onlyStreamOf(unwrapEveryWay(file, "tcp")), "abcdefg");
    }

    void aHoleIsALossAndANewConnectionIsNone()
    {
        const Unwrapped holed = unwrapEveryWay(captureOf({segment(0, "ab"), segment(4, "ef"), segment(6, "g")}), "tcp");
        QCOMPARE(onlyStreamOf(holed), "ab|efg");
        QCOMPARE(holed.count("missing-segment"), 1U);
        const Unwrapped again =
            unwrapEveryWay(captureOf({segment(0, "ab"), segment(70, "", kSyn), segment(71, "c")}), "tcp");
        QCOMPARE(onlyStreamOf(again), "ab|c");
        QCOMPARE(again.lost(), 0U);
    }

    void tooManyChannelsAreRefused()
    {
        const CaptureFormat format{.link = 101};
        std::string record = format.record(kStart, datagram("x"));
        std::string file = format.header();
        for (u64 ports = 0; ports <= 262'144; ++ports)
            file += record.replace(16 + 20, 4, big(ports, 4));
        QVERIFY(errorOf(file, "udp").contains("more than 262144 channels"));
        QCOMPARE(errorOf(file, "udp:port=9"), "");
    }
};

} // namespace

int testCaptures(const QStringList& arguments)
{
    CaptureTest test;
    return QTest::qExec(&test, arguments);
}

} // namespace unspool

#include "CaptureTest.moc"

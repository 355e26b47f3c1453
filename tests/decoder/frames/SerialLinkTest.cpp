#include "tests/decoder/frames/Outcome.h"

#include <QTest>

using namespace unspool;
using namespace unspool::frames;

namespace {

Bytes hex(const char* digits)
{
    return Bytes::fromHex(digits);
}

struct Log {
    explicit Log(Random& random)
    {
        for (i64 time = 1'700'000'000'000'000; frames.size() < 60; time += random.between(0, 90'000)) {
            const int length = random.between(1, random.oneIn(5) ? 255 : 30);
            const bool isSigned = random.oneIn(3);
            frames += random.oneIn(3) ? '\xFE' + bigEndian(length, 1) + random.bytes(length + 6)
                                      : '\xFD' + bigEndian(length, 1) + bigEndian(isSigned, 1) +
                                            random.bytes(length + (isSigned ? 22 : 9));
            records += bigEndian(time, 8) + frames.last();
            times += time * 1000;
        }
    }

    Pieces frames;
    Pieces records;
    QList<i64> times;
};

} // namespace

class SerialLinkTest : public QObject {
    Q_OBJECT

private slots:
    void stuffingIsUndone()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            for (const std::string carrier : {"kiss", "slip", "cobs", "hdlc", "dle"}) {
                Random random(seed);
                Pieces units;
                Bytes stream;
                for (int i = 0; i < 20; ++i) {
                    units += random.oneIn(5)
                                 ? Bytes(random.between(252, 256), 'a') + random.bytesRichIn(hex("00"), i % 3)
                                 : random.bytesRichIn(hex("00 C0DBDCDD 7E7D5E11 100203"), random.between(1, 40));
                    stream += stuffed(carrier, units.last()) + (random.oneIn(4) ? stuffed(carrier, {}) : Bytes());
                }
                const Outcome got = unwrap(stream, carrier);
                QCOMPARE(got.of(carrier == "kiss" ? "kiss 0" : carrier), units);
                QCOMPARE(got.units, units);
                QCOMPARE(got.lost, 0U);

                const Outcome cut = unwrap(stream + stuffed(carrier, "unfinished").chopped(3), carrier);
                QCOMPARE(cut.units, units);
                QCOMPARE(cut.count("cut-frame"), 1U);
            }
        }
    }

    void aStreamIsSplitAtAWord()
    {
        const Bytes stream = hex("0102 EB90 03 EB90 EB90 0405 EB90 06EB");
        const Outcome first = unwrap(stream, "split:word=EB90");
        QCOMPARE(first.units, Pieces({hex("EB9003"), hex("EB90"), hex("EB900405"), hex("EB9006EB")}));
        QCOMPARE(first.count("no-frame"), 1U);
        QCOMPARE(unwrap(stream, "split:word=EB90,least=3").units,
                 Pieces({hex("EB9003"), hex("EB90EB900405"), hex("EB9006EB")}));
        const Outcome last = unwrap(stream, "split:word=EB90,last");
        QCOMPARE(last.units, Pieces({hex("0102EB90"), hex("03EB90"), hex("EB90"), hex("0405EB90")}));
        QCOMPARE(last.count("cut-frame"), 1U);

        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            Pieces units;
            for (int i = 0; i < 40; ++i)
                units += hex("1ACFFC") + random.bytesRichIn(hex("1A CF"), random.between(0, 300)).replace('\xFC', 'a');
            QCOMPARE(unwrap(units.join(), "split:word=1ACFFC").units, units);
        }
    }

    void aBadEscapeLosesItsFrame()
    {
        const std::pair<std::string, const char*> damaged[] = {{"kiss", "C000 41DB42 C0"},
                                                               {"slip", "41DB C0"},
                                                               {"cobs", "0541 00"},
                                                               {"hdlc", "7E 417D 7E"},
                                                               {"dle", "1002 411042 1003"}};
        for (const auto& [carrier, frame] : damaged) {
            const Outcome got = unwrap(stuffed(carrier, "one") + hex(frame) + stuffed(carrier, "two"), carrier);
            QCOMPARE(got.units, (Pieces{"one", "two"}));
            QCOMPARE(got.count("bad-escape"), 1U);
        }
    }

    void hdlcMayEscapeAnyByte() { QCOMPARE(unwrap(hex("7E 7D7D 7D61 7E"), "hdlc").units, Pieces{hex("5D41")}); }

    void cobsReadsItsUsualExamples()
    {
        QCOMPARE(unwrap(hex("010100 0311220233 00 0211010101 00"), "cobs").units,
                 (Pieces{hex("00"), hex("11220033"), hex("11000000")}));
        QCOMPARE(unwrap('\xFF' + Bytes(254, 'a') + '\0', "cobs").units, Pieces{Bytes(254, 'a')});
    }

    void kissHasPortsAndCommands()
    {
        const Outcome got = unwrap(hex("0099 C0 1041 C0 0132 C0 DBDC42 C0"), "kiss");
        QCOMPARE(got.units, (Pieces{"A", "B"}));
        QCOMPARE(got.of("kiss 1"), Pieces{"A"});
        QCOMPARE(got.of("kiss 12"), Pieces{"B"});
        QCOMPARE(got.count("command"), 1U);
        QCOMPARE(got.lost, 1U);
    }

    void aCheckByteBetweenDleFramesCostsNone()
    {
        QCOMPARE(unwrap(hex("1010 0241 1003 10 1002 42 1003 10 1002 43 1003"), "dle").units, (Pieces{"B", "C"}));
    }

    void nothingIsJoinedAcrossALossInTheChannel()
    {
        // The inner frames are "ab", then "c?e" with its middle in an outer frame that is lost, then "f".
        const Bytes stream = stuffed("hdlc", hex("6162C0 63")) + hex("7E 3F7D 7E") + stuffed("hdlc", hex("65C0 66C0"));
        QCOMPARE(unwrap(stream, "hdlc join slip").units, (Pieces{"ab", "f"}));
    }

    void aLogGivesFramesAndTimes()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            Log log(random);
            const Outcome got = unwrap(log.records.join(), "tlog");
            QCOMPARE(got.of("tlog"), log.frames);
            QCOMPARE(got.times, log.times);
            QCOMPARE(recognised(log.records.join()), "tlog");
            QCOMPARE(recognised(log.frames.join()), "");

            const int hit = random.between(3, 50);
            if (seed % 2 == 0)
                log.records[hit].chop(random.between(1, 6));
            else
                log.records[hit][8] = 0;
            log.frames.removeAt(hit);
            const Outcome damaged = unwrap(log.records.join(), "tlog");
            QCOMPARE(damaged.units, log.frames);
            QCOMPARE(damaged.lost, 1U);
        }
    }

    void unitsFollowTheirLengths()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            const int bytes = 1 + seed % 8;
            const bool isLittle = random.oneIn(2);
            Pieces units;
            Bytes stream;
            for (int i = 0; i < 20; ++i) {
                units += random.bytes(random.between(1, bytes == 1 ? 255 : 400));
                stream += (isLittle ? littleEndian : bigEndian)(units.last().size(), bytes) + units.last();
            }
            const std::string via = "length:bytes=" + std::to_string(bytes) + (isLittle ? ",endian=little" : "");
            QCOMPARE(unwrap(stream, via).units, units);
            const Outcome cut = unwrap(stream.chopped(1), via);
            QCOMPARE(cut.units, units.first(19));
            QCOMPARE(cut.lost, 1U);
        }
    }

    void aLengthPastTheLimitLosesTheRest()
    {
        const Outcome got = unwrap(hex("0000000141 FFFFFFFF 0000000142"), "length");
        QCOMPARE(got.units, Pieces{"A"});
        QCOMPARE(got.count("too-long"), 1U);
    }

    void trimCutsEachUnitOrAWholeFile()
    {
        const Outcome got = unwrap("~<<a>~<>~<<bc>~", "hdlc trim:head=2,tail=1");
        QCOMPARE(got.of("hdlc"), (Pieces{"a", "bc"}));
        QCOMPARE(got.count("too-short"), 1U);
        QCOMPARE(unwrap("head" + Bytes(500, 'x') + "!", "trim:head=4,tail=1").units, Pieces{Bytes(500, 'x')});
    }
};

QObject* unspool::frames::newSerialLinkTest()
{
    return new SerialLinkTest;
}

#include "SerialLinkTest.moc"

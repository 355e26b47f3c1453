#include "decoder/base/Message.h"
#include "tests/decoder/frames/Outcome.h"

#include <QFile>
#include <QTest>

using namespace unspool;
using namespace unspool::frames;

namespace {

Coding codingChosenBy(Random& random)
{
    const int interleave = std::array{0, 1, 2, 3, 4, 5, 8}[random.between(0, 6)];
    return {random.oneIn(2), interleave, interleave != 0 && random.oneIn(2)};
}

/// Those that have no byte in a frame.
Pieces untouchedBy(const Pieces& packets, const Link& link, qsizetype frame)
{
    Pieces rest;
    qsizetype at = 0;
    for (const Bytes& packet : packets) {
        if (at + packet.size() <= frame * link.zone() || at >= (frame + 1) * link.zone())
            rest += packet;
        at += packet.size();
    }
    return rest;
}

} // namespace

class SpaceLinkTest : public QObject {
    Q_OBJECT

private slots:
    void syncFindsFramesAtAnyBitAndPolarity()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            const Bytes word = Pieces{"EB90", "FAF320", "FE6B2840", "034776C7272895B0"}[seed % 4];
            const int bits = random.between(80, 700);
            Bytes stream = bitsOf(random.bytes(5)).left(random.between(0, 40));
            Pieces frames;
            for (int burst = 0; burst < 3; ++burst) {
                const bool inverts = random.oneIn(2);
                for (int i = 0; i < 12; ++i) {
                    const Bytes frame = bitsOf(Bytes::fromHex(word) + random.bytes(90)).left(bits);
                    frames += bytesOf(frame);
                    stream += inverts ? inverted(frame) : frame;
                }
                stream += burst < 2 ? Bytes(random.between(1, 900), '0') : Bytes();
            }
            const Outcome got =
                unwrap(bytesOf(stream), "sync:word=" + word.toStdString() + ",bits=" + std::to_string(bits));
            QCOMPARE(got.units, frames);
            QVERIFY(got.count("no-frame") >= 2);
        }
    }

    void syncLosesAFrameThatBitsDroppedOutOf()
    {
        Random random(1);
        Pieces frames;
        for (int i = 0; i < 9; ++i)
            frames += Bytes::fromHex("FE6B2840") + random.bytes(60);
        const Outcome got =
            unwrap(bytesOf(bitsOf(frames.join()).remove(4 * 512 + 100, 1)), "sync:word=FE6B2840,bits=512");
        frames.removeAt(4);
        QCOMPARE(got.units, frames);
        QCOMPARE(got.count("cut-frame"), 1U);
    }

    void syncToleratesJustTheErrorsThatItIsTold()
    {
        const Bytes good = Bytes::fromHex("FE6B2840") + "payload!";
        const Bytes twoWrong = Bytes::fromHex("7E6B2841") + "payload?";
        const Pieces frames{good, good, twoWrong, good};
        QCOMPARE(unwrap(frames.join(), "sync:word=FE6B2840,bits=96,errors=2").units, frames);
        QCOMPARE(unwrap(frames.join(), "sync:word=FE6B2840,bits=96,errors=1").units, Pieces(3, good));
        QVERIFY_THROWS_EXCEPTION(Error, unwrap(good, "sync:word=EB90,bits=96,errors=5"));
    }

    void aDamagedWordDoesNotLeadToOneInTheData()
    {
        Pieces frames;
        for (char count = 0; count < 12; ++count)
            frames += Bytes::fromHex("EB90 01") + count + Bytes::fromHex("EB90 0203");
        frames[5][0] = 0;
        const Outcome got = unwrap(frames.join(), "sync:word=EB90,bits=64");
        frames.removeAt(5);
        QCOMPARE(got.units, frames);
        QCOMPARE(got.count("bad-header"), 1U);
    }

    void noiseHoldsNoFrames()
    {
        const Bytes noise = Random(7).bytes(100'000);
        for (const char* const via :
             {"sync:word=EB90,bits=256", "cadu:length=223,rs=1", "tm:length=100", "aos:length=100"}) {
            QCOMPARE(unwrap(noise, via).units, Pieces());
            QCOMPARE(unwrap(Bytes(5000, 0), via).units, Pieces());
        }
    }

    void theRandomizerStartsAsTheStandardSays()
    {
        QCOMPARE(unwrap(Bytes::fromHex("1ACFFC1D FF480EC09A"), "cadu:length=5,randomized").units, Pieces{Bytes(5, 0)});
    }

    void caduCorrectsSixteenSymbolsInEachWordAndNoMore()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            const Coding coding = codingChosenBy(random);
            const int symbols = random.oneIn(2) ? 223 : random.between(20, 222);
            const int length = symbols * std::max(coding.interleave, 1);
            Pieces frames;
            Bytes stream;
            for (int i = 0; i < 10; ++i) {
                const Bytes frame = random.bytes(length);
                Bytes cadu = coding.cadu(frame);
                const int errors = coding.interleave == 0 ? 0 : i == 3 ? 16 : i == 5 ? 17 : i == 7 ? 1 : 0;
                for (int word = 0; word < coding.interleave; ++word) {
                    for (int error = 0, first = random.between(0, symbols - 3); error < errors; ++error)
                        cadu[4 + (first + 2 * error) * coding.interleave + word] ^=
                            static_cast<char>(random.between(1, 255));
                }
                cadu[1] ^= errors == 1 ? 0x11 : 0;
                frames += errors <= 16 ? Pieces{frame} : Pieces();
                stream += cadu;
            }
            const Bytes bits = Bytes(seed % 8, '0') + bitsOf(stream);
            const Outcome got = unwrap(bytesOf(seed % 3 == 0 ? inverted(bits) : bits), coding.via(length));
            QCOMPARE(got.units, frames);
            QCOMPARE(got.count("corrected"), coding.interleave != 0 ? 2U : 0U);
            QCOMPARE(got.lost, coding.interleave != 0 ? 1U : 0U);
        }
    }

    void aBlockThatWasPushedAlongIsNotCorrectedToAnother()
    {
        Random random(3);
        const Coding coding{.interleave = 1};
        const Pieces frames{random.bytes(223), random.bytes(223), random.bytes(223)};
        const Bytes stream = coding.cadu(frames[0]) + coding.cadu(frames[1]).insert(6, "xy") + coding.cadu(frames[2]);
        QCOMPARE(unwrap(stream, coding.via(223)).units, (Pieces{frames[0], frames[2]}));
    }

    void virtualChannelsGiveTheirPackets()
    {
        for (u64 seed = 0; seed < 2 * seeds(); ++seed) {
            Random random(seed);
            const Link link = Link::chosenBy(random, seed % 2 == 0);
            const Pieces first = spacePackets(random, 60, 900);
            const Pieces second = spacePackets(random, 200, 30);
            Pieces idle;
            for (int i = 0; i < 10; ++i)
                idle += link.frame(link.isAos ? 63 : 3, 0, link.isAos ? 0 : 2046, spacePacket(5, 0, "idle"));
            const Bytes stream =
                link.multiplex({link.framesOf(first, 0, 0xFF'FFF8), link.framesOf(second, 7), idle}, random).join();
            const Outcome got = unwrap(stream, link.via());
            QCOMPARE(got.of("vc 0"), first);
            QCOMPARE(got.of("vc 7"), second);
            QCOMPARE(got.units.size(), first.size() + second.size());
            QCOMPARE(got.lost, 0U);
            QCOMPARE(unwrap(stream, link.via() + ",vc=7,vc=1").units, second);
        }
    }

    void damageCostsJustThePacketsInItsFrame()
    {
        for (u64 seed = 0; seed < 4 * seeds(); ++seed) {
            Random random(seed);
            Link link = Link::chosenBy(random, seed % 2 == 0);
            const u64 damage = seed / 2 % 4;
            link.crc |= damage == 0;
            const Pieces packets = spacePackets(random, 150, 500);
            Pieces frames = link.framesOf(packets, 2);
            const int hit = random.between(2, static_cast<int>(frames.size()) - 4);
            if (damage == 0)
                frames[hit][random.between(0, link.length - 1)] ^= 4;
            else if (damage == 1)
                frames[hit].clear();
            else if (damage == 2)
                frames[hit].remove(random.between(8, 20), random.between(1, 15));
            else
                frames[hit].fill(0);
            const Outcome got = unwrap(frames.join(), link.via());
            QCOMPARE(got.units, untouchedBy(packets, link, hit));
            QCOMPARE(got.count("counter-jump"), 1U);
        }
    }

    void aRecordingMayStartAndEndInsideFrames()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            const Link link = Link::chosenBy(random, seed % 2 == 0);
            const Pieces packets = spacePackets(random, 150, 500);
            const Pieces frames = link.framesOf(packets, 1);
            const Bytes stream = frames.join().mid(random.between(1, link.length - 1)) + frames[0].left(20);
            QCOMPARE(unwrap(stream, link.via()).units, untouchedBy(packets, link, 0));
        }
    }

    void aStartBesideTheTrueOneIsNotTaken()
    {
        Random random(1);
        const Link link{.ocf = true, .spacecraft = 0x92};
        const Pieces packets(30, spacePacket(1, 0, Bytes(link.zone() - 6, 'a')));
        Pieces frames = link.multiplex({link.framesOf(packets, 1), link.framesOf(packets, 2)}, random);
        for (Bytes& frame : frames)
            frame.back() = 7;
        for (int cut = 1; cut < link.length; ++cut)
            QCOMPARE(unwrap(frames.join().mid(cut), link.via()).units, Pieces(59, packets[0]));
    }

    void theMasterChannelNeedNotCount()
    {
        Random random(1);
        const Link link;
        const Pieces packets = spacePackets(random, 100, 90);
        Pieces frames = link.framesOf(packets, 1);
        for (Bytes& frame : frames)
            frame[2] = 0;
        QCOMPARE(unwrap(frames.join(), link.via()).units, packets);
        frames[20].chop(9);
        QCOMPARE(unwrap(frames.join(), link.via()).units, untouchedBy(packets, link, 20));
    }

    void aPointerThatDisagreesDropsThePartialPacket()
    {
        const Link link{.length = 26};
        const Bytes longer = spacePacket(1, 0, Bytes(19, 'a'));
        const Bytes next = spacePacket(1, 1, Bytes(10, 'b'));
        const Outcome got =
            unwrap(link.frame(0, 0, 0, longer.left(20)) + link.frame(0, 1, 4, "aaaa" + next), link.via());
        QCOMPARE(got.units, Pieces{next});
        QCOMPARE(got.count("bad-pointer"), 1U);
    }

    void idleDataMayInterruptAPacket()
    {
        const Link link{.length = 26};
        const Bytes packet = spacePacket(1, 0, Bytes(34, 'a'));
        Bytes stream;
        for (int count = 0; count < 120; count += 3) {
            stream += link.frame(7, count, 0, packet.left(20)) + link.frame(7, count + 1, 2046, {}) +
                      link.frame(7, count + 2, 2047, packet.mid(20));
        }
        QCOMPARE(unwrap(stream, link.via()).units, Pieces(40, packet));
    }

    void zerosAfterTheLastPacketAreNoPackets()
    {
        const Link link{.length = 66};
        const Bytes packet = spacePacket(1, 0, "data");
        Bytes stream;
        for (int count = 0; count < 4; ++count)
            stream += link.frame(0, count, 0, packet + Bytes(50, 0));
        const Outcome got = unwrap(stream, link.via());
        QCOMPARE(got.units, Pieces(4, packet));
        QCOMPARE(got.count("no-packet"), 4U);
    }

    void idleFramesThatDoNotCountAreNoLoss()
    {
        const Link link{.isAos = true};
        const Pieces packets(9, spacePacket(1, 0, Bytes(30, 'a')));
        const Outcome got =
            unwrap(link.frame(63, 0, 0, {}).repeated(40) + link.framesOf(packets, 1).join(), link.via());
        QCOMPARE(got.units, packets);
        QCOMPARE(got.count("idle"), 40U);
        QCOMPARE(got.lost, 0U);
    }

    void framesAreFoundAgainAmongIdleOnesThatDoNotCount()
    {
        const Link link{.isAos = true};
        const Pieces packets(5, spacePacket(1, 0, Bytes(link.zone() - 6, 'a')));
        Bytes stream;
        for (const Bytes& frame : link.framesOf(packets, 1))
            stream += frame + link.frame(63, 0, 0, {}).repeated(20);
        const Outcome got = unwrap(stream.remove(18 * link.length + 20, 7), link.via());
        QCOMPARE(got.units, packets);
        QCOMPARE(got.lost, 1U);
    }

    void twoSpacecraftAreNotJoined()
    {
        Random random(5);
        const Link one{.isAos = true, .spacecraft = 1};
        const Link other{.isAos = true, .spacecraft = 2};
        const Pieces ones(40, spacePacket(1, 0, Bytes(70, 'a')));
        const Pieces others(40, spacePacket(2, 0, Bytes(70, 'b')));
        const Outcome got =
            unwrap(one.multiplex({one.framesOf(ones, 4), other.framesOf(others, 4)}, random).join(), one.via());
        QCOMPARE(got.units.count(ones[0]), 40);
        QCOMPARE(got.units.count(others[0]), 40);
        QCOMPARE(got.lost, 0U);
    }

    void headerErrorControlMendsTheChannel()
    {
        Random random(2);
        const Link link{.isAos = true, .fhec = true};
        const Pieces packets = spacePackets(random, 40, 100);
        Pieces frames = link.framesOf(packets, 9);
        frames[4][0] ^= 0x30;
        frames[4][1] ^= 0x05;
        QCOMPARE(unwrap(frames.join(), link.via()).of("vc 9"), packets);
    }

    void proposalsAreTheSendersOptions()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            const Coding coding = codingChosenBy(random);
            Link link = Link::chosenBy(random, seed % 2 == 0);
            link.length = random.between(50, 223) * std::max(coding.interleave, 1);
            const Pieces packets = spacePackets(random, 250, 600);
            const Pieces frames = link.multiplex({link.framesOf(packets, 1), link.framesOf(packets, 2)}, random);
            QCOMPARE(proposalFor(frames.join()), link.via());

            Bytes cadus = random.bytes(77);
            for (const Bytes& frame : frames)
                cadus += coding.cadu(frame);
            const std::string chain = coding.via(link.length) + " " + link.via();
            QCOMPARE(proposalFor(cadus), chain);
            QCOMPARE(unwrap(cadus, chain).of("vc 2"), packets);
        }
    }

    void proposalsFitRealRecordings()
    {
        // As the sources of the recordings describe them.
        const std::pair<const char*, const char*> recordings[] = {
            {"aos-psyche/stream.frames", "aos:length=1113"},
            {"cadu-meteor-bits/stream.bits",
             "cadu:length=892,randomized,rs=4,basis=conventional aos:length=892,insert=2"},
            {"cadu-snpp-rs/made-errors.cadu", "cadu:length=892,randomized,rs=4 aos:length=892"},
            {"tm-euclid/stream.frames", "tm:length=1113"},
            {"tm-stereo-fecf/stream.frames", "tm:length=1115,crc"},
            {"seg-imap-hit/stream.bin", ""},
            {"ts-pes-video/stream.ts", ""}};
        for (const auto& [name, chain] : recordings) {
            QFile file(QString("../shared/cases/carriers/") + name);
            if (!file.open(QFile::ReadOnly))
                QSKIP("../shared is missing");
            QCOMPARE(proposalFor(file.readAll()), chain);
        }
    }

    void nothingIsProposedForPacketsOrNoise()
    {
        Random random(4);
        Bytes alike;
        for (int count = 0; count < 2000; ++count)
            alike += spacePacket(11, count, Bytes(58, 0));
        for (const Bytes& stream :
             {alike, spacePackets(random, 2000, 300).join(), random.bytes(200'000), Bytes(9999, 0)})
            QCOMPARE(proposalFor(stream), "");
    }

    void segmentsJoinFromFirstToLastAndOrphansAreLost()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            const int secondary = seed % 2 * 4;
            QList<Pieces> sent(2);
            QList<Pieces> wanted(2);
            for (int apid = 0, count = 16370; apid < 2; ++apid) {
                for (int group = 0; group < 12; ++group) {
                    const int segments = group == 5 ? 3 : random.between(1, 5);
                    const int missing = group == 5 ? static_cast<int>(seed % 3) : -1;
                    Bytes unit;
                    for (int i = 0; i < segments; ++i) {
                        const Bytes packet = spacePacket(800 + apid, count++, random.bytes(random.between(4, 90)),
                                                         (i == 0 ? 1 : 0) | (i == segments - 1 ? 2 : 0));
                        unit += packet.mid(i == 0 ? 0 : 6 + secondary);
                        sent[apid] += i != missing ? Pieces{packet} : Pieces();
                    }
                    wanted[apid] += missing < 0 ? Pieces{unit} : Pieces();
                }
            }
            const Pieces packets = interleaved(sent, random);
            const std::string via = "segments:secondary=" + std::to_string(secondary);
            const Link link;
            for (const Outcome& got :
                 {unwrap(packets.join(), via), unwrap(link.framesOf(packets, 0).join(), link.via() + " " + via)}) {
                QCOMPARE(got.of("apid 800"), wanted[0]);
                QCOMPARE(got.of("apid 801"), wanted[1]);
                QVERIFY(got.lost >= 2);
            }
        }
    }

    void segmentsAreFoundAgainAfterForeignBytes()
    {
        Random random(6);
        const Pieces packets = spacePackets(random, 60, 80);
        const Outcome got = unwrap(packets.first(30).join() + Bytes(33, '\xEE') + packets.mid(30).join(), "segments");
        QCOMPARE(got.units, packets);
        QCOMPARE(got.lost, 1U);
    }
};

QObject* unspool::frames::newSpaceLinkTest()
{
    return new SpaceLinkTest;
}

#include "SpaceLinkTest.moc"

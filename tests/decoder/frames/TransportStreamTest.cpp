#include "tests/decoder/frames/Outcome.h"

#include <QTest>

using namespace unspool;
using namespace unspool::frames;

namespace {

/// A PES packet of length 0 in three transport packets.
struct Video {
    explicit Video(int pid = 256)
    {
        Random random(1);
        for (int i = 0; i < 8; ++i) {
            units += pesPacket(random.bytes(3 * 184 - 6), false);
            for (int part = 0; part < 3; ++part)
                packets += transportPacket(pid, 3 * i + part, part == 0, units.last().mid(184 * part, 184));
        }
    }

    Pieces without(int unit) const { return units.first(unit) + units.mid(unit + 1); }
    Outcome unwrapped() const { return unwrap(packets.join(), "pes"); }

    Pieces units;
    Pieces packets;
};

} // namespace

class TransportStreamTest : public QObject {
    Q_OBJECT

private slots:
    void eachCarrierGivesItsOwnKindFromPacketsOfAnySize()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            Pieces pes;
            Pieces sections;
            for (int i = 0; i < 25; ++i) {
                pes += pesPacket(random.bytes(random.between(1, 700)), random.oneIn(2));
                sections +=
                    section(random.between(0x40, 0x7F), random.bytes(random.between(0, random.oneIn(3) ? 900 : 60)));
            }
            const Pieces nulls(5, transportPacket(0x1FFF, 0, true, Bytes(184, 0)));
            Bytes stream;
            for (const Bytes& packet :
                 interleaved({packetsOfPes(pes, 256, random), packetsOfSections(sections, 18), nulls}, random))
                stream += random.bytes(seed % 3 == 1 ? 4 : 0) + packet + random.bytes(seed % 3 == 2 ? 16 : 0);
            for (const char* const via : {"pes", "pes:pid=256", "sections:pid=18"}) {
                const Outcome got = unwrap(stream, via);
                QCOMPARE(got.units, via[0] == 'p' ? pes : sections);
                QCOMPARE(got.of(via[0] == 'p' ? "pid 256" : "pid 18"), got.units);
                QCOMPARE(got.lost, 0U);
            }
            QCOMPARE(unwrap(stream, "sections").units, sections);
        }
    }

    void damageCostsOnlyTheSectionsThatItTouches()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            Pieces sections;
            for (int i = 0; i < 30; ++i)
                sections += section(0x4E, random.bytes(random.between(190, 400)));
            Pieces packets = packetsOfSections(sections, 18);
            Bytes& hit = packets[random.between(6, 30)];
            if (seed % 4 == 0)
                hit.clear();
            else if (seed % 4 == 1)
                hit[1] = static_cast<char>(hit[1] | 0x80);
            else if (seed % 4 == 2)
                hit[0] = 0;
            else
                hit.remove(random.between(1, 100), random.between(1, 80));
            const Outcome got = unwrap(packets.join(), "sections:pid=18");
            const qsizetype missing = sections.size() - got.units.size();
            QVERIFY(missing == 1 || missing == 2);
            sections.removeIf([&](const Bytes& each) { return !got.units.contains(each); });
            QCOMPARE(got.units, sections);
            QVERIFY(got.lost > 0);
        }
    }

    void oneDuplicateIsLegalAndASecondIsNot()
    {
        Video video;
        video.packets.insert(7, video.packets[7]);
        QCOMPARE(video.unwrapped().units, video.units);
        QCOMPARE(video.unwrapped().lost, 0U);
        video.packets.insert(7, video.packets[7]);
        QCOMPARE(video.unwrapped().units, video.without(2));
    }

    void continuityAdvancesOnlyWithAPayload()
    {
        Video video;
        video.packets.insert(8, 3, transportPacket(256, 7, false, {}));
        QCOMPARE(video.unwrapped().units, video.units);
    }

    void aPesOfNoLengthIsLostWithItsLastPacket()
    {
        Video video;
        video.packets.removeAt(8);
        QCOMPARE(video.unwrapped().units, video.without(2));
        QCOMPARE(video.unwrapped().count("counter-jump"), 1U);
    }

    void nothingIsJoinedAcrossSixteenMissingPackets()
    {
        Video video;
        video.packets.remove(5, 16);
        video.packets.insert(5, "noise");
        QCOMPARE(video.unwrapped().units, (Pieces{video.units[0], video.units[7]}));
    }

    void aPidThatLooksLikeTheSyncByteMisleadsNoSearch()
    {
        Video video(0x147);
        video.packets[0].remove(0, 1);
        QCOMPARE(video.unwrapped().units, video.without(0));
    }

    void aPacketThatBytesDroppedOutOfIsLostThoughASyncByteSeemsToFollow()
    {
        Video video;
        video.packets[8].remove(50, 10);
        video.packets[9][10] = 'G';
        video.units[3][6] = 'G';
        QCOMPARE(video.unwrapped().units, video.without(2));
    }

    void rtpIsProposedAndTrimmed()
    {
        const Video video;
        Bytes stream;
        for (int i = 0; i < 8; ++i) {
            const Bytes rtp = Bytes::fromHex("8021") + bigEndian(0xFFFC + i, 2) + bigEndian(900 * i, 4) + "ssrc";
            stream += stuffed("slip", rtp + video.packets.mid(3 * i, 3).join());
        }
        QCOMPARE(proposalFor(stream, "slip"), "slip trim:head=12");
        QCOMPARE(unwrap(stream, "slip trim:head=12 pes").units, video.units);
    }
};

QObject* unspool::frames::newTransportStreamTest()
{
    return new TransportStreamTest;
}

#include "TransportStreamTest.moc"

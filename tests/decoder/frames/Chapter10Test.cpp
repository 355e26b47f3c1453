#include "tests/decoder/frames/Outcome.h"

#include <QTest>

#include <algorithm>

using namespace unspool;
using namespace unspool::frames;

namespace {

constexpr int kPcm = 0x09;
constexpr int kUart = 0x50;
constexpr u64 kUnpacked = 1 << 18;
constexpr u64 kPacked = 1 << 19;
constexpr u64 kThroughput = 1 << 20;
constexpr u64 kAlignedTo32 = 1 << 21;
constexpr u64 kHasStamps = 1 << 30;

/// Little-endian words, whose first bit is their most significant.
Bytes stored(const Bytes& bits, int wordBytes)
{
    Bytes bytes = bytesOf(bits);
    bytes += Bytes((wordBytes - bytes.size() % wordBytes) % wordBytes, 0);
    for (qsizetype at = 0; at < bytes.size(); at += wordBytes)
        std::reverse(bytes.begin() + at, bytes.begin() + at + wordBytes);
    return bytes;
}

/// In two packets. Channel 5 has a sync pattern of 25 bits and 9 words, of which the third has 7 bits.
Bytes setupFor(int wordBits)
{
    const Bytes text =
        "G\\PN:Test;\r\nR-1\\TK1-2:5;\r\nR-1\\CDLN-2:Link A;\r\nP-3\\DLN:Link B;P-3\\MF2:64;P-7\\DLN:Link A;\r\n"
        "P-7\\F1:" +
        Bytes::number(wordBits) + ";P-7\\MF1:10;P-7\\MF2:" + Bytes::number(32 + 8 * wordBits) +
        ";P-7\\MF4:25;P-7\\MFW1-1:3;P-7\\MFW2-1:7;";
    return chapter10Packet(0, 1, 0, 0, Bytes(4, 0) + text.left(40)) +
           chapter10Packet(0, 1, 1, 0, Bytes(4, 0) + text.mid(40));
}

} // namespace

class Chapter10Test : public QObject {
    Q_OBJECT

private slots:
    void packedAndUnpackedModesGiveTheSameMinorFrames()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            const int wordBits = random.between(8, 16);
            const int wordBytes = seed % 4 < 2 ? 2 : 4;
            const bool isPacked = seed % 2 == 0;
            Pieces frames;
            QList<i64> times;
            Bytes stream = setupFor(wordBits);
            for (int packet = 0; packet < 6; ++packet) {
                Bytes body = littleEndian(
                    kHasStamps | (isPacked ? kPacked : kUnpacked) | (wordBytes == 4 ? kAlignedTo32 : 0), 4);
                for (int i = 0; i < 3; ++i) {
                    Bytes bits;
                    Bytes padded;
                    for (const int size : QList{12, 13, wordBits, wordBits, 7} + QList<int>(6, wordBits)) {
                        bits += bitsOf(random.between(0, 0xFFFF), size);
                        padded += bits.right(size).rightJustified(16, '0');
                    }
                    body += littleEndian(5000 + 10 * frames.size(), 8) + littleEndian(0xF000, wordBytes) +
                            stored(isPacked ? bits : padded, wordBytes);
                    times += 1000 * frames.size();
                    frames += bytesOf(bits);
                }
                stream += chapter10Packet(5, kPcm, 253 + packet, 5000 + 30 * packet, body,
                                          random.between(0, 3) | (packet % 2) << 7);
            }
            const Outcome got = unwrap(stream, "ch10:channel=5");
            QCOMPARE(got.of("channel 5"), frames);
            QCOMPARE(got.times, times);
            QVERIFY(!knowsDate(stream, "ch10"));
            QCOMPARE(got.lost, 0U);
            QCOMPARE(recognised(stream), "ch10");
        }
    }

    void framesThatTmatsDoesNotDescribeAreLost()
    {
        const Bytes body = littleEndian(kHasStamps | kPacked, 4) + Bytes(10 + 26, 'x');
        const Outcome got =
            unwrap(setupFor(16) + chapter10Packet(5, kPcm, 0, 0, body) + chapter10Packet(6, kPcm, 0, 0, body),
                   "ch10:channel=5,channel=6");
        QCOMPARE(got.units, Pieces());
        QCOMPARE(got.count("no-tmats"), 2U);
    }

    void throughputGoesToSyncAndIsNotJoinedAcrossAMissingPacket()
    {
        Random random(1);
        Pieces frames;
        for (int i = 0; i < 20; ++i)
            frames += Bytes::fromHex("FE6B2840") + random.bytes(28);
        const Bytes bits = "101" + bitsOf(frames.join());
        Pieces packets;
        for (int i = 0; i * 800 < bits.size(); ++i) {
            const Bytes body = littleEndian(kThroughput, 4) + stored(bits.mid(i * 800, 800), 2);
            packets += chapter10Packet(5, kPcm, i, 0, body) + chapter10Packet(6, kPcm, i, 0, body);
        }
        const char* const via = "ch10 sync:word=FE6B2840,bits=256";
        QCOMPARE(unwrap(packets.join(), via).of("channel 6"), frames);
        packets.removeAt(2);
        QCOMPARE(unwrap(packets.join(), via).of("channel 5"), frames.first(6) + frames.mid(10));
    }

    void damageCostsItsPacketAndOtherTypesGiveTheirBodies()
    {
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            Pieces bodies;
            Pieces packets;
            for (int i = 0; i < 15; ++i) {
                bodies += random.bytes(random.between(8, 300));
                packets += chapter10Packet(9, kUart, i, 0, bodies.last(), random.between(seed % 3 == 0 ? 1 : 0, 3));
            }
            const int hit = random.between(0, 13);
            if (seed % 3 == 2)
                packets[hit].chop(random.between(1, 8));
            else
                packets[hit][seed % 3 == 0 ? random.between(24, 31) : random.between(0, 23)] ^= 0x40;
            bodies.removeAt(hit);
            const Outcome got = unwrap(packets.join(), "ch10");
            QCOMPARE(got.units, bodies);
            QVERIFY(got.lost > 0);
        }
    }

    void aTimePacketWithTheYearGivesDates()
    {
        // 2024-02-29 13:45:07.25 UTC. The counter wraps before the data, half a second later.
        const Bytes time = littleEndian(0x301, 4) + Bytes::fromHex("2507 4513 2902 2420");
        const u64 counter = (u64{1} << 48) - 1'000'000;
        const Bytes stream =
            setupFor(16) + chapter10Packet(1, 0x11, 0, counter, time) + chapter10Packet(9, kUart, 0, 4'000'000, "data");
        QVERIFY(knowsDate(stream, "ch10"));
        QCOMPARE(unwrap(stream, "ch10:channel=9").times, QList<i64>{1'709'214'307'750'000'000});
    }
};

QObject* unspool::frames::newChapter10Test()
{
    return new Chapter10Test;
}

#include "Chapter10Test.moc"

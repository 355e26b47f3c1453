// What must hold for every carrier of frames, under damage of any kind at any place.

#include "tests/decoder/frames/Outcome.h"

#include <QTest>

using namespace unspool;
using namespace unspool::frames;

namespace {

struct Sample {
    std::string via;
    Pieces units;
    Bytes file;
    bool isChecked = false; ///< A checksum covers each unit's bytes.
};

Pieces someUnits(Random& random, int shortest, int longest)
{
    Pieces units;
    while (units.size() < 120)
        units += random.bytes(random.between(shortest, longest));
    return units;
}

template <class Wrap>
Bytes wrapped(const Pieces& units, Wrap wrap)
{
    Bytes file;
    for (const Bytes& unit : units)
        file += wrap(unit);
    return file;
}

Sample transferFrames(const std::string& carrier, Random& random)
{
    const Link link = Link::chosenBy(random, carrier == "aos" || (carrier == "cadu" && random.oneIn(2)));
    const Pieces first = spacePackets(random, 150, 400);
    const Pieces second = spacePackets(random, 150, 100);
    const Pieces frames = link.multiplex({link.framesOf(first, 1), link.framesOf(second, 2)}, random);
    if (carrier != "cadu")
        return {link.via(), first + second, frames.join(), link.crc};
    const Coding coding{random.oneIn(2), link.length <= 223 ? 1 : link.length % 2 == 0 ? 2 : 0};
    return {coding.via(link.length) + " " + link.via(), first + second,
            wrapped(frames, [&](const Bytes& frame) { return coding.cadu(frame); }),
            link.crc || coding.interleave != 0};
}

Sample sampleOf(const std::string& carrier, Random& random)
{
    if (carrier == "tm" || carrier == "aos" || carrier == "cadu")
        return transferFrames(carrier, random);
    Sample sample{carrier, someUnits(random, 60, carrier == "sync" ? 60 : 250), {}};
    Pieces& units = sample.units;
    int count = 0;
    if (carrier == "sync") {
        for (Bytes& unit : units)
            unit.prepend(Bytes::fromHex("FAF320"));
        return {"sync:word=FAF320,bits=504", units, units.join()};
    }
    if (carrier == "segments") {
        for (Bytes& unit : units) {
            const Bytes first = spacePacket(7, count++, unit.left(30), 1);
            sample.file += first + spacePacket(7, count++, unit.mid(30), 2);
            unit = first + unit.mid(30);
        }
    } else if (carrier == "pes" || carrier == "sections") {
        for (Bytes& unit : units)
            unit = carrier == "pes" ? pesPacket(unit + unit, random.oneIn(2)) : section(0x4E, unit);
        sample.file = (carrier == "pes" ? packetsOfPes(units, 256, random) : packetsOfSections(units, 18)).join();
    } else if (carrier == "ch10") {
        sample.file = wrapped(units, [&](const Bytes& unit) { return chapter10Packet(9, 0x50, count++, 0, unit, 3); });
        sample.isChecked = true;
    } else if (carrier == "tlog") {
        for (Bytes& unit : units)
            unit.prepend('\xFE' + bigEndian(unit.size() - 6, 1));
        sample.file =
            wrapped(units, [&](const Bytes& unit) { return bigEndian(1'700'000'000'000'000 + count++, 8) + unit; });
    } else {
        sample.file = wrapped(units, [&](const Bytes& unit) { return stuffed(carrier, unit); });
    }
    return sample;
}

void damage(Bytes& file, Random& random)
{
    const int at = random.between(0, static_cast<int>(file.size()) - 100);
    const int length = random.between(1, 90);
    const int kind = random.between(0, 4);
    if (kind == 0)
        file[at] = static_cast<char>(file[at] ^ random.between(1, 255));
    else if (kind == 1)
        file.remove(at, length);
    else if (kind == 2)
        file.insert(at, random.bytes(length));
    else
        file.replace(at, length, kind == 3 ? Bytes(length, 0) : random.bytes(length));
}

qsizetype countMissing(const Pieces& sought, const Pieces& among)
{
    const QSet<Bytes> set(among.begin(), among.end());
    return std::count_if(sought.begin(), sought.end(), [&](const Bytes& unit) { return !set.contains(unit); });
}

void addCarriers()
{
    QTest::addColumn<QByteArray>("carrier");
    for (const char* const carrier : {"sync", "cadu", "tm", "aos", "segments", "ch10", "pes", "sections", "kiss",
                                      "slip", "cobs", "hdlc", "dle", "tlog"})
        QTest::newRow(carrier) << Bytes(carrier);
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void damageStaysWhereItIs_data() { addCarriers(); }
    void damageStaysWhereItIs()
    {
        QFETCH(const QByteArray, carrier);
        for (u64 seed = 0; seed < seeds(); ++seed) {
            Random random(seed);
            Sample sample = sampleOf(carrier.toStdString(), random);
            const Outcome clean = unwrap(sample.file, sample.via);
            QCOMPARE(clean.units.size(), sample.units.size());
            QCOMPARE(countMissing(sample.units, clean.units), 0);

            const int hits = random.between(1, 3);
            for (int hit = 0; hit < hits; ++hit)
                damage(sample.file, random);
            const Outcome got = unwrap(sample.file, sample.via);
            const qsizetype missing = countMissing(sample.units, got.units);
            const qsizetype altered = countMissing(got.units, sample.units);
            const Bytes facts = QString("seed %1: %2 missing, %3 altered").arg(seed).arg(missing).arg(altered).toUtf8();
            // Two transfer frames may hold 40 packets.
            QVERIFY2(missing <= hits * (sample.units.size() > 120 ? 40 : 5), facts);
            QVERIFY2(!sample.isChecked || (altered == 0 && (missing == 0 || got.lost > 0)), facts);
        }
    }

    void aJoinedChannelGivesWhatAFileGives_data() { addCarriers(); }
    void aJoinedChannelGivesWhatAFileGives()
    {
        QFETCH(const QByteArray, carrier);
        for (u64 seed = 0; seed < seeds() / 3; ++seed) {
            Random random(seed);
            Sample sample = sampleOf(carrier.toStdString(), random);
            damage(sample.file, random);
            Bytes pieces;
            for (qsizetype at = 0, size = 0; at < sample.file.size(); at += size) {
                const Bytes piece = sample.file.mid(at, size = random.between(1, random.oneIn(3) ? 900 : 9));
                pieces += bigEndian(piece.size(), 4) + piece;
            }
            const Outcome flat = unwrap(sample.file, sample.via);
            const Outcome joined = unwrap(pieces, "length join " + sample.via);
            QCOMPARE(joined.units, flat.units);
            QCOMPARE(joined.counts, flat.counts);
        }
    }
};

QObject* unspool::frames::newDamageTest()
{
    return new DamageTest;
}

#include "DamageTest.moc"

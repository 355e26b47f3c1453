#pragma once

// Senders for the carriers of frames, written from the standards, bit by bit, and sharing no code with the receivers.

#include "decoder/base/Units.h"

#include <QByteArray>
#include <QList>

#include <random>

namespace unspool::frames {

using Bytes = QByteArray;
using Pieces = QList<QByteArray>;

class Random {
public:
    explicit Random(u64 seed) : m_engine(seed) {}

    int between(int least, int most)
    {
        return least + static_cast<int>(m_engine() % static_cast<u64>(most - least + 1));
    }
    bool oneIn(int count) { return between(1, count) == 1; }
    Bytes bytes(qsizetype count);
    /// Half of them are taken from `frequent`.
    Bytes bytesRichIn(const Bytes& frequent, qsizetype count);

private:
    std::mt19937_64 m_engine;
};

/// Takes turns at random among the lists, and keeps the order of each.
Pieces interleaved(QList<Pieces> lists, Random& random);

Bytes bigEndian(u64 value, int bytes);
Bytes littleEndian(u64 value, int bytes);

/// A string of the characters 0 and 1.
Bytes bitsOf(const Bytes& bytes);
Bytes bitsOf(u64 value, int bits);
/// Fills up the last byte with zeros.
Bytes bytesOf(const Bytes& bits);
Bytes inverted(Bytes bits);

/// The flags are 1 for a first segment, 0 for a middle one, 2 for the last and 3 for a whole packet.
Bytes spacePacket(int apid, int count, const Bytes& data, int flags = 3);
Pieces spacePackets(Random& random, int count, int longest);

struct Link {
    bool isAos = false;
    int length = 64;
    bool crc = false;
    bool ocf = false;
    bool fhec = false;
    int insert = 0; ///< For TM, the bytes of its secondary header.
    int spacecraft = 0x9D;

    static Link chosenBy(Random& random, bool isAos);
    int zone() const;
    /// As for `--via`.
    std::string via() const;
    /// The master channel's count is set by multiplex().
    Bytes frame(int channel, int count, int pointer, const Bytes& zoneBytes) const;
    /// An idle packet fills up the last.
    Pieces framesOf(const Pieces& packets, int channel, int firstCount = 0) const;
    /// Takes turns at random among the channels.
    Pieces multiplex(const QList<Pieces>& channels, Random& random) const;
};

struct Coding {
    bool randomized = false;
    int interleave = 0;
    bool conventional = false;

    std::string via(qsizetype length) const;
    Bytes cadu(const Bytes& frame) const;
};

/// An adaptation field fills up what the payload leaves.
Bytes transportPacket(int pid, int count, bool startsUnit, const Bytes& payload);
Bytes pesPacket(const Bytes& data, bool statesLength);
Bytes section(int table, const Bytes& data);
Pieces packetsOfPes(const Pieces& units, int pid, Random& random);
Pieces packetsOfSections(const Pieces& sections, int pid);

/// With kiss, slip, cobs, hdlc or dle.
Bytes stuffed(const std::string& carrier, const Bytes& unit);

/// The low two flags ask for a checksum, and the highest for a secondary header.
Bytes chapter10Packet(int channel, int type, int sequence, u64 counter, const Bytes& body, int flags = 0);

} // namespace unspool::frames

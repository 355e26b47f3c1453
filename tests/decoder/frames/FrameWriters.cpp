#include "tests/decoder/frames/FrameWriters.h"

#include <algorithm>
#include <array>

extern "C" {
#include <fec.h>
}

namespace unspool::frames {
namespace {

Bytes withCrc(const Bytes& bytes)
{
    u32 crc = 0xFFFF;
    for (const char byte : bytes) {
        crc ^= u32{static_cast<u8>(byte)} << 8;
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc << 1 ^ ((crc & 0x8000) != 0 ? 0x1021 : 0)) & 0xFFFF;
    }
    return bytes + bigEndian(crc, 2);
}

/// Divides by x^4 + a^3 x^3 + a x^2 + a^3 x + 1, where a^4 = a + 1.
Bytes headerControl(const Bytes& protectedBytes)
{
    const auto timesA = [](u32 x) { return (x << 1 ^ (x >= 8 ? 3 : 0)) & 15; };
    u32 rest = 0;
    for (const char digit : protectedBytes.toHex()) {
        const u32 feedback = rest >> 12 ^ Bytes(1, digit).toUInt(nullptr, 16);
        const u32 cubed = timesA(timesA(timesA(feedback)));
        rest = (rest << 4 & 0xFFFF) ^ (cubed << 12 | timesA(feedback) << 8 | cubed << 4 | feedback);
    }
    return bigEndian(rest, 2);
}

Bytes cobs(const Bytes& unit)
{
    Bytes frame;
    for (Bytes run : unit.split('\0')) {
        for (; run.size() >= 254; run.remove(0, 254))
            frame += '\xFF' + run.left(254);
        frame += static_cast<char>(run.size() + 1) + run;
    }
    return frame + '\0';
}

Bytes sumOfWords(const Bytes& bytes, int wordBytes)
{
    u64 sum = 0;
    for (qsizetype i = 0; wordBytes != 0 && i < bytes.size(); ++i)
        sum += u64{static_cast<u8>(bytes[i])} << 8 * (i % wordBytes);
    return littleEndian(sum, wordBytes);
}

} // namespace

Bytes Random::bytes(qsizetype count)
{
    Bytes bytes(count, 0);
    std::generate(bytes.begin(), bytes.end(), [&] { return static_cast<char>(m_engine()); });
    return bytes;
}

Bytes Random::bytesRichIn(const Bytes& frequent, qsizetype count)
{
    Bytes rich = bytes(count);
    for (char& byte : rich)
        byte = oneIn(2) ? frequent[between(0, static_cast<int>(frequent.size()) - 1)] : byte;
    return rich;
}

Pieces interleaved(QList<Pieces> lists, Random& random)
{
    Pieces all;
    while (!lists.isEmpty()) {
        const int which = random.between(0, static_cast<int>(lists.size()) - 1);
        all += lists[which].takeFirst();
        if (lists[which].isEmpty())
            lists.removeAt(which);
    }
    return all;
}

Bytes littleEndian(u64 value, int bytes)
{
    Bytes result;
    for (int i = 0; i < bytes; ++i)
        result += static_cast<char>(value >> 8 * i);
    return result;
}

Bytes bigEndian(u64 value, int bytes)
{
    Bytes result = littleEndian(value, bytes);
    std::reverse(result.begin(), result.end());
    return result;
}

Bytes bitsOf(u64 value, int bits)
{
    return Bytes::number(qulonglong{value}, 2).rightJustified(bits, '0').right(bits);
}

Bytes bitsOf(const Bytes& bytes)
{
    Bytes bits;
    for (const char byte : bytes)
        bits += bitsOf(static_cast<u8>(byte), 8);
    return bits;
}

Bytes bytesOf(const Bytes& bits)
{
    Bytes bytes;
    for (qsizetype at = 0; at < bits.size(); at += 8)
        bytes += static_cast<char>(bits.mid(at, 8).leftJustified(8, '0').toUInt(nullptr, 2));
    return bytes;
}

Bytes inverted(Bytes bits)
{
    for (char& bit : bits)
        bit ^= 1;
    return bits;
}

Bytes spacePacket(int apid, int count, const Bytes& data, int flags)
{
    return bigEndian(apid, 2) + bigEndian(flags << 14 | count % 16384, 2) + bigEndian(data.size() - 1, 2) + data;
}

Pieces spacePackets(Random& random, int count, int longest)
{
    Pieces packets;
    std::array<int, 3> counts = {};
    while (packets.size() < count) {
        const int which = random.between(0, 2);
        const Bytes data = random.bytes(random.between(1, random.oneIn(4) ? longest : 20));
        packets += spacePacket(100 + which, counts[which]++, data);
    }
    return packets;
}

Link Link::chosenBy(Random& random, bool isAos)
{
    return {isAos,
            random.between(40, 300),
            random.oneIn(2),
            random.oneIn(2),
            isAos && random.oneIn(2),
            random.oneIn(2) ? random.between(2, 12) : 0,
            random.between(0, 255)};
}

int Link::zone() const
{
    return length - 6 - (isAos ? 2 : 0) - (fhec ? 2 : 0) - insert - (ocf ? 4 : 0) - (crc ? 2 : 0);
}

std::string Link::via() const
{
    const std::string common = "length=" + std::to_string(length) + (crc ? ",crc" : "");
    if (!isAos)
        return "tm:" + common;
    return "aos:" + common + (ocf ? ",ocf" : "") + (insert != 0 ? ",insert=" + std::to_string(insert) : "") +
           (fhec ? ",fhec" : "");
}

Bytes Link::frame(int channel, int count, int pointer, const Bytes& zoneBytes) const
{
    Bytes frame;
    if (isAos) {
        const Bytes id = bigEndian(1 << 14 | spacecraft << 6 | channel, 2);
        frame = id + bigEndian(count, 3) + '\0' + (fhec ? headerControl(id + '\0') : "") + Bytes(insert, 'i') +
                bigEndian(pointer, 2);
    } else {
        frame = bigEndian(spacecraft << 4 | channel << 1 | (ocf ? 1 : 0), 2) + bigEndian(count, 1) +
                bigEndian(count, 1) + bigEndian((insert != 0 ? 0x8000 : 0) | 0x1800 | pointer, 2) +
                (insert != 0 ? bigEndian(insert - 1, 1) + Bytes(insert - 1, 's') : Bytes());
    }
    frame += zoneBytes.leftJustified(zone(), 'U') + (ocf ? "clcw" : "");
    return crc ? withCrc(frame) : frame;
}

Pieces Link::framesOf(const Pieces& packets, int channel, int firstCount) const
{
    Bytes all;
    QList<qsizetype> starts;
    for (const Bytes& packet : packets) {
        starts += all.size();
        all += packet;
    }
    starts += all.size();
    all += spacePacket(2047, 0, Bytes(zone() - (all.size() + 6) % zone(), 'U'));
    Pieces frames;
    for (qsizetype at = 0; at < all.size(); at += zone()) {
        const auto start = std::lower_bound(starts.begin(), starts.end(), at);
        const int pointer = start != starts.end() && *start < at + zone() ? static_cast<int>(*start - at) : 2047;
        frames += frame(channel, firstCount++, pointer, all.mid(at, zone()));
    }
    return frames;
}

Pieces Link::multiplex(const QList<Pieces>& channels, Random& random) const
{
    Pieces frames;
    for (Bytes frame : interleaved(channels, random)) {
        if (!isAos)
            frame[2] = static_cast<char>(frames.size());
        frames += crc ? withCrc(frame.chopped(2)) : frame;
    }
    return frames;
}

std::string Coding::via(qsizetype length) const
{
    return "cadu:length=" + std::to_string(length) + (randomized ? ",randomized" : "") +
           (interleave != 0 ? ",rs=" + std::to_string(interleave) : "") + (conventional ? ",basis=conventional" : "");
}

Bytes Coding::cadu(const Bytes& frame) const
{
    Bytes block = frame + Bytes(32 * interleave, 0);
    for (int word = 0; word < interleave; ++word) {
        std::vector<u8> data;
        for (qsizetype at = word; at < frame.size(); at += interleave)
            data.push_back(static_cast<u8>(frame[at]));
        std::array<u8, 32> parity = {};
        (conventional ? encode_rs_8 : encode_rs_ccsds)(data.data(), parity.data(), 223 - static_cast<int>(data.size()));
        for (int i = 0; i < 32; ++i)
            block[frame.size() + i * interleave + word] = static_cast<char>(parity[i]);
    }
    std::vector<int> sequence(8, 1);
    for (qsizetype bit = 0; randomized && bit < 8 * block.size(); ++bit) {
        sequence.push_back(sequence[bit + 7] ^ sequence[bit + 5] ^ sequence[bit + 3] ^ sequence[bit]);
        block[bit / 8] = static_cast<char>(block[bit / 8] ^ sequence[bit] << (7 - bit % 8));
    }
    return Bytes::fromHex("1ACFFC1D") + block;
}

Bytes transportPacket(int pid, int count, bool startsUnit, const Bytes& payload)
{
    const qsizetype room = 184 - payload.size();
    const Bytes adaptation = room == 0 ? Bytes() : (bigEndian(room - 1, 1) + '\0').leftJustified(room, '\xFF', true);
    return 'G' + bigEndian((startsUnit ? 0x4000 : 0) | pid, 2) +
           bigEndian((room != 0 ? 0x20 : 0) | (payload.isEmpty() ? 0 : 0x10) | count % 16, 1) + adaptation + payload;
}

Bytes pesPacket(const Bytes& data, bool statesLength)
{
    return Bytes::fromHex("000001E0") + bigEndian(statesLength ? data.size() : 0, 2) + data;
}

Bytes section(int table, const Bytes& data)
{
    return bigEndian(table, 1) + bigEndian(0xB000 | data.size(), 2) + data;
}

Pieces packetsOfPes(const Pieces& units, int pid, Random& random)
{
    Pieces packets;
    for (const Bytes& unit : units) {
        for (qsizetype at = 0, size = 0; at < unit.size(); at += size) {
            size = random.oneIn(4) ? random.between(1, 8) : 184;
            packets += transportPacket(pid, static_cast<int>(packets.size()), at == 0, unit.mid(at, size));
        }
    }
    return packets;
}

Pieces packetsOfSections(const Pieces& sections, int pid)
{
    QList<qsizetype> starts;
    Bytes all;
    for (const Bytes& each : sections) {
        starts += all.size();
        all += each;
    }
    Pieces packets;
    for (qsizetype at = 0; at < all.size();) {
        const auto start = std::lower_bound(starts.begin(), starts.end(), at);
        const qsizetype pointer = start != starts.end() ? *start - at : 184;
        const qsizetype size = pointer <= 183 ? 183 : 184;
        const Bytes payload = (pointer < 183 ? bigEndian(pointer, 1) : Bytes()) + all.mid(at, size);
        packets +=
            transportPacket(pid, static_cast<int>(packets.size()), pointer < 183, payload.leftJustified(184, '\xFF'));
        at += size;
    }
    return packets;
}

Bytes stuffed(const std::string& carrier, const Bytes& unit)
{
    Bytes frame = unit;
    if (carrier == "cobs")
        return cobs(unit);
    if (carrier == "dle")
        return "\x10\x02" + frame.replace("\x10", "\x10\x10") + "\x10\x03";
    if (carrier == "hdlc")
        return '~' + frame.replace("\x7D", "\x7D\x5D").replace("\x7E", "\x7D\x5E").replace("\x11", "\x7D\x31") + '~';
    frame.replace("\xDB", "\xDB\xDD").replace("\xC0", "\xDB\xDC");
    return (carrier == "kiss" ? Bytes::fromHex("C000") : Bytes()) + frame + '\xC0';
}

Bytes chapter10Packet(int channel, int type, int sequence, u64 counter, const Bytes& body, int flags)
{
    const int checksumBytes = std::array{0, 1, 2, 4}[flags & 3];
    const Bytes secondary((flags & 0x80) != 0 ? 12 : 0, 0);
    const Bytes filled = body + Bytes((4 - (body.size() + checksumBytes) % 4) % 4, 0);
    const Bytes header = littleEndian(0xEB25, 2) + littleEndian(channel, 2) +
                         littleEndian(24 + secondary.size() + filled.size() + checksumBytes, 4) +
                         littleEndian(body.size(), 4) + '\x03' + littleEndian(sequence, 1) + littleEndian(flags, 1) +
                         littleEndian(type, 1) + littleEndian(counter, 6);
    return header + sumOfWords(header, 2) + secondary + filled + sumOfWords(filled, checksumBytes);
}

} // namespace unspool::frames

#include "decoder/source/carriers/Fragments.h"

#include <algorithm>

namespace unspool {
namespace {

constexpr LossCause kMissingFragment{"missing-fragment", UNSPOOL_TEXT("Carrier", "an IP fragment is missing")};

bool hasExpired(i64 since, i64 now)
{
    const i128 age = i128{now} - since;
    return since != kNoTime && now != kNoTime && (age > Fragments::kLongestWait || -age > Fragments::kLongestWait);
}

} // namespace

bool Fragments::addFragment(const u8* data, const IpPacket& packet, const CapturedFrame& frame, Datagram& datagram,
                            UnitWriter& out)
{
    m_latestHead.reset();
    if (packet.payload.length == 0)
        return false;
    while (!m_waiting.empty() && (m_waiting.front().pieces.empty() || hasExpired(m_waiting.front().since, frame.time) ||
                                  m_waiting.size() > kMostPackets || m_pieceCount > kMostPieces)) {
        giveUp(m_waiting.front(), out);
        m_waiting.pop_front();
        ++m_firstSerial;
    }

    ChannelKey key = packet.flow;
    key.number |= packet.fragmentId;
    if (const auto found = m_serials.find(key); found != m_serials.end()) {
        Waiting& earlier = m_waiting[found->second - m_firstSerial];
        if (hasExpired(earlier.since, frame.time) || !agrees(data, earlier, packet))
            giveUp(earlier, out);
    }
    const auto [entry, isNew] = m_serials.try_emplace(key, m_firstSerial + m_waiting.size());
    if (isNew)
        m_waiting.push_back({key, frame.time, frame.record});
    const u64 serial = entry->second;
    Waiting& waiting = m_waiting[serial - m_firstSerial];

    const u64 offset = packet.fragmentOffset;
    const ByteRange bytes = packet.payload;
    insert(waiting, {offset, {bytes.offset, packet.captured}, true});
    insert(waiting,
           {offset + packet.captured, {bytes.offset + packet.captured, bytes.length - packet.captured}, false});
    if (packet.isLastFragment)
        waiting.length = offset + bytes.length;
    if (packet.isHead())
        noteHead(data, waiting, packet, serial);
    if (waiting.covered != waiting.length)
        return false;

    const bool isWanted = assemble(data, waiting, packet, datagram);
    datagram.serial = serial;
    close(waiting);
    return isWanted;
}

/// A fragment that contradicts those before it belongs to a new packet with the same id.
bool Fragments::agrees(const u8* data, const Waiting& waiting, const IpPacket& packet)
{
    const u64 begin = packet.fragmentOffset;
    const u64 end = begin + packet.payload.length;
    if (waiting.length && (packet.isLastFragment ? end != *waiting.length : end > *waiting.length))
        return false;
    if (packet.isLastFragment && end < waiting.pieces.back().end())
        return false;
    for (auto piece = std::ranges::upper_bound(waiting.pieces, begin, {}, &Piece::end);
         piece != waiting.pieces.end() && piece->offset < begin + packet.captured; ++piece) {
        const u64 from = greater(begin, piece->offset);
        const u64 to = lesser(begin + packet.captured, piece->end());
        if (piece->isCaptured && memcmp(data + piece->bytes.offset + (from - piece->offset),
                                        data + packet.payload.offset + (from - begin), to - from) != 0)
            return false;
    }
    return true;
}

void Fragments::insert(Waiting& waiting, Piece piece)
{
    std::vector<Piece>& pieces = waiting.pieces;
    auto next = std::ranges::upper_bound(pieces, piece.offset, {}, &Piece::end);
    for (u64 at = piece.offset; at < piece.end(); at = (next++)->end()) {
        const u64 freeEnd = next == pieces.end() ? piece.end() : lesser(piece.end(), next->offset);
        if (at < freeEnd) {
            next =
                pieces.insert(next, {at, {piece.bytes.offset + (at - piece.offset), freeEnd - at}, piece.isCaptured});
            waiting.covered += freeEnd - at;
            ++m_pieceCount;
        }
    }
}

void Fragments::noteHead(const u8* data, Waiting& waiting, IpPacket packet, u64 serial)
{
    waiting.protocol = packet.protocol;
    packet.isFragment = false;
    if (!Network::skipExtensions(data, packet) || packet.captured < 4)
        return;
    waiting.isChosen =
        m_network.isWanted(packet.protocol) && m_network.addPorts(packet.flow, data + packet.payload.offset);
    if (waiting.isChosen) {
        waiting.flow = packet.flow;
        m_latestHead = {packet.flow, serial};
    }
}

bool Fragments::assemble(const u8* data, const Waiting& waiting, IpPacket packet, Datagram& datagram)
{
    // IPv6 may have more headers first, which are read from the copy too.
    const u64 wanted = m_network.isWanted(waiting.protocol) ? Datagram::kHeaderBytes : m_headers.size();
    m_joined.clear();
    u64 captured = 0;
    for (const Piece& piece : waiting.pieces) {
        if (!piece.isCaptured)
            break;
        if (captured < wanted)
            memcpy(&m_headers[captured], data + piece.bytes.offset, lesser(piece.bytes.length, wanted - captured));
        m_joined.push_back(piece.bytes);
        captured += piece.bytes.length;
    }

    packet.isFragment = false;
    packet.protocol = waiting.protocol;
    packet.payload = {0, waiting.covered};
    packet.captured = lesser(captured, m_headers.size() - Datagram::kHeaderBytes);
    if (!Network::skipExtensions(m_headers.data(), packet) || !m_network.isWanted(packet.protocol))
        return false;
    u64 left = packet.payload.offset;
    for (ByteRange& range : m_joined) {
        const u64 dropped = lesser(left, range.length);
        range = {range.offset + dropped, range.length - dropped};
        left -= dropped;
    }
    datagram = {packet.flow, &m_headers[packet.payload.offset], packet.payload.length, captured - packet.payload.offset,
                m_joined};
    return true;
}

void Fragments::giveUp(Waiting& waiting, UnitWriter& out)
{
    if (waiting.pieces.empty())
        return;
    if (waiting.isChosen) {
        if (waiting.flow)
            out.select(*waiting.flow);
        else
            out.selectNone();
        out.lose(kMissingFragment, waiting.firstRecord);
    }
    close(waiting);
}

void Fragments::close(Waiting& waiting)
{
    m_serials.erase(waiting.key);
    m_pieceCount -= waiting.pieces.size();
    waiting.pieces = std::vector<Piece>();
}

void Fragments::finish(UnitWriter& out)
{
    for (Waiting& waiting : m_waiting)
        giveUp(waiting, out);
}

} // namespace unspool

#include "decoder/source/carriers/VirtualChannel.h"

#include "decoder/core/SpacePackets.h"
#include "decoder/source/carriers/FrameLosses.h"

namespace unspool {
namespace {

constexpr LossCause kNoSpacePacket{"no-packet", UNSPOOL_TEXT("Carrier", "no space packet starts here")};

/// Of the first 16 bits of a packet.
bool isIdle(u32 id)
{
    return id % kApidCount == kIdleApid;
}

} // namespace

void VirtualChannel::take(const FrameFormat& format, const u8* data, u64 frame, FrameFormat::Zone zone, UnitWriter& out)
{
    const ByteRange header{frame, FrameFormat::kHeader};
    const u32 count = format.countOf(data + frame);
    if (m_state != State::New && count != m_nextCount)
        fail(kCounterJump, header, data, out);
    m_nextCount = format.countAfter(count);
    // Idle data may come in the middle of a packet.
    if (zone.pointer == FrameFormat::kOnlyIdleData)
        return;

    const bool hasStart = startsAfresh(zone);
    if (!hasStart && (zone.pointer != FrameFormat::kNoPacketStarts || zone.begin >= zone.end)) {
        fail(kBadHeader, {frame, format.length}, data, out);
        return;
    }
    const ByteRange before{frame + zone.begin, hasStart ? zone.pointer : zone.end - zone.begin};
    if (m_state == State::InStep)
        continuePacket(data, before, hasStart, out);
    else if (m_state == State::New && before.length != 0)
        fail(kMissingStart, before, data, out);
    if (hasStart)
        takePackets(data, before.end(), frame + zone.end, out);
}

void VirtualChannel::continuePacket(const u8* data, ByteRange bytes, bool mustEnd, UnitWriter& out)
{
    if (m_partial.empty()) {
        if (bytes.length != 0)
            fail(kBadPointer, bytes, data, out);
        return;
    }
    ByteRange rest = bytes;
    const bool isWhole = m_partial.fillTo(kSpacePacketHeader, rest) &&
                         m_partial.fillTo(kShortestSpacePacket + m_partial.numberAt(data, 4, 2), rest);
    if (rest.length != 0 || (mustEnd && !isWhole)) {
        m_partial.lose(kBadPointer, out);
        m_state = State::Lost;
    } else if (isWhole && isIdle(m_partial.numberAt(data, 0, 2))) {
        m_partial.clear();
    } else if (isWhole) {
        m_partial.give(out);
    }
}

void VirtualChannel::takePackets(const u8* data, u64 at, u64 end, UnitWriter& out)
{
    m_state = State::InStep;
    while (at < end) {
        // A header that straddles two frames is read from the wrong bytes here, but any length passes the end.
        const u32 id = readSimple(data + at, 0, 16, false);
        const u64 length = spacePacketLength(data + at);
        if (end - at >= kSpacePacketHeader ? !couldBeSpacePacket(data + at) : id >> 13 != 0) {
            fail(kNoSpacePacket, {at, end - at}, data, out);
            return;
        }
        if (length > end - at) {
            m_partial.add({at, end - at});
            return;
        }
        if (!isIdle(id))
            out.unit({at, length});
        at += length;
    }
}

void VirtualChannel::dropPartial(const u8* data, UnitWriter& out)
{
    if (m_partial.size() >= 2 && isIdle(m_partial.numberAt(data, 0, 2)))
        m_partial.clear();
    m_partial.lose(kMissingEnd, out);
}

void VirtualChannel::fail(const LossCause& cause, ByteRange place, const u8* data, UnitWriter& out)
{
    dropPartial(data, out);
    out.lose(cause, place);
    m_state = State::Lost;
}

} // namespace unspool

#include "decoder/source/carriers/TransportStream.h"

#include "decoder/core/Bits.h"
#include "decoder/source/carriers/FrameLosses.h"

#include <algorithm>
#include <cstring>

namespace unspool {
namespace {

constexpr LossCause kErrorFlag{"error-flag", UNSPOOL_TEXT("Carrier", "the receiver flagged an error in the packet")};
constexpr LossCause kScrambled{"scrambled", UNSPOOL_TEXT("Carrier", "the packet is scrambled")};

constexpr u8 kSyncByte = 0x47;
constexpr u32 kNullPid = 0x1FFF;
constexpr u64 kPacket = 188;
constexpr u64 kHeader = 4;
constexpr u64 kWithTimestamp = 192;
constexpr u64 kWithParity = 204;

/// A timestamp comes before its packet, and parity after.
u64 prefixOf(u64 length)
{
    return length == kWithTimestamp ? kWithTimestamp - kPacket : 0;
}

} // namespace

Channel TransportStream::describe(const ChannelKey& key)
{
    return {.name = "pid " + std::to_string(key.number), .id = static_cast<i64>(key.number)};
}

TransportStream::TransportStream(const Via& via)
    : FrameFinder(Step::Byte, prefixOf(kWithTimestamp) + 1), m_wanted(via.numbers("pid"))
{
    std::sort(m_wanted.begin(), m_wanted.end());
}

bool TransportStream::startsLikePes(const u8* data, ByteRange payload)
{
    return std::memcmp(data + payload.offset, "\0\0\1", lesser<u64>(payload.length, 3)) == 0;
}

u64 TransportStream::lengthAt(const u8* data, u64 at) const
{
    return data[at + prefixOf(m_length)] == kSyncByte ? m_length : 0;
}

u64 TransportStream::confirmedLengthAt(const View& view, u64 at, Claim claim) const
{
    // A damaged sync byte between good ones costs only its own packet.
    if (claim == Claim::Expected && m_length != 0) {
        const u64 next = at + m_length;
        if (next + kWithTimestamp > view.end && !view.ends)
            return kUndecided;
        if (next + kPacket <= view.end) {
            if (const u64 length = confirmedAs(m_length, view, next, claim); length != 0)
                return length;
        }
    }
    for (const u64 length : {kPacket, kWithTimestamp, kWithParity}) {
        if (const u64 confirmed = confirmedAs(length, view, at, claim); confirmed != 0)
            return confirmed;
    }
    return 0;
}

u64 TransportStream::confirmedAs(u64 length, const View& view, u64 at, Claim claim) const
{
    constexpr u64 kWitnesses = 5;
    const u64 sync = at + prefixOf(length);
    u64 seen = 0;
    for (; seen < kWitnesses && sync + seen * length < view.end; ++seen) {
        if (view.data[sync + seen * length] != kSyncByte)
            return 0;
    }
    if (!view.ends && at + kWitnesses * length > view.end)
        return kUndecided;
    if (seen < kWitnesses) {
        const bool fitsEnd = (view.end - at) % length == 0;
        const bool isFamiliar = claim == Claim::Expected || length == m_length;
        return (isFamiliar && fitsEnd) || seen >= (isFamiliar ? 2 : 3) ? length : 0;
    }

    // The low byte of a PID, or a high byte of a timestamp, may be 0x47 in packet after packet.
    const auto recursAt = [&](u64 other) {
        for (u64 i = 0; i + 1 < kWitnesses; ++i) {
            if (view.data[other + i * length] != kSyncByte)
                return false;
        }
        return true;
    };
    const bool isPid = recursAt(sync + length - 2);
    const bool isTimestamp = length == kWithTimestamp && (recursAt(sync + 4) || recursAt(sync + 3));
    return claim != Claim::Expected && (isPid || isTimestamp) ? 0 : length;
}

void TransportStream::takeFrame(const Frame& frame, UnitWriter& out)
{
    const ByteRange packet{frame.at + prefixOf(frame.length), kPacket};
    const u8* const bytes = frame.data + packet.offset;
    if (bytes[0] != kSyncByte) {
        out.selectNone();
        out.lose(kBadHeader, packet);
        return;
    }
    const u32 number = readSimple(bytes, 11, 13, false);
    if (number == kNullPid || (!m_wanted.empty() && !std::binary_search(m_wanted.begin(), m_wanted.end(), number)))
        return;
    const auto [found, isNew] = m_pids.try_emplace(number);
    Pid& pid = found->second;
    if (isNew)
        pid.isOwnKind = !m_wanted.empty();
    out.select({number});

    const bool hasPayload = (bytes[3] & 0x10) != 0;
    const u64 before = kHeader + ((bytes[3] & 0x20) != 0 ? 1 + bytes[4] : 0);
    if ((bytes[1] & 0x80) != 0)
        return fail(pid, kErrorFlag, packet, out);
    if (!hasPayload)
        return;
    if (before > kPacket)
        return fail(pid, kBadHeader, packet, out);
    if (bytes[3] >> 6 != 0)
        return fail(pid, kScrambled, packet, out);
    const ByteRange payload{packet.offset + before, kPacket - before};
    if (!isNext(pid, frame.data, packet, payload, out) || payload.length == 0)
        return;

    const bool startsUnit = (bytes[1] & 0x40) != 0;
    if (startsUnit) {
        pid.isOwnKind = isOwnKind(frame.data, payload);
        if (!pid.hasStarted && pid.isOwnKind && pid.unstarted.length != 0)
            out.lose(kMissingStart, pid.unstarted);
        pid.hasStarted = true;
        if (!pid.isOwnKind)
            return close(frame.data, pid.unit, out);
    } else if (!pid.hasStarted) {
        pid.unstarted = {pid.unstarted.length == 0 ? payload.offset : pid.unstarted.offset,
                         pid.unstarted.length + payload.length};
    }
    if (startsUnit || !pid.unit.empty())
        takePayload(frame.data, payload, startsUnit, pid.unit, out);
    if (pid.unit.isOverlong())
        pid.unit.lose(kOverlongUnit, out);
}

/// Checks the continuity counter. False for a packet that repeats the last.
bool TransportStream::isNext(Pid& pid, const u8* data, ByteRange packet, ByteRange payload, UnitWriter& out)
{
    const u8* const bytes = data + packet.offset;
    const u32 count = bytes[3] & 15;
    const bool repeats = count == pid.lastCount && payload.length == pid.lastPayload.length &&
                         std::memcmp(data + payload.offset, data + pid.lastPayload.offset, payload.length) == 0;
    if (pid.lastCount == kNone) {
        m_begun.push_back(readSimple(bytes, 11, 13, false));
    } else if (repeats ? pid.wasRepeated : count != (pid.lastCount + 1) % 16) {
        const bool isAnnounced = payload.length < kPacket - kHeader - 1 && (bytes[5] & 0x80) != 0;
        if (!isAnnounced || repeats)
            fail(pid, kCounterJump, packet, out);
        else if ((bytes[1] & 0x40) != 0)
            close(data, pid.unit, out);
        else
            pid.unit.lose(kMissingEnd, out);
    }
    pid.lastCount = count;
    pid.lastPayload = payload;
    pid.wasRepeated = repeats;
    return !repeats;
}

void TransportStream::fail(Pid& pid, const LossCause& cause, ByteRange packet, UnitWriter& out)
{
    pid.unit.lose(kMissingEnd, out);
    if (pid.isOwnKind)
        out.lose(cause, packet);
}

/// A counter of 4 bits would miss one gap in 16, so nothing is joined across this one.
void TransportStream::interrupt(UnitWriter& out)
{
    for (const u32 number : m_begun) {
        Pid& pid = m_pids[number];
        out.select({number});
        pid.unit.lose(kMissingEnd, out);
        pid.lastCount = kNone;
    }
    m_begun.clear();
}

void TransportStream::finish(const u8* data, UnitWriter& out)
{
    for (auto& [number, pid] : m_pids) {
        out.select({number});
        if (!pid.hasStarted && pid.isOwnKind && pid.unstarted.length != 0)
            out.lose(kMissingStart, pid.unstarted);
        close(data, pid.unit, out);
    }
}

} // namespace unspool

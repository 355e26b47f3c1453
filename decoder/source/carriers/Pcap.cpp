// A pcap record has neither a marker nor a checksum. Its header is seconds, a fraction, the captured length and the
// length on the wire, so damage shows only in numbers that make no sense, here or where the next header should be.

#include "decoder/source/carriers/Capture.h"

#include <algorithm>

namespace unspool {
namespace {

/// Twice what the largest offloads of a network card produce.
constexpr u64 kLongestFrame = kMiB;
constexpr i64 kDay = 86'400;

} // namespace

Capture::Section Capture::pcapSection(const u8* header)
{
    const bool isBigEndian = header[0] == 0xA1;
    CaptureInterface interface;
    // The upper half of this word tells of frame check sequences.
    interface.link = static_cast<LinkType>(eitherEndian<u32>(header + 20, isBigEndian) & 0xFFFF);
    if (eitherEndian<u32>(header, isBigEndian) == 0xA1B23C4D) {
        interface.ticksPerSecond = 1'000'000'000;
        interface.nanosecondsPerTick = 1;
    }
    return {Format::Pcap, isBigEndian, std::make_shared<std::vector<CaptureInterface>>(1, interface)};
}

inline bool Capture::isPcapHeader(const u8* header) const
{
    const u64 wireLength = word(header + 12);
    return wireLength - 1 < kLongestFrame && word(header + 8) <= wireLength &&
           word(header + 4) < m_section.interfaces->front().ticksPerSecond;
}

inline bool Capture::areNeighbours(const u8* header, const u8* nextHeader) const
{
    const i64 step = i64{word(nextHeader)} - word(header);
    return step > -kDay && step < kDay && u64{word(nextHeader + 8)} - 1 < kLongestFrame;
}

/// Some writers leave the length on the wire 0, or let the fraction overflow. Only a strict test refuses those.
Capture::Verdict Capture::startsPcapRecord(const Input& in, u64 at, bool isStrict) const
{
    const u8* header = in.data + at;
    const u64 length = word(header + 8);
    if (length - 1 >= kLongestFrame || (isStrict && !isPcapHeader(header)))
        return Verdict::No;
    const u64 next = at + kPcapHeader + length;
    if (next == in.end && in.ends)
        return Verdict::Yes;
    if (next + kFileHeader > in.end)
        return lacking(in);
    const u8* nextHeader = in.data + next;
    const bool isFollowed = areNeighbours(header, nextHeader) && (!isStrict || isPcapHeader(nextHeader));
    return isFollowed || formatOf(nextHeader) != Format::None ? Verdict::Yes : Verdict::No;
}

/// A record that was cut, where more of the recording follows, seems to hold the start of what does.
inline Capture::Verdict Capture::isPcapRecordWhole(const Input& in, ByteRange record) const
{
    const u64 next = record.end();
    for (auto seam = std::ranges::upper_bound(in.seams, record.offset); seam != in.seams.end() && *seam < next;
         ++seam) {
        if (*seam + kFileHeader > in.end && !in.ends)
            return Verdict::Wait;
        if (*seam + kFileHeader <= in.end && formatOf(in.data + *seam) != Format::None)
            return Verdict::No;
    }
    // The last record of a file that is being written does not wait for the next.
    if (next == in.end && (in.ends || in.ahead <= in.end))
        return Verdict::Yes;
    if (next + kFileHeader > in.end && !in.ends)
        return Verdict::Wait;
    if (next + kPcapHeader <= in.end && isPcapHeader(in.data + next) &&
        areNeighbours(in.data + record.offset, in.data + next))
        return Verdict::Yes;
    if (next + kFileHeader <= in.end && formatOf(in.data + next) != Format::None)
        return Verdict::Yes;

    u64 inside = record.offset + 1;
    const Verdict holdsStart = search(in, inside, next);
    if (holdsStart != Verdict::No)
        return holdsStart == Verdict::Wait ? Verdict::Wait : Verdict::No;
    if (next + kPcapHeader > in.end || std::ranges::binary_search(in.seams, next) || isPcapHeader(in.data + next) ||
        areNeighbours(in.data + record.offset, in.data + next))
        return Verdict::Yes;
    // Damage that shows where the next header should be has most likely begun in this record.
    return startsPcapRecord(in, next, false);
}

Capture::Found Capture::readPcapRecord(const Input& in, u64& at, CapturedFrame& frame)
{
    if (in.end - at < (in.ends ? kPcapHeader : kFileHeader))
        return cutOrAwaited(in);
    const u8* header = in.data + at;
    if (!isPcapHeader(header)) {
        if (const Verdict verdict = startsPcapRecord(in, at, false); verdict != Verdict::Yes)
            return verdict == Verdict::Wait ? Found::Nothing : damaged(kDamagedRecord);
    }
    const u64 length = word(header + 8);
    const ByteRange record{at, kPcapHeader + length};
    if (record.end() > in.end)
        return cutOrAwaited(in);
    if (const Verdict verdict = isPcapRecordWhole(in, record); verdict != Verdict::Yes)
        return verdict == Verdict::Wait ? Found::Nothing : damaged(kCutRecord);

    const CaptureInterface& interface = m_section.interfaces->front();
    const u64 time = word(header) * u64{1'000'000'000} + word(header + 4) * interface.nanosecondsPerTick;
    frame = {record,
             {at + kPcapHeader, length},
             greater<u64>(length, word(header + 12)),
             static_cast<i64>(time),
             &interface};
    at = record.end();
    return Found::Frame;
}

} // namespace unspool

#include "decoder/source/carriers/Capture.h"

#include "decoder/source/carriers/Integers.h"

namespace unspool {

const LossCause kCutRecord{"cut-record", UNSPOOL_TEXT("Carrier", "the record is cut")};
const LossCause kDamagedRecord{"damaged-record", UNSPOOL_TEXT("Carrier", "the record is damaged")};
const LossCause kSnapLength{"snap-length", UNSPOOL_TEXT("Carrier", "the capture's snap length cuts the frame")};
const LossCause kOtherLink{"other-link", UNSPOOL_TEXT("Carrier", "frames of another link type"), false};

bool Capture::Section::operator==(const Section& other) const
{
    return format == other.format && isBigEndian == other.isBigEndian &&
           (interfaces == other.interfaces || *interfaces == *other.interfaces);
}

Capture::Format Capture::formatOf(const u8* header)
{
    switch (littleEndian<u32>(header)) {
    case 0xA1B2C3D4:
    case 0xA1B23C4D:
        return littleEndian<u16>(header + 4) == 2 ? Format::Pcap : Format::None;
    case 0xD4C3B2A1:
    case 0x4D3CB2A1:
        return bigEndian<u16>(header + 4) == 2 ? Format::Pcap : Format::None;
    case 0x0A0D0D0A:
        return eitherEndian<u32>(header + 8, header[8] == 0x1A) == 0x1A2B3C4D ? Format::Pcapng : Format::None;
    default:
        return Format::None;
    }
}

bool Capture::recognises(std::span<const u8> head)
{
    return head.size() >= kFileHeader && formatOf(head.data()) != Format::None;
}

bool Capture::holds(std::span<const u8> head, const std::function<bool(const CapturedFrame&)>& isSought)
{
    if (!recognises(head))
        return false;
    Capture capture;
    CapturedFrame frame;
    const Input in{.data = head.data(), .end = head.size(), .ends = true, .seams = {}};
    for (u64 at = 0; capture.next(in, at, frame, nullptr);) {
        if (isSought(frame))
            return true;
    }
    return false;
}

bool Capture::next(const Input& in, u64& at, CapturedFrame& frame, UnitWriter* out)
{
    while (at < in.end) {
        const u64 from = at;
        if (m_passing != nullptr) {
            const Verdict verdict = search(in, at, in.end);
            if (out != nullptr && at != from) {
                out->selectNone();
                out->passOver(*m_passing, {from, at - from});
            }
            if (verdict != Verdict::Yes)
                return false;
            m_passing = nullptr;
            continue;
        }

        Found found = Found::Nothing;
        if (const Format format = in.end - at >= kFileHeader ? formatOf(in.data + at) : Format::None;
            format != Format::None)
            found = readFileHeader(in, at, format);
        else if (m_section.format == Format::Pcap)
            found = readPcapRecord(in, at, frame);
        else if (m_section.format == Format::Pcapng)
            found = readBlock(in, at, frame);
        else if (in.ends || in.end - at >= kFileHeader)
            throw Error(
                Message(UNSPOOL_TEXT("Carrier", "This is not a capture: it starts as neither pcap nor pcapng.")));

        if (found == Found::Frame) {
            // The next header is known only once this one is loaded. Records of like length let us fetch ahead.
            __builtin_prefetch(in.data + lesser(at + 8 * frame.record.length, in.end));
            __builtin_prefetch(in.data + lesser(at + 8 * frame.record.length + 64, in.end));
            return true;
        }
        if (found == Found::Nothing)
            return false;
        if (found == Found::Damage && out != nullptr) {
            out->selectNone();
            out->lose(*m_passing, {at, 1});
        }
        at += found == Found::Damage ? 1 : 0;
    }
    return false;
}

Capture::Found Capture::damaged(const LossCause& cause)
{
    m_passing = &cause;
    return Found::Damage;
}

Capture::Found Capture::cutOrAwaited(const Input& in)
{
    return in.ends ? damaged(kCutRecord) : Found::Nothing;
}

Capture::Found Capture::readFileHeader(const Input& in, u64& at, Format format)
{
    const u8* header = in.data + at;
    const Section section = format == Format::Pcap
                                ? pcapSection(header)
                                : Section{format, header[8] == 0x1A, std::make_shared<std::vector<CaptureInterface>>()};
    if (m_isScout && section != m_section)
        return Found::Nothing;
    const Verdict isWhole = format == Format::Pcap ? Verdict::Yes : isBlockWhole(in, at, section.isBigEndian);
    if (isWhole == Verdict::Wait)
        return Found::Nothing;
    m_section = section;
    if (isWhole == Verdict::No)
        return damaged(kDamagedRecord);
    at += format == Format::Pcap ? kFileHeader : word(header + 4);
    return Found::Other;
}

Capture::Verdict Capture::startsAt(const Input& in, u64 at) const
{
    if (in.end - at < kFileHeader)
        return lacking(in);
    if (formatOf(in.data + at) != Format::None)
        return Verdict::Yes;
    return m_section.format == Format::Pcap ? startsPcapRecord(in, at, true) : startsBlock(in, at);
}

Capture::Verdict Capture::search(const Input& in, u64& at, u64 limit) const
{
    for (; at < limit; ++at) {
        if (const Verdict verdict = startsAt(in, at); verdict != Verdict::No)
            return verdict;
    }
    return Verdict::No;
}

std::optional<Capture> Capture::scout(Input& in) const
{
    if (m_section.format == Format::None)
        return std::nullopt;
    // Far enough to pass any real record. The end of the input rules out candidates, and does not make it wait.
    constexpr u64 kFarthest = kMiB;
    Input closed = in;
    closed.ends = true;
    u64 at = in.begin;
    if (search(closed, at, lesser(in.begin + kFarthest, in.end)) != Verdict::Yes)
        return std::nullopt;
    in.begin = at;
    Capture scout;
    scout.m_section = m_section;
    scout.m_isScout = true;
    return scout;
}

bool Capture::trusts(const Capture& scout) const
{
    return m_passing == nullptr && m_section == scout.m_section;
}

} // namespace unspool

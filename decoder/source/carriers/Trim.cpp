#include "decoder/core/Bits.h"
#include "decoder/platform/Stream.h"
#include "decoder/source/Carrier.h"
#include "decoder/source/carriers/FrameLosses.h"

#include <map>

namespace unspool {
namespace {

constexpr LossCause kShortUnit{"too-short", UNSPOOL_TEXT("Carrier", "the unit is shorter than what is cut off it")};

/// A file or a joined stream counts as one unit.
class Trim final : public Unwrapper {
public:
    Trim(u64 head, u64 tail) : m_head(head), m_tail(tail) {}

    u64 take(const Input& in, UnitWriter& out) override
    {
        if (m_startsAfresh)
            m_begin = in.begin;
        m_startsAfresh = in.ends;
        const ByteRange whole{m_begin, in.end - m_begin};
        if (!in.ends || whole.length == m_head + m_tail)
            return in.end;
        if (whole.length < m_head + m_tail)
            out.lose(kShortUnit, whole);
        else if (whole.length - m_head - m_tail > kLongestUnit)
            out.lose(kOverlongUnit, whole);
        else
            out.unit({whole.offset + m_head, whole.length - m_head - m_tail});
        return in.end;
    }

private:
    u64 m_head;
    u64 m_tail;
    bool m_startsAfresh = true;
    u64 m_begin = 0;
};

/// Finds the header of RTP (RFC 3550): version 2, and a sequence number that counts on for one source.
std::optional<std::string> propose(const Stream& head)
{
    constexpr u32 kFixedHeader = 12;
    const UnitList units = head.units();
    const u64 count = lesser<u64>(units.count, 256);
    std::map<u32, u32> nextBySource;
    std::map<u64, u64> followingByHeader;
    for (u64 unit = 0; unit < count; ++unit) {
        const u8* const bytes = head.data() + units.beginOf(unit);
        u64 header = kFixedHeader + 4 * (bytes[0] & 15U);
        if ((bytes[0] & 0x10) != 0)
            header += 4 + 4 * readSimple(bytes + header, 16, 16, false);
        if (bytes[0] >> 6 != 2 || units.marks[unit].end() - units.beginOf(unit) <= header)
            continue;
        const u32 sequence = readSimple(bytes, 16, 16, false);
        u32& next = nextBySource.try_emplace(readSimple(bytes, 64, 32, false), kNone).first->second;
        followingByHeader[header] += sequence == next ? 1 : 0;
        next = (sequence + 1) & 0xFFFF;
    }
    for (const auto& [header, following] : followingByHeader) {
        if (following != 0 && 2 * following >= count)
            return "head=" + std::to_string(header);
    }
    return std::nullopt;
}

constexpr CarrierKey kKeys[] = {
    {.name = "head",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "The bytes to cut off the start, such as 12 for RTP"),
     .most = kLongestUnit},
    {.name = "tail",
     .kind = CarrierKey::Kind::Number,
     .help = UNSPOOL_TEXT("Carrier", "The bytes to cut off the end"),
     .most = kLongestUnit},
};

} // namespace

extern const Carrier kTrimCarrier{
    .name = "trim",
    .title = UNSPOOL_TEXT("Carrier", "Each unit without its first or last bytes"),
    .keys = kKeys,
    .start = [](const Via& via) -> std::unique_ptr<Unwrapper> {
        return std::make_unique<Trim>(via.number("head"), via.number("tail"));
    },
    .propose = propose,
};

} // namespace unspool

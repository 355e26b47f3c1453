// Frames between delimiters, whose own bytes are spelt so that no delimiter is among them: SLIP (RFC 1055), KISS,
// asynchronous HDLC (RFC 1662), COBS, and DLE STX to DLE ETX.

#include "decoder/source/Carrier.h"
#include "decoder/source/carriers/FrameLosses.h"

#include <cstring>

namespace unspool {
namespace {

constexpr LossCause kBadEscape{"bad-escape", UNSPOOL_TEXT("Carrier", "the frame has a wrong escape sequence")};
constexpr LossCause kKissCommand{"command", UNSPOOL_TEXT("Carrier", "the frame is a command to the modem"), false};

/// The offset of the first such byte, or `to`.
u64 find(const u8* data, u64 from, u64 to, u8 byte)
{
    const void* const found = std::memchr(data + from, byte, to - from);
    return found != nullptr ? static_cast<u64>(static_cast<const u8*>(found) - data) : to;
}

struct Escaping {
    u8 escape;
    /// What the byte after an escape stands for, or kNone.
    u32 (*meaningOf)(u8 second);

    bool isValid(const u8* data, ByteRange frame) const
    {
        const u64 end = frame.end();
        for (u64 at = find(data, frame.offset, end, escape); at < end; at = find(data, at + 2, end, escape)) {
            if (at + 1 == end || meaningOf(data[at + 1]) == kNone)
                return false;
        }
        return true;
    }

    /// Of a valid frame.
    void give(const u8* data, ByteRange frame, UnitWriter& out) const
    {
        for (u64 at = frame.offset; at < frame.end();) {
            const u64 next = find(data, at, frame.end(), escape);
            if (next > at)
                out.add({at, next - at});
            if (next < frame.end())
                *out.addMade(1, {next, 2}) = static_cast<u8>(meaningOf(data[next + 1]));
            at = next + 2;
        }
        if (frame.length != 0)
            out.endUnit();
    }
};

constexpr u8 kSlipEnd = 0xC0;
constexpr Escaping kSlip{0xDB, [](u8 second) { return second == 0xDC ? 0xC0 : second == 0xDD ? 0xDB : kNone; }};
constexpr u8 kHdlcFlag = 0x7E;
constexpr Escaping kHdlc{0x7D, [](u8 second) { return second ^ 0x20U; }};
constexpr u8 kDle = 0x10;
constexpr Escaping kDoubledDle{kDle, [](u8 second) { return second == kDle ? kDle : kNone; }};

template <const Escaping& escaping>
void takeEscaped(const u8* data, ByteRange frame, UnitWriter& out)
{
    out.select({});
    if (escaping.isValid(data, frame))
        escaping.give(data, frame, out);
    else
        out.lose(kBadEscape, frame);
}

void takeKiss(const u8* data, ByteRange frame, UnitWriter& out)
{
    const bool isEscaped = data[frame.offset] == kSlip.escape;
    const u32 command = !isEscaped         ? data[frame.offset]
                        : frame.length > 1 ? kSlip.meaningOf(data[frame.offset + 1])
                                           : kNone;
    const u64 skipped = isEscaped ? 2 : 1;
    const bool isData = command % 16 == 0;
    if (isData)
        out.select({command / 16});
    else
        out.selectNone();
    if (!kSlip.isValid(data, frame))
        out.lose(kBadEscape, frame);
    else if (isData)
        kSlip.give(data, {frame.offset + skipped, frame.length - skipped}, out);
    else
        out.lose(kKissCommand, frame);
}

/// Each code is the distance to the next, which stands for a zero. After a distance of 255 it stands for nothing.
void takeCobs(const u8* data, ByteRange frame, UnitWriter& out)
{
    out.select({});
    u64 code = frame.offset;
    while (code < frame.end())
        code += data[code];
    if (code != frame.end()) {
        out.lose(kBadEscape, frame);
        return;
    }
    for (u64 first = frame.offset; first < frame.end(); first = code) {
        code = first;
        for (bool isFull = false; code < frame.end() && !isFull; code += data[code])
            isFull = data[code] == 0xFF;
        const ByteRange run{first + 1, code - first - 1};
        if (run.length == 0)
            continue;
        u8* const bytes = out.addMade(run.length, run);
        std::memcpy(bytes, data + run.offset, run.length);
        for (u64 zero = first + data[first]; zero < code; zero += data[zero])
            bytes[zero - run.offset] = 0;
    }
    if (frame.length > 1)
        out.endUnit();
}

class Delimited final : public Unwrapper {
public:
    using Take = void (*)(const u8* data, ByteRange frame, UnitWriter& out);
    enum class Opening : u8 { Optional, Required };

    Delimited(u8 delimiter, Opening opening, Take takeFrame)
        : m_delimiter(delimiter), m_opening(opening), m_take(takeFrame)
    {
    }

    u64 take(const Input& in, UnitWriter& out) override
    {
        if (m_startsAfresh) {
            m_begin = in.begin;
            m_hasStart = m_opening == Opening::Optional && (in.isUnit || !in.afterLoss);
        }
        m_startsAfresh = in.ends;
        for (u64 at = in.begin; (at = find(in.data, at, in.end, m_delimiter)) < in.end; m_begin = ++at) {
            const ByteRange frame{m_begin, at - m_begin};
            if (frame.length != 0 && m_hasStart && frame.length <= kLongestUnit) {
                m_take(in.data, frame, out);
            } else if (frame.length != 0) {
                out.selectNone();
                out.lose(m_hasStart ? kOverlongUnit : kMissingStart, frame);
            }
            m_hasStart = true;
        }
        if (in.ends && m_begin < in.end) {
            out.selectNone();
            out.lose(m_hasStart ? kCutFrame : kNoFrame, {m_begin, in.end - m_begin});
        }
        return in.end;
    }

private:
    u8 m_delimiter;
    Opening m_opening;
    Take m_take;
    bool m_startsAfresh = true;
    bool m_hasStart = false; ///< The frame at m_begin starts there.
    u64 m_begin = 0;
};

class Dle final : public Unwrapper {
public:
    u64 take(const Input& in, UnitWriter& out) override
    {
        if (m_startsAfresh)
            enter(State::Unknown, in.begin);
        m_startsAfresh = in.ends;
        out.select({});
        u64 at = in.begin;
        while ((at = find(in.data, at, in.end, kDle)) + 1 < in.end) {
            const u8 second = in.data[at + 1];
            const ByteRange before{m_begin, at - m_begin};
            if (second == kStx) {
                drop(before, out);
                enter(State::Inside, at + 2);
            } else if (second == kEtx && m_state == State::Inside) {
                if (before.length <= kLongestUnit)
                    takeEscaped<kDoubledDle>(in.data, before, out);
                else
                    out.lose(kOverlongUnit, before);
                enter(State::Between, at + 2);
            } else if (second == kEtx) {
                m_state = State::Between;
            }
            // Between frames, as in a check byte, a DLE is not doubled.
            at += second == kDle && m_state == State::Between ? 1 : 2;
        }
        if (!in.ends)
            return at;
        drop({m_begin, in.end - m_begin}, out);
        return in.end;
    }

private:
    static constexpr u8 kStx = 0x02;
    static constexpr u8 kEtx = 0x03;
    enum class State : u8 { Unknown, Between, Inside };

    void enter(State state, u64 begin)
    {
        m_state = state;
        m_begin = begin;
    }

    void drop(ByteRange bytes, UnitWriter& out) const
    {
        if (bytes.length != 0)
            out.lose(m_state == State::Inside ? kCutFrame : kNoFrame, bytes);
    }

    bool m_startsAfresh = true;
    State m_state = State::Unknown;
    u64 m_begin = 0;
};

template <u8 delimiter, Delimited::Opening opening, Delimited::Take take>
std::unique_ptr<Unwrapper> start(const Via& /*via*/)
{
    return std::make_unique<Delimited>(delimiter, opening, take);
}

} // namespace

extern const Carrier kKissCarrier{
    .name = "kiss",
    .title = UNSPOOL_TEXT("Carrier", "KISS frames from a radio modem"),
    .start = start<kSlipEnd, Delimited::Opening::Required, takeKiss>,
    .describe =
        [](const ChannelKey& key) {
            return Channel{.name = "kiss " + std::to_string(key.number), .id = static_cast<i64>(key.number)};
        },
};

extern const Carrier kSlipCarrier{
    .name = "slip",
    .title = UNSPOOL_TEXT("Carrier", "SLIP frames, which end with C0"),
    .start = start<kSlipEnd, Delimited::Opening::Optional, takeEscaped<kSlip>>,
    .describe = [](const ChannelKey&) { return Channel{.name = "slip"}; },
};

extern const Carrier kCobsCarrier{
    .name = "cobs",
    .title = UNSPOOL_TEXT("Carrier", "COBS frames, which end with 00"),
    .start = start<0, Delimited::Opening::Optional, takeCobs>,
    .describe = [](const ChannelKey&) { return Channel{.name = "cobs"}; },
};

extern const Carrier kHdlcCarrier{
    .name = "hdlc",
    .title = UNSPOOL_TEXT("Carrier", "Asynchronous HDLC frames, between flags of 7E"),
    .start = start<kHdlcFlag, Delimited::Opening::Required, takeEscaped<kHdlc>>,
    .describe = [](const ChannelKey&) { return Channel{.name = "hdlc"}; },
};

extern const Carrier kDleCarrier{
    .name = "dle",
    .title = UNSPOOL_TEXT("Carrier", "Frames from DLE STX to DLE ETX"),
    .start = [](const Via&) -> std::unique_ptr<Unwrapper> { return std::make_unique<Dle>(); },
    .describe = [](const ChannelKey&) { return Channel{.name = "dle"}; },
};

} // namespace unspool

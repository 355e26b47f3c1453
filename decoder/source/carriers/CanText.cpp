#include "decoder/source/carriers/CanLine.h"
#include "decoder/source/carriers/Integers.h"

#include <algorithm>

namespace unspool {
namespace {

using Kind = CanLine::Kind;

/// The longest that a logger writes, for CAN XL, has about 6,000 letters.
constexpr u64 kLongestLine = 32 * kKiB;

constexpr LossCause kUnreadableLine{"unreadable-line", UNSPOOL_TEXT("Carrier", "the line cannot be read as a frame")};
constexpr LossCause kDroppedFrames{"dropped", UNSPOOL_TEXT("Carrier", "the logger has dropped frames")};
constexpr LossCause kOtherLine{"other-line", UNSPOOL_TEXT("Carrier", "lines that are no frames"), false};

/// Cuts text into lines. All that matters in a log is ASCII, so a letter of UTF-16 counts by its low byte.
class Lines {
public:
    explicit Lines(std::span<const u8> head)
    {
        if (head.size() >= 2 && bigEndian<u16>(head.data()) == 0xFEFF)
            m_lowByte = 1;
        if (head.size() >= 2 && (m_lowByte == 1 || littleEndian<u16>(head.data()) == 0xFEFF))
            m_width = 2;
    }

    u64 width() const { return m_width; }

    /// Where the line at `at` ends, if the input shows that. `isPlain` is cleared if it needs more than to be read.
    std::optional<u64> endOf(const Input& in, u64 at, bool& isPlain) const
    {
        const u64 limit = lesser(in.end, at + kLongestLine);
        isPlain = m_width == 1;
        while (at + m_width <= limit) {
            if (m_width == 1 && at + 8 <= limit) {
                // The lowest bit that is set belongs to the first byte that is below a space or above ASCII.
                const u64 eight = littleEndian<u64>(in.data + at);
                const u64 unusual = ((eight - 0x2020'2020'2020'2020) | eight) & 0x8080'8080'8080'8080;
                at += unusual == 0 ? 8 : __builtin_ctzll(unusual) / 8;
                if (unusual == 0)
                    continue;
            }
            const u32 letter = letterAt(in.data + at);
            if (letter == '\n' || letter == '\r')
                return at;
            isPlain = isPlain && (letter == '\t' || (letter >= ' ' && letter < 0x80));
            at += m_width;
        }
        isPlain = false;
        return limit < in.end || in.ends ? std::optional(limit) : std::nullopt;
    }

    /// A line in ASCII, without byte order marks and a terminal's colours. It is good until the next call.
    std::string_view cleaned(const u8* data, ByteRange line)
    {
        m_text.clear();
        bool isEscaped = false;
        for (u64 at = line.offset; at + m_width <= line.end(); at += m_width) {
            const u32 letter = letterAt(data + at);
            const bool isMark =
                letter == 0xFEFF || (m_width == 1 && (letter == 0xEF || letter == 0xBB || letter == 0xBF));
            const bool isFixedSpace = letter == 0xA0 || letter == 0xC2;
            if (letter == kEscape || isEscaped)
                isEscaped = letter == kEscape || letter == '[' || letter < '@';
            else if (!isMark && letter != kEndOfFile)
                m_text += isFixedSpace ? ' ' : letter < 0x80 ? static_cast<char>(letter) : '?';
        }
        return m_text;
    }

private:
    static constexpr u32 kEndOfFile = 0x1A;
    static constexpr u32 kEscape = 0x1B;

    u32 letterAt(const u8* bytes) const { return m_width == 1 ? *bytes : eitherEndian<u16>(bytes, m_lowByte == 1); }

    u64 m_width = 1;
    u64 m_lowByte = 0;
    std::string m_text;
};

/// What the first lines of a log show.
struct Survey {
    u64 frames = 0;
    u64 others = 0;
    bool hasBase = false;
    bool knowsDate = true;
    /// `candump -td` gives the time since the frame before, and looks like `-tz` but that its times go up and down.
    bool hasDeltas = false;

    explicit Survey(std::span<const u8> head)
    {
        constexpr i64 kYear1973 = 100'000'000'000'000'000;
        const Input in{
            .data = head.data(), .end = lesser<u64>(head.size(), CanLog::kHeadBytes), .ends = true, .seams = {}};
        Lines lines(head);
        CanLine line;
        bool isDecimal = false;
        bool isPlain = false;
        i64 latest = kNoTime;
        u64 falls = 0;
        for (u64 at = 0, end = 0; at < in.end; at = end + lines.width()) {
            end = *lines.endOf(in, at, isPlain);
            line.read(lines.cleaned(in.data, {at, end - at}), isDecimal);
            if (line.kind == Kind::Base) {
                hasBase = true;
                isDecimal = line.isDecimal;
            } else if (line.kind == Kind::Frame) {
                ++frames;
                falls += line.frame.time != kNoTime && line.frame.time < latest ? 1 : 0;
                latest = line.frame.time;
            } else if (line.kind != Kind::Blank) {
                ++others;
            }
        }
        knowsDate = !hasBase && (latest == kNoTime || latest >= kYear1973);
        hasDeltas = !hasBase && !knowsDate && falls > 1 && falls > frames / 5;
    }
};

class CanText final : public Unwrapper {
public:
    CanText(std::span<const u8> head, const Survey& survey, const CanFilter& filter)
        : m_filter(filter), m_lines(head), m_knowsDate(survey.knowsDate), m_base{false, survey.hasDeltas}
    {
    }

    u64 take(const Input& in, UnitWriter& out) override
    {
        m_begin = lesser(m_begin, in.begin);
        u64 at = in.begin;
        for (bool isPlain = false; at < in.end;) {
            const std::optional<u64> end = m_lines.endOf(in, at, isPlain);
            if (!end)
                break;
            if (*end != at)
                takeLine(in, {at, *end - at}, isPlain, out);
            at = *end == at + kLongestLine ? *end : lesser(*end + m_lines.width(), in.end);
        }
        return at;
    }

    bool knowsDate() const override { return m_knowsDate; }

    std::unique_ptr<Unwrapper> scout(Input& in) const override
    {
        bool isPlain = false;
        const std::optional<u64> end = m_lines.endOf(in, in.begin, isPlain);
        if (m_base.isRelative || m_lines.width() != 1 || !end || *end + 2 >= in.end)
            return nullptr;
        in.begin = *end + 1;
        auto scout = std::make_unique<CanText>(*this);
        scout->m_assumed = m_base;
        return scout;
    }

    bool trusts(const Unwrapper& scout) const override
    {
        return m_base == static_cast<const CanText&>(scout).m_assumed;
    }

    void catchUp(Unwrapper& other) override
    {
        const auto& scout = static_cast<const CanText&>(other);
        m_base = scout.m_base;
        m_elapsed = scout.m_elapsed;
    }

private:
    struct Base {
        bool isDecimal = false;
        bool isRelative = false;

        bool operator==(const Base&) const = default;
    };

    void takeLine(const Input& in, ByteRange place, bool isPlain, UnitWriter& out)
    {
        const std::string_view text =
            isPlain ? std::string_view(reinterpret_cast<const char*>(in.data) + place.offset, place.length)
                    : m_lines.cleaned(in.data, place);
        m_line.read(text, m_base.isDecimal);
        if (m_line.kind != Kind::Frame) {
            // A part may end without a line's end.
            const auto seam = std::ranges::upper_bound(in.seams, place.offset);
            if (m_line.kind == Kind::Unreadable && seam != in.seams.end() && *seam < place.end()) {
                takeLastLine(in, {place.offset, *seam - place.offset}, out);
                takeLine(in, {*seam, place.end() - *seam}, false, out);
                return;
            }
        } else if (place.end() == in.end && (endsInsideByte(text) || isCut(in.data, place))) {
            m_line.kind = Kind::Unreadable;
        }
        give(text, place, out);
    }

    void takeLastLine(Input in, ByteRange place, UnitWriter& out)
    {
        in.end = place.end();
        takeLine(in, place, false, out);
    }

    /// A last line without its end may have been cut inside a number. Then that is narrower than loggers write them.
    bool endsInsideByte(std::string_view text) const
    {
        const u64 width = m_base.isDecimal ? 3 : 2;
        const u64 digits = text.size() - 1 - text.find_last_of(" \t");
        return m_line.idAndHash.empty() && m_line.frame.kind == CanFrame::Kind::Data && m_line.length != 0 &&
               m_line.spelling.end() == text.end() && digits < width && text[text.size() - width - 1] > ' ';
    }

    /// Or it may have been cut between two bytes. Then it is shorter than the last of its id.
    bool isCut(const u8* data, ByteRange place) const
    {
        if (m_line.idAndHash.empty())
            return false;
        const u64 from = place.offset - lesser(place.offset - m_begin, CanLog::kHeadBytes);
        const std::string_view before(reinterpret_cast<const char*>(data) + from, place.offset - from);
        const std::size_t found = before.rfind(' ' + std::string(m_line.idAndHash));
        if (found == std::string_view::npos)
            return false;
        CanLine earlier;
        earlier.read("bus" + std::string(before.substr(found, before.find_first_of("\r\n", found) - found)), false);
        return earlier.kind == Kind::Frame && earlier.length > m_line.length;
    }

    void give(std::string_view text, ByteRange place, UnitWriter& out)
    {
        if (m_base.isRelative && m_line.frame.time != kNoTime)
            m_line.frame.time = static_cast<i64>(m_elapsed += m_line.frame.time);

        if (m_line.kind == Kind::Frame) {
            if (!m_filter.hasBus(m_line.bus) || !m_filter.admit(m_line.frame, place, out))
                return;
            // Where cleaning has dropped letters, the line as a whole spells the data.
            const u64 width = m_lines.width();
            const ByteRange spelling = text.size() * width == place.length
                                           ? ByteRange{place.offset + (m_line.spelling.data() - text.data()) * width,
                                                       m_line.spelling.size() * width}
                                           : place;
            std::copy_n(m_line.data.data(), m_line.length, out.addMade(m_line.length, spelling));
            out.endUnit();
        } else if (m_line.kind == Kind::Base) {
            m_base = {m_line.isDecimal, m_line.isRelative};
            m_elapsed = 0;
        } else if (m_line.kind != Kind::Blank) {
            out.selectNone();
            out.lose(causeOf(m_line.kind), place);
        }
    }

    static const LossCause& causeOf(Kind kind)
    {
        switch (kind) {
        case Kind::Other:
            return kOtherLine;
        case Kind::Dropped:
            return kDroppedFrames;
        case Kind::Xl:
            return kCanXl;
        default:
            return kUnreadableLine;
        }
    }

    const CanFilter& m_filter;
    Lines m_lines;
    CanLine m_line;
    bool m_knowsDate;
    Base m_base;
    Base m_assumed; ///< By a scout, at its start.
    u64 m_elapsed = 0;
    u64 m_begin = ~u64{0}; ///< Of the log.
};

} // namespace

constexpr CanLog kCanTextLog{
    [](std::span<const u8> head) {
        // A binary file may well hold the text of a log, but starts with none.
        const bool isText =
            Lines(head).width() == 2 || std::ranges::count(head.first(lesser<u64>(head.size(), 64)), 0) == 0;
        if (!isText)
            return false;
        const Survey survey(head);
        constexpr u64 kAddedLines = 3;
        return survey.hasBase || (survey.frames != 0 && survey.others <= survey.frames + kAddedLines);
    },
    [](std::span<const u8> head, const CanFilter& filter) -> std::unique_ptr<Unwrapper> {
        const Survey survey(head);
        return survey.hasBase || survey.frames != 0 ? std::make_unique<CanText>(head, survey, filter) : nullptr;
    },
};

} // namespace unspool

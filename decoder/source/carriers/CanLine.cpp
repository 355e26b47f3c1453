#include "decoder/source/carriers/CanLine.h"

#include "decoder/base/Time.h"

#include <algorithm>
#include <charconv>
#include <optional>

namespace unspool {
namespace {

using Kind = CanLine::Kind;

constexpr u8 kNoDigit = 0xFF;
constexpr auto kDigits = [] {
    std::array<u8, 256> digits{};
    digits.fill(kNoDigit);
    for (u8 value = 0; value < 16; ++value)
        digits[u8("0123456789abcdef"[value])] = digits[u8("0123456789ABCDEF"[value])] = value;
    return digits;
}();

UNSPOOL_RULE u32 digitOf(char letter)
{
    return kDigits[static_cast<u8>(letter)];
}

UNSPOOL_RULE bool isSpace(char letter)
{
    return letter == ' ' || letter == '\t';
}

bool isWord(std::string_view word, std::string_view lowercase)
{
    return std::ranges::equal(word, lowercase, [](char a, char b) { return (a | 0x20) == b; });
}

std::optional<u32> numberOf(std::string_view word, int base)
{
    u32 value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value, base);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

/// Reads along a line. The byte at its end is no digit and no space, so most loops need not look for it.
struct Cursor {
    const char* at;
    const char* end;

    void skipSpace()
    {
        while (isSpace(*at))
            ++at;
    }
    bool skip(char letter)
    {
        const bool found = *at == letter;
        at += found ? 1 : 0;
        return found;
    }
    bool endsWord() const { return at == end || isSpace(*at); }

    std::string_view word()
    {
        skipSpace();
        const char* begin = at;
        while (!endsWord())
            ++at;
        return {begin, at};
    }

    /// Returns how many it has read.
    template <u32 base>
    u64 digits(u64& value)
    {
        const char* begin = at;
        u64 sum = 0;
        const char* next = at;
        for (u32 digit = 0; (digit = digitOf(*next)) < base; ++next)
            sum = sum * base + digit;
        value = sum;
        at = next;
        return next - begin;
    }

    /// Seconds with a fraction, in nanoseconds.
    bool seconds(i64& time)
    {
        constexpr std::array<u64, 10> kScales{0, 100'000'000, 10'000'000, 1'000'000, 100'000, 10'000, 1000, 100, 10, 1};
        constexpr u64 kMostSeconds = 9'000'000'000;
        u64 whole = 0;
        u64 fraction = 0;
        if (digits<10>(whole) - 1 >= 18 || whole > kMostSeconds || !(skip('.') || skip(',')))
            return false;
        const u64 places = digits<10>(fraction);
        if (places - 1 >= 9)
            return false;
        time = static_cast<i64>(whole * Time::kSecond + fraction * kScales[places]);
        return true;
    }
};

/// After the bracket: seconds, or a date and time of day.
bool readCandumpTime(Cursor& cursor, i64& time)
{
    const Cursor start = cursor;
    if (cursor.seconds(time) && cursor.skip(')'))
        return true;
    time = kNoTime;
    cursor.at = std::find(start.at, start.end, ')');
    std::string text(start.at, cursor.at);
    std::ranges::replace(text, ' ', 'T');
    const std::optional<Time> moment = text.size() > 10 ? parseTime(text) : std::nullopt;
    if (!moment || moment->seconds < 0 || moment->seconds > 9'000'000'000)
        return false;
    time = moment->seconds * Time::kSecond + moment->nanoseconds;
    return cursor.skip(')');
}

/// After "123#": "1122", "11.22", "R", "#1" and the data of CAN FD, or 8 bytes and "_" with a larger length code.
Kind readLogData(Cursor& cursor, CanLine& line)
{
    u32 longest = CanFrame::kLongestClassic;
    if (cursor.skip('R') || cursor.skip('r')) {
        line.frame.kind = CanFrame::Kind::Remote;
        return Kind::Frame;
    }
    if (cursor.skip('#')) {
        if (digitOf(*cursor.at) == kNoDigit)
            return Kind::Unreadable;
        ++cursor.at;
        cursor.skip('.');
        longest = CanFrame::kLongest;
    }
    const char* at = cursor.at;
    u32 length = 0;
    for (; length < longest && digitOf(at[0]) != kNoDigit && digitOf(at[1]) != kNoDigit; at += at[2] == '.' ? 3 : 2)
        line.data[length++] = static_cast<u8>(digitOf(at[0]) << 4 | digitOf(at[1]));
    line.length = length;
    line.spelling = {cursor.at, at};
    cursor.at = at;
    if (length == CanFrame::kLongestClassic && *at == '_' && digitOf(at[1]) != kNoDigit)
        cursor.at += 2;
    if (cursor.at == cursor.end)
        return Kind::Frame;
    if (!cursor.endsWord())
        return Kind::Unreadable;
    // Whether it was received or sent.
    const std::string_view rest = cursor.word();
    const bool isDirection = rest.empty() || isWord(rest, "r") || isWord(rest, "t");
    return isDirection && cursor.word().empty() ? Kind::Frame : Kind::Unreadable;
}

/// After the id: "[2] 11 22", perhaps in binary, backwards with "`" between the bytes, or followed by its ASCII.
Kind readScreenData(Cursor& cursor, CanLine& line)
{
    const bool isLengthCode = cursor.skip('{');
    u64 length = 0;
    const u64 digits = isLengthCode ? cursor.digits<16>(length) : cursor.skip('[') ? cursor.digits<10>(length) : 0;
    if (digits == 0 || !cursor.skip(isLengthCode ? '}' : ']'))
        return Kind::Unreadable;
    if (digits == 4)
        return Kind::Xl;
    line.length = static_cast<u32>(isLengthCode ? lesser<u64>(length, CanFrame::kLongestClassic) : length);
    if (digits > 2 || line.length > CanFrame::kLongest)
        return Kind::Unreadable;
    if (isWord(Cursor(cursor).word(), "remote")) {
        line.frame.kind = CanFrame::Kind::Remote;
        return Kind::Frame;
    }

    const char* begin = cursor.at;
    bool isBackwards = false;
    for (u32 index = 0; index < line.length; ++index) {
        isBackwards = cursor.skip('`');
        cursor.skipSpace();
        begin = index == 0 ? cursor.at : begin;
        u64 value = 0;
        Cursor binary = cursor;
        if (const u64 count = cursor.digits<16>(value); count != 2 && (count != 8 || binary.digits<2>(value) != 8))
            return Kind::Unreadable;
        line.data[index] = static_cast<u8>(value);
    }
    if (isBackwards)
        std::reverse(line.data.begin(), line.data.begin() + line.length);
    line.spelling = {begin, cursor.at};
    const std::string_view rest = cursor.word();
    return rest.empty() || rest[0] == '\'' || rest[0] == '`' || rest == "ERRORFRAME" ? Kind::Frame : Kind::Unreadable;
}

/// Other if it has nothing like an id and its data.
Kind readCandump(Cursor cursor, CanLine& line)
{
    if (cursor.skip('(') && !readCandumpTime(cursor, line.frame.time))
        return Kind::Other;
    line.bus = cursor.word();
    cursor.skipSpace();
    if (((*cursor.at | 0x20) == 'r' || (*cursor.at | 0x20) == 't') && (cursor.at[1] | 0x20) == 'x') {
        // The direction, and two flags of CAN FD.
        for (int words = 0; words < 3; ++words)
            cursor.word();
        cursor.skipSpace();
    }

    const char* begin = cursor.at;
    u64 id = 0;
    const u64 digits = cursor.digits<16>(id);
    const bool isLog = cursor.skip('#');
    if (!isLog)
        cursor.skipSpace();
    if (digits == 0 || (!isLog && *cursor.at != '[' && *cursor.at != '{'))
        return Kind::Other;
    if (digits == 5 && isLog && std::find(cursor.at, cursor.end, ':') != cursor.end)
        return Kind::Xl;

    constexpr u64 kErrorFlag = u64{1} << 29;
    if (digits == 8 ? id >= 2 * kErrorFlag : digits != 3 || id > CanFrame::kLargestStandardId)
        return Kind::Unreadable;
    line.frame.kind = id >= kErrorFlag ? CanFrame::Kind::Error : CanFrame::Kind::Data;
    line.frame.id = static_cast<u32>(id);
    line.frame.isExtended = digits == 8;
    if (!isLog)
        return readScreenData(cursor, line);
    line.idAndHash = {begin, cursor.at};
    return readLogData(cursor, line);
}

bool readAscId(std::string_view word, int base, CanFrame& frame)
{
    const bool hasMark = word.ends_with('x') || word.ends_with('X');
    const std::optional<u32> id = numberOf(word.substr(0, word.size() - (hasMark ? 1 : 0)), base);
    frame.id = id.value_or(0);
    frame.isExtended = hasMark || frame.id > CanFrame::kLargestStandardId;
    return id && *id <= CanFrame::kLargestId;
}

Kind readAscData(Cursor& cursor, u32 length, int base, CanLine& line)
{
    cursor.skipSpace();
    const char* begin = cursor.at;
    for (line.length = 0; line.length < length; ++line.length) {
        u64 value = 0;
        cursor.skipSpace();
        const u64 digits = base == 10 ? cursor.digits<10>(value) : cursor.digits<16>(value);
        // One digit at the very end is what a cut leaves of two.
        const bool isCut = base == 16 && digits == 1 && cursor.at == cursor.end && line.length != 0 &&
                           cursor.at - begin == 3 * line.length + 1;
        if (digits - 1 >= 3 || value > 0xFF || !cursor.endsWord() || isCut)
            return Kind::Unreadable;
        line.data[line.length] = static_cast<u8>(value);
    }
    line.spelling = {begin, cursor.at};
    return Kind::Frame;
}

bool isDirection(std::string_view word)
{
    return isWord(word, "rx") || isWord(word, "tx");
}

/// After "CANFD": bus, direction, id, perhaps a name, two flags, length code, length, data, duration, bits, flags.
Kind readAscFd(Cursor& cursor, int base, CanLine& line)
{
    line.bus = cursor.word();
    if (const std::string_view direction = cursor.word(); !isDirection(direction))
        return isWord(direction, "txrq") ? Kind::Other : Kind::Unreadable;
    const std::string_view id = cursor.word();
    if (isWord(id, "errorframe")) {
        line.frame.kind = CanFrame::Kind::Error;
        return Kind::Frame;
    }
    if (!numberOf(cursor.word(), 2))
        cursor.word();
    cursor.word();
    const std::optional<u32> code = numberOf(cursor.word(), 16);
    const std::optional<u32> length = numberOf(cursor.word(), 10);
    if (!readAscId(id, base, line.frame) || !code || !length || *length > CanFrame::kLongest)
        return Kind::Unreadable;
    const Kind kind = readAscData(cursor, *length, base, line);
    if (*length == 0) {
        constexpr u32 kRemoteFlag = 0x10;
        cursor.word();
        cursor.word();
        if (*code != 0 || (numberOf(cursor.word(), 16).value_or(0) & kRemoteFlag) != 0)
            line.frame.kind = CanFrame::Kind::Remote;
    }
    return kind;
}

/// After the time: bus, id, direction, "d" or "r", length code, data.
Kind readAsc(Cursor cursor, int base, CanLine& line)
{
    line.bus = cursor.word();
    if (isWord(line.bus, "canfd"))
        return readAscFd(cursor, base, line);
    if (isWord(line.bus, "canxl"))
        return Kind::Xl;
    if (!numberOf(line.bus, 10))
        return Kind::Other;
    const std::string_view id = cursor.word();
    if (isWord(id, "errorframe")) {
        line.frame.kind = CanFrame::Kind::Error;
        return Kind::Frame;
    }
    if (!isDirection(cursor.word()))
        return Kind::Other;

    // A log with symbols has the message's name here, which may look like hex, and the id in decimal at its end.
    const std::string_view rest(cursor.at, cursor.end);
    const bool isNumber = readAscId(id, base, line.frame);
    if (!isNumber || digitOf(id.front()) >= 10) {
        constexpr std::string_view kLabel = " ID = ";
        const std::size_t label = rest.find(kLabel);
        if (label == std::string_view::npos
                ? !isNumber
                : !readAscId(Cursor{&rest[label] + kLabel.size(), cursor.end}.word(), 10, line.frame))
            return Kind::Unreadable;
    }
    const std::string_view type = cursor.word();
    if (isWord(type, "r")) {
        line.frame.kind = CanFrame::Kind::Remote;
        return Kind::Frame;
    }
    const std::optional<u32> code = numberOf(cursor.word(), 16);
    if (!isWord(type, "d") || !code)
        return Kind::Unreadable;
    return readAscData(cursor, lesser(*code, CanFrame::kLongestClassic), base, line);
}

Kind readWords(Cursor cursor, CanLine& line)
{
    const std::string_view text(cursor.at, cursor.end);
    const std::string_view first = cursor.word();
    if (isWord(first, "base")) {
        const std::string_view base = cursor.word();
        line.isDecimal = isWord(base, "dec");
        cursor.word();
        line.isRelative = isWord(cursor.word(), "relative");
        return line.isDecimal || isWord(base, "hex") ? Kind::Base : Kind::Other;
    }
    if (first == "DROPCOUNT:")
        return Kind::Dropped;
    for (const std::string_view heading : {"date", "internal", "no", "begin", "end"}) {
        if (isWord(first, heading))
            return Kind::Blank;
    }
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    const bool hasLogId = std::ranges::adjacent_find(
                              text, [](char a, char b) { return digitOf(a) != kNoDigit && b == '#'; }) != text.end();
    const bool hasScreenLength =
        std::ranges::adjacent_find(text, [](char a, char b) { return digitOf(a) < 10 && b == ']'; }) != text.end();
    const bool isBinary = std::ranges::any_of(text, [](char letter) { return static_cast<u8>(letter) < '\t'; });
    const bool startsWithTime = text.size() > 1 && text[0] == '(' && digitOf(text[1]) < 10;
    return hasLogId || hasScreenLength || has("x   d ") || isBinary || startsWithTime ? Kind::Unreadable : Kind::Other;
}

} // namespace

void CanLine::read(std::string_view text, bool inDecimal)
{
    frame = {};
    idAndHash = {};
    Cursor cursor{text.data(), text.data() + text.size()};
    cursor.skipSpace();
    if (cursor.at == cursor.end || *cursor.at == '#' || *cursor.at == ';' ||
        (cursor.at[0] == '/' && cursor.at[1] == '/')) {
        kind = Kind::Blank;
    } else if (Cursor afterTime = cursor; afterTime.seconds(frame.time) && afterTime.endsWord()) {
        kind = readAsc(afterTime, inDecimal ? 10 : 16, *this);
    } else {
        frame.time = kNoTime;
        kind = readCandump(cursor, *this);
        if (kind == Kind::Other)
            kind = readWords(cursor, *this);
    }
}

} // namespace unspool

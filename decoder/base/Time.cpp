#include "decoder/base/Time.h"

#include "decoder/base/Suggestion.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace unspool {
namespace {

namespace chrono = std::chrono;

constexpr i64 kDay = 86400;

constexpr i64 startOf(chrono::year_month_day day)
{
    return chrono::sys_days(day).time_since_epoch().count() * kDay;
}

constexpr i64 startOf(int year, unsigned month)
{
    return startOf(chrono::year(year) / chrono::month(month) / 1);
}

/// The Unix time just after each leap second, from IERS Bulletin C.
constexpr std::array kLeaps = {startOf(1972, 7), startOf(1973, 1), startOf(1974, 1), startOf(1975, 1), startOf(1976, 1),
                               startOf(1977, 1), startOf(1978, 1), startOf(1979, 1), startOf(1980, 1), startOf(1981, 7),
                               startOf(1982, 7), startOf(1983, 7), startOf(1985, 7), startOf(1988, 1), startOf(1990, 1),
                               startOf(1991, 1), startOf(1992, 7), startOf(1993, 7), startOf(1994, 7), startOf(1996, 1),
                               startOf(1997, 7), startOf(1999, 1), startOf(2006, 1), startOf(2009, 1), startOf(2012, 7),
                               startOf(2015, 7), startOf(2017, 1)};

i64 leapsUntil(i64 seconds)
{
    return std::upper_bound(kLeaps.begin(), kLeaps.end(), seconds) - kLeaps.begin();
}

std::optional<Time> ifInRange(Time time)
{
    return time.seconds >= startOf(1, 1) && time.seconds < startOf(10000, 1) ? std::optional(time) : std::nullopt;
}

/// Takes a text apart from its start.
class Scanner {
public:
    explicit Scanner(std::string_view text) : m_rest(text) {}

    bool succeeded() const { return !m_failed && m_rest.empty(); }
    bool atDigit() const { return !m_rest.empty() && m_rest[0] >= '0' && m_rest[0] <= '9'; }

    /// Whether one of the letters was next.
    bool skip(std::string_view letters)
    {
        const bool isNext = !m_rest.empty() && letters.find(m_rest[0]) != std::string_view::npos;
        m_rest.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    int number(int digits, int most)
    {
        int value = 0;
        for (; digits > 0 && atDigit(); --digits, m_rest.remove_prefix(1))
            value = value * 10 + (m_rest[0] - '0');
        m_failed = m_failed || digits > 0 || value > most;
        return value;
    }

private:
    std::string_view m_rest;
    bool m_failed = false;
};

} // namespace

std::optional<Time> Epoch::after(i64 seconds, i64 nanoseconds) const
{
    constexpr i64 kLongerThanAllYears = i64{1} << 40;
    if (seconds < -kLongerThanAllYears || seconds > kLongerThanAllYears)
        return std::nullopt;
    const i64 fraction = nanoseconds % Time::kSecond + Time::kSecond + start.nanoseconds;
    Time time{start.seconds + seconds + nanoseconds / Time::kSecond - 1 + fraction / Time::kSecond,
              static_cast<u32>(fraction % Time::kSecond)};
    if (countsLeapSeconds) {
        time.seconds += leapsUntil(start.seconds);
        for (const i64 leap : kLeaps) {
            if (time.seconds < leap)
                break;
            if (time.seconds-- == leap)
                time.nanoseconds += Time::kSecond;
        }
    }
    return ifInRange(time);
}

i64 Epoch::secondsUntil(Time time) const
{
    return time.seconds - start.seconds +
           (countsLeapSeconds ? leapsUntil(time.seconds) - leapsUntil(start.seconds) : 0);
}

std::optional<Epoch> epochNamed(std::string_view name)
{
    // TAI was 10 seconds ahead of UTC before the first leap second.
    if (name == "tai")
        return Epoch{{startOf(1958, 1) - 10}, true};
    if (name == "gps")
        return Epoch{{startOf(1980, 1) + 5 * kDay}, true};
    // Noon in Terrestrial Time, which was then 64.184 seconds ahead of UTC.
    if (name == "j2000")
        return Epoch{{startOf(2000, 1) + kDay / 2 - 65, 816'000'000}, true};
    return name == "unix" || name == "posix" ? std::optional(Epoch{}) : std::nullopt;
}

std::optional<Epoch> parseEpoch(std::string_view text)
{
    if (const std::optional<Time> date = parseTime(text))
        return Epoch{*date};
    return epochNamed(lowerCase(text));
}

std::span<const i64> leapSeconds()
{
    return kLeaps;
}

std::string isoText(Time time)
{
    const i64 ofDay = (time.seconds % kDay + kDay) % kDay;
    const chrono::year_month_day date{chrono::sys_days(chrono::days((time.seconds - ofDay) / kDay))};
    const u32 fraction = time.nanoseconds % Time::kSecond;
    std::string text = "0000-00-00T00:00:00.000000000Z";
    const auto putBefore = [&](std::size_t end, i64 number) {
        for (; number != 0; number /= 10)
            text[--end] = static_cast<char>('0' + number % 10);
    };
    putBefore(4, static_cast<int>(date.year()));
    putBefore(7, static_cast<unsigned>(date.month()));
    putBefore(10, static_cast<unsigned>(date.day()));
    putBefore(13, ofDay / 3600);
    putBefore(16, ofDay / 60 % 60);
    putBefore(19, ofDay % 60 + time.nanoseconds / Time::kSecond);
    putBefore(29, fraction);
    const std::size_t zeros = fraction % 1'000'000 == 0 ? 6 : fraction % 1000 == 0 ? 3 : 0;
    text.erase(29 - zeros, zeros);
    return text;
}

std::optional<Time> parseTime(std::string_view text)
{
    constexpr std::string_view kDateSeparators = "-/.";
    Scanner scanner(text);
    const int year = scanner.number(4, 9999);
    const int month = scanner.skip(kDateSeparators) ? scanner.number(2, 12) : 0;
    const int day = scanner.skip(kDateSeparators) ? scanner.number(2, 31) : 0;
    const chrono::year_month_day date = chrono::year(year) / month / day;

    const int hour = scanner.skip("Tt ") ? scanner.number(2, 24) : 0;
    const int minute = scanner.skip(":") ? scanner.number(2, 59) : 0;
    const bool hasSecond = scanner.skip(":");
    const int second = hasSecond ? scanner.number(2, 60) : 0;
    u32 nanoseconds = second == 60 ? Time::kSecond : 0;
    if (hasSecond && scanner.skip(".,")) {
        for (u32 weight = Time::kSecond / 10; scanner.atDigit(); weight /= 10)
            nanoseconds += weight * static_cast<u32>(scanner.number(1, 9));
    }

    int minutesAhead = 0;
    if (const int sign = scanner.skip("+") ? 1 : scanner.skip("-") ? -1 : 0; sign != 0) {
        const int hours = scanner.number(2, 23);
        minutesAhead = sign * (60 * hours + (scanner.skip(":") || scanner.atDigit() ? scanner.number(2, 59) : 0));
    } else {
        scanner.skip("Zz");
    }
    if (!scanner.succeeded() || !date.ok() || (hour == 24 && (minute != 0 || second != 0 || nanoseconds != 0)))
        return std::nullopt;
    return ifInRange(
        {startOf(date) + (i64{hour} * 60 + minute - minutesAhead) * 60 + std::min(second, 59), nanoseconds});
}

} // namespace unspool

#include "decoder/values/UtcTime.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

namespace unspool {
namespace {

namespace chrono = std::chrono;

constexpr i64 kDay = 86400;
constexpr i64 kMillion = 1000000;

constexpr i64 startOf(int year, unsigned month)
{
    return chrono::sys_days(chrono::year(year) / chrono::month(month) / 1).time_since_epoch().count() * kDay;
}

/// The Unix time just after each leap second, from IERS Bulletin C.
constexpr std::array kLeaps = {startOf(1972, 7), startOf(1973, 1), startOf(1974, 1), startOf(1975, 1), startOf(1976, 1),
                               startOf(1977, 1), startOf(1978, 1), startOf(1979, 1), startOf(1980, 1), startOf(1981, 7),
                               startOf(1982, 7), startOf(1983, 7), startOf(1985, 7), startOf(1988, 1), startOf(1990, 1),
                               startOf(1991, 1), startOf(1992, 7), startOf(1993, 7), startOf(1994, 7), startOf(1996, 1),
                               startOf(1997, 7), startOf(1999, 1), startOf(2006, 1), startOf(2009, 1), startOf(2012, 7),
                               startOf(2015, 7), startOf(2017, 1)};

void appendDigits(std::string& text, i64 value, std::size_t digits, char after)
{
    const std::string number = std::to_string(value);
    text.append(digits - number.size(), '0').append(number) += after;
}

} // namespace

std::optional<std::string> utcTime(double epoch, double seconds, bool countsLeapSeconds)
{
    if (!(std::abs(epoch) < 1e12 && std::abs(seconds) < 1e12))
        return std::nullopt;
    // Whole seconds and fractions are added apart, as their sum in one double would lose microseconds.
    const i64 fractions = std::llround((epoch - std::floor(epoch) + (seconds - std::floor(seconds))) * 1e6);
    const auto start = static_cast<i64>(std::floor(epoch));
    const i64 micros = fractions % kMillion;
    i64 time = start + static_cast<i64>(std::floor(seconds)) + fractions / kMillion;

    bool inLeapSecond = false;
    if (countsLeapSeconds) {
        time += std::upper_bound(kLeaps.begin(), kLeaps.end(), start) - kLeaps.begin();
        for (const i64 leap : kLeaps) {
            if (time < leap)
                break;
            inLeapSecond = time-- == leap;
        }
    }
    if (time < startOf(1, 1) || time >= startOf(10000, 1))
        return std::nullopt;

    const i64 ofDay = (time % kDay + kDay) % kDay;
    const chrono::year_month_day date{chrono::sys_days(chrono::days((time - ofDay) / kDay))};
    std::string text;
    appendDigits(text, static_cast<int>(date.year()), 4, '-');
    appendDigits(text, static_cast<unsigned>(date.month()), 2, '-');
    appendDigits(text, static_cast<unsigned>(date.day()), 2, 'T');
    appendDigits(text, ofDay / 3600, 2, ':');
    appendDigits(text, ofDay / 60 % 60, 2, ':');
    appendDigits(text, inLeapSecond ? 60 : ofDay % 60, 2, '.');
    if (micros % 1000 == 0)
        appendDigits(text, micros / 1000, 3, 'Z');
    else
        appendDigits(text, micros, 6, 'Z');
    return text;
}

i64 unixMicroseconds(const std::string& time)
{
    const auto number = [&](std::size_t at, std::size_t digits) {
        int value = 0;
        for (std::size_t i = at; i < at + digits; ++i)
            value = value * 10 + (i + 1 >= time.size() ? 0 : time[i] - '0');
        return value;
    };
    const i64 day = startOf(number(0, 4), number(5, 2)) + (number(8, 2) - 1) * kDay;
    const i64 seconds = day + number(11, 2) * 3600 + number(14, 2) * 60 + std::min(number(17, 2), 59);
    return seconds * kMillion + number(20, 6);
}

} // namespace unspool

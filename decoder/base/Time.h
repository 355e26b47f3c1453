#pragma once

#include "decoder/base/Units.h"

#include <compare>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace unspool {

/// A moment in UTC, in the years 1 to 9999.
struct Time {
    static constexpr u32 kSecond = 1'000'000'000;

    i64 seconds = 0; ///< After 1970, with 86,400 for each day.
    /// From kSecond on it is a leap second, which follows `seconds`. So times compare as their members do.
    u32 nanoseconds = 0;

    auto operator<=>(const Time&) const = default;
};

/// The moment from which a clock counts.
struct Epoch {
    Time start;
    bool countsLeapSeconds = false; ///< Its seconds are elapsed ones, as on a GPS clock and unlike on a Unix one.

    bool operator==(const Epoch&) const = default;

    /// Nothing outside the years 1 to 9999. Leap seconds are those from 1972 to 2016.
    std::optional<Time> after(i64 seconds, i64 nanoseconds) const;
    /// The inverse of after(), but for the nanoseconds: what the clock counts from the epoch's second to that of
    /// `time`.
    i64 secondsUntil(Time time) const;
};

/// How packets get their time, as a schema, the command line or a project spells it.
struct TimeSetting {
    std::string term;  ///< Of the filter language, in seconds. Empty where nothing is declared.
    std::string epoch; ///< As parseEpoch() reads it. Empty where the term is a time already, or has no date.
    std::string wrap;  ///< The seconds after which the term starts again. Empty where it does not.

    bool operator==(const TimeSetting&) const = default;
};

/// TAI, GPS, J2000, UNIX or POSIX, in lowercase.
std::optional<Epoch> epochNamed(std::string_view name);
/// Such a name in any letter case, or a date as parseTime() reads it.
std::optional<Epoch> parseEpoch(std::string_view text);

/// The Unix time just after each leap second, in order.
std::span<const i64> leapSeconds();

/// ISO 8601, with 3, 6 or 9 decimals: the fewest that say all.
std::string isoText(Time time);

/// Reads "2024-05-17T08:30:00.25+02:00". The time of day may be missing or end early, and is UTC without a zone.
std::optional<Time> parseTime(std::string_view text);

/// A leap second repeats the second before it, as on a Unix clock.
constexpr i64 unixMicroseconds(Time time)
{
    return time.seconds * 1'000'000 + time.nanoseconds % Time::kSecond / 1000;
}

} // namespace unspool

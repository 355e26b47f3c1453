#pragma once

#include "decoder/base/Units.h"

#include <optional>
#include <string>

namespace unspool {

/// The moment `seconds` after `epoch`, itself in Unix seconds, in ISO 8601: to the millisecond, or to the microsecond
/// where that says more. Nothing outside the years 1 to 9999. Leap seconds are those from 1972 to 2016.
std::optional<std::string> utcTime(double epoch, double seconds, bool countsLeapSeconds);

/// A time from utcTime() in microseconds after 1970. A leap second repeats the one before it, as on a Unix clock.
i64 unixMicroseconds(const std::string& time);

} // namespace unspool

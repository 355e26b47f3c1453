#pragma once

#include "decoder/base/Units.h"

#include <QString>

namespace unspool {

class Clock;

/// `2024-05-17 08:30:00.250` in UTC, or without a date the seconds. It has all its digits, and at least so many
/// decimals.
QString timeText(const Clock& clock, i64 ticks, int leastDecimals = 3);
/// The same with `UTC` or `s`.
QString timeWithUnit(const Clock& clock, i64 ticks);

} // namespace unspool

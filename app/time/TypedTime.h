#pragma once

#include "decoder/base/Time.h"

#include <QString>

namespace unspool {

class Clock;

/// A time as it is typed into Go To.
struct TypedTime {
    enum class Form : u8 {
        Date,       ///< `2024-05-17 08:30`
        TimeOfDay,  ///< `08:30:00.25`
        Seconds,    ///< `12.5s`, as the clock counts them.
        AfterStart, ///< `+12.5s`
    };

    Form form = Form::Date;
    Time time;            ///< A time of day lies on the first day of 1970, in its own zone.
    i128 nanoseconds = 0; ///< Of the last two forms.

    static std::optional<TypedTime> parse(const QString& text);

    bool needsDate() const { return form == Form::Date || form == Form::TimeOfDay; }
    /// `reference` is the start for Form::AfterStart, and gives a time of day its day.
    i64 ticks(const Clock& clock, i64 reference) const;
};

} // namespace unspool

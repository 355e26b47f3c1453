#include "app/time/TypedTime.h"

#include "decoder/query/Clock.h"

#include <QRegularExpression>

#include <algorithm>

namespace unspool {

std::optional<TypedTime> TypedTime::parse(const QString& text)
{
    static const QRegularExpression kSeconds(R"(\A([+-]?)([0-9]{1,12})(?:[.,]([0-9]{0,9})[0-9]*)? ?s\z)");
    static const QRegularExpression kTimeOfDay(R"(\A([0-9]{1,2}):)");
    // A time may be pasted from a filter, an export or a label.
    const QString plain = QString(text).remove('"').replace("UTC", "", Qt::CaseInsensitive).simplified();
    if (const QRegularExpressionMatch match = kSeconds.match(plain); match.hasMatch()) {
        const i128 size =
            i128{match.captured(2).toLongLong()} * Time::kSecond + match.captured(3).leftJustified(9, '0').toLongLong();
        return TypedTime{
            match.captured(1) == "+" ? Form::AfterStart : Form::Seconds, {}, match.captured(1) == "-" ? -size : size};
    }
    const QString hour = kTimeOfDay.match(plain).captured(1);
    const QString day = hour.isEmpty() ? "" : hour.size() == 1 ? "1970-01-01T0" : "1970-01-01T";
    const std::optional<Time> time = parseTime((day + plain).toStdString());
    return time ? std::optional(TypedTime{day.isEmpty() ? Form::Date : Form::TimeOfDay, *time}) : std::nullopt;
}

i64 TypedTime::ticks(const Clock& clock, i64 reference) const
{
    constexpr i64 kDay = 86'400;
    constexpr i128 kMost = std::numeric_limits<i64>::max();
    const auto ofDay = [](i64 seconds) { return (seconds % kDay + kDay) % kDay; };
    if (form == Form::Date)
        return clock.ticksAt(time);
    if (form == Form::TimeOfDay) {
        const i64 now = clock.timeAt(reference).seconds;
        return clock.ticksAt({now - ofDay(now) + ofDay(time.seconds), time.nanoseconds});
    }
    const auto ticks =
        static_cast<i64>(std::clamp(nanoseconds + (form == Form::AfterStart ? reference : 0), -kMost, kMost));
    // Seconds since 1970 leave out the leap seconds.
    return form == Form::Seconds ? clock.ticksAt(*Epoch().after(ticks / Time::kSecond, ticks % Time::kSecond)) : ticks;
}

} // namespace unspool

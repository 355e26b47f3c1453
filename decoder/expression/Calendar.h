#pragma once

#include "decoder/core/Operation.h"

namespace unspool {

/// The seconds from 1970 to the start of a day of the Gregorian calendar, as integer operations on any form of
/// expression. `months` is 12 × year + month. `number` makes a constant, and `join(op, a, b)` an operation.
template <class Value, class Number, class Join>
Value secondsAtDate(const Value& months, const Value& day, Number number, Join join)
{
    constexpr i64 kDaysBefore1970 = 719'469;
    const auto with = [&](const Value& value, Op op, i64 constant) { return join(op, value, number(constant)); };
    // Years start in March here, so that a leap day comes last. Five months then always have 153 days.
    const Value fromMarch = with(months, Op::Subtract, 3);
    const Value year = with(fromMarch, Op::Divide, 12);
    const Value month = with(fromMarch, Op::Modulo, 12);
    Value days = with(with(year, Op::Multiply, 1461), Op::Divide, 4);
    days = join(Op::Subtract, days, with(year, Op::Divide, 100));
    days = join(Op::Add, days, with(year, Op::Divide, 400));
    days = join(Op::Add, days, with(with(with(month, Op::Multiply, 153), Op::Add, 2), Op::Divide, 5));
    return with(with(join(Op::Add, days, day), Op::Subtract, kDaysBefore1970), Op::Multiply, 86'400);
}

} // namespace unspool

#pragma once

#include "decoder/base/Fraction.h"
#include "decoder/expression/SchemaExpression.h"

namespace unspool {

/// The raw value of a time that lies too far from its epoch.
constexpr i64 kTooFarFromEpoch = INT64_MIN;

/// Parses seconds that are made of integer elements, with decimal numbers, date() and a `/` that does not truncate.
/// Gives an integer expression of the nearest nanosecond.
ParsedExpression parseTimeExpression(std::string_view text);

/// Rewrites a `/`, `%` or `>>` by a constant, so that it takes all 64 bits of its first operand as unsigned.
void divideAsUnsigned(Expression& operation);

/// For a text that parseEpoch() refuses.
Message whyNoEpoch(std::string_view text);

/// An element that a time names.
struct TimePart {
    enum class Role : u8 { Count, Year, Month, Day };

    std::string name; ///< The last of its path.
    Fraction unit;    ///< The seconds of one count; a day for the parts of a date.
    Role role = Role::Count;
};

/// Those that such seconds simply count or give to date(). None if it cannot parse them.
std::vector<TimePart> partsOfTime(std::string_view text);

} // namespace unspool

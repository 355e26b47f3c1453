#pragma once

#include "decoder/query/language/Fields.h"

namespace unspool::query {

/// A number under its calibration, by the very operations that give its engineering value elsewhere. Throws Error
/// where that depends on an element of another array item.
Fragment calibrated(const Plan& plan, const FieldPart& part);

/// A part of its calibration's formula.
Fragment realIn(const Plan& plan, const FieldPart& part, const Expression& piece);
/// The integer that such a part converts to a real number.
Fragment integerIn(const Plan& plan, const FieldPart& part, const Expression& toReal);

/// Whether a time, as it is shown, stands in a relation to another.
Fragment comparedWithTime(const Plan& plan, const FieldPart& part, u8 relation, Time time);

} // namespace unspool::query

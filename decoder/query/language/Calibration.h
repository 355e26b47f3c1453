#pragma once

#include "decoder/query/language/Fields.h"

namespace unspool::query {

/// A number under its calibration, by the very operations that give its engineering value elsewhere. Throws Error
/// where that depends on an element of another array item.
Fragment calibrated(const Plan& plan, const FieldPart& part);

/// Whether a time, as it is shown, stands in a relation to another.
Fragment comparedWithTime(const Plan& plan, const FieldPart& part, u8 relation, Time time);

} // namespace unspool::query

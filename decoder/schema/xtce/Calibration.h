#pragma once

#include "decoder/schema/xtce/Operand.h"

namespace unspool::xtce {

/// The length of the time unit that an attribute names. Throws Refusal.
long double secondsIn(const Element& element, std::string_view attribute);

/// A time's <OffsetFrom>, then that of the time which it names, and so on. Throws Refusal for a circle.
std::vector<const Element*> originsOf(Lowering& lowering, const DataType& type);

bool hasCalibration(const DataType& type);

/// The subject's engineering value as a double, in seconds for a time; nothing where that is its raw value. A
/// calibrator that cannot be lowered gets a warning and gives NaN if the subject is Op::Self, and else throws Refusal.
std::optional<Expression> calibrationOf(Lowering& lowering, const Subject& subject);

} // namespace unspool::xtce

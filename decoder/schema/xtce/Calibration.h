#pragma once

#include "decoder/schema/xtce/Operand.h"

namespace unspool::xtce {

bool hasCalibration(const DataType& type);

/// The subject's engineering value as a double, in seconds for a time; nothing where that is its raw value. A
/// calibrator that cannot be lowered gets a warning and gives NaN if the subject is Op::Self, and else throws Refusal.
std::optional<Expression> calibrationOf(Lowering& lowering, const Subject& subject);

} // namespace unspool::xtce

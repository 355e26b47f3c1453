#pragma once

#include "decoder/schema/xtce/Operand.h"

namespace unspool::xtce {

/// Turns the postfix program of a <MathOperationCalibrator> into a tree. `x` is the raw value as a double. Throws
/// Refusal.
Expression mathOperation(Lowering& lowering, const Element& calibrator, const Subject& subject, const Expression& x);

} // namespace unspool::xtce

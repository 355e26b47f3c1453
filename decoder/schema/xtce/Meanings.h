#pragma once

#include "decoder/schema/xtce/Lowering.h"

namespace unspool::xtce {

/// Labels, calibration, epoch, unit and ranges of a number. Null where it has none. Throws Refusal.
std::shared_ptr<const Meaning> meaningOf(Lowering& lowering, const Parameter& parameter);

/// An enumerated type's index in Schema::enums. Throws Refusal.
u32 enumerationOf(Lowering& lowering, DataType& type);

} // namespace unspool::xtce

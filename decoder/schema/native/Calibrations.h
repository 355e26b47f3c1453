#pragma once

#include "decoder/schema/native/Attributes.h"

namespace unspool {

/// What `scale` and `offset`, `polynomial`, `table` or `calibration` make of an element's raw value; nothing without
/// any of them. `source` is the element's realSource().
std::optional<Expression> readCalibration(const Attributes& attributes, const std::string& name, i64 source);

} // namespace unspool

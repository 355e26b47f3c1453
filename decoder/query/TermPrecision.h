#pragma once

#include "decoder/query/ColumnSpec.h"
#include "decoder/values/Precision.h"

namespace unspool::query {

/// Of the real numbers in some columns, from the programs that compute them.
Precision precisionOf(const std::vector<SpecPointer>& columns);

} // namespace unspool::query
